use std::collections::{HashMap, HashSet};

use make24_engine::limits::MAX_DEALT;
use make24_engine::{
    Deal, DealError, Dealt, Deck, Hand, Level, Preset, Rules, Solver, SplitError, Splits, check,
};

use crate::{deck, hand, standard};

fn usual(seed: u64) -> Deal {
    Deal::new(Deck::new(Preset::Standard), Rules::default(), seed)
}

fn wide(seed: u64) -> Deal {
    Deal::new(deck(4, 1..=100), Rules::default(), seed).with_targets(10..=100)
}

fn countdown(seed: u64) -> Deal {
    Deal::new(
        Deck::new(Preset::Countdown),
        Rules::new(Preset::Countdown),
        seed,
    )
    .with_targets(100..=999)
}

fn splits(text: &str) -> Option<Splits> {
    Some(text.parse().unwrap())
}

fn different(puzzles: &[Dealt]) -> HashSet<(Hand, i64)> {
    puzzles
        .iter()
        .map(|puzzle| (puzzle.hand.sorted(), puzzle.target))
        .collect()
}

/// If this fails, sets that people have published can no longer be dealt. Mend the code, not the test.
#[test]
fn a_seed_deals_the_same_puzzles_in_every_release() {
    let deals = [
        usual(1),
        usual(1).with_level(Some(Level::Hard)),
        wide(2),
        wide(3)
            .with_unsolvable(0.5)
            .with_splits(splits("train=0.75,test=0.25")),
        countdown(4),
        Deal::new(deck(10, 1..=1000), Rules::default(), u64::MAX),
    ];
    let line = |puzzle: &Dealt| {
        let (split, mark) = (
            puzzle.split.as_deref().unwrap_or(""),
            if puzzle.solution.is_some() {
                '='
            } else {
                '≠'
            },
        );
        format!("{}{mark}{}{split}", puzzle.hand, puzzle.target)
    };
    let dealt = deals
        .map(|deal| Vec::from_iter(deal.puzzles(4, None).unwrap().iter().map(line)).join(", "));
    assert_eq!(
        dealt,
        [
            "2 8 9 11=24, 2 4 6 10=24, 11 12 12 13=24, 6 6 7 9=24",
            "2 8 9 11=24, 2 4 6 10=24, 2 3 8 12=24, 3 7 10 13=24",
            "6 35 66 76=33, 3 7 10 20=50, 7 8 16 24=33, 34 39 61 62=73",
            "28 33 35 60≠59train, 46 49 66 83=48train, 1 4 51 78≠55test, 3 14 24 40=60train",
            "3 3 6 7 50 75=762, 1 2 3 4 10 25=321, 2 7 9 10 10 100=488, 1 2 6 8 8 9=211",
            "55 268 283 326 328 380 723 755 910 973=24, 45 122 239 342 610 682 726 779 937 960=24, 52 60 213 238 293 371 496 622 784 800=24, 4 398 421 470 662 762 766 776 803 823=24"
        ]
    );
}

#[cfg(feature = "threads")]
#[test]
fn threads_do_not_change_a_deal() {
    let mixed = wide(5)
        .with_unsolvable(0.2)
        .with_splits(splits("a=0.5,b=0.5"));
    for (deal, count) in [
        (mixed, 5000),
        (Deal::new(deck(7, 1..=13), standard(500), 5), 20),
    ] {
        let on = |threads| {
            let pool = rayon::ThreadPoolBuilder::new()
                .num_threads(threads)
                .build()
                .unwrap();
            pool.install(|| deal.puzzles(count, None).unwrap())
        };
        assert_eq!(on(1), on(3));
    }
}

#[test]
fn a_longer_deal_begins_with_the_shorter_one() {
    assert_eq!(
        wide(1).puzzles(500, None).unwrap()[..7],
        wide(1).puzzles(7, None).unwrap()
    );
    assert_ne!(wide(1).puzzles(7, None), wide(2).puzzles(7, None));
    assert_eq!(wide(1).puzzles(0, None), Ok(Vec::new()));
}

