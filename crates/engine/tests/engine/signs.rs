//! Reading, judging and writing under other signs, and with negative cards.

use make24_engine::{
    Asked, Deal, Deck, Dice, Distinct, Expected, Extraction, Finding, Format, Position, Preset,
    Rules, SearchStyle, SignSet, Signs, Solver, Technique, check, easiest_way, judge, search_trace,
    trace,
};

use crate::hand;

fn signed(signs: &str) -> Rules {
    Rules::default().with_signs(signs.parse().unwrap())
}

fn assert_verdicts(rules: Rules, cases: &[(&str, &str, &str)]) {
    for (cards, answer, verdict) in cases {
        assert_eq!(
            check(answer, &hand(cards), &rules).verdict().name(),
            *verdict,
            "{answer}"
        );
    }
}

#[test]
fn each_new_sign_is_read_in_all_its_spellings() {
    for (cards, answers) in [
        (
            "2 3 3",
            "2^3*3|2**3*3|2³×3|2^{3} \\times 3|3(2³)|2 ** 3 * 3 = 24|2^3=8, 8*3=24|2^3*3=24!",
        ),
        (
            "9 8",
            "√9*8|sqrt(9)*8|\\sqrt{9} \\cdot 8|8√9|SQRT(9)*8|根号9×8|√9=3 3*8=24|√(9)8",
        ),
        (
            "1 3",
            "(1+3)!|（1+3）！|1+3=4, 4!=24|1+3=4\n4! = 24|24=(1+3)!|1+3=4, 4!",
        ),
        (
            "9 4 16",
            "√(9/4)*16|√9/√4*16|9/4=9/4, √(9/4)=3/2, 3/2*16=24",
        ),
        ("2 2 3 232", "2^2^3-232|2^(2^3)-232"),
        ("3 30", "(3!)!/30|3!=6, 6!=720, 720/30=24"),
        ("256", "(√√256)!|sqrt(sqrt(256))!"),
        ("2 1 3 6", "6/2^(1-3)"),
    ] {
        for answer in answers.split('|') {
            assert_verdicts(signed("+-*/^√!"), &[(cards, answer, "correct")]);
        }
    }
}

#[test]
fn a_sign_in_words_is_read_as_the_sign_is_by_every_door() {
    let rules = Rules::new(Preset::Integers).with_signs(SignSet::ALL);
    for (cards, answers, verdict) in [
        (
            "2 3 3",
            "2的3次方×3|3乘2的3次方|3×2的三次方|3×2的立方|3×2 的 3 次幂|2^3次方乘3|2的3次方等于8，8乘3得24|3 times 2 cubed|2 to the power of 3 times 3",
            "correct",
        ),
        (
            "5 2 1",
            "5的平方减1|5平方一1=24|5的2次方-1|5 squared minus 1",
            "correct",
        ),
        ("2 1 2 3", "3×2的(1+2)次方|3×2的（1加2）次方", "correct"),
        ("12 2 -1", "12÷2的负1次方", "correct"),
        (
            "-3 -8",
            "负3乘负8|（負3）×（負8）=24|negative 3 times negative 8",
            "correct",
        ),
        ("1 4 -8", "1减4得负3\n负3乘负8得24", "correct"),
        (
            "9 8",
            "根号9乘8|8×根號9|square root of 9 times 8",
            "correct",
        ),
        (
            "1 3",
            "(1+3)的阶乘|1+3=4，4的阶乘=24|1+3=4\n4 factorial is 24|(1+3) factorial",
            "correct",
        ),
        // An exponent is a card, in words as in `5²`.
        ("5 1", "5的平方减1|5²-1", "wrong_cards"),
        ("27 3", "27负3", "syntax"),
        ("2 1 2 22", "2的1加2次方+22|22+2×1=24次方", "syntax"),
        (
            "2 3 2 40",
            "2的3次方的平方-40|2的立方的平方-40|2 cubed squared - 40",
            "syntax",
        ),
        ("9 8 2", "9的平方根×8", "syntax"),
    ] {
        let cards = hand(cards);
        for answer in answers.split('|') {
            assert_eq!(
                check(answer, &cards, &rules).verdict().name(),
                verdict,
                "{answer}"
            );
            for (form, expected) in ["@", "答案：@", "<answer>@</answer>"]
                .into_iter()
                .flat_map(|form| [(form, Expected::FinalAnswer), (form, Expected::Several)])
            {
                let (text, asked) = (
                    form.replace('@', answer),
                    Asked {
                        expected,
                        ..Asked::default()
                    },
                );
                let marks =
                    judge(&text, &cards, &rules, asked).map(|one| one.judgement.is_correct());
                assert_eq!(Vec::from_iter(marks), [verdict == "correct"], "{text}");
            }
        }
    }
}

