//! Describes a race's recent turns, in one sentence each.

use menagerie_rules::MOST_PLAYERS;
use menagerie_rules::hare::{Event, Race};

use super::names::{square_name, subject_tile};
use super::story;
use crate::base::words::say;
use crate::ui::measure::{self, SMALL_LINE, Size};
use crate::ui::{Scene, text};

/// The most sentences in a log. Only a player who is stuck on the start square can cause more.
const MOST_SENTENCES: usize = 14;

/// The sentences that a board keeps when it has almost no room.
const FEWEST_SENTENCES: usize = 2;

/// The greatest width of a name, in pixels. A name with less room than [`SHORTEST_NAME`] is left out.
const LONGEST_NAME: u32 = 110;
const SHORTEST_NAME: u32 = 45;

pub(super) fn log(scene: &Scene<'_, Race>) -> String {
    let mut groups: Vec<&[Event]> = scene.recent.chunk_by(|_, next| follows_a_run(next)).collect();
    if matches!(scene.size, Size::Small | Size::Bare) && groups.len() > MOST_PLAYERS {
        groups = latest_of_each_player(&groups);
    }
    let most = if scene.size == Size::Bare { FEWEST_SENTENCES } else { MOST_SENTENCES };
    let latest = &groups[groups.len().saturating_sub(most)..];
    text::lines(latest.iter().filter_map(|group| line(scene, group)).map(without_lone_stop))
}

/// Drops a full stop that follows an emoji, because a phone may wrap it onto a line of its own.
fn without_lone_stop(sentence: String) -> String {
    let words = sentence.trim_end_matches(['.', '。']);
    if words.ends_with(['🥕', '🏁', '🚩', '\u{20e3}']) { words.to_owned() } else { sentence }
}

/// Returns each player's last group of events, in the order in which they happened.
fn latest_of_each_player<'e>(groups: &[&'e [Event]]) -> Vec<&'e [Event]> {
    let seat = |group: &[Event]| story::subject(group[0]).map(|(seat, _)| seat);
    let is_last = |&nth: &usize| groups[nth + 1..].iter().all(|later| seat(later) != seat(groups[nth]));
    (0..groups.len()).filter(is_last).map(|nth| groups[nth]).collect()
}

/// Returns whether an event is the effect of a hare square on the runner that has just landed on it.
fn follows_a_run(event: &Event) -> bool {
    matches!(event, Event::Rolled { .. } | Event::Drew { .. } | Event::MustMiss { .. } | Event::GoesAgain { .. })
}

fn line(scene: &Scene<'_, Race>, events: &[Event]) -> Option<String> {
    let (seat, runner) = story::subject(events[0])?;
    let tile = subject_tile(scene.game, seat, runner).to_string();
    let named = |name: &str| Some(sentence(scene, events, &format!("{tile} {name}")));
    if scene.size == Size::Large || matches!(events, [Event::Left { .. } | Event::TakenOver { .. }]) {
        return named(&scene.short_name(seat, LONGEST_NAME));
    }

    let unnamed = sentence(scene, events, &tile);
    let room = SMALL_LINE.saturating_sub(measure::width(&unnamed) + 4).min(LONGEST_NAME);
    let name = scene.short_name(seat, room);
    // When room is short, only the piece identifies the player, so that the line does not wrap.
    if room < SHORTEST_NAME || measure::width(&name) > room { Some(unnamed) } else { named(&name) }
}

/// Describes an event and those that followed from it, in one sentence whose subject is `who`.
fn sentence(scene: &Scene<'_, Race>, events: &[Event], who: &str) -> String {
    let language = scene.language;
    match *events {
        [Event::Ran { to, .. }, Event::Rolled { roll, gain, .. }] => {
            say!(language, "hare-log-rolled", who, to = to.number(), roll, gain)
        }
        [Event::Ran { to, .. }, Event::MustMiss { .. }] => say!(language, "hare-log-miss", who, to = square_name(to)),
        [Event::Ran { to, .. }, Event::Drew { card, change, held, .. }, ref rest @ ..] => {
            let next = match rest {
                [Event::MustMiss { .. }] => "miss",
                [Event::GoesAgain { .. }] => "again",
                _ => "none",
            };
            say!(language, "hare-log-drew", who, to = to.number(), drew = story::drew(scene, card, change, held), next)
        }
        _ => story::sentence(scene, events[0], who),
    }
}
