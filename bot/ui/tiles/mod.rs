//! The squares, runners and animals of both boards: what each is, how text carries it, and how it is drawn.
//!
//! A view writes a [`BoardTile`] into a screen's text with `{}`. A front end then reads its [`pieces`] in one of two
//! [`Look`]s: Discord with the bot's own emoji where it can, and everything else with stock emoji.

mod art;
mod avatar;
mod drawing;
pub mod limits;
mod markup;
mod tile;
mod twemoji;

pub use art::{badge_colour, emoji_name, paint_badge, png};
pub use avatar::avatar;
pub use limits::fits;
pub use markup::{Look, Piece, by_look, has_tiles, pieces, plain};
pub use tile::{BoardTile, Ground, GroundMark, Mark, PAYS_MARK, Species};
