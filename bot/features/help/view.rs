//! The screens of `/help` and of each game's rules.

use crate::base::ids::TableId;
use crate::base::kind::{Kind, with_game};
use crate::base::place::Place;
use crate::base::reply::{Screen, Style};
use crate::base::words::{Key, Language, key, say};
use crate::features::learn::view::{GameTutor, puzzle};
use crate::table::Difficulty;
use crate::ui::actions::{CommandList, HELP, HELP_GAME, OPEN_TABLE, PLAY_COMPUTER, RULES};
use crate::ui::tiles::limits;
use crate::ui::{GameView, measure, pairs, rows, screen, text, title};

/// A command's entry in a help list.
pub struct Usage {
    /// The command as it is typed, such as `/hare move`.
    pub line: String,
    pub about: String,
}

/// The height in pixels that is left for a page's text, between its heading and its buttons.
const PAGE: u32 = 495;

/// Draws the help screen of one game: the ways to start it, and a button for each other game.
pub fn help<G: GameTutor>(place: Place, language: Language) -> Screen {
    let kind = G::KIND;
    let text = text::lines([
        say!(language, "help-intro"),
        format!("### {}", title(kind, language)),
        say!(language, key!("{kind}-pitch")),
        say!(language, "help-tutorial", tutorials = format!("`/{kind} tutorial`")),
        say!(language, key!("{kind}-how-to-start")),
        say!(language, if place.is_direct() { key!("direct-help") } else { key!("help-more") }),
    ]);
    let other = |&other: &Kind| {
        let label = say!(language, "button-other-game", game = say!(language, key!("{other}-name")));
        HELP_GAME.alone().button_for(other, label).emoji(with_game!(other, O => O::EMOJI))
    };
    let mut controls = pairs([
        G::LESSON.alone().button(say!(language, "button-learn")).emoji("🎓").style(Style::Primary),
        RULES.alone().button_for(kind, say!(language, "button-rules")).emoji("📖"),
        OPEN_TABLE.alone().button_for(kind, say!(language, key!("{kind}-open-button"))).emoji(G::EMOJI),
        puzzle::button::<G>(say!(language, "button-puzzle")),
    ]);
    let computer =
        PLAY_COMPUTER.alone().button_for((kind, Difficulty::Matched), say!(language, "button-play-computer"));
    controls.extend(rows([computer.emoji("🤖")]));
    controls.extend(rows([
        HELP.alone().button_for(Some(CommandList(Some(kind))), say!(language, "button-commands")),
        HELP.alone().button_for(Some(CommandList(None)), say!(language, "button-other-commands")),
    ]));
    controls.extend(rows(Kind::ALL.iter().filter(|&&it| it != kind).map(other)));
    screen(text, controls)
}

/// Splits `text` in half until each part fits a page. It splits between paragraphs if it can, and else between lines.
fn paged(text: &str) -> Vec<&str> {
    let fits = measure::text_height(text) <= PAGE && limits::fits(text);
    let middle = |gap| text.match_indices(gap).map(|(at, _)| at).min_by_key(|at| at.abs_diff(text.len() / 2));
    match middle("\n\n").or_else(|| middle("\n")).filter(|_| !fits) {
        Some(at) => [paged(&text[..at]), paged(text[at..].trim_start())].concat(),
        None => vec![text],
    }
}

/// Draws one page of a list of commands.
pub fn commands(usages: &[Usage], list: CommandList, page: usize, language: Language) -> Screen {
    let all = text::lines(usages.iter().map(|usage| format!("`{}` {}", usage.line, usage.about)));
    let pages = paged(&all);
    let page = page.min(pages.len() - 1);
    let turn = |to: usize| {
        let label = say!(language, "button-page", page = to + 1, pages = pages.len());
        HELP.on(1, to).button_for(Some(list), label).style(Style::Primary)
    };
    let neighbours = page.checked_sub(1).into_iter().chain((page + 1 < pages.len()).then_some(page + 1));
    let back = HELP_GAME.alone().button_for(list.0.unwrap_or(Kind::ALL[0]), say!(language, "button-back"));
    screen(pages[page].to_owned(), rows(neighbours.map(turn).chain([back])))
}

/// Draws one page of the rules. `table` is the table whose rules these are, if any.
pub fn rules<G: GameView>(
    rules: G::Rules,
    players: Option<usize>,
    table: Option<TableId>,
    page: usize,
    language: Language,
) -> Screen {
    let topics = G::rules_pages(rules, players, language);
    let pages: Vec<&str> = topics.iter().flat_map(|topic| paged(topic)).collect();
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
    let to_help = || table.is_none().then(|| HELP_GAME.alone().button_for(G::KIND, say!(language, "button-back")));
    let back = page.checked_sub(1).map(|to| turn(to, key!("button-back"))).or_else(to_help);
    let next = (page + 1 < pages.len()).then(|| turn(page + 1, key!("button-next")).style(Style::Primary));
    screen(
        text::lines([heading].into_iter().chain(pages.get(page).map(ToString::to_string))),
        rows(back.into_iter().chain(next)),
    )
}
