//! All that the page asks when it is not in a race. The server and the WebAssembly host both answer with this.
//!
//! The device keeps the truth: its clock, its history and its saved game come with each request. So a
//! request can be sent again, and a host can forget everything, and nothing is lost.

pub(crate) mod menu;
pub(crate) mod players;
pub(crate) mod saved_game;
#[cfg(test)]
mod tests;
mod visit;

use jiff::Timestamp;
use make24_game::Entry;
use make24_game::learn::Coach;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::history::HistoryView;
use crate::puzzles::PuzzleText;
use crate::solo::learn::ProgressView;
use crate::solo::solver;
use crate::{Reason, Refusal, wire};
use menu::Menu;
pub use menu::rules_for_age;
use saved_game::{LiveGame, Play};
pub use visit::Host;
use visit::{Visit, date};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "DeviceQuestion"))]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Question {
    Menu,
    Solve {
        puzzle: PuzzleText,
        #[serde(default)]
        #[cfg_attr(test, ts(optional = nullable))]
        from: usize,
    },
    Explain {
        formula: String,
    },
    Play(Play),
    History {
        #[serde(default)]
        #[cfg_attr(test, ts(optional = nullable))]
        from: usize,
    },
    /// The path of lessons, and what to practise next.
    Progress,
    /// The coach's rating of the player, unless it has neither a round nor an age to go by.
    Ability,
    /// Which of these names, and of the host's, are one player.
    Players {
        known: Vec<String>,
    },
    /// The player whom a typed name stands for, who may be one of those `known`.
    Name {
        typed: String,
        known: Vec<String>,
    },
    /// The request's records as they are to be stored, and as the `owner`'s if one is given.
    Check {
        owner: Option<String>,
    },
    /// The rounds that the host keeps for this device.
    HostsRecords,
    /// Has the host give a player's rounds to another, or delete them. The device moves its own.
    MovePlayer {
        name: String,
        to: Option<String>,
    },
}

#[derive(Deserialize)]
struct DeviceRequest<'r> {
    player: String,
    /// Unix time, in milliseconds.
    now: u64,
    today: String,
    age: Option<u8>,
    #[serde(borrow)]
    question: &'r RawValue,
    /// The history, which is sent only after a refusal with [`Reason::NeedsHistory`]; or those to check.
    #[serde(borrow)]
    records: Option<Vec<&'r RawValue>>,
}

pub struct Reply {
    pub json: String,
    /// The rounds that have just ended, each with its number in its game.
    pub ended: Vec<(usize, Entry)>,
}

/// Answers one device. It remembers the latest game only to save playing it through again.
#[derive(Default)]
pub struct Device {
    latest: Option<LiveGame>,
}

impl Device {
    /// The reply is `{"view": …, "warning": …}`.
    pub fn handle(&mut self, json: &[u8], host: &Host) -> Result<Reply, Refusal> {
        let lang = host.lang;
        let request: DeviceRequest = wire::decode_large(json, lang)?;
        let question = wire::decode_question(request.question.get(), lang)?;
        if host.plays_only && !matches!(question, Question::Play(_)) {
            return Err(Reason::BadMessage.because(lang, "play"));
        }
        if i64::try_from(request.now).map_or(true, |now| Timestamp::from_millisecond(now).is_err())
        {
            return Err(Reason::BadMessage.because(lang, "now"));
        }
        let today = date(&request.today, lang)?;
        let mut visit = Visit {
            player: &request.player,
            now: request.now,
            today,
            age: request.age,
            records: request.records.as_deref(),
            host,
            warning: None,
        };
        let mut ended = Vec::new();
        let view = match question {
            Question::Menu => wire::encode(&Menu::new(lang)),
            Question::Solve { puzzle, from } => wire::encode(&solver::solve(&puzzle, from, lang)?),
            Question::Explain { formula } => wire::encode(&solver::explanation(&formula, lang)),
            Question::Play(play) => {
                let played = play.answer(&mut self.latest, &mut visit)?;
                let view = wire::encode(&played);
                ended = played.ended;
                view
            }
            Question::History { from } => wire::encode(&HistoryView::of(
                &visit.own_rounds()?,
                from,
                today,
                request.age,
                lang,
            )),
            Question::Progress => wire::encode(&ProgressView::of(
                &Coach::of(&visit.own_rounds()?, today, request.age),
                lang,
            )),
            Question::Ability => {
                let coach = Coach::of(&visit.own_rounds()?, today, request.age);
                let is_known = coach.rounds > 0 || request.age.is_some();
                wire::encode(&is_known.then(|| coach.proven_ability()))
            }
            Question::Players { known } => wire::encode(&players::everyone(known, &mut visit)),
            Question::Name { typed, known } => wire::encode(&players::name(&typed, known, host)?),
            Question::Check { owner } => {
                let owner = players::storable(owner.as_deref(), lang)?;
                wire::encode(&players::checked(owner, &visit)?)
            }
            Question::HostsRecords => wire::encode(&players::hosts_records(&mut visit)),
            Question::MovePlayer { name, to } => {
                let moved = (host.move_player)(&name, players::storable(to.as_deref(), lang)?);
                moved.map_err(|cause| Reason::Failed.because(lang, cause))?;
                wire::encode(&())
            }
        };
        Ok(Reply {
            json: format!(
                "{{\"view\":{view},\"warning\":{}}}",
                wire::encode(&visit.warning)
            ),
            ended,
        })
    }

    /// Does now, while the player thinks, what the next tap would otherwise wait for.
    pub fn work_ahead(&mut self) {
        if let Some(latest) = &mut self.latest {
            latest.game.work_ahead();
        }
    }
}
