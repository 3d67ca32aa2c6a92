//! Text to tokens: every spelling of a sign becomes one token.

mod brackets;
mod words;

use smallvec::SmallVec;

use super::{Kind, ReadError, Span, SyntaxFault, Token, Tokens};
use crate::limits::MAX_BRACKET_DEPTH;
use crate::text::{RAISED_DIGITS, narrow};
use crate::{Number, Op, SignSet};
use brackets::Bracket;

struct Lexer<'t> {
    text: &'t str,
    at: usize,
    signs: SignSet,
    tokens: &'t mut Tokens,
    /// How many `^`, `√` and `!` there have been.
    new_signs: usize,
    /// The tokens up to the end of the last exponent that is written raised.
    raised_until: usize,
    /// Each open bracket, with the place of its token.
    open: SmallVec<[(Bracket, u32); 8]>,
    /// Whether the outermost of them holds an `=`.
    holds_equation: bool,
    forbidden: Option<Span>,
    unreadable: Option<ReadError>,
}

/// Reads on past an error, since a graver one may follow. Brackets that are still open at the end
/// are left for the parser to report. Of the `signs`, only `^`, `√` and `!` matter here, since `-` and `/`
/// also spell numbers.
pub(crate) fn lex(text: &str, signs: SignSet, tokens: &mut Tokens) -> Result<(), ReadError> {
    let mut lexer = Lexer {
        text,
        at: 0,
        signs,
        tokens,
        new_signs: 0,
        raised_until: 0,
        open: SmallVec::new(),
        holds_equation: false,
        forbidden: None,
        unreadable: None,
    };
    while let Some(c) = lexer.peek() {
        let start = lexer.at;
        lexer.at += c.len_utf8();
        lexer.read(c, start);
        // Without a branch, which would be mispredicted on most tokens.
        lexer.at += usize::from(text.as_bytes().get(lexer.at) == Some(&b' '));
        if lexer.open.len() > MAX_BRACKET_DEPTH {
            return Err(ReadError::TooDeep);
        }
    }
    if lexer.new_signs > MAX_BRACKET_DEPTH {
        return Err(ReadError::TooDeep);
    }
    lexer
        .forbidden
        .map(ReadError::Forbidden)
        .or(lexer.unreadable)
        .map_or(Ok(()), Err)
}

