//! The buttons that a refusal offers, so that the member always has something to do next.

use super::actions::server::SETTINGS_OVERVIEW;
use super::actions::{
    FIND, GAMES, HELP, HELP_GAME, LEARN, OPEN_TABLE, PLAY_COMPUTER, PREFERENCES, RUNNING_GAMES, SECRETS, WATCH,
};
use super::{measure, rows, screen};
use crate::base::ids::TableId;
use crate::base::kind::Kind;
use crate::base::place::ChatKind;
use crate::base::reply::{Button, Row, Screen, Style};
use crate::base::request::{Request, Role};
use crate::base::words::{Language, key, say};
use crate::table::Difficulty;

/// Something that a member can do instead of what was refused.
#[derive(Clone, Debug)]
pub enum Way {
    /// Look at a table's board, in private.
    Board(TableId),
    /// Open one's private view of a running game, which in a race lists one's moves.
    PrivateView(TableId, Kind),
    PlayComputer(Kind),
    /// Open a table that anybody may join.
    OpenTable(Kind),
    /// Take a table that waits anywhere on the server, or else open one.
    FindGame(Kind),
    Learn(Kind),
    MyGames,
    RunningGames,
    Preferences,
    ServerSettings,
    /// Read the help, about one game if a game is given.
    Help(Option<Kind>),
    /// Tap a button of the refusing feature's own.
    Tap(Button),
}

impl Way {
    /// Returns the ways into a game, for a member who has none.
    pub fn into_game(kind: Kind) -> [Self; 3] {
        [Self::PlayComputer(kind), Self::OpenTable(kind), Self::Learn(kind)]
    }

    /// Returns whether the caller can take this way where they are.
    fn is_open_to(&self, request: &Request) -> bool {
        let is_in_server = !request.place().is_direct();
        match self {
            Self::OpenTable(_) => !matches!(request.outside, Some(ChatKind::BotDm { .. })),
            Self::FindGame(_) | Self::RunningGames => is_in_server,
            Self::ServerSettings => is_in_server && request.role >= Role::Admin,
            _ => true,
        }
    }

    pub fn button(self, language: Language) -> Button {
        match self {
            Self::Board(table) => WATCH.on(table, 0).button(say!(language, "button-board")),
            Self::PrivateView(table, kind) => {
                SECRETS.on(table, 0).button(say!(language, key!("{kind}-secrets-button")))
            }
            Self::PlayComputer(kind) => {
                PLAY_COMPUTER.alone().button_for((kind, Difficulty::Matched), say!(language, "button-play-computer"))
            }
            Self::OpenTable(kind) => OPEN_TABLE.alone().button_for(kind, say!(language, key!("{kind}-open-button"))),
            Self::FindGame(kind) => FIND.alone().button_for(kind, say!(language, "button-find-game")),
            Self::Learn(kind) => LEARN.alone().button_for(kind, say!(language, "button-learn")),
            Self::MyGames => GAMES.alone().button(say!(language, "button-my-games")),
            Self::RunningGames => RUNNING_GAMES.alone().button(say!(language, "button-running-games")),
            Self::Preferences => PREFERENCES.alone().button(say!(language, "button-preferences")),
            Self::ServerSettings => SETTINGS_OVERVIEW.alone().button(say!(language, "button-server-settings")),
            Self::Help(Some(kind)) => HELP_GAME.alone().button_for(kind, say!(language, "button-help")),
            Self::Help(None) => HELP.alone().button(say!(language, "button-help")),
            Self::Tap(button) => button,
        }
    }
}

/// Returns the buttons for those of `ways` that are open to the caller. The first one stands out.
pub fn way_rows(request: &Request, ways: impl IntoIterator<Item = Way>) -> Vec<Row> {
    let open = ways.into_iter().filter(|way| way.is_open_to(request));
    let mut buttons: Vec<Button> = open.map(|way| way.button(request.language)).collect();
    if let Some(first) = buttons.first_mut() {
        first.style = Style::Primary;
    }
    measure::wrapped(&buttons).map(|line| Row::Buttons(line.to_vec())).collect()
}

/// Builds a refusal for a request about which nothing is known. Help works even while the database does not.
pub fn refusal_with_help(text: String, language: Language) -> Screen {
    Screen { is_refusal: true, ..screen(text, rows([Way::Help(None).button(language)])) }
}

/// Returns a button for each game's help screen, to go under a list that is empty because nobody has played yet.
pub fn ways_to_begin(language: Language) -> Vec<Row> {
    let help = |&kind: &Kind| HELP_GAME.alone().button_for(kind, say!(language, key!("{kind}-name")));
    rows(Kind::ALL.iter().map(help))
}
