//! A table's faults in words, with its own text made safe to show.

use make24_engine::Preset;
use make24_engine::limits::MAX_TARGET;
use make24_game::{Lang, say};
use make24_table::limits::{MAX_COLUMNS, MAX_ROW_MEGABYTES, MAX_SAMPLES, MAX_WORKBOOK_MEGABYTES};
use make24_table::{Fault, Role};

/// Someone else's text, made safe to show on one line of a terminal.
pub fn inert(text: &str) -> String {
    text.replace(char::is_whitespace, " ")
        .replace(char::is_control, "\u{fffd}")
}

/// As [`inert`], and cut short if it is long.
pub(super) fn brief(text: &str) -> String {
    const SHOWN: usize = 100;
    text.char_indices()
        .nth(SHOWN)
        .map_or_else(|| inert(text), |(end, _)| inert(&text[..end]) + "…")
}

pub fn at_line(line: u64, cause: &str, lang: Lang) -> String {
    say!(lang, "table-line", line = line, cause = cause)
}

pub(super) fn quoted(names: &[String], lang: Lang) -> String {
    const SHOWN: usize = 20;
    let shown = names
        .iter()
        .take(SHOWN)
        .map(|name| format!("“{}”", brief(name)));
    lang.list(shown.chain((names.len() > SHOWN).then(|| "…".into())))
}

fn other_kind(kind: &str, lang: Lang) -> String {
    match kind {
        "pandas" | "Arrow" | "Parquet" | "NumPy" | "pickle" => {
            say!(lang, "table-data-frame", kind = kind)
        }
        "zip" | "gzip" | "zstd" | "bzip2" | "xz" | "7z" | "RAR" => {
            say!(lang, "table-packed", kind = kind)
        }
        "Inspect" => say!(lang, "table-inspect-log"),
        "password" => say!(lang, "table-password"),
        _ => say!(lang, "table-other-kind", kind = kind),
    }
}

/// Who is spoken to.
#[derive(Debug, Clone, Copy, Default)]
pub struct Voice {
    pub lang: Lang,
    /// Whether they have the page's form before them, and not a command line.
    pub is_on_page: bool,
}

/// What the user can set: its flag, and the message that labels it on the page.
pub(super) type Setting = (&'static str, &'static str);

pub(super) const CARDS_COLUMN: Setting = ("--cards-column", "page-mark-columns");
pub(super) const TARGET_COLUMN: Setting = ("--target-column", "page-mark-columns");
pub(super) const ANSWER_COLUMN: Setting = ("--answer-column", "page-mark-columns");
const NAME_COLUMN: Setting = ("--by", "page-mark-columns");
pub(super) const PAPER: Setting = ("--paper", "page-mark-set-paper");
pub(super) const VERSION: Setting = ("--paper-version", "page-mark-version");
pub(super) const TARGET: Setting = ("--target", "page-target");
const RULES: Setting = ("--rules", "page-rules");
const SIGNS: Setting = ("--signs", "page-signs");
const SHEET: Setting = ("--sheet", "page-mark-sheet");
pub(super) const ENCODING: Setting = ("--encoding", "page-mark-encoding");
pub(super) const COLUMN: Setting = ("--column", "page-mark-columns");
pub(super) const TARGET_AT: Setting = ("--target-at", "page-mark-target-at");
pub(super) const ANYWAY: Setting = ("--anyway", "page-mark-anyway");
const HEADER_ROW: Setting = ("--header-row", "page-mark-header-row");
const MIXED_SIZES: Setting = ("--mixed-sizes", "page-mark-mixed-sizes");

impl Voice {
    pub fn of_command(lang: Lang) -> Self {
        Self {
            lang,
            is_on_page: false,
        }
    }

    /// A setting as this user knows it.
    pub(super) fn name(self, (flag, label): Setting) -> String {
        match (self.is_on_page, self.lang) {
            (true, lang) => format!("“{}”", say!(lang, label)),
            (false, Lang::En) => flag.into(),
            (false, Lang::Zh) => format!("“{flag}”"),
        }
    }

