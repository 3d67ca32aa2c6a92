//! A teacher's own marks in a grid: ✓ and ✗, 1 and 0, points, or a list of the wrong questions.

use make24_engine::whole_number;

use super::columns::{AnswerColumn, Posing};
use crate::read::columns::Header;
use crate::read::content::{HandMark, hand_mark, has_sum, is_absent, is_blank, least_full_marks};
use crate::read::heading::Heading;
use crate::read::options::PaperPuzzle;

const NONE_WRONG: [&str; 9] = [
    "0",
    "none",
    "no",
    "nil",
    "all right",
    "all correct",
    "无",
    "無",
    "全对",
];
const ALL_WRONG: [&str; 3] = ["all", "all wrong", "全错"];

#[derive(Default)]
pub(super) struct MarkedColumns {
    pub(super) places: Vec<usize>,
    /// What the points in each of those are out of.
    full_marks: Vec<i64>,
    /// Whether numbers are points. Otherwise there are only 1 and 0, for right and wrong.
    has_points: bool,
    /// Whether any ticks are taken for pupils' replies to "can it be done?".
    pub(super) has_replies: bool,
}

#[derive(Default, Clone, Copy)]
struct Counts {
    filled: usize,
    ticks: usize,
    numbers: usize,
    /// The numbers that are more than right or wrong, and whether the last row has one.
    points: usize,
    ends_in_points: bool,
    full_marks: i64,
}

impl MarkedColumns {
    /// A column holds marks if most of its cells are ticks and crosses, or most of the whole grid's
    /// are marks. So a pupil gains nothing by answering ✓ or 1.
    pub(super) fn find(header: &Header, answers: &[AnswerColumn]) -> Self {
        let options = header.options;
        let counted = Vec::from_iter(answers.iter().map(|column| {
            let set = set_puzzle(column, &options.paper);
            // Under "can it be done?", ✓ is the pupil's own answer.
            let is_yes_or_no = set.is_some_and(|set| set.is_yes_or_no);
            let target = match column.posing {
                Posing::Heading(Heading::Hand {
                    target: Some(target),
                    ..
                }) => Some(target),
                _ => set.map(|set| set.target).or(options.usual_target),
            };
            (
                column.place,
                is_yes_or_no,
                counts(header, column.place, target),
            )
        }));
        let telling = |&(_, is_yes_or_no, counts): &(usize, bool, Counts)| match is_yes_or_no {
            true => (counts.numbers, counts.filled - counts.ticks),
            false => (counts.numbers + counts.ticks, counts.filled),
        };
        let marks: usize = counted.iter().map(|column| telling(column).0).sum();
        let is_all_marked = 2 * marks > counted.iter().map(|column| telling(column).1).sum();
        let marked = counted.iter().filter(|(_, is_yes_or_no, counts)| {
            is_all_marked && 2 * (counts.ticks + counts.numbers) >= counts.filled
                || !is_yes_or_no && counts.ticks > 1 && 2 * counts.ticks > counts.filled
        });
        Self {
            places: marked.clone().map(|&(place, ..)| place).collect(),
            full_marks: marked
                .clone()
                // A stray number does not say what the ticks round it are worth.
                .map(|(.., counts)| {
                    if counts.ticks > counts.numbers {
                        0
                    } else {
                        counts.full_marks
                    }
                })
                .collect(),
            // A last row of higher numbers under 1s and 0s is more likely their totals.
            has_points: marked.into_iter().any(|(.., counts)| {
                counts.points > usize::from(counts.ends_in_points && counts.numbers > 2)
            }),
            has_replies: !is_all_marked
                && counted
                    .iter()
                    .any(|(_, is_yes_or_no, counts)| *is_yes_or_no && counts.ticks > 0),
        }
    }

