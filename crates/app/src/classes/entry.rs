//! A paper that was marked by hand: a grid of pupils by questions, which starts all right.

use make24_engine::Watch;
use make24_game::Lang;
use serde::{Deserialize, Serialize};

use super::changes::Changes;
use super::class::{Away, Class, Pupil, read_date};
use super::sitting::Sitting;
use crate::marking::{Job, KeptPaper, judge_typed};
use crate::worksheet::read_paper;
use crate::{Refusal, wire};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GridView {
    title: String,
    date: String,
    is_done: bool,
    /// Each version's questions.
    versions: Vec<Vec<GridQuestion>>,
    rows: Vec<GridRow>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GridQuestion {
    puzzle: String,
    /// How many solutions can score.
    ways: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GridRow {
    pupil: Pupil,
    away: Option<Away>,
    version: usize,
    /// How many solutions scored in each question, or null if the pupil had no chance at it.
    ways: Vec<Option<u8>>,
    points: i64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct JudgedView {
    ways: usize,
    lines: Vec<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Beginning {
    /// A saved sheet, a code or a link.
    sheet: String,
    date: String,
    /// The pupils who were set it, if not all were.
    only: Option<Vec<String>>,
    /// It is kept beside any earlier paper with the same puzzles.
    #[serde(default)]
    is_another: bool,
}

/// A paper that has been begun is gone on with. If it was finished, a note says so.
pub(super) fn begin(
    class: &Class,
    asked: &Beginning,
    watch: &dyn Watch,
    lang: Lang,
) -> Result<Changes, Refusal> {
    let paper = read_paper(&asked.sheet, watch, lang)?;
    let questions = KeptPaper::of(&paper, watch, lang)?;
    if !asked.is_another
        && let Some(earlier) = class.sitting_of(&questions, lang)?
    {
        let mut changes = Changes::about(earlier.id);
        if earlier.is_done {
            changes.note(earlier.already(lang));
        }
        return Ok(changes);
    }
    let (id, date) = (class.next_id_for(&questions), read_date(&asked.date, lang)?);
    let mut changes = Changes::about(&id);
    changes.add_paper(&id, &paper.full_title(), date, &questions);
    let only = asked.only.as_ref();
    for pupil in class.roll() {
        if !pupil.has_left && only.is_none_or(|only| only.contains(&pupil.id)) {
            changes.add_row(&id, &pupil.id);
        }
    }
    Ok(changes)
}

impl Sitting<'_> {
    pub(super) fn grid(&self, roll: Vec<Pupil>, lang: Lang) -> Result<GridView, Refusal> {
        let (_, points) = self.marked(&roll, &Job::of_class(lang))?;
        let mut rows = Vec::new();
        for (pupil, points) in roll.into_iter().zip(points) {
            let row = self.row(&pupil.id);
            if !pupil.has_left || row.away != Some(Away::NotSet) {
                let ways = row.marks.iter().map(|mark| mark.ways()).collect();
                rows.push(GridRow {
                    pupil,
                    away: row.away,
                    version: row.version,
                    ways,
                    points,
                });
            }
        }
        let versions = self.versions.iter().map(|questions| {
            let questions = questions.iter().map(|set| GridQuestion {
                puzzle: set.puzzle_text(),
                ways: set.ways.unwrap_or(1).clamp(1, u8::MAX.into()),
            });
            questions.collect()
        });
        Ok(GridView {
            title: self.title.clone(),
            date: self.date.to_string(),
            is_done: self.is_done,
            versions: versions.collect(),
            rows,
        })
    }

    /// What a pupil wrote for one question, as a file's marking would judge it.
    pub(super) fn judge(
        &self,
        pupil: &str,
        number: usize,
        text: &str,
        lang: Lang,
    ) -> Result<JudgedView, Refusal> {
        let questions = self.row(pupil).questions;
        let number = wire::within(number, &(1..=questions.len()), "report-number", lang)?;
        let (ways, lines) = judge_typed(
            wire::short_answer(text, lang)?,
            &questions[number - 1].question,
            lang,
        )?;
        Ok(JudgedView { ways, lines })
    }
}
