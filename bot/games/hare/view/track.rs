//! The track, with its row and column numbers.

use menagerie_rules::Game;
use menagerie_rules::hare::{Event, Race, Square};

use super::names::piece;
use crate::ui::tiles::{self, BoardTile, GroundMark, Mark};
use crate::ui::{Scene, text};

/// The number of squares in a row. Ten emoji fit across a phone, and make a square's number easy to find.
const ROW: u8 = 10;

/// Whether a picture may show what depends on the carrots that players hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hands {
    Open,
    Secret,
}

/// Draws the track. If hands are open, the squares that the mover can reach are highlighted.
pub(super) fn track(scene: &Scene<'_, Race>, hands: Hands) -> String {
    let race = scene.game;
    let reachable: Vec<Square> = match hands {
        Hands::Open => race.legal().iter().filter_map(|&mv| race.destination(mv)).collect(),
        Hands::Secret => Vec::new(),
    };
    let moves: Vec<(Square, Square)> = scene.recent.iter().filter_map(from_and_to).collect();
    let squares: Vec<Square> = Square::all().collect();

    let row = |squares: &[Square]| {
        let tiles: String = squares.iter().map(|&square| tile(race, square, &reachable, &moves).to_string()).collect();
        // Stock emoji carry no marks, so the plain look points at the last move from the margin.
        let last = moves.last().filter(|(_, to)| squares.contains(to));
        let pointer = last.map(|(_, to)| tiles::by_look("", &format!(" ‹ {to}"))).unwrap_or_default();
        format!("`{:02}` {tiles}{pointer}", squares[0].number())
    };
    let columns: String = (0..ROW).map(|column| BoardTile::TrackColumn(column).to_string()).collect();
    text::lines([format!("`··` {columns}")].into_iter().chain(squares.chunks(ROW.into()).map(row)))
}

fn from_and_to(event: &Event) -> Option<(Square, Square)> {
    match *event {
        Event::Ran { from, to, .. } | Event::WentBack { from, to, .. } => Some((from, to)),
        _ => None,
    }
}

fn tile(race: &Race, square: Square, reachable: &[Square], moves: &[(Square, Square)]) -> BoardTile {
    // The start holds any number of runners, and shows one of the mover's.
    let on_start = || {
        let seat = race.to_move().filter(|_| square == Square::START)?;
        let (runner, _) = race.player(seat).runners().find(|&(_, at)| at == square)?;
        Some((seat, runner))
    };
    let ground = |mark| BoardTile::Ground { ground: square.tile().into(), mark };
    match race.holder(square).or_else(on_start) {
        Some((seat, runner)) if race.to_move() == Some(seat) => piece(race, seat, runner, Mark::ToMove),
        Some((seat, runner)) if moves.iter().any(|&(_, to)| to == square) => piece(race, seat, runner, Mark::Moved),
        Some((seat, runner)) => piece(race, seat, runner, Mark::None),
        None if reachable.contains(&square) => ground(GroundMark::Reachable),
        None if moves.last().is_some_and(|&(from, _)| from == square) => ground(GroundMark::Left),
        None => ground(GroundMark::None),
    }
}
