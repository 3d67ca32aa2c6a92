//! Trying one puzzle: whether it fits the deal, within a fixed amount of work.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::tray::Tray;
use super::{Deal, DealError, Dealt};
use crate::limits::{MAX_FRUITLESS_WORK, WORK_PER_TICK};
use crate::sieve::sift;
use crate::solve::allowed_ticks;
use crate::{CardUse, Format, Hand, Rules, Signs, SolveError, Solver, Watch};

/// A puzzle that fits the deal, and how many of its techniques come before the deal's.
pub(super) type Fit = (Dealt, usize);

impl Deal {
    /// The work of trying a hand, besides what a long search reports.
    pub(super) fn work_per_hand(&self) -> u64 {
        8_u64.pow(self.deck.size().clamp(4, 7) as u32 - 4)
    }

    /// The puzzle, if it fits and is settled within [`MAX_FRUITLESS_WORK`], and the work that it took.
    pub(super) fn trial(
        &self,
        hand: Hand,
        target: i64,
        tray: &Tray,
        proceed: &(dyn Fn() -> bool + Sync),
    ) -> Result<(Option<Fit>, u64), DealError> {
        if self.excluded.contains(&hand) {
            return Ok((None, 1));
        }
        let work = AtomicU64::new(self.work_per_hand());
        let watch = |_| work.fetch_add(WORK_PER_TICK, Relaxed) <= MAX_FRUITLESS_WORK && proceed();
        let settled = self.fit(hand, self.rules.with_target(target)?, tray, &watch);
        let work = work.load(Relaxed);
        match settled {
            Ok(fit) => Ok((fit, work)),
            Err(_) if work > MAX_FRUITLESS_WORK => Ok((None, work)),
            Err(SolveError::Interrupted) => Err(DealError::Interrupted),
            Err(error) => Err(DealError::Unsearchable(error)),
        }
    }

    /// The puzzle, if it fits the deal.
    fn fit(
        &self,
        hand: Hand,
        rules: Rules,
        tray: &Tray,
        watch: &dyn Watch,
    ) -> Result<Option<Fit>, SolveError> {
        if !tray.wants(false) && is_ruled_out(&hand, &rules) {
            return Ok(None);
        }
        // On one thread, the work that a search reports is the same on every machine.
        let solver = |rules| Solver::new(rules).with_watch(watch).on_one_thread();
        let ticks = AtomicU64::new(0);
        let counting = |done| {
            ticks.fetch_add(1, Relaxed);
            watch.proceed(done)
        };
        let mut solution = solver(rules).with_watch(&counting).first(&hand)?;
        let is_unverifiable = solution.is_none() && ticks.load(Relaxed) > allowed_ticks(&hand);
        let mut earlier_techniques = 0;
        if let Some(wanted) = self.technique
            && solution.is_some()
            && tray.wants(true)
        {
            let techniques = solver(rules).techniques(&hand)?.unwrap_or_default();
            match techniques.iter().position(|&technique| technique == wanted) {
                Some(place) => earlier_techniques = place,
                None => return Ok(None),
            }
            solution = solver(rules).first_by(&hand, wanted)?;
        }
        let fits = match (&solution, self.level) {
            (Some(_), _) if !tray.wants(true) => false,
            (Some(_), Some(level)) => solver(rules).has_level(&hand, level)?,
            (Some(_), None) => true,
            (None, _) if !tray.wants(false) => false,
            (None, _) => match rules.before_minus(&hand) {
                Some(opposite) => solver(opposite).first(&hand)?.is_none(),
                None => true,
            },
        };
        let puzzle = || Dealt {
            hand,
            target: rules.target(),
            solution: solution.map(|solution| solution.text(Format::Infix, Signs::Ascii)),
            split: None,
            is_unverifiable,
        };
        Ok(fits.then(|| (puzzle(), earlier_techniques)))
    }
}

/// Passes over most unsolvable puzzles of four cards in less time than the solver takes to start.
fn is_ruled_out(hand: &Hand, rules: &Rules) -> bool {
    let (&[a, b, c, d], CardUse::All) = (hand.cards(), rules.card_use()) else {
        return false;
    };
    let cards = [a, b, c, d].map(|card| [card.abs().into(), 1.0]);
    !rules.signs().goes_beyond_four()
        && !sift(cards, [rules.target().abs() as f64, 1.0], 0).may_win()
}