#[test]
fn a_forbidden_sign_in_chinese_words_is_named_by_its_sign() {
    for (answer, sign) in [
        ("2的3次方", "^"),
        ("3的平方", "²"),
        ("根号9", "√"),
        ("4的阶乘", "!"),
    ] {
        let finding = check(answer, &hand("2 3"), &Rules::default()).finding;
        assert!(
            matches!(&finding, Finding::ForbiddenOperator(place) if place.text == sign),
            "{finding:?}"
        );
    }
}

#[test]
fn a_step_with_no_result_is_refused_without_being_worked_out() {
    assert_verdicts(
        signed("+-*/^r!"),
        &[
            ("6 4", "√6*4", "forbidden_step"),
            ("6 6 4", "√6*√6*4", "forbidden_step"),
            ("3 30", "3!!/30", "syntax"),
            ("2 2", "2²!", "syntax"),
            ("2 2", "2^{2}!", "syntax"),
            ("9 9 9 9", "9^9^9^9", "forbidden_step"),
            ("9", "((9!)!)!", "forbidden_step"),
            ("29 29 24", "29!/29!*24", "forbidden_step"),
            ("28 28 24", "28!/28!*24", "correct"),
            ("28 28 24", "28!*24/28!", "forbidden_step"),
            ("1 25 24", "1^(25!)*24", "correct"),
            ("576 1 2", "576^(1/2)", "forbidden_step"),
            ("1 2 4", "(1-2)!*4", "forbidden_step"),
            ("1 2 4", "(1/2)!*4", "forbidden_step"),
            ("0 0 24", "0^0*24", "division_by_zero"),
            ("0 1 2", "0^(1-2)", "division_by_zero"),
            ("12 2 1", "12/2^-1", "forbidden_step"),
            ("12 2 1", "-1=-1, 2^(-1)=1/2, 12/(1/2)=24", "forbidden_step"),
            ("1 5 2", "-1+5^2", "correct"),
            ("8 3", "\\sqrt[3]{8}", "forbidden_operator"),
            ("1 24", &format!("{}1*24", "√".repeat(150)), "correct"),
            ("1 24", &format!("{}1*24", "√".repeat(5000)), "too_long"),
        ],
    );
}

#[test]
fn a_sign_that_is_not_listed_is_forbidden_even_where_it_is_implied() {
    assert_verdicts(
        signed("+-"),
        &[
            ("4 6", "4*6", "forbidden_operator"),
            ("4 1 5", "4(1+5)", "forbidden_operator"),
            ("48 2", "\\frac{48}{2}", "forbidden_operator"),
            ("4 6 1", "4×6", "forbidden_operator"),
            ("20 5 1", "20+5=25\n(25-1)=24", "correct"),
            ("1 5 20", "1-5=-4, 20-(-4)=24", "correct"),
            ("4", "4!", "forbidden_operator"),
        ],
    );
    assert_verdicts(
        signed("-*^"),
        &[
            ("2 1 2 48", "1-2=-1, 2^(-1)=1/2, 1/2*48=24", "correct"),
            ("20 4", "20-(-4)", "forbidden_step"),
        ],
    );
    assert_verdicts(
        signed("+*"),
        &[
            ("4 6", "-4*-6", "forbidden_operator"),
            ("-4 -6", "-4*-6", "correct"),
        ],
    );
}

