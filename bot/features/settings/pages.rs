//! The pages of the settings panel: one for each group, with the menus that change it.

use strum::VariantArray;

use super::actions::{
    ALLOW_CHANNEL, DISALLOW_CHANNEL, Group, NO_HOME, SET_DEFAULT_FIRST, SET_DEFAULT_PACE, SET_DEFAULT_RULE, SET_HOME,
    SET_LANGUAGE, SET_ORGANISERS, SET_THREADS, SET_TIMEZONE,
};
use super::view::{Status, group_emoji, group_lines, group_name};
use crate::base::channel_menu::ChannelKinds;
use crate::base::ids::ChannelId;
use crate::base::kind::{Kind, with_game};
use crate::base::reply::{Button, MenuEntry, Row, Screen, Style};
use crate::base::words::{Language, key, say};
use crate::features::lobby::seating::default_rules;
use crate::handler::GameCommands;
use crate::table::{First, Pace};
use crate::ui::actions::server::{ALLOW_ANYWHERE, NO_CHAMPION, SETTINGS_OVERVIEW};
use crate::ui::buttons::{Action, IdPart};
use crate::ui::{pairs, screen, text};

/// A group's page, under an optional `notice` about the last change. `here` is the channel that the admin is in.
pub fn page(
    group: Group,
    status: &Status,
    notice: Option<String>,
    here: Option<ChannelId>,
    language: Language,
) -> Screen {
    let (mut controls, mut buttons) = match group {
        Group::Home => home_controls(status, here, language),
        Group::Channels => channel_controls(status, language),
        Group::Games => (game_menus(status, language), Vec::new()),
        Group::Tournaments => tournament_controls(status, language),
        Group::Language => (language_menus(status, language), Vec::new()),
    };
    buttons.push(SETTINGS_OVERVIEW.alone().button(say!(language, "button-back")));
    controls.extend(pairs(buttons));
    let text = text::lines([
        format!("### {} {}", group_emoji(group), group_name(group, language)),
        text::lines(group_lines(group, status, language)),
        notice.unwrap_or_else(|| text::small(&say!(language, key!("settings-about-{group}")))),
    ]);
    screen(text, controls)
}

fn ticked(entry: MenuEntry, is_chosen: bool) -> MenuEntry {
    MenuEntry { emoji: Some(if is_chosen { "✅" } else { "⬜" }), ..entry }
}

/// A menu of labelled values, in which `chosen` is ticked.
fn menu<T: IdPart + PartialEq>(
    action: Action<(), T>,
    prompt: String,
    chosen: &T,
    values: impl IntoIterator<Item = (T, String)>,
) -> Row {
    let ids = action.alone();
    let entry = |(value, label): (T, String)| {
        let is_chosen = value == *chosen;
        ticked(ids.entry(value, label), is_chosen)
    };
    ids.menu("", prompt, values.into_iter().map(entry).collect())
}

fn home_controls(status: &Status, here: Option<ChannelId>, language: Language) -> (Vec<Row>, Vec<Button>) {
    let choose = SET_HOME.alone().channel_menu(say!(language, "settings-choose-home"), ChannelKinds::Text);
    let use_here = here
        .filter(|_| status.home.is_none())
        .map(|here| SET_HOME.alone().button_for(here, say!(language, "button-home-here")).style(Style::Primary));
    let turn_off = status.home.or(status.lost_home).map(|_| NO_HOME.alone().button(say!(language, "button-no-home")));
    (vec![choose], use_here.into_iter().chain(turn_off).collect())
}

fn channel_controls(status: &Status, language: Language) -> (Vec<Row>, Vec<Button>) {
    let settings = &status.server.settings;
    let mut menus =
        vec![ALLOW_CHANNEL.alone().channel_menu(say!(language, "settings-choose-allow"), ChannelKinds::Any)];
    let mut buttons = Vec::new();
    if !settings.channels.is_empty() {
        menus
            .push(DISALLOW_CHANNEL.alone().channel_menu(say!(language, "settings-choose-disallow"), ChannelKinds::Any));
    }
    if !settings.allows_every_channel() {
        buttons.push(ALLOW_ANYWHERE.alone().button(say!(language, "button-anywhere")));
    }
    let places =
        [(false, say!(language, "settings-entry-no-threads")), (true, say!(language, "settings-entry-threads"))];
    menus.push(menu(SET_THREADS, say!(language, "settings-choose-threads"), &settings.threads, places));
    (menus, buttons)
}

fn game_menus(status: &Status, language: Language) -> Vec<Row> {
    let paces = Pace::VARIANTS.iter().map(|&pace| (pace, say!(language, key!("pace-{pace}"))));
    let firsts = First::FOR_TWO.map(|first| (first, say!(language, key!("first-{first}"))));
    let mut menus = vec![menu(SET_DEFAULT_PACE, say!(language, "settings-choose-pace"), &status.pace(), paces)];
    menus.extend(Kind::ALL.iter().map(|&kind| with_game!(kind, G => rules_menu::<G>(status, language))));
    menus.push(menu(SET_DEFAULT_FIRST, say!(language, "settings-choose-first"), &status.first(), firsts));
    menus
}

fn rules_menu<G: GameCommands>(status: &Status, language: Language) -> Row {
    let ids = SET_DEFAULT_RULE.alone();
    let entries = G::rule_choices(default_rules::<G>(&status.server), language).into_iter().map(|choice| MenuEntry {
        detail: Some(choice.about),
        ..ticked(ids.entry((G::KIND, choice.name), choice.label), choice.is_in_force)
    });
    let game = say!(language, key!("{}-name", G::KIND));
    ids.menu(G::KIND, say!(language, "settings-choose-rules", game), entries.collect())
}

fn tournament_controls(status: &Status, language: Language) -> (Vec<Row>, Vec<Button>) {
    let settings = &status.server.settings;
    let organisers =
        [(false, say!(language, "settings-entry-everybody")), (true, say!(language, "settings-entry-moderators"))];
    let prompt = say!(language, "settings-choose-organisers");
    let no_champion = settings.champion.map(|_| NO_CHAMPION.alone().button(say!(language, "button-no-champion")));
    let menu = menu(SET_ORGANISERS, prompt, &settings.tournaments_need_moderator, organisers);
    (vec![menu], no_champion.into_iter().collect())
}

fn language_menus(status: &Status, language: Language) -> Vec<Row> {
    const OWN: &str = "server";
    let settings = &status.server.settings;
    let spoken = Language::all().map(|spoken| (spoken.code().to_owned(), say!(spoken, "language-name")));
    let languages = [(OWN.to_owned(), say!(language, "settings-entry-own-language"))].into_iter().chain(spoken);
    let chosen = settings.language.as_deref().unwrap_or(OWN).to_owned();

    let usual = say!(language, "usual-timezones");
    let zones = usual.split_whitespace().map(|zone| (zone.to_owned(), zone.replace('_', " ")));
    vec![
        menu(SET_LANGUAGE, say!(language, "settings-choose-language"), &chosen, languages),
        menu(SET_TIMEZONE, say!(language, "settings-choose-timezone"), &status.zone_name().to_owned(), zones),
    ]
}
