//! A file of each released version, written by the real program, opens whole.

use make24_engine::Preset;
use make24_game::Entry;
use make24_game::learn::{Course, Lesson};
use make24_game::race::Scoring;
use make24_store::{FILE_NAME, Store};

/// Checks a copy of the fixture as it is opened to read, and then as it is opened to write.
fn check_version(version: u32, check: impl Fn(&Store)) {
    let folder = tempfile::tempdir().unwrap();
    let fixture = format!("tests/fixtures/version-{version}.sqlite");
    std::fs::copy(fixture, folder.path().join(FILE_NAME)).unwrap();
    check(&Store::open_existing(folder.path()).unwrap().unwrap());
    check(&Store::open(folder.path()).unwrap());
}

fn rounds(store: &Store, player: &str) -> Vec<String> {
    let line = |Entry {
                    game,
                    round,
                    level,
                    ended_at,
                    ..
                }: Entry| {
        let (hand, rules) = (round.puzzle.hand(), round.puzzle.rules());
        assert_eq!(
            (game.date.to_string().as_str(), ended_at.as_second() / 10),
            ("2026-12-25", 179_818_834)
        );
        format!(
            "{} {hand} → {} {} {}: {} {} in {:?}, {} tried, {} hints, {}",
            game.mode,
            rules.target(),
            rules.preset(),
            level.map_or("-", |level| level.name()),
            round.outcome,
            round.score,
            round.time,
            round.attempts,
            round.hints,
            round.answer.as_deref().unwrap_or("-"),
        )
    };
    store
        .rounds(player)
        .unwrap()
        .into_iter()
        .map(line)
        .collect()
}

fn assert_holds_version_1(store: &Store) {
    assert_eq!(store.players().unwrap(), ["me", "小明"]);
    assert_eq!(
        rounds(store, "me"),
        [
            "classic 1 2 3 4 → 24 classic easy: solved 10 in 5ms, 1 tried, 0 hints, （1＋2＋3）×4",
            "classic 1 1 1 1 → 24 classic -: true_no 10 in 0ns, 0 tried, 0 hints, -",
            "classic 1 1 1 2 → 24 classic -: false_yes 0 in 0ns, 0 tried, 0 hints, -",
            "classic 4 6 1 1 → 24 classic easy: false_no 0 in 0ns, 0 tried, 0 hints, -",
            "classic 2 3 4 6 → 24 classic medium: out_of_attempts 5 in 0ns, 3 tried, 0 hints, 24",
            "classic 1 2 3 4 → 24 classic easy: timed_out 0 in 300ms, 0 tried, 0 hints, -",
        ]
    );
    assert_eq!(
        rounds(store, "小明"),
        [
            "practice 3 3 8 8 → 24 standard expert: solved 7 in 0ns, 1 tried, 1 hints, 8/(3-8/3)",
            "practice 1 5 5 5 → 24 standard expert: skipped 0 in 0ns, 0 tried, 0 hints, -",
            "sprint 25 50 75 100 3 6 → 952 countdown expert: solved 1 in 5ms, 1 tried, 0 hints, (100+3)*75*6/50+25",
            "daily 13 1 1 1 → 24 standard easy: skipped 0 in 6ms, 0 tried, 0 hints, -",
        ]
    );

    let [secret] = &store.race_secrets(9).unwrap()[..] else {
        panic!("there is one race")
    };
    let race = store.race(secret).unwrap().unwrap();
    assert_eq!(
        (race.info.preset, race.info.scoring, race.rounds),
        (Preset::Standard, Scoring::Speed, 1)
    );
    let standings = race
        .standings
        .iter()
        .map(|standing| (standing.place, standing.name.as_str(), standing.score));
    assert_eq!(
        Vec::from_iter(standings),
        [(1, "小明", 989), (2, "=B", 0), (2, "C", 0)]
    );
    let rounds = store.race_rounds(secret).unwrap();
    let answers = rounds[0].answers.iter();
    let answers = answers.map(|answer| (&*answer.player, &*answer.text, answer.verdict.name()));
    assert_eq!(
        Vec::from_iter(answers),
        [
            ("小明", "1+2+3+4", "wrong_value"),
            ("小明", "1*2*3*4", "correct"),
            ("=B", "no", "wrong_claim"),
            ("C", "", "no_answer")
        ]
    );
}

#[test]
fn version_1_opens_to_read_and_to_write() {
    check_version(1, assert_holds_version_1);
}

#[test]
fn version_2_opens_to_read_and_to_write() {
    check_version(2, |store| {
        assert_eq!(
            store.rounds("me").unwrap()[0].round.answer.as_deref(),
            Some("4*6")
        );
        let rounds = store
            .race_rounds(&store.race_secrets(9).unwrap()[0])
            .unwrap();
        assert_eq!(
            Vec::from_iter(rounds.iter().map(|round| round.puzzle.rules().preset())),
            [Preset::Junior, Preset::Countdown]
        );
    });
}

#[test]
fn version_3_opens_to_read_and_to_write() {
    check_version(3, |store| {
        let courses = store
            .rounds("Ada")
            .unwrap()
            .into_iter()
            .map(|entry| entry.game.course);
        assert_eq!(
            Vec::from_iter(courses),
            [
                Some(Course::Lesson(Lesson::ThreeCards)),
                Some(Course::Test),
                None
            ]
        );
    });
}

#[test]
fn version_4_opens_to_read_and_to_write() {
    check_version(4, |store| {
        assert_eq!(store.rounds("Ada").unwrap()[0].round.score, 10);
        let secret = &store.race_secrets(9).unwrap()[0];
        assert_eq!(
            store.race(secret).unwrap().unwrap().info.title,
            "Class 4B 四年级"
        );
        let rounds = store.race_rounds(secret).unwrap();
        let rounds = rounds.iter().map(|round| {
            let cut_short = round.answers.iter().filter(|one| one.is_cut_short.unwrap());
            (round.task.name(), cut_short.count())
        });
        assert_eq!(
            Vec::from_iter(rounds),
            [("impossible", 5), ("many", 5), ("one", 6), ("one", 6)]
        );
    });
}
