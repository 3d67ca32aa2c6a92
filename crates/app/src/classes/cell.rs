//! A cell of the term's tables, on a page and in a workbook.

use jiff::civil::Date;
use make24_game::{Lang, say};
use make24_table::StyledCell;
use maud::{Markup, html};

use super::class::Away;
use crate::marking::{Band, Count, Standing};

pub(super) enum Cell {
    Text(String),
    Word(String),
    Number(i64),
    Percent(Count),
    /// A workbook has its share, which can be charted.
    Count(Count),
    Technique(Count),
}

impl Cell {
    pub(super) fn or_away(cell: Result<Self, Away>, lang: Lang) -> Self {
        cell.unwrap_or_else(|away| match away {
            Away::Absent => Self::Word(say!(lang, "report-absent")),
            Away::NotSet => Self::none(),
        })
    }

    pub(super) fn none() -> Self {
        Self::Word("–".into())
    }

    pub(super) fn html(&self, lang: Lang) -> Markup {
        html! {
            @match self {
                Self::Text(text) => td.words { bdi { (unbroken(text)) } },
                Self::Word(word) => td { (word) },
                Self::Number(number) => td { (number) },
                Self::Percent(count) | Self::Count(count) | Self::Technique(count) if count.tries == 0 => td { "–" },
                Self::Percent(count) => td { (count.percent()) "%" },
                Self::Count(count) => td { (count) },
                Self::Technique(count) => {
                    @let standing = Standing::of(*count, 0);
                    td.right[standing == Standing::Secure].wrong[standing == Standing::Weak] {
                        (count) " " small { (lang.for_teachers().name_of("standing", standing)) }
                    }
                }
            }
        }
    }

    pub(super) fn styled(self, lang: Lang) -> StyledCell {
        match self {
            Self::Text(text) => StyledCell::Text(text),
            Self::Word(word) => StyledCell::Centred(word),
            Self::Number(number) => StyledCell::Number(number),
            Self::Percent(count) | Self::Count(count) | Self::Technique(count)
                if count.tries == 0 =>
            {
                Self::none().styled(lang)
            }
            Self::Percent(count) | Self::Count(count) => StyledCell::Share(count.share()),
            Self::Technique(count) => {
                let standing = Standing::of(count, 0);
                let text = format!(
                    "{count} {}",
                    lang.for_teachers().name_of("standing", standing)
                );
                match standing {
                    Standing::Weak => StyledCell::Bad(text),
                    Standing::Secure => StyledCell::Good(text),
                    Standing::Unclear => StyledCell::Centred(text),
                }
            }
        }
    }
}

pub(super) fn short_date(date: Date, lang: Lang) -> String {
    say!(
        lang.for_teachers(),
        "book-day",
        month = date.month(),
        day = date.day()
    )
}

pub(super) fn band_in_words(band: Option<Band>, lang: Lang) -> String {
    band.map_or_else(
        || lang.for_teachers().name_of("standing", Standing::Unclear),
        |band| band.in_words(lang),
    )
}

/// So that a line does not end inside `3 × 8`.
pub(super) fn unbroken(text: &str) -> String {
    text.replace(" × ", "\u{a0}×\u{a0}")
}
