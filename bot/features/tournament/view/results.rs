//! The standings and every round's results as a CSV file.

use super::frame::{back_button, name};
use super::standings::status;
use crate::base::reply::{File, Screen};
use crate::base::words::{Language, key, say};
use crate::features::tournament::model::{Format, Pairing, Schedule, Tournament};
use crate::table::{Participant, Player};
use crate::ui::{rows, screen, text};

/// Without a byte order mark, Excel reads the file in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Returns the message with the file, or `None` if the tournament has not started.
pub fn results(tournament: &Tournament, language: Language) -> Option<Screen> {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    // Writing rows of equal length to memory cannot fail.
    table(tournament, tournament.schedule()?, language).iter().try_for_each(|row| writer.write_record(row)).ok()?;
    let file =
        File { name: format!("tournament-{}.csv", tournament.id), description: None, bytes: writer.into_inner().ok()? };
    let text = say!(language, "tournament-results", name = name(tournament, language));
    Some(Screen { files: vec![file], ..screen(text, rows([back_button(tournament, language)])) })
}

fn table(tournament: &Tournament, schedule: &Schedule, language: Language) -> Vec<Vec<String>> {
    let standings = tournament.standings();
    let rank_of = |entrant: usize| standings.iter().position(|score| score.entrant == entrant).map(|index| index + 1);
    let columns = [key!("csv-rank"), key!("csv-name"), key!("csv-points"), key!("csv-tie-break"), key!("csv-status")];
    let round = |round: usize| match schedule.final_heat() {
        Some(_) if round == schedule.round() => say!(language, "round-final"),
        _ => say!(language, "round-number", round),
    };
    let mut rows =
        vec![columns.map(|key| say!(language, key)).into_iter().chain((1..=schedule.round()).map(round)).collect()];
    for (score, rank) in standings.iter().zip(1_usize..) {
        let (entrant, player) = (score.entrant, &tournament.entrants[score.entrant].player);
        let is_champion = tournament.champion().is_some() && rank == 1;
        let status = if is_champion { Some(key!("csv-champion")) } else { status(tournament, schedule, entrant) };
        let cell = |pairing: &Pairing| match pairing.place_of(entrant) {
            Some(place) if tournament.format == Format::Heats && !pairing.void => {
                say!(language, "csv-place", place, of = pairing.seats.len())
            }
            _ => outcome(pairing, entrant, pairing.rivals_of(entrant).next().and_then(rank_of), language),
        };
        let cells = [
            rank.to_string(),
            name_cell(player, language),
            f64::from(score.points).to_string(),
            f64::from(score.tie_break).to_string(),
            status.map(|key| say!(language, key)).unwrap_or_default(),
        ];
        rows.push(
            cells
                .into_iter()
                .chain(schedule.history(entrant).map(|pairing| pairing.map(cell).unwrap_or_default()))
                .collect(),
        );
    }
    rows
}

/// Describes a result in words, because a spreadsheet would read `+3` as a formula and `1-0` as a date. The opponent is
/// named by their rank.
fn outcome(pairing: &Pairing, entrant: usize, opponent: Option<usize>, language: Language) -> String {
    let key = match (pairing.place_of(entrant), opponent) {
        _ if pairing.void => key!("csv-void"),
        (None, _) => key!("csv-unfinished"),
        (Some(1), None) => key!("entrant-bye"),
        (_, None) => return String::new(),
        _ if pairing.is_draw() => key!("csv-draw"),
        (Some(1), _) if pairing.was_played() => key!("csv-win"),
        (Some(1), _) => key!("csv-forfeit-win"),
        _ if pairing.was_played() => key!("csv-loss"),
        _ => key!("csv-forfeit-loss"),
    };
    say!(language, key, opponent = opponent.unwrap_or_default())
}

/// Returns a name as its owner wrote it, with an apostrophe wherever a spreadsheet would read a formula.
fn name_cell(player: &Participant, language: Language) -> String {
    let name = match player.player {
        Player::Member(_) => player.name.replace(char::is_control, " "),
        _ => text::label(player, language),
    };
    let as_text = |part: &str| {
        let first = text::plain(&part.replace('"', ""), 1);
        let is_formula = first.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    // Where the decimal mark is a comma, Excel begins a new cell at each semicolon, even inside quotes.
    name.split(';').map(as_text).collect::<Vec<_>>().join(";")
}
