mod assumptions;
mod checking;
mod classes;
mod classroom;
mod contests;
mod controls;
mod dealing;
#[cfg(unix)]
mod docs;
mod evidence;
mod expected;
mod grading;
mod history;
mod language;
mod layouts;
mod learning;
mod outputs;
mod piped_game;
mod points;
mod released;
mod serving;
mod signs;
mod solving;
mod summaries;
#[cfg(unix)]
mod terminal;
mod weak_classes;
mod worksheets;

use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

const BINARY: &str = env!("CARGO_BIN_EXE_make24");

/// Someone with a data folder of their own, who reads English.
struct User {
    home: tempfile::TempDir,
}

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    fn json(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    #[track_caller]
    fn assert_says(&self, status: i32, words: &str) {
        let Self {
            status: own, err, ..
        } = self;
        assert!(
            *own == status && err.contains(words),
            "wanted {status} and {words:?}, not {own}: {err}"
        );
    }

    fn column(&self, field: &str) -> Value {
        self.json().iter().map(|row| row[field].clone()).collect()
    }
}

/// Splits at spaces. `_` is a space inside an argument.
fn arguments(line: &str) -> impl Iterator<Item = String> {
    line.split_whitespace().map(|word| word.replace('_', " "))
}

impl User {
    fn new() -> Self {
        Self {
            home: tempfile::tempdir().unwrap(),
        }
    }

    fn with_file(name: &str, text: &str) -> Self {
        let user = Self::new();
        std::fs::write(user.home().join(name), text).unwrap();
        user
    }

    fn text_of(&self, name: &str) -> String {
        std::fs::read_to_string(self.home().join(name)).unwrap()
    }

    fn home(&self) -> &Path {
        self.home.path()
    }

    fn program(&self, binary: &str) -> Command {
        let mut command = Command::new(binary);
        command
            .current_dir(self.home())
            .env_clear()
            .env("MAKE24_HOME", self.home())
            .env("MAKE24_LANG", "en");
        // Windows opens no socket without it.
        if let Some(root) = std::env::var_os("SystemRoot") {
            command.env("SystemRoot", root);
        }
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    fn command(&self, line: &str) -> Command {
        let mut command = self.program(BINARY);
        command.args(arguments(line));
        command
    }

    fn pipe(&self, line: &str, input: impl AsRef<[u8]>) -> Ran {
        pipe_to(self.command(line), input)
    }

    fn run(&self, line: &str) -> Ran {
        self.pipe(line, "")
    }
}

fn pipe_to(mut command: Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The command may end without reading it all.
    std::thread::spawn(move || stdin.write_all(&input));
    finish(child)
}

fn finish(child: Child) -> Ran {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn run(line: &str) -> Ran {
    User::new().run(line)
}
