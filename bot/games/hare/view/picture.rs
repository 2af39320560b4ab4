//! The track together with the players: on the public board, on the final board, and in a player's private message.

use std::cmp::Reverse;

use menagerie_rules::hare::{Duty, Event, ROUND_LIMIT, Race, Square};
use menagerie_rules::{Game, Seat};

use super::effects::Effect;
use super::home;
use super::names::{has_two_runners, letter, letter_or_only, square_emoji};
use super::track::{Hands, track};
use crate::base::words::{key, say};
use crate::ui::measure::{self, EMOJI, LINE, Size};
use crate::ui::tiles::{BoardTile, Mark};
use crate::ui::{GameView, Scene, text};

/// The round from which the board warns that the round limit is near.
const LATE: u16 = ROUND_LIMIT - 20;

/// The most players who are still listed at full size when room is short. More are listed in small print.
const FEW_PLAYERS: usize = 3;

/// Draws the track, the players from first to last, and anything that keeps the mover from finishing.
pub(super) fn picture(scene: &Scene<'_, Race>, hands: Hands) -> String {
    let race = scene.game;
    let late =
        (race.round() >= LATE).then(|| say!(scene.language, "hare-late", round = race.round(), last = ROUND_LIMIT));
    // A lesson or a puzzle that is short of room explains the finish in its own words.
    let has_room = scene.is_at_table() || scene.size != Size::Bare;
    let barred = home::first_barred(scene).filter(|_| hands == Hands::Open && has_room);
    let has_spare_room = scene.is_at_table() && scene.size == Size::Large;
    let advise = || must_leave(scene).or_else(|| unpaid_landing(scene)).or_else(|| home::coming_limit(scene));
    let advice = has_spare_room.then(advise).flatten();
    let notes = text::small(&text::lines(late.into_iter().chain(barred.or(advice))));
    let is_tight = matches!(scene.size, Size::Small | Size::Bare);
    text::lines([track(scene, hands), players(scene, hands, is_tight), notes])
}

/// Says why only one of the mover's two runners has a menu, on the turn after it ate.
fn must_leave(scene: &Scene<'_, Race>) -> Option<String> {
    let race = scene.game;
    let Duty::Leave(runner) = race.player(race.to_move()?).duty()? else { return None };
    has_two_runners(race).then(|| say!(scene.language, "hare-just-ate", runner = letter(runner)))
}

/// Says why the number square or flag that the mover ran to last turn has earned them nothing.
fn unpaid_landing(scene: &Scene<'_, Race>) -> Option<String> {
    let race = scene.game;
    let mover = race.to_move()?;
    let (runner, square) = scene.recent.iter().rev().find_map(|event| match *event {
        Event::Ran { seat, runner, to, .. } if seat == mover => Some((runner, to)),
        _ => None,
    })?;
    let is_still_there = race.player(mover).square(runner) == Some(square);
    let Effect::WrongPlace(rank) = Effect::of(race, square) else { return None };

    let runner = letter_or_only(race, runner);
    is_still_there.then(|| say!(scene.language, "hare-overtaken", runner, rank, square = square_emoji(square)))
}

/// Draws the track, and the carrots that each player ended with.
pub(super) fn final_picture(scene: &Scene<'_, Race>) -> String {
    let race = scene.game;
    let seats = Seat::all(race.players()).filter(|&seat| race.is_playing(seat));
    let hands =
        text::list(seats.map(|seat| format!("{} {}", race.badge(seat), race.player(seat).carrots())), scene.language);
    text::lines([track(scene, Hands::Secret), text::small(&say!(scene.language, "hare-carrots-left", hands))])
}

/// Shows what `seat` holds. With secret hands, moves are made in private, so this includes the track and the players.
pub(super) fn hand(scene: &Scene<'_, Race>, seat: Seat) -> String {
    let race = scene.game;
    let barred = home::first_barred(scene).filter(|_| race.to_move() == Some(seat));
    let players = if race.rules().is_classic() { players(scene, Hands::Secret, true) } else { String::new() };
    text::lines([private_track(scene, seat), players, held(scene, seat), text::small(&barred.unwrap_or_default())])
}

