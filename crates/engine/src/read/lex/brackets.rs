//! Brackets, which group a sum, or else only wrap an equation or its result.

use super::Lexer;
use crate::Op;
use crate::read::{Kind, SyntaxFault};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bracket {
    /// Closed by this character.
    Plain(char),
    /// `\boxed{` and the like. It groups, unless it holds a whole equation.
    Wrapper,
    Numerator,
    Denominator,
}

impl Lexer<'_> {
    #[inline]
    pub(super) fn open(&mut self, bracket: Bracket, start: usize) {
        self.open.push((bracket, self.tokens.list.len() as u32));
        self.push(Kind::Open, start);
    }

    #[inline]
    pub(super) fn close(&mut self, closer: char, start: usize) {
        let Some((bracket, opened)) = self.open.pop() else {
            return self.fail(SyntaxFault::Unopened, start);
        };
        let holds_equation = self.open.is_empty() && std::mem::take(&mut self.holds_equation);
        let wanted = match bracket {
            Bracket::Plain(wanted) => wanted,
            _ => '}',
        };
        if closer != wanted {
            return self.fail(SyntaxFault::Unopened, start);
        }
        let (list, opened) = (&mut self.tokens.list, opened as usize);
        let is_raised = closer == '}'
            && list[..opened]
                .last()
                .is_some_and(|sign| sign.kind == Kind::Op(Op::Power));
        let is_bare_number = matches!(&list[opened + 1..], [only] if only.is_whole());
        let is_argument = matches!(bracket, Bracket::Numerator | Bracket::Denominator);
        if is_argument && is_bare_number {
            // Without its braces, `\frac{24}{5}` can be recognised as an earlier result.
            list.remove(opened);
        } else if bracket == Bracket::Wrapper && list.len() == opened + 1 {
            list.pop();
        } else if holds_equation {
            self.close_equation(opened, start);
        } else if list[opened].kind != Kind::Blank {
            self.push(Kind::Close, start);
        }
        match bracket {
            Bracket::Numerator => {
                self.push(Kind::Op(Op::Divide), start);
                self.argument(Bracket::Denominator, start);
            }
            Bracket::Denominator => self.push(Kind::Close, start),
            Bracket::Plain(_) if is_raised => self.raised_until = self.tokens.list.len(),
            Bracket::Plain(_) | Bracket::Wrapper => {}
        }
    }

    /// Brackets round an equation part it from other steps, and those of `(= 24)` mean nothing.
    #[cold]
    fn close_equation(&mut self, opened: usize, start: usize) {
        let list = &mut self.tokens.list;
        let kind = match (
            list[..opened].last().map(|last| last.kind),
            list[opened + 1].kind,
        ) {
            (Some(Kind::Op(op)), _) if op != Op::Factorial => return self.push(Kind::Close, start),
            (_, Kind::Equals) => Kind::Blank,
            _ => Kind::Separator,
        };
        list[opened].kind = kind;
        self.push(kind, start);
    }

    pub(super) fn divide_line(&mut self, kind: Kind, start: usize) {
        self.holds_equation |=
            kind == Kind::Equals && matches!(self.open[..], [(Bracket::Plain(_), _)]);
        for &(bracket, opened) in &self.open {
            if bracket == Bracket::Wrapper {
                self.tokens.list[opened as usize].kind = Kind::Blank;
            }
        }
        self.push(kind, start);
    }
}
