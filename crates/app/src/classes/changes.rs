//! What the device is to change in a class.

use jiff::civil::Date;
use serde::Serialize;
use serde_json::Value;

use crate::marking::KeptPaper;

/// A value to be stored, with the keys that lead to it. With no value, its place is only made.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Change {
    path: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = "unknown"))]
    value: Option<Value>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Changes {
    changes: Vec<Change>,
    /// For the teacher to read.
    notes: Vec<String>,
    /// The id of the paper that they are about.
    paper: Option<String>,
}

impl Changes {
    pub(super) fn about(paper: &str) -> Self {
        Self {
            paper: Some(paper.to_owned()),
            ..Self::default()
        }
    }

    pub(super) fn note(&mut self, note: String) {
        self.notes.push(note);
    }

    pub(super) fn set(&mut self, path: &[&str], value: impl Serialize) {
        let value = serde_json::to_value(value).expect("values have only text for keys");
        self.push(path, Some(value));
    }

    /// A leaf is left with no value, and a branch is erased for good.
    pub(super) fn clear(&mut self, path: &[&str]) {
        self.set(path, ());
    }

    pub(super) fn set_in_row(
        &mut self,
        paper: &str,
        pupil: &str,
        keys: &[&str],
        value: impl Serialize,
    ) {
        self.set(&[&["papers", paper, "rows", pupil], keys].concat(), value);
    }

    /// Says that a pupil was set a paper, and leaves alone any marks that another device has for them.
    pub(super) fn add_row(&mut self, paper: &str, pupil: &str) {
        self.push(&["papers", paper, "rows", pupil], None);
    }

    pub(super) fn add_paper(&mut self, id: &str, title: &str, date: Date, questions: &KeptPaper) {
        self.set(&["papers", id, "title"], title);
        self.set(&["papers", id, "date"], date.to_string());
        self.set(&["papers", id, "questions"], questions);
    }

    fn push(&mut self, path: &[&str], value: Option<Value>) {
        let path = path.iter().map(|&key| key.to_owned()).collect();
        self.changes.push(Change { path, value });
    }
}
