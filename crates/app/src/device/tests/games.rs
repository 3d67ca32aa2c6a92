use super::*;

#[test]
fn a_host_that_forgets_everything_plays_the_same_game() {
    // The forgetful one goes first, and so has nothing that was worked out ahead.
    let games = [true, false].map(|is_forgetful| {
        let mut page = Page {
            is_forgetful,
            ..Page::new(json!({ "mode": "sprint", "level": "hard" }))
        };
        let views = [
            page.arrive(),
            page.tap("next"),
            page.tap("hint"),
            page.solve(),
            page.tap("skip"),
            page.solve(),
            page.tap("quit"),
        ];
        (views, page.records)
    });
    assert_eq!(games[0], games[1]);
    assert_eq!(
        (&games[0].0[6]["total"], games[0].1.len()),
        (&json!("2"), 3)
    );
}

#[test]
fn a_step_applies_only_to_the_screen_that_it_was_aimed_at() {
    let mut page = Page::new(json!({ "mode": "sprint" }));
    page.arrive();
    page.tap("next");
    let first_hand = page.screen.clone();
    for _ in 0..2 {
        assert_eq!(
            page.aim(json!({ "type": "skip" }), first_hand.clone())["played"],
            1
        );
    }
}

#[test]
fn a_step_that_comes_as_the_clock_ends_is_dropped() {
    let mut page = Page::new(json!({ "mode": "classic" }));
    page.arrive();
    page.tap("next");
    page.now += 60_000;
    assert_eq!(page.tap("deal")["phase"], "waiting");
    assert_eq!(
        (page.records.len(), &page.records[0]["outcome"]),
        (1, &json!("timed_out"))
    );
}

#[test]
fn a_daily_game_is_resumed_and_its_first_result_stands() {
    let mut page = Page::new(json!({ "mode": "daily" }));
    page.arrive();
    page.tap("next");
    page.tap("skip");
    let second = page.tap("deal");
    page.now += 3_600_000;
    assert_eq!(page.arrive()["board"], second["board"]);
    page.solve();
    assert_eq!(page.records[1]["milliseconds"], 300_000);
    assert_eq!(
        page.tap("look")["result"]["text"],
        "Right! 10 points in over 5 minutes."
    );
    // The saved game is lost, as on another device that has loaded the history.
    page.saved = Value::Null;
    assert_eq!(page.arrive()["played"], 2);
    for _ in 0..3 {
        page.tap("deal");
        page.solve();
    }
    let share = page.tap("deal")["summary"]["share"].take();
    assert!(
        share
            .as_str()
            .unwrap()
            .starts_with("make24 2026-03-14 ❌✅✅✅✅ 40/50"),
        "{share}"
    );
    for saved in [page.saved.clone(), Value::Null] {
        page.saved = saved;
        let again = page.arrive();
        assert_eq!(
            (&again["summary"]["share"], &again["result"]),
            (&share, &Value::Null)
        );
    }
    assert_eq!(page.history()["figures"][3], json!(["Days in a row", "1"]));
    (page.player, page.saved) = ("Ada", Value::Null);
    assert_eq!(page.arrive()["played"], 0);
    page.today = "2026-03-15";
    page.arrive();
    assert!(page.saved.as_str().unwrap().contains("2026-03-15"));
}

#[test]
fn only_a_game_in_progress_is_taken_up_again_on_arriving() {
    let mut page = Page::new(json!({ "mode": "practice" }));
    page.arrive();
    let dealt = page.tap("deal");
    assert_eq!(page.arrive()["board"], dealt["board"]);
    page.tap("skip");
    assert_eq!(page.arrive()["phase"], "choosing");
    page.saved = json!("{ damaged");
    assert_eq!(page.arrive()["phase"], "choosing");
}

#[test]
fn missed_hands_are_fixed_when_their_game_begins() {
    let mut page = Page {
        is_forgetful: true,
        ..Page::new(json!({ "mode": "practice", "missed": true }))
    };
    page.records = version_1();
    assert_eq!(
        page.arrive()["board"]["link"],
        "cards=3,3,8,8&target=24&rules=standard"
    );
    page.records.clear();
    assert_eq!(page.solve()["total"], "10/10");
}

