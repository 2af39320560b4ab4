//! What an admin sees: the server's settings, and the closing of a season.

use crate::base::ids::{ChannelId, MemberId};
use crate::base::kind::Kind;
use crate::base::reply::Screen;
use crate::base::time::WallTime;
use crate::base::words::{Language, key, say};
use crate::features::play::view::menus;
use crate::store::model::{Server, ServerSettings, ThreadFault};
use crate::table::{First, Pace, RulesJson};
use crate::ui::actions::server::{ALLOW_ANYWHERE, CLOSE_SEASON, CONFIRM_RESET_SETTINGS, NO_CHAMPION, RESET_SETTINGS};
use crate::ui::{pairs, rules_summary, screen, text, title};

const MOST_EXCLUDED_SHOWN: usize = 10;

pub fn settings(
    server: &Server,
    excluded: &[MemberId],
    notice: Option<String>,
    default_pace: Pace,
    now: WallTime,
    language: Language,
) -> Screen {
    let settings = &server.settings;
    let channels = channel_list(&settings.channels, language);
    let mut lines = vec![
        notice.unwrap_or_default(),
        say!(language, "settings-heading"),
        if settings.allows_every_channel() {
            say!(language, "settings-anywhere")
        } else if settings.lost_last_channel {
            say!(language, "settings-nowhere")
        } else {
            say!(language, "settings-channels", channels)
        },
        say!(language, if settings.threads { key!("settings-threads-on") } else { key!("settings-threads-off") }),
    ];
    lines.extend(settings.thread_fault.as_ref().map(|fault| thread_fault(fault, language)));
    let pace = say!(language, key!("pace-{}", settings.pace.unwrap_or(default_pace)));
    lines.push(say!(language, "settings-pace", pace));
    lines.extend(Kind::ALL.iter().map(|&kind| {
        let rules = rules_summary(
            kind,
            settings.rules.get(&kind.to_string()).map(|rules| RulesJson(rules.to_string())).as_ref(),
            language,
        );
        say!(language, "settings-rules", game = title(kind, language), rules)
    }));
    let first = say!(language, key!("first-{}", settings.first.unwrap_or(First::Dice)));
    let organisers = if settings.tournaments_need_moderator { "moderators" } else { "everybody" };
    let whose = if settings.language.is_some() { key!("settings-language") } else { key!("settings-language-own") };
    let (zone, time) =
        (settings.timezone.as_deref().unwrap_or("UTC"), now.zoned(&settings.zone()).strftime("%H:%M").to_string());
    lines.extend([
        say!(language, "settings-first", first),
        say!(language, key!("settings-tournaments-{organisers}")),
        match settings.champion {
            Some(role) => say!(language, "settings-champion", role = format!("<@&{role}>")),
            None => say!(language, "settings-no-champion"),
        },
        say!(language, whose, name = say!(server.language, "language-name")),
        say!(language, "settings-timezone", zone, time),
        say!(language, "settings-season", season = server.season),
    ]);
    if !excluded.is_empty() {
        let shown = excluded.iter().take(MOST_EXCLUDED_SHOWN).map(|&member| text::mention(member));
        let more = (excluded.len() > MOST_EXCLUDED_SHOWN).then(|| format!("+{}", excluded.len() - MOST_EXCLUDED_SHOWN));
        lines.push(say!(language, "settings-excluded", members = text::list(shown.chain(more), language)));
    }
    lines.push(text::small(&say!(language, "settings-how")));
    let buttons = [
        Some(CLOSE_SEASON.on(server.season, 0).button(say!(language, "button-close-season"))),
        (!settings.allows_every_channel()).then(|| ALLOW_ANYWHERE.alone().button(say!(language, "button-anywhere"))),
        settings.champion.map(|_| NO_CHAMPION.alone().button(say!(language, "button-no-champion"))),
        (*settings != ServerSettings::default()).then(|| RESET_SETTINGS.alone().button(say!(language, "button-reset"))),
    ];
    screen(text::lines(lines), pairs(buttons.into_iter().flatten()))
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
