//! Builds a fallback message for when a server's AutoMod blocks a message's words, such as a player's name.

use crate::base::reply::Screen;
use crate::ui::tiles;

/// The line that marks a fallback message. It is not translated, since any sentence might be blocked too.
const MARK: &str = "-# 🛡️ AutoMod";

/// Returns the screen with its controls, its mentions and only the lines that have no letters.
///
/// Returns `None` for a screen that would be useless without its words.
pub fn without_words(screen: &Screen) -> Option<Screen> {
    if screen.rows.is_empty() && screen.pings.is_empty() {
        return None;
    }

    let text = tiles::plain(&screen.text);
    let mut lines = vec![MARK.to_owned()];
    for line in text.lines() {
        let kept = if line.chars().any(char::is_alphabetic) { mentions(line) } else { line.to_owned() };
        if !kept.is_empty() {
            lines.push(kept);
        }
    }
    Some(Screen { text: lines.join("\n"), ..screen.clone() })
}

fn mentions(line: &str) -> String {
    let ids = line.split("<@").skip(1).filter_map(|rest| rest.split_once('>')?.0.parse::<u64>().ok());
    ids.map(|id| format!("<@{id}>")).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::ids::MemberId;

    #[test]
    fn pictures_and_mentions_stay() {
        let text = "**Rude** ate a rat\n🟩🟩 12\n轮到<@7>了".to_owned();
        let screen = Screen { text, pings: vec![MemberId(7)], ..Screen::default() };
        assert_eq!(without_words(&screen).unwrap().text, "-# 🛡️ AutoMod\n🟩🟩 12\n<@7>");
        assert_eq!(without_words(&Screen { pings: Vec::new(), ..screen }), None);
    }
}
