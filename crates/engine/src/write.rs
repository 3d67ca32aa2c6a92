//! Formulas and steps as text.

use std::fmt::{self, Write};

use crate::expr::Item;
use crate::text::RAISED_DIGITS;
use crate::{Expr, Number, Op, Step, named_enum};

named_enum! {
    /// A way to write a formula. The checker reads all but postfix.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Format {
        /// `(3+2+1)*4`, with only the brackets that it needs.
        #[default]
        Infix = "infix",
        /// `3 2 + 1 + 4 *`; `neg` stands for a leading minus.
        Postfix = "postfix",
        /// `3+2=5, 5+1=6, 6*4=24`
        Steps = "steps",
        /// `(3 + 2 + 1) \times 4`, with `\frac` for division.
        Latex = "latex",
    }
}

/// Which signs to write.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Signs {
    /// `+ - * /` without spaces, for programs.
    Ascii,
    /// `+ − × ÷` with spaces, for people.
    Print,
}

impl Signs {
    fn between(self, op: Op) -> &'static str {
        match self {
            Self::Ascii => ["+", "-", "*", "/", "^", "sqrt", "!"][op as usize],
            Self::Print => [" + ", " − ", " × ", " ÷ ", "^", "√", "!"][op as usize],
        }
    }
}

impl Op {
    /// The operation's sign.
    pub fn sign(self, signs: Signs) -> &'static str {
        signs.between(self).trim_ascii()
    }
}

/// Whether `operand` must be bracketed to stay an operand of `op`.
pub(crate) fn needs_brackets(op: Op, operand: Op, on_right: bool) -> bool {
    if !operand.is_among_four() {
        false
    } else if op.is_additive() {
        on_right && operand.is_additive()
    } else {
        on_right || operand.is_additive()
    }
}

impl Step {
    /// The step as `3-(8/3)=1/3`: an operand that is a fraction or negative is bracketed.
    pub fn text(&self, signs: Signs) -> String {
        let mut text = String::with_capacity(16);
        self.write(signs, &mut text);
        text
    }

    pub(crate) fn write(&self, signs: Signs, out: &mut String) {
        self.write_sum(signs, out);
        out.push_str(if signs == Signs::Ascii { "=" } else { " = " });
        push_number(&self.result, out);
    }

    /// Appends [`Self::text`] to `out`, without the result.
    #[inline]
    pub fn write_sum(&self, signs: Signs, out: &mut String) {
        push_sum(&self.left, self.op, &self.right, signs, out);
    }
}

/// Appends `left op right` to `out`, as [`Step::write_sum`] does.
#[inline]
pub fn push_sum(left: &Number, op: Op, right: &Number, signs: Signs, out: &mut String) {
    if !op.is_among_four() {
        let operand = |number: &Number| Operand {
            text: number.to_string(),
            is_bare: number.is_whole() && !number.is_negative(),
        };
        return push_beyond_four(operand(left), op, operand(right), Some(signs), out);
    }
    push_operand(left, out);
    out.push_str(signs.between(op));
    push_operand(right, out);
}

struct Operand {
    text: String,
    /// It is only digits, and so needs no brackets anywhere.
    is_bare: bool,
}

/// With no `signs`, it is LaTeX.
#[cold]
fn push_beyond_four(left: Operand, op: Op, right: Operand, signs: Option<Signs>, out: &mut String) {
    let bracketed = |Operand { text, is_bare }: &Operand| {
        if *is_bare {
            text.clone()
        } else {
            format!("({text})")
        }
    };
    let raised = || {
        right
            .text
            .bytes()
            .map(|digit| RAISED_DIGITS[usize::from(digit - b'0')])
    };
    *out += &match (op, signs) {
        (Op::Root, None) => format!("\\sqrt{{{}}}", left.text),
        (Op::Root, Some(Signs::Ascii)) => format!("sqrt({})", left.text),
        (Op::Root, _) => format!("√{}", bracketed(&left)),
        (Op::Factorial, _) => bracketed(&left) + "!",
        (_, None) => format!("{}^{{{}}}", bracketed(&left), right.text),
        (_, Some(Signs::Print)) if right.is_bare => bracketed(&left) + &String::from_iter(raised()),
        _ => format!("{}^{}", bracketed(&left), bracketed(&right)),
    };
}

#[inline]
pub(crate) fn push_operand(number: &Number, out: &mut String) {
    let is_bracketed = !number.is_whole() || number.is_negative();
    out.extend(is_bracketed.then_some('('));
    push_number(number, out);
    out.extend(is_bracketed.then_some(')'));
}

