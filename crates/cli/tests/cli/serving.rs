#[path = "../../../web/src/server/tests/client.rs"]
pub(crate) mod client;

use std::io::{BufRead, BufReader};
use std::process::{Child, Command};

use serde_json::json;

use crate::User;
use client::Device;

/// It is killed, with no chance to tidy up, when this is dropped.
pub(crate) struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

pub(crate) fn serve(command: &mut Command) -> (Server, Device) {
    let mut server = Server(command.spawn().unwrap());
    let address = BufReader::new(server.0.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    (
        server,
        Device(
            address
                .strip_prefix("http://127.0.0.1:")
                .unwrap()
                .parse()
                .unwrap(),
        ),
    )
}

#[test]
fn a_race_outlives_a_kill_and_stays_out_of_the_players_history() {
    race_and_kill(&User::new());
}

#[test]
fn a_race_outlives_a_kill_while_another_program_reads_the_history() {
    let user = User::new();
    let _viewer = crate::history::viewer(&user);
    race_and_kill(&user);
}

fn race_and_kill(user: &User) {
    let (server, device) = serve(&mut user.command("serve --port 0"));
    let (code, secret, mut host) =
        device.host(json!({ "hands": ["1 2 3 4", "1 1 1 1"], "scoring": "first" }));
    let [mut ann, mut bo] = ["Ann", "小明"].map(|name| device.join(&code, name).0);
    host.send(json!({ "type": "next" }));
    host.stage("playing");
    assert_eq!(
        [ann.answer(1, "1+2+3+4"), bo.answer(1, "1×2×3×4")],
        ["wrong_value", "correct"]
    );
    host.stage("reveal");
    let before = device.results(&secret).body;
    drop(server);

    let (_server, device) = serve(&mut user.command("serve --port 0"));
    let after = device.results(&secret);
    assert_eq!((after.status, &after.body), (200, &before));
    assert!(
        before.contains(",Ann,1+2+3+4,wrong_value,") && before.contains(",小明,1×2×3×4,correct,"),
        "{before}"
    );
    assert_eq!(
        device.post("/api/races", json!({}))["races"][0]["leaders"][0]["name"],
        "小明"
    );
    assert_eq!(
        user.run("stats --json --player 小明").column("rounds"),
        json!([0])
    );
}

#[test]
fn a_port_in_use_is_named() {
    let user = User::new();
    let (_server, Device(port)) = serve(&mut user.command("serve --port 0"));
    let ran = user.run(&format!("serve --port {port}"));
    assert!(
        ran.status == 2
            && ran.out.is_empty()
            && ran.err.contains(&format!("port {port} is in use")),
        "{}",
        ran.err
    );
}

#[test]
fn a_data_folder_that_cannot_be_made_is_warned_of_at_the_start() {
    let user = User::new();
    std::fs::write(user.home().join("file"), "").unwrap();
    let (mut server, device) = serve(
        user.command("serve --port 0")
            .env("MAKE24_HOME", user.home().join("file/folder")),
    );
    assert_eq!(device.request("GET /", &[], "").status, 200);
    let notes = server.0.stderr.take().unwrap();
    drop(server);
    let notes = std::io::read_to_string(notes).unwrap();
    assert!(
        notes.contains("not being saved to") && notes.contains("file/folder"),
        "{notes}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn open_shows_the_page_even_if_it_is_started_twice() {
    use std::os::unix::fs::PermissionsExt;

    let user = User::new();
    let (browser, opened) = (user.home().join("xdg-open"), user.home().join("opened"));
    std::fs::write(&browser, "#!/bin/sh\necho \"$1\" >opened").unwrap();
    std::fs::set_permissions(&browser, PermissionsExt::from_mode(0o755)).unwrap();
    // Reading a named pipe waits for the browser.
    assert!(
        Command::new("mkfifo")
            .arg(&opened)
            .status()
            .unwrap()
            .success()
    );
    let start = |port: u16| {
        let mut command = user.command(&format!("serve --open --port {port}"));
        command.env("PATH", user.home());
        command
    };
    let (_server, Device(port)) = serve(&mut start(0));
    let address = format!("http://127.0.0.1:{port}\n");
    assert_eq!(std::fs::read_to_string(&opened).unwrap(), address);

    let again = start(port).spawn().unwrap();
    assert_eq!(std::fs::read_to_string(&opened).unwrap(), address);
    let ran = crate::finish(again);
    ran.assert_says(2, "another window");

    std::fs::remove_file(browser).unwrap();
    let ran = crate::pipe_to(start(port), "");
    assert!(
        ran.err.contains("No browser could be opened"),
        "{}",
        ran.err
    );
}

#[test]
fn a_rename_names_the_program_that_stops_it_and_works_once_that_has_gone() {
    let user = User::new();
    let viewer = crate::history::viewer(&user);
    let (_server, device) = serve(&mut user.command("serve --port 0"));
    let rename = || {
        let question = json!({ "type": "move_player", "name": "ADA", "to": "Zoe" });
        let request = json!({ "player": "me", "now": 0, "today": "2026-03-14", "question": question, "records": [] });
        device.request("POST /api/ask", &[], &request.to_string())
    };
    let rounds = || {
        ["Ada", "Zoe"].map(|name| {
            user.run(&format!("stats --json --player {name}")).json()[0]["rounds"].take()
        })
    };
    let (refusal, advice) = (
        rename().body,
        "another program is using history.sqlite; close it",
    );
    assert!(refusal.contains(advice), "{refusal}");
    assert_eq!(rounds(), [3, 0]);
    drop(viewer);
    assert_eq!(rename().status, 200);
    assert_eq!(rounds(), [0, 3]);
}

#[test]
fn a_races_results_keep_its_signs() {
    let user = User::new();
    let (_server, device) = serve(&mut user.command("serve --port 0"));
    let (code, secret, mut host) = device.host(json!({ "hands": ["1 1 1 1"], "signs": "+!" }));
    let mut ann = device.join(&code, "Ann").0;
    host.send(json!({ "type": "next" }));
    host.stage("playing");
    assert_eq!(ann.answer(1, "(1+1+1+1)!"), "correct");
    host.stage("reveal");
    let marked = user.pipe("grade - --json", device.results(&secret).body);
    assert_eq!(marked.column("verdict"), json!(["correct"]));
}
