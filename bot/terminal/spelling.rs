//! Helpers that tolerate typos and full-width characters.

/// Converts full-width characters to ASCII, since a Chinese keyboard types `／ｈａｒｅ：３`.
pub fn half_width(text: &str) -> String {
    let narrow = |c: char| match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    text.chars().map(narrow).collect()
}

/// Returns the candidate nearest to `typed`, if `typed` is a typo or a prefix of one.
pub fn closest<'a>(typed: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed = excerpt(&typed.to_lowercase());
    let allowed = (typed.chars().count() / 3).min(2);
    let distance = |candidate: &str| match typed.len() >= 3 && candidate.starts_with(&typed) && !typed.ends_with(' ') {
        true => 1,
        false => strsim::osa_distance(&typed, candidate),
    };
    let near = candidates.map(|candidate| (distance(candidate), candidate)).filter(|&(far, _)| far <= allowed);
    near.min_by_key(|&(far, _)| far).map(|(_, candidate)| candidate)
}

/// Returns the start of what was typed, short enough to quote in a message.
pub fn excerpt(typed: &str) -> String {
    typed.chars().take(40).collect()
}
