//! Follows an answer line by line: which cards it spends, and what each step makes.

use smallvec::SmallVec;

use super::{CardFaults, Equations, FalseStatement, Finding, Judgement};
use crate::expr::Item;
use crate::limits::MAX_BRACKET_DEPTH;
use crate::read::{self, Kind, Postfix, ReadError, Token, Tokens};
use crate::{CardUse, Expr, Hand, Number, Op, Rules, SignSet, Step, StepFault};

/// A side with more numbers than this has wrong cards anyway, and is not worked out: long chains
/// of fractions take very long.
pub(super) const MOST_NUMBERS_WORKED: usize = 32;

/// A value, or why there is none.
pub(super) type Worked = Result<Number, Box<Finding>>;

/// The result of an earlier line, which a later line may spend like a card.
struct Earlier {
    value: Number,
    expr: Option<Expr>,
    is_spent: bool,
}

pub(super) struct Working<'a> {
    hand: &'a Hand,
    rules: &'a Rules,
    /// A bit for each card of the hand.
    pub(super) spent_cards: u16,
    results: Vec<Earlier>,
    /// `None` while the cards are in order.
    cards: Option<Box<CardFaults>>,
    /// The gravest fault in the arithmetic so far, and the first of its kind.
    fault: Option<Finding>,
}

/// The value of one side, if it can be read and worked out.
pub(super) fn value_of(side: &[Token], tokens: &Tokens) -> Option<Number> {
    let mut terms = Postfix::new();
    read::postfix(side, &mut terms).ok()?;
    work_out(&terms, tokens, |_, _, _, _| {})?.ok()
}

#[cold]
pub(super) fn false_statement(
    text: &str,
    work: &[Token],
    stated: &Number,
    actual: &Number,
) -> Finding {
    Finding::FalseStatement(Box::new(FalseStatement {
        work: work[0].span.to(work[work.len() - 1].span).quoted(text),
        stated: stated.clone(),
        actual: actual.clone(),
        has_running_equals: false,
    }))
}

/// As [`work_out`], adding each step to `steps`.
pub(super) fn steps_of(terms: &[Kind], tokens: &Tokens, steps: &mut Vec<Step>) -> Option<Worked> {
    work_out(terms, tokens, |left, op, right, _| {
        steps.extend(Step::new(left.clone(), op, right.clone()));
    })
}

/// The value of one side, or why it has none, after showing each step to
/// `observe`. `None` if it is too long.
#[inline]
pub(super) fn work_out(
    terms: &[Kind],
    tokens: &Tokens,
    mut observe: impl FnMut(&Number, Op, &Number, &Number),
) -> Option<Worked> {
    if terms.len() > MOST_NUMBERS_WORKED
        && terms.iter().filter(|term| term.is_number()).count() > MOST_NUMBERS_WORKED
    {
        return None;
    }
    // The top of the stack is kept apart, where it is quicker to reach.
    let (mut top, mut below) = (None::<Number>, SmallVec::<[Number; 4]>::new());
    for term in terms {
        match *term {
            Kind::Negate => top = Some(top?.negated()),
            Kind::Op(op) => {
                let right = top?;
                let left = if op.takes_one() {
                    right.clone()
                } else {
                    below.pop()?
                };
                let Some(result) = op.apply(&left, &right) else {
                    return Some(Err(Box::new(Finding::of_no_result(&left, op, &right))));
                };
                observe(&left, op, &right, &result);
                top = Some(result);
            }
            number => {
                if let Some(covered) = top.replace(tokens.number(number)?) {
                    below.push(covered);
                }
            }
        }
    }
    top.map(Ok)
}

impl<'a> Working<'a> {
    pub(super) fn new(hand: &'a Hand, rules: &'a Rules) -> Self {
        Self {
            hand,
            rules,
            spent_cards: 0,
            results: Vec::new(),
            cards: None,
            fault: None,
        }
    }

    pub(super) fn judge(
        &mut self,
        answer: &Equations,
        tokens: &Tokens,
    ) -> Result<Judgement, ReadError> {
        let (value, expr) = self.follow(answer, tokens)?;
        Ok(self.conclude(value, expr))
    }

