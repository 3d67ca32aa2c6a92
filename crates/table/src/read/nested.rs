//! Looking inside JSON by its quotes and brackets alone, which builds no tree however large it is.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, Visitor};

use crate::limits::{MAX_COLUMNS, MAX_SAMPLES};

pub(super) fn is_between_values(byte: u8) -> bool {
    byte.is_ascii_whitespace() || matches!(byte, b',' | b':')
}

/// The length of the value that `text` begins with.
pub(super) fn value_length(text: &[u8]) -> Option<usize> {
    let (mut at, mut depth) = (0, 0_usize);
    loop {
        match *text.get(at)? {
            b'"' => loop {
                at += 1 + memchr::memchr2(b'"', b'\\', text.get(at + 1..)?)?;
                if text[at] == b'"' {
                    break;
                }
                at += 1;
            },
            b'[' | b'{' => depth += 1,
            b']' | b'}' if depth > 0 => depth -= 1,
            _ if depth == 0 => return text.iter().position(|&byte| is_between_values(byte) || b"]}".contains(&byte)),
            _ => {}
        }
        at += 1;
        if depth == 0 {
            return Some(at);
        }
    }
}

/// What is in the list or object that `text` begins with. The last value may be cut off.
fn values(text: &str, opener: char) -> impl Iterator<Item = &str> {
    let mut rest = text.strip_prefix(opener).unwrap_or_default();
    std::iter::from_fn(move || {
        let start = rest.bytes().take_while(|&byte| is_between_values(byte)).count();
        let length = value_length(&rest.as_bytes()[start..]).unwrap_or(rest.len() - start);
        let value;
        (value, rest) = rest[start..].split_at(length);
        (length > 0).then_some(value)
    })
}

pub(super) fn items(text: &str) -> impl Iterator<Item = &str> {
    values(text, '[')
}

pub(super) fn fields(text: &str) -> impl Iterator<Item = (Cow<'_, str>, &str)> {
    let mut values = values(text, '{');
    std::iter::from_fn(move || Some((as_text(values.next()?), values.next()?))).take(MAX_COLUMNS)
}

fn field<'t>(text: &'t str, name: &str) -> Option<&'t str> {
    fields(text).find(|(own, _)| own == name).map(|(_, value)| value)
}

/// The value at a path such as `ground_truth.numbers` or `choices.0`.
pub(super) fn at<'t>(text: &'t str, path: &str) -> Option<&'t str> {
    path.split('.').try_fold(text, |text, step| field(text, step).or_else(|| items(text).nth(step.parse().ok()?)))
}

/// A field inside a row's field.
pub(super) struct Inner {
    /// Of the row's own field.
    pub(super) place: usize,
    pub(super) path: String,
    /// What it is called, or stands for.
    pub(super) name: String,
}

/// The fields inside these values, outermost first.
pub(super) fn inner_fields<'t>(values: impl Iterator<Item = &'t str>) -> Vec<Inner> {
    const DEPTH: usize = 3;
    let mut level = Vec::from_iter(values.enumerate().map(|(place, value)| (place, String::new(), value)));
    let mut found = Vec::new();
    for _ in 0..DEPTH {
        for (place, outer, value) in std::mem::take(&mut level) {
            let pair = is_cards_and_target(value).then_some([("0", "cards"), ("1", "target")]).into_iter().flatten();
            found.extend(pair.map(|(step, name)| Inner { place, path: format!("{outer}{step}"), name: name.into() }));
            for (name, value) in fields(value).take(MAX_COLUMNS.saturating_sub(found.len())) {
                if name.len() <= 100 {
                    level.push((place, format!("{outer}{name}."), value));
                    found.push(Inner { place, path: format!("{outer}{name}"), name: name.into() });
                }
            }
        }
    }
    found
}

/// Whether the value is like `[[49, 55, 53], 51]`.
fn is_cards_and_target(value: &str) -> bool {
    let is_number = |text: &str| text.parse::<i64>().is_ok();
    matches!(Vec::from_iter(items(value).take(3))[..], [cards, target]
        if is_number(target) && items(cards).nth(1).is_some() && items(cards).all(is_number))
}

/// A value as a person would read it.
pub(super) fn as_text(json: &str) -> Cow<'_, str> {
    /// As bytes, since half of a surrogate pair, as a cut-off output may end in, is no string.
    struct Lossy;
    impl Visitor<'_> for Lossy {
        type Value = String;
        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a string")
        }
        fn visit_bytes<E>(self, bytes: &[u8]) -> Result<String, E> {
            Ok(str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes).into_owned(), Into::into))
        }
    }
    match json.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(plain) if memchr::memchr(b'\\', plain.as_bytes()).is_none() => plain.into(),
        Some(_) => serde_json::Deserializer::from_str(json).deserialize_bytes(Lossy).unwrap_or_default().into(),
        None if json == "null" => "".into(),
        None => json.into(),
    }
}

/// Where model servers and logs keep the text of a reply, or the next thing that holds it.
const HOLDERS: [&str; 17] = [
    "choices",
    "candidates",
    "body",
    "message",
    "messages",
    "content",
    "parts",
    "full_model_response",
    "generated_text",
    "completion",
    "response",
    "outputs",
    "output",
    "text",
    "value",
    "answer",
    "expression",
];
const MODELS: [&str; 5] = ["assistant", "model", "gpt", "ai", "bot"];

/// The replies in a value: one for a text, a message or a chat, and one for each of a list of samples.
/// `None` if it holds something else. There is at most one more than [`MAX_SAMPLES`].
pub(super) fn replies(json: &str) -> Option<Vec<Cow<'_, str>>> {
    const DEPTH: usize = 10;
    let mut found = Vec::new();
    gather(json, DEPTH, &mut found).map(|()| found)
}

fn gather<'t>(json: &'t str, depth: usize, found: &mut Vec<Cow<'t, str>>) -> Option<()> {
    let depth = depth.checked_sub(1)?;
    if json.starts_with('{') {
        let held = fields(json).filter_map(|(name, value)| Some((HOLDERS.iter().position(|&is| is == name)?, value)));
        let (place, value) = held.min_by_key(|&(place, _)| place)?;
        let value = if HOLDERS[place] == "parts" { items(value).last().unwrap_or("null") } else { value };
        return gather(value, depth, found);
    } else if !json.starts_with('[') {
        found.push(as_text(json));
        return Some(());
    }
    let said = |item, names: &[&str]| names.iter().find_map(|name| field(item, name)).map(as_text);
    let last = |names: &[&str], wanted: &[&str]| {
        let is_wanted = |item| said(item, names).is_some_and(|is| wanted.contains(&&*is));
        items(json).filter(|&item| is_wanted(item)).last().unwrap_or("null")
    };
    match items(json).next() {
        None => gather("null", depth, found),
        Some(first) if said(first, &["role", "from"]).is_some() => {
            gather(last(&["role", "from"], &MODELS), depth, found)
        }
        // The parts of one message, among which are its thoughts.
        Some(first) if said(first, &["type"]).is_some() => {
            let is_text = |item| said(item, &["type"]).is_some_and(|is| is == "text" || is == "output_text");
            let mut texts =
                items(json).filter(|&item| is_text(item)).filter_map(|item| said(item, &["text"])).peekable();
            if texts.peek().is_none() {
                return gather(last(&["type"], &["message"]), depth, found);
            }
            found.push(String::from_iter(texts).into());
            Some(())
        }
        Some(_) => items(json).try_for_each(|item| match found.len() {
            ..=MAX_SAMPLES => gather(item, depth, found),
            _ => Some(()),
        }),
    }
}
