//! Characters, and parts of a text. A part is always a slice of the text that it is given with.

pub(crate) const RAISED_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
pub(crate) const EQUALS_SIGNS: [char; 2] = ['=', '＝'];

/// The ASCII twin of a full-width character.
pub(crate) fn narrow(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        _ => c,
    }
}

pub(crate) fn face_card(letter: char) -> Option<u32> {
    match letter.to_ascii_uppercase() {
        'A' => Some(1),
        'J' => Some(11),
        'Q' => Some(12),
        'K' => Some(13),
        _ => None,
    }
}

/// A digit or a face card, in either width.
pub(crate) fn is_numeral(c: char) -> bool {
    narrow(c).is_ascii_digit() || face_card(narrow(c)).is_some()
}

pub(crate) fn lower_case(text: &str) -> String {
    String::from_iter(text.chars().map(|c| narrow(c).to_ascii_lowercase()))
}

pub(crate) fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}

pub(crate) fn has_equals(text: &str) -> bool {
    text.contains(EQUALS_SIGNS)
}

/// Where a part of the text begins.
pub(crate) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// What the text has before a part of it, and after.
pub(crate) fn around<'t>(text: &'t str, part: &str) -> (&'t str, &'t str) {
    let start = offset(text, part);
    (&text[..start], &text[start + part.len()..])
}

/// The text from the start of one part to the end of another.
pub(crate) fn spanning<'t>(text: &'t str, first: &str, last: &str) -> &'t str {
    &text[offset(text, first)..offset(text, last) + last.len()]
}

/// What follows `word`, if the text begins with it in any case.
pub(crate) fn after<'t>(text: &'t str, word: &str) -> Option<&'t str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

pub(crate) fn after_any<'t>(text: &'t str, words: &[&str]) -> Option<&'t str> {
    words.iter().find_map(|word| after(text, word))
}
