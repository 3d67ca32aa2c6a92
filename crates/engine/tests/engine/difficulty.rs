use make24_engine::{
    CardUse, Deck, Dice, Expr, Hand, Number, Op, Preset, Rating, Reason, Rules, SolveError, Solver,
    Technique, easiest_way, settle_numbers,
};

use crate::ranks::spearman;
use crate::{hand, reference, standard};

fn can_make(numbers: &[Number], rules: &Rules) -> bool {
    settle_numbers(numbers, rules) == Some(true)
}

fn rate(hand: &Hand, rules: Rules) -> Option<Rating> {
    Solver::new(rules).rate(hand).unwrap()
}

fn per_level(ratings: impl Iterator<Item = Rating>) -> [usize; 4] {
    let mut counts = [0; 4];
    ratings.for_each(|rating| counts[rating.level as usize] += 1);
    counts
}

fn numbers(hand: &Hand) -> Vec<Number> {
    hand.cards()
        .iter()
        .map(|&card| i64::from(card).into())
        .collect()
}

fn tiles(hand: &Hand) -> Vec<Expr> {
    hand.cards().iter().map(|&card| Expr::card(card)).collect()
}

/// Plays the easiest steps on the hand, and says whether there were any.
fn plays_out(hand: &Hand, rules: &Rules) -> bool {
    let (mut pile, Some(way)) = (numbers(hand), easiest_way(&tiles(hand), rules, None)) else {
        return false;
    };
    for step in way.steps {
        for used in [&step.left, &step.right] {
            pile.remove(pile.iter().position(|number| number == used).unwrap());
        }
        assert_eq!(
            step.op.apply(&step.left, &step.right).as_ref(),
            Some(&step.result)
        );
        assert_eq!(rules.step_fault(&step.result), None);
        pile.push(step.result);
    }
    assert!(
        pile.contains(&rules.target().into())
            && (pile.len() == 1 || rules.card_use() == CardUse::Any)
    );
    true
}

#[test]
#[ignore = "needs the folder that MAKE24_REFERENCE_DATA names"]
fn ratings_follow_human_times() {
    let text = reference("human-times.csv");
    let (ratings, times): (Vec<f64>, Vec<f64>) = (text.lines().skip(1))
        .map(|line| {
            let fields: Vec<&str> = line.split(',').collect();
            (
                rate(&hand(fields[0]), standard(24)).unwrap().difficulty,
                fields[1].parse::<f64>().unwrap(),
            )
        })
        .unzip();
    let correlation = spearman(&ratings, &times);
    assert!(correlation >= 0.90, "{correlation}");
}

/// Seeded deals depend on these counts.
#[test]
fn hands_per_level_never_change() {
    let counts = [Preset::Standard, Preset::Classic].map(|preset| {
        per_level(
            Deck::new(preset)
                .hands()
                .filter_map(|hand| rate(&hand, Rules::new(preset))),
        )
    });
    assert_eq!(counts, [[340, 341, 340, 341], [118, 160, 142, 136]]);
}

/// Seeded deals depend on these counts too.
#[test]
fn other_puzzles_have_every_level() {
    let sample = |preset, deck: Deck, targets, hands| {
        let mut dice = Dice::new(1);
        let deals = std::iter::repeat_with(|| {
            let rules = Rules::new(preset).with_target(dice.pick(&targets)).unwrap();
            rate(&deck.draw(&mut dice), rules)
        });
        per_level(
            deals
                .flatten()
                .take(hands)
                .inspect(|rating| assert!(!rating.is_calibrated)),
        )
    };
    let cards = |size, top| crate::deck(size, 1..=top);
    let counts = [
        sample(
            Preset::Countdown,
            Deck::new(Preset::Countdown),
            100..=999,
            100,
        ),
        sample(Preset::Standard, cards(2, 100), 24..=24, 100),
        sample(Preset::Standard, cards(3, 13), 24..=24, 100),
        sample(Preset::Standard, cards(4, 13), 10..=10, 100),
        sample(Preset::Standard, cards(4, 13), 100..=100, 100),
        sample(Preset::Standard, cards(4, 13), -24..=-24, 100),
        sample(Preset::Standard, cards(4, 100), 36..=36, 100),
        sample(Preset::Standard, cards(5, 13), 24..=24, 100),
        sample(Preset::Standard, cards(5, 100), 24..=24, 100),
        sample(Preset::Standard, cards(6, 13), 24..=24, 100),
        sample(Preset::Standard, cards(8, 13), 24..=24, 100),
    ];
    assert!(
        counts.as_flattened().iter().all(|&count| count > 0),
        "{counts:?}"
    );
    assert_eq!(
        counts,
        [
            [31, 20, 20, 29],
            [7, 3, 57, 33],
            [32, 27, 25, 16],
            [37, 31, 9, 23],
            [48, 17, 14, 21],
            [36, 37, 17, 10],
            [25, 23, 25, 27],
            [25, 27, 22, 26],
            [40, 29, 14, 17],
            [32, 28, 22, 18],
            [30, 19, 23, 28]
        ]
    );
}

