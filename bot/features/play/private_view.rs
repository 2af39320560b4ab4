//! A member's private view of a game, for a front end that sends it unasked and keeps it current.

use crate::base::delivery::BoardId;
use crate::base::ids::{ChannelId, MemberId};
use crate::base::reply::Screen;
use crate::base::words::{Language, say};
use crate::table::{Damaged, Stage, Table};
use crate::ui::actions::PLAY;
use crate::ui::tiles::BoardTile;
use crate::ui::{GameView, Scene, note};

pub enum PrivateView {
    /// The game has not begun, or its board is still on the way to its thread.
    NotYet,
    /// The view holds something that only this member knows. The game is played in this channel.
    Secret(Screen, ChannelId),
    /// The view holds no secret. An existing message is kept up to date, but no new one is sent.
    Ordinary(Screen),
}

pub fn private_view<G: GameView>(table: &Table, member: MemberId, language: Language) -> Result<PrivateView, Damaged> {
    let panel = |screen| Screen { panel_of: Some(BoardId::Table(table.id)), ..screen };
    // A message with tiles can only be edited into another with tiles, so this note includes one.
    let tile = BoardTile::Covered;
    let ended = || PrivateView::Ordinary(panel(note(format!("{tile} {}", say!(language, "view-closed")))));
    match table.stage {
        Stage::Lobby { .. } | Stage::Hands { .. } => return Ok(PrivateView::NotYet),
        Stage::Over { .. } | Stage::Cancelled { .. } => return Ok(ended()),
        Stage::Running { .. } => {}
    }
    let game = table.game::<G>()?;
    let scene = Scene::at(table, &game, language);
    let Some(seat) = table.participant(member).filter(|it| it.is_seated).and_then(|it| it.seat) else {
        return Ok(G::spectators_screen(&scene).map(panel).map_or_else(ended, PrivateView::Ordinary));
    };
    let secrets = table.secrets::<G>(seat)?;
    let screen = panel(G::secrets_screen(&scene, seat, &secrets, &PLAY.at(table)));
    Ok(match G::deals_secrets(table.rules::<G>()?) && game.is_still_secret(&secrets) {
        true => PrivateView::Secret(screen, table.place.channel),
        false => PrivateView::Ordinary(screen),
    })
}
