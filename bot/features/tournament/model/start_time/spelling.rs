//! Normalising the many spellings of a time.

/// Chinese words with the English that is read in their place. They are replaced in this order.
#[rustfmt::skip]
const CHINESE: &[(&[&str], &str)] = &[
    (&["星期", "礼拜", "禮拜", "週"], "周"), (&["下周", "下个周", "下個周"], " nextweek 周"), (&["本周", "这周", "這周"], "周"),
    (&["周一"], " monday "), (&["周二"], " tuesday "), (&["周三"], " wednesday "), (&["周四"], " thursday "),
    (&["周五"], " friday "), (&["周六"], " saturday "), (&["周日", "周天"], " sunday "),
    (&["今早"], " today am "), (&["明早"], " tomorrow am "), (&["午夜", "半夜"], " midnight "), (&["傍晚"], " evening "),
    (&["今晚"], " tonight "), (&["明晚"], " tomorrow night "), (&["今天"], " today "), (&["明天"], " tomorrow "),
    (&["后天", "後天"], " overmorrow "), (&["上午", "早上", "早晨", "凌晨"], " am "), (&["下午"], " pm "),
    (&["中午", "正午"], " noon "), (&["晚上", "晚"], " night "),
    (&["点半", "點半"], " oclock 30 "), (&["点", "點"], " oclock "), (&["个半小时", "個半小時"], ".5 hours "),
    (&["半小时", "半小時", "半个小时", "半個小時"], " 30 minutes "), (&["个小时", "個小時", "小时", "小時"], " hours "),
    (&["分钟", "分鐘"], " minutes "), (&["天"], " days "), (&["周"], " weeks "),
    (&["年"], "-"), (&["月"], " month "), (&["日", "号", "號", "分", "整"], " "),
];
const NUMERALS: [char; 10] = ['零', '一', '二', '三', '四', '五', '六', '七', '八', '九'];

/// Returns `text` in lower case, with English words and ASCII digits and signs.
pub(super) fn in_english(text: &str) -> String {
    const FULL_WIDTH: u32 = '！' as u32 - '!' as u32;
    let narrow = |c: char| if ('！'..='～').contains(&c) { char::from_u32(c as u32 - FULL_WIDTH) } else { Some(c) };
    let mut text = text.chars().filter_map(narrow).collect::<String>().to_lowercase().replace(['两', '兩'], "二");
    for (words, english) in CHINESE {
        text = words.iter().fold(text, |text, word| text.replace(word, english));
    }
    let numeral = |c: char| NUMERALS.iter().position(|&numeral| numeral == c);
    let (mut digits, mut rest) = (String::new(), text.chars().peekable());
    while let Some(c) = rest.next() {
        match numeral(c) {
            Some(digit) => digits += &digit.to_string(),
            None if c == '十' => {
                digits += if digits.ends_with(|c: char| c.is_ascii_digit()) { "" } else { "1" };
                digits += if rest.peek().copied().and_then(numeral).is_some() { "" } else { "0" };
            }
            None => digits.push(c),
        }
    }
    digits.trim().to_owned()
}

/// Splits `text` into runs of digits, runs of letters and single signs, and leaves out those that say nothing.
pub(super) fn words(text: &str) -> Vec<String> {
    let text: Vec<char> =
        text.replace("a.m.", "am").replace("p.m.", "pm").replace("o'clock", "oclock").chars().collect();
    let is_run =
        |a: &char, b: &char| a.is_ascii_digit() && b.is_ascii_digit() || a.is_alphabetic() && b.is_alphabetic();
    let is_filler = |word: &str| {
        matches!(word.trim(), "" | "," | "at" | "on" | "this" | "in" | "the" | "of" | "t" | "st" | "nd" | "rd" | "th")
    };
    text.chunk_by(is_run).map(String::from_iter).filter(|word| !is_filler(word)).map(usual_word).collect()
}

fn usual_word(word: String) -> String {
    match word.as_str() {
        "a" | "morning" => "am".to_owned(),
        "p" | "afternoon" => "pm".to_owned(),
        "midday" => "noon".to_owned(),
        "tmr" | "tmrw" => "tomorrow".to_owned(),
        _ => word,
    }
}
