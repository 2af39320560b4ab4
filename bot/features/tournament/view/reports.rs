//! The announcements of each round and of the end, which can take several messages.

use super::frame::{self, button, entrant, moment, name};
use super::series;
use super::standings::entrant_lines;
use crate::base::ids::{MemberId, TableId};
use crate::base::reply::{Button, Screen};
use crate::base::words::{key, say};
use crate::features::tournament::actions::{TOURNAMENT_RESULTS, TOURNAMENT_STANDINGS};
use crate::features::tournament::model::{ENTRANTS, Format, MOST_MISSES, Pairing, SeriesTable, Tournament};
use crate::ui::tiles::limits;
use crate::ui::{note, rows, text};

const PODIUM: usize = 3;

/// Spreads lines over as few messages as possible, with the buttons under the last. Each message pings those of
/// `members` whom it mentions.
fn spread(lines: impl IntoIterator<Item = String>, members: &[MemberId], buttons: Vec<Button>) -> Vec<Screen> {
    let mut texts: Vec<String> = Vec::new();
    for line in lines {
        match texts.last_mut() {
            Some(last) if limits::fits(&format!("{last}\n{line}")) => *last += &format!("\n{line}"),
            _ => texts.push(line),
        }
    }
    let mentioned = |text: &str| members.iter().copied().filter(|&it| text.contains(&text::mention(it))).collect();
    let mut screens: Vec<Screen> =
        texts.into_iter().map(|text| Screen { pings: mentioned(&text), ..note(text) }).collect();
    screens.last_mut().into_iter().for_each(|last| last.rows = rows(buttons.clone()));
    screens
}

fn names(tournament: &Tournament, entrants: &[usize]) -> String {
    text::list(entrants.iter().map(|&number| entrant(tournament, number, tournament.language)), tournament.language)
}

/// Says how a pairing ended. Returns `None` for a void game, and when both players were away.
fn result(tournament: &Tournament, pairing: &Pairing) -> Option<String> {
    let (language, order) = (tournament.language, pairing.by_place());
    let who = entrant(
        tournament,
        *order.first().filter(|&&best| pairing.place_of(best) == Some(1) && !pairing.void)?,
        language,
    );
    let key = match order[1..] {
        [] => key!("pairing-had-bye"),
        [_] if pairing.is_draw() => key!("pairing-draw"),
        [loser] if !pairing.was_played_by(loser) => key!("pairing-forfeit"),
        [_] => key!("pairing-win"),
        _ => {
            let placed = |&number: &usize| {
                Some(format!("`{}` {}", pairing.place_of(number)?, entrant(tournament, number, language)))
            };
            return Some(format!("- {}", text::list(order.iter().filter_map(placed), language)));
        }
    };
    Some(format!("- {}", say!(language, key, who, other = names(tournament, &order[1..]))))
}

/// Lists the results of a round under a heading. The first round is number 1.
fn results(tournament: &Tournament, number: usize) -> Vec<String> {
    let pairings = number.checked_sub(1).and_then(|index| tournament.schedule()?.rounds().get(index));
    let lines: Vec<String> = pairings.into_iter().flatten().filter_map(|pairing| result(tournament, pairing)).collect();
    let heading = lines.first().map(|_| say!(tournament.language, "round-results", round = number));
    heading.into_iter().chain(lines).collect()
}