#[inline]
fn push_number(number: &Number, out: &mut String) {
    match number.to_card() {
        Some(card) => push_card(card, out),
        None => write!(out, "{number}").expect("a string takes any text"),
    }
}

impl Expr {
    /// The formula as text.
    pub fn text(&self, format: Format, signs: Signs) -> String {
        let mut text = String::with_capacity(self.items.len() * 3);
        self.write(format, signs, &mut text);
        text
    }

    /// Appends [`Self::text`] to `out`.
    #[doc(hidden)]
    pub fn write(&self, format: Format, signs: Signs, out: &mut String) {
        let root = self.items.len() - 1;
        match format {
            Format::Infix => self.infix::<false>(root, signs, out),
            Format::Latex => self.infix::<true>(root, Signs::Ascii, out),
            Format::Postfix => self.postfix(signs, out),
            Format::Steps => match self.steps() {
                steps if steps.is_empty() => self.infix::<false>(root, signs, out),
                steps => {
                    let texts = Vec::from_iter(steps.iter().map(|step| step.text(signs)));
                    out.push_str(&texts.join(", "));
                }
            },
        }
    }

    fn postfix(&self, signs: Signs, out: &mut String) {
        for (place, item) in self.items.iter().enumerate() {
            out.push_str(if place == 0 { "" } else { " " });
            match *item {
                Item::Card(card) => push_card(card, out),
                Item::Op(op) => out.push_str(op.sign(signs)),
                Item::Negate => out.push_str("neg"),
            }
        }
    }

    fn infix<const IS_LATEX: bool>(&self, end: usize, signs: Signs, out: &mut String) {
        let write = |end, out: &mut String| self.infix::<IS_LATEX>(end, signs, out);
        let operand = |end: usize, parent, on_right, out: &mut String| match self.items[end] {
            Item::Card(card @ 0..) => push_card(card, out),
            Item::Op(Op::Divide) if IS_LATEX => write(end, out),
            Item::Op(op) if !needs_brackets(parent, op, on_right) => write(end, out),
            _ => {
                out.push('(');
                write(end, out);
                out.push(')');
            }
        };
        match self.items[end] {
            Item::Card(card) => push_card(card, out),
            Item::Negate => {
                out.push_str(Op::Subtract.sign(signs));
                operand(end - 1, Op::Multiply, true, out);
            }
            Item::Op(Op::Divide) if IS_LATEX => {
                out.push_str("\\frac{");
                write(self.start_of(end - 1) - 1, out);
                out.push_str("}{");
                write(end - 1, out);
                out.push('}');
            }
            Item::Op(op) if !op.is_among_four() => {
                let part = |end: usize| {
                    let mut text = String::new();
                    write(end, &mut text);
                    Operand {
                        text,
                        is_bare: matches!(self.items[end], Item::Card(0..)),
                    }
                };
                let left = if op.takes_one() {
                    end - 1
                } else {
                    self.start_of(end - 1) - 1
                };
                // A lone number is written once, or each root in a root would double the work.
                let right = if op.takes_one() {
                    Operand {
                        text: String::new(),
                        is_bare: true,
                    }
                } else {
                    part(end - 1)
                };
                push_beyond_four(part(left), op, right, (!IS_LATEX).then_some(signs), out);
            }
            Item::Op(op) => {
                operand(self.start_of(end - 1) - 1, op, false, out);
                match signs.between(op).as_bytes() {
                    _ if IS_LATEX => out.push_str([" + ", " - ", " \\times "][op as usize]),
                    &[sign] => push_ascii(sign, out),
                    _ => out.push_str(signs.between(op)),
                }
                operand(end - 1, op, true, out);
            }
        }
    }
}

/// Quicker than copying a string, or than pushing a character that might be longer.
#[inline]
fn push_ascii(byte: u8, out: &mut String) {
    out.push(char::from(byte & 0x7f));
}

#[inline]
fn push_card(card: i32, out: &mut String) {
    if card < 0 {
        out.push('-');
    }
    push_digits(card.unsigned_abs(), out);
}

fn push_digits(card: u32, out: &mut String) {
    if card >= 10 {
        push_digits(card / 10, out);
    }
    push_ascii(b'0' + (card % 10) as u8, out);
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text(Format::Infix, Signs::Ascii))
    }
}

impl fmt::Debug for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
