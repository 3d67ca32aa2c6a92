use std::time::Duration;

use make24_app::limits::{EMPTY_ROOM, IDLE, SAVE_WAIT};
use serde_json::{Value, json};

use super::{Site, refusal};
use crate::limits::SILENCE;

#[test]
fn the_host_is_given_an_address_that_other_devices_can_reach() {
    let site = Site::new();
    let (.., host) = site.local.host(json!({}));
    let invitation = &host.heard[0]["host"]["invitation"];
    assert_eq!(
        invitation["address"],
        format!("http://192.0.2.1:{}", site.local.0)
    );
    assert!(
        invitation["qr"][0]
            .as_str()
            .unwrap()
            .starts_with("11111110")
    );
}

#[test]
fn nobody_is_sent_a_hand_before_its_deal_or_a_solution_before_the_reveal() {
    let site = Site::new();
    let (code, secret, mut host) = site
        .local
        .host(json!({ "hands": ["3 3 8 8", "987 1 1 1"] }));
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| site.phone.join(&code, name).0);
    site.deal(&mut host);
    assert_eq!(ann.answer(1, "8/(3-8/3)"), "correct");
    let (mut cy, _) = site.phone.join(&code, "Cy");
    assert_eq!(
        [bo.answer(1, "3+3+8+8"), cy.answer(1, "no")],
        ["wrong_value", "wrong_claim"]
    );
    host.until(|room| room["host"]["players"][2]["status"] == "out");
    assert_eq!(site.local.results(&secret).status, 404);
    bo.send(json!({ "type": "ping" }));
    bo.next("pong");
    for message in [&host, &bo, &cy]
        .iter()
        .flat_map(|screen| &screen.heard)
        .filter(|one| one["type"] != "welcome")
    {
        let text = message.to_string();
        assert!(
            !["8/3", "8 ÷ 3", "\"987\"", "=987"]
                .iter()
                .any(|part| text.contains(part)),
            "{text}"
        );
        assert!(
            message["stage"] == "playing" || message["board"].is_null(),
            "{text}"
        );
    }
    host.send(json!({ "type": "reveal" }));
    assert_eq!(
        bo.stage("reveal")["solutions"]["list"],
        json!(["8 ÷ (3 − 8 ÷ 3) = 24"])
    );
}

#[test]
fn the_servers_clock_ends_a_round() {
    let site = Site::new();
    let (code, _, mut host) = site
        .local
        .host(json!({ "hands": ["1 2 3 4"], "seconds": 50 }));
    let (mut ann, _) = site.phone.join(&code, "Ann");
    assert_eq!(site.deal(&mut host)["clock"]["total_ms"], 50_000);
    site.skip(Duration::from_secs(50));
    ann.stage("reveal");
    assert_eq!(ann.answer(1, "1*2*3*4"), "late");
}

#[test]
fn a_player_and_the_host_come_back_as_they_were() {
    let site = Site::new();
    let (code, secret, mut host) = site
        .local
        .host(json!({ "hands": ["1 2 3 4", "5 6 7 8"], "scoring": "first" }));
    let (mut ann, token) = site.phone.join(&code, "Ann");
    site.deal(&mut host);
    ann.answer(1, "1*2*3*4");
    host.stage("reveal");
    site.deal(&mut host);
    ann.send(json!({ "type": "move", "round": 2, "move": { "merge": { "left": 0, "op": "/", "right": 1 } } }));
    ann.next("turn");
    drop(ann);
    host.until(|room| room["host"]["players"][0]["online"] == false);
    drop(host);

    let mut ann = site
        .phone
        .enter(&code, json!({ "type": "resume", "token": token }));
    let you = &ann.stage("playing")["you"];
    assert_eq!(
        json!([you["name"], you["score"], you["board"]["tiles"][1]["value"]]),
        json!(["Ann", 1, "5/6"])
    );
    let mut host = site
        .local
        .enter(&code, json!({ "type": "host", "secret": secret }));
    assert_eq!(host.stage("playing")["host"]["players"][0]["online"], true);
    for (hello, reason) in [("resume", "no_seat"), ("join", "name_taken")] {
        assert_eq!(
            refusal(
                &mut site
                    .phone
                    .enter(&code, json!({ "type": hello, "token": "", "name": "ann" }))
            ),
            reason
        );
    }
}

#[test]
fn a_removed_player_is_gone_and_a_locked_room_takes_only_its_own() {
    let site = Site::new();
    let (code, _, mut host) = site.local.host(json!({}));
    let [(mut ann, removed), (_, kept)] = ["Ann", "Bo"].map(|name| site.phone.join(&code, name));
    host.send(json!({ "type": "lock", "locked": true }));
    host.send(json!({ "type": "remove", "seat": 1 }));
    assert_eq!((refusal(&mut ann), ann.read()), (json!("removed"), None));
    let enter = |hello: Value| site.phone.enter(&code, hello).read().unwrap();
    assert_eq!(
        enter(json!({ "type": "resume", "token": removed }))["reason"],
        "removed"
    );
    assert_eq!(
        enter(json!({ "type": "join", "name": "Ann" }))["reason"],
        "room_locked"
    );
    assert_eq!(
        enter(json!({ "type": "resume", "token": kept }))["you"]["name"],
        "Bo"
    );
}