#[test]
fn a_card_keeps_its_sign() {
    assert_verdicts(
        Rules::new(Preset::Integers),
        &[
            ("-3 -8", "(-3)*(-8)", "correct"),
            ("-3 -8", "−3 × −8", "correct"),
            ("-3 -8", "3*8", "wrong_cards"),
            ("3 8", "-3*-8", "wrong_cards"),
            ("-3 8", "-(-3)*8", "forbidden_step"),
            ("-3 8", "-(-3*8)", "forbidden_step"),
            ("27 -3", "27-3", "wrong_cards"),
            ("27 -3", "27+-3", "correct"),
            ("1 4 -8", "1-4=-3, -3*-8=24", "correct"),
            ("-1 4 -8", "-1*4=-4, -4*-8=32", "wrong_value"),
            ("1 5 20", "-1+5+20", "wrong_cards"),
        ],
    );
    assert_verdicts(
        Rules::new(Preset::Integers).with_signs(SignSet::ALL),
        &[
            ("-5 2 1", "(-5)^2-1", "correct"),
            ("-5 2 1", "-5^2-1", "wrong_cards"),
            ("12 2 -1", "12/2^-1", "correct"),
        ],
    );
}

#[test]
fn a_models_answer_is_found_with_its_new_signs() {
    let rules = signed("+-*/^√!");
    for output in [
        "So the answer is sqrt(9) * 4! / (1 + 2) = 24.",
        "<answer>√9*4!/(1+2)</answer>",
        "We get \\boxed{\\sqrt{9} \\times 4! \\div (1+2)}.",
        "Steps:\nsqrt(9) = 3\n4! = 24\n1 + 2 = 3\n3 * 24 = 72\n72 / 3 = 24",
        "Final answer: √9 / (1 + 2) × 4!",
        "Therefore, √9 / (1 + 2) × 4! = 24!",
    ] {
        let judged = judge(output, &hand("9 4 1 2"), &rules, Asked::default())
            .next()
            .unwrap();
        assert!(judged.judgement.is_correct(), "{output}: {judged:?}");
    }
}

#[test]
fn solutions_are_written_for_programs_and_for_people() {
    let rules = Rules::new(Preset::Integers).with_signs(SignSet::ALL);
    let formula = check("(-2)^2*√9!", &hand("-2 2 9"), &rules).expr.unwrap();
    assert_eq!(formula.to_string(), "(-2)^2*(sqrt(9))!");
    assert_eq!(formula.text(Format::Infix, Signs::Print), "(-2)² × (√9)!");
    assert_eq!(
        formula.text(Format::Latex, Signs::Ascii),
        "(-2)^{2} \\times (\\sqrt{9})!"
    );
    assert_eq!(
        formula.text(Format::Steps, Signs::Ascii),
        "(-2)^2=4, sqrt(9)=3, 3!=6, 4*6=24"
    );
    assert_eq!(
        formula.text(Format::Postfix, Signs::Ascii),
        "-2 2 ^ 9 sqrt ! *"
    );
}

#[test]
fn a_new_sign_is_one_idea_however_its_number_was_made() {
    let (cards, rules) = (hand("1 2 6 2"), signed("+-*/^√!"));
    let same = |one: &str, other: &str, distinct| {
        let [one, other] = [one, other].map(|answer| check(answer, &cards, &rules));
        assert!(one.is_correct() && other.is_correct());
        one.expr.unwrap().identity(distinct) == other.expr.unwrap().identity(distinct)
    };
    assert!(same("6*2*2*1", "6*2!*2*√1", Distinct::Algebraic));
    assert!(same("6*2*2*1", "(6*2*2)^1", Distinct::Essential));
    assert!(same("(6/2+2-1)!", "(6-2*(2-1))!", Distinct::Essential));
    assert!(!same("(6/2+2-1)!", "(6-2*(2-1))!", Distinct::Algebraic));
    assert!(!same("6*2*2*1", "6*2^2*1", Distinct::Essential));

    let listed = Vec::from_iter(Solver::new(rules).all(&cards).unwrap().iter());
    assert_eq!(listed[0].technique().and_then(Technique::sign), None);
    for step in listed.iter().flat_map(|solution| solution.steps()) {
        assert!(!step.op.takes_one() || step.left != step.result, "{step:?}");
    }
}

