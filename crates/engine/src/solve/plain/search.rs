//! Which last steps make a value from some of the numbers.
//!
//! Small parts of the hand have a table of all that they make. A larger part is cut in two, and each value
//! of the smaller side says what the other side must make.

use std::ops::ControlFlow::{self, Break, Continue};
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::undo::{self, Half};
use crate::ordering::PutInOrder;
use crate::solve::pack::{Mask, Pack, precedes, size};
use crate::wide::{MAX_STEP, Wide};
use crate::{Hand, Op, Rules, SolveError, Solver, Watch};

/// Steps that are tried between two calls of the watch.
const TICK: usize = 1 << 14;
/// Outcomes that are remembered, in about 100 MB.
const MOST_REMEMBERED: usize = 1 << 20;
/// The values of all tables, in about 400 MB.
const MOST_VALUES: usize = 3_000_000;

/// Some of the numbers, and what they make.
pub(super) type Goal = (Mask, Wide);

#[derive(Clone, Copy)]
pub(super) enum Last {
    /// No step: it is one of the numbers.
    Given,
    /// A root or a factorial.
    OnOne(Op, Goal),
    OnTwo(Goal, Op, Goal),
}

/// How many of a goal's last steps are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    One,
    /// Where any number will do, as in `0 × n`, one stands for all.
    Different,
    Every,
}

struct Table {
    /// Those with fewer roots and factorials come sooner.
    values: Vec<Wide>,
    set: FxHashSet<Wide>,
}

type Visit<'v> = &'v mut dyn FnMut(Wide) -> ControlFlow<()>;

pub(super) struct Search<'s> {
    /// Its cards are places in `kinds`.
    pub(super) pack: Pack,
    /// The different numbers.
    pub(super) kinds: Vec<Wide>,
    rules: Rules,
    watch: Option<&'s dyn Watch>,
    /// Each operation on two numbers, with the side of the known one. A sum or a product has one side.
    halves: Vec<(Op, bool)>,
    on_one: Vec<Op>,
    /// Parts of up to this many numbers have tables.
    table_size: usize,
    tables: FxHashMap<Mask, Rc<Table>>,
    table_values: usize,
    outcomes: FxHashMap<Goal, bool>,
    until_tick: usize,
}

impl<'s> Search<'s> {
    /// Tables of three numbers pay only in a search that will not stop early.
    pub(super) fn new(numbers: &[Wide], solver: &Solver<'s>, is_exhaustive: bool) -> Self {
        let mut kinds = numbers.to_vec();
        kinds.put_in_order();
        kinds.dedup();
        let kind = |number: &Wide| kinds.partition_point(|kind| kind < number) as i32;
        let places = Hand::new(&Vec::from_iter(numbers.iter().map(kind)))
            .expect("they are as few as a hand");
        let (on_one, on_two): (Vec<Op>, Vec<Op>) =
            solver.rules.signs().ops().partition(|op| op.takes_one());
        let sides = on_two.iter().flat_map(|&op| [(op, false), (op, true)]);
        let is_needed =
            |&(op, is_left): &(Op, bool)| !is_left || !op.commutes() || solver.keeps_order;
        Self {
            pack: Pack::new(&places, solver.keeps_order),
            kinds,
            rules: solver.rules,
            watch: solver.watch,
            halves: sides.filter(is_needed).collect(),
            on_one,
            table_size: match numbers.len() {
                4 if is_exhaustive => 3,
                count @ ..=6 => count.div_ceil(2),
                count => count / 2,
            },
            tables: FxHashMap::default(),
            table_values: 0,
            outcomes: FxHashMap::default(),
            until_tick: TICK / 4,
        }
    }

    /// The place in `kinds` of a part that is one number.
    pub(super) fn kind_of(&self, single: Mask) -> usize {
        self.pack.cards[single.trailing_zeros() as usize] as usize
    }

