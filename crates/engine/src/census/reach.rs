//! The last step of a hand, for all the targets at once.

use super::bits::Bits;
use super::shelf::Shelf;
use super::table::Table;
use crate::{CardUse, Hand};

/// The shelf's targets that the hand cannot make, rising.
pub(super) fn missed(shelf: &Shelf, hand: &Hand) -> impl Iterator<Item = i64> + use<> {
    let (lowest, highest) = (shelf.lowest, shelf.highest);
    let mut reach = Reach { lowest, highest, found: Bits::up_to(highest) };
    let cuts = shelf.cuts(hand);
    for (small, large) in &cuts {
        if shelf.rules.card_use() == CardUse::Any {
            reach.found.insert_raised(&small.low_values, 0);
            reach.found.insert_raised(&large.low_values, 0);
        }
        small.terms.iter().for_each(|&a| reach.shift(a, large));
    }
    // The shifts find most targets, so the dearer steps often have few left to look for.
    let mut missing = Vec::new();
    reach.found.gaps().filter(|gap| (lowest..=highest).contains(gap)).for_each(|gap| missing.push(gap));
    for (small, large) in &cuts {
        if missing.is_empty() {
            break;
        }
        small.terms.iter().for_each(|&a| reach.subtract(a, large));
        for &a in small.factors.iter().filter(|&&a| a > 0) {
            reach.multiply(a, large, &missing);
            reach.divide(a, large, &missing);
        }
        small.between(missing[0], u64::MAX).for_each(|a| reach.divide_by_each(a, large, missing[0]));
        missing.retain(|&target| !reach.found.contains(target));
    }
    missing.into_iter().map(|target| target as i64)
}

/// The targets found so far. Each method joins a value `a` of one part to every `b` of the other.
struct Reach {
    lowest: u64,
    highest: u64,
    found: Bits,
}

impl Reach {
    fn can_lower_by(&self, a: u64, other: &Table) -> bool {
        a < other.low_values.room() - self.found.room()
    }

    /// `b + a`, and `b - a` where every `b` that matters is a low value.
    fn shift(&mut self, a: u64, other: &Table) {
        self.found.insert_raised(&other.low_values, a);
        if self.can_lower_by(a, other) {
            self.found.insert_lowered(&other.low_values, a);
        }
    }

    /// `a - b`, and the `b - a` that no shift gives.
    fn subtract(&mut self, a: u64, other: &Table) {
        if a >= self.lowest {
            other.between(a.saturating_sub(self.highest), a - self.lowest).for_each(|b| self.found.insert(a - b));
        }
        if !self.can_lower_by(a, other) {
            other.between(a + self.lowest, a + self.highest).for_each(|b| self.found.insert(b - a));
        }
    }

    /// `b × a`, from whichever is fewer: the `missing` targets or the values.
    fn multiply(&mut self, a: u64, other: &Table, missing: &[u64]) {
        let most = self.highest / a;
        if (missing.len() as u64) < most.min(other.values.len() as u64) / 2 {
            let is_made = |target: &&u64| target.is_multiple_of(a) & other.low_values.contains(*target / a);
            missing.iter().filter(is_made).for_each(|&target| self.found.insert(target));
        } else {
            other.values.iter().take_while(|&&b| b <= most).for_each(|b| self.found.insert(a * b));
        }
    }

    /// `b ÷ a`.
    fn divide(&mut self, a: u64, other: &Table, missing: &[u64]) {
        // A low dividend is looked up from its target; a high one is divided.
        let room = other.low_values.room();
        let mut least = a.saturating_mul(missing[0]);
        if missing.len() < other.values.len() {
            let low = missing.iter().take_while(|target| target.saturating_mul(a) < room);
            low.filter(|&target| other.low_values.contains(target * a)).for_each(|&target| self.found.insert(target));
            least = least.max(room);
        }
        let dividends = other.between(least, a.saturating_mul(missing[missing.len() - 1]));
        dividends.filter(|b| b.is_multiple_of(a)).for_each(|b| self.found.insert(b / a));
    }

    /// `a ÷ b`, where that is no less than `least`.
    fn divide_by_each(&mut self, a: u64, other: &Table, least: u64) {
        let divisors = other.between(a.div_ceil(self.highest), a / least);
        divisors.filter(|&b| a.is_multiple_of(b)).for_each(|b| self.found.insert(a / b));
    }
}
