//! JSON Lines, and JSON documents of any size, whose rows may be in lists or keyed by id, at some depth.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::cells::{Cells, Kind, Step};
use super::fault::Fault;
use super::nested::{self, is_between_values, value_length};
use super::options::ReadOptions;
use super::shape::{self, Holds};
use super::source::{Source, line_length};
use crate::limits::MAX_COLUMNS;

/// How far a value is looked into, to see whether it holds rows.
const LOOKAHEAD: usize = 1 << 18;

/// A list or an object that has been entered for its rows.
#[derive(Clone, Copy)]
struct Container {
    is_object: bool,
    holds: Holds,
    /// A list that has had a row, so that the rest need not be looked into.
    is_all_rows: bool,
}

/// What to do with the next value of a document.
enum Action {
    Read,
    Enter(Holds),
    Skip,
    KeepAsKey,
}

#[derive(Default, Clone)]
pub(super) struct Json {
    is_document: bool,
    /// The outermost objects hold rows, and are none themselves.
    is_wrapped: bool,
    /// Outermost first.
    entered: Vec<Container>,
    /// Of the field whose value comes next, as JSON.
    key: Option<String>,
    /// See [`Fault::OuterTarget`].
    pub(super) outer_target: Option<String>,
    /// Of the fields of the last row.
    names: Vec<String>,
    /// Whether they have changed since they were last taken.
    has_new_names: bool,
}

impl Json {
    /// `None` if `text` does not begin as JSON. A hand may be written `[1, 2, 3, 4]` or `{1, 2, 3, 4}`.
    pub(super) fn recognise(text: &[u8], options: &ReadOptions) -> Option<Self> {
        let text = text.trim_ascii_start();
        let (&first, rest) = text.split_first()?;
        let holds_rows = || shape::holds(first_value(text), options, 0).is_some();
        let (is_document, is_wrapped) = match (first, rest.trim_ascii_start().first()?) {
            (b'[', b'{' | b'[' | b']') => (true, false),
            (b'[', b'"') if holds_rows() => (true, false),
            (b'{', b'"' | b'}') if holds_rows() => (true, true),
            (b'{', b'"' | b'}') => {
                let (line, after) = rest.split_at(line_length(rest).unwrap_or(rest.len()));
                let is_spread = !line.trim_ascii_end().ends_with(b"}") && !after.is_empty();
                (
                    is_spread && !after.trim_ascii_start().starts_with(b"{"),
                    false,
                )
            }
            _ => return None,
        };
        Some(Self {
            is_document,
            is_wrapped,
            ..Self::default()
        })
    }

    /// The length of the lines that `text` begins with that are comments, as scripts put above JSON.
    pub(super) fn comments(text: &[u8]) -> usize {
        let lines = text.split_inclusive(|&byte| byte == b'\n');
        lines
            .take_while(|line| line.starts_with(b"//") || line.starts_with(b"#"))
            .map(<[u8]>::len)
            .sum()
    }

    /// For JSON Lines whose first line is spoilt.
    pub(super) fn recognise_later(text: &[u8]) -> Option<Self> {
        memchr::memmem::find(text, b"\n{\"").map(|_| Self::default())
    }

    pub(super) fn names(&self) -> Vec<String> {
        self.names.clone()
    }

    /// Whether the names have changed since this was last asked.
    pub(super) fn take_has_new_names(&mut self) -> bool {
        std::mem::take(&mut self.has_new_names)
    }

    pub(super) fn next(
        &mut self,
        source: &mut Source,
        options: &ReadOptions,
        cells: &mut Cells,
    ) -> Result<Option<Step>, Fault> {
        let length = if self.is_document {
            let Some(length) = self.next_in_document(source, options)? else {
                return Ok(None);
            };
            length
        } else if !source.skip(|byte| byte.is_ascii_whitespace())? {
            return Ok(None);
        } else if let Some(length) = source.next_line()? {
            length
        } else {
            source.abandon_line();
            return Ok(Some((source.line, Err(Fault::RowTooLong))));
        };
        let step = (source.line, self.read_row(&source.rest()[..length], cells));
        match self.is_document {
            true => source.consume(length),
            false => source.consume_in_line(length),
        }
        Ok(Some(step))
    }