#[test]
fn every_puzzle_is_new_and_its_solution_or_lack_of_one_is_right() {
    let negative = Deal::new(deck(3, 0..=9), Rules::default(), 1).with_targets(-20..=5);
    let classic = Rules::new(Preset::Classic).with_negatives(false);
    let deals = [
        (wide(1), Rules::default(), 2000),
        (negative, Rules::default(), 2000),
        (
            Deal::new(Deck::new(Preset::Classic), classic, 1),
            classic,
            400,
        ),
        (countdown(1), Rules::new(Preset::Countdown), 40),
    ];
    for (deal, rules, count) in deals {
        let puzzles = deal.with_unsolvable(0.25).puzzles(count, None).unwrap();
        assert_eq!(different(&puzzles).len(), count);
        assert_eq!(
            puzzles
                .iter()
                .filter(|puzzle| puzzle.solution.is_none())
                .count(),
            count / 4
        );
        assert!(
            puzzles[..count / 2]
                .iter()
                .any(|puzzle| puzzle.solution.is_none())
        );
        assert!(
            puzzles[count / 2..]
                .iter()
                .any(|puzzle| puzzle.solution.is_none())
        );
        for Dealt {
            hand,
            target,
            solution,
            ..
        } in puzzles
        {
            let answer = solution.as_deref().unwrap_or("no solution");
            assert!(
                check(answer, &hand, &rules.with_target(target).unwrap()).is_correct(),
                "{hand} {target}"
            );
        }
    }
}

#[test]
fn a_puzzle_that_a_leading_minus_solves_is_not_called_unsolvable() {
    let deal = Deal::new(deck(2, 2..=2), standard(-4), 1).with_unsolvable(1.0);
    assert!(check("-2-2", &hand("2 2"), &standard(-4)).is_correct());
    assert_eq!(
        deal.puzzles(1, None),
        Err(DealError::TooFew {
            solvable: false,
            asked: 1,
            exist: 0
        })
    );
}

#[test]
fn all_that_exist_can_be_dealt_and_more_are_refused_with_their_number() {
    let too_few = |solvable, asked, exist| {
        Err(DealError::TooFew {
            solvable,
            asked,
            exist,
        })
    };
    assert_eq!(
        different(&usual(1).puzzles(1362, None).unwrap()).len(),
        1362
    );
    assert_eq!(usual(1).puzzles(1363, None), too_few(true, 1363, 1362));
    assert_eq!(
        usual(1).puzzles(1_000_000_000, None),
        too_few(true, 1_000_000_000, 1362)
    );
    assert_eq!(
        usual(1).with_unsolvable(0.5).puzzles(1000, None),
        too_few(false, 500, 458)
    );
    assert_eq!(
        usual(1).with_level(Some(Level::Easy)).puzzles(400, None),
        too_few(true, 400, 340)
    );
    assert_eq!(
        usual(1)
            .with_splits(splits("a=0.9,b=0.1"))
            .puzzles(1363, None),
        too_few(true, 1363, 1362)
    );
    assert_eq!(
        wide(1).puzzles(MAX_DEALT + 1, None),
        Err(DealError::TooMany)
    );
}

#[test]
fn a_deal_can_reach_every_hand_of_its_deck() {
    let tiles = Deck::new(Preset::Countdown).with_size(3).unwrap();
    for deck in [
        deck(1, 7..=7),
        deck(1, 0..=300),
        deck(2, 5..=40),
        deck(5, 1..=4),
        tiles,
    ] {
        let deal = Deal::new(deck, Rules::default(), 9)
            .with_targets(999_999_998..=999_999_999)
            .with_unsolvable(1.0);
        let expected = HashSet::from_iter(
            deck.hands()
                .flat_map(|hand| [(hand, 999_999_998), (hand, 999_999_999)]),
        );
        assert_eq!(
            different(&deal.puzzles(expected.len(), None).unwrap()),
            expected
        );
    }
}

