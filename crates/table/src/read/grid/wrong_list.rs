//! A cell that lists a pupil's wrong questions.

use make24_engine::whole_number;

use crate::read::columns::Header;
use crate::read::content::{HandMark, hand_mark, is_absent, is_blank};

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
