//! A paper or a race as a class sat it, and what its marks come to.

use jiff::civil::Date;
use make24_engine::{Rules, Technique, Watch};
use make24_game::{Lang, say};

use super::class::{Away, Class, Pupil, StoredPaper, StoredRow};
use crate::marking::{
    ClassReport, Count, Job, KeptMark, Markbook, ReportForm, ReportView, SetQuestion,
};
use crate::worksheet::Kind;
use crate::{Refusal, wire};

pub(super) struct Sitting<'c> {
    pub(super) id: &'c str,
    pub(super) title: String,
    pub(super) date: Date,
    pub(super) versions: Vec<Vec<SetQuestion>>,
    /// Until every pupil's marks are in, those who have not been reached would seem to be all right.
    pub(super) is_done: bool,
    pub(super) is_removed: bool,
    pub(super) is_race: bool,
    /// It came from a file of marks, which does not say its rules or its deck.
    is_guessed: bool,
    stored: &'c StoredPaper,
}

/// One pupil's part in a sitting. Their marks are kept while they are said to be away, in case that was a mistake.
pub(super) struct Row<'s> {
    pub(super) away: Option<Away>,
    pub(super) version: usize,
    pub(super) questions: &'s [SetQuestion],
    pub(super) marks: Vec<KeptMark>,
}

impl<'c> Sitting<'c> {
    /// `None` if it is damaged.
    pub(super) fn open(id: &'c str, stored: &'c StoredPaper) -> Option<Self> {
        let questions = stored.questions.get()?;
        Some(Self {
            id,
            title: stored.title.or_usual(),
            date: wire::date(stored.date.get()?)?,
            versions: questions.open()?,
            is_done: stored.done.or_usual(),
            is_removed: stored.removed.or_usual(),
            is_race: questions.race.is_some(),
            is_guessed: questions.is_guessed,
            stored,
        })
    }

    pub(super) fn begun_at(&self) -> u64 {
        self.stored.questions.set_at()
    }

    /// That the class has these puzzles already.
    pub(super) fn already(&self, lang: Lang) -> String {
        say!(
            lang.for_teachers(),
            "book-earlier",
            title = self.title.as_str(),
            date = self.date.to_string()
        )
    }

    /// Those of every version.
    pub(super) fn questions(&self) -> impl Iterator<Item = &SetQuestion> {
        self.versions.iter().flatten()
    }

    fn stored_row(&self, pupil: &str) -> Option<&StoredRow> {
        self.stored.rows.get(pupil)?.get()
    }

    /// What tells the row of a file that the teacher said was this pupil's.
    pub(super) fn source(&self, pupil: &str) -> Option<&String> {
        self.stored_row(pupil)?.source.get()
    }

    pub(super) fn row(&self, pupil: &str) -> Row<'_> {
        let stored = self.stored_row(pupil);
        let version = stored
            .map_or(0, |row| row.version.or_usual())
            .min(self.versions.len() - 1);
        let questions = &self.versions[version];
        let mark = |number| {
            stored
                .and_then(|row| row.marks.get(&number)?.get().copied())
                .unwrap_or(KeptMark::RIGHT)
        };
        Row {
            away: stored.map_or(Some(Away::NotSet), |row| row.away.get().copied()),
            version,
            questions,
            marks: (1..=questions.len()).map(mark).collect(),
        }
    }

    /// How many of a pupil's answers were right, in all and by technique.
    pub(super) fn count(
        &self,
        pupil: &str,
        mut by_technique: impl FnMut(Technique, Count),
    ) -> Result<Count, Away> {
        let (row, mut all) = (self.row(pupil), Count::default());
        if let Some(away) = row.away {
            return Err(away);
        }
        for (set, mark) in row.questions.iter().zip(row.marks) {
            let Some(ways) = mark.ways() else { continue };
            let count = Count {
                right: (ways > 0).into(),
                tries: 1,
            };
            all += count;
            if let Some(technique) = set.technique {
                by_technique(technique, count);
            }
        }
        Ok(all)
    }

    /// The kind of hand to practise after one of its questions. Where that was only guessed, it is that of the
    /// latest of `all` that was set with such hands, or else what such hands in all of them suggest.
    pub(super) fn kind_after(&self, set: &SetQuestion, all: &[Sitting]) -> Kind {
        if !self.is_guessed {
            return set.kind.clone();
        }
        let (hand, rules) = (set.question.puzzle.hand(), set.question.puzzle.rules());
        let is_alike = |other: &&SetQuestion| {
            let other = other.question.puzzle;
            other.hand().cards().len() == hand.cards().len()
                && other.rules().target() == rules.target()
                && set.technique.is_none_or(|one| one.suits(other.rules()))
        };
        let alike = |is_guessed| {
            let sittings = all
                .iter()
                .rev()
                .filter(move |one| one.is_guessed == is_guessed && !one.is_removed);
            sittings.flat_map(Sitting::questions).filter(is_alike)
        };
        // Any others were chosen when the file was marked.
        let has_usual_rules = Rules::default()
            .with_target(rules.target())
            .is_ok_and(|usual| usual == *rules);
        if has_usual_rules && let Some(other) = alike(false).next() {
            return other.kind.clone();
        }
        let puzzles = alike(true).map(|other| (*other.question.puzzle.hand(), *rules));
        Kind::of(hand, rules, None, &Vec::from_iter(puzzles))
    }

    /// Its markbook, and the points of each pupil on the roll.
    pub(super) fn marked(
        &self,
        roll: &[Pupil],
        job: &Job,
    ) -> Result<(Markbook, Vec<i64>), Refusal> {
        let (mut book, mut points) = (Markbook::default(), Vec::new());
        for pupil in roll {
            let row = self.row(&pupil.id);
            points.push(match row.away {
                Some(Away::NotSet) => 0,
                away => book.add_kept(
                    job,
                    &pupil.name,
                    row.questions,
                    away.is_none().then_some(&row.marks),
                )?,
            });
        }
        Ok((book, points))
    }

    /// The report that a file of these marks would get.
    pub(super) fn report(
        &self,
        class: &Class,
        form: ReportForm,
        watch: &dyn Watch,
        lang: Lang,
    ) -> Result<ReportView, Refusal> {
        let job = form.job(lang);
        let (book, _) = self.marked(&class.roll(), &job)?;
        if book.scores().is_empty() {
            return Err(Refusal::bad_input(say!(
                lang.for_teachers(),
                "book-nobody-sat"
            )));
        }
        let mut report = ClassReport::new(&book, &job, &[], watch);
        report.title = say!(lang, "report-title-of", title = self.title.as_str());
        report.occasion = Some(format!("{} · {}", class.name.or_usual(), self.date));
        let sittings = class.sittings(lang)?;
        report.follow_up = report.follow_up_like(|hand, rules| {
            let set = self.questions().find(|set| {
                (set.question.puzzle.hand(), set.question.puzzle.rules()) == (hand, rules)
            })?;
            Some(self.kind_after(set, &sittings))
        });
        ReportView::of(report, form, lang)
    }
}
