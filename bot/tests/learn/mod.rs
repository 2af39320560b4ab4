//! The tutorial, the daily puzzle, replays, reviews, and the help that leads to them.

mod help;
mod practice;
mod puzzle;
mod replay;
mod review;
mod tutorial;

use super::{CheckedReply, Person};
use crate::base::request::Input;

/// Taps a control by its id, as from a private message.
async fn tap_id(person: &Person, id: String) -> CheckedReply {
    person.send(person.request(Input::Tap { id, choice: None, private: true })).await
}

/// Plays a move in a record's notation on a screen's own controls: a menu entry or a button of a race,
/// or one or two squares of a duel.
pub(super) async fn play(person: &Person, seen: &CheckedReply, mv: &str) -> CheckedReply {
    let makes = |(_, tap): &(String, Input)| matches!(tap, Input::Tap { id, choice, .. } if choice.as_deref().or(id.rsplit(':').next()) == Some(mv));
    match (seen.controls().into_iter().find(makes), mv.split_once('-')) {
        (Some((_, tap)), _) => person.send(person.request(tap)).await,
        (None, Some((from, to))) => person.tap(&person.tap(seen, from).await, to).await,
        (None, None) => panic!("no {mv} on:\n{seen}"),
    }
}

fn conversation(seen: &[CheckedReply]) -> String {
    seen.iter().map(CheckedReply::to_string).collect::<Vec<_>>().join("\n")
}

/// Six members whose names are as long as can be once they are escaped.
fn longest_names() -> [String; 6] {
    ["*", "_", "~", "|", "`", "["].map(|mark| mark.repeat(32))
}
