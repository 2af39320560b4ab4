//! The lines that a table's message has at every stage.

use crate::base::reply::Button;
use crate::base::time::Now;
use crate::base::words::{Language, key, say};
use crate::table::{Damaged, PublicTable};
use crate::ui::actions::MY_DATA;
use crate::ui::{GameView, text, title};

/// How many characters of the commitment a board shows.
const CODE_LENGTH: usize = 12;

/// When the turn is over, or once it is, the reserve.
pub fn deadline(table: &PublicTable, now: Now) -> Option<String> {
    Some(text::relative_time(now.wall_at(table.turn_ends().filter(|&ends| ends > now.play).or(table.deadline())?)))
}

pub fn heading<G: GameView>(language: Language) -> String {
    format!("### {}", title(G::KIND, language))
}

/// The rules, the stakes and the seed's code.
pub fn footer<G: GameView>(table: &PublicTable, language: Language) -> Result<String, Damaged> {
    let key = match table.tournament {
        Some(_) => key!("board-footer-tournament"),
        None if table.stage.is_lobby() => key!("lobby-footer"),
        None => key!("board-footer"),
    };
    Ok(text::small(&say!(
        language,
        key,
        rules = G::rules_summary(table.rules::<G>()?, language),
        rated = say!(language, if table.is_rated() { key!("rated") } else { key!("unrated") }),
        code = format!("{:.CODE_LENGTH$}", table.commitment),
    )))
}

/// `/forget` for a friend who has no commands, outside the bot's servers.
pub fn my_data(table: &PublicTable, language: Language) -> Option<Button> {
    table.place.is_direct().then(|| MY_DATA.alone().button(say!(language, "button-my-data")))
}
