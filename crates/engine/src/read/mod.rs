//! Reading an answer. Nothing here knows the hand, and of the rules only whether `^`, `√` and `!` are signs.
//!
//! ```text
//! answer  = claim | line { separator line } [ "." ]
//! line    = sum { "=" sum } | open line close
//! sum     = product { ("+" | "-") product }
//! product = factor { [ "*" | "/" ] factor }     the sign may be left out next to a bracket
//! factor  = [ "-" ] atom [ "!" ] [ "^" factor ]
//! atom    = number | "√" atom | open sum close
//! ```

mod claim;
mod dont_know;
mod labels;
mod lex;
mod lines;
mod notation;
mod notes;
mod postfix;
mod prose;
mod sign_words;
mod steps;
mod tick;
mod token;
mod whole;

pub use claim::is_claim;
pub(crate) use claim::{is_bare_claim, is_claim_about};
pub(crate) use dont_know::is_dont_know;
pub(crate) use labels::{NEXT_ANSWER, NEXT_STEP, is_bare, labels};
pub(crate) use lex::lex;
pub(crate) use lines::{Line, Lines, is_one_equation, is_one_sum, lines, numbers_in};
pub(crate) use notation::{as_written, in_notation, without_layout};
pub(crate) use notes::note;
pub(crate) use postfix::{Postfix, postfix, postfix_observed, unlisted};
pub(crate) use prose::{Vocabulary, words_of};
pub(crate) use steps::{is_cut, split_steps};
pub use tick::tick;
pub(crate) use token::{Kind, Token, Tokens};
pub use whole::{whole_number, whole_range};

use crate::text::narrow;

/// The place in an answer that an error is about.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// Characters before it.
    pub position: usize,
    /// What stands there, shortened if it is long.
    pub text: String,
}

/// Why an answer cannot be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum SyntaxFault {
    /// Something that is no number, sign or bracket.
    Unknown,
    /// A sign or bracket where a number must come.
    NumberExpected,
    /// A sign with nothing after it.
    Unfinished,
    /// A number straight after another.
    SignExpected,
    /// An opening bracket that is never closed.
    Unclosed,
    /// A closing bracket without an opening one of its kind.
    Unopened,
    /// `8/2(1+2)`, or a mixed number.
    Ambiguous,
    /// `3!!` or `2³!`.
    AmbiguousFactorial,
    /// A step, other than the last, without its result.
    ResultExpected,
}

/// Why reading stopped. Offsets are in bytes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ReadError {
    TooDeep,
    Forbidden(Span),
    Syntax(SyntaxFault, Span),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) start: u32,
    pub(crate) end: u32,
}

impl Span {
    /// A sign in notation is one byte, and what was written for it may be a word.
    fn of(self, text: &str) -> &str {
        let (read, rest) = text.split_at(text.ceil_char_boundary(self.end as usize));
        let is_letter = |c: char| c.is_ascii_alphabetic();
        let rest = if read.ends_with(is_letter) {
            rest.trim_start_matches(is_letter)
        } else {
            rest
        };
        &text[self.start as usize..text.len() - rest.len()]
    }

    /// The text here, short enough for a message.
    pub(crate) fn quoted(self, text: &str) -> String {
        const SHOWN: usize = 60;
        let words = self
            .of(text)
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        let mut shown: String = words
            .chars()
            .take(SHOWN)
            .map(|c| if c.is_control() { '\u{fffd}' } else { c })
            .collect();
        if words.chars().nth(SHOWN).is_some() {
            shown.push('…');
        }
        shown
    }

    pub(crate) fn place(self, text: &str) -> Place {
        Place {
            position: text[..self.start as usize].chars().count(),
            text: self.quoted(text),
        }
    }

    /// As [`Self::place`], but with the sign for a Chinese word, whose first character says nothing.
    pub(crate) fn place_of_sign(self, text: &str) -> Place {
        let mut place = self.place(text);
        if place
            .text
            .starts_with(|c: char| c.is_alphabetic() && !narrow(c).is_ascii())
        {
            let notation = in_notation(text, text);
            let sign = notation.get(self.start as usize..self.end as usize);
            place.text = sign.map_or(place.text, str::to_owned);
        }
        place
    }

    pub(crate) fn to(self, last: Self) -> Self {
        Self {
            start: self.start,
            end: last.end.max(self.start),
        }
    }
}
