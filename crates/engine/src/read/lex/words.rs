//! Letters: face cards, the names of functions, and LaTeX, which becomes plain signs and brackets.

use super::{Bracket, Lexer};
use crate::Op;
use crate::read::{Kind, SyntaxFault, Token, Vocabulary};
use crate::text::{face_card, narrow};

static FUNCTIONS: Vocabulary = Vocabulary::new(
    "cbrt pow abs log ln exp floor ceil round int max min sin cos tan mod bmod factorial lfloor lceil binom",
);

impl Lexer<'_> {
    fn letters(&mut self) -> String {
        std::iter::from_fn(|| self.take(|c| c.is_ascii_alphabetic())).collect()
    }

    /// Face cards and `x`, as in `QxA`, or else a word that does not belong.
    pub(super) fn word(&mut self, start: usize) {
        self.at = start;
        let word = self.letters().to_ascii_lowercase();
        if word.chars().all(|c| c == 'x' || face_card(c).is_some()) {
            self.at = start;
            for letter in word.chars() {
                let start = self.at;
                self.take(|_| true);
                self.push(
                    face_card(letter).map_or(Kind::Op(Op::Multiply), Kind::Whole),
                    start,
                );
            }
        } else if word == "sqrt" {
            self.new_sign(Op::Root, start);
        } else if FUNCTIONS.has(&word) || self.peek().map(narrow) == Some('(') {
            self.forbid(start);
        } else {
            self.fail(SyntaxFault::Unknown, start);
        }
    }

    pub(super) fn latex(&mut self, start: usize) {
        match self.letters().as_str() {
            "" => match self.take(|_| true) {
                Some('(' | ')' | '[' | ']' | ',' | ';' | ':' | '!' | ' ') => {}
                Some('\\') => self.push(Kind::NewLine, start),
                Some('{') => self.open(Bracket::Plain('}'), start),
                Some('}') => self.close('}', start),
                Some('%') => self.forbid(start),
                // Markdown's way to write an asterisk.
                Some('*') if self.rest().starts_with("\\*") => {
                    self.at += 2;
                    self.new_sign(Op::Power, start)
                }
                Some('*') => self.push(Kind::Op(Op::Multiply), start),
                _ => self.fail(SyntaxFault::Unknown, start),
            },
            "times" | "cdot" | "ast" => self.push(Kind::Op(Op::Multiply), start),
            "div" => self.push(Kind::Op(Op::Divide), start),
            // With an index, it is some other root.
            "sqrt" if self.rest().starts_with('[') => self.forbid(start),
            "sqrt" => self.new_sign(Op::Root, start),
            "left" | "right" | "quad" | "qquad" | "displaystyle" => {}
            "big" | "Big" | "bigg" | "Bigg" | "bigl" | "bigr" | "Bigl" | "Bigr" | "biggl"
            | "biggr" => {}
            "frac" | "dfrac" | "tfrac" | "cfrac" => self.fraction(start),
            "boxed" | "fbox" | "text" | "mathrm" | "mathbf" | "textbf" if self.take_brace() => {
                self.open(Bracket::Wrapper, start)
            }
            name if FUNCTIONS.has(name) => self.forbid(start),
            _ => self.fail(SyntaxFault::Unknown, start),
        }
    }

    fn take_brace(&mut self) -> bool {
        while self.take(char::is_whitespace).is_some() {}
        self.take(|c| c == '{').is_some()
    }

    /// `\frac{a}{b}` becomes `((a)/(b))`.
    fn fraction(&mut self, start: usize) {
        // `2\frac{1}{2}` is a product to some and two and a half to others.
        if self.tokens.list.last().is_some_and(Token::is_whole) {
            let next = self
                .rest()
                .trim_start()
                .trim_start_matches(|c: char| c.is_ascii_digit() || c == '{');
            if next.starts_with('}') {
                self.fail(SyntaxFault::Ambiguous, start);
            }
        }
        self.push(Kind::Open, start);
        self.argument(Bracket::Numerator, start);
    }

    pub(super) fn argument(&mut self, bracket: Bracket, start: usize) {
        if self.take_brace() {
            self.open(bracket, start);
        } else {
            self.fail(SyntaxFault::Unfinished, start);
        }
    }
}
