//! Marking. A row, a grid's cell or a race's answer becomes a [`Submission`], which is marked once.
//! The [`Scoreboard`], the [`ContestReport`] and the [`ClassReport`] are folds over what is marked.
//!
//! The host reads the rows and writes the marks. It may share the marking among threads.
//!
//! ```
//! use make24_app::marking::{Job, Markbook, Submission};
//! use make24_table::{Answers, Table};
//!
//! let file = "name,4 6 1\nAnn,4*6*1\nBo,4+6+1\n";
//! let job = Job::default();
//! let mut table = Table::read(file.as_bytes(), None, job.read_options(Answers::OfAPupil)).unwrap();
//! let mut book = Markbook::default();
//! while let Some(entry) = table.next_entry().unwrap() {
//!     let row = entry.row.unwrap();
//!     let marked = Submission::of_row(&job, entry.line, row).unwrap().mark(&job, true).unwrap();
//!     book.add(&job, row.groups(), &marked).unwrap();
//! }
//! assert_eq!(book.scores(), [1, 0]);
//! ```

mod checked;
mod evidence;
mod facets;
mod fixes;
pub(crate) mod form;
mod groups;
mod job;
mod kept;
mod mark;
mod markbook;
mod namesakes;
mod reading;
mod report_view;
mod reports;
mod results;
mod scheme;
mod source;
mod thoughts;
mod traced;
mod words;

pub use checked::{CheckedTable, Stop};
pub use evidence::Doubt;
pub use facets::Facet;
pub use groups::TooLarge;
pub use job::{Job, RowRules};
pub(crate) use kept::{Given, KeptMark, KeptPaper, SetQuestion, go_on, judge_typed};
pub use mark::{Marked, MarkedAnswer};
pub use markbook::{Entered, Markbook};
pub use reading::Reading;
pub(crate) use report_view::ReportView;
pub use report_view::{RaceHeading, ReportForm, race_report};
pub(crate) use reports::class::report_document;
pub use reports::class::{ClassReport, REPORT_STYLE, repeated_note};
pub use reports::contest::{ContestReport, ContestSheet};
pub(crate) use reports::standing::{Band, Count, FEWEST_TRIES, Standing, shows_ranks};
pub use reports::summary::Scoreboard;
pub(crate) use results::{PupilMarks, Results, several_rows};
pub use scheme::{Scoring, SetPaper};
pub use source::Submission;
pub use traced::StepView;
pub use words::{Voice, at_line, inert};
