//! A member's profile.

use menagerie_ai::Strength;

use super::chart::Chart;
use super::leaderboard;
use crate::base::ids::MemberId;
use crate::base::kind::Kind;
use crate::base::reply::Screen;
use crate::base::words::{Key, Language, key, say};
use crate::features::ratings::model::{History, Leaderboard, Standing, Tally};
use crate::features::watch::view::NowPlaying;
use crate::table::rating::PROVISIONAL_GAMES;
use crate::table::{Achievement, Finish, Placing, PublicTable};
use crate::ui::way_forward::ways_to_begin;
use crate::ui::{measure, note, text, title};

const PODIUMS_SHOWN: usize = 4;
const NAME_WIDTH: u32 = 150;

pub struct Profile {
    pub member: MemberId,
    pub name: String,
    /// Whether a moderator has excluded the member from the standings and titles.
    pub is_excluded: bool,
    pub games: Vec<(Kind, Option<Standing>, History)>,
    pub rivals: Vec<(String, Tally)>,
    pub achievements: Vec<Achievement>,
    /// The closed seasons in which the member took a medal, each with their rank.
    pub podiums: Vec<(Leaderboard, i64)>,
    pub tournaments_won: i64,
    pub recent: Vec<PublicTable>,
    pub chart: Option<Chart>,
    pub playing: NowPlaying,
}

/// Draws the profile. It includes the chart only if the whole profile then fits on a screen.
pub fn profile(profile: &Profile, language: Language) -> Screen {
    let with_chart = layout(profile, profile.chart.as_ref(), language);
    if measure::height(&with_chart) <= measure::SCREEN { with_chart } else { layout(profile, None, language) }
}

fn layout(profile: &Profile, chart: Option<&Chart>, language: Language) -> Screen {
    let name = text::member_name(&profile.name, language);
    if profile.recent.is_empty() {
        let empty = Screen { rows: ways_to_begin(language), ..note(say!(language, "profile-empty", name)) };
        return profile.playing.added_to(empty, language);
    }
    let mut lines = vec![format!("### {name}")];
    for (kind, standing, history) in &profile.games {
        let rating = match standing {
            Some(it) => say!(language, "profile-rating", points = it.points, rank = it.rank),
            None if profile.is_excluded => say!(language, "profile-excluded"),
            None => say!(language, "profile-unrated"),
        };
        lines.push(format!("**{}** · {rating}", title(*kind, language)));
        lines.extend(standing.as_ref().and_then(|standing| status(standing, language)));
        lines.extend(record(*kind, history, language));
    }
    let rival = |&(ref name, Tally { wins, draws, losses }): &(String, Tally)| {
        let name = measure::clipped(&text::member_name(name, language), NAME_WIDTH);
        say!(language, "profile-rival", name, ahead = wins, level = draws, behind = losses)
    };
    lines.extend(section(key!("profile-rivals"), profile.rivals.iter().map(rival), language));
    let won =
        (profile.tournaments_won > 0).then(|| say!(language, "profile-tournaments", count = profile.tournaments_won));
    let podium = |&(Leaderboard { kind, season, .. }, rank): &(Leaderboard, i64)| {
        format!("{}{} · {}", leaderboard::medal(rank), title(kind, language), say!(language, "season", season))
    };
    let honours = won.into_iter().chain(profile.podiums.iter().take(PODIUMS_SHOWN).map(podium));
    let honours = honours.filter(|_| !profile.is_excluded);
    let achievements = profile.achievements.iter().map(|achievement| say!(language, key!("achievement-{achievement}")));
    lines.extend(section(key!("profile-feats"), honours.chain(achievements), language));
    let with_recent = |count: usize| {
        let recent = profile.recent[..count].iter().map(|table| recent(table, profile.member, language));
        let recent = section(key!("profile-recent"), recent, language);
        let caption = chart.map(|chart| text::small(&chart.caption));
        let text = text::lines(lines.iter().cloned().chain(recent).chain(caption));
        let files = chart.map(|chart| chart.file.clone()).into_iter().collect();
        profile.playing.added_to(Screen { files, ..note(text) }, language)
    };
    measure::fitted(profile.recent.len(), with_recent)
}

/// Says why a rating ranks lower than its points would, if it does.
fn status(standing: &Standing, language: Language) -> Option<String> {
    let status = if standing.is_inactive {
        say!(language, "profile-inactive")
    } else if standing.is_established {
        return None;
    } else {
        say!(language, "profile-provisional", played = standing.games, games = PROVISIONAL_GAMES)
    };
    Some(text::small(&status))
}

fn section(key: Key, items: impl Iterator<Item = String>, language: Language) -> Option<String> {
    let items = text::lines(items.map(|item| text::small(&item)));
    (!items.is_empty()).then(|| format!("**{}**\n{items}", say!(language, key)))
}

/// Describes a member's results in games without computers. A game for more than two is described by places, since
/// second place there is not a loss.
fn results(kind: Kind, history: &History, language: Language) -> Option<String> {
    let (finish, count) = history.streak?;
    let streak = say!(language, key!("streak-{finish}"), count);
    if kind.has_fixed_size() {
        let Tally { wins, draws, losses } = history.tally;
        return Some(format!("{} · {streak}", say!(language, "tally", wins, draws, losses)));
    }
    let places = history.places.iter().map(|(&place, &count)| say!(language, "profile-place", place, count));
    let places = say!(language, "profile-places", places = text::list(places, language));
    Some(if finish == Finish::Win { format!("{places} · {streak}") } else { places })
}

fn record(kind: Kind, history: &History, language: Language) -> Vec<String> {
    let mut lines = Vec::from_iter(results(kind, history, language));
    lines.extend(history.matched.map(|it| say!(language, "profile-step", step = it.step(), steps = Strength::STEPS)));
    if history.computer_wins.iter().any(|&(_, wins)| wins > 0) {
        let wins = history
            .computer_wins
            .iter()
            .map(|(level, wins)| format!("{} {wins}", say!(language, key!("level-{level}"))));
        lines.push(say!(language, "profile-computer-wins", wins = text::list(wins, language)));
    }
    lines
}

/// Says in a word or two how a finished game went for `member`.
pub fn finish(table: &PublicTable, member: MemberId, language: Language) -> String {
    match table
        .participant(member)
        .and_then(|participant| participant.placing.as_ref())
        .filter(|_| !table.stage.is_void())
    {
        Some(&Placing { place, .. }) if table.participants.len() > 2 => {
            say!(language, "finish-place", place, players = table.participants.len())
        }
        Some(Placing { finish, .. }) => say!(language, key!("finish-{finish}")),
        None => say!(language, "finish-void"),
    }
}

fn recent(table: &PublicTable, member: MemberId, language: Language) -> String {
    let others = table.participants.iter().filter(|participant| participant.id() != Some(member));
    let mut parts = vec![title(table.terms.kind, language), finish(table, member, language)];
    if let [other] = others.collect::<Vec<_>>()[..] {
        // Only a name that a member chose can be too long.
        let name = text::name(other, language);
        let who = if other.id().is_some() { measure::clipped(&name, NAME_WIDTH) } else { name };
        parts.push(say!(language, "against", who));
    }
    parts.extend(
        table
            .participant(member)
            .and_then(|participant| participant.points())
            .map(|(before, after)| format!("{:+}", after - before)),
    );
    parts.push(text::relative_time(table.updated_at));
    parts.join(" · ")
}
