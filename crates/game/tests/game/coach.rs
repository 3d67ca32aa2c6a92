use jiff::ToSpan;
use jiff::civil::{Date, date};
use make24_engine::{Preset, Rules};
use make24_game::learn::{Advice, Coach, Course, Lesson, State};
use make24_game::{Entry, Game, Input, Lang, Mode, Phase, Puzzle, Setup, Stats};

use crate::{at, begin, entries, learn, right_answer, setup};

fn day(number: i32) -> Date {
    date(2026, 3, 1) + number.days()
}

/// A round of practice. It is solved in so many seconds with so many hints, or else given up.
fn round(hand: &str, on: i32, solved: Option<(u64, usize)>) -> Vec<Entry> {
    let mut game = begin(Setup {
        date: day(on),
        ..setup(Mode::Practice, &[hand])
    });
    let (seconds, hints) = solved.unwrap_or_default();
    for _ in 0..hints {
        game.play(at(0), Input::Hint);
    }
    let answer = right_answer(&game);
    game.play(
        at(seconds),
        if solved.is_some() {
            Input::Text(&answer)
        } else {
            Input::Skip
        },
    );
    entries(&game)
}

const QUICKLY: Option<(u64, usize)> = Some((5, 0));

fn history(hand: &str, results: &[Option<(u64, usize)>]) -> Vec<Entry> {
    results
        .iter()
        .flat_map(|&solved| round(hand, 0, solved))
        .collect()
}

fn coach(rounds: &[Entry]) -> Coach {
    Coach::of(rounds, day(0), None)
}

/// Plays a sitting with no miss, and gives its hands with whether each was a review.
fn sit(rounds: &mut Vec<Entry>, today: i32, age: Option<u8>) -> Vec<(Puzzle, bool)> {
    let mut game = learn(
        Course::Sitting,
        Coach::of(rounds, day(today), age),
        today as u64,
        day(today),
    );
    let mut hands = Vec::new();
    while game.phase() != Phase::Over {
        while game.phase() != Phase::Answering {
            game.play(
                at(0),
                if game.phase() == Phase::Waiting {
                    Input::Next
                } else {
                    Input::Skip
                },
            );
        }
        hands.push((
            *game.board().unwrap().puzzle(),
            game.tutor().unwrap().is_review,
        ));
        game.play(at(0), Input::Text(&right_answer(&game)));
    }
    rounds.extend(entries(&game));
    hands
}

#[test]
fn a_star_is_earned_by_mostly_winning_and_is_not_lost_to_a_few_misses() {
    let state = |results: &[_]| coach(&history("1 1 5 6", results)).state(Lesson::FourSixes);
    assert_eq!(state(&[]), State::New);
    assert_eq!(state(&[QUICKLY; 2]), State::Learning);
    assert_eq!(state(&[QUICKLY; 3]), State::Mastered);
    assert_eq!(
        state(&[QUICKLY, QUICKLY, QUICKLY, None, None]),
        State::Mastered
    );
    assert_eq!(
        state(&[None, QUICKLY, None, None, QUICKLY, None, QUICKLY]),
        State::Learning
    );
    assert_eq!(state(&[Some((5, 1)); 8]), State::Learning);
}

#[test]
fn a_rating_follows_results_against_the_hands_difficulty_and_grows_surer() {
    let ability = |hand, solved| coach(&round(hand, 0, solved)).ability().mean;
    assert!(ability("3 3 8 8", QUICKLY) > ability("1 1 4 6", QUICKLY));
    assert!(ability("3 3 8 8", None) > ability("1 1 4 6", None));
    assert!(ability("1 1 4 6", QUICKLY) > ability("1 1 4 6", Some((5, 1))));
    assert_eq!(
        ability("1 1 4 6", QUICKLY),
        ability("1 1 4 6", Some((500, 0)))
    );

    let rounds = history("1 1 5 6", &[QUICKLY, None].repeat(10));
    let deviation = |rounds, today| {
        Coach::of(rounds, day(today), None)
            .rating(Lesson::FourSixes)
            .deviation
    };
    assert!(deviation(&rounds, 0) < deviation(&rounds[..2], 0));
    assert!(deviation(&rounds, 0) < deviation(&rounds, 365));
}

#[test]
fn a_weakness_is_named_from_rounds_of_any_mode_once_it_is_sure() {
    assert_eq!(coach(&[]).advice(), Advice::Begin(Lesson::ThreeCards));
    let mut rounds = Vec::new();
    for hand in [
        "4 6 7 7", "2 4 9 9", "1 2 7 7", "3 6 7 9", "2 5 9 10", "1 3 5 7", "3 3 6 10", "1 5 5 5",
        "5 5 5 5",
    ] {
        rounds.extend(history(hand, &[QUICKLY; 2]));
    }
    rounds.extend(round("1 1 5 6", 0, None));
    assert_eq!(coach(&rounds).weakest(), None);
    assert!(
        Lang::En
            .evidence(&coach(&rounds), Lesson::FourSixes)
            .unwrap()
            .ends_with("not sure yet")
    );
    for hand in [
        "1 1 4 6",
        "4 4 4 6",
        "1 4 6 6",
        "4 6 9 9",
        "2 2 4 6",
        "4 6 10 10",
        "1 2 4 6",
    ] {
        rounds.extend(round(hand, 0, None));
    }
    assert!(
        Lang::En
            .advice(&coach(&rounds))
            .starts_with("Practise “Make 4 × 6” next")
    );
}

