//! How the parser reads a sum, token by token, for those who study the algorithm.

use super::{finding_of, is_too_long, working};
use crate::limits::MAX_EXPLAINED_TOKENS;
use crate::read::{self, Kind, Lines, Postfix, Tokens};
use crate::{Finding, Number, Op, SignSet, Signs, Step, named_enum};

named_enum! {
    /// Why the parser did something.
    pub enum ParserRule {
        /// A number or a factorial sign went straight to the output.
        Output = "output",
        /// A multiplication was not written.
        Implied = "implied",
        /// An opening bracket was pushed.
        Open = "open",
        /// An operator was pushed, to wait for the number after it.
        Wait = "wait",
        /// An operator was pushed over another, which must be worked after it.
        Precede = "precede",
        /// An operator was popped, since it must be worked before the new one.
        Yield = "yield",
        /// An operator was popped by a closing bracket.
        Close = "close",
        /// A pair of brackets was dropped.
        Drop = "drop",
        /// An operator was popped at the end of the sum.
        End = "end",
    }
}

/// One thing that the parser did for a token.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ParserMove {
    /// Why.
    pub rule: ParserRule,
    /// What was moved.
    pub moved: String,
    /// The operator that it was compared with, if any.
    pub other: Option<String>,
}

/// The working out of a postfix form, once it has taken a term.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OperandState {
    /// A number or an operator.
    pub term: String,
    /// What an operator popped, in the order of the sum. Its result is on top of the stack.
    pub popped: Vec<Number>,
    /// The operands that wait, bottom first.
    pub stack: Vec<Number>,
}

/// The shunting-yard parser, once it has taken a token.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ParserState {
    /// `None` for the end of the sum.
    pub token: Option<String>,
    /// The operators that wait, bottom first.
    pub stack: Vec<String>,
    /// The postfix so far.
    pub output: Vec<String>,
    /// How it came to this state.
    pub moves: Vec<ParserMove>,
}

/// An answer as it is read and worked out, whatever the cards and the rules.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Explained {
    /// For each sum in turn, up to any fault.
    pub states: Vec<ParserState>,
    /// For each sum that could be read, up to any fault.
    pub evaluation: Vec<OperandState>,
    /// The steps of every sum.
    pub steps: Vec<Step>,
    /// That of the last sum.
    pub value: Option<Number>,
    /// Why it could not be read or worked out, or a result that it states falsely.
    /// A sum past [`MAX_EXPLAINED_TOKENS`] is too long.
    pub fault: Option<Finding>,
}

/// Runs the checker's own parser on an answer, and keeps each state.
///
/// ```
/// use make24_engine::{Signs, explain};
///
/// let explained = explain("1+2*3", Signs::Ascii);
/// assert_eq!(explained.states[3].stack, ["+", "*"]);
/// assert_eq!(explained.states[5].output, ["1", "2", "3", "*", "+"]);
/// ```
pub fn explain(answer: &str, signs: Signs) -> Explained {
    let mut explained = Explained::default();
    if let Err(fault) = explained.read(answer, signs) {
        (explained.value, explained.fault) = (None, Some(fault));
    }
    explained
}

