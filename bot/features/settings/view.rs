//! The first screen of `/settings`, which lists every setting by its group.

use strum::VariantArray;

use super::actions::{Group, SETTINGS_GROUP};
use super::queries::Activity;
use crate::base::ids::{ChannelId, MemberId};
use crate::base::kind::Kind;
use crate::base::reply::{MenuEntry, Screen};
use crate::base::time::WallTime;
use crate::base::words::{Language, key, say};
use crate::features::play::view::menus;
use crate::store::model::{Server, ServerSettings, ThreadFault};
use crate::table::{First, Pace, RulesJson};
use crate::ui::actions::server::{ALLOW_ANYWHERE, CLOSE_SEASON, CONFIRM_RESET_SETTINGS, NO_CHAMPION, RESET_SETTINGS};
use crate::ui::{pairs, rules_summary, screen, text};

const MOST_EXCLUDED_SHOWN: usize = 10;

/// A server's settings as they stand.
pub struct Status {
    pub server: Server,
    pub home: Option<ChannelId>,
    /// The channel that was the home until it was deleted or the bot lost access to it.
    pub lost_home: Option<ChannelId>,
    /// Whether the list of allowed channels keeps games from starting in the home.
    pub is_home_barred: bool,
    pub default_pace: Pace,
    pub now: WallTime,
}

impl Status {
    pub fn pace(&self) -> Pace {
        self.server.settings.pace.unwrap_or(self.default_pace)
    }

    pub fn first(&self) -> First {
        self.server.settings.first.unwrap_or(First::Dice)
    }

    pub fn zone_name(&self) -> &str {
        self.server.settings.timezone.as_deref().unwrap_or("UTC")
    }
}

pub fn overview(
    status: &Status,
    activity: Activity,
    excluded: &[MemberId],
    notice: Option<String>,
    language: Language,
) -> Screen {
    let Activity { games, players, is_partial } = activity;
    let activity = if is_partial { key!("settings-activity-partial") } else { key!("settings-activity") };
    let mut lines = vec![
        notice.unwrap_or_default(),
        say!(language, "settings-heading"),
        format!("-# {}", say!(language, activity, games, players)),
        format!("-# {}", say!(language, "settings-season", season = status.server.season)),
    ];
    if !excluded.is_empty() {
        let shown = excluded.iter().take(MOST_EXCLUDED_SHOWN).map(|&member| text::mention(member));
        let more = (excluded.len() > MOST_EXCLUDED_SHOWN).then(|| format!("+{}", excluded.len() - MOST_EXCLUDED_SHOWN));
        let members = text::list(shown.chain(more), language);
        lines.push(format!("-# {}", say!(language, "settings-excluded", members)));
    }
    for &group in Group::VARIANTS {
        lines.extend(group_lines(group, status, language).iter().map(|line| format!("{} {line}", group_emoji(group))));
    }

    let groups = SETTINGS_GROUP.alone();
    let entry = |&group: &Group| MenuEntry {
        emoji: Some(group_emoji(group)),
        ..groups.entry(group, group_name(group, language))
    };
    let menu = groups.menu("", say!(language, "settings-groups"), Group::VARIANTS.iter().map(entry).collect());

    let settings = &status.server.settings;
    let is_changed = *settings != ServerSettings::default() || status.home.is_some();
    let buttons = [
        Some(CLOSE_SEASON.on(status.server.season, 0).button(say!(language, "button-close-season"))),
        is_changed.then(|| RESET_SETTINGS.alone().button(say!(language, "button-reset"))),
        (!settings.allows_every_channel()).then(|| ALLOW_ANYWHERE.alone().button(say!(language, "button-anywhere"))),
        settings.champion.map(|_| NO_CHAMPION.alone().button(say!(language, "button-no-champion"))),
    ];
    screen(text::lines(lines), [vec![menu], pairs(buttons.into_iter().flatten())].concat())
}