    pub(super) fn spend(&mut self, mut steps: usize) -> Result<(), SolveError> {
        while steps >= self.until_tick {
            steps -= std::mem::replace(&mut self.until_tick, TICK);
            if self.watch.is_some_and(|watch| !watch.proceed(0.0)) {
                return Err(SolveError::Interrupted);
            }
        }
        self.until_tick -= steps;
        Ok(())
    }

    /// Each way to cut a part: its smaller side, the rest, and in a fixed order whether that side is the left.
    fn cuts(&self, mask: Mask) -> impl Iterator<Item = (Mask, Mask, Option<bool>)> + use<> {
        let pack = self.pack;
        let cut = |small| {
            let rest = pack.without(mask, small);
            (small, rest, pack.keeps_order.then(|| precedes(small, rest)))
        };
        Vec::from_iter(pack.cuts(mask).map(cut)).into_iter()
    }

    fn table(&mut self, mask: Mask) -> Result<Rc<Table>, SolveError> {
        if let Some(table) = self.tables.get(&mask) {
            return Ok(table.clone());
        }
        let (mut values, mut set) = (Vec::new(), FxHashSet::default());
        let room = MOST_VALUES - self.table_values;
        let is_full = self.work_forwards(mask, &mut |value| {
            if values.len() == room {
                return Break(());
            } else if set.insert(value) {
                values.push(value);
            }
            Continue(())
        })?;
        self.table_values += values.len();
        if is_full.is_break() || self.table_values >= MOST_VALUES {
            return Err(SolveError::CardsTooLarge);
        }
        let table = Rc::new(Table { values, set });
        self.tables.insert(mask, table.clone());
        Ok(table)
    }

    /// Shows `visit` each value of a part, until it breaks off. Some may come twice.
    pub(super) fn each_value(
        &mut self,
        mask: Mask,
        visit: Visit,
    ) -> Result<ControlFlow<()>, SolveError> {
        if size(mask) > self.table_size {
            return self.work_forwards(mask, visit);
        }
        Ok(self.table(mask)?.values.iter().copied().try_for_each(visit))
    }

    fn work_forwards(&mut self, mask: Mask, visit: Visit) -> Result<ControlFlow<()>, SolveError> {
        let (rules, on_one, halves) = (self.rules, self.on_one.clone(), self.halves.clone());
        if size(mask) == 1 {
            return Ok(visit_onwards(
                self.kinds[self.kind_of(mask)],
                &on_one,
                &rules,
                visit,
            ));
        }
        for (small, rest, side) in self.cuts(mask) {
            let table = self.table(small)?;
            let mut steps = 0;
            let flow = self.each_value(rest, &mut |other| {
                steps += table.values.len() * halves.len();
                for &known in &table.values {
                    for &(op, is_known_left) in &halves {
                        if side.is_none_or(|is_left| is_left == is_known_left)
                            && let Some(result) = (Half {
                                op,
                                known,
                                is_known_left,
                            })
                            .with(other)
                            && allows(&rules, result)
                        {
                            visit_onwards(result, &on_one, &rules, visit)?;
                        }
                    }
                }
                Continue(())
            })?;
            self.spend(steps)?;
            if flow.is_break() {
                return Ok(flow);
            }
        }
        Ok(Continue(()))
    }

    pub(super) fn can_make(&mut self, goal @ (mask, value): Goal) -> Result<bool, SolveError> {
        if size(mask) <= self.table_size {
            return Ok(self.table(mask)?.set.contains(&value));
        } else if let Some(&outcome) = self.outcomes.get(&goal) {
            return Ok(outcome);
        }
        let outcome = !self.last_steps(goal, Wanted::One)?.is_empty();
        if self.outcomes.len() >= MOST_REMEMBERED {
            self.outcomes.clear();
        }
        self.outcomes.insert(goal, outcome);
        Ok(outcome)
    }

