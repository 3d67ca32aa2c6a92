//! A race with its screens, as a function from messages to [`Output`]s. It has no socket and reads no clock.
//!
//! ```
//! use std::time::Duration;
//! use make24_game::Lang;
//! use make24_app::room::{Opening, Output, Room};
//!
//! let opening = Opening { code: "12345".into(), secret: "s".into(), address: "http://localhost".into(), addresses: vec![], seed: 1 };
//! let mut room = Room::open(br#"{"rounds": 3}"#, opening, &|_| true, Lang::En).unwrap();
//! room.connect(7, Lang::En, "a fresh token".into());
//! room.receive(Duration::ZERO, 7, br#"{"type": "join", "name": "Ann"}"#);
//! assert!(matches!(&room.take_output()[0], Output::Send(7, text) if text.contains("a fresh token")));
//! ```

mod attendance;
mod messages;
pub(crate) mod options;
pub(crate) mod protocol;
mod seating;
mod showing;
#[cfg(test)]
mod tests;
mod turns;
mod view;

use std::collections::HashMap;
use std::time::Duration;

use make24_engine::Watch;
use make24_game::race::{Race, RaceRound, RaceSetup, Scoring, Seat, Stage};
use make24_game::{Lang, Puzzle};
use serde::Serialize;

use crate::views::SolutionsView;
use crate::{Reason, Refusal, limits, wire};
use attendance::Attendance;
pub use attendance::HEARTBEAT;
use options::Options;
use view::Invitation;

/// The host's list of players is sent at most this often, however many of them join or answer.
pub const HOST_REFRESH: Duration = Duration::from_millis(200);

/// A connection's number. The caller never gives one twice.
pub type Link = u64;

#[derive(Debug, Clone)]
pub enum Output {
    Send(Link, String),
    Close(Link),
    /// To be committed, and then reported with [`Room::saved`].
    Save(RaceRound),
    /// The player of this name has been removed, and is to leave the stored results too.
    Forget(String),
}

/// What a room is handed from outside.
#[derive(Debug, Clone)]
pub struct Opening {
    pub code: String,
    pub secret: String,
    /// Where players find the server, such as `http://192.168.1.5:2424`.
    pub address: String,
    /// The others that the host may pick, where the computer is on several networks.
    pub addresses: Vec<String>,
    pub seed: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Role {
    Host,
    Player(Seat),
}

#[derive(Debug)]
struct Client {
    lang: Lang,
    role: Option<Role>,
    /// Becomes the player's, if this client joins.
    fresh_token: String,
    /// The page does. If it stops, it is asleep, though its browser may still answer the line.
    sends_pings: bool,
}

#[derive(Debug)]
pub struct Room {
    /// While whoever runs it sets this, the room takes no new player and no answer.
    pub is_out_of_memory: bool,
    /// It may be empty.
    pub title: String,
    opening: Opening,
    invitation: Invitation,
    race: Race,
    attendance: Attendance,
    /// By round and language.
    solutions: Vec<Vec<SolutionsView>>,
    /// A removed player's stays, so that they can be told why they are not let in.
    tokens: HashMap<String, Seat>,
    /// The token that was given for each join that had a key.
    joins: HashMap<String, String>,
    clients: HashMap<Link, Client>,
    /// Each person's connections, oldest first.
    screens: HashMap<Role, Vec<Link>>,
    /// The stage and round that the screens were last told of.
    shown: (Stage, u32),
    /// While a round is being committed, nobody is shown that it has ended.
    saving_until: Option<Duration>,
    /// Rounds of which it is not yet known whether they were committed.
    rounds_saving: usize,
    is_unsaved: bool,
    host_refresh_at: Option<Duration>,
    last_action: Duration,
    last_seen: Duration,
    output: Vec<Output>,
}

impl Room {
    /// Deals and solves every round, unless `watch` ends that. The room's time begins at zero.
    pub fn open(
        options: &[u8],
        opening: Opening,
        watch: &dyn Watch,
        lang: Lang,
    ) -> Result<Self, Refusal> {
        let (race, title) =
            wire::decode::<Options>(options, lang)?.race(opening.seed, watch, lang)?;
        let is_nearest = race.setup().scoring == Scoring::Nearest;
        let in_each_language = |puzzle: &Puzzle| {
            Lang::ALL
                .iter()
                .map(|&lang| SolutionsView::after_race(puzzle, is_nearest, lang))
                .collect()
        };
        Ok(Self {
            is_out_of_memory: false,
            title,
            invitation: Invitation::new(&opening.address, &opening.code),
            opening,
            solutions: race.puzzles().map(in_each_language).collect(),
            shown: (race.stage(), race.round()),
            race,
            tokens: HashMap::new(),
            joins: HashMap::new(),
            attendance: Attendance::default(),
            clients: HashMap::new(),
            screens: HashMap::new(),
            saving_until: None,
            rounds_saving: 0,
            is_unsaved: false,
            host_refresh_at: None,
            last_action: Duration::ZERO,
            last_seen: Duration::ZERO,
            output: Vec::new(),
        })
    }

