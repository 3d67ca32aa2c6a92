//! One side of a line to postfix, by shunting-yard: no recursion.

use smallvec::SmallVec;

use super::{Kind, ReadError, SyntaxFault, Token};
use crate::{Op, SignSet};

pub(crate) type Postfix = SmallVec<[Kind; 24]>;

struct Yard<'o> {
    out: &'o mut Postfix,
    pending: SmallVec<[Kind; 12]>,
}

impl Yard<'_> {
    /// Writes out the pending operators that bind at least as tightly as `next`.
    #[inline]
    fn flush(&mut self, next: Op) {
        while let Some(&top) = self.pending.last() {
            match top {
                Kind::Open => break,
                Kind::Op(op) if op.is_additive() && !next.is_additive() => break,
                // Only a root binds more tightly than these, and a power binds from the right.
                _ if !next.is_among_four() && top != Kind::Op(Op::Root) => break,
                _ => self.out.push(top),
            }
            self.pending.pop();
        }
    }

    #[inline(always)]
    fn operator(&mut self, op: Op) {
        self.flush(op);
        self.pending.push(Kind::Op(op));
    }

    fn is_in_divisor(&self) -> bool {
        let is_tighter = |kind: Kind| matches!(kind, Kind::Negate | Kind::Op(Op::Power | Op::Root));
        self.pending.iter().rfind(|&&kind| !is_tighter(kind)) == Some(&Kind::Op(Op::Divide))
    }
}

/// Appends one side of a line to `out`.
pub(crate) fn postfix(tokens: &[Token], out: &mut Postfix) -> Result<(), ReadError> {
    postfix_observed(tokens, out, |_, _, _| {})
}

/// As [`postfix`], showing `observe` each token with the operator stack and the output after it.
#[inline]
pub(crate) fn postfix_observed(
    tokens: &[Token],
    out: &mut Postfix,
    mut observe: impl FnMut(&Token, &[Kind], &[Kind]),
) -> Result<(), ReadError> {
    let mut yard = Yard {
        out,
        pending: SmallVec::new(),
    };
    let mut last: Option<&Token> = None;
    let mut wants_operand = true;
    for token in tokens.iter().filter(|token| !token.is_filler()) {
        let fail = |fault| Err(ReadError::Syntax(fault, token.span));
        if !wants_operand && token.kind.begins_operand() {
            if token.kind.is_number() && last.is_some_and(|last| last.kind.is_number()) {
                return fail(SyntaxFault::SignExpected);
            } else if yard.is_in_divisor() {
                return fail(SyntaxFault::Ambiguous);
            }
            yard.operator(Op::Multiply);
            wants_operand = true;
        }
        match token.kind {
            Kind::Whole(_) | Kind::Other(_) => yard.out.push(token.kind),
            Kind::Open | Kind::Op(Op::Root) => yard.pending.push(token.kind),
            Kind::Op(Op::Subtract)
                if wants_operand && yard.pending.last() != Some(&Kind::Negate) =>
            {
                yard.pending.push(Kind::Negate);
            }
            _ if wants_operand => return fail(SyntaxFault::NumberExpected),
            Kind::Op(Op::Factorial) => {
                yard.flush(Op::Factorial);
                yard.out.push(token.kind);
            }
            Kind::Op(op) => yard.operator(op),
            _ => {
                yard.flush(Op::Add);
                if yard.pending.pop().is_none() {
                    return fail(SyntaxFault::Unopened);
                }
            }
        }
        wants_operand = !token.kind.ends_operand();
        last = Some(token);
        observe(token, &yard.pending, yard.out);
    }
    if let Some(last) = last.filter(|_| wants_operand) {
        return Err(ReadError::Syntax(SyntaxFault::Unfinished, last.span));
    }
    yard.flush(Op::Add);
    if yard.pending.is_empty() {
        return Ok(());
    }
    let mut depth = 0;
    let unclosed = tokens.iter().rfind(|token| {
        depth += i32::from(token.kind == Kind::Close) - i32::from(token.kind == Kind::Open);
        depth < 0
    });
    unclosed.map_or(Ok(()), |open| {
        Err(ReadError::Syntax(SyntaxFault::Unclosed, open.span))
    })
}

/// The first sign of a sum that is not among `signs`, written or implied, and where it stands. A leading
/// minus is one, unless `cards_have_signs`.
pub(crate) fn unlisted(
    tokens: &[Token],
    signs: SignSet,
    cards_have_signs: bool,
) -> Option<(Op, &Token)> {
    let mut follows_operand = false;
    tokens
        .iter()
        .filter(|token| !token.is_filler())
        .find_map(|token| {
            let op = match token.kind {
                kind if follows_operand && kind.begins_operand() => Some(Op::Multiply),
                Kind::Op(op) if follows_operand || !cards_have_signs => Some(op),
                _ => None,
            };
            follows_operand = token.kind.ends_operand();
            Some((op.filter(|&op| !signs.has(op))?, token))
        })
}