impl Explained {
    fn read(&mut self, text: &str, signs: Signs) -> Result<(), Finding> {
        if is_too_long(text) {
            return Err(Finding::TooLong);
        }
        let unreadable = |error| finding_of(error, text);
        let (mut tokens, mut lines) = (Tokens::default(), Lines::new());
        read::lex(&read::in_notation(text, text), SignSet::ALL, &mut tokens).map_err(unreadable)?;
        read::lines(&tokens.list, &mut lines).map_err(unreadable)?;
        if lines.is_empty() {
            return Err(Finding::NoAnswer);
        }
        let spell = |kind: &Kind| match (*kind, tokens.number(*kind)) {
            (_, Some(number)) => number.to_string(),
            (Kind::Op(op), _) => op.sign(signs).into(),
            (Kind::Negate, _) => "neg".into(),
            (Kind::Open, _) => "(".into(),
            _ => ")".into(),
        };
        for line in lines {
            if line.work.len() > MAX_EXPLAINED_TOKENS {
                return Err(Finding::TooLong);
            }
            let (mut terms, mut last, mut earlier) = (Postfix::new(), None, Vec::new());
            let mut observe =
                |token: Option<Kind>, stack: &[Kind], output: &[Kind], written: usize| {
                    let moves = moves_between(last, token, &earlier, stack, &output[written..]);
                    let spelt = |(rule, moved, other): Move| ParserMove {
                        rule,
                        moved: spell(&moved),
                        other: other.as_ref().map(spell),
                    };
                    self.states.push(ParserState {
                        token: token.as_ref().map(spell),
                        stack: stack.iter().map(spell).collect(),
                        output: output.iter().map(spell).collect(),
                        moves: moves.into_iter().map(spelt).collect(),
                    });
                    (last, earlier) = (token, stack.to_vec());
                };
            let mut written = 0;
            read::postfix_observed(
                &tokens.list[line.work.clone()],
                &mut terms,
                |token, stack, output| {
                    observe(Some(token.kind), stack, output, written);
                    written = output.len();
                },
            )
            .map_err(unreadable)?;
            observe(None, &[], &terms, written);

            let earlier_steps = self.steps.len();
            let value = working::steps_of(&terms, &tokens, &mut self.steps);
            self.follow(&terms, earlier_steps, &tokens, spell);
            self.value = value.transpose().map_err(|fault| *fault)?;
            for side in line.stated {
                let stated = working::value_of(&tokens.list[side], &tokens);
                if let Some((stated, actual)) = stated.zip(self.value.as_ref())
                    && stated != *actual
                {
                    return Err(working::false_statement(
                        text,
                        &tokens.list[line.work],
                        &stated,
                        actual,
                    ));
                }
            }
        }
        Ok(())
    }

    /// Adds the operands' states for a sum whose steps begin at `first_step`.
    fn follow(
        &mut self,
        terms: &[Kind],
        first_step: usize,
        tokens: &Tokens,
        spell: impl Fn(&Kind) -> String,
    ) {
        let (mut steps, mut stack) = (self.steps[first_step..].iter(), Vec::<Number>::new());
        for term in terms {
            let (taken, result) = match *term {
                Kind::Negate => (1, stack.last().map(Number::negated)),
                Kind::Op(op) => (
                    op.operand_count(),
                    steps.next().map(|step| step.result.clone()),
                ),
                number => (0, tokens.number(number)),
            };
            let Some(result) = result else { return };
            let popped = stack.split_off(stack.len() - taken);
            stack.push(result);
            self.evaluation.push(OperandState {
                term: spell(term),
                popped,
                stack: stack.clone(),
            });
        }
    }
}

type Move = (ParserRule, Kind, Option<Kind>);

/// Read off the parser's stack before and after a token and from what it wrote, so that no precedence is written twice.
fn moves_between(
    last: Option<Kind>,
    token: Option<Kind>,
    before: &[Kind],
    after: &[Kind],
    written: &[Kind],
) -> Vec<Move> {
    let is_implied =
        last.is_some_and(Kind::ends_operand) && token.is_some_and(Kind::begins_operand);
    let implied = is_implied.then_some(Kind::Op(Op::Multiply));
    let direct = token.filter(|&kind| kind.is_number() || kind == Kind::Op(Op::Factorial));
    let popped = &written[..written.len() - usize::from(direct.is_some())];
    let closes = token == Some(Kind::Close);

    let mut moves = Vec::from_iter(implied.map(|times| (ParserRule::Implied, times, None)));
    moves.extend(popped.iter().map(|&op| match implied.or(token) {
        None => (ParserRule::End, op, None),
        Some(Kind::Close) => (ParserRule::Close, op, None),
        next => (ParserRule::Yield, op, next),
    }));
    moves.extend(closes.then_some((ParserRule::Drop, Kind::Open, None)));
    for place in before.len() - popped.len() - usize::from(closes)..after.len() {
        let beneath = after[..place]
            .last()
            .copied()
            .filter(|&kind| kind != Kind::Open);
        moves.push(match after[place] {
            Kind::Open => (ParserRule::Open, Kind::Open, None),
            op @ Kind::Op(sign) if !sign.takes_one() && beneath.is_some() => {
                (ParserRule::Precede, op, beneath)
            }
            op => (ParserRule::Wait, op, None),
        });
    }
    moves.extend(direct.map(|kind| (ParserRule::Output, kind, None)));
    moves
}
