//! A paper whose puzzles are chosen, and how it is saved and read again.

use std::collections::HashSet;

use make24_engine::{Hand, Technique, Watch};
use make24_game::{Lang, Puzzle, say};

use super::choose::{self, Versions};
use super::{PaperError, Recipe, Section, Task, WorksheetError, code};
use crate::Refusal;

/// Begins the text in a saved sheet that holds the paper: `make24-paper:CODE:PUZZLES`.
const MARK: &str = "make24-paper:";

/// A saved sheet has its paper at the top, and the rest need not be read.
pub const SAVED_PART_BYTES: usize = 1_000_000;

/// Past this, dealing again and again takes longer than a short code is worth.
const MOST_AVOIDED: usize = 60;

#[derive(Debug, Clone, PartialEq)]
pub struct Paper {
    pub(super) recipe: Recipe,
    code: String,
    sections: Vec<Versions>,
}

/// One puzzle of a paper.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Question {
    /// From 1, through the whole paper.
    pub number: usize,
    pub puzzle: Puzzle,
    pub task: Task,
    pub points: u32,
    /// The one that is being practised.
    pub(super) technique: Option<Technique>,
}

impl Question {
    pub(crate) fn new(number: usize, puzzle: Puzzle, task: Task, points: u32) -> Self {
        Self {
            number,
            puzzle,
            task,
            points,
            technique: None,
        }
    }
}

impl Paper {
    /// Chooses the puzzles, and deals none of the `excluded` hands.
    pub fn new(
        mut recipe: Recipe,
        excluded: &[Hand],
        watch: &dyn Watch,
    ) -> Result<Self, WorksheetError> {
        recipe.title = recipe.title.trim().to_owned();
        let excluded = HashSet::<Hand>::from_iter(excluded.iter().map(|hand| hand.sorted()));
        // The code names only the excluded hands that the deal ran into, which keeps it short.
        let mut avoided = Vec::new();
        loop {
            let paper = Self::avoiding(recipe.clone(), &avoided, watch)?;
            let mut met = paper.dealt_hands();
            met.retain(|hand| excluded.contains(hand));
            if met.is_empty() {
                return Ok(paper);
            } else if avoided.len() > MOST_AVOIDED {
                avoided = Vec::from_iter(excluded.iter().copied());
            } else {
                avoided.extend(met);
            }
            avoided.sort();
            avoided.dedup();
        }
    }

    fn avoiding(
        recipe: Recipe,
        avoided: &[Hand],
        watch: &dyn Watch,
    ) -> Result<Self, WorksheetError> {
        recipe.check()?;
        let sections = choose::sections(&recipe, avoided, watch).map_err(WorksheetError::Deal)?;
        Ok(Self {
            code: code::encode(&recipe, avoided),
            recipe,
            sections,
        })
    }

    fn dealt_hands(&self) -> Vec<Hand> {
        let mut hands = Vec::new();
        for (section, versions) in self.recipe.sections.iter().zip(&self.sections) {
            for puzzles in versions {
                hands.extend(puzzles[section.own.len()..].iter().map(Puzzle::hand));
            }
        }
        hands
    }

    /// Reads a saved sheet, a paper's code, or a link with the code in it.
    pub fn read(text: &str, watch: &dyn Watch) -> Result<Self, PaperError> {
        let text = text[..text.floor_char_boundary(SAVED_PART_BYTES)].trim();
        if let Some((_, saved)) = text.split_once(MARK) {
            return Self::from_saved(saved.split('"').next().unwrap_or(saved));
        } else if text.contains("--seed") || text.parse::<u64>().is_ok() {
            return Err(PaperError::FirstRelease);
        } else if text.contains('<') {
            return Err(PaperError::NotASheet);
        }
        // After `code=` in a link, or after the label that is printed before it.
        let code = text
            .split('&')
            .next()
            .unwrap_or(text)
            .rsplit(['=', ':', '：'])
            .next()
            .unwrap_or(text);
        let (recipe, avoided) = code::decode(code.trim_end_matches(['.', '。']))?;
        Self::avoiding(recipe, &avoided, watch).map_err(PaperError::Unfit)
    }

    /// The code, and then every puzzle, so that reading it needs no deal.
    pub fn saved(&self) -> String {
        let puzzle = |puzzle: &Puzzle| format!("{}={}", puzzle.hand(), puzzle.rules().target());
        let version = |puzzles: &Vec<Puzzle>| Vec::from_iter(puzzles.iter().map(puzzle)).join(",");
        let section = |versions: &Versions| Vec::from_iter(versions.iter().map(version)).join(";");
        format!(
            "{MARK}{}:{}",
            self.code,
            Vec::from_iter(self.sections.iter().map(section)).join("|")
        )
    }

