//! The numbers, signs and brackets of an answer, however they were spelt.

use smallvec::SmallVec;

use super::Span;
use crate::{Number, Op};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Whole(u32),
    /// A decimal or a long number, by its place in [`Tokens::numbers`].
    Other(u32),
    /// A card with its own minus, which only the checker can tell from a leading one.
    Negative(u32),
    Op(Op),
    /// A leading minus, which only the parser can tell from a subtraction.
    Negate,
    Open,
    Close,
    Equals,
    Separator,
    NewLine,
    /// A bracket that turned out to mean nothing.
    Blank,
}

impl Kind {
    pub(crate) fn is_number(self) -> bool {
        matches!(self, Self::Whole(_) | Self::Other(_) | Self::Negative(_))
    }

    #[inline]
    pub(crate) fn begins_operand(self) -> bool {
        self.is_number() || matches!(self, Self::Open | Self::Op(Op::Root))
    }

    #[inline]
    pub(crate) fn ends_operand(self) -> bool {
        self.is_number() || matches!(self, Self::Close | Self::Op(Op::Factorial))
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Token {
    pub(crate) kind: Kind,
    pub(crate) span: Span,
}

impl Token {
    pub(super) fn is_whole(&self) -> bool {
        matches!(self.kind, Kind::Whole(_))
    }

    pub(super) fn is_filler(&self) -> bool {
        matches!(self.kind, Kind::NewLine | Kind::Blank)
    }
}

#[derive(Clone, Default)]
pub(crate) struct Tokens {
    pub(crate) list: SmallVec<[Token; 24]>,
    pub(crate) numbers: Vec<Number>,
}

impl Tokens {
    /// The number that a token stands for, if it is one.
    #[inline]
    pub(crate) fn number(&self, kind: Kind) -> Option<Number> {
        match kind {
            Kind::Whole(whole) => Some(i64::from(whole).into()),
            Kind::Negative(size) => Some((-i64::from(size)).into()),
            Kind::Other(index) => Some(self.numbers[index as usize].clone()),
            _ => None,
        }
    }
}