    /// Why a file or a row cannot be read, and what to do.
    pub fn explain(self, fault: &Fault) -> String {
        let lang = self.lang;
        let list = |names| quoted(names, lang);
        let about = |role: &Role| match role {
            Role::Cards => ("table-cards", CARDS_COLUMN),
            Role::Target => ("table-target", TARGET_COLUMN),
            Role::Answer => ("table-answer", ANSWER_COLUMN),
            _ => ("table-pupil", NAME_COLUMN),
        };
        let text = match fault {
            Fault::Io(error) => lang.file_error(error),
            Fault::OtherKind(Some(kind)) => other_kind(kind, lang),
            Fault::OtherKind(None) => say!(lang, "table-not-text", flag = self.name(ENCODING)),
            Fault::BadBytes => say!(lang, "table-bad-bytes", flag = self.name(ENCODING)),
            Fault::RowTooLong => say!(lang, "table-row-too-long", limit = MAX_ROW_MEGABYTES),
            Fault::TooManyColumns => say!(lang, "table-too-many-columns", limit = MAX_COLUMNS),
            Fault::WorkbookTooLarge => say!(
                lang,
                "table-workbook-too-large",
                limit = MAX_WORKBOOK_MEGABYTES
            ),
            Fault::DamagedWorkbook(cause) => lang.with_detail(say!(lang, "table-damaged"), cause),
            Fault::NoSuchSheet(names) => say!(lang, "table-no-sheet", names = list(names)),
            Fault::SeveralSheets(names) => say!(
                lang,
                "table-several-sheets",
                names = list(names),
                flag = self.name(SHEET)
            ),
            Fault::NoColumn { role, asked, names } => {
                let (what, flag) = about(role);
                let missing = match asked {
                    Some(asked) => say!(lang, "table-no-such-column", name = asked),
                    None => say!(
                        lang,
                        "table-no-column",
                        what = say!(lang, what),
                        flag = self.name(flag)
                    ),
                };
                let columns =
                    (!names.is_empty()).then(|| say!(lang, "table-columns", names = list(names)));
                let has_prompt = *role == Role::Cards && names.iter().any(|name| name == "prompt");
                let advice = has_prompt.then(|| {
                    say!(
                        lang,
                        "table-cards-among-words",
                        name = "prompt",
                        flag = self.name(CARDS_COLUMN)
                    )
                });
                lang.paragraph([missing].into_iter().chain(columns).chain(advice))
            }
            Fault::SeveralColumns { role, names } => {
                say!(
                    lang,
                    "table-several-columns",
                    names = list(names),
                    flag = self.name(about(role).1)
                )
            }
            Fault::UnclosedQuote => say!(lang, "table-unclosed-quote"),
            Fault::MoreCellsThanNames => say!(lang, "table-more-cells"),
            Fault::MoreThanAHand => say!(lang, "table-more-than-a-hand"),
            Fault::Json(cause) => lang.with_detail(say!(lang, "table-json"), cause),
            Fault::BrokenJson(line) => say!(lang, "table-broken-json", line = *line),
            Fault::Hand(error) => lang.hand_error(error),
            Fault::NotATarget(text) => {
                say!(lang, "table-not-a-target", text = text, limit = MAX_TARGET)
            }
            Fault::NotRules(text) => say!(
                lang,
                "table-not-rules",
                text = brief(text),
                names = lang.list(Preset::ALL),
                flag = self.name(RULES)
            ),
            Fault::NotSigns(text) => say!(
                lang,
                "table-not-signs",
                text = brief(text),
                flag = self.name(SIGNS)
            ),
            Fault::NoTarget => say!(lang, "table-no-target", flag = self.name(TARGET)),
            Fault::Empty(name) => say!(lang, "table-empty", name = brief(name)),
            Fault::SeveralFullMarks => say!(lang, "table-several-full-marks"),
            Fault::Date(name) => say!(lang, "table-date", name = brief(name)),
            Fault::NoReply(name) => say!(lang, "table-no-reply", name = brief(name)),
            Fault::TooManySamples => say!(lang, "table-too-many-samples", limit = MAX_SAMPLES),
            Fault::NeedsPaper(name) => say!(
                lang,
                "table-needs-paper",
                name = brief(name),
                flag = self.name(PAPER)
            ),
            Fault::NeedsVersion => say!(lang, "table-needs-version", flag = self.name(VERSION)),
            Fault::NoSuchQuestion(name) => say!(lang, "table-no-such-question", name = brief(name)),
            Fault::NoSuchVersion(name) => say!(lang, "table-no-such-version", name = brief(name)),
            Fault::NotAPupil(label) => say!(lang, "table-not-a-pupil", name = brief(label)),
            Fault::TitleOrPupil(label) => say!(lang, "table-title-or-pupil", name = brief(label)),
            Fault::TargetAmongWords(name) => say!(
                lang,
                "table-target-among-words",
                name = brief(name),
                flag = self.name(TARGET)
            ),
            Fault::SideBySide(name) => say!(lang, "table-side-by-side", name = brief(name)),
            Fault::Namesake(name) => say!(lang, "table-namesake", name = brief(name)),
            Fault::NotAMark(text) => say!(lang, "table-not-a-mark", text = brief(text)),
            Fault::ListOrCount(name) => say!(
                lang,
                "table-list-or-count",
                name = brief(name),
                flag = self.name(COLUMN)
            ),
            Fault::NoSuchRow(row) => say!(
                lang,
                "table-no-such-row",
                line = *row,
                flag = self.name(HEADER_ROW)
            ),
            Fault::UnnamedIndex => say!(lang, "table-unnamed-index"),
            Fault::BlankCard => say!(lang, "table-blank-card", flag = self.name(MIXED_SIZES)),
            Fault::OneCard(hand) => lang.one_card_note(hand).unwrap_or_default(),
            Fault::CardsAmongWords(name) => say!(
                lang,
                "table-cards-among-words",
                name = brief(name),
                flag = self.name(CARDS_COLUMN)
            ),
            Fault::NoMatch(name) => say!(lang, "table-no-match", name = brief(name)),
            Fault::SeveralMatches(name) => say!(lang, "table-several-matches", name = brief(name)),
            Fault::PathInNoRow(path) => say!(lang, "table-path-in-no-row", path = brief(path)),
            Fault::UnsureTarget(name) => say!(
                lang,
                "table-unsure-target",
                name = brief(name),
                column = self.name(TARGET_COLUMN),
                flag = self.name(TARGET)
            ),
            Fault::OuterTarget(name, _) => say!(
                lang,
                "table-outer-target",
                name = brief(name),
                flag = self.name(TARGET)
            ),
        };
        inert(&text)
    }
}