/// Announces the latest round: the previous round's results, and then each pairing with its link. An entrant who has a
/// bye is pinged.
pub fn round(tournament: &Tournament, links: &[(TableId, String)]) -> Vec<Screen> {
    let (language, Some(schedule)) = (tournament.language, tournament.schedule()) else { return Vec::new() };
    let mut resting = Vec::new();
    let pairing = |pairing: &Pairing| {
        if pairing.is_decided() && pairing.game.is_none() {
            let winner = pairing.seats.iter().find(|&&it| pairing.place_of(it) == Some(1))?;
            let player = &tournament.entrants[*winner].player;
            resting.extend(player.id());
            let key =
                if tournament.format == Format::Knockout { key!("pairing-bye-knockout") } else { key!("pairing-bye") };
            return Some(format!("- {}", say!(language, key, who = text::address(player, language))));
        }
        let players = match pairing.seats[..] {
            [one, two] => say!(language, "pairing", who = names(tournament, &[one]), other = names(tournament, &[two])),
            _ => names(tournament, &pairing.seats),
        };
        let link = links.iter().find(|&&(game, _)| Some(game) == pairing.game).map(|(_, link)| format!(" · {link}"));
        Some(format!("- {players}{}", link.unwrap_or_default()))
    };
    let pairings: Vec<String> = schedule.pairings().iter().filter_map(pairing).collect();
    let heading = format!("### {} · {}", name(tournament, language), frame::round(schedule, language));
    let (entrants, rounds) = (tournament.entrants.len(), schedule.planned());
    let before = match (schedule.round(), tournament.plan.rounds) {
        (1, Some(chosen)) if chosen > rounds => vec![say!(language, "rounds-cut", entrants, rounds, chosen)],
        (round, _) => results(tournament, round - 1),
    };
    let lines = [vec![heading], before, vec![say!(language, "round-pairings")], pairings].concat();
    spread(lines, &resting, Vec::new())
}

/// Announces the end: the last round's results, the podium and the series table. It does not name the champion, because
/// the title can be taken back and this message is never edited.
pub fn ended(tournament: &Tournament, table: Option<&SeriesTable>, sequel: Option<&Tournament>) -> Vec<Screen> {
    let language = tournament.language;
    let mut lines = vec![say!(language, "call-ended", name = name(tournament, language))];
    lines.extend(tournament.schedule().map(|schedule| results(tournament, schedule.round())).unwrap_or_default());
    if tournament.champion().is_some() {
        lines.push(say!(language, "round-podium"));
        lines.extend(entrant_lines(tournament, language).into_iter().take(PODIUM));
    } else {
        lines.push(say!(language, "tournament-no-champion"));
    }
    lines.extend(table.map(|table| series::leaders(table, language)).unwrap_or_default());
    lines.extend(outlook(tournament, sequel));
    let mut buttons = vec![
        button(tournament, TOURNAMENT_STANDINGS, key!("button-standings"), language),
        button(tournament, TOURNAMENT_RESULTS, key!("button-results"), language),
    ];
    buttons.extend(frame::series_button(tournament, language));
    spread(lines, &[], buttons)
}

/// Says that too few came. The host is pinged if the series will stop after one more such night, or has now stopped.
pub fn too_few(tournament: &Tournament, entered: usize, sequel: Option<&Tournament>) -> Screen {
    let language = tournament.language;
    let news = say!(language, "call-too-few", name = name(tournament, language), entered, least = *ENTRANTS.start());
    let mut lines: Vec<String> = [news].into_iter().chain(outlook(tournament, sequel)).collect();

    let is_last_chance = sequel.is_some_and(|sequel| sequel.plan.is_last_chance());
    let has_stopped = tournament.plan.series.is_some() && sequel.is_none();
    if is_last_chance {
        lines.push(say!(language, "series-last-chance"));
    }
    let host = tournament.host.filter(|_| is_last_chance || has_stopped);
    lines.extend(host.map(text::mention));
    Screen { pings: host.into_iter().collect(), ..note(text::lines(lines)) }
}

pub fn missed_date(tournament: &Tournament, sequel: Option<&Tournament>) -> Screen {
    let language = tournament.language;
    let news = say!(language, "call-missed-date", name = name(tournament, language));
    note(text::lines([news].into_iter().chain(outlook(tournament, sequel))))
}

/// Says when the next night of the series is, or that the series has stopped.
fn outlook(tournament: &Tournament, sequel: Option<&Tournament>) -> Option<String> {
    tournament.plan.series?;
    Some(match sequel.and_then(|sequel| sequel.plan.starts) {
        Some(starts) => say!(tournament.language, "series-next", when = moment(starts)),
        None => say!(tournament.language, "series-over", misses = MOST_MISSES),
    })
}
