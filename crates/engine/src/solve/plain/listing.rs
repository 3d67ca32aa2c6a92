//! The formulas that make a value. Of those that count as the same, only the simplest is built upon.

use std::collections::hash_map::Entry;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::search::{Goal, Last, Search, Wanted};
use crate::ordering::PutInOrder;
use crate::technique::Part;
use crate::wide::Wide;
use crate::{Distinct, Expr, Identity, Op, SolveError};

/// Formulas that are held, in up to about 600 MB.
const MOST_HELD: usize = 800_000;
/// Building and comparing a formula takes as long as trying this many steps.
const STEPS_PER_FORMULA: usize = 40;

/// Which formulas are told apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kept {
    /// None: the first that is found will do.
    First,
    ByTechnique,
    Distinct(Distinct),
}

#[derive(PartialEq, Eq, Hash)]
enum Key {
    Technique(Part),
    Identity(Identity),
}

#[derive(Clone)]
pub(super) struct Formula {
    /// The sum of [`cost`] over its steps. The simplest has the least.
    pub(super) cost: u32,
    pub(super) expr: Expr,
    pub(super) part: Part,
}

impl Formula {
    pub(super) fn order(&self, other: &Self) -> std::cmp::Ordering {
        (self.cost, &self.expr.items).cmp(&(other.cost, &other.expr.items))
    }
}

/// Each of these outweighs all that come after it: a new sign, a fraction, a negative number, and size.
fn cost(op: Op, result: Wide) -> u32 {
    let of_sign = if op.is_among_four() {
        op as u32
    } else {
        100_000
    };
    let of_result = 10_000 * u32::from(!result.is_whole()) + 1000 * u32::from(result.numer < 0);
    of_sign + of_result + 2 * result.height().ilog2()
}

pub(super) struct Listing<'s> {
    pub(super) search: Search<'s>,
    kept: Kept,
    /// The card that stands for each of the search's kinds.
    cards: Vec<i32>,
    made: FxHashMap<Goal, Rc<[Formula]>>,
    held: usize,
}

impl<'s> Listing<'s> {
    pub(super) fn new(search: Search<'s>, kept: Kept, cards: Vec<i32>) -> Self {
        Self {
            search,
            kept,
            cards,
            made: FxHashMap::default(),
            held: 0,
        }
    }

    /// Simplest first.
    pub(super) fn formulas(&mut self, goal: Goal) -> Result<Rc<[Formula]>, SolveError> {
        if let Some(made) = self.made.get(&goal) {
            return Ok(made.clone());
        }
        let wanted = match self.kept {
            Kept::First => Wanted::One,
            Kept::ByTechnique | Kept::Distinct(Distinct::Essential) => Wanted::Different,
            Kept::Distinct(_) => Wanted::Every,
        };
        let mut simplest = FxHashMap::default();
        for last in self.search.last_steps(goal, wanted)? {
            match last {
                Last::Given => {
                    let expr = Expr::card(self.cards[self.search.kind_of(goal.0)]);
                    let part = Part::of_number(goal.1.to_number());
                    self.offer(
                        Formula {
                            cost: 0,
                            expr,
                            part,
                        },
                        &mut simplest,
                    )?;
                }
                Last::OnOne(op, operand) => {
                    for one in self.operands(op, operand)?.iter() {
                        self.offer(joined(one, op, one, goal.1), &mut simplest)?;
                    }
                }
                Last::OnTwo(left, op, right) => {
                    self.offer_pairs(left, op, right, goal.1, &mut simplest)?
                }
            }
        }
        let mut formulas = Vec::from_iter(simplest.into_values());
        formulas.put_in_order_by(Formula::order);
        formulas.truncate(if self.kept == Kept::First {
            1
        } else {
            usize::MAX
        });
        let formulas = Rc::<[Formula]>::from(formulas);
        self.made.insert(goal, formulas.clone());
        Ok(formulas)
    }

    /// Under a new sign, it makes no essential difference how a number was made.
    fn operands(&mut self, op: Op, goal: Goal) -> Result<Rc<[Formula]>, SolveError> {
        let formulas = self.formulas(goal)?;
        let is_hidden = !op.is_among_four() && self.kept == Kept::Distinct(Distinct::Essential);
        Ok(if is_hidden {
            formulas[..1].into()
        } else {
            formulas
        })
    }

    fn offer_pairs(
        &mut self,
        left: Goal,
        op: Op,
        right: Goal,
        result: Wide,
        simplest: &mut FxHashMap<Key, Formula>,
    ) -> Result<(), SolveError> {
        // A power that changes nothing hides nothing.
        let lefts = if left.1 == result {
            self.formulas(left)?
        } else {
            self.operands(op, left)?
        };
        let rights = self.operands(op, right)?;
        let is_turned = op.commutes()
            && self.kept == Kept::Distinct(Distinct::None)
            && !self.search.pack.keeps_order;
        for (left, right) in lefts
            .iter()
            .flat_map(|left| rights.iter().map(move |right| (left, right)))
        {
            self.offer(joined(left, op, right, result), simplest)?;
            if is_turned {
                self.offer(joined(right, op, left, result), simplest)?;
            }
        }
        Ok(())
    }

    fn offer(
        &mut self,
        formula: Formula,
        simplest: &mut FxHashMap<Key, Formula>,
    ) -> Result<(), SolveError> {
        self.search.spend(STEPS_PER_FORMULA)?;
        let key = match self.kept {
            Kept::First | Kept::ByTechnique => Key::Technique(formula.part.clone()),
            // What changes nothing here may matter in a larger formula, so it is not yet taken out.
            Kept::Distinct(Distinct::Essential) => Key::Identity(formula.expr.outer_identity()),
            Kept::Distinct(distinct) => Key::Identity(formula.expr.identity(distinct)),
        };
        match simplest.entry(key) {
            Entry::Occupied(mut known) if formula.order(known.get()).is_lt() => {
                *known.get_mut() = formula
            }
            Entry::Occupied(_) => {}
            Entry::Vacant(_) if self.held >= MOST_HELD => return Err(SolveError::TooManySolutions),
            Entry::Vacant(place) => {
                place.insert(formula);
                self.held += 1;
            }
        }
        Ok(())
    }
}

fn joined(left: &Formula, op: Op, right: &Formula, result: Wide) -> Formula {
    // A formula on the right is likely to need brackets.
    let of_right = if op.takes_one() {
        0
    } else {
        right.cost + u32::from(right.expr.items.len() > 1)
    };
    Formula {
        cost: left.cost + of_right + cost(op, result),
        expr: left.expr.clone().join(op, &right.expr),
        part: left.part.giving(op, &right.part, result.to_number(), None),
    }
}
