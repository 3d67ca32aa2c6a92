//! The numbers among a teacher's marks: whether they are points, and what they are out of.

use crate::read::content::{HandMark, Score, hand_mark_out_of};

/// In a smaller class, one number that stands out may well be meant.
const FEWEST_TO_STRAY: usize = 10;

/// What a column's points are out of.
#[derive(Debug, Clone, Copy)]
pub(in crate::read) enum FullMarks {
    /// The file says so.
    Stated(i64),
    /// Somebody had so many.
    AtLeast(i64),
}

/// The marks that are in sight in one column.
#[derive(Default)]
pub(super) struct Seen {
    pub(super) ticks: usize,
    pub(super) scores: Vec<Score>,
    /// By its heading, or by a row of full marks.
    pub(super) stated: Option<i64>,
}

impl Seen {
    fn count(&self) -> usize {
        self.ticks + self.scores.len()
    }

    fn points(&self) -> impl Iterator<Item = i64> {
        self.scores.iter().map(|score| score.points)
    }

    fn second_best(&self) -> i64 {
        let mut points = Vec::from_iter(self.points());
        points.sort_unstable();
        points.into_iter().nth_back(1).unwrap_or(0)
    }

    /// The 5 of `3/5`. Among ticks, 1s and 0s, a fraction is more likely a part of one mark, as `1/2` always may be.
    fn written_out_of(&self) -> Option<i64> {
        let (fractions, bare): (Vec<Score>, Vec<Score>) =
            self.scores.iter().partition(|score| score.out_of.is_some());
        let are_scores =
            2 * fractions.len() >= self.count() || bare.iter().any(|score| score.points > 1);
        let is_half = |score: &&Score| (score.points, score.out_of) == (1, Some(2));
        let telling = fractions.iter().filter(|score| !is_half(score));
        let written = Vec::from_iter(telling.filter_map(|score| score.out_of));
        let uses = |full: &&i64| written.iter().filter(|other| other == full).count();
        written
            .iter()
            .max_by_key(uses)
            .copied()
            .filter(|_| are_scores)
    }
}

/// How the numbers of one column are read.
pub(super) struct Scale {
    /// `None` where the whole grid has only 1 and 0, for right and wrong.
    full_marks: Option<FullMarks>,
    /// What a score must be out of, and no number may pass.
    stated: Option<i64>,
    /// A number from this up is likely a slip.
    stray_from: i64,
}

impl Scale {
    /// One for each column.
    pub(super) fn of(columns: &[&Seen]) -> Vec<Self> {
        let seconds = columns.iter().map(|seen| seen.second_best());
        let reached_twice = seconds.max().unwrap_or(0).max(1);
        let (mut scales, mut has_points) = (Vec::new(), false);
        for seen in columns {
            let stated = seen.stated.or(seen.written_out_of());
            let usual_best = match seen.count() {
                FEWEST_TO_STRAY.. => reached_twice,
                _ => i64::MAX,
            };
            let stray_from = stated.map_or(usual_best.saturating_mul(2), |full| full + 1);
            let mut scale = Self {
                full_marks: None,
                stated,
                stray_from,
            };
            let fitting = || seen.scores.iter().filter(|&&score| scale.fits(score));
            let is_high = |score: &&Score| score.out_of.unwrap_or(score.points) > 1;
            // A last row of higher numbers under 1s and 0s is more likely their totals.
            let ends_in_total =
                seen.scores.len() > 2 && seen.scores.last().filter(is_high).is_some();
            has_points |= fitting().filter(is_high).count() > usize::from(ends_in_total);
            // One number does not say what the others are out of, nor a few what the ticks round them are worth.
            let best = fitting().map(|score| score.points.min(usual_best)).max();
            let best = best
                .filter(|_| seen.ticks <= seen.scores.len())
                .unwrap_or(0);
            scale.full_marks = Some(stated.map_or(FullMarks::AtLeast(best), FullMarks::Stated));
            scales.push(scale);
        }
        for scale in &mut scales {
            scale.full_marks = scale.full_marks.filter(|_| has_points);
        }
        scales
    }

    fn fits(&self, Score { points, out_of }: Score) -> bool {
        points < self.stray_from && (out_of.is_none() || out_of == self.stated)
    }

    pub(super) fn read(&self, text: &str) -> HandMark {
        let score = match hand_mark_out_of(text, self.stated) {
            Some(HandMark::Points(score)) => score,
            mark => return mark.unwrap_or(HandMark::Unclear),
        };
        match (score.points, self.full_marks) {
            _ if !self.fits(score) => HandMark::Stray(score),
            (_, Some(_)) => HandMark::Points(score),
            (number @ (0 | 1), None) => HandMark::Tick(number == 1),
            (_, None) => HandMark::Unclear,
        }
    }

    pub(super) fn full_marks(&self) -> Option<FullMarks> {
        self.full_marks
    }
}