    /// As [`Self::judge`], for the usual answer: one sum, with no stated result.
    #[inline(always)]
    pub(super) fn judge_sum(
        &mut self,
        text: &str,
        tokens: &Tokens,
    ) -> Result<Judgement, ReadError> {
        let mut terms = Postfix::new();
        read::postfix(&tokens.list, &mut terms)?;
        self.check_signs(text, &tokens.list, &mut terms);
        let expr = self.spend(&terms, tokens);
        let value = self.work(&terms, tokens);
        self.check_exponents(&expr);
        Ok(self.conclude(value, expr))
    }

    /// Works each line, and gives the last one's value and formula.
    #[inline]
    pub(super) fn follow(
        &mut self,
        answer: &Equations,
        tokens: &Tokens,
    ) -> Result<(Option<Number>, Option<Expr>), ReadError> {
        let (mut value, mut expr) = (None, None);
        let mut stated = answer.stated.iter().peekable();
        let mut is_sound = true;
        for (number, line) in answer.lines.iter().enumerate() {
            let mut terms = Postfix::new();
            let work = &tokens.list[line.work.clone()];
            read::postfix(work, &mut terms)?;
            self.check_signs(answer.text, work, &mut terms);
            expr = self.spend(&terms, tokens);
            value = self.work(&terms, tokens);
            let mut result = None;
            while let Some((_, side)) = stated.next_if(|(line, _)| *line == number) {
                match (side, &value) {
                    (Err(fault), _) => self.note(Finding::clone(fault)),
                    (Ok(stated), Some(actual)) if stated != actual => {
                        is_sound &= number + 1 == answer.lines.len();
                        self.note(false_statement(answer.text, work, stated, actual));
                    }
                    _ => {}
                }
                result = side.as_ref().ok().or(result);
            }
            if number + 1 < answer.lines.len() {
                is_sound &= value.is_some();
                let value = result.or(value.as_ref()).cloned().unwrap_or(Number::ZERO);
                self.offer(value, expr.take());
            }
        }
        self.check_exponents(&expr);
        Ok((value.filter(|_| is_sound), expr))
    }

    /// Notes any sign of a side that the rules forbid, and gives each negative card its minus.
    #[inline]
    fn check_signs(&mut self, text: &str, side: &[Token], terms: &mut Postfix) {
        let (hand, rules) = (self.hand, self.rules);
        if rules.signs().among_four() != SignSet::FOUR
            && let Some((op, token)) = read::unlisted(side, rules.signs(), rules.keeps_signs(hand))
        {
            self.note(Finding::unlisted(op, token.span.place(text).position));
        }
        if !rules.allows_minus(hand) && terms.contains(&Kind::Negate) {
            self.keep_signs(terms);
            if terms.contains(&Kind::Negate) {
                self.note(Finding::ForbiddenMinus);
            }
        }
    }

    /// Where cards keep their signs, a number and the minus before it become one.
    pub(super) fn keep_signs(&self, terms: &mut Postfix) {
        if self.rules.keeps_signs(self.hand) {
            terms.dedup_by(|next, last| match (*last, *next) {
                (Kind::Whole(size), Kind::Negate) => {
                    *last = Kind::Negative(size);
                    true
                }
                _ => false,
            });
        }
    }

    /// A minus there would make what no steps can: `2^-1` is a half.
    #[inline]
    fn check_exponents(&mut self, expr: &Option<Expr>) {
        let has_minus = |(_, op, exponent): (Expr, Op, Expr)| {
            op == Op::Power && exponent.items.contains(&Item::Negate)
        };
        if self.rules.signs().has(Op::Power)
            && expr.iter().flat_map(Expr::beyond_four).any(has_minus)
        {
            self.note(Finding::ForbiddenMinus);
        }
    }

    /// Lets later lines spend a line's result.
    pub(super) fn offer(&mut self, value: Number, expr: Option<Expr>) {
        self.results.push(Earlier {
            value,
            expr,
            is_spent: false,
        });
    }

    /// The cards, and then the earlier results, that no line has spent.
    pub(super) fn unspent(&self) -> impl Iterator<Item = Number> {
        let cards = self.hand.cards().iter().enumerate();
        let cards = cards.filter(|(place, _)| self.spent_cards >> place & 1 == 0);
        let results = self.results.iter().filter(|result| !result.is_spent);
        (cards.map(|(_, &card)| i64::from(card).into()))
            .chain(results.map(|result| result.value.clone()))
    }

