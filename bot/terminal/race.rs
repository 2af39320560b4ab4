//! Fits a race turn into 80×24, by putting the players beside the track and the runs in a table instead of two long
//! menus.

use menagerie_rules::hare::{Move, Runner, cost};
use unicode_width::UnicodeWidthStr;

use super::board::{letter, number_square, painted_width};
use super::text::wrap;
use crate::base::reply::{MenuEntry, Row, Screen};
use crate::base::words::{Language, say};
use crate::ui::tiles::{self, BoardTile, Ground, Look, Mark, PAYS_MARK, Piece};

/// The widths of the table's first column and of its others.
const HEADING: usize = 8;
const CELL: usize = 4;

/// The most lines under a board's track that stay separate. Any more are joined into a paragraph.
const MOST_NOTES: usize = 4;

/// A menu entry for a move forward.
struct Run<'a> {
    runner: Runner,
    steps: u8,
    entry: &'a MenuEntry,
}

/// The part of a screen's runs that the table shows.
#[derive(Clone, Copy)]
pub enum Runs {
    All,
    /// The shortest runs, as many as fit across the terminal.
    OneBlock,
}

/// Returns whether a screen shows a race that is waiting for a move.
pub fn is_race(screen: &Screen) -> bool {
    let is_mover = |piece| matches!(piece, Piece::Tile(BoardTile::Runner { mark: Mark::ToMove, .. }, _));
    tiles::pieces(&screen.text, Look::Drawn).any(is_mover) || !runs(&screen.rows).is_empty()
}

fn runs(rows: &[Row]) -> Vec<Run<'_>> {
    let entries = rows.iter().flat_map(|row| if let Row::Menu(menu) = row { &menu.entries[..] } else { &[] });
    entries
        .filter_map(|entry| match entry.value.parse() {
            Ok(Move::Forward(runner, steps)) => Some(Run { runner, steps, entry }),
            _ => None,
        })
        .collect()
}

/// Lays out the runs in `rows` as a table with a column for each distance, followed by a line that says how to play
/// one.
pub fn run_table(rows: &[Row], shown: Runs, width: usize, language: Language) -> Vec<String> {
    let runs = runs(rows);
    let Some(example) = runs.iter().find(|run| run.steps == 3).or(runs.first()) else { return Vec::new() };
    let mut how = say!(language, "terminal-run-how", runner = letter(example.runner), steps = example.steps);

    let steps = || runs.iter().map(|run| run.steps);
    let distances: Vec<u8> = (steps().min().unwrap_or(1)..=steps().max().unwrap_or(1)).collect();
    let mut blocks: Vec<&[u8]> = distances.chunks((width.saturating_sub(HEADING) / CELL).max(1)).collect();
    if let (Runs::OneBlock, [_, .., [.., longest]]) = (shown, &blocks[..]) {
        let longest = say!(language, "terminal-run-longest", steps = *longest);
        how = say!(language, "two-sentences", first = how, second = longest);
        blocks.truncate(1);
    }

    blocks.into_iter().flat_map(|distances| block(&runs, distances, language)).chain([how]).collect()
}

fn block(runs: &[Run<'_>], distances: &[u8], language: Language) -> Vec<String> {
    let line = |heading: String, cell: &dyn Fn(u8) -> String| {
        let cells: String = distances.iter().map(|&steps| padded(&cell(steps), CELL)).collect();
        (padded(&heading, HEADING) + &cells).trim_end().to_owned()
    };

    let mut lines = vec![
        line(say!(language, "terminal-run-squares"), &|steps| format!("{steps:>2}")),
        line(say!(language, "terminal-run-costs"), &|steps| format!("{:>2}", cost(steps))),
    ];
    for runner in Runner::BOTH.into_iter().filter(|&runner| runs.iter().any(|run| run.runner == runner)) {
        let find = |steps| runs.iter().find(|run| (run.runner, run.steps) == (runner, steps));
        lines.push(line(letter(runner), &|steps| find(steps).map_or_else(|| " .".to_owned(), landing)));
    }
    lines
}

/// Returns the symbol of the square that a run lands on, with a `+` if that square pays.
fn landing(run: &Run<'_>) -> String {
    let emoji = run.entry.emoji.unwrap_or_default();
    let symbol = number_square(emoji).unwrap_or_else(|| emoji.to_owned());
    if run.entry.label.starts_with(PAYS_MARK) { symbol + "+" } else { symbol }
}

fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Rewrites the number squares in `text` as the track writes them.
pub fn with_number_squares(text: &str) -> String {
    let keycaps = [Ground::Two, Ground::Three, Ground::Four].map(Ground::icon);
    keycaps
        .into_iter()
        .fold(text.to_owned(), |text, keycap| text.replace(keycap, &number_square(keycap).unwrap_or_default()))
}

fn is_track_row(line: &str) -> bool {
    tiles::pieces(line, Look::Drawn).any(|piece| matches!(piece, Piece::Tile(BoardTile::Ground { .. }, _)))
}

/// Moves the players' lines from under the track to its right, if all of them fit there.
pub fn players_beside_track(text: &str, width: usize) -> String {
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let Some(top) = lines.iter().position(|line| is_track_row(line)) else { return text.to_owned() };
    let below = top + lines[top..].iter().take_while(|line| is_track_row(line)).count();

    // Only a player's line has a count right after the lettuce.
    let is_player = |line: &str| line.split('🥬').skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let players = below..below + lines[below..].iter().take_while(|line| is_player(line)).count();

    let room = width.saturating_sub(painted_width(&lines[top]) + 1);
    if players.len() <= below - top && lines[players.clone()].iter().all(|line| line.width() <= room) {
        let players: Vec<String> = lines.drain(players).collect();
        for (row, player) in lines[top..].iter_mut().zip(players) {
            *row += &format!(" {player}");
        }
    }
    lines.join("\n")
}

/// Joins the lines under a board's track into a paragraph, if there are too many for one screen.
pub fn notes_as_paragraph(text: &str, width: usize) -> String {
    let lines: Vec<&str> = text.lines().collect();
    match lines.iter().rposition(|line| is_track_row(line)).map(|last| lines.split_at(last + 1)) {
        Some((board, notes)) if notes.len() > MOST_NOTES => {
            format!("{}\n{}", board.join("\n"), wrap(&notes.join("  "), width))
        }
        _ => text.to_owned(),
    }
}
