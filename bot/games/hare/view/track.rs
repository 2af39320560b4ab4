//! The track and the players, as anybody may see them.

use std::fmt::Write;

use menagerie_rules::hare::{Duty, Event, ROUND_LIMIT, Race, Runner, Square};
use menagerie_rules::{Game, Seat};

use super::home;
use super::names::{has_two_runners, piece};
use crate::base::words::{key, say};
use crate::ui::measure::{self, EMOJI, LINE};
use crate::ui::tiles::{self, BoardTile, Ground, Mark};
use crate::ui::{GameView, Scene, text};

/// Ten emoji fit across a phone, and make a square's number easy to find.
const ROW: u8 = 10;

/// From this round on, the board warns of the last one.
const LATE: u16 = ROUND_LIMIT - 20;

/// Whether a picture shows the carrots that each player holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hands {
    Open,
    Secret,
}

pub(super) fn emoji(square: Square) -> &'static str {
    Ground::from(square.tile()).icon()
}

/// A square's number and symbol.
pub(super) fn named(square: Square) -> String {
    format!("{square} {}", emoji(square))
}

/// The track, then the players from first to last.
pub(super) fn picture(scene: &Scene<'_, Race>, hands: Hands) -> String {
    let race = scene.game;
    let mut seats: Vec<Seat> = Seat::all(race.players()).collect();
    seats.sort_by_key(|&seat| race.place(seat));
    let players = seats.into_iter().map(|seat| player(scene, seat, hands));
    let late =
        (race.round() >= LATE).then(|| say!(scene.language, "hare-late", round = race.round(), last = ROUND_LIMIT));
    let barred = Runner::BOTH.into_iter().filter(|_| hands == Hands::Open).find_map(|it| home::barred(scene, it));
    let notes = text::small(&text::lines(late.into_iter().chain(barred)));
    text::lines([track(scene)].into_iter().chain(players).chain([notes]))
}

/// The track, and the carrots that each player ended with.
pub(super) fn final_picture(scene: &Scene<'_, Race>) -> String {
    let race = scene.game;
    let seats = Seat::all(race.players()).filter(|&seat| race.is_playing(seat));
    let hands =
        text::list(seats.map(|seat| format!("{} {}", race.badge(seat), race.player(seat).carrots())), scene.language);
    text::lines([track(scene), text::small(&say!(scene.language, "hare-carrots-left", hands))])
}

fn track(scene: &Scene<'_, Race>) -> String {
    let race = scene.game;
    let steps = || {
        scene.recent.iter().filter_map(|event| match *event {
            Event::Ran { from, to, .. } | Event::WentBack { from, to, .. } => Some((from, to)),
            _ => None,
        })
    };
    let last = steps().next_back();
    let tile = |square: Square| match race.holder(square) {
        None => BoardTile::Ground { ground: square.tile().into(), left: last.is_some_and(|(from, _)| from == square) },
        Some((seat, runner)) if race.to_move() == Some(seat) => piece(race, seat, runner, Mark::ToMove),
        Some((seat, runner)) if steps().any(|(_, to)| to == square) => piece(race, seat, runner, Mark::Moved),
        Some((seat, runner)) => piece(race, seat, runner, Mark::None),
    };
    let mut track = String::new();
    for square in Square::all() {
        let (row, column) = (square.number() / ROW, square.number() % ROW);
        if column == 0 {
            let _ = write!(track, "{}`{row}0` ", if row == 0 { "" } else { "\n" });
        }
        let _ = write!(track, "{}", tile(square));
        // Stock emoji carry no marks.
        if let Some((_, to)) = last.filter(|(_, to)| to.number() / ROW == row)
            && (column == ROW - 1 || square == Square::FINISH)
        {
            track += &tiles::by_look("", &format!(" ‹ {to}"));
        }
    }
    track
}

fn player(scene: &Scene<'_, Race>, seat: Seat, hands: Hands) -> String {
    let (race, player) = (scene.game, scene.game.player(seat));
    let state = if !player.squares().is_empty() {
        let at =
            |&square: &Square| if square == Square::FINISH { emoji(square).to_owned() } else { square.to_string() };
        let squares = player.squares().iter().map(at).collect::<Vec<_>>().join(", ");
        let carrots = if hands == Hands::Open { format!("🥕{} ", player.carrots()) } else { String::new() };
        let sits_out = matches!(player.duty(), Some(Duty::Miss | Duty::Eat(_))) && race.to_move().is_some();
        let stand_in = if race.is_playing(seat) { "" } else { "🤖 " };
        format!("{stand_in}{squares} · {carrots}🥬{}{}", player.lettuces(), if sits_out { " 💤" } else { "" })
    } else {
        say!(scene.language, key!("hare-log-{}", scene.departure(seat)))
    };
    // Bold letters are wider.
    let room = LINE.saturating_sub(EMOJI + 8 + measure::width(&state)) * 9 / 10;
    format!("{} **{}** {state}", race.badge(seat), scene.short_name(seat, room))
}

pub(super) fn legend(scene: &Scene<'_, Race>) -> String {
    let preset = scene.game.rules();
    let hare = if preset.is_strategic() {
        "miss"
    } else if preset.is_classic() {
        "card"
    } else {
        "die"
    };
    let runners = has_two_runners(scene.game).then(|| tiles::by_look("", &say!(scene.language, "hare-legend-runners")));
    say!(scene.language, "hare-legend", hare) + &runners.unwrap_or_default()
}