/// Draws the track for a private message to `seat`. It is empty if hands are open, since the public board then shows
/// everything.
pub(super) fn private_track(scene: &Scene<'_, Race>, seat: Seat) -> String {
    match scene.game.to_move() {
        _ if !scene.game.rules().is_classic() => String::new(),
        Some(mover) if mover == seat => track(scene, Hands::Open),
        _ => track(scene, Hands::Secret),
    }
}

/// Returns a sentence that gives the carrots and lettuces of `seat`.
pub(super) fn held(scene: &Scene<'_, Race>, seat: Seat) -> String {
    let player = scene.game.player(seat);
    say!(scene.language, "hare-hand", carrots = player.carrots(), lettuces = player.lettuces())
}

fn players(scene: &Scene<'_, Race>, hands: Hands, is_tight: bool) -> String {
    let race = scene.game;
    let mut seats: Vec<Seat> = Seat::all(race.players()).collect();
    seats.sort_by_key(|&seat| Reverse(front_first(race, seat)));
    let lines = text::lines(seats.into_iter().map(|seat| player(scene, seat, hands)));
    if is_tight && race.players() > FEW_PLAYERS { text::small(&lines) } else { lines }
}

fn player(scene: &Scene<'_, Race>, seat: Seat, hands: Hands) -> String {
    let (race, player) = (scene.game, scene.game.player(seat));
    let state = if player.squares().is_empty() {
        say!(scene.language, key!("hare-log-{}", scene.departure(seat)))
    } else {
        let stand_in = if race.is_playing(seat) { "" } else { "🤖 " };
        let carrots = (hands == Hands::Open).then(|| format!("🥕{}", player.carrots()));
        // Only the classic rules require a player to eat every lettuce.
        let lettuces = race.rules().is_classic().then(|| format!("🥬{}", player.lettuces()));
        let held = carrots.into_iter().chain(lettuces).collect::<Vec<_>>().join(" ");
        let sits_out = matches!(player.duty(), Some(Duty::Miss | Duty::Eat(_))) && race.to_move().is_some();
        let asleep = if sits_out { " 💤" } else { "" };
        format!("{stand_in}{} · {held}{asleep}", whereabouts(scene, seat))
    };
    let mark = if race.to_move() == Some(seat) { Mark::ToMove } else { Mark::None };
    // The name is bold, and bold letters are about a tenth wider.
    let room = LINE.saturating_sub(EMOJI + 8 + measure::width(&state)) * 9 / 10;
    format!("{} **{}** {state}", BoardTile::Runner { seat, runner: None, mark }, scene.short_name(seat, room))
}

/// Returns the squares of a player's runners, foremost first, so that comparing them compares who is in front.
fn front_first(race: &Race, seat: Seat) -> Vec<Square> {
    let mut squares = race.player(seat).squares().to_vec();
    squares.sort_by_key(|&square| Reverse(square));
    squares
}

/// Lists the squares of a player's runners, after a crown if that player has the runner in front.
fn whereabouts(scene: &Scene<'_, Race>, seat: Seat) -> String {
    let (race, language) = (scene.game, scene.language);
    let squares = race.player(seat).squares();
    if squares.iter().all(|&square| square == Square::START) {
        return say!(language, "hare-at-start");
    }
    let name =
        |&square: &Square| if square == Square::FINISH { square_emoji(square).to_owned() } else { square.to_string() };
    let squares = text::list(squares.iter().map(name), language);
    let leads = Seat::all(race.players()).all(|other| front_first(race, other) <= front_first(race, seat));
    let on_squares = say!(language, "hare-on-squares", squares);
    if leads { format!("👑 {on_squares}") } else { on_squares }
}