    /// The steps that make a goal from numbers that can be made.
    pub(super) fn last_steps(
        &mut self,
        goal @ (mask, value): Goal,
        wanted: Wanted,
    ) -> Result<Vec<Last>, SolveError> {
        let mut found = Vec::new();
        if size(mask) == 1 && self.kinds[self.kind_of(mask)] == value {
            return Ok(vec![Last::Given]);
        } else if !allows(&self.rules, value) {
            return Ok(found);
        }
        for cut in self.cuts(mask) {
            self.add_steps_across(cut, goal, wanted, &mut found)?;
            if wanted == Wanted::One && !found.is_empty() {
                return Ok(found);
            }
        }
        // A factorial's number is the smaller, and so the likelier.
        for op in self.on_one.clone().into_iter().rev() {
            if (wanted != Wanted::One || found.is_empty())
                && let Some(operand) = undo::operand(op, value)
                && self.can_make((mask, operand))?
            {
                found.push(Last::OnOne(op, (mask, operand)));
            }
        }
        Ok(found)
    }

    fn add_steps_across(
        &mut self,
        (small, rest, side): (Mask, Mask, Option<bool>),
        (_, value): Goal,
        wanted: Wanted,
        found: &mut Vec<Last>,
    ) -> Result<(), SolveError> {
        let (table, halves) = (self.table(small)?, self.halves.clone());
        let rests_table = (size(rest) <= self.table_size)
            .then(|| self.table(rest))
            .transpose()?;
        self.spend(table.values.len() * halves.len())?;
        for &known in &table.values {
            for &(op, is_known_left) in &halves {
                if side.is_some_and(|is_left| is_left != is_known_left) {
                    continue;
                }
                let half = Half {
                    op,
                    known,
                    is_known_left,
                };
                let step = |other| match is_known_left {
                    true => Last::OnTwo((small, known), op, (rest, other)),
                    false => Last::OnTwo((rest, other), op, (small, known)),
                };
                if half.takes_many() {
                    found.extend(
                        self.any_partners(half, rest, value, wanted)?
                            .into_iter()
                            .map(step),
                    );
                } else {
                    for other in half.partners(value) {
                        let can_make = match &rests_table {
                            Some(table) => table.set.contains(&other),
                            None => self.can_make((rest, other))?,
                        };
                        found.extend(can_make.then(|| step(other)));
                    }
                }
                if wanted == Wanted::One && !found.is_empty() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// For a step that [takes many](Half::takes_many) numbers, those of `rest` that give the result.
    fn any_partners(
        &mut self,
        half: Half,
        rest: Mask,
        result: Wide,
        wanted: Wanted,
    ) -> Result<Vec<Wide>, SolveError> {
        let fits = |other: Wide| half.with(other) == Some(result);
        let mut partners = Vec::new();
        // Such a step can only tell odd from even, so these show all that it can give.
        if fits(Wide::ONE) || fits(Wide::whole(2)) {
            let mut seen = FxHashSet::default();
            let _ = self.each_value(rest, &mut |other| {
                partners.extend((fits(other) && seen.insert(other)).then_some(other));
                let most = if wanted == Wanted::Every {
                    MOST_VALUES
                } else {
                    1
                };
                if partners.len() == most {
                    Break(())
                } else {
                    Continue(())
                }
            })?;
        }
        match partners.len() {
            MOST_VALUES => Err(SolveError::TooManySolutions),
            _ => Ok(partners),
        }
    }
}

#[inline]
fn allows(rules: &Rules, result: Wide) -> bool {
    let is_too_large = || result.height() > MAX_STEP;
    let fault = rules.fault_of(
        result.is_whole(),
        result.numer < 0,
        result.numer == 0,
        is_too_large,
    );
    fault.is_none()
}

/// Shows `visit` a value, and all that roots and factorials make of it. No such chain comes back to its start.
fn visit_onwards(value: Wide, on_one: &[Op], rules: &Rules, visit: Visit) -> ControlFlow<()> {
    visit(value)?;
    for &op in on_one {
        if let Some(result) = value.apply(op, value)
            && result != value
            && allows(rules, result)
        {
            visit_onwards(result, on_one, rules, visit)?;
        }
    }
    Continue(())
}
