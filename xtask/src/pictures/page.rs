//! A scene as a web page. It reads only as much of Discord's Markdown as the pictured messages use.

use base64::prelude::{BASE64_STANDARD, Engine};
use menagerie_harness::{DAY, HOUR, MINUTE};
use menagerie_standin::{Button, Discord, Message, Row};
use twemoji_assets::svg::SvgTwemojiAsset;
use unicode_segmentation::UnicodeSegmentation;

use super::scenes::Scene;

/// What a line can start with, and the class that the line then has in `page.css`.
const LINE_STARTS: [(&str, &str); 5] = [("# ", "h1"), ("## ", "h2"), ("### ", "h3"), ("-# ", "small"), ("- ", "item")];

struct Page<'a> {
    scene: &'a Scene,
    discord: &'a Discord,
}

pub fn html(scene: &Scene, discord: &Discord) -> String {
    let page = Page { scene, discord };
    let messages: String = scene.messages.iter().map(|message| page.message(message)).collect();
    format!("<!doctype html><meta charset=utf-8><style>{}</style>{messages}", include_str!("page.css"))
}

fn div(class: &str, inside: &str) -> String {
    format!("<div class='{class}'>{inside}</div>")
}

impl Page<'_> {
    fn message(&self, message: &Message) -> String {
        let author = div("author", &format!("{}Menagerie{}", div("avatar", &self.spans("🐇")), div("badge", "APP")));
        let lines: String = message.content.lines().map(|line| self.line(line)).collect();
        let rows: String = message.rows.iter().map(|row| self.row(row)).collect();
        div("message", &[author, lines, rows].concat())
    }

    fn line(&self, line: &str) -> String {
        let marked = LINE_STARTS.iter().find_map(|&(start, class)| Some((class, line.strip_prefix(start)?)));
        let (class, text) = marked.unwrap_or(("", line));
        div(&format!("line {class}"), &self.spans(text))
    }

    fn row(&self, row: &Row) -> String {
        match row {
            Row::Buttons(buttons) => div("row", &buttons.iter().map(|it| self.button(it)).collect::<String>()),
            Row::Menu(menu) => div("menu", &self.spans(&menu.placeholder)),
        }
    }

    fn button(&self, button: &Button) -> String {
        let class = format!("button style{} {}", button.style, if button.disabled { "disabled" } else { "" });
        div(&class, &(self.spans(&button.emoji) + &self.spans(&button.label)))
    }

    /// Text with bold type, code, tags and emoji.
    fn spans(&self, mut text: &str) -> String {
        let enclosed = |text: &'_ str, open: &str, close: &str| {
            let (inside, _) = text.strip_prefix(open)?.split_once(close)?;
            Some((inside.to_owned(), open.len() + inside.len() + close.len()))
        };
        let mut html = String::new();
        while let Some(first) = text.graphemes(true).next() {
            let (piece, length) = if let Some((bold, length)) = enclosed(text, "**", "**") {
                (format!("<b>{}</b>", self.spans(&bold)), length)
            } else if let Some((code, length)) = enclosed(text, "`", "`") {
                (format!("<code>{}</code>", escaped(&code)), length)
            } else if let Some((tag, length)) = enclosed(text, "<", ">") {
                (self.tag(&tag).unwrap_or_else(|| panic!("<{tag}> cannot be drawn")), length)
            } else {
                (stock_emoji(first).unwrap_or_else(|| escaped(first)), first.len())
            };
            html += &piece;
            text = &text[length..];
        }
        html
    }

    /// What stands between angle brackets: an emoji of the bot's, a time, or a mention.
    fn tag(&self, tag: &str) -> Option<String> {
        let mention = |text: &str| format!("<span class=mention>{text}</span>");
        match tag.split(':').collect::<Vec<_>>()[..] {
            ["", name, _] => {
                let emoji = self.discord.emoji().into_iter().find(|emoji| emoji.name == name)?;
                Some(format!("<img src='{}'>", emoji.image))
            }
            ["t", time, "R"] => Some(format!("<time>{}</time>", relative(time.parse().ok()?, self.scene.now))),
            [command, _] => Some(mention(command)),
            _ => self.scene.mentions.get(&format!("<{tag}>")).map(|name| mention(name)),
        }
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

/// Discord draws stock emoji with Twemoji, whose names mostly leave out the variation selector.
fn stock_emoji(grapheme: &str) -> Option<String> {
    let bare = grapheme.replace('\u{fe0f}', "");
    let asset = SvgTwemojiAsset::from_emoji(grapheme).or_else(|| SvgTwemojiAsset::from_emoji(&bare))?;
    Some(format!("<img src='data:image/svg+xml;base64,{}'>", BASE64_STANDARD.encode(asset.as_bytes())))
}

fn relative(time: u64, now: u64) -> String {
    let seconds = time.abs_diff(now);
    let count = |unit: u64| (seconds + unit / 2) / unit;
    let span = match (count(MINUTE), count(HOUR), count(DAY)) {
        (0..=1, ..) => "a minute".to_owned(),
        (minutes @ ..45, ..) => format!("{minutes} minutes"),
        (_, 1, _) => "an hour".to_owned(),
        (_, hours @ ..22, _) => format!("{hours} hours"),
        (.., 1) => "a day".to_owned(),
        (.., days) => format!("{days} days"),
    };
    if time < now { format!("{span} ago") } else { format!("in {span}") }
}
