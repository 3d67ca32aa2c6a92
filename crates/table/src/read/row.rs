//! One row, read by its table's plan.

use std::borrow::Cow;
use std::sync::Arc;

use make24_engine::{Hand, HandError, RuleOptions, SignSet, chat_replies, whole_number};

use super::altered::{Altered, is_date};
use super::cells::{Cells, Kind};
use super::content::{HandMark, is_absent, without_survey_blank};
use super::fault::Fault;
use super::grid::points::FullMarks;
use super::hand::{is_more_than_a_hand, parse, plain_hand};
use super::layout::{Choices, Column, Layout};
use super::nested;
use super::options::Pattern;
use crate::limits::MAX_SAMPLES;

/// A column that holds only this changes no mark, whether or not it is taken for the target.
pub(super) const USUAL_TARGET: i64 = 24;

/// Inspect keeps a target as a list of texts.
pub(super) fn target_in(text: &str) -> Option<i64> {
    let is_wrapping = |c: char| c.is_whitespace() || matches!(c, '[' | ']' | '"');
    text.parse()
        .ok()
        .or_else(|| whole_number(text.trim_matches(is_wrapping)))
}

pub(super) fn read_target(text: &str, heading: &str) -> Result<i64, Fault> {
    target_in(text).ok_or_else(|| match text.trim() {
        "" => Fault::Empty(heading.into()),
        text if is_date(text) => Fault::Date(heading.into()),
        text => Fault::NotATarget(text.chars().take(20).collect()),
    })
}

#[derive(Default, Clone)]
pub struct Row {
    pub(crate) layout: Arc<Layout>,
    pub(crate) cells: Cells,
    /// In a row that was made from a grid.
    pub(super) posed: Option<Posed>,
    /// Its answers begin inside a thought, as the answers of other rows show.
    pub is_thinking: bool,
}

/// The puzzle that one of a grid's cells answers.
#[derive(Clone, Copy)]
pub(super) struct Posed {
    pub(super) number: usize,
    pub(super) hand: Hand,
    pub(super) target: Option<i64>,
    /// Of the cell's column in the file.
    pub(super) place: usize,
    pub(super) mark: Option<HandMark>,
    pub(super) full_marks: Option<FullMarks>,
}

impl Row {
    pub fn hand(&self) -> Result<Hand, Fault> {
        match (&self.posed, self.choices().target_at) {
            (Some(posed), _) => Ok(posed.hand),
            (None, Some(end)) => Ok(end.split(&self.written_hand()?).ok_or(Fault::NoTarget)?.0),
            (None, None) => self.written_hand(),
        }
    }

    fn written_hand(&self) -> Result<Hand, Fault> {
        let layout = &*self.layout;
        let text = self.cards_text()?;
        if let Some(pattern) = &layout.pattern {
            let (cards, _) = self.matched(pattern, &text)?;
            return cards
                .replace(" and ", " ")
                .replace(['和', '与', '與'], " ")
                .parse()
                .map_err(Fault::Hand);
        }
        if let Some(hand) = plain_hand(&text) {
            return Ok(hand);
        }
        let hand = parse(&text).map_err(|error| self.unreadable(&text, error))?;
        if !layout.joins_lists && is_more_than_a_hand(&text) {
            Err(Fault::MoreThanAHand)
        } else if layout.sizes.lacks_a_card(&text, &hand) {
            Err(Fault::BlankCard)
        } else {
            Ok(hand)
        }
    }