    #[inline]
    fn is_all_spent(&self) -> bool {
        self.spent_cards == (1 << self.hand.cards().len()) - 1
            && self.results.iter().all(|result| result.is_spent)
    }

    #[inline(always)]
    fn conclude(&mut self, value: Option<Number>, expr: Option<Expr>) -> Judgement {
        if self.rules.card_use() == CardUse::All && !self.is_all_spent() {
            self.cards.get_or_insert_default().missing = self.unspent().collect();
        }
        if let Some(value) = &value
            && *value != Number::from(self.rules.target())
        {
            self.note(Finding::WrongValue(value.clone()));
        }
        Judgement {
            finding: self.take_fault().unwrap_or(Finding::Solution),
            value,
            expr,
        }
    }

    /// The gravest fault so far.
    #[inline]
    pub(super) fn take_fault(&mut self) -> Option<Finding> {
        if let Some(cards) = self.cards.take() {
            self.note(Finding::WrongCards(cards));
        }
        self.fault.take()
    }

    fn note(&mut self, finding: Finding) {
        if self
            .fault
            .as_ref()
            .is_none_or(|fault| finding.verdict() < fault.verdict())
        {
            self.fault = Some(finding);
        }
    }

    fn work(&mut self, terms: &[Kind], tokens: &Tokens) -> Option<Number> {
        let (rules, mut is_too_large) = (self.rules, false);
        let outcome = work_out(terms, tokens, |left, op, right, result| {
            if let Some(fault) = rules.step_fault(result) {
                is_too_large |= fault == StepFault::TooLarge;
                let step = Step {
                    left: left.clone(),
                    op,
                    right: right.clone(),
                    result: result.clone(),
                };
                self.note(Finding::ForbiddenStep(Box::new(step), fault));
            }
        });
        let value = outcome?.map_err(|fault| self.note(*fault)).ok();
        value.filter(|_| !is_too_large)
    }

    /// Spends a card or result on each number, and builds the line as a formula in the cards.
    #[inline(always)]
    pub(super) fn spend(&mut self, terms: &[Kind], tokens: &Tokens) -> Option<Expr> {
        let mut expr = Expr::empty();
        let mut is_formula = true;
        for term in terms {
            match *term {
                Kind::Op(op) => expr.items.push(Item::Op(op)),
                Kind::Negate if expr.items.last() == Some(&Item::Negate) => drop(expr.items.pop()),
                Kind::Negate => expr.items.push(Item::Negate),
                Kind::Whole(card)
                    if self.results.is_empty()
                        && self.spend_card(card.min(i32::MAX as u32) as i32) =>
                {
                    expr.items.push(Item::Card(card as i32));
                }
                kind => {
                    let number = tokens.number(kind)?;
                    if let Some(result) = self
                        .results
                        .iter_mut()
                        .rfind(|result| !result.is_spent && result.value == number)
                    {
                        result.is_spent = true;
                        match result.expr.take() {
                            Some(earlier) => expr.items.extend(earlier.items),
                            None => is_formula = false,
                        }
                    } else {
                        is_formula &= number.to_card().is_some();
                        expr.items.push(Item::Card(number.to_card().unwrap_or(0)));
                        if !number.to_card().is_some_and(|card| self.spend_card(card)) {
                            self.note_stray(number);
                        }
                    }
                }
            }
        }
        let is_short = |expr: &Expr| {
            expr.items.len() < 2 * MOST_NUMBERS_WORKED
                || expr.items.len() < 2 * MAX_BRACKET_DEPTH
                    && expr.cards().count() <= MOST_NUMBERS_WORKED
        };
        (is_formula && is_short(&expr)).then_some(expr)
    }

    /// Whether such a card was left.
    #[inline]
    fn spend_card(&mut self, card: i32) -> bool {
        let free = self.hand.places_of(card) & !self.spent_cards;
        self.spent_cards |= free & free.wrapping_neg();
        free != 0
    }

    fn note_stray(&mut self, number: Number) {
        let is_known = number
            .to_card()
            .is_some_and(|card| self.hand.places_of(card) != 0)
            || self.results.iter().any(|result| result.value == number);
        let cards = self.cards.get_or_insert_default();
        let list = if is_known {
            &mut cards.repeated
        } else {
            &mut cards.foreign
        };
        if list.len() < MOST_NUMBERS_WORKED && !list.contains(&number) {
            list.push(number);
        }
    }
}
