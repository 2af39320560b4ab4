//! `/help` and each game's rules.

use menagerie_ai::Level;

use super::learn::{GameTutor, puzzle};
use super::{Action, GameView, rows, screen, text, title};
use crate::games::{Kind, with_game};
use crate::reply::{Button, Row, Screen, Style};
use crate::words::{Key, Language, key, say};

/// Its subject is a table whose rules to show, or 0; its number is the page; its argument the game.
pub const RULES: Action = Action("rules");
/// Its argument is a game, `other` for the other commands, or nothing for the first screen. Its number
/// is the page of that list.
pub const HELP: Action = Action("help");
/// Opens a table that anybody may join.
pub const OPEN_TABLE: Action = Action("open-table");
/// Starts a game against the computer; its argument is `game:level`.
pub const PLAY_COMPUTER: Action = Action("play-computer");

/// A command as help lists it.
pub struct Usage {
    /// Such as `/hare move`.
    pub line: String,
    pub about: String,
}

pub fn help(language: Language) -> Screen {
    let pitch = |kind: &Kind| format!("**{}**\n{}", title(*kind, language), say!(language, key!("{kind}-pitch")));
    let tutorials = text::list(Kind::ALL.iter().map(|kind| format!("`/{kind} tutorial`")), language);
    let intro = [say!(language, "help-intro"), say!(language, "help-tutorial", tutorials)];
    let text = text::lines(intro.into_iter().chain(Kind::ALL.iter().map(pitch)).chain([say!(language, "help-more")]));
    let mut controls = rows(Kind::ALL.iter().map(|&kind| with_game!(kind, G => learn_button::<G>(language))));
    controls.extend(Kind::ALL.iter().flat_map(|&kind| with_game!(kind, G => ways_to_play::<G>(language))));
    controls.extend(command_lists(language));
    screen(text, controls)
}

fn learn_button<G: GameTutor>(language: Language) -> Button {
    let label = say!(language, "button-learn", game = say!(language, key!("{}-name", G::NAME)));
    G::LESSON.alone().button(label).emoji("🎓").style(Style::Primary)
}

fn ways_to_play<G: GameTutor>(language: Language) -> Vec<Row> {
    let kind = G::KIND;
    rows([
        OPEN_TABLE.alone().button_for(kind, say!(language, key!("{kind}-open-button"))).emoji(G::EMOJI),
        PLAY_COMPUTER
            .alone()
            .button_for(format!("{kind}:{}", Level::Easy), say!(language, "button-play-computer"))
            .emoji("🤖"),
        puzzle::button::<G>(say!(language, "button-puzzle")),
        RULES.alone().button_for(kind, say!(language, "button-rules")).emoji("📖"),
    ])
}

fn command_lists(language: Language) -> Vec<Row> {
    let games = Kind::ALL.iter().map(|kind| HELP.alone().button_for(kind, format!("/{kind}")));
    rows(games.chain([HELP.alone().button_for("other", say!(language, "button-other-commands"))]))
}

/// A page of the list of commands called `list`.
pub fn commands(usages: &[Usage], list: &str, page: usize, language: Language) -> Screen {
    let mut pages: Vec<String> = Vec::new();
    for line in usages.iter().map(|usage| format!("`{}` {}", usage.line, usage.about)) {
        match pages.last_mut() {
            Some(last) if text::fits(&format!("{last}\n{line}")) => *last = format!("{last}\n{line}"),
            _ => pages.push(line),
        }
    }
    let page = page.min(pages.len().saturating_sub(1));
    // The subject keeps these ids apart from those of the lists' own buttons.
    let turn = |to: usize| {
        let label = say!(language, "button-page", page = to + 1, pages = pages.len());
        HELP.on(1, to).button_for(list, label).style(Style::Primary)
    };
    let neighbours = page.checked_sub(1).into_iter().chain((page + 1 < pages.len()).then_some(page + 1));
    let mut controls = rows(neighbours.map(turn).chain([HELP.alone().button(say!(language, "button-back"))]));
    controls.extend(command_lists(language));
    screen(pages.into_iter().nth(page).unwrap_or_default(), controls)
}

/// A page of the rules. `table` is the id of the table that they are of, or 0.
pub fn rules<G: GameView>(
    rules: G::Rules,
    players: Option<usize>,
    table: i64,
    page: usize,
    language: Language,
) -> Screen {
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
    let turn = |to: usize, key: Key| RULES.on(table, to).button_for(G::KIND, say!(language, key));
    let back = page.checked_sub(1).map(|to| turn(to, key!("button-back")));
    let next = (page + 1 < pages.len()).then(|| turn(page + 1, key!("button-next")).style(Style::Primary));
    screen(text::lines([heading].into_iter().chain(pages.into_iter().nth(page))), rows(back.into_iter().chain(next)))
}
