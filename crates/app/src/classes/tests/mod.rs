mod files;
mod roll;
mod stored;
mod term;

use data_encoding::BASE64;
use make24_game::{Lang, Puzzle};
use serde_json::{Value, json};

use super::pasted::listed;
use crate::teacher;
use crate::worksheet::Paper;

const VERSION_1: &str = include_str!("../../../tests/fixtures/class-1.json");
/// Each is first solved as 3 × 8.
const THREE_EIGHTS: &str = "3 8 1 1\n3 8 2 2\n3 8 5 5\n3 8 7 7\n3 8 10 10";

fn ask_in(lang: Lang, question: Value) -> Result<Value, String> {
    let request = json!({ "question": question }).to_string();
    let reply = teacher::answer(request.as_bytes(), 7, &|_| true, lang)
        .map_err(|refusal| refusal.message)?;
    Ok(serde_json::from_str::<Value>(&reply).unwrap()["view"].take())
}

fn ask(question: Value) -> Value {
    ask_in(Lang::En, question).unwrap()
}

fn paper(section: Value) -> Value {
    ask(json!({ "type": "new_paper", "sections": [section] }))["saved"].take()
}

fn mark(file: &str, mut form: Value) -> Value {
    form["type"] = "mark".into();
    form["file"] = BASE64.encode(file.as_bytes()).into();
    let mut view = ask(form);
    assert!(view["problem"].is_null(), "{view}");
    view["report"].take()
}

fn results(file: &str) -> Value {
    mark(file, json!({ "wants_results": true }))["content"].take()
}

/// The text of each cell of the first row that has this one.
fn cells_beside(name: &str, html: &Value) -> Vec<String> {
    let text = |cell: &str| {
        String::from_iter(
            cell.split('<')
                .filter_map(|part| Some(part.split_once('>')?.1)),
        )
    };
    let rows = html
        .as_str()
        .unwrap()
        .split("<tr>")
        .map(|row| row.split("</tr>").next().unwrap());
    let mut rows =
        rows.map(|row| Vec::from_iter(row.replace("<th", "<td").split("<td").skip(1).map(text)));
    rows.find(|cells| cells.iter().any(|cell| cell == name))
        .unwrap_or_default()
}

/// A class as a device keeps it.
struct Device(Value);

impl Device {
    fn with(list: &str) -> Self {
        let mut device = Self(json!({ "version": 1, "name": [1, "4B"] }));
        device.change(json!({ "type": "add_pupils", "list": list }));
        device
    }

    fn try_in(&self, lang: Lang, question: Value) -> Result<Value, String> {
        ask_in(
            lang,
            json!({ "type": "class", "class": self.0.to_string(), "question": question }),
        )
    }

    fn ask(&self, question: Value) -> Value {
        self.try_in(Lang::En, question).unwrap()
    }

    fn place<'k>(&mut self, path: impl IntoIterator<Item = &'k str>) -> &mut Value {
        path.into_iter()
            .fold(&mut self.0, |node, key| &mut node[key])
    }

    fn set(&mut self, path: &str, value: Value) {
        *self.place(path.split('/')) = json!([1, value]);
    }

    fn change(&mut self, question: Value) -> Value {
        let reply = self.ask(question);
        for change in reply["changes"].as_array().unwrap() {
            let place = self.place(
                change["path"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|key| key.as_str().unwrap()),
            );
            match change.get("value") {
                Some(value) => *place = json!([1, value]),
                None if place.is_null() => *place = json!({}),
                None => {}
            }
        }
        reply
    }

    fn overview(&self) -> Value {
        self.ask(json!({ "type": "overview" }))
    }

    fn id(&self, name: &str) -> String {
        let pupils = self.0["pupils"].as_object().unwrap();
        pupils
            .iter()
            .find(|(_, pupil)| pupil["name"][1] == name)
            .unwrap()
            .0
            .clone()
    }

    /// Enters a paper with each named pupil's misses, and gives its id.
    fn enter(&mut self, sheet: &Value, date: &str, misses: &[(&str, &[usize])]) -> String {
        let begun = self.change(json!({ "type": "begin", "sheet": sheet, "date": date }));
        let id = begun["paper"].as_str().unwrap().to_owned();
        for (name, numbers) in misses {
            for number in *numbers {
                self.set(
                    &format!("papers/{id}/rows/{}/marks/{number}", self.id(name)),
                    json!(0),
                );
            }
        }
        self.set(&format!("papers/{id}/done"), json!(true));
        id
    }

    fn take(&mut self, results: &Value, owners: Value, is_another: bool) -> Value {
        let taking = json!({ "title": "Quiz", "date": "2026-03-04", "owners": owners, "is_another": is_another });
        self.change(json!({ "type": "take", "results": results, "taking": taking }))
    }

    /// Each name that the teacher must say whose it is, with the guess.
    fn asked_about(&self, results: &Value) -> Value {
        let view = self.ask(json!({ "type": "match", "results": results }));
        let names = view["names"].as_array().unwrap().iter();
        let asked = names.filter(|name| name["is_remembered"] == false);
        asked
            .map(|name| json!([name["name"], name["owner"]]))
            .collect()
    }

    fn term(&self) -> Value {
        self.ask(json!({ "type": "term", "form": { "ranks": false } }))["content"].take()
    }

    /// The band, papers, absences, right answers, tries, share and points.
    fn totals(&self, name: &str) -> String {
        cells_beside(name, &self.term())[1..8].join(" ")
    }
}