    pub fn setup(&self) -> &RaceSetup {
        self.race.setup()
    }

    /// Whether no further round will be saved.
    pub fn is_over(&self) -> bool {
        self.race.stage() == Stage::Podium && self.rounds_saving == 0
    }

    /// See [`Race::bytes`].
    pub fn bytes(&self) -> usize {
        self.race.bytes
    }

    /// What is to be done, in order.
    pub fn take_output(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.output)
    }

    /// When the room should be closed, unless something happens first.
    pub fn expiry(&self) -> Duration {
        let idle = self.last_action + limits::IDLE;
        if self.screens.is_empty() {
            idle.min(self.last_seen + limits::EMPTY_ROOM)
        } else {
            idle
        }
    }

    /// When [`Self::tick`] must next be called.
    pub fn deadline(&self) -> Duration {
        let soon = [
            self.race.deadline(),
            self.attendance.deadline(),
            self.saving_until.or(self.host_refresh_at),
        ];
        soon.into_iter()
            .flatten()
            .fold(self.expiry(), Duration::min)
    }

    /// `fresh_token` must be unguessable.
    pub fn connect(&mut self, link: Link, lang: Lang, fresh_token: String) {
        let client = Client {
            lang,
            role: None,
            fresh_token,
            sends_pings: false,
        };
        self.clients.insert(link, client);
    }

    /// The connection has answered a check of the line, which is due at each [`HEARTBEAT`].
    pub fn line_answered(&mut self, now: Duration, link: Link) {
        if let Some(&Client {
            role: Some(role),
            sends_pings: false,
            ..
        }) = self.clients.get(&link)
        {
            self.heard(now, role);
        }
        self.tick(now);
    }

    /// The person keeps their seat.
    pub fn disconnect(&mut self, now: Duration, link: Link) {
        self.drop_link(now, link);
        self.tick(now);
    }

    fn drop_link(&mut self, now: Duration, link: Link) {
        let Some(role) = self.clients.remove(&link).and_then(|client| client.role) else {
            return;
        };
        let links = self.screens.entry(role).or_default();
        links.retain(|&other| other != link);
        if links.is_empty() {
            self.screens.remove(&role);
            if let Role::Player(seat) = role {
                self.race.set_absent(now, seat, true);
            }
        }
        self.last_seen = now;
        self.refresh_host(now);
    }

    pub fn saved(&mut self, now: Duration, is_committed: bool) {
        (self.saving_until, self.is_unsaved) = (None, !is_committed);
        self.rounds_saving = self.rounds_saving.saturating_sub(1);
        self.refresh_host(now);
        self.tick(now);
    }

    /// Lets time pass, and tells the screens what has changed.
    pub fn tick(&mut self, now: Duration) {
        self.race.tick(now);
        for seat in self.attendance.newly_silent(now) {
            self.race.set_absent(now, seat, true);
            self.refresh_host(now);
        }
        for round in self.race.take_finished() {
            self.saving_until = Some(now + limits::SAVE_WAIT);
            self.rounds_saving += 1;
            self.output.push(Output::Save(round));
        }
        self.saving_until.take_if(|until| *until <= now);
        if self.saving_until.is_some() {
            return;
        }
        let stage = (self.race.stage(), self.race.round());
        if std::mem::replace(&mut self.shown, stage) != stage {
            self.show_everyone(now);
        } else if self.host_refresh_at.take_if(|at| *at <= now).is_some() {
            self.show(now, &self.links_of(Role::Host));
        }
    }

    fn heard(&mut self, now: Duration, role: Role) {
        let Role::Player(seat) = role else { return };
        self.attendance.heard(now, seat);
        if self.race.players()[&seat].is_absent() {
            self.race.set_absent(now, seat, false);
            self.refresh_host(now);
        }
    }

    fn links_of(&self, role: Role) -> Vec<Link> {
        self.screens.get(&role).cloned().unwrap_or_default()
    }

    fn refresh_host(&mut self, now: Duration) {
        self.host_refresh_at.get_or_insert(now + HOST_REFRESH);
    }

    fn send(&mut self, link: Link, message: &impl Serialize) {
        self.output.push(Output::Send(link, wire::encode(message)));
    }

    fn dismiss(&mut self, now: Duration, link: Link, reason: Reason) {
        self.send(link, &reason.said(self.clients[&link].lang));
        self.close(now, link);
    }

    fn close(&mut self, now: Duration, link: Link) {
        self.drop_link(now, link);
        self.output.push(Output::Close(link));
    }
}
