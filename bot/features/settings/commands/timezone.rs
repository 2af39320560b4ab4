//! The `timezone` option: finding a zone by its name, and what a change of zone does to the day.

use jiff::tz::{self, TimeZone};

use crate::base::reply::Suggestion;
use crate::base::request::Value;
use crate::base::words::{Language, say};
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

/// What was typed, as a name spells it. A client may submit a suggestion's whole label.
fn spelt(typed: &str) -> String {
    typed.split(SEPARATOR).next().unwrap_or_default().trim().replace(' ', "_").to_lowercase()
}

/// The zones whose names hold `part`: those that are usual for the language, then those in which it starts a word.
fn names_with(part: &str, language: Language) -> Vec<String> {
    let usual = say!(language, "usual-timezones");
    let mut names: Vec<String> = tz::db().available().map(|name| name.to_string()).collect();
    // `Etc/GMT+8` is eight hours behind, which nobody who types "+8" means.
    names.retain(|name| name.to_lowercase().contains(part) && !name.starts_with("Etc/"));
    names.sort_by_cached_key(|name| {
        let starts_a_word = name.to_lowercase().split(['/', '_']).any(|word| word.starts_with(part));
        (usual.split_whitespace().position(|it| it == name).unwrap_or(usize::MAX), !starts_a_word, name.clone())
    });
    names
}

async fn suggest(cx: &mut Cx) -> Outcome<Vec<Suggestion>> {
    let suggestion = |name: String| {
        let now = cx.tx.now.wall.zoned(&TimeZone::get(&name).ok()?);
        Some(Suggestion { label: format!("{name}{SEPARATOR}{}", now.strftime("%H:%M")), value: Value::Text(name) })
    };
    let names = names_with(&spelt(cx.typed(TIMEZONE)), cx.language());
    Ok(names.into_iter().take(MOST_SUGGESTED).filter_map(suggestion).collect())
}

/// The IANA name of the zone that the caller gave, if they gave one.
pub(super) fn chosen(cx: &Cx) -> Outcome<Option<String>> {
    let Some(typed) = cx.get(TIMEZONE) else { return Ok(None) };
    let (name, language) = (spelt(&typed), cx.language());
    if let Some(name) = TimeZone::get(&name).ok().as_ref().and_then(TimeZone::iana_name) {
        return Ok(Some(name.to_owned()));
    }
    let (typed, city) = (text::escaped(&typed, 40), name.rsplit('/').next().unwrap_or_default());
    let similar = names_with(city, language).into_iter().take(MOST_IN_A_REFUSAL).map(|name| format!("`{name}`"));
    Err(match text::list(similar, language) {
        names if names.is_empty() => refusal!(cx, "timezone-unknown", typed),
        names => refusal!(cx, "timezone-similar", typed, names),
    })
}

/// Putting the clocks forward skips days or cuts them short, which must cost nobody their puzzle streak.
pub(super) async fn spare_streaks(cx: &mut Cx, old: &TimeZone, new: &TimeZone) -> Outcome<()> {
    let now = cx.tx.now.wall;
    if now.zoned(new).offset() > now.zoned(old).offset() {
        learn::queries::add_short_days(&mut cx.tx.db, cx.request.server, now.day_in(old)..=now.day_in(new)).await?;
    }
    Ok(())
}
