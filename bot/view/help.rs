//! `/help` and each game's rules.

use menagerie_ai::Level;

use super::learn::{GameTutor, puzzle};
use super::{GameView, rows, screen, text, title};
use crate::actions::{CommandList, HELP, OPEN_TABLE, PLAY_COMPUTER, RULES};
use crate::games::{Kind, with_game};
use crate::ids::TableId;
use crate::reply::{Button, Row, Screen, Style};
use crate::words::{Key, Language, key, say};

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
        PLAY_COMPUTER.alone().button_for((kind, Level::Easy), say!(language, "button-play-computer")).emoji("🤖"),
        puzzle::button::<G>(say!(language, "button-puzzle")),
        RULES.alone().button_for(kind, say!(language, "button-rules")).emoji("📖"),
    ])
}

fn command_lists(language: Language) -> Vec<Row> {
    let games =
        Kind::ALL.iter().map(|&kind| HELP.alone().button_for(Some(CommandList(Some(kind))), format!("/{kind}")));
    rows(games.chain([HELP.alone().button_for(Some(CommandList(None)), say!(language, "button-other-commands"))]))
}

/// A page of a list of commands.
pub fn commands(usages: &[Usage], list: CommandList, page: usize, language: Language) -> Screen {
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
        HELP.on(1, to).button_for(Some(list), label).style(Style::Primary)
    };
    let neighbours = page.checked_sub(1).into_iter().chain((page + 1 < pages.len()).then_some(page + 1));
    let mut controls = rows(neighbours.map(turn).chain([HELP.alone().button(say!(language, "button-back"))]));
    controls.extend(command_lists(language));
    screen(pages.into_iter().nth(page).unwrap_or_default(), controls)
}

/// A page of the rules. `table` is the one that they are of, if any.
pub fn rules<G: GameView>(
    rules: G::Rules,
    players: Option<usize>,
    table: Option<TableId>,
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