    /// Moves to the next row, and gives its length.
    fn next_in_document(
        &mut self,
        source: &mut Source,
        options: &ReadOptions,
    ) -> Result<Option<usize>, Fault> {
        while source.skip(is_between_values)? {
            let first = source.rest()[0];
            if self
                .entered
                .pop_if(|inner| first == if inner.is_object { b'}' } else { b']' })
                .is_some()
            {
                self.key = None;
                source.consume(1);
                continue;
            }
            let length = match self.action(source, options)? {
                Action::Read => return next_length(source).map(Some),
                Action::Enter(holds) => {
                    self.entered.push(Container {
                        is_object: first == b'{',
                        holds,
                        is_all_rows: false,
                    });
                    self.key = None;
                    1
                }
                Action::Skip => {
                    self.key = None;
                    next_length(source)?
                }
                Action::KeepAsKey => {
                    let length = next_length(source)?;
                    self.key = Some(String::from_utf8_lossy(&source.rest()[..length]).into());
                    length
                }
            };
            source.consume(length);
        }
        if self.entered.is_empty() {
            Ok(None)
        } else {
            Err(Fault::BrokenJson(source.line))
        }
    }

    fn action(&mut self, source: &mut Source, options: &ReadOptions) -> Result<Action, Fault> {
        match self.entered.last() {
            Some(container) if container.is_all_rows => return Ok(Action::Read),
            Some(container) if container.is_object && self.key.is_none() => {
                return Ok(Action::KeepAsKey);
            }
            None if !self.is_wrapped && source.rest()[0] != b'[' => return Ok(Action::Read),
            _ if source.rest().len() < LOOKAHEAD => source.fill(2 * LOOKAHEAD)?,
            _ => {}
        }
        let value = first_value(source.rest());
        let holds = shape::holds(value, options, self.entered.len());
        let action = match (self.entered.last_mut(), holds) {
            (
                Some(Container {
                    is_object: true,
                    holds: Holds::Rows | Holds::KeyedRows,
                    ..
                }),
                Some(Holds::Hands),
            ) => Action::Skip,
            (_, Some(holds)) => Action::Enter(holds),
            (None, None) if value.starts_with('[') && !shape::is_hand(value) => {
                Action::Enter(Holds::Rows)
            }
            (None, None) => Action::Read,
            (
                Some(
                    list @ Container {
                        is_object: false, ..
                    },
                ),
                None,
            ) => {
                list.is_all_rows = value.starts_with('{');
                Action::Read
            }
            (
                Some(Container {
                    holds: Holds::KeyedRows,
                    ..
                }),
                None,
            ) if shape::is_keyed_row(value, options) => Action::Read,
            (Some(_), None) => Action::Skip,
        };
        if matches!(action, Action::Enter(_)) && self.outer_target.is_none() {
            self.outer_target = shape::outer_target(value);
        }
        Ok(action)
    }

    /// What a document's row that is a bare hand, or is keyed by its id, stands for.
    fn as_object(&mut self, text: &str) -> Option<String> {
        if let Some(key) = self.key.take() {
            let name = if nested::fields(text).any(|(name, _)| name == "id") {
                "key"
            } else {
                "id"
            };
            Some(format!("{{\"{name}\":{key},{}", text.strip_prefix('{')?))
        } else if !self.is_document || !text.starts_with(['[', '"']) {
            None
        } else if let Some((cards, target)) = nested::cards_and_target(text) {
            Some(format!("{{\"cards\":{cards},\"target\":{target}}}"))
        } else {
            Some(format!("{{\"cards\":{text}}}"))
        }
    }

