//! The summary of some marked answers: accuracy, verdicts and pass@k.

use std::collections::HashMap;
use std::hash::BuildHasher;

use make24_engine::{Hand, Verdict};
use make24_game::{Lang, say};
use serde::{Serialize, Serializer};

use super::intervals::{Answered, accuracy_interval, paired_difference, spread_of};
use crate::marking::groups::Label;
use crate::marking::mark::MarkedAnswer;
use crate::marking::traced::{ChainSummary, percent};

/// A sorted hand and its target.
pub(super) type PuzzleKey = (Hand, i64);

#[derive(Default)]
pub(super) struct Tally {
    /// By [`Verdict`].
    verdicts: [u64; Verdict::ALL.len()],
    puzzles: HashMap<PuzzleKey, Answered, foldhash::fast::RandomState>,
    /// How often the puzzles that are kept have been halved. The rest are a fair sample.
    halvings: u32,
    /// `None` unless the answers are traced.
    chains: Option<ChainSummary>,
}

#[derive(Serialize)]
pub struct Summary {
    /// `None` for the whole file.
    pub(super) group: Option<Label>,
    answers: u64,
    correct: u64,
    accuracy: f64,
    interval: [f64; 2],
    #[serde(serialize_with = "by_name")]
    verdicts: [u64; Verdict::ALL.len()],
    pass_at: Vec<Pass>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<ChainSummary>,
    /// Only for the whole file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) differences: Option<Vec<Difference>>,
}

/// How much more accurate one group is than another, on the puzzles that they share.
#[derive(Serialize)]
pub(super) struct Difference {
    group: Label,
    versus: Label,
    puzzles: u64,
    difference: f64,
    interval: [f64; 2],
}

impl Difference {
    /// `None` if they share no puzzle.
    pub(super) fn of([(group, one), (versus, other)]: [(&Label, &Tally); 2]) -> Option<Self> {
        let shared = one
            .puzzles
            .iter()
            .filter_map(|(puzzle, &count)| Some([count, *other.puzzles.get(puzzle)?]));
        let pairs = Some(spread_of(shared)).filter(|pairs| !pairs.is_empty())?;
        let (difference, interval) = paired_difference(&pairs);
        Some(Self {
            group: group.clone(),
            versus: versus.clone(),
            puzzles: pairs.values().sum(),
            difference,
            interval,
        })
    }

    pub(super) fn line(&self, lang: Lang) -> String {
        let points = |share: f64| format!("{:+.1}", share * 100.0);
        say!(
            lang,
            "grade-difference",
            group = self.group.text(lang),
            versus = self.versus.text(lang),
            difference = points(self.difference),
            low = points(self.interval[0]),
            high = points(self.interval[1]),
            puzzles = self.puzzles
        )
    }
}

fn is_kept(puzzle: &PuzzleKey, halvings: u32) -> bool {
    halvings == 0
        || foldhash::quality::FixedState::default()
            .hash_one(puzzle)
            .leading_zeros()
            >= halvings
}

#[derive(Serialize)]
struct Pass {
    k: u64,
    share: f64,
    /// Those with at least `k` answers.
    puzzles: u64,
}

fn by_name<S: Serializer>(counts: &[u64], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(
        Verdict::ALL
            .iter()
            .map(|verdict| verdict.name())
            .zip(counts),
    )
}

impl Tally {
    pub(super) fn add(&mut self, answers: &[MarkedAnswer], puzzle: PuzzleKey) {
        let mut correct = 0;
        for answer in answers {
            self.verdicts[answer.verdict() as usize] += 1;
            correct += u64::from(answer.verdict() == Verdict::Correct);
            if let Some(chain) = &answer.chain {
                self.chains.get_or_insert_default().add(chain);
            }
        }
        if is_kept(&puzzle, self.halvings) {
            let counts = self.puzzles.entry(puzzle).or_default();
            *counts = (counts.0 + answers.len() as u64, counts.1 + correct);
        }
    }

    /// Keeps memory steady. A sample of the puzzles will do for the interval, but pass@k is then left out.
    pub(super) fn keep_at_most(&mut self, puzzles: usize) {
        while self.puzzles.len() > puzzles {
            self.halvings += 1;
            self.puzzles
                .retain(|puzzle, _| is_kept(puzzle, self.halvings));
        }
    }

    pub(super) fn is_sampled(&self) -> bool {
        self.halvings > 0
    }

    pub(super) fn answers(&self) -> u64 {
        self.verdicts.iter().sum()
    }

