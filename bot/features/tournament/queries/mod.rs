//! The SQL for tournaments.

mod champions;
mod find;
mod game_lengths;
mod notices;
mod row;
mod series;
mod write;

pub use champions::{add_champion, clear_champion, clear_champions};
pub use find::{
    any_open_tournament, last_crowning, last_titles, last_tournaments, open_tournaments, signups_hosted_by, tournament,
    tournament_ids, tournament_tables, tournaments_due, tournaments_of, tournaments_won,
};
pub use game_lengths::game_lengths;
pub use notices::{add_notice, take_notices};
pub use series::{last_night, series_table, set_reminders, wants_reminders};
pub use write::{erase_guest, insert_tournament, postpone_tournament, save_tournament, set_host};
