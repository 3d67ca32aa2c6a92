//! A fast test that rules out most piles of two or three numbers, and never one that can win.

use std::num::Wrapping;

use crate::Number;

/// A fraction, unreduced and modulo 2⁶⁴. Equal fractions always match; unequal ones seldom do.
#[derive(Clone, Copy)]
struct Residue(Wrapping<i64>, Wrapping<i64>);

impl Residue {
    /// A number too large for a word becomes 0/0, which matches everything.
    fn of(number: &Number) -> Self {
        let (numer, denom) = number.to_fraction().unwrap_or((0, 0));
        Self(Wrapping(numer), Wrapping(denom))
    }

    fn matches(self, other: Self) -> bool {
        self.0 * other.1 == self.1 * other.0
    }

    /// Every result of one step. From a goal, these are also the numbers that `other` turns into it.
    fn results(self, other: Self) -> [Self; 6] {
        let (ad, cb, bd) = (self.0 * other.1, other.0 * self.1, self.1 * other.1);
        [
            Self(ad + cb, bd),
            Self(ad - cb, bd),
            Self(cb - ad, bd),
            Self(self.0 * other.0, bd),
            Self(ad, cb),
            Self(cb, ad),
        ]
    }

    fn is_among(self, values: &[Self; 6]) -> bool {
        values.iter().any(|&value| self.matches(value))
    }
}

/// Whether `made` might make the goal with the others, or with one of them if `may_leave` cards.
#[inline]
pub(super) fn may_win(
    made: &Number,
    one: &Number,
    other: Option<&Number>,
    goal: &Number,
    may_leave: bool,
) -> bool {
    let [made, one, goal] = [made, one, goal].map(Residue::of);
    let Some(other) = other.map(Residue::of) else {
        return made.is_among(&goal.results(one));
    };
    let ends_with = |last, a: Residue, b| {
        let needs = goal.results(last);
        a.results(b).iter().any(|value| value.is_among(&needs))
    };
    ends_with(other, made, one)
        || ends_with(one, made, other)
        || ends_with(made, one, other)
        || may_leave && (made.is_among(&goal.results(one)) || made.is_among(&goal.results(other)))
}
