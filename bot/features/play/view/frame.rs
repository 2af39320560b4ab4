//! The lines that a table's message has at every stage.

use crate::base::reply::Button;
use crate::base::time::Now;
use crate::base::words::{Language, key, say};
use crate::table::{Damaged, PublicTable};
use crate::ui::actions::MY_DATA;
use crate::ui::{GameView, text, title};

/// The number of characters of the seed's commitment that a board shows.
const CODE_LENGTH: usize = 12;

/// Formats the time at which the turn runs out or, once it has, at which the mover's extra time runs out.
pub fn deadline(table: &PublicTable, now: Now) -> Option<String> {
    Some(text::relative_time(now.wall_at(table.turn_ends().filter(|&ends| ends > now.play).or(table.deadline())?)))
}

pub fn heading<G: GameView>(language: Language) -> String {
    format!("### {}", title(G::KIND, language))
}

pub fn stakes(table: &PublicTable, language: Language) -> String {
    say!(language, if table.is_rated() { key!("rated") } else { key!("unrated") })
}

fn code(table: &PublicTable) -> String {
    format!("{:.CODE_LENGTH$}", table.commitment)
}

/// Returns the line that names the rules and says whether the game is rated.
pub fn footer<G: GameView>(table: &PublicTable, language: Language) -> Result<String, Damaged> {
    let tournament = table.tournament.map(|_| say!(language, "footer-tournament"));
    let terms = [G::rules_summary(table.rules::<G>()?, language), stakes(table, language)];
    Ok(text::small(&tournament.into_iter().chain(terms).collect::<Vec<_>>().join(" · ")))
}

/// Returns the last line of an opening board, which makes the fair-luck code public before the first move.
pub fn opening_footer(table: &PublicTable, language: Language) -> String {
    text::small(&say!(language, "footer-opening", stakes = stakes(table, language), code = code(table)))
}

/// Returns the line that gives the fair-luck code and says what it is for.
pub fn luck_code(table: &PublicTable, language: Language) -> String {
    text::small(&say!(language, "luck-code-about", code = code(table)))
}

/// Explains extra time, at a table that has a clock.
pub fn extra_time(table: &PublicTable, language: Language) -> String {
    let span = table.terms.pace.turn().map(|_| text::span(table.terms.pace.reserve(), language));
    text::small(&span.map(|span| say!(language, "extra-time-about", span)).unwrap_or_default())
}

/// Returns the My data button, in a chat outside the bot's servers. A friend there may not have the `/forget` command.
pub fn my_data(table: &PublicTable, language: Language) -> Option<Button> {
    table.place.is_direct().then(|| MY_DATA.alone().button(say!(language, "button-my-data")))
}

/// Explains the matched computer, at a table that has one.
pub fn matched_note(table: &PublicTable, language: Language) -> Option<String> {
    table.has_matched().then(|| say!(language, "matched-about"))
}
