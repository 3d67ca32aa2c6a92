//! 95% intervals. Answers to one puzzle are alike, so it is the puzzles that are taken as independent.

use std::collections::BTreeMap;

const Z: f64 = 1.959_963_984_540_054;

/// A puzzle's answers, and how many of them are correct.
pub(super) type Answered = (u64, u64);

/// How many puzzles have each result. They are in order, so that sums round alike on every run.
pub(super) type Spread<T> = BTreeMap<T, u64>;

pub(super) fn spread_of<T: Ord>(results: impl Iterator<Item = T>) -> Spread<T> {
    let mut spread = Spread::new();
    results.for_each(|result| *spread.entry(result).or_default() += 1);
    spread
}

fn sum<T>(spread: &Spread<T>, term: impl Fn(&T) -> f64) -> f64 {
    spread
        .iter()
        .map(|(result, &puzzles)| puzzles as f64 * term(result))
        .sum()
}

/// Wilson's interval for as many independent answers as these are worth. `puzzles` may be a sample.
pub(super) fn accuracy_interval(
    (answers, correct): Answered,
    puzzles: &Spread<Answered>,
) -> [f64; 2] {
    let worth = answer_worth(puzzles);
    wilson_interval(correct as f64 * worth, answers as f64 * worth)
}

/// What one answer is worth beside an independent one: Korn and Graubard's effective sample size, over the answers.
fn answer_worth(spread: &Spread<Answered>) -> f64 {
    let (puzzles, answers) = (sum(spread, |_| 1.0), sum(spread, |&(n, _)| n as f64));
    if puzzles == answers {
        return 1.0;
    }
    // Where a puzzle's answers always agree. Nothing else can be assumed if all are right or wrong.
    let least = answers / sum(spread, |&(n, _)| (n as f64).powi(2));
    let share = sum(spread, |&(_, correct)| correct as f64) / answers;
    if puzzles < 2.0 || share == 0.0 || share == 1.0 {
        return least;
    }
    let squares = sum(spread, |&(n, correct)| {
        (correct as f64 - share * n as f64).powi(2)
    });
    let variance = squares / answers.powi(2) * puzzles / (puzzles - 1.0);
    let if_independent = share * (1.0 - share) / (answers - 1.0);
    let for_few_puzzles = (student(answers - 1.0) / student(puzzles - 1.0)).powi(2);
    ((if_independent / variance).min(1.0) * for_few_puzzles).max(least)
}

/// It holds up for small counts and near 0 and 1.
fn wilson_interval(correct: f64, n: f64) -> [f64; 2] {
    let lowest = |hits: f64| {
        (hits + Z * Z / 2.0 - Z * (hits * (n - hits) / n + Z * Z / 4.0).sqrt()) / (n + Z * Z)
    };
    [lowest(correct).max(0.0), 1.0 - lowest(n - correct).max(0.0)]
}

/// The mean of the first accuracy less the second on each puzzle, with Student's interval.
pub(super) fn paired_difference(pairs: &Spread<[Answered; 2]>) -> (f64, [f64; 2]) {
    let accuracy = |(answers, correct): Answered| correct as f64 / answers as f64;
    let difference = |&[one, other]: &[Answered; 2]| accuracy(one) - accuracy(other);
    let puzzles = sum(pairs, |_| 1.0);
    let mean = sum(pairs, difference) / puzzles;
    if puzzles < 2.0 {
        return (mean, [-1.0, 1.0]);
    }
    // As if one more answer differed. Otherwise a few puzzles that agree would give an interval of no width.
    let padding = sum(pairs, |[one, other]| 1.0 / (one.0 * other.0) as f64) / puzzles;
    let squares = sum(pairs, |pair| (difference(pair) - mean).powi(2)) + padding;
    let margin = student(puzzles - 1.0) * (squares / (puzzles - 1.0) / puzzles).sqrt();
    (mean, [(mean - margin).max(-1.0), (mean + margin).min(1.0)])
}

/// The 97.5% point of Student's t, from Fisher's series where that is within 1%.
fn student(freedom: f64) -> f64 {
    let terms = [
        (Z.powi(3) + Z) / 4.0,
        (5.0 * Z.powi(5) + 16.0 * Z.powi(3) + 3.0 * Z) / 96.0,
        (3.0 * Z.powi(7) + 19.0 * Z.powi(5) + 17.0 * Z.powi(3) - 15.0 * Z) / 384.0,
    ];
    match freedom as u64 {
        1 => 12.706,
        2 => 4.303,
        _ => {
            Z + terms
                .iter()
                .rfold(0.0, |later, term| (later + term) / freedom)
        }
    }
}