    fn cards_text(&self) -> Result<Cow<'_, str>, Fault> {
        let [first, rest @ ..] = &self.layout.cards[..] else {
            return Ok("".into());
        };
        let mut text = self.typed(first)?;
        for column in rest {
            text.to_mut().extend([",", &self.typed(column)?]);
        }
        Ok(text)
    }

    fn cards_name(&self) -> String {
        self.layout
            .cards
            .first()
            .map(|column| column.name.clone())
            .unwrap_or_default()
    }

    fn unreadable(&self, text: &str, error: HandError) -> Fault {
        /// More than a slip of the finger would add to a hand.
        const LETTERS_IN_PROSE: usize = 8;
        match error {
            // pandas writes a table by columns unless it is told otherwise.
            _ if text.starts_with("{\"0\":") => Fault::OtherKind(Some("pandas")),
            HandError::NotACard { .. } if is_date(text) => Fault::Date(self.cards_name()),
            HandError::NotACard { .. }
                if text
                    .matches(char::is_alphabetic)
                    .nth(LETTERS_IN_PROSE)
                    .is_some()
                    && text.contains(char::is_numeric) =>
            {
                Fault::CardsAmongWords(self.cards_name())
            }
            HandError::TooManyCards if is_more_than_a_hand(text) => Fault::MoreThanAHand,
            error => Fault::Hand(error),
        }
    }

    /// The pattern's `cards` and `target`. A prompt may hold worked examples, so every match must agree.
    fn matched(&self, pattern: &Pattern, text: &str) -> Result<(String, String), Fault> {
        let text = match nested::at(text, "content") {
            Some(messages) => Vec::from_iter(messages.into_iter().map(nested::as_text))
                .join("\n")
                .into(),
            None => Cow::from(text),
        };
        let mut matches = pattern.0.captures_iter(&text).map(|groups| {
            ["cards", "target"].map(|name| groups.name(name).map_or("", |group| group.as_str()))
        });
        let first = matches
            .next()
            .ok_or_else(|| Fault::NoMatch(self.cards_name()))?;
        if matches.any(|other| other != first) {
            return Err(Fault::SeveralMatches(self.cards_name()));
        }
        Ok((first[0].into(), first[1].into()))
    }

    /// `None` if there is no such column.
    pub fn target(&self) -> Result<Option<i64>, Fault> {
        if let Some(end) = self.choices().target_at {
            return Ok(end.split(&self.written_hand()?).map(|(_, target)| target));
        }
        let Some(column) = &self.layout.target else {
            return Ok(self.posed.and_then(|posed| posed.target));
        };
        let mut text = self.typed(column)?;
        if let Some(pattern) = &self.layout.pattern
            && self.layout.cards.first() == Some(column)
        {
            text = self.matched(pattern, &self.cards_text()?)?.1.into();
        }
        read_target(&text, &column.name).map(Some)
    }

    /// The number of the row's question, if the row was made from a grid.
    pub fn question(&self) -> Option<usize> {
        self.posed.map(|posed| posed.number)
    }

    /// The place of the answer's column in the file, if the row was made from a grid.
    pub fn grid_place(&self) -> Option<usize> {
        self.posed.map(|posed| posed.place)
    }

    /// What a teacher has written in place of the row's answer.
    pub fn hand_mark(&self) -> Option<HandMark> {
        match (self.posed, &self.layout.answers[..]) {
            (Some(posed), _) => posed.mark,
            (None, [first, ..]) if self.is_by_pupil() && is_absent(&first.text(&self.cells)) => {
                Some(HandMark::Absent)
            }
            _ => None,
        }
    }

    /// What a right answer is worth: the `usual`, unless its column holds a teacher's points that say otherwise.
    pub fn worth(&self, usual: i64) -> i64 {
        match (
            self.posed.and_then(|posed| posed.full_marks),
            self.hand_mark(),
        ) {
            (Some(FullMarks::Stated(full)), _) => full,
            (Some(FullMarks::AtLeast(best)), Some(HandMark::Points(own))) => {
                usual.max(best).max(own.points)
            }
            (Some(FullMarks::AtLeast(best)), _) => usual.max(best),
            (None, _) => usual,
        }
    }

    /// Whether the row's prompt leaves a thought open, so that its answers begin inside one, if it tells.
    pub fn opens_thought(&self) -> Option<bool> {
        self.layout.prompt.as_ref()?.opens_thought(&self.cells)
    }

    pub fn has_answers(&self) -> bool {
        !self.layout.answers.is_empty()
    }

    /// The headings of the cells that hold this whole number.
    pub fn headings_of(&self, number: i64) -> impl Iterator<Item = &str> {
        let holds_it = move |place: &usize| target_in(&self.cells.shown(*place)) == Some(number);
        (0..self.layout.names.len())
            .filter(holds_it)
            .map(|place| self.layout.names[place].as_str())
    }

    /// The cell under exactly this heading.
    pub fn cell(&self, name: &str) -> Option<Cow<'_, str>> {
        Some(
            self.cells
                .shown(self.layout.names.iter().position(|own| own == name)?),
        )
    }

    /// Whether the answers are people's, and not a model's.
    pub fn is_by_pupil(&self) -> bool {
        self.layout.is_by_pupils
    }

    /// The rules that the row names, if it names any.
    #[inline]
    pub fn rules(&self) -> Result<Option<RuleOptions>, Fault> {
        let read = |text: &str| {
            text.parse()
                .or_else(|_| text.to_ascii_lowercase().parse())
                .ok()
        };
        self.setting(self.layout.rules.as_ref(), read, Fault::NotRules)
    }

    /// The signs that the row allows, if it lists any.
    #[inline]
    pub fn signs(&self) -> Result<Option<SignSet>, Fault> {
        self.setting(
            self.layout.signs.as_ref(),
            super::names::PuzzleField::signs,
            Fault::NotSigns,
        )
    }

    /// What `read` makes of a cell that may be left blank.
    fn setting<T>(
        &self,
        column: Option<&Column>,
        read: impl Fn(&str) -> Option<T>,
        fault: fn(String) -> Fault,
    ) -> Result<Option<T>, Fault> {
        let Some(column) = column else {
            return Ok(None);
        };
        match column.text(&self.cells).trim() {
            "" => Ok(None),
            text => read(text).map(Some).ok_or_else(|| fault(text.into())),
        }
    }

    /// What the answer column holds, or each of several. A list of samples gives each.
    pub fn each_answer(&self, mut take: impl FnMut(AnswerText)) -> Result<(), Fault> {
        for column in &self.layout.answers {
            let (cell, kind) = self.dateless(column)?;
            let shown = self.cells.shown(column.place);
            let values = match &column.path {
                Some(path) => nested::at(&shown, path).unwrap_or_else(|| vec!["null"]),
                None if kind == Kind::Json && cell.starts_with(['[', '{'])
                    || cell.starts_with("[{\"") =>
                {
                    vec![cell]
                }
                None => {
                    take(AnswerText {
                        text: without_survey_blank(&shown),
                        is_sample: false,
                    });
                    continue;
                }
            };
            let mut replies = Vec::new();
            for value in values {
                let found = chat_replies(&nested::RawJson(value), MAX_SAMPLES + 1);
                replies.extend(found.ok_or_else(|| Fault::NoReply(column.name.clone()))?);
                if replies.len() > MAX_SAMPLES {
                    return Err(Fault::TooManySamples);
                }
            }
            for text in &replies {
                take(AnswerText {
                    text,
                    is_sample: replies.len() > 1,
                });
            }
        }
        Ok(())
    }

    /// The name and the value of each column that rows are grouped by.
    pub fn groups(&self) -> impl Iterator<Item = (&str, Cow<'_, str>)> + Clone {
        fn trimmed(value: &str) -> &str {
            without_survey_blank(
                value
                    .trim_matches(|c: char| c.is_whitespace() || c.is_control() || c == '\u{200b}'),
            )
        }
        self.layout
            .groups
            .iter()
            .map(move |column| match column.text(&self.cells) {
                Cow::Borrowed(value) => (column.name.as_str(), trimmed(value).into()),
                Cow::Owned(value) => (column.name.as_str(), trimmed(&value).to_owned().into()),
            })
    }

    /// The column that should say whose the row is, if it and all like it are empty.
    pub fn empty_name(&self) -> Option<&str> {
        let names = || self.groups().take(self.layout.naming_groups);
        if names().all(|(_, value)| value.is_empty()) {
            names().next().map(|(name, _)| name)
        } else {
            None
        }
    }

    /// What the reader took for what. Rows that were read alike share one.
    pub fn choices(&self) -> &Arc<Choices> {
        &self.layout.choices
    }

    /// What a spreadsheet seems to have made of this answer of the row's, if one may have saved the file.
    pub fn altered(&self, answer: &str) -> Option<Altered> {
        if self.layout.is_json {
            None
        } else {
            Altered::of(answer)
        }
    }

    /// The bytes that the row holds.
    pub fn size(&self) -> usize {
        self.cells.size()
    }

    /// Becomes a copy of `other`, in the same buffers.
    pub fn copy(&mut self, other: &Self) {
        self.cells.copy(&other.cells);
        (self.posed, self.is_thinking) = (other.posed, other.is_thinking);
        if !Arc::ptr_eq(&self.layout, &other.layout) {
            self.layout = other.layout.clone();
        }
    }

    fn dateless(&self, column: &Column) -> Result<(&str, Kind), Fault> {
        match self.cells.get(column.place) {
            (_, Kind::Date) => Err(Fault::Date(column.name.clone())),
            cell => Ok(cell),
        }
    }

    fn typed(&self, column: &Column) -> Result<Cow<'_, str>, Fault> {
        self.dateless(column).map(|_| column.text(&self.cells))
    }
}

pub struct AnswerText<'r> {
    pub text: &'r str,
    /// Whether it is one of several in a list.
    pub is_sample: bool,
}
