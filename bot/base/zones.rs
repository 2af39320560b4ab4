//! Finding a time zone by what people call it: its IANA name, a city, a country or an abbreviation.

use jiff::tz::{self, TimeZone};

const PLACES: &str = include_str!("zones.txt");

/// Normalises a name for comparison.
fn normalised(name: &str) -> String {
    name.trim().replace(' ', "_").to_lowercase()
}

/// Returns the normalised input without the word for "time" that often follows a place.
fn place_in(typed: &str) -> String {
    let typed = normalised(typed);
    let endings = ["_standard_time", "_time", "时间", "時間"];
    endings.iter().find_map(|ending| typed.strip_suffix(ending)).unwrap_or(&typed).to_owned()
}

/// Returns the zones that have an entry in [`PLACES`] for which `is_wanted` holds.
fn listed(is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
    let lines = PLACES.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(':'));
    let found = lines.filter(|(_, places)| places.split(',').any(|place| is_wanted(&normalised(place))));
    found.map(|(zone, _)| zone.to_owned()).collect()
}

/// Returns the zones worth offering. `Etc/GMT+8` is eight hours behind, which nobody who types "+8" means. Names such
/// as `EST` are fixed offsets, which miss summer time.
fn iana_names() -> impl Iterator<Item = String> {
    let names = tz::db().available().map(|name| name.to_string());
    names.filter(|name| name == "UTC" || name.contains('/') && !name.starts_with("Etc/"))
}

/// Returns the IANA names of the zones that `typed` can mean. There are several for a name such as `USA` or `CST`.
pub fn meant_by(typed: &str) -> Vec<String> {
    let place = place_in(typed);
    let zones = listed(|name| name == place);
    if !zones.is_empty() {
        return zones;
    }
    if let Some(name) = TimeZone::get(&place).ok().as_ref().and_then(TimeZone::iana_name) {
        return vec![name.to_owned()];
    }
    iana_names().filter(|name| name.to_lowercase().rsplit('/').next() == Some(&place)).collect()
}

/// Returns the zones that somebody who has typed `part` may be looking for, the likeliest first. `usual` lists the
/// zones that are common among speakers of their language.
pub fn matching(part: &str, usual: &str) -> Vec<String> {
    let meant = meant_by(part);
    let part = place_in(part);
    let by_place = listed(|name| name.starts_with(&part));

    let mut names: Vec<String> = iana_names().collect();
    names.retain(|name| name.to_lowercase().contains(&part) || by_place.contains(name));

    names.sort_by_cached_key(|name| {
        let rank = usual.split_whitespace().position(|it| it == name).unwrap_or(usize::MAX);
        let starts_a_word = name.to_lowercase().split(['/', '_']).any(|word| word.starts_with(&part));
        (!meant.contains(name), rank, !starts_a_word, name.clone())
    });
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_listed_zone_exists() {
        let known: Vec<String> = iana_names().collect();
        for zone in listed(|_| true) {
            assert!(known.contains(&zone), "{zone}");
        }
    }

    #[test]
    fn a_zone_is_found_by_what_people_call_it() {
        for (zone, names) in [
            ("America/New_York", &["EST", "new york", "Eastern Time", "紐約", "america/new york"][..]),
            ("Asia/Shanghai", &["Beijing", "China", "北京时间", "中國", "shanghai"]),
            ("Europe/Berlin", &["Germany", " Berlin ", "CEST"]),
            ("UTC", &["utc"]),
        ] {
            for name in names {
                assert_eq!(meant_by(name), [zone], "{name}");
                assert_eq!(matching(name, "Asia/Tokyo")[0], zone, "{name}");
            }
        }
        assert_eq!(meant_by("CST"), ["Asia/Shanghai", "America/Chicago"]);
        assert_eq!(matching("Beij", ""), ["Asia/Shanghai"]);
        assert!(meant_by("").is_empty() && meant_by("Atlantis").is_empty());
    }
}
