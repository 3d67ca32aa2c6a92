//! What happens to a race in a real class: dropped lines, ties, removals and papers.

use std::time::Duration;

use serde_json::{Value, json};

use super::Site;

fn names(players: &Value) -> Vec<&str> {
    players
        .as_array()
        .unwrap()
        .iter()
        .map(|player| player["name"].as_str().unwrap())
        .collect()
}

#[test]
fn a_join_or_a_move_that_is_sent_again_counts_once() {
    let site = Site::new();
    let (code, _, mut host) = site.local.host(json!({ "hands": ["1 2 3 4"] }));
    let join = json!({ "type": "join", "name": "Ann", "key": "made up" });
    let token = site.phone.enter(&code, join.clone()).next("welcome")["token"].clone();
    let mut ann = site.phone.enter(&code, join);
    assert_eq!(ann.next("welcome")["token"], token);
    assert_eq!(names(&site.deal(&mut host)["host"]["players"]), ["Ann"]);
    let mut step = |id, step: Value| {
        ann.send(json!({ "type": "move", "id": id, "round": 1, "move": step }));
        let turn = ann.next("turn");
        assert_eq!((&turn["id"], &turn["notice"]), (&json!(id), &Value::Null));
        turn["you"]["board"]["merges"].clone()
    };
    let merge = |left| json!({ "merge": { "left": left, "op": "*", "right": left + 1 } });
    assert_eq!(
        [
            step(1, merge(0)),
            step(1, merge(0)),
            step(2, merge(1)),
            step(3, json!("undo")),
            step(3, json!("undo"))
        ],
        [1, 1, 2, 1, 1]
    );
}

#[test]
fn an_absent_player_does_not_hold_up_a_round() {
    for closes_socket in [true, false] {
        let site = Site::new();
        let (code, _, mut host) = site
            .local
            .host(json!({ "hands": ["1 2 3 4"], "seconds": 600 }));
        let [mut ann, bo] = ["Ann", "Bo"].map(|name| site.phone.join(&code, name).0);
        site.deal(&mut host);
        let _silent = (!closes_socket).then_some(bo);
        assert_eq!(ann.answer(1, "1*2*3*4"), "correct");
        // Ann's line answers the server's checks as she reads.
        let reveal = site.hurry(Duration::from_millis(250), || ann.stage("reveal"));
        assert_eq!(reveal["leaders"][1]["online"], false);
        // Long before the round's time is up, or the silent socket is closed.
        assert!(site.runtime.block_on(async { site.app.began.elapsed() }) < crate::limits::SILENCE);
    }
}

#[test]
fn a_tap_that_was_aimed_at_an_earlier_screen_does_nothing() {
    let site = Site::new();
    let (code, _, mut host) = site.local.host(json!({ "rounds": 2 }));
    let _ann = site.phone.join(&code, "Ann");
    site.deal(&mut host);
    for kind in ["reveal", "next"] {
        host.send(json!({ "type": kind, "at": { "stage": "playing", "round": 1 } }));
    }
    host.send(json!({ "type": "lock", "locked": true }));
    assert_eq!(
        host.until(|message| message["host"]["locked"] == true)["stage"],
        "reveal"
    );
}

#[test]
fn ties_all_reach_the_podium_and_a_removed_player_leaves_the_stored_results() {
    let site = Site::new();
    let (code, secret, mut host) = site
        .local
        .host(json!({ "hands": vec!["1 2 3 4"; 9], "scoring": "first" }));
    let mut players =
        ["A", "B", "C", "D", "E", "F", "G", "H"].map(|name| site.phone.join(&code, name).0);
    for (round, winner) in (1..).zip([0, 0, 1, 2, 3, 4, 5, 6]) {
        site.deal(&mut host);
        players[winner].answer(round, "1*2*3*4");
        host.stage("reveal");
    }
    let bearer = format!("Authorization: Bearer {secret}");
    let delete = || site.local.request("DELETE /api/races", &[&bearer], "");
    assert_eq!(delete().json()["reason"], "race_running");
    host.send(json!({ "type": "finish" }));
    let leaders = host.stage("podium")["leaders"].take();
    assert_eq!(names(&leaders), ["A", "B", "C", "D", "E", "F", "G"]);
    assert_eq!([&leaders[0]["sharers"], &leaders[6]["sharers"]], [1, 6]);

    host.send(json!({ "type": "remove", "seat": 1 }));
    let stored = || {
        site.local
            .post("/api/races", json!({ "secrets": [secret] }))["races"]
            .take()
    };
    let is_removed = |_| {
        std::thread::sleep(Duration::from_millis(20));
        stored()[0]["players"] == 7
    };
    assert!((0..3000).any(is_removed));
    assert_eq!(
        (
            names(&stored()[0]["leaders"]).len(),
            &stored()[0]["leaders"][0]["place"]
        ),
        (6, &json!(1))
    );
    assert!(!site.local.results(&secret).body.contains(",A,"));

    assert_eq!(site.phone.request("DELETE /api/races", &[], "").status, 403);
    assert_eq!(delete().status, 200);
    assert_eq!(
        (stored(), site.local.results(&secret).status),
        (json!([]), 404)
    );
}

