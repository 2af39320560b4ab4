//! The board of a running crowd game, and the replies to a voter.

use std::time::Duration;

use menagerie_rules::Seat;

use super::score;
use crate::base::reply::{Row, Screen};
use crate::base::time::Now;
use crate::base::words::{Language, key, say};
use crate::features::crowd::actions::{CONFIRM_END, END};
use crate::features::crowd::model::{CrowdScore, Proposal};
use crate::features::play::view::frame::footer;
use crate::features::play::view::{menus, prompts};
use crate::table::{Damaged, PublicTable, Story};
use crate::ui::actions::{MORE, PLAY};
use crate::ui::measure::Size;
use crate::ui::{GameView, Scene, note, rows, screen, text};

/// The number of leading moves that a board shows.
const LEADERS: usize = 3;

/// The crowd's seat. The crowd always moves first.
pub const CROWD: Seat = Seat(0);

/// The state of the current turn's voting.
pub struct Poll {
    pub window: Duration,
    /// The moves that have votes, the leading one first.
    pub proposals: Vec<Proposal>,
    /// Whether the previous turn's vote was a tie.
    pub was_tied: bool,
    /// The server's scores, which only an opening board needs.
    pub scores: Vec<CrowdScore>,
}

pub fn voting_board<G: GameView>(
    table: &PublicTable,
    poll: &Poll,
    language: Language,
    now: Now,
    focus: G::Focus,
) -> Result<Screen, Damaged> {
    let Story { game, events } = table.story::<G>(table.moves.len())?;
    let scene = Scene::at(table, &game, language).since(table.last_move_by(CROWD).unwrap_or(0), events);
    let status = status(table, poll, &scene, now);
    let is_opening = table.moves.is_empty();
    let footer = if is_opening { footer::<G>(table, language)? } else { String::new() };
    let (score, controls) = (score::of_table(table, &poll.scores, language), controls(table, &scene, focus));
    Ok(scene.sized(G::HEIGHT, |scene| {
        let log = text::small(&G::log(scene));
        let legend = (is_opening && scene.size != Size::Bare).then(|| G::introduction(scene));
        let tie = poll.was_tied.then(|| say!(language, "crowd-tie"));
        let notes = text::small(&text::lines(legend.into_iter().chain(score.clone()).chain(tie)));
        let parts = [status.clone(), G::picture(scene), log, leaders(poll, scene), notes, footer.clone()];
        screen(text::lines(parts), controls.clone())
    }))
}

fn status<G: GameView>(table: &PublicTable, poll: &Poll, scene: &Scene<'_, G>, now: Now) -> String {
    let language = scene.language;
    let (turn, clock) = match (table.voting_seat(), closes(table, now)) {
        (None, _) => (say!(language, "turn-thinking", who = scene.who(scene.game.to_move().unwrap_or(CROWD))), None),
        (Some(seat), closes) => {
            let clock = match closes.filter(|_| !poll.proposals.is_empty()) {
                Some(when) => {
                    say!(language, "crowd-closes", when, votes = poll.proposals.iter().map(|it| it.votes).sum::<i64>())
                }
                None => say!(language, "crowd-waits", window = text::span(poll.window, language)),
            };
            (say!(language, "crowd-turn", badge = scene.game.badge(seat).to_string()), Some(clock))
        }
    };
    let caption: Vec<String> = [say!(language, key!("{}-name", G::NAME))].into_iter().chain(clock).collect();
    text::lines([turn, text::small(&caption.join(" · "))])
}

fn closes(table: &PublicTable, now: Now) -> Option<String> {
    Some(text::relative_time(now.wall_at(table.count_at()?)))
}

/// Lists the moves with the most votes. The line is shown even without votes, so that the controls do not shift while
/// somebody is tapping them.
fn leaders<G: GameView>(poll: &Poll, scene: &Scene<'_, G>) -> String {
    let describe =
        |proposal: &Proposal| Some(format!("{} ×{}", G::brief(scene, proposal.mv.parse().ok()?), proposal.votes));
    match poll.proposals.iter().take(LEADERS).filter_map(describe).collect::<Vec<_>>().join(" · ") {
        none if none.is_empty() => say!(scene.language, "crowd-no-votes"),
        moves => format!("🗳️ {moves}"),
    }
}

fn controls<G: GameView>(table: &PublicTable, scene: &Scene<'_, G>, focus: G::Focus) -> Vec<Row> {
    let language = scene.language;
    let mut controls = G::controls(scene, &PLAY.at(table), focus);
    controls.extend(rows([
        prompts::secrets_button::<G>(table, language),
        MORE.at(table).button(say!(language, "button-more")),
        END.at(table).button(say!(language, "button-crowd-end")),
    ]));
    controls
}

pub fn voted<G: GameView>(table: &PublicTable, scene: &Scene<'_, G>, mv: G::Move, now: Now) -> Screen {
    note(say!(
        scene.language,
        "crowd-voted",
        mv = G::describe(scene, mv),
        when = closes(table, now).unwrap_or_default()
    ))
}

pub fn confirm_ending(table: &PublicTable, language: Language) -> Screen {
    let button = CONFIRM_END.at(table).button(say!(language, "button-crowd-confirm-end"));
    menus::confirm(say!(language, "crowd-end-ask"), button, language)
}
