//! Discord's limits, checked on every screen that a test sees.

use std::collections::HashSet;

use unicode_properties::UnicodeEmoji;

use crate::base::reply::{Row, Screen};
use crate::ui::tiles;

fn emoji(text: &str) -> usize {
    text.chars().filter(|&c| c == '\u{20e3}' || !c.is_ascii() && c.is_emoji_char()).count()
}

fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

pub fn check(screen: &Screen) {
    let text = &tiles::plain(&screen.text);
    assert!(tiles::fits(&screen.text), "too long in one of its looks:\n{text}");
    assert!((1..=2000).contains(&length(text)), "{} characters:\n{text}", length(text));
    assert!(emoji(text) <= 150, "{} emoji:\n{text}", emoji(text));
    for line in text.lines() {
        assert!(emoji(line) <= 10, "{} emoji in: {line}", emoji(line));
    }
    for member in &screen.pings {
        assert!(text.contains(&format!("<@{member}>")), "{member} is pinged but not mentioned:\n{text}");
    }
    assert!(screen.rows.len() <= 5, "{} rows:\n{text}", screen.rows.len());
    assert!(!screen.is_refusal || !screen.rows.is_empty(), "a refusal has no way forward:\n{text}");
    let mut ids = HashSet::new();
    let mut check_id = |id: &str| assert!(id.len() <= 100 && ids.insert(id.to_owned()), "bad or repeated id {id}");
    let within = |text: &str, most: usize| {
        assert!((1..=most).contains(&length(&tiles::plain(text))), "{text:?} is empty or over {most}")
    };
    for row in &screen.rows {
        match row {
            Row::Buttons(buttons) => {
                assert!((1..=5).contains(&buttons.len()));
                for button in buttons {
                    check_id(&button.id);
                    within(&button.label, 80);
                }
            }
            Row::ChannelMenu(menu) => {
                check_id(&menu.id);
                within(&menu.prompt, 150);
            }
            Row::Menu(menu) => {
                check_id(&menu.id);
                within(&menu.prompt, 150);
                assert!((1..=25).contains(&menu.entries.len()));
                assert_eq!(
                    menu.entries.iter().map(|entry| &entry.value).collect::<HashSet<_>>().len(),
                    menu.entries.len()
                );
                for entry in &menu.entries {
                    [&entry.value, &entry.label].into_iter().chain(&entry.detail).for_each(|text| within(text, 100));
                }
            }
        }
    }
}
