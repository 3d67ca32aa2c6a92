//! The real program on a pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use serde_json::json;

use crate::{BINARY, User, arguments};

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    display: vt100::Parser,
    settings_before: String,
}

impl Terminal {
    fn start(user: &User, line: &str) -> Self {
        let pty = native_pty_system()
            .openpty(PtySize {
                rows: 24,
                cols: 80,
                ..PtySize::default()
            })
            .unwrap();
        let mut command = CommandBuilder::new(BINARY);
        command.args(arguments(line));
        command.env_clear();
        command.env("MAKE24_HOME", user.home());
        command.env("MAKE24_LANG", "en");
        command.env("TERM", "xterm-256color");
        command.cwd(user.home());
        let settings_before = format!("{:?}", pty.master.get_termios().unwrap());
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pty.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        let keys = pty.master.take_writer().unwrap();
        Self {
            master: pty.master,
            keys,
            child,
            output,
            display: vt100::Parser::new(24, 80, 0),
            settings_before,
        }
    }

    fn types(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.keys.write_all(keys.as_ref()).unwrap();
        self
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        while !self.display.screen().contents().contains(text) {
            let bytes = self.output.recv_timeout(Duration::from_secs(60));
            self.display.process(&bytes.unwrap_or_else(|_| {
                panic!("no {text:?} in\n{}", self.display.screen().contents())
            }));
        }
        self
    }

    /// Waits for the end, and returns the status and what is left in view.
    #[track_caller]
    fn ends_sanely(&mut self) -> (u32, String) {
        while let Ok(bytes) = self.output.recv_timeout(Duration::from_secs(60)) {
            self.display.process(&bytes);
        }
        let status = self.child.wait().unwrap().exit_code();
        let screen = self.display.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(
            format!("{:?}", self.master.get_termios().unwrap()),
            self.settings_before
        );
        (status, screen.contents())
    }

    fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        self
    }
}

#[test]
fn the_timer_does_not_stop_at_the_first_key() {
    let user = User::new();
    let mut terminal = Terminal::start(
        &user,
        "--plain --hand 1_2_3_4 --hand 1_1_1_1 --answer-seconds 1",
    );
    terminal
        .sees("> ")
        .types("y\r1*2*")
        .sees("Time is up")
        .sees("Round 2")
        .types("n\r");
    let (status, left) = terminal.ends_sanely();
    assert!(
        status == 0 && left.trim_end().ends_with("Total: 10/20"),
        "{left}"
    );
}

#[test]
fn ctrl_c_and_ctrl_d_end_the_plain_game_with_its_total() {
    for keys in ["1+\x03", "\x04"] {
        let (_, left) = Terminal::start(&User::new(), "--plain")
            .sees("> ")
            .types(keys)
            .ends_sanely();
        assert!(left.trim_end().ends_with("Total: 0/30"), "{left}");
    }
}

#[test]
fn a_whole_game_on_the_full_screen() {
    let user = User::new();
    let mut terminal = Terminal::start(&user, "--hand 1_2_3_4 --hand 1_1_1_1 --hand 1_2_7_7");
    terminal
        .sees("▶ Classic ◀")
        .types("\r")
        .sees("Round 1 of 3")
        .types("４×（1+2")
        .sees("= 12");
    terminal.display.screen_mut().set_size(14, 40);
    terminal
        .master
        .resize(PtySize {
            rows: 14,
            cols: 40,
            ..PtySize::default()
        })
        .unwrap();
    terminal
        .sees("[1✓]  [2✓]  [3]  [4✓]")
        .types(b"\xff+3)\r")
        .sees("Right!");
    terminal.display.screen_mut().set_size(24, 80);
    terminal
        .master
        .resize(PtySize {
            rows: 24,
            cols: 80,
            ..PtySize::default()
        })
        .unwrap();
    terminal
        // Keys that come in the same instant as a resize are only read with the next key.
        .sees("╭─────────╮")
        .types("\rn\r")
        .sees("it cannot be done")
        .types("\r24\r24\r24\r")
        .sees("Total: 25/30")
        .sees("Other solutions");
    assert_eq!(
        terminal.types("\x1b").ends_sanely(),
        (0, "Total: 25/30".into())
    );
    assert_eq!(user.run("stats --json").column("score"), json!([25]));
}

#[test]
fn ctrl_c_and_signals_restore_the_terminal() {
    let user = User::new();
    assert_eq!(
        Terminal::start(&user, "")
            .sees("Classic")
            .types("\r1+\x03")
            .ends_sanely()
            .0,
        0
    );
    for (line, prompt) in [("", "Classic"), ("--plain", "> ")] {
        assert_eq!(
            Terminal::start(&user, line)
                .sees(prompt)
                .signal("TERM")
                .ends_sanely()
                .0,
            130
        );
    }
}

#[test]
fn a_long_search_shows_progress_and_stops_on_ctrl_c() {
    let hand = "999983 524287 131071 65537 8191 777773 611953 350377 224737 104729";
    let user = User::new();
    let mut terminal = Terminal::start(&user, &format!("solve {hand} --target 999999937 --first"));
    let (status, left) = terminal.sees("Working [").types("\x03").ends_sanely();
    assert!(status == 3 && left.contains("Unknown"), "{left}");
}

#[test]
fn csv_keeps_its_control_characters_in_a_pipe_and_not_on_a_terminal() {
    let (user, line) = (User::new(), "grade a.csv --output -");
    let file = "name,cards,answer\nA\x1b[2J\u{9b}2J,4 6,4*6";
    std::fs::write(user.home().join("a.csv"), file).unwrap();
    assert!(user.run(line).out.contains("A\x1b[2J\u{9b}2J,"));
    let (_, left) = Terminal::start(&user, line).ends_sanely();
    assert!(
        left.contains("[2J") && left.contains("name,cards"),
        "{left}"
    );
}
