//! What a class's papers add up to: for each pupil and for the class, by paper, by week and by technique.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::Date;
use make24_engine::{Technique, Watch};
use make24_game::{Lang, say};

use super::class::{Away, Class, Pupil};
use super::sitting::Sitting;
use crate::Refusal;
use crate::marking::{Band, Count, FEWEST_TRIES, Job, Standing, go_on};
use crate::worksheet::Kind;

pub(super) struct Term<'c> {
    pub(super) class_name: String,
    /// Those that count, earliest first.
    pub(super) sittings: Vec<Sitting<'c>>,
    /// In the order of the list. Those who left with no marks are not among them.
    pub(super) pupils: Vec<(Pupil, Record)>,
    pub(super) whole: Record,
    /// Some would count if the term began earlier.
    has_earlier: bool,
}

/// A pupil's results, or the sum of the class's.
#[derive(Default)]
pub(super) struct Record {
    pub(super) count: Count,
    /// Of papers alone, since a race gives hundreds for speed.
    pub(super) points: i64,
    pub(super) techniques: BTreeMap<Technique, Count>,
    /// For each of the term's sittings.
    pub(super) papers: Vec<Result<(Count, i64), Away>>,
}

/// Pupils whose weakest technique is the same.
pub(super) struct Group<'t> {
    pub(super) technique: Technique,
    pub(super) pupils: Vec<&'t (Pupil, Record)>,
}

impl<'c> Term<'c> {
    pub(super) fn of(class: &'c Class, watch: &dyn Watch, lang: Lang) -> Result<Self, Refusal> {
        let (roll, job, mut sittings) = (class.roll(), Job::of_class(lang), class.sittings(lang)?);
        sittings.retain(|one| one.is_done && !one.is_removed);
        let has_earlier = sittings.iter().any(|one| !class.is_in_term(one.date));
        sittings.retain(|one| class.is_in_term(one.date));
        let (mut records, mut whole) = (
            Vec::from_iter(roll.iter().map(|_| Record::default())),
            Record::default(),
        );
        for sitting in &sittings {
            go_on(watch, lang)?;
            let (_, points) = sitting.marked(&roll, &job)?;
            let mut sum = (Count::default(), 0);
            for ((pupil, record), points) in roll.iter().zip(&mut records).zip(points) {
                let count = sitting.count(&pupil.id, |technique, count| {
                    *record.techniques.entry(technique).or_default() += count;
                    *whole.techniques.entry(technique).or_default() += count;
                });
                record.add(sitting, count.map(|count| (count, points)));
                sum.0 += count.unwrap_or_default();
                sum.1 += points;
            }
            whole.add(sitting, Ok(sum));
        }
        let mut pupils = Vec::from_iter(roll.into_iter().zip(records));
        pupils.retain(|(pupil, record)| !pupil.has_left || record.sat() > 0);
        Ok(Self {
            class_name: class.name.or_usual(),
            sittings,
            pupils,
            whole,
            has_earlier,
        })
    }

    /// Why no paper counts, if none does.
    pub(super) fn emptiness(&self, lang: Lang) -> Option<String> {
        let id = if self.has_earlier {
            "book-all-before-term"
        } else {
            "book-no-term"
        };
        self.sittings
            .is_empty()
            .then(|| say!(lang.for_teachers(), id))
    }

    /// From the first paper to the last.
    pub(super) fn dates(&self) -> String {
        let mut dates = Vec::from_iter(
            [self.sittings.first(), self.sittings.last()]
                .into_iter()
                .flatten()
                .map(|one| one.date.to_string()),
        );
        dates.dedup();
        dates.join(" – ")
    }

    /// Those who are still in the class.
    pub(super) fn enrolled(&self) -> impl Iterator<Item = &(Pupil, Record)> {
        self.pupils.iter().filter(|(pupil, _)| !pupil.has_left)
    }

    /// The Monday of each week that has a paper, with a record's results in that week.
    pub(super) fn weeks(&self, record: &Record) -> Vec<(Date, Result<Count, Away>)> {
        let mut weeks = BTreeMap::new();
        for (sitting, paper) in self.sittings.iter().zip(&record.papers) {
            let monday = sitting
                .date
                .saturating_sub(sitting.date.weekday().to_monday_zero_offset().days());
            let week = weeks.entry(monday).or_insert(Err(Away::NotSet));
            match (week, paper) {
                (Ok(sum), Ok((count, _))) => *sum += *count,
                (week, Ok((count, _))) => *week = Ok(*count),
                (week @ Err(_), Err(Away::Absent)) => *week = Err(Away::Absent),
                _ => {}
            }
        }
        Vec::from_iter(weeks)
    }

    /// The largest first. Nobody is in two, so each pupil gets one sheet.
    pub(super) fn groups(&self) -> Vec<Group<'_>> {
        let group = |&technique: &Technique| Group {
            technique,
            pupils: self
                .enrolled()
                .filter(|(_, record)| record.needs().first() == Some(&technique))
                .collect(),
        };
        let mut groups = Vec::from_iter(
            Technique::ALL
                .iter()
                .map(group)
                .filter(|group| !group.pupils.is_empty()),
        );
        groups.sort_by_key(|group| std::cmp::Reverse(group.pupils.len()));
        groups
    }

    /// The kind of hand on which the class last met a technique.
    pub(super) fn kind_for(&self, technique: Technique) -> Option<Kind> {
        self.sittings.iter().rev().find_map(|sitting| {
            let set = sitting
                .questions()
                .find(|set| set.technique == Some(technique))?;
            Some(sitting.kind_after(set, &self.sittings))
        })
    }

    /// By the share that was right, which is fair to a newcomer. Equal shares have one rank.
    pub(super) fn rank(&self, record: &Record) -> Option<usize> {
        let ranked = self.enrolled().filter(|(_, other)| other.band().is_some());
        record.band().map(|_| {
            1 + ranked
                .filter(|(_, other)| other.count.by_share(record.count).is_gt())
                .count()
        })
    }
}

impl Record {
    fn add(&mut self, sitting: &Sitting, paper: Result<(Count, i64), Away>) {
        let (count, points) = paper.unwrap_or_default();
        self.count += count;
        if !sitting.is_race {
            self.points += points;
        }
        self.papers.push(paper);
    }

    pub(super) fn sat(&self) -> usize {
        self.papers.iter().flatten().count()
    }

    pub(super) fn absences(&self) -> usize {
        self.papers
            .iter()
            .filter(|paper| **paper == Err(Away::Absent))
            .count()
    }

    /// `None` with too few tries.
    pub(super) fn band(&self) -> Option<Band> {
        (self.count.tries >= FEWEST_TRIES).then(|| Band::of(self.count))
    }

    pub(super) fn with_standing(&self, standing: Standing) -> Vec<Technique> {
        let techniques = self
            .techniques
            .iter()
            .filter(|&(_, &count)| Standing::of(count, 0) == standing);
        techniques.map(|(&technique, _)| technique).collect()
    }

    /// The weak techniques, with the one that is furthest from secure first.
    pub(super) fn needs(&self) -> Vec<Technique> {
        let mut weak = self.with_standing(Standing::Weak);
        weak.sort_by_key(|one| std::cmp::Reverse(self.techniques[one].shortfall()));
        weak
    }
}
