//! A paper as one HTML file, and what all of its pages have. `maud` escapes every value.
//!
//! Pages are cut here, not by the browser, so that each has its heading and its number.

use make24_engine::{Watch, named_enum};
use make24_game::say;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Paper, STYLE, WorksheetError, cards, example, key, sheet};

/// Two lines of the foot. Nobody would type more.
const LONGEST_PRINTED_CODE: usize = 200;
/// A longer title is set smaller. A Chinese character is as wide as two letters.
const SHORT_TITLE_LETTERS: usize = 40;

/// The class of a page of the answer key.
const KEY: &str = "key";

named_enum! {
    /// Which of a paper's pages a file has.
    #[derive(Default)]
    pub enum Pages {
        /// Every version's sheet, then every version's key.
        #[default]
        All = "all",
        Sheet = "sheet",
        Key = "key",
        /// To cut out.
        Cards = "cards",
    }
}

impl Pages {
    /// Pupils get the others, so nothing in those may open the paper.
    fn has_key(self) -> bool {
        matches!(self, Self::All | Self::Key)
    }
}

impl Paper {
    /// Many six-card puzzles take seconds, which `watch` can cut short.
    pub fn html(&self, pages: Pages, watch: &dyn Watch) -> Result<String, WorksheetError> {
        let (lang, title) = (self.recipe.lang, self.title());
        let key_title = say!(lang, "sheet-key", title = title.as_str());
        let (mut sheets, mut keys) = (Vec::new(), Vec::new());
        let example = match pages {
            Pages::All | Pages::Sheet if self.recipe.has_example => {
                example::worked(self, &|_| watch.proceed(0.0)).map_err(WorksheetError::Deal)?
            }
            _ => None,
        };
        for version in 0..self.versions() {
            let watch = |_| watch.proceed(version as f64 / self.versions() as f64);
            match pages {
                Pages::All | Pages::Sheet => {
                    let (sheet, is_half) = sheet::pages(self, version, example.as_ref(), &watch)
                        .map_err(WorksheetError::Deal)?;
                    let looks: &[&str] = match (self.recipe.is_dense, is_half) {
                        (false, _) => &["sheet"],
                        (true, false) => &["sheet dense"],
                        (true, true) => &["sheet dense half", "sheet dense half copy"],
                    };
                    sheets.extend(
                        looks
                            .iter()
                            .map(|look| framed(self, look, &title, version, &sheet)),
                    );
                }
                Pages::Cards => sheets.push(framed(
                    self,
                    "sheet",
                    &title,
                    version,
                    &cards::pages(self, version),
                )),
                Pages::Key => {}
            }
            if pages.has_key() {
                let key = key::pages(self, version, &watch).map_err(WorksheetError::Deal)?;
                keys.push(framed(self, KEY, &key_title, version, &key));
            }
        }
        let document = html! {
            (DOCTYPE)
            html lang=(lang.tag()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=800";
                    @if pages.has_key() { meta name="make24" content=(self.saved()); }
                    title { (title) }
                    style { (PreEscaped(STYLE)) }
                }
                body { @for pages in sheets.iter().chain(&keys) { (pages) } }
            }
            "\n"
        };
        Ok(document.into_string())
    }
}

/// Each page with its title, version, tag and number, and a key's with the code too.
fn framed(paper: &Paper, look: &str, title: &str, version: usize, pages: &[Markup]) -> Markup {
    let lang = paper.recipe.lang;
    let words = lang.for_teachers();
    let letters = title.chars().count() + title.matches(|c| c > '\u{2e80}').count();
    html! {
        @for (number, page) in (1..).zip(pages) {
            section.page.(look) {
                header {
                    h1.long[letters > SHORT_TITLE_LETTERS] { (title) }
                    @if let Some(name) = paper.version_name(version, lang) { p.version { (name) } }
                }
                (page)
                footer {
                    span.tag { (say!(words, "sheet-tag", tag = paper.tag())) }
                    @if look == KEY && paper.code().len() <= LONGEST_PRINTED_CODE {
                        span { (say!(lang, "sheet-code")) " " code { (paper.code()) } }
                    } @else if look == KEY {
                        span { (say!(words, "sheet-no-code", tag = paper.tag())) }
                    }
                    span.folio { (say!(lang, "sheet-page", page = number, pages = pages.len())) }
                }
            }
            "\n"
        }
    }
}