#[test]
fn each_puzzle_is_about_as_likely_to_come_first() {
    let mut firsts = HashMap::<Hand, i32>::new();
    for seed in 0..5000 {
        let deal = Deal::new(deck(2, 1..=4), standard(99), seed).with_unsolvable(1.0);
        *firsts
            .entry(deal.puzzles(1, None).unwrap()[0].hand)
            .or_default() += 1;
    }
    assert!(
        firsts.len() == 10 && firsts.values().all(|times| (420..580).contains(times)),
        "{firsts:?}"
    );
}

#[test]
fn a_level_holds() {
    for &level in Level::ALL {
        for puzzle in wide(1).with_level(Some(level)).puzzles(20, None).unwrap() {
            assert_eq!(
                Solver::new(standard(puzzle.target))
                    .rate(&puzzle.hand)
                    .unwrap()
                    .unwrap()
                    .level,
                level
            );
        }
    }
}

#[test]
fn a_hand_is_in_one_split_whatever_the_seed_target_or_order_of_names() {
    let mut homes = HashMap::new();
    for (seed, shares) in [
        (1, "train=0.8,dev=0.1,test=0.1"),
        (2, "test=0.1, train=0.8, dev=0.1"),
    ] {
        let deal = usual(seed)
            .with_targets(1..=100)
            .with_unsolvable(0.1)
            .with_splits(splits(shares));
        let mut sizes = HashMap::<_, i32>::new();
        for Dealt {
            hand,
            split,
            solution,
            ..
        } in deal.puzzles(5000, None).unwrap()
        {
            let split = split.unwrap().to_string();
            assert_eq!(*homes.entry(hand).or_insert(split.clone()), split);
            *sizes.entry((split, solution.is_some())).or_default() += 1;
        }
        let size = |name: &str| [true, false].map(|solvable| sizes[&(name.to_owned(), solvable)]);
        assert_eq!(
            ["train", "dev", "test"].map(size),
            [[3600, 400], [450, 50], [450, 50]]
        );
    }
}

#[test]
fn a_split_that_runs_out_keeps_its_hands_and_the_deal_its_size() {
    let shares = splits("train=0.9,test=0.1").unwrap();
    let puzzles = usual(1)
        .with_splits(Some(shares.clone()))
        .puzzles(1362, None)
        .unwrap();
    assert_eq!(different(&puzzles).len(), 1362);
    assert!(
        puzzles
            .iter()
            .all(|puzzle| puzzle.split.as_deref() == Some(shares.of(&puzzle.hand)))
    );
    assert!(
        (110..165).contains(
            &puzzles
                .iter()
                .filter(|puzzle| puzzle.split.as_deref() == Some("test"))
                .count()
        )
    );
}

#[test]
fn bad_shares_are_refused() {
    let error = |text: &str| text.parse::<Splits>().unwrap_err();
    assert_eq!(error("train"), SplitError::Form);
    assert_eq!(error("a b=1"), SplitError::Name("a b".into()));
    assert_eq!(error("a=0.5,a=0.5"), SplitError::Repeated("a".into()));
    assert_eq!(error("a=NaN"), SplitError::Share("a".into()));
    assert_eq!(error("a=0.5,b=0.25"), SplitError::Sum(0.75));
    assert_eq!(
        Vec::from_iter(splits("c=0.33,b=0.33,a=0.33").unwrap().sizes(9)),
        [("a", 3), ("b", 3), ("c", 3)]
    );
    assert_eq!(
        usual(1).with_unsolvable(f64::NAN).puzzles(1, None),
        Err(DealError::Share)
    );
}

#[test]
fn excluded_hands_are_left_out_in_any_order() {
    let puzzles = usual(1)
        .without([hand("8 3 8 3"), hand("1 1 1 1")])
        .puzzles(1361, None)
        .unwrap();
    assert!(puzzles.iter().all(|puzzle| puzzle.hand != hand("3 3 8 8")));
}

