//! The board of a running game. It starts with whose turn it is, since a push notification shows the first line.

use std::time::Duration;

use menagerie_rules::Seat;

use super::frame::{deadline, matched_note, opening_footer};
use super::prompts;
use crate::base::delivery::Ping;
use crate::base::reply::Screen;
use crate::base::time::Now;
use crate::base::words::{Language, key, say};
use crate::features::lobby::view::board;
use crate::table::{Damaged, First, Participant, PublicTable, Story};
use crate::ui::actions::PLAY;
use crate::ui::measure::{NAME, Size, height};
use crate::ui::{GameView, Scene, rows, screen, text};

pub fn board<G: GameView>(
    table: &PublicTable,
    mover: Seat,
    ping: Option<Ping>,
    language: Language,
    now: Now,
    focus: G::Focus,
) -> Result<Screen, Damaged> {
    let Story { game, events } = table.story::<G>(table.moves.len())?;
    // A computer that has taken over has no last move of its own.
    let round_ago = || table.moves.len().saturating_sub(table.participants.len());
    let since = if game.is_playing(mover) { table.last_move_by(mover).unwrap_or(0) } else { round_ago() };
    let scene = Scene::at(table, &game, language).since(since, events);
    let status = status(table, ping, &scene, mover, now);
    // The opening board stays until a member has moved. Otherwise a computer that starts would leave no time to read
    // it.
    let mut members = table.participants.iter().filter(|participant| participant.id().is_some());
    let is_opening = members.all(|participant| participant.seat.and_then(|seat| table.last_move_by(seat)).is_none());
    let is_first_turn = table.computer_to_move().is_none() && table.last_move_by(mover).is_none();
    let footer = if is_opening { opening_footer(table, language) } else { String::new() };
    let mut controls = G::controls(&scene, &PLAY.at(table), focus);
    controls.extend(rows(prompts::last_row(table, &scene, now).on_board));
    Ok(scene.sized(G::HEIGHT, |scene| {
        let log = text::small(&G::log(scene));
        let with_notes = |notes: &[String]| {
            let notes = text::small(&text::lines(notes.iter().cloned()));
            let text = text::lines([status.clone(), G::picture(scene), log.clone(), notes, footer.clone()]);
            screen(text, controls.clone())
        };
        let if_it_fits = |notes: &[String]| Some(with_notes(notes)).filter(|screen| height(screen) <= G::HEIGHT);
        let introduction = || if scene.size == Size::Bare { String::new() } else { G::introduction(scene) };

        if is_opening {
            // The note on the matched computer replaces the one on the first mover, but never the introduction.
            let matched = matched_note(table, language).and_then(|note| if_it_fits(&[note, introduction()]));
            matched.unwrap_or_else(|| with_notes(&[opening(table, scene).unwrap_or_default(), introduction()]))
        } else if is_first_turn {
            if_it_fits(&[introduction()]).unwrap_or_else(|| with_notes(&[]))
        } else {
            with_notes(&[])
        }
    }))
}

/// Says how the first mover was chosen, until the first move is made.
fn opening<G: GameView>(table: &PublicTable, scene: &Scene<'_, G>) -> Option<String> {
    let (opening, language) = (table.stage.opening().filter(|_| table.moves.is_empty())?, scene.language);
    // Two names share a line of small print.
    let [first, second] = [Seat(0), Seat(1)].map(|seat| scene.short_name(seat, NAME * 3 / 4));
    let host_starts = table.participants.first()?.seat == Some(Seat(0));
    Some(match opening.by {
        First::Dice => {
            let roll = |[one, other]: &[u8; 2]| {
                if host_starts { format!("{one}–{other}") } else { format!("{other}–{one}") }
            };
            say!(language, "opening-dice", first, second, rolls = text::list(opening.dice.iter().map(roll), language))
        }
        First::RockPaperScissors => {
            let [one_hand, other_hand] = opening.hands.last()?.map(|hand| board::hand_name(hand, language));
            let (winning, losing) = if host_starts { (one_hand, other_hand) } else { (other_hand, one_hand) };
            say!(language, "opening-hands", first, winning, second, losing)
        }
        First::Lot => say!(language, "opening-lot", first),
        First::Loser => say!(language, "opening-loser", first, second),
        First::Winner => say!(language, "opening-winner", first, second),
        First::Challenger | First::Opponent => say!(language, "opening-agreed", first, second),
    })
}

fn status<G: GameView>(table: &PublicTable, ping: Option<Ping>, scene: &Scene<'_, G>, seat: Seat, now: Now) -> String {
    let (language, mover) = (scene.language, table.mover().filter(|mover| mover.is_seated).and_then(Participant::id));
    let who = match mover {
        Some(id) => format!("{} {}", scene.game.badge(seat), text::mention(id)),
        None if scene.game.is_playing(seat) => scene.who(seat),
        None => format!("{} {}", scene.game.badge(seat), say!(language, "stand-in")),
    };
    let turn = match table.computer_to_move() {
        Some(_) => key!("turn-thinking"),
        None if table.stage.is_paused() => key!("turn-paused"),
        None => key!("turn"),
    };
    let name = say!(language, key!("{}-name", G::NAME));
    // The line has room for the clock or for the move's number, to which hints and plans refer.
    let number = || say!(language, "turn-number", number = table.moves.len() + 1);
    let caption = [name, clock(table, language, now).unwrap_or_else(number)];
    let mut others = table.members().filter(|&member| Some(member) != mover).map(text::mention).peekable();
    let gathered = (ping == Some(Ping::AllPlayers) && others.peek().is_some())
        .then(|| text::small(&say!(language, "turn-others", who = text::list(others, language))));
    let lines = [say!(language, turn, who), text::small(&caption.join(" · "))];
    let asked = prompts::offers(table, scene).into_iter().chain(prompts::run_out_result(table, scene));
    text::lines(lines.into_iter().chain(gathered).chain(absent(table, scene, now)).chain(asked))
}

/// Describes the mover's deadline. Their extra time is shown only once it differs from its starting value.
fn clock(table: &PublicTable, language: Language, now: Now) -> Option<String> {
    if let Some(until) = table.stage.stop_reasons().paused_until {
        return Some(say!(language, "turn-pause-ends", deadline = text::relative_time(now.wall_at(until))));
    }
    let (deadline, reserve) = (deadline(table, now)?, table.mover()?.reserve);
    Some(match reserve {
        Duration::ZERO => say!(language, "turn-deadline-no-reserve", deadline),
        _ if table.turn_ends()? <= now.play => say!(language, "turn-on-reserve", deadline),
        _ if reserve == table.terms.pace.reserve() => say!(language, "turn-deadline", deadline),
        _ => say!(language, "turn-deadline-reserve", deadline, span = text::span(reserve, language)),
    })
}

/// Returns one line about absent players, however many there are. It names the mover if they are away, and else whoever
/// returns last.
fn absent<G: GameView>(table: &PublicTable, scene: &Scene<'_, G>, now: Now) -> Option<String> {
    let (participant, until) =
        table.absent(now).max_by_key(|&(participant, until)| (participant.seat == table.stage.to_move(), until))?;
    let (who, until) = (scene.short_name(participant.seat?, NAME), text::date_and_time(now.wall_at(until)));
    Some(text::small(&say!(scene.language, "turn-away", who, until)))
}