    /// `None` for a cell that is to be judged.
    pub(super) fn read(&self, place: usize, text: &str) -> Option<HandMark> {
        if is_absent(text) {
            return Some(HandMark::Absent);
        }
        if !self.places.contains(&place) || is_blank(text) || has_sum(text) {
            return None;
        }
        Some(match hand_mark(text) {
            Some(HandMark::Points(number @ (0 | 1))) if !self.has_points => {
                HandMark::Tick(number == 1)
            }
            Some(HandMark::Points(_)) if !self.has_points => HandMark::Unclear,
            mark => mark.unwrap_or(HandMark::Unclear),
        })
    }

    /// What a cell is marked out of, if its column holds points.
    pub(super) fn full_marks(&self, place: usize, text: &str) -> Option<i64> {
        let column = self.places.iter().position(|&marked| marked == place)?;
        let own = least_full_marks(text).unwrap_or(0);
        self.has_points.then(|| self.full_marks[column].max(own))
    }
}

fn set_puzzle<'p>(column: &AnswerColumn, paper: &'p [Vec<PaperPuzzle>]) -> Option<&'p PaperPuzzle> {
    paper.iter().flatten().find(|set| match column.posing {
        Posing::Heading(Heading::Hand { hand, .. }) => set.hand.sorted() == hand.sorted(),
        Posing::Heading(Heading::Number(number)) => set.number == number,
        Posing::Cell(_) => set.is_yes_or_no,
        Posing::Listed(_) => false,
    })
}

fn counts(header: &Header, place: usize, target: Option<i64>) -> Counts {
    let (column, mut counts) = (header.column(place), Counts::default());
    for text in header
        .preview
        .values(&column)
        .filter(|text| !is_blank(text) && !is_absent(text))
    {
        counts.filled += 1;
        match hand_mark(&text) {
            Some(HandMark::Tick(_)) => counts.ticks += 1,
            // The target is what a spreadsheet makes of a right formula.
            Some(HandMark::Points(number)) if Some(number) != target => {
                let full = least_full_marks(&text).unwrap_or(0);
                counts.numbers += 1;
                // Among 1s and 0s, `1/2` is half a mark.
                counts.ends_in_points = number > 1 || full > 2;
                counts.points += usize::from(counts.ends_in_points);
                counts.full_marks = counts.full_marks.max(full);
            }
            _ => {}
        }
    }
    counts
}

/// The numbers in a list of wrong questions, such as `2, 5-7` or `第2题、第5题`, out of `count`.
/// `None` if it says anything else.
pub(super) fn wrong_numbers(list: &str, count: usize) -> Option<Vec<usize>> {
    let list = list.trim().to_lowercase();
    if is_blank(&list)
        || NONE_WRONG.contains(&&*list)
        || hand_mark(&list) == Some(HandMark::Tick(true))
    {
        return Some(Vec::new());
    } else if ALL_WRONG.contains(&&*list) {
        return Some((1..=count).collect());
    }
    let is_dash = |c| "-–~～至到".contains(c);
    let number = |text: &str| {
        let number = whole_number(text.trim_matches(['q', '#', '第', '题', '題']))?;
        usize::try_from(number)
            .ok()
            .filter(|number| (1..=count).contains(number))
    };
    let mut numbers = Vec::new();
    for item in list.split(|c: char| c.is_whitespace() || ",;.&/，、；。和".contains(c)) {
        if !matches!(item, "" | "and") {
            let (first, last) = item.split_once(is_dash).unwrap_or((item, item));
            numbers.extend(Some(number(first)?..=number(last)?).filter(|range| !range.is_empty())?);
        }
    }
    Some(numbers)
}

/// Whether a column of wrong questions may only count them: it has zeros, and no list.
pub(super) fn may_be_counts(header: &Header, place: usize) -> bool {
    let column = header.column(place);
    let cells = || {
        header
            .preview
            .values(&column)
            .filter(|text| !is_blank(text) && !is_absent(text))
    };
    cells().all(|text| whole_number(text.trim()).is_some())
        && cells().any(|text| text.trim() == "0")
}
