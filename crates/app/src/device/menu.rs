//! The page's words, and the choices that it offers.

use std::collections::HashMap;
use std::fmt::Display;
use std::ops::RangeInclusive;

use make24_engine::{Level, Preset};
use make24_game::learn::{AGES, Course};
use make24_game::race::Scoring;
use make24_game::{DAILY_GAMES, DEFAULT_PLAYER, Lang, Mode, say};
use serde::Serialize;

use crate::chooser::ChooserMenu;
use crate::{history, limits, worksheet};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "menu")]
pub(crate) struct Menu {
    /// Each `page-` message of the catalogue. The page fills in `{it}`.
    words: HashMap<&'static str, String>,
    lang_tag: &'static str,
    modes: Vec<Choice>,
    /// How each mode scores.
    scoring: HashMap<&'static str, String>,
    /// Each mode's rules, until others are chosen.
    usual_rules: HashMap<&'static str, &'static str>,
    /// Each age that can be given, with the rule set that suits it where that is not the modes' own.
    ages: Vec<(u8, Option<&'static str>)>,
    /// The rule sets that have a daily game.
    daily_rules: Vec<&'static str>,
    /// The lessons and other games of Learn.
    courses: Vec<&'static str>,
    levels: Vec<Choice>,
    chooser: ChooserMenu,
    race_scorings: Vec<Choice>,
    /// Whose rounds they are until a name is given.
    default_player: &'static str,
    history_version: u32,
    history_bytes: usize,
    /// The most records that one request carries, and the order of their fields there.
    history_rounds: usize,
    record_fields: Vec<&'static str>,
    nickname_chars: usize,
    answer_chars: usize,
    listed_races: usize,
    idle_ms: u128,
    rounds: RangeInclusive<usize>,
    round_seconds: RangeInclusive<u64>,
    sheet: SheetForm,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SheetForm {
    usual_count: usize,
    counts: RangeInclusive<usize>,
    versions: RangeInclusive<usize>,
    title_chars: usize,
    sections: usize,
    points: RangeInclusive<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Choice {
    id: String,
    name: String,
    about: String,
}

fn choices<T: Display + Copy>(
    lang: Lang,
    option: &str,
    all: &[T],
    about: impl Fn(T) -> String,
) -> Vec<Choice> {
    all.iter()
        .map(|&one| Choice {
            id: one.to_string(),
            name: lang.name_of(option, one),
            about: about(one),
        })
        .collect()
}

/// The rule set that suits an age, where that is not each mode's own.
pub fn rules_for_age(age: u8) -> Option<Preset> {
    match age {
        ..=7 => Some(Preset::Starter),
        8..=9 => Some(Preset::Junior),
        _ => None,
    }
}

impl Menu {
    pub(crate) fn new(lang: Lang) -> Self {
        let words = lang
            .message_ids()
            .filter_map(|id| Some((id.strip_prefix("page-")?, say!(lang, id, it = "{it}"))));

        let any_level = Choice {
            id: String::new(),
            name: say!(lang, "level-any"),
            about: String::new(),
        };
        Self {
            words: words.chain([("title", say!(lang, "title"))]).collect(),
            lang_tag: lang.tag(),
            modes: choices(lang, "mode", Mode::ALL, |mode| lang.mode_summary(mode)),
            scoring: Mode::ALL
                .iter()
                .map(|&mode| (mode.name(), lang.scoring(mode)))
                .collect(),
            usual_rules: Mode::ALL
                .iter()
                .map(|mode| (mode.name(), mode.preset().name()))
                .collect(),
            ages: AGES
                .map(|age| (age, rules_for_age(age).map(Preset::name)))
                .collect(),
            daily_rules: DAILY_GAMES
                .iter()
                .map(|(preset, _)| preset.name())
                .collect(),
            courses: Course::all().map(Course::name).collect(),
            levels: [any_level]
                .into_iter()
                .chain(choices(lang, "level", Level::ALL, |_| String::new()))
                .collect(),

            chooser: ChooserMenu::new(lang),
            race_scorings: choices(lang, "race-scoring", Scoring::ALL, |scoring| {
                lang.race_scoring(scoring)
            }),
            default_player: DEFAULT_PLAYER,
            history_version: history::VERSION,
            history_bytes: limits::HISTORY_BYTES,
            history_rounds: limits::HISTORY_ROUNDS,
            record_fields: history::FIELDS.split(' ').collect(),
            nickname_chars: limits::NICKNAME_CHARS,
            answer_chars: limits::ANSWER_CHARS,
            listed_races: limits::LISTED_RACES,
            idle_ms: limits::IDLE.as_millis(),
            rounds: limits::ROUNDS,
            round_seconds: limits::ROUND_SECONDS,
            sheet: SheetForm {
                usual_count: worksheet::USUAL_COUNT,
                counts: 1..=worksheet::MAX_COUNT,
                versions: 1..=worksheet::MAX_VERSIONS,
                title_chars: worksheet::MAX_TITLE_CHARS,
                sections: worksheet::MAX_SECTIONS,
                points: 1..=worksheet::MAX_POINTS,
            },
        }
    }
}
