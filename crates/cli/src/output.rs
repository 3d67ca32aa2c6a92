//! Results go to standard output, and all else to standard error. Neither can panic, or steer a terminal.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

pub(crate) use make24_app::marking::inert;
use make24_engine::Signs;
use make24_table::escape_json_controls;
use serde::Serialize;

use crate::failure::Failure;

/// Writes `�` for each control character but a line break or a tab.
struct ForTerminal<W> {
    out: W,
    /// The start of a character whose end is still to come.
    unfinished: Vec<u8>,
}

impl<W> ForTerminal<W> {
    fn new(out: W) -> Self {
        Self {
            out,
            unfinished: Vec::new(),
        }
    }
}

impl<W: Write> Write for ForTerminal<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unfinished.extend_from_slice(bytes);
        let whole = match str::from_utf8(&self.unfinished) {
            Err(error) if error.error_len().is_none() => error.valid_up_to(),
            _ => self.unfinished.len(),
        };
        let steers = |c: char| c.is_control() && !matches!(c, '\n' | '\t');
        let text = String::from_utf8_lossy(&self.unfinished[..whole]).replace(steers, "\u{fffd}");
        self.unfinished.drain(..whole);
        self.out.write_all(text.as_bytes()).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

pub(crate) type Printer = BufWriter<Box<dyn Write>>;

/// Standard output. A pipe or a file gets the data as it is.
pub(crate) fn printer() -> Printer {
    let out = io::stdout().lock();
    let out: Box<dyn Write> = match out.is_terminal() {
        true => Box::new(ForTerminal::new(out)),
        false => Box::new(out),
    };
    BufWriter::with_capacity(1 << 16, out)
}

pub(crate) fn print(text: &str) -> Result<(), Failure> {
    stream(|out| out.write_all(text.as_bytes()))
}

/// Prints as `contents` writes, for what may be too long to hold.
pub(crate) fn stream(
    contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    let mut out = printer();
    contents(&mut out)
        .and_then(|()| out.flush())
        .map_err(Failure::printing)
}

pub(crate) fn print_line(line: &str) -> Result<(), Failure> {
    print(&format!("{line}\n"))
}

pub(crate) fn note(text: &str) {
    // With standard error gone there is nowhere left to complain.
    let _ = ForTerminal::new(io::stderr()).write_all(format!("{text}\n").as_bytes());
}

/// A file's name, for a message.
pub(crate) fn file_name(path: &Path) -> String {
    inert(&path.to_string_lossy())
}

/// One line of `--json` output, with its end.
pub(crate) fn json_line(object: &impl Serialize) -> String {
    let mut line = serde_json::to_vec(object).expect("results have only text for keys");
    escape_json_controls(&mut line);
    String::from_utf8(line).expect("JSON is text") + "\n"
}

/// `× ÷` for a person, and ASCII for a program.
pub(crate) fn signs(is_json: bool) -> Signs {
    if !is_json && io::stdout().is_terminal() {
        Signs::Print
    } else {
        Signs::Ascii
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_control_character_is_caught_wherever_the_writes_are_parted() {
        let text = "a\u{9b}·\u{1b}无\r\t\n";
        for size in 1..=text.len() {
            let mut terminal = ForTerminal::new(Vec::new());
            for part in text.as_bytes().chunks(size) {
                terminal.write_all(part).unwrap();
            }
            assert_eq!(terminal.out, "a\u{fffd}·\u{fffd}无\u{fffd}\t\n".as_bytes());
        }
    }
}
