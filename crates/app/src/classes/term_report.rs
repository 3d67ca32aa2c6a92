//! The term's tables, as a page and as a workbook.

use std::io;

use make24_game::{Lang, say};
use make24_table::{StyledBook, StyledCell};
use maud::html;

use super::cell::{Cell, band_in_words, short_date, unbroken};
use super::class::Pupil;
use super::term::{Record, Term};
use crate::Refusal;
use crate::marking::{FEWEST_TRIES, ReportForm, ReportView, report_document, shows_ranks};

/// As many as fit across A4 beside a name.
const MOST_ACROSS: usize = 12;

/// Its first column names each row.
struct Table {
    title: String,
    legend: String,
    /// Each with its width in a workbook.
    headings: Vec<(String, u16)>,
    rows: Vec<Vec<Cell>>,
}

pub(super) struct TermReport<'t> {
    term: &'t Term<'t>,
    shows_ranks: bool,
    lang: Lang,
}

impl TermReport<'_> {
    pub(super) fn view(term: &Term, form: ReportForm, lang: Lang) -> Result<ReportView, Refusal> {
        let shows_ranks = shows_ranks(form.ranks, lang);
        let report = TermReport {
            term,
            shows_ranks,
            lang,
        };
        let content = form.content(|| report.html(), || report.workbook(), lang)?;
        Ok(ReportView {
            shows_ranks: Some(shows_ranks),
            ..ReportView::page(report.title(), content)
        })
    }

    fn title(&self) -> String {
        say!(
            self.lang.for_teachers(),
            "book-term-title",
            class = self.term.class_name.as_str()
        )
    }

    fn about(&self) -> String {
        let (term, words) = (self.term, self.lang.for_teachers());
        let sums = say!(
            words,
            "book-term-about",
            pupils = term.enrolled().count(),
            papers = term.sittings.len(),
            percent = term.whole.count.percent()
        );
        format!("{} · {sums}", term.dates())
    }

    fn needs(&self) -> Vec<String> {
        let (term, words) = (self.term, self.lang.for_teachers());
        let groups = term.groups().into_iter().map(|group| {
            let names = self
                .lang
                .list(group.pupils.iter().map(|(pupil, _)| &pupil.name));
            say!(
                words,
                "book-group",
                technique = self.lang.technique(group.technique),
                names = names
            )
        });
        term.help(self.lang).into_iter().chain(groups).collect()
    }

    fn name_of(&self, pupil: &Pupil) -> Cell {
        Cell::Text(match pupil.has_left {
            true => say!(
                self.lang.for_teachers(),
                "book-has-left",
                name = pupil.name.as_str()
            ),
            false => pupil.name.clone(),
        })
    }

    /// A row for the class, and one for each pupil: in the order of the list, or of their ranks if those are shown.
    fn table(
        &self,
        id: &str,
        headings: impl Iterator<Item = (String, u16)>,
        cells: impl Fn(Option<&Pupil>, &Record) -> Vec<Cell>,
    ) -> Table {
        let (term, words) = (self.term, self.lang.for_teachers());
        let mut pupils = Vec::from_iter(&term.pupils);
        if self.shows_ranks {
            pupils.sort_by_cached_key(|(pupil, record)| {
                (pupil.has_left, term.rank(record).unwrap_or(usize::MAX))
            });
        }
        let whole = (
            Cell::Text(say!(words, "book-whole-class")),
            cells(None, &term.whole),
        );
        let rows = pupils
            .into_iter()
            .map(|(pupil, record)| (self.name_of(pupil), cells(Some(pupil), record)));
        Table {
            title: words.name_of("book-table", id),
            legend: say!(words, &format!("book-legend-{id}"), tries = FEWEST_TRIES),
            headings: [(say!(self.lang, "report-name"), 24)]
                .into_iter()
                .chain(headings)
                .collect(),
            rows: [whole]
                .into_iter()
                .chain(rows)
                .map(|(name, cells)| [name].into_iter().chain(cells).collect())
                .collect(),
        }
    }

    fn totals(&self) -> Table {
        let (lang, words) = (self.lang, self.lang.for_teachers());
        let headings = [
            (
                if self.shows_ranks {
                    say!(lang, "report-rank")
                } else {
                    say!(words, "book-band")
                },
                13,
            ),
            (say!(words, "book-papers"), 8),
            (say!(words, "book-absences"), 8),
            (say!(lang, "report-right"), 8),
            (say!(lang, "report-tries"), 8),
            (say!(lang, "report-share"), 12),
            (say!(lang, "report-score"), 8),
            (say!(words, "book-needs"), 60),
        ];
        let number = |count: usize| Cell::Number(count as i64);
        let id = if self.shows_ranks { "ranks" } else { "bands" };
        self.table(id, headings.into_iter(), |pupil, record| {
            let place = match (pupil, self.term.rank(record)) {
                (None | Some(Pupil { has_left: true, .. }), _) => Cell::none(),
                (_, Some(rank)) if self.shows_ranks => number(rank),
                _ => Cell::Word(band_in_words(record.band(), lang)),
            };
            let absences = match pupil {
                Some(_) => record.absences(),
                None => self
                    .term
                    .pupils
                    .iter()
                    .map(|(_, record)| record.absences())
                    .sum(),
            };
            vec![
                place,
                number(record.sat()),
                number(absences),
                number(record.count.right),
                number(record.count.tries),
                Cell::Percent(record.count),
                Cell::Number(record.points),
                Cell::Text(lang.technique_list(&record.needs())),
            ]
        })
    }

    fn weeks(&self) -> Table {
        let headings = self
            .term
            .weeks(&self.term.whole)
            .into_iter()
            .map(|(monday, _)| (short_date(monday, self.lang), 10));
        self.table("weeks", headings, |pupil, record| {
            let cell = if pupil.is_some() {
                Cell::Count
            } else {
                Cell::Percent
            };
            self.term
                .weeks(record)
                .into_iter()
                .map(|(_, week)| Cell::or_away(week.map(cell), self.lang))
                .collect()
        })
    }

    fn techniques(&self) -> Table {
        let techniques = || self.term.whole.techniques.keys();
        self.table(
            "techniques",
            techniques().map(|&one| (self.lang.technique(one), 22)),
            |_, record| {
                techniques()
                    .map(|one| {
                        Cell::Technique(record.techniques.get(one).copied().unwrap_or_default())
                    })
                    .collect()
            },
        )
    }

    fn points(&self) -> Table {
        let headings = self
            .term
            .sittings
            .iter()
            .map(|one| (format!("{} {}", one.date, one.title), 18));
        self.table("points", headings, |_, record| {
            record
                .papers
                .iter()
                .map(|paper| {
                    Cell::or_away(paper.map(|(_, points)| Cell::Number(points)), self.lang)
                })
                .collect()
        })
    }

    fn html(&self) -> String {
        let body = html! {
            h1 { (self.title()) }
            p { (self.about()) }
            ul.needs { @for line in self.needs() { li { (unbroken(&line)) } } }
            @for (class, table) in [("totals", self.totals()), ("weeks", self.weeks()), ("by-technique", self.techniques())] {
                h2 { (table.title) }
                p.legend { (table.legend) }
                @let columns = Vec::from_iter(1..table.headings.len());
                @let parts = columns.len().div_ceil(MOST_ACROSS).max(1);
                @for columns in columns.chunks(columns.len().div_ceil(parts).max(1)) {
                    div.wide { table.term.(class) {
                        thead { tr { @for &column in [0].iter().chain(columns) { th { (unbroken(&table.headings[column].0)) } } } }
                        tbody { @for row in &table.rows {
                            tr { @for &column in [0].iter().chain(columns) { (row[column].html(self.lang)) } } "\n"
                        } }
                    } }
                }
            }
        };
        report_document(&self.title(), "", body, self.lang)
    }

    fn workbook(&self) -> io::Result<Vec<u8>> {
        let mut book = StyledBook::default();
        let mut lines = [vec![self.about()], self.needs()].concat();
        for table in [
            self.totals(),
            self.weeks(),
            self.techniques(),
            self.points(),
        ] {
            let mut rows = table
                .rows
                .into_iter()
                .map(|row| row.into_iter().map(|cell| cell.styled(self.lang)).collect());
            book.add_sheet(&table.title, &table.headings, 1, &mut rows)?;
            lines.push(table.legend);
        }
        let mut rows = lines.into_iter().map(|line| vec![StyledCell::Text(line)]);
        book.add_sheet(
            &say!(self.lang, "report-about"),
            &[(self.title(), 110)],
            0,
            &mut rows,
        )?;
        book.finish()
    }
}
