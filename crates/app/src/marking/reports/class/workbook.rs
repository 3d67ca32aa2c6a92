//! A class's report as a workbook.

use std::io;

use make24_game::say;
use make24_table::StyledCell::{Bad, Centred, Good, Number, Share, Text};
use make24_table::{StyledBook, StyledCell};

use super::pupils::{PupilResult, QuestionResult};
use super::puzzles::is_untried;
use super::report::ClassReport;
use crate::marking::markbook::Tick;
use crate::marking::reports::standing::Count;

fn count(count: usize) -> StyledCell {
    Number(count as i64)
}

fn share(right: usize, tries: usize, cut_short: usize) -> StyledCell {
    match is_untried(tries, cut_short) {
        true => Centred("–".into()),
        false => Share(Count { right, tries }.share()),
    }
}

fn coloured(tick: Tick, sign: String) -> StyledCell {
    match tick {
        Tick::Right => Good(sign),
        Tick::Wrong | Tick::Repeated => Bad(sign),
        Tick::Blank | Tick::Absent => Centred(sign),
    }
}

impl ClassReport<'_> {
    pub fn workbook(&self) -> io::Result<Vec<u8>> {
        let mut book = StyledBook::default();
        self.add_ranking(&mut book)?;
        self.add_answers(&mut book)?;
        self.add_puzzles(&mut book)?;
        self.add_techniques(&mut book)?;
        let mut lines = self.overview();
        lines.push(self.legend());
        lines.extend_from_slice(&self.notes);
        let mut rows = lines.into_iter().map(|line| vec![Text(line)]);
        book.add_sheet(
            &say!(self.lang, "report-about"),
            &[(self.title.clone(), 110)],
            0,
            &mut rows,
        )?;
        book.finish()
    }

    /// Each is the end of a message's name, with its column's width.
    fn column_headings(&self, columns: &[(&str, u16)]) -> Vec<(String, u16)> {
        columns
            .iter()
            .map(|&(id, width)| (self.lang.name_of("report", id), width))
            .collect()
    }

    fn add_ranking(&self, book: &mut StyledBook) -> io::Result<()> {
        let sign = |question: &QuestionResult| coloured(question.tick(), question.sign());
        let row = |pupil: &PupilResult| {
            let [place, absent] = pupil.standing(self.shows_ranks, self.lang);
            let [rank, score] = match pupil.rank {
                Some(rank) if self.shows_ranks => [count(rank), Number(pupil.score)],
                Some(_) => [Centred(place), Number(pupil.score)],
                None => [place, absent].map(Centred),
            };
            let mut cells = vec![rank, Text(pupil.name.clone()), score, count(pupil.right)];
            if self.is_sparse {
                cells.push(Text(pupil.numbered_signs()));
            } else {
                cells.extend(
                    self.numbers
                        .iter()
                        .map(|&number| pupil.question(number).map_or(Text(String::new()), sign)),
                );
            }
            cells
        };
        let mut headings = vec![(self.place_heading(), 10)];
        headings.extend(self.column_headings(&[("name", 24), ("score", 8), ("right", 8)]));
        if self.is_sparse {
            headings.extend(self.column_headings(&[("each-question", 60)]));
        } else {
            headings.extend(
                self.numbers
                    .iter()
                    .map(|&number| (say!(self.lang, "report-question", number = number), 8)),
            );
        }
        book.add_sheet(
            &say!(self.lang, "report-pupils"),
            &headings,
            3,
            &mut self.listed().into_iter().map(row),
        )
    }

    fn add_answers(&self, book: &mut StyledBook) -> io::Result<()> {
        let questions = self.listed().into_iter().flat_map(|pupil| {
            pupil
                .questions
                .iter()
                .map(move |question| (pupil, question))
        });
        let mut rows = questions.flat_map(|(pupil, question)| {
            question.work.answers.iter().map(move |answer| {
                vec![
                    Text(pupil.name.clone()),
                    count(question.number),
                    Text(self.puzzles[question.puzzle].text()),
                    Text(answer.shown()),
                    coloured(answer.tick, answer.tick.sign().into()),
                    Number(answer.points),
                    Text(answer.reason(self.lang).into()),
                ]
            })
        });
        let columns = [
            ("name", 24),
            ("number", 7),
            ("puzzle", 20),
            ("answer", 32),
            ("mark", 7),
            ("score", 8),
            ("reason", 60),
        ];
        book.add_sheet(
            &say!(self.lang, "report-answers"),
            &self.column_headings(&columns),
            0,
            &mut rows,
        )
    }

    fn add_puzzles(&self, book: &mut StyledBook) -> io::Result<()> {
        let mut rows = self.puzzles.iter().map(|puzzle| {
            vec![
                count(puzzle.number),
                Text(puzzle.text()),
                count(puzzle.right),
                count(puzzle.tries),
                share(puzzle.right, puzzle.tries, puzzle.cut_short),
                Text(puzzle.solution.clone()),
                Text(puzzle.technique.clone()),
            ]
        });
        let columns = [
            ("number", 7),
            ("puzzle", 20),
            ("right", 8),
            ("tries", 8),
            ("share", 12),
            ("solution", 28),
            ("technique", 28),
        ];
        book.add_sheet(
            &say!(self.lang, "report-puzzles"),
            &self.column_headings(&columns),
            0,
            &mut rows,
        )
    }

    fn add_techniques(&self, book: &mut StyledBook) -> io::Result<()> {
        let mut rows = self.techniques.iter().map(|technique| {
            vec![
                Text(technique.name.clone()),
                count(technique.puzzles),
                count(technique.right),
                count(technique.tries),
                share(technique.right, technique.tries, technique.cut_short),
                if technique.is_weak { Bad } else { Centred }(technique.standing.clone()),
            ]
        });
        let columns = [
            ("technique", 28),
            ("puzzle-count", 9),
            ("right", 8),
            ("tries", 8),
            ("share", 12),
            ("standing", 22),
        ];
        book.add_sheet(
            &say!(self.lang, "report-techniques"),
            &self.column_headings(&columns),
            0,
            &mut rows,
        )
    }
}
