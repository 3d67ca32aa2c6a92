//! A grid's rows, each accounted for, and a pupil's taken apart into a row for each answer.

use std::collections::HashMap;

use super::columns::{AnswerColumn, GridColumns, Posing};
use super::marks::row_of_full_marks;
use super::plan::Plan;
use super::wrong_list::wrong_numbers;
use crate::read::altered::is_date;
use crate::read::cells::{Cells, Kind, Step};
use crate::read::columns::Header;
use crate::read::content::{HandMark, hand_mark, has_sum, is_absent, is_blank, is_sum};
use crate::read::fault::Fault;
use crate::read::heading::Heading;
use crate::read::layout::Preview;
use crate::read::names::{PUPIL, asked_key, names_no_pupil, version_in};
use crate::read::options::{PaperPuzzle, ReadOptions, Role};
use crate::read::row::{Posed, Row, read_target};

/// More than a school has, and few enough to keep memory steady.
const MOST_PUPILS_REMEMBERED: usize = 10_000;

pub(in crate::read) struct Grid {
    plan: Plan,
    /// The rows in sight from the next header on, by which that will be planned.
    ahead: Vec<Cells>,
    /// The questions under earlier headers, after which those of this one are numbered.
    earlier_questions: usize,
    /// For each pupil so far, the header that they came under, by its earlier questions, and its first puzzle.
    pupils: HashMap<String, (usize, Posing)>,
    /// From the last title that named one.
    version: Option<usize>,
    /// The row that is being taken apart, its line, and the next of its answers.
    cells: Cells,
    line: u64,
    next: usize,
    /// The line after it.
    next_line: u64,
    is_absent: bool,
    /// The questions that it lists as wrong.
    wrong: Vec<usize>,
}

impl Grid {
    /// `None` unless the header is a grid's. `version` is from a title above it.
    pub(in crate::read) fn new(
        names: &[String],
        rows: &[Cells],
        version: Option<usize>,
        options: &ReadOptions,
    ) -> Result<Option<Self>, Fault> {
        if !options.wants_answers() {
            return Ok(None);
        }
        let (own, ahead) = rows.split_at(
            rows.iter()
                .position(|cells| is_header(cells, names, options))
                .unwrap_or(rows.len()),
        );
        let is_pupil = |cells: &&Cells| {
            !cells
                .texts()
                .take(2)
                .any(|text| names_no_pupil(text) && hand_mark(text).is_none())
        };
        let preview = Preview {
            rows: own.iter().filter(is_pupil).cloned().collect(),
            is_whole: false,
        };
        let header = Header::new(options, names).with_preview(&preview);
        let Some(columns) = GridColumns::find(&header) else {
            return Ok(None);
        };
        let out_of = row_of_full_marks(own, &columns.answers)?;
        Ok(Some(Self {
            next: columns.answers.len(),
            plan: Plan::new(&header, columns, version.is_some(), out_of)?,
            ahead: ahead.to_vec(),
            earlier_questions: 0,
            pupils: HashMap::new(),
            version,
            cells: Cells::default(),
            line: 0,
            next_line: u64::MAX,
            is_absent: false,
            wrong: Vec::new(),
        }))
    }

    pub(in crate::read) fn start(&self, row: &mut Row) {
        row.layout = self.plan.layout.clone();
    }

    /// The headings, whether each column holds answers, and the cells to read the next row into.
    pub(in crate::read) fn parts(&mut self) -> (&[String], impl Fn(usize) -> bool, &mut Cells) {
        let Plan { names, columns, .. } = &self.plan;
        (
            names,
            |place| columns.answers.iter().any(|column| column.place == place),
            &mut self.cells,
        )
    }

    /// Takes the row that has been read. The inner error is the row's, and the outer the file's.
    pub(in crate::read) fn begin_row(
        &mut self,
        (line, read): Step,
        options: &ReadOptions,
        row: &mut Row,
    ) -> Result<Result<(), Fault>, Fault> {
        let follows_gap = line > self.next_line;
        self.line = line;
        self.next_line = line
            + 1
            + self
                .cells
                .texts()
                .map(|text| text.matches('\n').count() as u64)
                .sum::<u64>();
        if matches!(read, Ok(()) | Err(Fault::MoreCellsThanNames))
            && is_header(&self.cells, &self.plan.names, options)
        {
            self.begin_anew(options)?;
            self.start(row);
            return Ok(Ok(()));
        }
        Ok(read.and_then(|()| self.take_pupil(follows_gap, options)))
    }

    /// Plans the rows under a second header.
    fn begin_anew(&mut self, options: &ReadOptions) -> Result<(), Fault> {
        let names = self.cells.trimmed();
        let rows = self.ahead.get(1..).unwrap_or_default();
        let grid = Self::new(&names, rows, self.version, options)?;
        let grid = grid.ok_or(Fault::NoColumn {
            role: Role::Answer,
            asked: None,
            names,
        })?;
        let last = self
            .plan
            .columns
            .answers
            .last()
            .map_or(0, |last| last.position);
        *self = Self {
            earlier_questions: self.earlier_questions + last,
            pupils: std::mem::take(&mut self.pupils),
            ..grid
        };
        Ok(())
    }