#[cfg(test)]
mod tests {
    use make24_engine::Dice;

    use super::*;

    const RUNS: u32 = 2000;

    /// Each turns an even draw from 0 to 1 into a puzzle's chance of a right answer, and has the mean of that.
    type Model = (fn(f64) -> f64, f64);
    const MODELS: [Model; 5] = [
        (|_| 0.5, 0.5),
        (|draw| draw, 0.5),
        (|draw| draw.powi(4), 0.2),
        (|draw| if draw < 0.3 { 0.02 } else { 0.97 }, 0.685),
        (|draw| 1.0 - draw.powi(9), 0.9),
    ];

    fn draw(dice: &mut Dice) -> f64 {
        dice.roll(1 << 32) as f64 / (1_u64 << 32) as f64
    }

    fn answer(dice: &mut Dice, samples: u64, chance: f64) -> Answered {
        (
            samples,
            (0..samples).filter(|_| draw(dice) < chance).count() as u64,
        )
    }

    fn share_of_runs(mut holds: impl FnMut() -> bool) -> f64 {
        (0..RUNS).filter(|_| holds()).count() as f64 / f64::from(RUNS)
    }

    /// Each model, with few puzzles and with more, and with 1 and 16 answers to each.
    fn settings() -> impl Iterator<Item = (Model, u64, u64)> {
        let sizes = [(30, 1), (30, 16), (100, 1), (100, 16)];
        MODELS
            .into_iter()
            .flat_map(move |model| sizes.map(|(puzzles, samples)| (model, puzzles, samples)))
    }

    #[test]
    fn the_interval_covers_the_true_accuracy() {
        let mut dice = Dice::new(23);
        for ((chance, truth), puzzles, samples) in settings() {
            let covered = share_of_runs(|| {
                let counts = Vec::from_iter((0..puzzles).map(|_| {
                    let chance = chance(draw(&mut dice));
                    answer(&mut dice, samples, chance)
                }));
                let total = (puzzles * samples, counts.iter().map(|count| count.1).sum());
                let [low, high] = accuracy_interval(total, &spread_of(counts.into_iter()));
                (low..=high).contains(&truth)
            });
            println!("{truth}, {puzzles} puzzles × {samples}: covered {covered}");
            assert!((0.92..=0.98).contains(&covered));
        }
    }

    #[test]
    fn equal_models_are_seldom_called_different_and_unequal_ones_mostly_are() {
        let mut dice = Dice::new(24);
        let mut called_different = |chance: fn(f64) -> f64, puzzles, samples, handicap: f64| {
            share_of_runs(|| {
                let pairs = spread_of((0..puzzles).map(|_| {
                    let chance = chance(draw(&mut dice));
                    [chance, chance * handicap].map(|chance| answer(&mut dice, samples, chance))
                }));
                let (_, [low, high]) = paired_difference(&pairs);
                low > 0.0 || high < 0.0
            })
        };
        for ((chance, truth), puzzles, samples) in settings() {
            let share = called_different(chance, puzzles, samples, 1.0);
            println!("{truth}, {puzzles} puzzles × {samples}: called different {share}");
            assert!(share <= 0.07);
        }
        assert!(called_different(|draw| draw, 100, 16, 0.85) > 0.9);
    }

    #[test]
    fn with_one_answer_to_a_puzzle_the_interval_is_wilsons() {
        // The usual worked examples of the method.
        for (correct, n, expected) in [
            (81, 263, [2553, 3662]),
            (15, 148, [624, 1605]),
            (0, 20, [0, 1611]),
        ] {
            let puzzles = Spread::from([((1, 1), correct), ((1, 0), n - correct)]);
            let interval = accuracy_interval((n, correct), &puzzles);
            assert_eq!(interval.map(|end| (end * 1e4).round() as i32), expected);
        }
    }

    #[test]
    fn students_points_are_those_of_the_tables() {
        for (freedom, point) in [(3.0, 3.182), (5.0, 2.571), (10.0, 2.228), (100.0, 1.984)] {
            assert!((student(freedom) / point - 1.0).abs() < 0.01);
        }
    }
}
