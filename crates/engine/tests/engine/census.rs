//! The census, against published totals and against the solver.

use std::ops::RangeInclusive;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use make24_engine::{CardUse, CensusError, Deck, Preset, Rules, Solver, census};

use crate::deck;

fn tiles(size: usize) -> Deck {
    Deck::new(Preset::Countdown).with_size(size).unwrap()
}

/// Whole-number rules: with negatives, without them, and without zero either; all cards or any.
fn whole_rules() -> impl Iterator<Item = Rules> {
    let classic = Rules::new(Preset::Classic);
    [
        classic,
        classic.with_negatives(false),
        Rules::new(Preset::Countdown),
    ]
    .into_iter()
    .flat_map(|rules| [CardUse::All, CardUse::Any].map(|card_use| rules.with_card_use(card_use)))
}

fn assert_agrees_with_solver(deck: Deck, rules: Rules, targets: RangeInclusive<i64>) {
    let solvers: Vec<_> = targets
        .clone()
        .map(|target| Solver::new(rules.with_target(target).unwrap()))
        .collect();
    let games: Vec<Vec<bool>> = deck
        .hands()
        .map(|hand| {
            solvers
                .iter()
                .map(|solver| solver.first(&hand).unwrap().is_some())
                .collect()
        })
        .collect();
    let by_target: Vec<u64> = (0..solvers.len())
        .map(|at| games.iter().filter(|row| row[at]).count() as u64)
        .collect();
    let census = census(&deck, &rules, targets, None).unwrap();
    assert_eq!(census.hands_by_target, by_target, "{deck:?} {rules:?}");
    assert_eq!(census.solvable, by_target.iter().sum::<u64>());
    assert_eq!(
        census.hands_reaching_all,
        games.iter().filter(|row| !row.contains(&false)).count() as u64
    );
}

#[test]
fn countdown_has_the_published_totals() {
    let census = census(&tiles(6), &Rules::new(Preset::Countdown), 100..=999, None).unwrap();
    assert_eq!((census.hands, census.games), (13_243, 11_918_700));
    assert_eq!(
        (census.solvable, census.hands_reaching_all),
        (10_871_986, 1226)
    );
    assert_eq!(census.hands_by_target.iter().sum::<u64>(), census.solvable);
    assert!(census.hands_by_solutions.is_empty());
}

#[test]
fn the_standard_game_has_the_published_totals() {
    let census = census(&deck(4, 1..=13), &Rules::default(), 24..=24, None).unwrap();
    assert_eq!(
        (
            census.hands,
            census.games,
            census.solvable,
            census.hands_reaching_all
        ),
        (1820, 1820, 1362, 1362)
    );
    assert_eq!(census.hands_by_solutions[&0], 458);
    assert_eq!(
        census
            .hands_by_solutions
            .iter()
            .map(|(solutions, hands)| solutions * hands)
            .sum::<u64>(),
        3017
    );
}

#[test]
fn many_whole_targets_agree_with_the_solver() {
    for rules in whole_rules() {
        for size in 1..=5 {
            assert_agrees_with_solver(deck(size, 0..=4), rules, -5..=70);
        }
        assert_agrees_with_solver(tiles(3), rules, 100..=330);
        assert_agrees_with_solver(tiles(4), rules, 57..=66);
        assert_agrees_with_solver(deck(6, 23..=25), rules, 1..=130);
        assert_agrees_with_solver(deck(7, 2..=3), rules, 300..=330);
        assert_agrees_with_solver(deck(8, 1..=2), rules, 120..=130);
    }
}

#[test]
fn huge_cards_and_targets_agree_with_the_solver() {
    for rules in whole_rules() {
        assert_agrees_with_solver(deck(4, 999_997..=1_000_000), rules, 0..=12);
        assert_agrees_with_solver(deck(5, 65_533..=65_535), rules, 65_525..=65_540);
        assert_agrees_with_solver(deck(5, 999_999..=1_000_000), rules, 0..=12);
        assert_agrees_with_solver(deck(3, 999..=1001), rules, 999_995..=1_000_005);
    }
}