    /// The powers of two up to the median number of answers, where puzzles repeat. A k that few
    /// puzzles have enough answers for would say little about the rest.
    fn usual_ks(&self) -> Vec<u64> {
        let mut repeats = Vec::from_iter(self.puzzles.values().map(|&(answers, _)| answers));
        repeats.sort_unstable();
        if repeats.last().is_none_or(|&most| most == 1) {
            return Vec::new();
        }
        let median = repeats[repeats.len() / 2].max(2);
        (0..)
            .map(|power| 1 << power)
            .take_while(|&k| k < median)
            .chain([median])
            .collect()
    }

    /// With no `ks`, pass@k is given where puzzles repeat.
    pub(super) fn summary(&self, group: Option<Label>, ks: &[u64]) -> Summary {
        let outcomes = spread_of(self.puzzles.values().copied());
        let ks = if ks.is_empty() && !self.is_sampled() {
            self.usual_ks()
        } else {
            ks.to_vec()
        };
        let pass = |k| {
            let enough = || outcomes.range((k, 0)..);
            let puzzles = enough().map(|(_, count)| count).sum();
            let passes: f64 = enough()
                .map(|(&(n, correct), &count)| count as f64 * pass_at(k, n, correct))
                .sum();
            (puzzles > 0).then(|| Pass {
                k,
                share: passes / puzzles as f64,
                puzzles,
            })
        };
        let (answers, correct) = (self.answers(), self.verdicts[Verdict::Correct as usize]);
        Summary {
            group,
            answers,
            correct,
            accuracy: correct as f64 / answers as f64,
            interval: accuracy_interval((answers, correct), &outcomes),
            verdicts: self.verdicts,
            pass_at: ks.into_iter().filter_map(pass).collect(),
            trace: self.chains.clone(),
            differences: None,
        }
    }
}

/// The chance that `k` of a puzzle's `n` answers include a correct one: 1 − C(n − correct, k) / C(n, k).
fn pass_at(k: u64, n: u64, correct: u64) -> f64 {
    if n - correct < k {
        return 1.0;
    }
    1.0 - (n - correct + 1..=n)
        .map(|left| 1.0 - k as f64 / left as f64)
        .product::<f64>()
}

impl Summary {
    pub(super) fn lines(&self, lang: Lang) -> Vec<String> {
        let [accuracy, low, high] =
            [self.accuracy, self.interval[0], self.interval[1]].map(percent);
        let (correct, rows) = (self.correct, self.answers);
        let total = say!(
            lang,
            "grade-accuracy",
            correct = correct,
            rows = rows,
            accuracy = accuracy,
            low = low,
            high = high
        );
        let counts = Verdict::ALL
            .iter()
            .zip(self.verdicts)
            .rev()
            .filter(|&(_, count)| count > 0);
        let counts = lang.list(
            counts.map(|(verdict, count)| format!("{} {count}", lang.name_of("grade", verdict))),
        );
        let passes = self
            .pass_at
            .chunk_by(|one, next| one.puzzles == next.puzzles)
            .map(|passes| {
                let shares = lang.list(
                    passes
                        .iter()
                        .map(|pass| format!("pass@{} {}", pass.k, percent(pass.share))),
                );
                say!(
                    lang,
                    "grade-pass",
                    shares = shares,
                    puzzles = passes[0].puzzles
                )
            });
        let chains = self
            .trace
            .iter()
            .flat_map(|chains| chains.lines(self.answers, lang));
        [total, counts]
            .into_iter()
            .chain(passes)
            .chain(chains)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sample_of_the_puzzles_gives_nearly_the_same_interval() {
        let mut tally = Tally::default();
        for target in 0..20_000 {
            let correct = [0, 0, 3, 8][target as usize % 4];
            tally
                .puzzles
                .insert(("1".parse().unwrap(), target), (8, correct));
            tally.verdicts[Verdict::Correct as usize] += correct;
            tally.verdicts[Verdict::Syntax as usize] += 8 - correct;
        }
        let width = |tally: &Tally| {
            let [low, high] = tally.summary(None, &[]).interval;
            high - low
        };
        let whole = width(&tally);
        tally.keep_at_most(3000);
        assert!((1000..=3000).contains(&tally.puzzles.len()));
        assert!((width(&tally) / whole - 1.0).abs() < 0.02);
    }

    #[test]
    fn pass_at_k_is_the_share_of_the_draws_that_pass() {
        for (n, k, correct) in
            (1..=7_u32).flat_map(|n| (1..=n).flat_map(move |k| (0..=n).map(move |c| (n, k, c))))
        {
            let draws = || (0..1_u32 << n).filter(|draw| draw.count_ones() == k);
            let share = draws().filter(|draw| draw % (1 << correct) > 0).count() as f64
                / draws().count() as f64;
            assert!((pass_at(k.into(), n.into(), correct.into()) - share).abs() < 1e-12);
        }
    }
}
