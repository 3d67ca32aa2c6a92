//! The last step of a hand, for all the targets at once.

use super::bits::Bits;
use super::part_tables::PartTables;
use super::table::Table;
use crate::Hand;

/// The targets that the hand cannot make, rising.
pub(super) fn missed(part_tables: &PartTables, hand: &Hand) -> impl Iterator<Item = i64> + use<> {
    let (lowest, highest) = (part_tables.lowest, part_tables.highest);
    let mut reach = Reach {
        lowest,
        highest,
        found: Bits::up_to(highest),
    };
    let cuts = part_tables.cuts(hand);
    for (small, large) in &cuts {
        small
            .within_reach
            .iter()
            .chain(&large.within_reach)
            .for_each(|part| reach.found.insert_all(part));
        if small.low_values.contains(1) {
            reach.found.insert_all(&large.low_values);
        }
        for &a in &small.terms {
            reach.add(a, large);
            reach.subtract(a, large);
        }
    }
    // Those find most targets, so the dearer steps have few left to look for.
    let mut missing = reach.found.gaps(lowest, highest);
    for (small, large) in &cuts {
        factors(small).for_each(|a| reach.multiply(a, large, &missing));
        if small.size() == 1 {
            missing = reach.found.gaps(lowest, highest);
        }
    }
    missing.retain(|&target| !reach.found.contains(target));
    for (small, large) in &cuts {
        let Some(&least) = missing.first() else { break };
        factors(small).for_each(|a| reach.divide(a, large, &missing));
        small
            .values
            .iter()
            .rev()
            .take_while(|&&a| a >= least)
            .for_each(|&a| reach.divide_by_each(a, large, least));
    }
    missing.retain(|&target| !reach.found.contains(target));
    missing.into_iter().map(|target| target as i64)
}

/// The factors that change a value. Zero leads to no target.
fn factors(table: &Table) -> impl Iterator<Item = u64> {
    table.factors.iter().copied().filter(|&a| a > 1)
}

/// The targets found so far. Each method joins a value `a` of one part to every `b` of the other.
struct Reach {
    lowest: u64,
    highest: u64,
    found: Bits,
}

impl Reach {
    /// `b + a`.
    fn add(&mut self, a: u64, other: &Table) {
        self.found.insert_raised(&other.low_values, a);
    }

    /// `b - a` and `a - b`.
    fn subtract(&mut self, a: u64, other: &Table) {
        if a < other.low_values.room() - self.found.room() {
            self.found.insert_lowered(&other.low_values, a);
        } else {
            other
                .between(a + self.lowest, a + self.highest)
                .for_each(|b| self.found.insert(b - a));
        }
        if a >= self.lowest {
            other
                .between(a.saturating_sub(self.highest), a - self.lowest)
                .for_each(|b| self.found.insert(a - b));
        }
    }

    /// `b × a`, from whichever is fewer: the `missing` targets or the values.
    fn multiply(&mut self, a: u64, other: &Table, missing: &[u64]) {
        let most = self.highest / a;
        if (missing.len() as u64) < most.min(other.values.len() as u64) / 2 {
            let is_made =
                |target: &&u64| target.is_multiple_of(a) & other.low_values.contains(*target / a);
            missing
                .iter()
                .filter(is_made)
                .for_each(|&target| self.found.insert(target));
        } else {
            other
                .values
                .iter()
                .take_while(|&&b| b <= most)
                .for_each(|b| self.found.insert(a * b));
        }
    }

    /// `b ÷ a`.
    fn divide(&mut self, a: u64, other: &Table, missing: &[u64]) {
        let (Some(least), Some(most)) = (missing.first(), missing.last()) else {
            return;
        };
        let (least, most) = (least.saturating_mul(a), most.saturating_mul(a));
        // Low dividends are looked up from their targets, unless the targets are the more.
        let dividends = if missing.len() < other.values.len() {
            let highest = (other.low_values.room() - 1) / a;
            let from_low = missing.iter().take_while(|&&target| target <= highest);
            from_low
                .filter(|&target| other.low_values.contains(target * a))
                .for_each(|&target| self.found.insert(target));
            other.high_values()
        } else {
            &other.values
        };
        let in_range = dividends
            .iter()
            .skip_while(|&&b| b < least)
            .take_while(|&&b| b <= most);
        in_range
            .filter(|b| b.is_multiple_of(a))
            .for_each(|b| self.found.insert(b / a));
    }

    /// `a ÷ b`, where that is no less than `least`.
    fn divide_by_each(&mut self, a: u64, other: &Table, least: u64) {
        let divisors = other.between(a.div_ceil(self.highest), a / least);
        divisors
            .filter(|&b| a.is_multiple_of(b))
            .for_each(|b| self.found.insert(a / b));
    }
}
