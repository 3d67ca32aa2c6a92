//! A paper that is played one hand at a time, on a projector or in a race.

use make24_game::race::RaceQuestion;
use make24_game::{Lang, say};
use serde::Serialize;

use super::{Paper, Question, Task};
use crate::lectern::LecternView;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SlideView {
    title: String,
    /// How many hands the paper has.
    count: usize,
    /// The name of each.
    versions: Vec<String>,
    lectern: LecternView,
}

impl SlideView {
    /// The hand with this number in a version, which counts from 0; or the nearest that there is.
    pub(crate) fn of(paper: &Paper, version: usize, number: usize, lang: Lang) -> Self {
        let version = version.min(paper.versions() - 1);
        let slides = paper.questions(version);
        let (question, rounds) = (slides[number.clamp(1, slides.len()) - 1], slides.len());
        let title = say!(lang, "round-of", round = question.number, rounds = rounds);
        let unscored = RaceQuestion {
            worth: 1,
            ..question.for_race()
        };
        Self {
            title: paper.in_version(title, version, lang),
            count: rounds,
            versions: ('A'..).take(paper.versions()).map(String::from).collect(),
            lectern: LecternView::of(
                &unscored,
                question.answers(lang),
                paper.has_unsolvable(version),
                lang,
            ),
        }
    }
}

impl Question {
    pub(crate) fn for_race(&self) -> RaceQuestion {
        RaceQuestion {
            puzzle: self.puzzle,
            task: self.task,
            worth: self.points,
        }
    }
}

impl Paper {
    /// Whether a version asks for a solution that there is not. Only the teacher's own hands can.
    pub(crate) fn has_unsolvable(&self, version: usize) -> bool {
        let parts = self.parts(version.min(self.versions() - 1));
        parts.iter().any(|(section, questions)| {
            section.task != Task::Impossible
                && !section.own.is_empty()
                && questions.iter().any(|one| !one.puzzle.is_solvable())
        })
    }

    /// A title with its version's name, if the paper has several.
    pub(crate) fn in_version(&self, title: String, version: usize, lang: Lang) -> String {
        match self.version_name(version, lang) {
            Some(name) => format!("{title} · {name}"),
            None => title,
        }
    }
}
