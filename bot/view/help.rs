//! `/help` and each game's rules.

use menagerie_ai::Level;

use super::{Action, Looks, rows, screen, text, title};
use crate::games::{Kind, with_game};
use crate::reply::{Row, Screen, Style};
use crate::words::{Language, say};

/// Its subject is a table whose rules to show, or 0; its number is the page; its argument the game.
pub const RULES: Action = Action("rules");
/// Its argument is a command with no subcommand's name, or nothing for the first page.
pub const HELP: Action = Action("help");
/// Opens a table that anybody may join.
pub const OPEN_TABLE: Action = Action("open-table");
/// Starts a game against the computer; its argument is `game:level`.
pub const PLAY_COMPUTER: Action = Action("play-computer");

/// A command as help lists it.
pub struct Usage {
    /// Such as `/hare move steps [runner]`.
    pub line: String,
    pub about: String,
}

pub fn help(language: Language) -> Screen {
    let pitch = |kind: &Kind| format!("**{}**\n{}", title(*kind, language), language.say(&format!("{kind}-pitch")));
    let text = text::lines(
        [language.say("help-intro")].into_iter().chain(Kind::ALL.iter().map(pitch)).chain([language.say("help-more")]),
    );
    let for_game = |&kind: &Kind| {
        let emoji = with_game!(kind, G => G::EMOJI);
        rows([
            OPEN_TABLE
                .alone()
                .button_for(kind, language.say(&format!("{kind}-open-button")))
                .emoji(emoji)
                .style(Style::Primary),
            PLAY_COMPUTER
                .alone()
                .button_for(format!("{kind}:{}", Level::Easy), language.say("button-play-computer"))
                .emoji("🤖"),
            RULES.alone().button_for(kind, language.say("button-rules")).emoji("📖"),
        ])
    };
    let mut controls: Vec<_> = Kind::ALL.iter().flat_map(for_game).collect();
    controls.extend(command_pages(language));
    screen(text, controls)
}

fn command_pages(language: Language) -> Vec<Row> {
    let games = Kind::ALL.iter().map(|kind| HELP.alone().button_for(kind, format!("/{kind}")));
    rows(games.chain([HELP.alone().button_for("other", language.say("button-other-commands"))]))
}

pub fn commands(usages: &[Usage], language: Language) -> Screen {
    let mut controls = command_pages(language);
    controls.extend(rows([HELP.alone().button(language.say("button-back"))]));
    screen(
        text::fitted(usages.len(), |count| {
            text::lines(usages[..count].iter().map(|usage| format!("`{}` {}", usage.line, usage.about)))
        }),
        controls,
    )
}

/// A page of the rules. `table` is the id of the table that they are of, or 0.
pub fn rules<G: Looks>(rules: G::Rules, players: Option<usize>, table: i64, page: usize, language: Language) -> Screen {
    let pages = G::rules_pages(rules, players, language);
    let page = page.min(pages.len().saturating_sub(1));
    let heading = say!(
        language,
        "rules-heading",
        game = title(G::KIND, language),
        rules = G::rules_summary(rules, language),
        page = page + 1,
        pages = pages.len(),
    );
    let turn = |to: usize, key: &str| RULES.on(table, to).button_for(G::KIND, language.say(key));
    let back = page.checked_sub(1).map(|to| turn(to, "button-back"));
    let next = (page + 1 < pages.len()).then(|| turn(page + 1, "button-next").style(Style::Primary));
    screen(text::lines([heading].into_iter().chain(pages.into_iter().nth(page))), rows(back.into_iter().chain(next)))
}
