//! A table whose rows are given out only once their answers have borne out the way they are read.

use std::collections::VecDeque;

use make24_game::say;
use make24_table::{Correction, Entry, Fault, Opened, Row, Table};

use super::evidence::{Doubt, weigh};
use super::job::Job;
use super::reading::{Reading, Readings};
use super::thoughts::Thoughts;
use super::words::{ENCODING, Voice, at_line};

/// How far the rows are read ahead, from each new way of reading them and each new model: several classes' worth.
const ROWS_WEIGHED: usize = 2000;
const BYTES_WEIGHED: usize = 1 << 20;
const MOST_NOTES: usize = 50;

/// Why no more rows are given.
#[derive(Debug)]
pub enum Stop {
    Unreadable(Fault),
    /// The columns were not found, perhaps because this guess at the encoding garbled their headings.
    Unplanned(Box<Fault>, &'static str),
    Doubted(Doubt),
}

impl Stop {
    pub fn explain(&self, voice: Voice) -> String {
        match self {
            Self::Unreadable(fault) => voice.explain(fault),
            Self::Unplanned(fault, guess) => {
                let guess = say!(
                    voice.lang,
                    "read-encoding",
                    encoding = *guess,
                    flag = voice.name(ENCODING)
                );
                voice.lang.paragraph([voice.explain(fault), guess])
            }
            Self::Doubted(doubt) => doubt.explain(voice),
        }
    }
}

struct HeldRow {
    line: u64,
    done: Option<f64>,
    row: Result<Row, Fault>,
    news: News,
}

/// What must be settled by the rows that follow a row, before it is given out.
#[derive(Clone, Copy, Default)]
struct News {
    /// It is read in a new way, which the answers have yet to bear out.
    is_doubted: bool,
    /// Whose outputs tell whether it begins inside a thought.
    model: Option<usize>,
}

pub struct CheckedTable<'r> {
    table: Table<'r>,
    job: Job,
    readings: Readings,
    /// How the rows are read, and which are passed over.
    notes: Vec<String>,
    thoughts: Thoughts,
    has_noted_thinking: bool,
    ahead: VecDeque<HeldRow>,
    bytes_ahead: usize,
    /// The last that was given out of those.
    current: Row,
    /// How the table ended, if it did while it was read ahead.
    ending: Option<Result<(), Fault>>,
}

impl<'r> CheckedTable<'r> {
    pub fn new(opened: Opened<'r>, corrections: Vec<Correction>, job: &Job) -> Result<Self, Stop> {
        let guess = opened.outline().guessed_encoding;
        let table = Table::planned(opened, corrections).map_err(|fault| match (&fault, guess) {
            (Fault::NoColumn { .. }, Some(guess)) => Stop::Unplanned(fault.into(), guess),
            _ => Stop::Unreadable(fault),
        })?;
        Ok(Self {
            table,
            job: job.clone(),
            readings: Readings::default(),
            notes: Vec::new(),
            thoughts: Thoughts::default(),
            has_noted_thinking: false,
            ahead: VecDeque::new(),
            bytes_ahead: 0,
            current: Row::default(),
            ending: None,
        })
    }

    pub fn has_varied_rows(&self) -> bool {
        self.table.has_varied_rows()
    }

    pub fn readings(&self) -> &[Reading] {
        self.readings.list()
    }

    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The next row, or why it cannot be read.
    pub fn next_entry(&mut self) -> Result<Option<Entry<'_>>, Stop> {
        if self.ahead.is_empty() && self.ending.is_none() {
            let Some((reached, news)) = self.read().map_err(Stop::Unreadable)? else {
                return Ok(None);
            };
            if !self.waits(news) && !self.thoughts.is_thinking(news.model) {
                let (line, done, read) = reached;
                let row = read.map(|()| self.table.row());
                return Ok(Some(Entry { line, done, row }));
            }
            self.hold(reached, news);
        }
        if self
            .ahead
            .front()
            .is_some_and(|first| self.waits(first.news))
        {
            self.read_ahead()?;
        }
        let Some(HeldRow {
            line,
            done,
            row,
            news,
        }) = self.ahead.pop_front()
        else {
            let ending = self.ending.replace(Ok(())).unwrap_or(Ok(()));
            return ending.map(|()| None).map_err(Stop::Unreadable);
        };
        let is_thinking = self.thoughts.is_thinking(news.model);
        if is_thinking && !std::mem::replace(&mut self.has_noted_thinking, true) {
            self.notes.push(say!(self.job.voice.lang, "grade-thinking"));
        }
        let row = row.map(|row| {
            self.bytes_ahead -= row.size();
            self.current = row;
            self.current.is_thinking = is_thinking;
            &self.current
        });
        Ok(Some(Entry { line, done, row }))
    }

    fn waits(&self, news: News) -> bool {
        news.is_doubted || self.thoughts.is_open(news.model)
    }

    fn hold(&mut self, (line, done, read): Reached, news: News) {
        let row = read.map(|()| self.table.row().clone());
        self.bytes_ahead += row.as_ref().map_or(0, Row::size);
        self.ahead.push_back(HeldRow {
            line,
            done,
            row,
            news,
        });
    }

    fn read_ahead(&mut self) -> Result<(), Stop> {
        while self.ending.is_none()
            && self.ahead.len() < ROWS_WEIGHED
            && self.bytes_ahead < BYTES_WEIGHED
        {
            match self.read() {
                Ok(Some((reached, news))) => self.hold(reached, news),
                ending => self.ending = Some(ending.map(drop)),
            }
        }
        if !self.ahead[0].news.is_doubted {
            return Ok(());
        }
        for HeldRow { row, news, .. } in &mut self.ahead {
            news.is_doubted = false;
            if let Ok(row) = row {
                row.is_thinking = self.thoughts.is_thinking(news.model);
            }
        }
        let readable = self
            .ahead
            .iter()
            .filter_map(|held| Some((held.line, held.row.as_ref().ok()?)));
        weigh(&self.job, readable).map_or(Ok(()), |doubt| Err(Stop::Doubted(doubt)))
    }

    /// Moves the table to its next row.
    #[inline]
    fn read(&mut self) -> Result<Option<(Reached, News)>, Fault> {
        while let Some(Entry { line, done, row }) = self.table.next_entry()? {
            if let Err(fault @ Fault::NotAPupil(_)) = &row {
                let note = at_line(line, &self.job.voice.explain(fault), self.job.voice.lang);
                self.notes
                    .extend((self.notes.len() < MOST_NOTES).then_some(note));
                continue;
            }
            let reading = row
                .as_ref()
                .ok()
                .and_then(|row| self.readings.observe(&self.job, line, row));
            self.notes
                .extend(reading.map(|reading| reading.message.clone()));
            let mut news = News::default();
            if let Some(row) = row.as_ref().ok().filter(|row| row.has_answers()) {
                news.is_doubted = reading.is_some() && !self.job.overrules_evidence;
                if self.job.thinking.is_none() && !self.job.is_scored() {
                    news.model = self.thoughts.count(row);
                }
            }
            return Ok(Some(((line, done, row.map(drop)), news)));
        }
        Ok(None)
    }
}

/// A row's line, the share of the file that has been read, and whether the row could be.
type Reached = (u64, Option<f64>, Result<(), Fault>);