    fn take_pupil(&mut self, follows_gap: bool, options: &ReadOptions) -> Result<(), Fault> {
        let Self { plan, cells, .. } = self;
        let filled = || cells.texts().map(str::trim).filter(|text| !text.is_empty());
        let mut labels = plan.naming.iter().map(|&place| cells.get(place).0.trim());
        let name = labels.find(|text| !text.is_empty());
        let label = name.or_else(|| filled().next()).unwrap_or_default();
        let answers = || {
            plan.columns
                .answers
                .iter()
                .map(|column| cells.get(column.place).0.trim())
                .filter(|text| !is_blank(text))
        };
        let is_alone = filled().count() == 1;
        let is_figure =
            |text: &str| text.ends_with('%') || name.is_none() && text.parse::<f64>().is_ok();
        // A lone letter is more likely a pupil's name.
        let version = version_in(label).filter(|_| is_alone && label.len() > 1);
        self.version = version.or(self.version);
        let list = plan
            .columns
            .answers
            .first()
            .filter(|column| matches!(column.posing, Posing::Listed(_)));
        let is_sentence =
            label.split(' ').count() > 3 || label.contains(['*', ':', '：', '。', '，']);
        let may_be_title = is_alone && answers().next().is_none() && (follows_gap || is_sentence);
        if version.is_none() && may_be_title && name.is_some() && list.is_some() {
            return Err(Fault::TitleOrPupil(label.into()));
        } else if version.is_some()
            || may_be_title
            || names_no_pupil(label)
            || answers().next().is_some() && answers().all(is_figure)
        {
            return Err(Fault::NotAPupil(label.into()));
        }
        let is_told = |role: &Role| matches!(role, Role::Name | Role::Class);
        let told = (0..)
            .zip(&plan.layout.choices.roles)
            .filter(|(_, role)| is_told(role));
        let pupil =
            String::from_iter(told.flat_map(|(place, _)| [cells.get(place).0.trim(), "\n"]));
        if name.is_some() && self.pupils.len() < MOST_PUPILS_REMEMBERED {
            let here = (self.earlier_questions, plan.columns.answers[0].posing);
            let (header, puzzle) = *self.pupils.entry(pupil).or_insert(here);
            if header != here.0
                && plan
                    .columns
                    .answers
                    .iter()
                    .any(|column| column.posing == puzzle)
            {
                return Err(Fault::Namesake(label.into()));
            }
        }
        let is_work = |text: &str| match hand_mark(text) {
            Some(HandMark::Points(score)) => score.points > 0,
            mark => mark.is_some() || has_sum(text),
        };
        let is_named = |place: &usize| plan.naming.contains(place);
        self.is_absent = !answers().any(is_work)
            && (0..cells.len()).any(|place| !is_named(&place) && is_absent(cells.get(place).0));
        if let Some(list) = list.filter(|_| !self.is_absent) {
            // Each number may have a cell of its own.
            let unnamed = (list.place + 1..plan.names.len())
                .take_while(|&place| plan.names[place].is_empty());
            let text = String::from_iter(
                [list.place]
                    .into_iter()
                    .chain(unnamed)
                    .flat_map(|place| [cells.get(place).0, " "]),
            );
            let is_text = cells.get(list.place).1 != Kind::Date;
            let wrong = wrong_numbers(&text, plan.columns.answers.len()).filter(|_| is_text);
            self.wrong = wrong.ok_or_else(|| Fault::NotAMark(text.trim().into()))?;
        }
        if plan.columns.answers.iter().any(|column| {
            matches!(
                column.posing,
                Posing::Listed(_) | Posing::Heading(Heading::Number(_))
            )
        }) {
            self.version_of_row(&options.paper)?;
        }
        self.next = 0;
        Ok(())
    }

    /// Makes `row` the next answer of the row that was taken, if it has any left.
    pub(in crate::read) fn next(&mut self, options: &ReadOptions, row: &mut Row) -> Option<Step> {
        loop {
            let column = *self.plan.columns.answers.get(self.next)?;
            self.next += 1;
            let is_spare = self.cells.get(column.place).0.trim().is_empty()
                && (column.is_further || self.is_of_other_version(column, options));
            if !is_spare {
                return Some((self.line, self.fill(row, column, options)));
            }
        }
    }

    /// Whether a column's hand is not on this pupil's version, where versions stand side by side.
    fn is_of_other_version(&self, column: AnswerColumn, options: &ReadOptions) -> bool {
        let (Posing::Heading(Heading::Hand { hand, .. }), [_, _, ..]) =
            (column.posing, &options.paper[..])
        else {
            return false;
        };
        let own = self.version_of_row(&options.paper);
        own.is_ok_and(|own| own.iter().all(|set| set.hand.sorted() != hand.sorted()))
    }

