//! Saying what was taken for what, so that nothing is assumed in silence.

use std::sync::Arc;

use make24_game::{Lang, say};
use make24_table::{Choices, Role, Row};
use serde::Serialize;

use super::job::Job;
use super::words::{ANSWER_COLUMN, ENCODING, TARGET_COLUMN, Voice, brief, quoted};

/// JSON rows may each have other fields. More ways of reading them than this would bury the results.
const MOST_READINGS: usize = 20;

/// How a table was read, from one line on.
#[derive(Debug, Clone, Serialize)]
pub struct Reading {
    /// Of the first row that was read in this way.
    pub line: u64,
    #[serde(flatten)]
    pub choices: Choices,
    /// The target of rows that have none of their own, if they get one.
    pub target: Option<i64>,
    /// Whether the user gave it. Otherwise it is the rule set's.
    pub is_target_given: bool,
    /// All of this in one line, in the job's language.
    pub message: String,
}

/// Each way in which a table's rows were read: one, unless JSON rows differ or the encoding shows late.
#[derive(Default)]
pub(super) struct Readings {
    list: Vec<Reading>,
    last: Option<Arc<Choices>>,
}

impl Readings {
    /// Takes each row in turn, and gives a reading when there is a new one.
    #[inline]
    pub(super) fn observe(&mut self, job: &Job, line: u64, row: &Row) -> Option<&Reading> {
        let choices = row.choices();
        if self
            .last
            .as_ref()
            .is_some_and(|last| Arc::ptr_eq(last, choices))
        {
            return None;
        }
        self.add(job, line, row)
    }

    fn add(&mut self, job: &Job, line: u64, row: &Row) -> Option<&Reading> {
        let choices = row.choices();
        self.last = Some(choices.clone());
        if self.list.len() == MOST_READINGS
            || self.list.iter().any(|earlier| earlier.choices == **choices)
        {
            return None;
        }
        let given = job.rules.given_target();
        let target = if choices.is_grid {
            job.rules.usual_target()
        } else if choices.target_column.is_some() || choices.target_at.is_some() {
            given
        } else {
            job.rules.of(row).ok().map(|rules| rules.target())
        };
        let mut reading = Reading {
            line,
            choices: Choices::clone(choices),
            target,
            is_target_given: given.is_some(),
            message: String::new(),
        };
        reading.message = reading.in_words(job);
        if !self.list.is_empty() {
            reading.message = say!(
                job.voice.lang,
                "read-later",
                line = line,
                reading = reading.message
            );
        }
        self.list.push(reading);
        self.list.last()
    }

    pub(super) fn list(&self) -> &[Reading] {
        &self.list
    }
}

impl Reading {
    fn in_words(&self, job: &Job) -> String {
        let (choices, lang) = (&self.choices, job.voice.lang);
        let listed = |id, names: &[String]| {
            (!names.is_empty()).then(|| say!(lang, id, names = quoted(names, lang)))
        };
        let sentences = [
            answers(choices, job.voice),
            cards(choices, lang),
            listed("read-marked", &choices.marked_columns),
            choices.has_replies.then(|| say!(lang, "read-replies")),
            listed("read-unused", &choices.unused_columns),
            (!choices.missing_questions.is_empty()).then(|| {
                say!(
                    lang,
                    "read-missing",
                    numbers = lang.list(&choices.missing_questions)
                )
            }),
            job.paper
                .as_ref()
                .map(|set| say!(lang, "read-paper", title = brief(&set.paper.title()))),
            choices.mixes_sizes.then(|| say!(lang, "read-mixed-sizes")),
            if job.ignores_targets {
                None
            } else {
                self.target_in_words(job.voice)
            },
            choices
                .rules_column
                .as_ref()
                .filter(|_| job.rules.takes_presets_from_rows())
                .map(|name| say!(lang, "read-rules", name = brief(name))),
            choices
                .signs_column
                .as_ref()
                .filter(|_| job.rules.takes_signs_from_rows())
                .map(|name| say!(lang, "read-signs", name = brief(name))),
            listed("read-groups", &choices.group_columns),
            choices
                .sheet
                .as_ref()
                .map(|name| say!(lang, "read-sheet", name = brief(name))),
            choices.guessed_encoding.map(|encoding| {
                say!(
                    lang,
                    "read-encoding",
                    encoding = encoding,
                    flag = job.voice.name(ENCODING)
                )
            }),
        ];
        lang.paragraph(sentences.into_iter().flatten())
    }

    fn target_in_words(&self, voice: Voice) -> Option<String> {
        let lang = voice.lang;
        if let Some(end) = self.choices.target_at {
            return Some(lang.name_of("read-target", end));
        }
        let source = match (&self.choices.target_column, self.target) {
            (None, Some(target)) if self.choices.is_grid => {
                say!(lang, "read-grid-target", target = target.to_string())
            }
            (Some(name), None) => say!(lang, "read-targets", name = brief(name)),
            (Some(name), Some(target)) => say!(
                lang,
                "read-targets-or",
                name = brief(name),
                target = target.to_string()
            ),
            (None, Some(target)) if self.is_target_given => {
                say!(lang, "read-target-given", target = target.to_string())
            }
            (None, Some(target)) => say!(lang, "read-target-usual", target = target.to_string()),
            (None, None) => return None,
        };
        if self.choices.other_targets.is_empty() {
            return Some(source);
        }
        Some(lang.paragraph([
            source,
            say!(
                lang,
                "read-other-targets",
                names = quoted(&self.choices.other_targets, lang),
                flag = voice.name(TARGET_COLUMN)
            ),
        ]))
    }
}

/// A heading over several columns is named once, with their number.
fn columns(names: &[String], lang: Lang) -> String {
    match names {
        [first, _, ..] if names.iter().all(|name| name == first) => say!(
            lang,
            "read-spanning",
            name = brief(first),
            count = names.len()
        ),
        _ => quoted(names, lang),
    }
}

fn answers(choices: &Choices, voice: Voice) -> Option<String> {
    let lang = voice.lang;
    let names = columns(&choices.answer_columns, lang);
    if choices.answer_columns.is_empty() {
        None
    } else if choices.roles.contains(&Role::WrongList) {
        Some(say!(lang, "read-wrong-list", names = names))
    } else if choices.is_grid {
        Some(say!(lang, "read-grid", names = names))
    } else if choices.other_answers.is_empty() {
        Some(say!(lang, "read-answers", names = names))
    } else {
        Some(say!(
            lang,
            "read-answers-not",
            names = names,
            others = quoted(&choices.other_answers, lang),
            flag = voice.name(ANSWER_COLUMN)
        ))
    }
}

fn cards(choices: &Choices, lang: Lang) -> Option<String> {
    let names = columns(&choices.cards_columns, lang);
    if choices.cards_columns.is_empty() {
        None
    } else if !choices.has_header {
        Some(say!(lang, "read-lines"))
    } else if choices.has_pattern {
        Some(say!(lang, "read-pattern", names = names))
    } else {
        Some(say!(lang, "read-cards", names = names))
    }
}