#[test]
fn a_daily_game_that_is_left_open_overnight_gives_way_or_says_so() {
    let daily = || Page::new(json!({ "mode": "daily" }));
    let mut unbegun = daily();
    unbegun.arrive();
    unbegun.sleep_a_night();
    unbegun.tap("next");
    unbegun.solve();
    assert_eq!(unbegun.records[0]["date"], "2026-03-15");

    let mut begun = daily();
    begun.arrive();
    let hand = begun.tap("next")["board"].take();
    assert!(begun.outdated.is_null());
    begun.sleep_a_night();
    assert_eq!(begun.tap("look")["board"], hand);
    assert_eq!(begun.outdated, "These are the hands of 2026-03-14.");

    let mut ended = daily();
    ended.play_daily_game();
    ended.sleep_a_night();
    assert!(ended.tap("look")["played"] == 0 && ended.outdated.is_null());
}

#[test]
fn a_daily_game_that_was_played_elsewhere_is_over_once_its_rounds_are_loaded() {
    let mut elsewhere = Page::new(json!({ "mode": "daily" }));
    elsewhere.play_daily_game();
    for (before, after) in [
        (None, None),
        (Some("next"), Some("look")),
        (None, Some("next")),
    ] {
        let mut page = Page::new(json!({ "mode": "daily" }));
        page.arrive();
        before.map(|step| page.tap(step));
        page.records = elsewhere.records.clone();
        let game = match after {
            Some(step) => page.tap(step),
            None => page.arrive(),
        };
        assert!(game["total"] == "50/50" && game["phase"] == "over" && game["result"].is_null());
    }
}

#[test]
fn practice_keeps_its_score_until_it_is_ended() {
    let mut page = Page::new(json!({ "mode": "practice" }));
    page.arrive();
    page.tap("deal");
    page.solve();
    page.sleep_a_night();
    assert_eq!(page.arrive()["total"], "10");
    page.game["rules"] = "junior".into();
    page.arrive();
    assert_eq!(page.tap("deal")["title"], "Round 2");
    assert_eq!(page.solve()["total"], "20");
    assert_eq!(
        page.history()["tables"][0][1],
        json!([["Practice · Standard", "10"], ["Practice · Junior", "10"]])
    );
    page.tap("quit");
    assert_eq!(page.arrive()["total"], "0");
}

#[test]
fn a_lesson_goes_on_the_next_day_and_its_rounds_are_of_that_day() {
    let mut page = Page::new(json!({ "mode": "learn", "course": "4x6" }));
    page.arrive();
    page.tap("skip");
    page.tap("skip");
    page.solve();
    page.sleep_a_night();
    assert_eq!(page.arrive()["played"], 1);
    page.tap("deal");
    page.solve();
    assert_eq!(page.records[1]["date"], "2026-03-15");
}

#[test]
fn a_lesson_is_replayed_by_a_forgetful_host_and_one_tap_makes_one_step() {
    let mut page = Page {
        is_forgetful: true,
        ..Page::new(json!({ "mode": "learn", "course": "4x6" }))
    };
    assert_eq!(page.arrive()["phase"], "watching");
    let first_screen = page.screen.clone();
    for _ in 0..2 {
        assert_eq!(
            page.aim(json!({ "type": "next" }), first_screen.clone())["board"]["merges"],
            1
        );
    }
    assert_eq!(page.arrive()["board"]["merges"], 1);
    let guided = page.tap("skip");
    assert_eq!(
        guided["learn"]["guide"],
        json!({ "left": 0, "op": "-", "right": 1, "may_swap": false })
    );
    page.tap("skip");
    let mut ended = Value::Null;
    for _ in 0..3 {
        page.tap("deal");
        ended = page.solve();
    }
    assert_eq!(ended["learn"]["ending"]["is_mastered"], true);
    assert!(page.records.len() == 3 && page.records[0]["course"] == "4x6");
    let progress = page.ask(json!({ "type": "progress" })).unwrap();
    assert_eq!(
        (&progress["lessons"][3]["state"], &progress["next"]["id"]),
        (&json!("mastered"), &json!("add-subtract"))
    );
}
