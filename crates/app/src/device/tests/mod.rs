mod games;
mod records;
mod solver;

use make24_engine::Rules;
use make24_game::{Entry, Lang, Puzzle};
use serde_json::{Value, json};

use super::{Device, Host};
use crate::{Reason, Refusal};

fn version_1() -> Vec<Value> {
    let file: Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/history-1.json")).unwrap();
    file["rounds"].as_array().unwrap().clone()
}

/// What the page keeps, and does with the replies.
struct Page {
    player: &'static str,
    now: u64,
    today: &'static str,
    records: Vec<Value>,
    hosts: Option<Vec<Entry>>,
    saved: Value,
    screen: Value,
    game: Value,
    warning: Value,
    outdated: Value,
    /// Replaced before every request if the host `is_forgetful`.
    device: Device,
    is_forgetful: bool,
}

impl Page {
    fn new(game: Value) -> Self {
        Self {
            player: "me",
            now: 1_773_489_600_000,
            today: "2026-03-14",
            records: Vec::new(),
            hosts: Some(Vec::new()),
            saved: Value::Null,
            screen: Value::Null,
            game,
            warning: Value::Null,
            outdated: Value::Null,
            device: Device::default(),
            is_forgetful: false,
        }
    }

    fn ask(&mut self, question: Value) -> Result<Value, Refusal> {
        self.now += 1000;
        if self.is_forgetful {
            self.device = Device::default();
        }
        let request = json!({ "player": self.player, "now": self.now, "today": self.today, "question": question, "records": self.records });
        let host = Host {
            lang: Lang::En,
            seed: 7,
            plays_only: false,
            name_key: make24_game::name_key,
            watch: &|_| true,
            rounds: &|| self.hosts.clone(),
            move_player: &|_, _| Ok(()),
        };
        let reply = self.device.handle(request.to_string().as_bytes(), &host)?;
        if !self.is_forgetful {
            self.device.work_ahead();
        }
        let mut reply: Value = serde_json::from_str(&reply.json).unwrap();
        self.warning = reply["warning"].take();
        Ok(reply["view"].take())
    }

    fn aim(&mut self, step: Value, screen: Value) -> Value {
        let question = json!({ "type": "play", "game": self.game, "saved": self.saved, "step": step, "screen": screen });
        let mut played = self.ask(question).unwrap();
        self.records
            .extend(played["records"].as_array().unwrap().iter().cloned());
        (self.saved, self.screen) = (played["saved"].take(), played["screen"].take());
        self.outdated = played["outdated"].take();
        played["game"].take()
    }

    fn arrive(&mut self) -> Value {
        self.aim(Value::Null, Value::Null)
    }

    fn tap(&mut self, kind: &str) -> Value {
        self.aim(json!({ "type": kind }), self.screen.clone())
    }

    fn solve(&mut self) -> Value {
        let board = self.tap("look")["board"].take();
        let (tiles, link) = (&board["tiles"], board["link"].as_str().unwrap());
        let rules = Rules::new(link.rsplit('=').next().unwrap().parse().unwrap());
        let cards = String::from_iter(
            tiles
                .as_array()
                .unwrap()
                .iter()
                .map(|tile| format!("{} ", tile["value"].as_str().unwrap())),
        );
        let puzzle = Puzzle::new(cards.parse().unwrap(), rules).unwrap();
        let text = puzzle.solutions().iter().next().unwrap().to_string();
        self.aim(
            json!({ "type": "answer", "text": text }),
            self.screen.clone(),
        )
    }

    fn history(&mut self) -> Value {
        self.ask(json!({ "type": "history" })).unwrap()
    }

    fn sleep_a_night(&mut self) {
        (self.now, self.today) = (self.now + 86_400_000, "2026-03-15");
    }

    fn play_daily_game(&mut self) {
        self.arrive();
        for _ in 0..5 {
            self.tap("next");
            self.solve();
        }
    }
}