impl<'t> Lexer<'t> {
    #[inline]
    fn rest(&self) -> &'t str {
        &self.text[self.at..]
    }

    #[inline(always)]
    fn peek(&self) -> Option<char> {
        match *self.text.as_bytes().get(self.at)? {
            byte if byte.is_ascii() => Some(byte.into()),
            _ => self.rest().chars().next(),
        }
    }

    /// Takes the next character, in either width, if `wanted` accepts it.
    #[inline(always)]
    fn take(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let written = self.peek().filter(|&c| wanted(narrow(c)))?;
        self.at += written.len_utf8();
        Some(narrow(written))
    }

    fn span(&self, start: usize) -> Span {
        Span {
            start: start as u32,
            end: self.at as u32,
        }
    }

    #[inline]
    fn push(&mut self, kind: Kind, start: usize) {
        let span = self.span(start);
        self.tokens.list.push(Token { kind, span });
    }

    fn forbid(&mut self, start: usize) {
        self.forbidden = self.forbidden.or(Some(self.span(start)));
    }

    fn fail(&mut self, fault: SyntaxFault, start: usize) {
        self.unreadable = self
            .unreadable
            .or(Some(ReadError::Syntax(fault, self.span(start))));
    }

    #[inline]
    fn read(&mut self, written: char, start: usize) {
        match narrow(written) {
            ' ' | '$' | '`' => {}
            '0'..='9' if self.take_short_whole(start) => {}
            '0'..='9' => self.numeral(start),
            '+' => self.push(Kind::Op(Op::Add), start),
            '-' | '−' | '–' | '‐' | '‑' => self.push(Kind::Op(Op::Subtract), start),
            // A Chinese keyboard gives two dashes for one key.
            '—' => {
                self.take(|next| next == '—');
                self.push(Kind::Op(Op::Subtract), start);
            }
            '*' if self.take(|next| next == '*').is_some() => self.new_sign(Op::Power, start),
            '/' if self.take(|next| next == '/').is_some() => self.forbid(start),
            '*' | '×' | '·' | '⋅' | '∙' | '∗' | '✕' | '✖' => {
                self.push(Kind::Op(Op::Multiply), start)
            }
            '%' if written == '%' => self.forbid(start),
            '/' | '÷' | '%' | '∕' | '⁄' | '➗' => self.push(Kind::Op(Op::Divide), start),
            '^' => self.new_sign(Op::Power, start),
            '√' => self.new_sign(Op::Root, start),
            '!' => self.factorial(start),
            '¹' | '²' | '³' | '⁰' | '⁴'..='⁹' => self.raised(start),
            '∛' | '⌊' | '⌈' => self.forbid(start),
            '(' => self.open(Bracket::Plain(')'), start),
            '[' => self.open(Bracket::Plain(']'), start),
            '{' => self.open(Bracket::Plain('}'), start),
            '【' => self.open(Bracket::Plain('】'), start),
            c @ (')' | ']' | '}' | '】') => self.close(c, start),
            '=' => {
                self.take(|next| next == '=');
                self.divide_line(Kind::Equals, start);
            }
            ',' | ';' | '、' => self.divide_line(Kind::Separator, start),
            '\n' | '\r' => self.push(Kind::NewLine, start),
            '.' if self.peek().is_some_and(|c| narrow(c).is_ascii_digit()) => self.numeral(start),
            '.' | '。' if self.only_wrappers_follow() => {}
            '。' => self.divide_line(Kind::Separator, start),
            '\\' => self.latex(start),
            c if c.is_ascii_alphabetic() => self.word(start),
            c if c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{fe0f}') => {}
            _ => self.fail(SyntaxFault::Unknown, start),
        }
    }

    #[cold]
    fn new_sign(&mut self, op: Op, start: usize) {
        if !self.signs.has(op) {
            return self.forbid(start);
        }
        self.new_signs += 1;
        self.push(Kind::Op(op), start);
    }

    #[cold]
    fn factorial(&mut self, start: usize) {
        let list = &self.tokens.list;
        // In `6*4=24!` it only exclaims.
        if let [earlier @ .., equals, result] = &list[..]
            && equals.kind == Kind::Equals
            && result.is_whole()
            && earlier.len() > 1
            && self.only_wrappers_follow()
        {
            return;
        } else if list.last().is_some_and(|last| {
            last.kind == Kind::Op(Op::Factorial) || self.raised_until == list.len()
        }) {
            self.fail(SyntaxFault::AmbiguousFactorial, start);
        }
        self.new_sign(Op::Factorial, start);
    }

    #[cold]
    fn raised(&mut self, start: usize) {
        self.at = start;
        let mut exponent = 0_u32;
        while let Some(raised) = self.take(|c| RAISED_DIGITS.contains(&c)) {
            let digit = RAISED_DIGITS
                .iter()
                .take_while(|&&other| other != raised)
                .count();
            exponent = exponent.saturating_mul(10).saturating_add(digit as u32);
        }
        self.new_sign(Op::Power, start);
        self.push(Kind::Whole(exponent), start);
        self.raised_until = self.tokens.list.len();
    }

    fn only_wrappers_follow(&self) -> bool {
        let rest = self
            .rest()
            .trim_start_matches(|c: char| c.is_whitespace() || c == '$' || c == '}');
        matches!(rest.trim_end(), "" | "\\)" | "\\]")
    }

    /// The usual numeral: a few ASCII digits, with nothing after them that could go on with it.
    #[inline(always)]
    fn take_short_whole(&mut self, start: usize) -> bool {
        const MOST_DIGITS: usize = 9;
        let (bytes, mut end, mut whole) = (self.text.as_bytes(), start, 0);
        loop {
            match bytes.get(end) {
                Some(digit @ b'0'..=b'9') if end - start < MOST_DIGITS => {
                    whole = whole * 10 + u32::from(digit - b'0')
                }
                Some(b'0'..=b'9' | b'.' | 0x80..) => return false,
                _ => break,
            }
            end += 1;
        }
        self.at = end;
        self.push(Kind::Whole(whole), start);
        true
    }

    #[inline(never)]
    fn numeral(&mut self, start: usize) {
        self.at = start;
        let mut whole = 0_u64;
        while let Some(digit) = self.take(|c| c.is_ascii_digit()) {
            whole = (whole * 10 + u64::from(digit as u8 - b'0')).min(u64::from(u32::MAX) + 1);
        }
        let whole_end = self.at;
        let mut decimals = 0;
        if self.take(|c| c == '.').is_some() {
            while self.take(|c| c.is_ascii_digit()).is_some() {
                decimals += 1;
            }
        }
        if decimals == 0 {
            self.at = whole_end;
            if let Ok(whole) = u32::try_from(whole) {
                return self.push(Kind::Whole(whole), start);
            }
        }
        let digits = self.text[start..self.at]
            .chars()
            .filter_map(|c| narrow(c).to_digit(10));
        let digits: Vec<u8> = digits.map(|digit| digit as u8).collect();
        self.push(Kind::Other(self.tokens.numbers.len() as u32), start);
        self.tokens
            .numbers
            .push(Number::from_digits(&digits, decimals));
    }
}