#[test]
fn a_race_plays_a_papers_hands_or_any_choice_of_cards() {
    let site = Site::new();
    let sections = json!([{ "hands": "3388" }, { "rules": "countdown", "hands": "25 6 1 = 151" }]);
    let paper = site.local.post(
        "/api/teacher",
        json!({ "question": { "type": "new_paper", "sections": sections } }),
    );
    let (code, secret, mut host) = site.local.host(json!({ "paper": paper["view"]["code"] }));
    let _ann = site.phone.join(&code, "Ann");
    for link in [
        "cards=3,3,8,8&target=24&rules=standard",
        "cards=25,6,1&target=151&rules=countdown",
    ] {
        assert_eq!(site.deal(&mut host)["board"]["link"], link);
        host.send(json!({ "type": "reveal" }));
        host.stage("reveal");
    }
    assert!(
        site.local
            .results(&secret)
            .body
            .contains("2,25 6 1,151,countdown,Ann")
    );

    let (code, _, mut host) = site
        .local
        .host(json!({ "rules": "junior", "size": "3", "highest": "6", "target": "10" }));
    let _ann = site.phone.join(&code, "Ann");
    let board = site.deal(&mut host)["board"].take();
    assert_eq!(
        (board["tiles"].as_array().unwrap().len(), &board["target"]),
        (3, &json!(10))
    );
    let refusal = site
        .local
        .post("/api/rooms", json!({ "hands": ["1 2 3 4", "11123"] }));
    assert!(
        refusal["message"]
            .as_str()
            .unwrap()
            .starts_with("Hand 2, “11123”"),
        "{refusal}"
    );
}

fn report(site: &Site, secret: &str) -> Value {
    let bearer = format!("Authorization: Bearer {secret}");
    site.local
        .request("POST /api/race-report", &[&bearer], "{}")
        .json()
}

#[test]
fn a_race_keeps_its_papers_tasks_points_and_title() {
    let site = Site::new();
    let sections = json!([
        { "hands": "1 1 1 1", "task": "impossible" },
        { "hands": "1 5 7 10", "task": "many", "points": "3" },
    ]);
    let question = json!({ "type": "new_paper", "title": "<4B>", "sections": sections });
    let paper = site
        .local
        .post("/api/teacher", json!({ "question": question }));
    let (code, secret, mut host) = site
        .local
        .host(json!({ "paper": paper["view"]["code"], "scoring": "first" }));
    let (mut ann, _) = site.phone.join(&code, "Ann");
    assert_eq!(site.deal(&mut host)["question"], "Can these cards make 24?");
    assert_eq!(ann.stage("playing")["you"]["offers"], json!(["yes", "no"]));
    ann.send(json!({ "type": "yes", "round": 1 }));
    host.stage("reveal");
    assert_eq!(
        site.deal(&mut host)["question"],
        "In how many ways can you make 24? Points × 3."
    );
    ann.stage("playing");
    ann.answer(2, "5*7-10-1");
    ann.answer(2, "(1+7/5)*10");
    assert_eq!(host.stage("reveal")["leaders"][0]["score"], 6);

    let csv = site.local.results(&secret).body;
    assert!(
        csv.contains(",0,impossible,false\n") && csv.contains(",3,many,false\n"),
        "{csv}"
    );
    let listed = site
        .local
        .post("/api/races", json!({ "secrets": [secret] }))["races"][0]
        .take();
    assert_eq!(
        (&listed["title"], &listed["running"]),
        (&json!("<4B>"), &json!(true))
    );
    let opened_at: jiff::Timestamp = listed["opened_at"].as_str().unwrap().parse().unwrap();
    let date = jiff::tz::TimeZone::system().to_datetime(opened_at).date();
    let report = report(&site, &secret);
    assert_eq!(report["title"], format!("<4B>: race report, {date}"));
    for words in [
        "<h1>&lt;4B&gt;",
        &format!("Room {code}"),
        "There is no solution.",
        "✓2",
    ] {
        assert!(
            report["content"].as_str().unwrap().contains(words),
            "{words}"
        );
    }
}

