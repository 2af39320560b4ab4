//! The track and the players, as anybody may see them.

use menagerie_rules::hare::{Duty, ROUND_LIMIT, Race, Runner, Square, Tile};
use menagerie_rules::{Game, Seat};

use super::names::{has_two_runners, short_name};
use crate::view::{GameView, Scene, text};
use crate::words::say;

/// Ten emoji fit across a phone, and make a square's number easy to find.
const ROW: usize = 10;

/// From this round on, the board warns of the last one.
const LATE: u16 = ROUND_LIMIT - 20;

/// Whether a picture shows the carrots that each player holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hands {
    Open,
    Secret,
}

pub(super) fn emoji(square: Square) -> &'static str {
    match square.tile() {
        Tile::Start => "🚦",
        Tile::Finish => "🏁",
        Tile::Hare => "🐇",
        Tile::Carrot => "🥕",
        Tile::Lettuce => "🥬",
        Tile::Tortoise => "🐢",
        Tile::Flag => "🚩",
        Tile::Number(2) => "2️⃣",
        Tile::Number(3) => "3️⃣",
        Tile::Number(_) => "4️⃣",
    }
}

/// A square's number and symbol.
pub(super) fn named(square: Square) -> String {
    format!("{square} {}", emoji(square))
}

pub(super) fn picture(scene: &Scene<'_, Race>, hands: Hands) -> String {
    let squares: Vec<Square> = Square::all().collect();
    let row = |squares: &[Square]| {
        format!(
            "`{:02}` {}",
            squares[0].number(),
            squares.iter().map(|&square| cell(scene.game, square)).collect::<String>()
        )
    };
    let late = (scene.game.round() >= LATE)
        .then(|| say!(scene.language, "hare-late", round = scene.game.round(), last = ROUND_LIMIT));
    text::lines(
        squares
            .chunks(ROW)
            .map(row)
            .chain(Seat::all(scene.game.players()).map(|seat| player(scene, seat, hands)))
            .chain(late),
    )
}

fn cell(race: &Race, square: Square) -> String {
    match race.holder(square) {
        None => emoji(square).to_owned(),
        Some((seat, _)) if !has_two_runners(race) => race.badge(seat).to_owned(),
        Some((seat, Runner::A)) => format!("{}ᵃ", race.badge(seat)),
        Some((seat, Runner::B)) => format!("{}ᵇ", race.badge(seat)),
    }
}

fn player(scene: &Scene<'_, Race>, seat: Seat, hands: Hands) -> String {
    let (race, language) = (scene.game, scene.language);
    let (player, who) = (race.player(seat), format!("{} **{}**", race.badge(seat), short_name(scene, seat)));
    if !race.is_playing(seat) {
        return say!(language, "hare-player-left", who);
    }
    let hand = if hands == Hands::Secret {
        format!("🥬{}", player.lettuces())
    } else {
        format!("🥕{} 🥬{}", player.carrots(), player.lettuces())
    };
    let runner = |(runner, square): (Runner, Square)| {
        let place = say!(language, "hare-runner-place", square = named(square), rank = race.rank(square));
        if has_two_runners(race) { format!("`{runner}` {place}") } else { place }
    };
    let standing = player.runners().map(runner).collect::<Vec<_>>().join(" · ");
    let duty = match player.duty().filter(|_| race.to_move().is_some()) {
        Some(Duty::Miss) => Some(say!(language, "hare-duty-miss")),
        Some(Duty::Eat(_)) => Some(say!(language, "hare-duty-eat")),
        Some(Duty::Leave(_)) => Some(say!(language, "hare-duty-leave")),
        None => None,
    };
    let details = [standing].into_iter().chain(duty).map(|line| format!("\u{2003}{line}"));
    text::lines([format!("{who} {hand}")].into_iter().chain(details))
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
    say!(scene.language, "hare-legend", hare)
}
