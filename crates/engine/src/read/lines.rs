//! Tokens to lines, and each line to the sides of its equation.

use std::ops::Range;

use smallvec::SmallVec;

use super::{Kind, Postfix, ReadError, SyntaxFault, Token, postfix};
use crate::Op;

pub(crate) type Lines = SmallVec<[Line; 1]>;

/// One step of an answer, or all of a one-line answer, as ranges of tokens.
pub(crate) struct Line {
    /// The side of the equation with the most numbers.
    pub(crate) work: Range<usize>,
    /// The other sides.
    pub(crate) stated: SmallVec<[Range<usize>; 1]>,
}

impl Line {
    /// Makes the first side with a sign in it the work, if it is not already and the work's value
    /// can be checked: it has at most `most_numbers`.
    pub(crate) fn work_from_first_sum(&mut self, tokens: &[Token], most_numbers: usize) -> bool {
        let work = &mut self.work;
        let first = self
            .stated
            .iter_mut()
            .find(|side| side.start < work.start && numbers_in(tokens, side) > 1);
        first
            .filter(|_| numbers_in(tokens, work) <= most_numbers)
            .map(|side| std::mem::swap(side, work))
            .is_some()
    }
}

/// A root or a factorial counts too, so that `4!` is work and `24` is not.
pub(crate) fn numbers_in(tokens: &[Token], side: &Range<usize>) -> usize {
    tokens[side.clone()]
        .iter()
        .filter(|token| {
            token.kind.is_number() || matches!(token.kind, Kind::Op(op) if op.takes_one())
        })
        .count()
}

/// Whether the tokens are a single line that states no result.
#[inline]
pub(crate) fn is_one_sum(tokens: &[Token]) -> bool {
    let is_in_sum =
        |token: &Token| !matches!(token.kind, Kind::Equals | Kind::Separator) && !token.is_filler();
    !tokens.is_empty() && tokens.iter().all(is_in_sum)
}

/// Whether the tokens are a single line with at most one `=`.
#[inline]
pub(crate) fn is_one_equation(tokens: &[Token]) -> bool {
    let is_divider = |token: &&Token| matches!(token.kind, Kind::Equals | Kind::NewLine);
    let mut dividers = tokens.iter().filter(is_divider);
    dividers
        .next()
        .is_none_or(|first| first.kind == Kind::Equals)
        && dividers.next().is_none()
}

/// Splits an answer into its lines. White space ends one only after a finished equation.
#[inline]
pub(crate) fn lines(tokens: &[Token], lines: &mut Lines) -> Result<(), ReadError> {
    let mut sides: SmallVec<[Range<usize>; 2]> = SmallVec::new();
    let mut start = 0;
    let mut last: Option<&Token> = None;
    let last_equals = tokens
        .iter()
        .rposition(|token| token.kind == Kind::Equals)
        .unwrap_or(0);
    for (place, token) in tokens.iter().enumerate() {
        // As in `1+2=3 3+3=6`.
        if place < last_equals
            && !sides.is_empty()
            && last.is_some_and(|last| {
                last.kind.is_number()
                    && (token.kind.is_number()
                        || token.kind == Kind::Op(Op::Root) && token.span.start > last.span.end)
            })
        {
            sides.push(std::mem::replace(&mut start, place)..place);
            lines.extend(line(tokens, std::mem::take(&mut sides)));
        }
        let ends_line = match token.kind {
            Kind::NewLine => {
                !sides.is_empty()
                    && last.is_some_and(|last| last.kind.ends_operand())
                    && next_begins_line(&tokens[place..])
            }
            Kind::Separator
                if last.is_some() && sides.is_empty() && next_begins_line(&tokens[place + 1..]) =>
            {
                postfix(&tokens[start..place], &mut Postfix::new())?;
                return Err(ReadError::Syntax(SyntaxFault::ResultExpected, token.span));
            }
            Kind::Separator => true,
            _ => false,
        };
        if token.kind == Kind::Equals || ends_line {
            match last {
                Some(_) => sides.push(start..place),
                None if sides.is_empty() && ends_line => {}
                None => return Err(ReadError::Syntax(SyntaxFault::NumberExpected, token.span)),
            }
            (start, last) = (place + 1, None);
            if ends_line {
                lines.extend(line(tokens, std::mem::take(&mut sides)));
            }
        } else if !token.is_filler() {
            last = Some(token);
        }
    }
    match last {
        Some(_) => sides.push(start..tokens.len()),
        None if sides.is_empty() => {}
        None => {
            return Err(ReadError::Syntax(
                SyntaxFault::Unfinished,
                tokens[start - 1].span,
            ));
        }
    }
    lines.extend(line(tokens, sides));
    Ok(())
}

fn next_begins_line(tokens: &[Token]) -> bool {
    let next = tokens.iter().find(|token| !token.is_filler());
    next.is_some_and(|next| next.kind.begins_operand() || next.kind == Kind::Op(Op::Subtract))
}

fn line(tokens: &[Token], mut sides: SmallVec<[Range<usize>; 2]>) -> Option<Line> {
    let numbers = |side: &usize| numbers_in(tokens, &sides[*side]);
    let work = if sides.len() == 1 {
        0
    } else {
        (0..sides.len()).rev().max_by_key(numbers)?
    };
    Some(Line {
        work: sides.remove(work),
        stated: sides.into_iter().collect(),
    })
}