#[test]
fn a_missed_hand_comes_back_at_growing_intervals() {
    let mut rounds = [history("1 1 4 6", &[QUICKLY; 3]), round("1 1 5 6", 0, None)].concat();
    let mut reviewed_on = Vec::new();
    // Solving it again the same day ends nothing.
    rounds.extend(round("6 5 1 1", 0, QUICKLY));
    for today in 0..80 {
        if let [due] = Coach::of(&rounds, day(today), None).due[..] {
            reviewed_on.push(today);
            let is_missed_again = reviewed_on.len() == 2;
            rounds.extend(round(
                &due.hand().to_string(),
                today,
                QUICKLY.filter(|_| !is_missed_again),
            ));
        }
    }
    assert_eq!(reviewed_on, [1, 4, 5, 8, 15, 36]);
}

#[test]
fn misses_come_back_oldest_first_though_no_lesson_is_passed() {
    let hands = [
        "3 3 8 8", "1 1 5 6", "5 5 5 5", "1 2 7 7", "4 6 7 7", "3 6 7 9", "1 3 5 7",
    ];
    let mut rounds = Vec::from_iter(hands.iter().flat_map(|hand| round(hand, 0, None)));
    assert_eq!(
        Coach::of(&rounds, day(1), None).next_course(),
        Course::Sitting
    );
    let dealt = [sit(&mut rounds, 1, None), sit(&mut rounds, 2, None)].concat();
    let reviews = dealt.iter().filter(|(_, is_review)| *is_review);
    assert_eq!(
        Vec::from_iter(reviews.map(|(puzzle, _)| puzzle.hand().to_string())),
        hands
    );
}

#[test]
fn a_first_hand_fits_the_age_and_a_strong_six_year_old_never_runs_out() {
    let first = |age| sit(&mut Vec::new(), 0, Some(age))[0].0;
    assert_eq!(
        (first(6).rules(), first(6).hand().cards().len()),
        (&Rules::new(Preset::Starter), 3)
    );
    assert_eq!(
        (
            first(8).rules().target() <= 24,
            first(8).hand().cards().len()
        ),
        (true, 3)
    );
    assert_eq!(
        (first(11).rules().target(), first(11).hand().cards().len()),
        (24, 4)
    );

    let mut rounds = Vec::new();
    for today in 0..20 {
        sit(&mut rounds, today, Some(6));
    }
    let coach = Coach::of(&rounds, day(20), Some(6));
    for &lesson in Lesson::ALL
        .iter()
        .filter(|lesson| !matches!(lesson, Lesson::NoSolution | Lesson::OneOrZero))
    {
        assert!(coach.skill(lesson).rounds() > 0, "{lesson}");
    }
    let growth = Coach::growth(&rounds, Some(6), 26);
    assert!(
        growth.len() == 4 && growth.is_sorted_by_key(|(_, rating)| rating.mean),
        "{growth:?}"
    );
}

#[test]
fn each_daily_game_and_each_rule_set_has_its_own_best_and_any_play_keeps_a_streak() {
    let mut rounds = [round("1 1 4 6", 0, QUICKLY), round("1 1 4 6", 1, None)].concat();
    for preset in [Preset::Junior, Preset::Standard] {
        let mut setup = Setup {
            rules: Rules::new(preset),
            ..Setup::new(Mode::Daily, 0, day(2))
        };
        setup.recall(&rounds, 0);
        let mut game = Game::new(setup).unwrap();
        for _ in 0..5 {
            game.play(at(0), Input::Next);
            assert_eq!(game.board().unwrap().puzzle().rules().preset(), preset);
            let answer = right_answer(&game);
            game.play(
                at(0),
                if preset == Preset::Junior {
                    Input::Text(&answer)
                } else {
                    Input::Skip
                },
            );
        }
        rounds.extend(entries(&game).into_iter().map(|entry| Entry {
            game_id: 1 + preset as i64,
            ..entry
        }));
    }
    let stats = Stats::of(&rounds, day(3));
    assert_eq!((stats.play_streak, stats.daily_streak), (3, 1));
    let best = Vec::from_iter(
        stats
            .best
            .iter()
            .map(|(contest, best)| format!("{} {}", Lang::En.contest(contest), best.score)),
    );
    assert_eq!(
        best,
        [
            "Practice · Standard 10",
            "Daily · Standard 0",
            "Daily · Junior 50"
        ]
    );
}

#[test]
fn a_handicap_goes_by_age_until_the_rating_is_sure() {
    let proven = |hand, wins, age| {
        Coach::of(&history(hand, &vec![QUICKLY; wins]), day(0), Some(age)).proven_ability()
    };
    let (child, adult) = (proven("3 7 9 6", 0, 9), proven("3 7 9 6", 0, 13));
    assert!(
        proven("3 7 9 6", 4, 9) < (child + adult) / 2.0,
        "{}",
        proven("3 7 9 6", 4, 9)
    );
    assert!(
        proven("2 5 7 9", 40, 9) > adult,
        "{}",
        proven("2 5 7 9", 40, 9)
    );
}