pub(super) fn group_emoji(group: Group) -> &'static str {
    match group {
        Group::Home => "🎲",
        Group::Channels => "💬",
        Group::Games => "📖",
        Group::Tournaments => "📅",
        Group::Language => "🌐",
    }
}

pub(super) fn group_name(group: Group, language: Language) -> String {
    say!(language, key!("settings-group-{group}"))
}

/// What is set in one group, a line for each setting.
pub(super) fn group_lines(group: Group, status: &Status, language: Language) -> Vec<String> {
    let settings = &status.server.settings;
    match group {
        Group::Home => vec![match (status.home, status.lost_home) {
            (Some(channel), _) if status.is_home_barred => {
                say!(language, "settings-home-barred", channel = format!("<#{channel}>"))
            }
            (Some(channel), _) => say!(language, "settings-home", channel = format!("<#{channel}>")),
            (None, Some(channel)) => say!(language, "settings-home-lost", channel = format!("<#{channel}>")),
            (None, None) => say!(language, "settings-no-home"),
        }],
        Group::Channels => channel_lines(settings, language),
        Group::Games => game_lines(status, language),
        Group::Tournaments => {
            let organisers = if settings.tournaments_need_moderator { "moderators" } else { "everybody" };
            let champion = match settings.champion {
                Some(role) => say!(language, "settings-champion", role = format!("<@&{role}>")),
                None => say!(language, "settings-no-champion"),
            };
            vec![say!(language, key!("settings-tournaments-{organisers}")), champion]
        }
        Group::Language => {
            let whose =
                if settings.language.is_some() { key!("settings-language") } else { key!("settings-language-own") };
            let time = status.now.zoned(&settings.zone()).strftime("%H:%M").to_string();
            vec![
                say!(language, whose, name = say!(status.server.language, "language-name")),
                say!(language, "settings-timezone", zone = status.zone_name(), time),
            ]
        }
    }
}

fn channel_lines(settings: &ServerSettings, language: Language) -> Vec<String> {
    let allowed = if settings.allows_every_channel() {
        say!(language, "settings-anywhere")
    } else if settings.lost_last_channel {
        say!(language, "settings-nowhere")
    } else {
        say!(language, "settings-channels", channels = channel_list(&settings.channels, language))
    };
    let threads =
        say!(language, if settings.threads { key!("settings-threads-on") } else { key!("settings-threads-off") });
    let fault = settings.thread_fault.as_ref().map(|fault| thread_fault(fault, language));
    [allowed, threads].into_iter().chain(fault).collect()
}

fn game_lines(status: &Status, language: Language) -> Vec<String> {
    let rules_line = |&kind: &Kind| {
        let stored = status.server.settings.rules.get(&kind.to_string()).map(|rules| RulesJson(rules.to_string()));
        let rules = rules_summary(kind, stored.as_ref(), language);
        say!(language, "settings-rules", game = say!(language, key!("{kind}-name")), rules)
    };
    let pace = say!(language, "settings-pace", pace = say!(language, key!("pace-{}", status.pace())));
    let first = say!(language, "settings-first", first = say!(language, key!("first-{}", status.first())));
    [pace].into_iter().chain(Kind::ALL.iter().map(rules_line)).chain([first]).collect()
}

fn thread_fault(fault: &ThreadFault, language: Language) -> String {
    let channel = format!("<#{}>", fault.channel);
    match fault.missing {
        Some(permission) => {
            let permission = say!(language, key!("permission-{permission}"));
            say!(language, "settings-thread-permission", channel, permission)
        }
        None => say!(language, "settings-thread-refused", channel),
    }
}

pub fn confirm_reset(language: Language) -> Screen {
    let button = CONFIRM_RESET_SETTINGS.alone().button(say!(language, "button-reset"));
    menus::confirm(say!(language, "settings-reset-ask"), button, language)
}

pub fn channel_list(channels: &[ChannelId], language: Language) -> String {
    text::list(channels.iter().map(|channel| format!("<#{channel}>")), language)
}
