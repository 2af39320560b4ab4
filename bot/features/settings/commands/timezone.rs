//! The `timezone` option: finding a zone by its name, and what a change of zone does to the day.

use jiff::tz::TimeZone;

use crate::base::reply::Suggestion;
use crate::base::request::Value;
use crate::base::words::{Language, say};
use crate::base::zones;
use crate::features::learn;
use crate::handler::spec::run;
use crate::handler::{Arg, Cx, Opt, Outcome, refusal};
use crate::ui::text;

const MOST_SUGGESTED: usize = 25;
const MOST_IN_A_REFUSAL: usize = 3;

/// Stands in a suggestion's label between the zone's name and its time.
const SEPARATOR: &str = " · ";

const TIMEZONE: Arg<String> = Arg::text("timezone");

pub(super) fn option() -> Opt {
    TIMEZONE.optional().suggesting(run!(suggest))
}

/// What was typed, without the time that a suggestion's label adds. A client may submit the whole label.
fn name_in(typed: &str) -> &str {
    typed.split(SEPARATOR).next().unwrap_or_default()
}

fn matching(part: &str, language: Language) -> Vec<String> {
    zones::matching(part, &say!(language, "usual-timezones"))
}

async fn suggest(cx: &mut Cx) -> Outcome<Vec<Suggestion>> {
    let suggestion = |name: String| {
        let now = cx.tx.now.wall.zoned(&TimeZone::get(&name).ok()?);
        Some(Suggestion { label: format!("{name}{SEPARATOR}{}", now.strftime("%H:%M")), value: Value::Text(name) })
    };
    let names = matching(name_in(cx.typed(TIMEZONE)), cx.language());
    Ok(names.into_iter().take(MOST_SUGGESTED).filter_map(suggestion).collect())
}

/// The IANA name of the zone that the caller gave, if they gave one.
pub(super) fn chosen(cx: &Cx) -> Outcome<Option<String>> {
    let Some(typed) = cx.get(TIMEZONE) else { return Ok(None) };
    let (name, language) = (name_in(&typed), cx.language());
    let similar = match zones::meant_by(name) {
        meant if meant.len() == 1 => return Ok(meant.into_iter().next()),
        meant if meant.len() > 1 => meant,
        _ => matching(name.rsplit('/').next().unwrap_or_default(), language)
            .into_iter()
            .take(MOST_IN_A_REFUSAL)
            .collect(),
    };
    let typed = text::escaped(&typed, 40);
    let similar = similar.into_iter().map(|name| format!("`{name}`"));
    Err(match text::list(similar, language) {
        names if names.is_empty() => refusal!(cx, "timezone-unknown", typed),
        names => refusal!(cx, "timezone-similar", typed, names),
    })
}

/// Keeps members' puzzle streaks alive when a change of time zone skips a day or cuts one short.
pub(super) async fn preserve_streaks(cx: &mut Cx, old: &TimeZone, new: &TimeZone) -> Outcome<()> {
    let now = cx.tx.now.wall;
    if now.zoned(new).offset() > now.zoned(old).offset() {
        learn::queries::add_short_days(&mut cx.tx.db, cx.request.server, now.day_in(old)..=now.day_in(new)).await?;
    }
    Ok(())
}
