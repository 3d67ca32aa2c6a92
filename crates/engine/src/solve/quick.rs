//! A short look for a solution that takes one card at a time, in positive whole numbers. Most large
//! hands have one, and every rule set allows it.

use super::code::Code;
use super::pack::{Mask, Pack, places};
use crate::Op;

/// Steps tried before the full search takes over.
const PATIENCE: u32 = 3000;
/// Keeps a need times a card within an `i64`.
const LARGEST_NEED: i64 = 1 << 40;

pub(super) fn chain(pack: &Pack, goal: i64) -> Option<Code> {
    Chain { pack, patience: PATIENCE }.make(pack.all, goal)
}

struct Chain<'p> {
    pack: &'p Pack,
    patience: u32,
}

impl Chain<'_> {
    fn make(&mut self, mask: Mask, need: i64) -> Option<Code> {
        if !(1..LARGEST_NEED).contains(&need) {
            return None;
        }
        self.patience = self.patience.checked_sub(1)?;
        for place in places(mask) {
            let (card, rest) = (self.pack.cards[place], mask ^ 1 << place);
            let last = i64::from(card);
            if rest == 0 {
                return (last == need).then(|| Code::card(self.pack, card));
            }
            let factor = if last > 0 && need % last == 0 { need / last } else { 0 };
            let undone = [
                (Op::Multiply, factor),
                (Op::Add, need - last),
                (Op::Subtract, need + last),
                (Op::Divide, need * last),
            ];
            for (op, before) in undone {
                let is_possible =
                    !rest.is_power_of_two() || before == i64::from(self.pack.cards[rest.trailing_zeros() as usize]);
                if is_possible && let Some(start) = self.make(rest, before) {
                    return Some(start.join(op, Code::card(self.pack, card)));
                }
            }
        }
        None
    }
}