    fn read_row(&mut self, bytes: &[u8], cells: &mut Cells) -> Result<(), Fault> {
        let Ok(text) = str::from_utf8(bytes) else {
            self.key = None;
            return Err(Fault::BadBytes);
        };
        let text = text.trim_ascii_end();
        let text = text.strip_suffix(',').unwrap_or(text);
        let object = self.as_object(text);
        let text = object.as_deref().unwrap_or(text);
        self.read_object(text, cells)
            .or_else(|fault| match without_python_numbers(text) {
                Some(mended) => self.read_object(&mended, cells),
                None => Err(fault),
            })
    }

    fn read_object(&mut self, text: &str, cells: &mut Cells) -> Result<(), Fault> {
        cells.clear();
        let mut parser = serde_json::Deserializer::from_str(text);
        let read = parser
            .deserialize_map(Fields { json: self, cells })
            .and_then(|()| parser.end());
        read.map_err(|error| {
            if cells.len() == MAX_COLUMNS {
                return Fault::TooManyColumns;
            }
            // The parser's line would be counted from the row's, and it may quote megabytes.
            let reason = error.to_string();
            Fault::Json(
                reason
                    .rsplit_once(" at line")
                    .map_or(&*reason, |(reason, _)| reason)
                    .chars()
                    .take(100)
                    .collect(),
            )
        })
    }
}

struct Fields<'a> {
    json: &'a mut Json,
    cells: &'a mut Cells,
}

impl<'de> Visitor<'de> for Fields<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let Self { json, cells } = self;
        while cells.len() < MAX_COLUMNS
            && let Some(()) = map.next_key_seed(Name {
                json,
                place: cells.len(),
            })?
        {
            let value = map.next_value::<&RawValue>()?.get();
            // Line breaks in JSON are only layout.
            if json.is_document && line_length(value.as_bytes()).is_some() {
                cells.push(
                    &String::from_iter(value.split(['\n', '\r']).map(str::trim_ascii)),
                    Kind::Json,
                );
            } else {
                cells.push(value, Kind::Json);
            }
        }
        json.has_new_names |= json.names.len() != cells.len();
        json.names.truncate(cells.len());
        Ok(())
    }
}

/// A field's name, which is copied only if the last row had another in its place.
struct Name<'a> {
    json: &'a mut Json,
    place: usize,
}

impl<'de> DeserializeSeed<'de> for Name<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, name: D) -> Result<(), D::Error> {
        name.deserialize_bytes(self)
    }
}

impl Visitor<'_> for Name<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a name")
    }

    fn visit_bytes<E>(self, name: &[u8]) -> Result<(), E> {
        let Self { json, place } = self;
        if json.names.get(place).map(String::as_bytes) != Some(name) {
            json.names.truncate(place);
            json.names.push(String::from_utf8_lossy(name).into());
            json.has_new_names = true;
        }
        Ok(())
    }
}

fn next_length(source: &mut Source) -> Result<usize, Fault> {
    let found = source.find(|rest, is_all| value_length(rest).or(is_all.then_some(0)))?;
    match found.ok_or(Fault::RowTooLong)? {
        0 => Err(Fault::BrokenJson(source.line)),
        length => Ok(length),
    }
}

/// The value that `text` begins with, as far as it is in sight and is UTF-8.
fn first_value(text: &[u8]) -> &str {
    let text = &text[..text.len().min(LOOKAHEAD)];
    let text = &text[..value_length(text).unwrap_or(text.len())];
    str::from_utf8(text)
        .unwrap_or_else(|_| text.utf8_chunks().next().map_or("", |chunk| chunk.valid()))
}

/// With `null` for the `NaN` and `Infinity` that Python writes, if there are any.
fn without_python_numbers(text: &str) -> Option<String> {
    let (mut mended, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(['"', 'N', 'I', '-']) {
        mended.push_str(&rest[..start]);
        rest = &rest[start..];
        let word = ["NaN", "Infinity", "-Infinity"]
            .into_iter()
            .find(|word| rest.starts_with(word));
        let length = if rest.starts_with('"') {
            value_length(rest.as_bytes())?
        } else {
            word.map_or(1, str::len)
        };
        mended.push_str(if word.is_some() {
            "null"
        } else {
            &rest[..length]
        });
        rest = &rest[length..];
    }
    Some(mended + rest).filter(|mended| mended != text)
}
