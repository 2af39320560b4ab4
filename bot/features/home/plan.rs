//! Working out what a home's messages should show now.

use std::time::Duration;

use super::model::{Claim, Home};
use super::queries;
use super::schedule::{QUIET_DAYS, next_post_at};
use super::view::daily::{self, DailyPost};
use super::view::panel::{self, LEADERS, Panel};
use crate::base::delivery::BoardId;
use crate::base::directory::Directory;
use crate::base::ids::{ChannelId, TableId};
use crate::base::kind::Kind;
use crate::base::reply::Screen;
use crate::base::time::{MINUTE, WallTime};
use crate::features::ratings::model::Leaderboard;
use crate::features::{ratings, tournament};
use crate::store::model::Server;
use crate::store::{Db, Result};
use crate::ui::link;

/// Discord recognises a repeated message by its nonce for a few minutes. After this long, a post that may have arrived is
/// not sent again.
const NONCE_LIFETIME: Duration = MINUTE.saturating_mul(3);

/// How many of the oldest lobbies are read.
const MOST_LOBBIES: usize = 50;

/// The changes that a home's messages need now.
#[derive(Default)]
pub struct Plan {
    /// The panel's screen, or `None` if the home is turned off.
    pub panel: Option<Screen>,
    pub live_post: Option<PostChange>,
    pub new_post: Option<(Claim, Screen)>,
    /// When the home is next due if nothing changes.
    pub next_at: Option<WallTime>,
}

/// The change that the latest daily post needs.
pub enum PostChange {
    Update(Screen),
    /// The post's day is over, so the post is replaced by this one line and is never edited again.
    Fold(Screen),
    /// The post's day is over and nobody finished a puzzle, so the post leaves no trace.
    Delete,
}

impl Plan {
    fn due_by(&mut self, moment: WallTime) {
        self.next_at = Some(self.next_at.map_or(moment, |next_at| next_at.min(moment)));
    }
}

pub async fn plan(db: &mut Db, home: &Home, directory: &dyn Directory, now: WallTime) -> Result<Plan> {
    let server = db.server(home.server, None).await?;
    let mut plan = Plan::default();
    if let Some(channel) = home.channel {
        let (panel, awaits_link) = read_panel(db, home, &server, channel, directory).await?;
        plan.panel = Some(panel::panel(&panel, server.language));
        if awaits_link {
            plan.due_by(now + MINUTE);
        }
    }
    plan_posts(db, home, &server, now, &mut plan).await?;
    Ok(plan)
}

/// Reads what the panel in `channel` shows. Also returns whether a tournament's message has yet to be posted or edited,
/// which may change the link to it.
async fn read_panel(
    db: &mut Db,
    home: &Home,
    server: &Server,
    channel: ChannelId,
    directory: &dyn Directory,
) -> Result<(Panel, bool)> {
    let is_visible = |other: ChannelId| other == channel || directory.is_as_open(other, channel);

    let lobbies = db.open_lobbies(home.server, None, None).await?;
    let visible = lobbies.into_iter().filter(|&(_, channel)| is_visible(channel));
    let ids: Vec<TableId> = visible.map(|(id, _)| id).take(MOST_LOBBIES).collect();
    let tables = db.tables(&ids).await?;
    let waiting = tables.into_iter().filter(|table| !table.is_full()).map(|table| table.public).collect();

    let mut open = queries::open_tournaments(db, home.server).await?;
    open.retain(|&(_, channel, _)| is_visible(channel));
    let mut tournaments = Vec::new();
    let mut awaits_link = false;
    for wants_running in [true, false] {
        let Some(&(id, ..)) = open.iter().find(|&&(.., is_running)| is_running == wants_running) else { continue };
        let Some(tournament) = tournament::queries::tournament(db, id).await? else { continue };
        let delivery = db.delivery(BoardId::Tournament(id)).await?;
        awaits_link |= delivery.shown.version < delivery.version;
        let link = link(tournament.place, delivery.shown);
        tournaments.push((tournament, link));
    }

    let mut leaders = Vec::new();
    for &kind in Kind::ALL {
        let leaderboard = Leaderboard { server: home.server, kind, season: server.season };
        leaders.push((kind, ratings::queries::standings(db, leaderboard, 0, LEADERS).await?));
    }
    Ok((Panel { channel, waiting, tournaments, season: server.season, leaders }, awaits_link))
}

async fn plan_posts(db: &mut Db, home: &Home, server: &Server, now: WallTime, plan: &mut Plan) -> Result<()> {
    let zone = server.settings.zone();
    let today = now.day_in(&zone);
    let post_at = next_post_at(home, &zone, now);
    let is_due = post_at <= now;
    let last_active_day = queries::last_finished_day(db, home.server).await?.max(Some(home.chosen_at.day_in(&zone)));
    let quiet_days = |day: i64| day - last_active_day.unwrap_or(day);

    if let Some((post, claim)) = home.messages.post.zip(home.messages.claim) {
        plan.live_post = Some(if is_due || home.channel != Some(post.channel) {
            let results = queries::day_results(db, home.server, claim.day).await?;
            match results.members {
                0 => PostChange::Delete,
                members => PostChange::Fold(daily::folded(claim.day, members, server.language)),
            }
        } else {
            PostChange::Update(read_post(db, home, server, claim.day, quiet_days(claim.day)).await?)
        });
    }
    if home.channel.is_none() {
        return Ok(());
    }

    let day_ends = WallTime::start_of_day(today + 1, &zone);
    let claim = if is_due {
        // While the posts pause, only a finished puzzle makes the home due again.
        let claim = Claim { day: today, day_ends, retry_until: Some(now + NONCE_LIFETIME) };
        (quiet_days(today) <= QUIET_DAYS).then_some(claim)
    } else {
        plan.due_by(post_at);
        home.messages.claim.filter(|claim| claim.retry_until.is_some_and(|until| now <= until))
    };
    if let Some(claim) = claim {
        let mut posted = home.clone();
        posted.messages.claim = Some(claim);
        plan.due_by(next_post_at(&posted, &zone, now));
        plan.new_post = Some((claim, read_post(db, home, server, claim.day, quiet_days(claim.day)).await?));
    }
    Ok(())
}

async fn read_post(db: &mut Db, home: &Home, server: &Server, day: i64, quiet_days: i64) -> Result<Screen> {
    let post = DailyPost {
        day,
        streak: queries::server_streak(db, home.server, day).await?,
        yesterday: queries::day_results(db, home.server, day - 1).await?,
        today: queries::day_results(db, home.server, day).await?,
        is_last: quiet_days == QUIET_DAYS,
    };
    Ok(daily::post(&post, server.language))
}