    fn fill(
        &self,
        row: &mut Row,
        column: AnswerColumn,
        options: &ReadOptions,
    ) -> Result<(), Fault> {
        let mut posed = self.posed(column, options)?;
        if let Some(place) = self.plan.columns.target.filter(|_| posed.target.is_none())
            && !self.cells.shown(place).trim().is_empty()
        {
            posed.target = Some(read_target(
                &self.cells.shown(place),
                &self.plan.names[place],
            )?);
        }
        posed.target = posed.target.or(options.usual_target);
        let (mut answer, mut kind) = self.cells.get(column.place);
        posed.mark = match column.posing {
            _ if self.is_absent => Some(HandMark::Absent),
            Posing::Listed(number) => {
                let is_right = !self.wrong.contains(&number);
                (answer, kind) = (if is_right { "✓" } else { "✗" }, Kind::Text);
                Some(HandMark::Tick(is_right))
            }
            _ => self.plan.marked.read(column.place, answer),
        };
        let is_unclear = posed.mark == Some(HandMark::Unclear);
        if is_unclear && is_date(answer) || kind == Kind::Date && !self.is_absent {
            return Err(Fault::Date(self.plan.names[column.place].clone()));
        }
        posed.full_marks = self.plan.marked.full_marks(column.place);
        let cells = &mut row.cells;
        cells.clear();
        for &place in &self.plan.own {
            let (text, kind) = self.cells.get(place);
            cells.push(text, kind);
        }
        cells.push(&posed.number.to_string(), Kind::Json);
        cells.push(&posed.hand.to_string(), Kind::Cards);
        cells.push(
            &posed
                .target
                .map_or("null".into(), |target| target.to_string()),
            Kind::Json,
        );
        cells.push(answer, kind);
        row.posed = Some(posed);
        Ok(())
    }

    fn posed(&self, column: AnswerColumn, options: &ReadOptions) -> Result<Posed, Fault> {
        let (heading, text) = match column.posing {
            Posing::Heading(heading) => {
                (Some(heading), self.plan.names[column.place].as_str().into())
            }
            Posing::Listed(number) => (Some(Heading::Number(number)), "".into()),
            Posing::Cell(place) => (
                Heading::read(&self.cells.shown(place)),
                self.cells.shown(place),
            ),
        };
        let posed = |number, hand, target| Posed {
            number,
            hand,
            target,
            place: column.place,
            mark: None,
            full_marks: None,
        };
        let set = match heading {
            Some(Heading::Hand { hand, target }) => {
                let is_same = |set: &&PaperPuzzle| {
                    set.hand.sorted() == hand.sorted()
                        && target.is_none_or(|target| target == set.target)
                };
                // The same hand may be set twice.
                let set = options.paper.iter().flatten().filter(is_same);
                return Ok(
                    match set.min_by_key(|set| set.number.abs_diff(column.position)) {
                        Some(set) => posed(set.number, hand, Some(set.target)),
                        None => posed(self.earlier_questions + column.position, hand, target),
                    },
                );
            }
            Some(Heading::Number(number)) => self
                .version_of_row(&options.paper)?
                .iter()
                .find(|set| set.number == number),
            None => None,
        };
        let set = set.ok_or_else(|| Fault::NoSuchQuestion(text.into()))?;
        Ok(posed(set.number, set.hand, Some(set.target)))
    }

    fn version_of_row<'p>(
        &self,
        paper: &'p [Vec<PaperPuzzle>],
    ) -> Result<&'p [PaperPuzzle], Fault> {
        let written = self
            .plan
            .columns
            .version
            .map(|place| self.cells.shown(place))
            .unwrap_or_default();
        let version = match paper {
            [] => return Ok(&[]),
            [_] => Some(0),
            _ if self.is_absent && written.trim().is_empty() => self.version.or(Some(0)),
            _ if written.trim().is_empty() => self.version,
            _ => version_in(&written),
        };
        let puzzles = version.and_then(|version| paper.get(version));
        puzzles
            .map(Vec::as_slice)
            .ok_or_else(|| Fault::NoSuchVersion(written.into()))
    }
}

/// Whether a row lower down is a header of its own, under one with these `names`. A row that holds answers never is.
fn is_header(cells: &Cells, names: &[String], options: &ReadOptions) -> bool {
    let texts = cells.texts().map(str::trim);
    if texts.clone().any(is_sum) {
        return false;
    }
    let is_worded = |text: &str| text.len() > 1 && text.parse::<f64>().is_err();
    let heads_names = |text: &str| is_worded(text) && PUPIL.contains(&&*asked_key(text));
    let has_same_start = texts
        .clone()
        .zip(names)
        .any(|(text, name)| text == name && heads_names(text));
    let may_be_header = has_same_start
        || (texts.clone().any(heads_names) || texts.clone().next() == Some(""))
            && texts
                .clone()
                .any(|text| is_worded(text) && Heading::with_wording(text).is_some());
    let has_number = |text: &str| text.contains(char::is_numeric);
    may_be_header
        && (has_same_start && texts.clone().any(has_number)
            || GridColumns::find(&Header::new(options, &cells.trimmed())).is_some())
}