#[test]
fn a_hand_that_needs_a_new_sign_has_its_technique_its_hint_and_its_search() {
    for (signs, cards, technique) in [
        ("+-*/^", "1 1 2 5", Technique::Power),
        ("+-*/√", "9 9 9 9", Technique::Root),
        ("+-*/!", "1 1 1 1", Technique::Factorial),
    ] {
        let (rules, cards) = (signed(signs), hand(cards));
        assert!(
            Solver::new(rules)
                .techniques(&cards)
                .unwrap()
                .unwrap()
                .contains(&technique)
        );
        let tiles = Vec::from_iter(
            cards
                .cards()
                .iter()
                .map(|&card| make24_engine::Expr::card(card)),
        );
        let way = easiest_way(&tiles, &rules, Some(technique)).unwrap();
        assert_eq!(way.technique, technique);
        let steps = Vec::from_iter(way.steps.iter().map(|step| step.text(Signs::Print))).join("\n");
        assert!(
            trace(&steps, &cards, &rules, false).is_finished(&rules),
            "{steps}"
        );

        for (seed, &style) in (0..20).zip(SearchStyle::ALL.iter().cycle()) {
            let search = search_trace(&cards, &rules, seed, style).unwrap();
            let asked = Asked {
                extraction: Extraction::Search,
                ..Asked::default()
            };
            assert!(
                judge(&search, &cards, &rules, asked).all(|one| one.judgement.is_correct()),
                "{search}"
            );
        }
    }
}

#[test]
fn a_position_offers_only_the_moves_of_its_signs() {
    let moves = |signs| {
        let position = Position::new(hand("1 4"), signed(signs));
        Vec::from_iter(position.moves().iter().map(|step| step.text(Signs::Ascii))).join(" ")
    };
    assert_eq!(moves("+"), "4+1=5");
    assert_eq!(moves("^√!"), "4^1=4 1^4=1 sqrt(4)=2 4!=24");
    assert_eq!(
        Position::new(hand("1 4"), signed("+"))
            .play("4*1")
            .outcome
            .name(),
        "forbidden_operator"
    );
}

#[test]
fn decks_deal_their_own_cards() {
    let mut dice = Dice::new(1);
    for large in 0..=4 {
        let deck = Deck::new(Preset::Countdown).with_large(large).unwrap();
        let dealt = Deal::new(deck, Rules::new(Preset::Countdown), 1)
            .puzzles(5, None)
            .unwrap();
        let all = Vec::from_iter(deck.hands());
        for hand in dealt
            .iter()
            .map(|one| one.hand)
            .chain((0..200).map(|_| deck.draw(&mut dice)))
        {
            assert_eq!(
                hand.cards().iter().filter(|&&tile| tile > 10).count(),
                large
            );
            assert!(all.binary_search(&hand.sorted()).is_ok());
        }
    }
    let deck = Deck::new(Preset::Integers);
    let dealt = Deal::new(deck, Rules::new(Preset::Integers), 1)
        .puzzles(300, None)
        .unwrap();
    let mut cards = Vec::from_iter(dealt.iter().flat_map(|one| one.hand.cards().to_vec()));
    cards.sort_unstable();
    cards.dedup();
    assert_eq!(cards, Vec::from_iter((-13..=13).filter(|&card| card != 0)));
}
