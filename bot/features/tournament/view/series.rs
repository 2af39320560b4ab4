//! The table that a series keeps across its nights.

use super::frame::{back_button, name};
use crate::base::ids::MemberId;
use crate::base::reply::Screen;
use crate::base::words::{Language, say};
use crate::features::tournament::actions::TOURNAMENT_SERIES;
use crate::features::tournament::model::{SeriesRow, SeriesTable, Tournament};
use crate::ui::pages::Pages;
use crate::ui::{rows, screen, text};

const PAGE: usize = 10;

/// How many members a night's result shows.
const LEADERS: usize = 5;

fn line(row: &SeriesRow, language: Language) -> String {
    let who = text::member_name(&row.name, language);
    let nights = say!(language, "series-nights", nights = row.nights);
    format!("`#{}` {who} · **{}** · {nights}", row.rank, row.points)
}

/// The top of the table under its heading, for a night's result. An empty table has no lines.
pub(super) fn leaders(table: &SeriesTable, language: Language) -> Vec<String> {
    let heading = table.rows.first().map(|_| say!(language, "series-table", nights = table.nights));
    heading.into_iter().chain(table.rows.iter().take(LEADERS).map(|row| line(row, language))).collect()
}

/// A page of the whole table, which always shows the caller's own line.
pub fn series_table(
    tournament: &Tournament,
    table: &SeriesTable,
    caller: MemberId,
    page: usize,
    language: Language,
) -> Screen {
    let pages = Pages::new(table.rows.len(), PAGE, page);
    let shown = &table.rows[pages.range()];
    let is_own = |row: &SeriesRow| row.member == caller;

    let mut lines = vec![format!("### {}", name(tournament, language))];
    lines.push(if shown.is_empty() {
        say!(language, "series-table-empty")
    } else {
        say!(language, "series-table", nights = table.nights)
    });
    lines.extend(shown.iter().map(|row| line(row, language)));
    if !shown.iter().any(is_own) {
        lines.extend(table.rows.iter().find(|row| is_own(row)).map(|row| format!("> {}", line(row, language))));
    }
    lines.push(text::small(&say!(language, "series-scoring")));

    let paging = pages.buttons(TOURNAMENT_SERIES, tournament.id, language);
    screen(text::lines(lines), [rows(paging), rows([back_button(tournament, language)])].concat())
}