#[test]
fn a_vast_deck_with_nothing_in_it_is_given_up() {
    let deal = Deal::new(deck(2, 1..=20_000), Rules::default(), 1)
        .with_targets(900_000_000..=1_000_000_000);
    assert_eq!(
        deal.puzzles(3, None),
        Err(DealError::GaveUp { asked: 3, found: 0 })
    );
}

#[test]
fn the_watch_ends_a_deal() {
    assert_eq!(
        wide(1).puzzles(100_000, Some(&|done| done < 0.01)),
        Err(DealError::Interrupted)
    );
}

#[test]
fn a_shuffled_deal_has_the_same_puzzles_with_the_cards_in_any_order() {
    let deal = Deal::new(Deck::new(Preset::Standard), Rules::default(), 3);
    let sorted = deal.puzzles(400, None).unwrap();
    let shuffled = deal.with_shuffle(true).puzzles(400, None).unwrap();
    let mut largest_at = [0; 4];
    for (sorted, shuffled) in sorted.iter().zip(&shuffled) {
        assert_eq!(
            (shuffled.hand.sorted(), &shuffled.solution),
            (sorted.hand, &sorted.solution)
        );
        let largest = shuffled
            .hand
            .cards()
            .iter()
            .position(|&card| card == sorted.hand.cards()[3]);
        largest_at[largest.unwrap()] += 1;
    }
    assert!(
        largest_at.iter().all(|count| (60..140).contains(count)),
        "{largest_at:?}"
    );
}

#[test]
fn sizes_share_a_deal_and_each_of_its_parts() {
    let deal = Deal::new(Deck::new(Preset::Standard), Rules::default(), 3)
        .with_sizes(3..=4)
        .unwrap();
    let of_three = |puzzles: &[make24_engine::Dealt]| {
        puzzles
            .iter()
            .filter(|puzzle| puzzle.hand.cards().len() == 3)
            .count()
    };
    let mixed = deal
        .clone()
        .with_unsolvable(0.1)
        .with_splits(Some("a=0.7,b=0.3".parse().unwrap()));
    let mut puzzles = mixed.puzzles(70, None).unwrap();
    assert_eq!(of_three(&puzzles), 35);
    assert_eq!(
        puzzles
            .iter()
            .filter(|puzzle| puzzle.split.as_deref() == Some("b"))
            .count(),
        21
    );
    puzzles.retain(|puzzle| puzzle.solution.is_none());
    assert_eq!((puzzles.len(), of_three(&puzzles)), (7, 4));

    let solver = make24_engine::Solver::new(Rules::default());
    let small_hands = Deck::new(Preset::Standard).with_size(3).unwrap().hands();
    let exist = small_hands
        .filter(|hand| solver.first(hand).unwrap().is_some())
        .count();
    assert_eq!(of_three(&deal.puzzles(1000, None).unwrap()), exist);
    let too_few = DealError::TooFew {
        solvable: true,
        asked: 2000,
        exist: exist + 1362,
    };
    assert_eq!(deal.puzzles(2000, None), Err(too_few));
}

#[test]
fn the_checker_confirms_an_unsolvable_puzzle_unless_the_dealer_says_that_it_cannot() {
    use make24_engine::Verdict;

    // Both take more search than a claim about nine cards is given.
    for (size, cards, verdict) in [
        (8, 1..=30_000, Verdict::Correct),
        (9, 1..=50, Verdict::Unverified),
    ] {
        let deck = Deck::new(Preset::Standard).with_size(size).unwrap();
        let rules = Rules::default().with_target(999_999_937).unwrap();
        let deal = Deal::new(deck.with_range(cards).unwrap(), rules, 1).with_unsolvable(1.0);
        let puzzle = deal.puzzles(1, None).unwrap().remove(0);
        assert_eq!(
            check("no solution", &puzzle.hand, &rules).verdict(),
            verdict
        );
        assert_eq!(puzzle.is_unverifiable, verdict == Verdict::Unverified);
    }
}