#[test]
fn hard_hands_say_why() {
    for (cards, reason) in [
        ("1 1 11 11", None),
        ("1 3 4 6", Some(Reason::Fraction)),
        ("5 10 10 13", Some(Reason::BigNumber)),
        ("2 3 7 9", Some(Reason::NoFactors)),
        ("2 2 5 9", Some(Reason::AwkwardSum)),
        ("2 3 8 10", Some(Reason::MixedSteps)),
        ("2 2 5 8", Some(Reason::FewWays)),
    ] {
        let rating = rate(&hand(cards), standard(24)).unwrap();
        assert_eq!(
            (rating.reason, rating.is_calibrated),
            (reason, true),
            "{cards}"
        );
    }
}

#[test]
fn ratings_and_steps_agree_with_the_solver() {
    let mut dice = Dice::new(4);
    for round in 0..4000 {
        let size = if round % 100 == 0 {
            6 + dice.roll(5)
        } else {
            1 + dice.roll(5)
        };
        let cards: Vec<i32> = (0..size).map(|_| dice.roll(10) as i32).collect();
        let rules = (Rules::new(Preset::ALL[dice.roll(3) as usize])
            .with_target(dice.pick(&(-6..=24)))
            .unwrap())
        .with_negatives(dice.roll(2) == 0)
        .with_card_use(CardUse::ALL[dice.roll(2) as usize]);
        let hand = Hand::new(&cards).unwrap();
        let is_solvable = Solver::new(rules).first(&hand).unwrap().is_some();
        let rating = rate(&hand, rules);
        assert_eq!(rating.is_some(), is_solvable, "{hand} {rules:?}");
        assert!(
            rating.is_none_or(|rating| (0.0..=1.0).contains(&rating.difficulty)),
            "{hand} {rules:?}"
        );
        assert_eq!(
            can_make(&numbers(&hand), &rules),
            is_solvable,
            "{hand} {rules:?}"
        );
        if hand.cards().len() <= 5 {
            assert_eq!(plays_out(&hand, &rules), is_solvable, "{hand} {rules:?}");
        }
    }
}

#[test]
fn the_largest_cards_are_rated() {
    for size in [6, 10] {
        assert!(
            rate(
                &Hand::new(&[1_000_000; 10][..size]).unwrap(),
                standard(1_000_000)
            )
            .is_some()
        );
    }
    assert_eq!(
        rate(
            &hand("999983 999979 999961 1000000 7"),
            standard(123_456_789)
        ),
        None
    );
}

#[test]
fn steps_go_on_from_fractions_and_negatives() {
    let third = Op::Divide.apply(&1.into(), &3.into()).unwrap();
    assert!(can_make(&[third.clone(), 8.into()], &standard(24)));
    assert!(!can_make(&[third.clone(), 9.into()], &standard(24)));
    assert!(can_make(&[(-3).into(), 1.into(), 9.into()], &standard(24)));
    let large: Vec<Number> = [third, (-5).into()]
        .into_iter()
        .chain(numbers(&hand("2 3 4 6 7 9 11 13")))
        .collect();
    assert!(can_make(&large, &standard(24)));
    assert!(can_make(&[24.into()], &standard(24)) && !can_make(&[], &standard(24)));
}

#[test]
fn spare_cards_are_left_alone() {
    let way = easiest_way(
        &tiles(&hand("3 7 9 25 50 75")),
        &Rules::new(Preset::Countdown),
        None,
    );
    assert_eq!(way.unwrap().steps.len(), 1);
}

#[test]
fn rating_obeys_the_watch_and_the_order() {
    let solver = Solver::new(standard(24));
    assert_eq!(
        solver
            .clone()
            .with_watch(&|_| false)
            .rate(&hand("2 3 5 7 11 13")),
        Err(SolveError::Interrupted)
    );
    assert_eq!(
        solver.with_order_kept(true).rate(&hand("3 3 8 8")),
        Ok(None)
    );
}

#[test]
fn the_easiest_way_of_every_standard_hand_is_by_its_first_technique() {
    let rules = Rules::default();
    for hand in Deck::new(Preset::Standard).hands() {
        let techniques = Solver::new(rules).techniques(&hand).unwrap().unwrap();
        let way = easiest_way(&tiles(&hand), &rules, None);
        assert_eq!(
            way.map(|way| way.technique),
            techniques.first().copied(),
            "{hand}"
        );
    }
}

#[test]
fn the_easiest_way_may_be_asked_for_by_technique() {
    let way =
        |preferred| easiest_way(&tiles(&hand("4 6 7 7")), &Rules::default(), preferred).unwrap();
    assert!(way(None).steps.iter().all(|step| step.op == Op::Add));
    assert_eq!(
        way(Some(Technique::FourSixes)).technique,
        Technique::FourSixes
    );
    assert_eq!(way(Some(Technique::Factors)), way(None));
}