#[test]
fn whoever_comes_nearest_is_not_reported_as_failing() {
    let site = Site::new();
    let (code, secret, mut host) = site
        .local
        .host(json!({ "hands": ["2 3 5"], "scoring": "nearest" }));
    let (mut ann, _) = site.phone.join(&code, "Ann");
    site.deal(&mut host);
    ann.answer(1, "(2+3)*5");
    host.stage("reveal");
    let bearer = format!("Authorization: Bearer {secret}");
    let report = site
        .local
        .request("POST /api/race-report", &[&bearer], r#"{"ranks": false}"#)
        .json();
    let content = report["content"].as_str().unwrap();
    assert!(content.contains(">≈<"), "{content}");
    for blame in [">Not yet<", "What went wrong"] {
        assert!(!content.contains(blame), "{blame}");
    }
    let form = r#"{"wants_results": true}"#;
    let results = site
        .local
        .request("POST /api/race-report", &[&bearer], form)
        .json();
    assert!(
        results["content"].as_str().unwrap().contains("untried"),
        "{results}"
    );
}

#[test]
fn a_class_is_called_weak_only_at_hands_that_it_had_time_for() {
    for (scoring, is_weak) in [("first", false), ("speed", true)] {
        let site = Site::new();
        let options = json!({ "hands": ["1 2 3 4"], "scoring": scoring, "seconds": 5 });
        let (code, secret, mut host) = site.local.host(options);
        let mut players =
            ["A", "B", "C", "D", "E", "F", "G", "H"].map(|name| site.phone.join(&code, name).0);
        site.deal(&mut host);
        players[1..6]
            .iter_mut()
            .for_each(|player| _ = player.answer(1, "1+2+3+4"));
        players[0].answer(1, "1*2*3*4");
        site.skip(Duration::from_secs(3));
        host.send(json!({ "type": "reveal" }));
        host.stage("reveal");
        let report = report(&site, &secret);
        let html = report["content"].as_str().unwrap();
        assert_eq!(
            [
                html.contains("needs practice"),
                html.contains("Hardest:"),
                report["follow_up"].is_string(),
                !html.contains("1 right; 7 had no time"),
                !html.contains(">…</td>")
            ],
            [is_weak; 5]
        );
        assert!(html.contains("Pupils: 8.") && !html.contains("knows it"));
    }
}

#[test]
fn the_invitation_follows_the_address_that_the_host_picks() {
    let opening = make24_app::room::Opening {
        code: "1".into(),
        secret: "s".into(),
        address: "http://one".into(),
        addresses: vec!["http://one".into(), "http://two".into()],
        seed: 1,
    };
    let mut room =
        make24_app::room::Room::open(b"{}", opening, &|_| true, make24_game::Lang::En).unwrap();

    room.connect(1, make24_game::Lang::En, String::new());
    let mut invitation = |seconds, message: Value| {
        room.receive(
            Duration::from_secs(seconds),
            1,
            message.to_string().as_bytes(),
        );
        room.tick(Duration::from_secs(seconds + 1));
        let Some(make24_app::room::Output::Send(_, last)) = room.take_output().pop() else {
            panic!("nothing was sent")
        };
        serde_json::from_str::<Value>(&last).unwrap()["host"]["invitation"].take()
    };
    let first = invitation(0, json!({ "type": "host", "secret": "s" }));
    let second = invitation(2, json!({ "type": "invite", "address": "http://two" }));
    assert!(second["address"] == "http://two" && second["qr"] != first["qr"]);
    assert_eq!(
        invitation(
            4,
            json!({ "type": "invite", "address": "http://elsewhere" })
        ),
        Value::Null
    );
}

#[test]
fn a_refused_host_name_gets_a_page_that_says_what_to_do() {
    let page =
        Site::new()
            .phone
            .request("GET /", &["Host: teachers-laptop", "Accept: text/html"], "");
    assert!(
        page.status == 403
            && page.head.contains("text/html")
            && page.body.contains("scan its QR code"),
        "{}",
        page.body
    );
}