#[test]
fn an_empty_room_expires_and_its_results_stay() {
    let site = Site::new();
    let (code, secret, mut host) = site.local.host(json!({ "hands": ["1 1 1 1"] }));
    let (mut ann, token) = site.phone.join(&code, "@小明, \"Ann\"");
    site.deal(&mut host);
    ann.answer(1, "无解");
    ann.stage("reveal");
    let come_back = || {
        site.phone
            .enter(&code, json!({ "type": "resume", "token": token }))
    };
    // Sockets that fall silent are closed, and the room waits for them.
    site.skip(SILENCE * 2);
    while ann.read().is_some() || host.read().is_some() {}
    site.skip(EMPTY_ROOM / 2);
    let mut ann = come_back();
    ann.stage("reveal");
    site.skip(SILENCE * 2);
    while ann.read().is_some() {}
    site.skip(EMPTY_ROOM);
    assert_eq!(refusal(&mut come_back()), "no_room");

    assert_eq!(site.phone.post("/api/races", json!({}))["races"], json!([]));
    assert_eq!(
        site.local.post("/api/races", json!({}))["races"][0]["secret"],
        secret
    );
    let csv = site.local.results(&secret).body;
    assert!(
        csv.starts_with(
            "\u{feff}round,cards,target,rules,player,answer,verdict,seconds,points,task,cut_short\n"
        ),
        "{csv}"
    );
    assert!(
        csv.contains("\n1,1 1 1 1,24,standard,\"'@小明, \"\"Ann\"\"\",无解,correct,"),
        "{csv}"
    );
}

#[test]
fn a_races_file_names_the_signs_that_it_was_played_with() {
    let site = Site::new();
    let (code, secret, mut host) = site
        .local
        .host(json!({ "hands": ["2 3 3"], "signs": "+-*/^" }));
    let (mut ann, _) = site.phone.join(&code, "Ann");
    site.deal(&mut host);
    ann.answer(1, "2^3*3");
    ann.stage("reveal");
    let csv = site.local.results(&secret).body;
    assert!(
        csv.contains(",24,standard --signs +-*/^,Ann,2^3*3,correct,"),
        "{csv}"
    );
}

#[test]
fn a_room_in_which_nothing_is_done_expires_though_a_screen_is_on() {
    let site = Site::new();
    let (.., mut host) = site.local.host(json!({}));
    let step = SILENCE / 2;
    for _ in 0..IDLE.as_secs() / step.as_secs() - 5 {
        site.skip(step);
        host.send(json!({ "type": "ping" }));
        host.next("pong");
    }
    let reason = (0..6).find_map(|_| {
        site.skip(step);
        host.send(json!({ "type": "ping" }));
        host.read().unwrap().get("reason").cloned()
    });
    assert_eq!(reason.unwrap(), "no_room");
}

#[test]
fn a_stalled_disk_holds_up_no_verdict_and_a_reveal_only_briefly() {
    let site = Site::new();
    let (code, secret, mut host) = site.local.host(json!({ "hands": ["1 2 3 4"] }));
    let (mut ann, _) = site.phone.join(&code, "Ann");
    site.deal(&mut host);
    let stalled = site.app.saving.blocking_lock();
    assert_eq!(ann.answer(1, "1*2*3*4"), "correct");
    site.skip(SAVE_WAIT);
    ann.stage("reveal");
    drop(stalled);
    assert!((0..1000).any(|_| site.local.results(&secret).body.contains("1*2*3*4,correct")));
}

#[test]
fn a_race_that_cannot_be_saved_says_so_and_still_gives_its_results() {
    let site = Site::new();
    let file = site.folder.path().join(make24_store::FILE_NAME);
    std::fs::write(&file, "not a database").unwrap();
    let (code, secret, mut host) = site.local.host(json!({ "hands": ["1 2 3 4", "1 1 1 1"] }));
    let (mut ann, _) = site.phone.join(&code, "Ann");
    site.deal(&mut host);
    ann.answer(1, "1*2*3*4");
    host.until(|room| room["host"]["unsaved"] == true);
    assert!(site.warnings.try_recv().unwrap().contains("damaged"));
    assert!(site.local.results(&secret).body.contains("1*2*3*4,correct"));

    std::fs::remove_file(&file).unwrap();
    site.deal(&mut host);
    ann.answer(2, "no");
    host.until(|room| room["host"]["unsaved"] == false);
    let store = make24_store::Store::open(site.folder.path()).unwrap();
    assert_eq!(store.race(&secret).unwrap().unwrap().rounds, 2);
}