#[test]
fn fractions_agree_with_the_solver() {
    for rules in whole_rules() {
        assert_agrees_with_solver(deck(4, 3..=8), rules.with_fractions(true), 15..=25);
    }
}

#[test]
fn many_targets_with_fractions_agree_with_the_solver() {
    for rules in whole_rules().map(|rules| rules.with_fractions(true)) {
        for size in 1..=5 {
            assert_agrees_with_solver(deck(size, 0..=4), rules, -5..=70);
        }
        assert_agrees_with_solver(deck(6, 5..=6), rules, 1..=800);
        // The largest cards that floats hold exactly, and the next.
        assert_agrees_with_solver(deck(4, 8188..=8190), rules, 8185..=8195);
        assert_agrees_with_solver(deck(4, 8190..=8192), rules, 1..=8);
        assert_agrees_with_solver(deck(3, 999..=1001), rules, 999_995..=1_000_005);
    }
}

#[test]
fn hands_too_large_to_list_are_still_counted() {
    let census = census(&deck(9, 1..=1), &Rules::default(), 24..=24, None).unwrap();
    assert_eq!(
        (
            census.hands,
            census.solvable,
            census.hands_by_solutions.len()
        ),
        (1, 1, 0)
    );
}

#[test]
fn refusals_name_what_was_asked() {
    let refusal = |deck, targets| census(&deck, &Rules::default(), targets, None).unwrap_err();
    assert_eq!(
        refusal(tiles(6), RangeInclusive::new(2, 1)),
        CensusError::NoTargets
    );
    assert!(matches!(
        refusal(tiles(6), i64::MIN..=i64::MAX),
        CensusError::Target(_)
    ));
    assert!(
        refusal(tiles(1), 0..=100_000)
            .to_string()
            .ends_with("has 100001")
    );
    assert!(
        refusal(tiles(6), 1..=100_000)
            .to_string()
            .ends_with("has 1324300000")
    );
    assert!(
        refusal(deck(10, 0..=1_000_000), 1..=2)
            .to_string()
            .ends_with(&format!("has over {}", u64::MAX))
    );
}

#[test]
fn the_watch_sees_progress() {
    for targets in [24..=24, 1..=50] {
        let shares = Mutex::new(Vec::new());
        let watch = |done| {
            shares.lock().unwrap().push(done);
            true
        };
        census(
            &deck(4, 1..=13),
            &Rules::new(Preset::Classic),
            targets,
            Some(&watch),
        )
        .unwrap();
        let shares = shares.into_inner().unwrap();
        assert!(shares.iter().all(|done| (0.0..=1.0).contains(done)));
        assert!(shares[0] < 0.1 && shares.iter().any(|&done| done > 0.9));
    }
}

#[test]
fn one_refusal_of_the_watch_ends_it() {
    for (size, targets) in [
        (6, 100..=999),
        (6, 100..=100),
        (10, 999_999_937..=999_999_937),
    ] {
        let calls = AtomicUsize::new(0);
        let watch = |_| calls.fetch_add(1, Relaxed) != 3;
        let outcome = census(
            &tiles(size),
            &Rules::new(Preset::Countdown),
            targets,
            Some(&watch),
        );
        assert_eq!(outcome, Err(CensusError::Interrupted));
    }
}

#[cfg(feature = "threads")]
#[test]
fn threads_change_nothing() {
    for targets in [100..=100, 100..=999] {
        let [one, three] = [1, 3].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new()
                .num_threads(threads)
                .build()
                .unwrap();
            pool.install(|| {
                census(
                    &tiles(5),
                    &Rules::new(Preset::Countdown),
                    targets.clone(),
                    None,
                )
                .unwrap()
            })
        });
        assert_eq!(one, three);
    }
}
