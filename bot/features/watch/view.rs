//! Links to the games that are being played.

use std::ops::Range;

use crate::base::ids::MemberId;
use crate::base::kind::Kind;
use crate::base::reply::Screen;
use crate::base::words::{Language, key, say};
use crate::table::PublicTable;
use crate::ui::actions::RUNNING_GAMES;
use crate::ui::pages::Pages;
use crate::ui::way_forward::ways_to_begin;
use crate::ui::{Linked, measure, rows, screen, text, title};

const GAMES_ON_A_PAGE: usize = 6;

/// A page of everybody's games, or of one player's.
pub struct Listing {
    player: Option<MemberId>,
    pages: Pages,
}

impl Listing {
    pub fn new(player: Option<MemberId>, games: usize, page: usize) -> Self {
        Self { player, pages: Pages::new(games, GAMES_ON_A_PAGE, page) }
    }

    pub fn range(&self) -> Range<usize> {
        self.pages.range()
    }
}

/// Draws a page of running games. `tables` holds only the games on that page.
pub fn games(listing: &Listing, tables: &[Linked<'_, PublicTable>], language: Language) -> Screen {
    if tables.is_empty() {
        let none = if listing.player.is_some() { key!("watch-none-of") } else { key!("watch-none") };
        return screen(say!(language, none), ways_to_begin(language));
    }
    let line = |table: &Linked<'_, PublicTable>| {
        let names = table
            .in_turn_order()
            .into_iter()
            .map(|participant| measure::clipped(&text::name(participant, language), 140));
        let players = text::shortened(text::list(names, language), 80);
        format!("- {} · {players} · {}", title(table.terms.kind, language), table.link)
    };
    let text = text::lines([say!(language, "watch-heading")].into_iter().chain(tables.iter().map(line)));
    screen(text, rows(listing.pages.buttons(RUNNING_GAMES, listing.player, language)))
}

/// A member's running games, for their profile.
pub struct NowPlaying {
    pub member: MemberId,
    pub games: usize,
    /// The kind and the link of the newest game that may be linked to in public.
    pub newest: Option<(Kind, String)>,
}

impl NowPlaying {
    /// Adds the link to a profile, and a button if the member has other running games.
    pub fn added_to(&self, mut profile: Screen, language: Language) -> Screen {
        if self.games > usize::from(self.newest.is_some()) {
            let all = RUNNING_GAMES.on(Some(self.member), 0).button(say!(language, "button-watch"));
            profile.rows.extend(rows([all.emoji("👀")]));
        }
        let line =
            self.newest.as_ref().map(|(kind, link)| say!(language, "watch-now", game = title(*kind, language), link));
        Screen { text: text::lines([profile.text].into_iter().chain(line)), ..profile }
    }
}