    fn from_saved(saved: &str) -> Result<Self, PaperError> {
        let (code, listed) = saved.split_once(':').ok_or(PaperError::Damaged)?;
        let (recipe, _) = code::decode(code).map_err(|error| match error {
            PaperError::Newer => error,
            _ => PaperError::Damaged,
        })?;
        recipe.check().map_err(PaperError::Unfit)?;
        let mut sections = Vec::new();
        for (section, listed) in recipe.sections.iter().zip(listed.split('|')) {
            let versions: Option<Versions> = listed
                .split(';')
                .map(|listed| puzzles_of(section, listed))
                .collect();
            sections.extend(versions.filter(|versions| versions.len() == recipe.versions));
        }
        if sections.len() != recipe.sections.len() {
            return Err(PaperError::Damaged);
        }
        Ok(Self {
            code: code.to_owned(),
            recipe,
            sections,
        })
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    pub fn versions(&self) -> usize {
        self.recipe.versions
    }

    /// The letter of a version, counted from 0, if the paper has several.
    pub(crate) fn letter(&self, version: usize) -> Option<char> {
        let mut letters = ('A'..).take(self.versions());
        letters.nth(version).filter(|_| self.versions() > 1)
    }

    /// Such as `Version B`, if the paper has several.
    pub(super) fn version_name(&self, version: usize, lang: Lang) -> Option<String> {
        let letter = self.letter(version)?.to_string();
        Some(say!(lang, "sheet-version", letter = letter))
    }

    /// The teacher's title, or else the usual one.
    pub fn title(&self) -> String {
        let first = self.sections[0][0][0].rules().target();
        match self.recipe.title.as_str() {
            "" if self
                .puzzles()
                .all(|puzzle| puzzle.rules().target() == first) =>
            {
                say!(self.recipe.lang, "sheet-title", target = first)
            }
            "" => say!(self.recipe.lang, "sheet-title-any"),
            title => title.to_owned(),
        }
    }

    /// Four letters that tell it from a teacher's other papers. They give nothing of it away.
    pub fn tag(&self) -> String {
        code::tag(&self.code)
    }

    /// The teacher's title, or else the usual one with the tag.
    pub(crate) fn full_title(&self) -> String {
        match self.recipe.title.as_str() {
            "" => format!("{} · {}", self.title(), self.tag()),
            title => title.to_owned(),
        }
    }

    /// The first that has this puzzle.
    pub(super) fn section_with(&self, hand: &Hand, target: i64) -> Option<&Section> {
        let is_it = |puzzle: &Puzzle| {
            (puzzle.hand().sorted(), puzzle.rules().target()) == (hand.sorted(), target)
        };
        let place = self
            .sections
            .iter()
            .position(|versions| versions.iter().flatten().any(is_it))?;
        Some(&self.recipe.sections[place])
    }

    /// Those of every version.
    pub fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.sections.iter().flatten().flatten()
    }

    /// The questions of one version, counted from 0, section by section.
    pub(super) fn parts(&self, version: usize) -> Vec<(&Section, Vec<Question>)> {
        let mut numbers = 1..;
        let mut parts = Vec::new();
        for (section, versions) in self.recipe.sections.iter().zip(&self.sections) {
            let question = |(&puzzle, number)| Question {
                number,
                puzzle,
                task: section.task,
                points: section.points,
                technique: section.technique,
            };
            let questions = versions[version].iter().zip(&mut numbers).map(question);
            parts.push((section, questions.collect()));
        }
        parts
    }

    /// The questions of one version, counted from 0.
    pub fn questions(&self, version: usize) -> Vec<Question> {
        self.parts(version)
            .into_iter()
            .flat_map(|(_, questions)| questions)
            .collect()
    }

    /// What the teacher may not have meant: own hands with no solution where one is asked for, or versions that are alike.
    pub fn warning(&self, lang: Lang) -> Option<String> {
        let mut hands = Vec::new();
        for (section, versions) in self.recipe.sections.iter().zip(&self.sections) {
            for own in &versions[0][..section.own.len()] {
                if section.task != Task::Impossible && !own.is_solvable() {
                    hands.push(own.hand());
                }
            }
        }
        let is_all_own = self.recipe.sections.iter().all(|one| one.count == 0);
        let warnings = [
            (!hands.is_empty())
                .then(|| say!(lang, "paper-own-unsolvable", hands = lang.list(hands))),
            (is_all_own && self.versions() > 1)
                .then(|| say!(lang.for_teachers(), "paper-same-versions")),
        ];
        Some(lang.paragraph(warnings.into_iter().flatten())).filter(|text| !text.is_empty())
    }
}

fn puzzles_of(section: &Section, listed: &str) -> Option<Vec<Puzzle>> {
    let puzzle = |text: &str| {
        let (cards, target) = text.split_once('=')?;
        Puzzle::new(
            cards.parse().ok()?,
            section.rules.with_target(target.parse().ok()?).ok()?,
        )
    };
    let puzzles: Vec<Puzzle> = listed.split(',').map(puzzle).collect::<Option<_>>()?;
    (puzzles.len() == section.own.len() + section.count).then_some(puzzles)
}

/// A saved sheet, a paper's code, or a link with one.
pub(crate) fn read_paper(text: &str, watch: &dyn Watch, lang: Lang) -> Result<Paper, Refusal> {
    Paper::read(text, watch).map_err(|error| match error {
        PaperError::Unfit(error) => error.refusal(lang),
        _ => Refusal::bad_input(error.message(lang)),
    })
}
