//! A lobby's settings, and the panel that changes them.

use strum::VariantArray;

use crate::base::ids::MemberId;
use crate::base::reply::{MenuEntry, Screen};
use crate::base::words::{Key, Language, key, say};
use crate::features::play::view::frame::{heading, luck_code, stakes};
use crate::table::{Damaged, First, Pace, PublicTable};
use crate::ui::actions::{MANAGE, RULES, SET_FIRST, SET_PACE, SET_RATED, SET_RULE};
use crate::ui::{GameView, RuleChoice, rows, screen, text};

fn rules_line<G: GameView>(rules: G::Rules, language: Language) -> String {
    say!(language, "terms-rules", rules = G::rules_summary(rules, language))
}

fn pace_line(table: &PublicTable, language: Language) -> String {
    say!(language, "terms-pace", pace = say!(language, key!("pace-{}", table.terms.pace)))
}

/// Says who moves first, unless the order is drawn by lot.
fn first_line(table: &PublicTable, language: Language) -> Option<String> {
    let first = Some(table.terms.first).filter(|&first| first != First::Lot)?;
    Some(say!(language, "terms-first", first = say!(language, key!("first-{first}"))))
}

fn rating(rated: bool) -> Key {
    if rated { key!("rated") } else { key!("unrated") }
}

/// Says whether the game will be rated, which it is not while a computer has a seat.
fn rating_line(table: &PublicTable, language: Language) -> String {
    let is_overruled = table.terms.rated && !table.is_rated();
    let rated = if is_overruled { say!(language, "unrated-with-computer") } else { stakes(table, language) };
    say!(language, "terms-rating", rated)
}

fn in_force<G: GameView>(rules: G::Rules, language: Language) -> Vec<RuleChoice<G::Rules>> {
    G::rule_choices(rules, language).into_iter().filter(|choice| choice.is_in_force).collect()
}

/// Lists a table's terms for its lobby.
pub fn summary<G: GameView>(table: &PublicTable, language: Language) -> Result<String, Damaged> {
    let rules = table.rules::<G>()?;
    // A single rule choice is explained here. If there are several, only the settings panel explains them.
    let about = if let [only] = &in_force::<G>(rules, language)[..] { Some(text::small(&only.about)) } else { None };
    let lines = [rules_line::<G>(rules, language)].into_iter().chain(about).chain([pace_line(table, language)]);
    Ok(text::lines(lines.chain(first_line(table, language)).chain([rating_line(table, language)])))
}

/// Draws a menu for each term, with the current choice ticked. Anybody may open this panel.
pub fn panel<G: GameView>(table: &PublicTable, caller: MemberId, language: Language) -> Result<Screen, Damaged> {
    let (rules, terms) = (table.rules::<G>()?, &table.terms);
    let ticked = |entry: MenuEntry, is_chosen: bool, detail: Option<String>| MenuEntry {
        emoji: Some(if is_chosen { "✅" } else { "⬜" }),
        detail,
        ..entry
    };
    let (set_rule, set_first) = (SET_RULE.at(table), SET_FIRST.at(table));
    let (set_pace, set_rated) = (SET_PACE.at(table), SET_RATED.at(table));
    let choices = G::rule_choices(rules, language).into_iter();
    let choices = choices.map(|it| ticked(set_rule.entry(it.name, it.label), it.is_in_force, Some(it.about)));
    let firsts = First::FOR_TWO
        .map(|first| ticked(set_first.entry(first, say!(language, key!("first-{first}"))), first == terms.first, None));
    let paces = Pace::VARIANTS
        .iter()
        .map(|&pace| ticked(set_pace.entry(pace, say!(language, key!("pace-{pace}"))), pace == terms.pace, None));
    let ratings = [(true, key!("rated-about")), (false, key!("unrated-about"))].map(|(rated, about)| {
        ticked(set_rated.entry(rated, say!(language, rating(rated))), rated == terms.rated, Some(say!(language, about)))
    });

    let mut menus = vec![set_rule.menu("", rules_line::<G>(rules, language), choices.collect())];
    menus.extend(first_line(table, language).map(|line| set_first.menu("", line, firsts.into())));
    if table.policy.clocks {
        menus.push(set_pace.menu("", pace_line(table, language), paces.collect()));
        menus.push(set_rated.menu("", rating_line(table, language), ratings.into()));
    }
    let read_rules = RULES.on(Some(table.id), 0).button_for(G::KIND, say!(language, "button-rules"));
    let is_open_lobby = !table.is_invitation() && !table.begins_when_full();
    let manage = is_open_lobby.then(|| MANAGE.at(table).button(say!(language, "button-manage")));
    menus.extend(rows([read_rules].into_iter().chain(manage)));
    let intro = match table.stage.host() {
        Some(host) if host == caller => say!(language, "terms-panel"),
        _ => say!(language, "terms-panel-guest", host = text::host_name(table, language)),
    };
    let explained = in_force::<G>(rules, language).into_iter().map(|it| format!("-# **{}** · {}", it.label, it.about));
    let lines = [heading::<G>(language), intro].into_iter().chain(explained).chain([luck_code(table, language)]);
    Ok(screen(text::lines(lines), menus))
}
