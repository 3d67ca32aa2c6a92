//! A class's report as one HTML file, for the screen and for print. `maud` escapes every value.

use make24_game::{Lang, say};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::pupils::{PupilResult, QuestionResult};
use super::puzzles::is_untried;
use super::report::ClassReport;
use crate::marking::markbook::{ScoredAnswer, Tick};
use crate::marking::reports::standing::Count;

/// The class book's documents share it.
pub const REPORT_STYLE: &str = concat!(
    include_str!("report.css"),
    include_str!("../../../classes/documents.css")
);
/// As many as fit across A4 beside a name.
const QUESTIONS_IN_A_TABLE: usize = 20;
/// More than any class. A school is shown in parts, which a browser lays out only as they come into view.
const PUPILS_IN_A_PART: usize = 100;
/// A page with the reasons for more answers than this would be too large to open.
const MOST_EXPLAINED: usize = 100_000;

/// A whole page in the style of the reports. `class` is its body's.
pub(crate) fn report_document(title: &str, class: &str, body: Markup, lang: Lang) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(lang.tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width";
                title { (title) }
                style { (PreEscaped(REPORT_STYLE)) }
            }
            body class=(class) { (body) }
        }
        "\n"
    };
    page.into_string()
}

impl ClassReport<'_> {
    pub fn html(&self) -> String {
        let (lang, listed) = (self.lang, self.listed());
        let body = html! {
            h1 { (self.title) }
            @for line in self.overview() { p { (line) } }
            @if !self.notes.is_empty() { ul.notes { @for note in &self.notes { li { (note) } } } }
            h2 { (say!(lang, "report-pupils")) }
            p.legend { (self.legend()) }
            @for numbers in self.numbers.chunks(if self.is_sparse { usize::MAX } else { QUESTIONS_IN_A_TABLE }) {
                @for pupils in listed.chunks(PUPILS_IN_A_PART) { (self.ranking(pupils, numbers)) }
            }
            (self.puzzle_table())
            (self.technique_table())
            @if self.answer_count <= MOST_EXPLAINED {
                (self.mistakes())
            } @else {
                p { (say!(lang, "report-too-many-mistakes", limit = MOST_EXPLAINED)) }
            }
        };
        let class = if listed.len() > PUPILS_IN_A_PART {
            "school"
        } else {
            ""
        };
        report_document(&self.title, class, body, lang)
    }

    fn headings(&self, ids: &[&str]) -> Markup {
        html! { @for id in ids { th { (say!(self.lang, id)) } } }
    }

    fn ranking(&self, pupils: &[&PupilResult], numbers: &[usize]) -> Markup {
        html! {
            div.wide.part { table.ranking {
                thead { tr {
                    th { (self.place_heading()) }
                    (self.headings(&["report-name", "report-score"]))
                    @if self.is_sparse { (self.headings(&["report-each-question"])) }
                    @else { @for number in numbers { th { (number) } } }
                } }
                tbody { @for pupil in pupils { tr {
                    @let [rank, score] = pupil.standing(self.shows_ranks, self.lang);
                    td { (rank) }
                    th.name { bdi { (pupil.name) } }
                    td.score { (score) }
                    @if self.is_sparse { td.words { (pupil.numbered_signs()) } }
                    @else { @for &number in numbers {
                        @if let Some(question) = pupil.question(number) { (self.sign(question)) } @else { td {} }
                    } }
                } "\n" } }
            } }
        }
    }

    fn sign(&self, question: &QuestionResult) -> Markup {
        let answers = question.work.answers.iter();
        let lines = answers.map(|answer| {
            format!(
                "\n{} {}  {}",
                answer.tick.sign(),
                answer.shown(),
                answer.reason(self.lang)
            )
        });
        let is_explained = self.answer_count <= MOST_EXPLAINED;
        let title =
            is_explained.then(|| self.puzzles[question.puzzle].text() + &String::from_iter(lines));
        html! { td.(look(question.tick())) title=[title] { (question.sign()) } }
    }

    fn share(&self, right: usize, tries: usize, cut_short: usize) -> Markup {
        if is_untried(tries, cut_short) {
            let words = say!(
                self.lang,
                "report-no-time",
                right = right,
                count = cut_short
            );
            return html! { td.blank colspan="2" { (words) } };
        }
        html! {
            td.share { meter max=(tries) value=(right) {} " " (right) "/" (tries) }
            td { (Count { right, tries }.percent()) "%" }
        }
    }

    fn puzzle_table(&self) -> Markup {
        html! {
            h2 { (say!(self.lang, "report-puzzles-hardest-first")) }
            div.wide { table.puzzles {
                thead { tr { (self.headings(&["report-number", "report-puzzle", "report-right", "report-share", "report-solution", "report-technique"])) } }
                tbody { @for puzzle in &self.puzzles { tr {
                    td { (puzzle.number) }
                    td.sum { (puzzle.text()) }
                    (self.share(puzzle.right, puzzle.tries, puzzle.cut_short))
                    td.sum { (puzzle.solution) }
                    td.words { (puzzle.technique) }
                } } }
            } }
        }
    }

    fn technique_table(&self) -> Markup {
        html! {
            @if !self.techniques.is_empty() {
                h2 { (say!(self.lang, "report-techniques")) }
                p.legend { (say!(self.lang, "report-techniques-about")) }
                div.wide { table.techniques {
                    thead { tr { (self.headings(&["report-technique", "report-puzzle-count", "report-right", "report-share", "report-standing"])) } }
                    tbody { @for technique in &self.techniques { tr {
                        td.words { (technique.name) }
                        td { (technique.puzzles) }
                        (self.share(technique.right, technique.tries, technique.cut_short))
                        td.wrong[technique.is_weak] { (technique.standing) }
                    } } }
                } }
            }
        }
    }

    fn mistakes(&self) -> Markup {
        let pupils = Vec::from_iter(
            self.listed()
                .into_iter()
                .filter(|pupil| mistakes_of(pupil).next().is_some()),
        );
        html! {
            @if !pupils.is_empty() { h2 { (say!(self.lang, "report-mistakes")) } }
            @for part in pupils.chunks(PUPILS_IN_A_PART) { div.part { @for pupil in part {
                section {
                    h3 { bdi { (pupil.name) } }
                    table.mistakes { @for (question, answer) in mistakes_of(pupil) { tr {
                        td { (question.number) }
                        td.sum { (self.puzzles[question.puzzle].text()) }
                        td.words { bdi { (answer.shown()) } }
                        td.words { (answer.reason(self.lang)) }
                    } } }
                }
                "\n"
            } } }
        }
    }
}

fn mistakes_of<'r>(
    pupil: &'r PupilResult,
) -> impl Iterator<Item = (&'r QuestionResult<'r>, &'r ScoredAnswer)> {
    let answers = pupil.questions.iter().flat_map(|question| {
        question
            .work
            .answers
            .iter()
            .map(move |answer| (question, answer))
    });
    // A class book keeps no reasons.
    answers.filter(|(question, answer)| {
        !question.work.is_nearest
            && matches!(answer.tick, Tick::Wrong | Tick::Repeated)
            && !answer.message.is_empty()
    })
}

fn look(tick: Tick) -> &'static str {
    match tick {
        Tick::Right => "right",
        Tick::Wrong | Tick::Repeated => "wrong",
        Tick::Blank | Tick::Absent => "blank",
    }
}
