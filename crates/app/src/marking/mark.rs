//! A submission's verdicts, in words. Each needs no other, so threads may share the work.

use std::cell::RefCell;

use compact_str::CompactString;
use make24_engine::limits::MAX_ANSWER_CHARS;
use make24_engine::{
    Asked, Expected, Finding, Hand, Judged, Judgement, Rules, Verdict, judge, trace,
};
use make24_game::race::YES;
use make24_game::{Lang, say};
use make24_table::limits::MAX_SAMPLES;
use make24_table::{Altered, AnswerText, Fault, HandMark, Row, Value};
use smallvec::SmallVec;

use super::facets::Facet;
use super::job::Job;
use super::source::{HandedIn, Settled, Submission};
use super::traced::Chain;
use crate::worksheet::Task;

/// A submission with the verdict on each of its answers, of which there is at least one.
pub struct Marked {
    pub(super) line: u64,
    pub(super) hand: Hand,
    pub(super) rules: Rules,
    pub(super) number: Option<usize>,
    pub(super) task: Task,
    /// What a right answer is worth.
    pub(super) worth: i64,
    pub(super) is_from_grid: bool,
    /// Those of the job that the row has no column for, with their values.
    pub(super) facets: Vec<(Facet, String)>,
    pub answers: SmallVec<[MarkedAnswer; 1]>,
}

/// Its texts are empty unless words were asked for.
pub struct MarkedAnswer {
    pub(super) basis: Basis,
    /// What stands in place of the row's answer, if that holds several.
    pub sample: Option<String>,
    pub(super) extracted: Option<CompactString>,
    /// The text, if no answer could be taken from it.
    pub(super) unread: Option<String>,
    pub(super) message: String,
    pub(super) chain: Option<Box<Chain>>,
}

/// Where a verdict comes from.
pub(super) enum Basis {
    Judged(Box<Judgement>),
    /// All that is needed of a judgement that is in words, and gets no points.
    Worded(Verdict),
    Settled(Settled),
}

impl MarkedAnswer {
    /// What is added to each row that is written out. The last two are a trace's.
    pub const FIELDS: [&str; 5] = ["verdict", "extracted", "message", "first_error", "trace"];

    pub(super) fn verdict(&self) -> Verdict {
        match &self.basis {
            Basis::Judged(judgement) => judgement.verdict(),
            Basis::Worded(verdict) => *verdict,
            Basis::Settled(settled) => settled.verdict(),
        }
    }

    pub(super) fn is_absent(&self) -> bool {
        matches!(self.basis, Basis::Settled(Settled::Absent))
    }

    /// The values of [`Self::FIELDS`].
    pub fn values(&self) -> [Value<'_>; 5] {
        let [first_error, steps] = self
            .chain
            .as_deref()
            .map_or([Value::Text(None); 2], Chain::values);
        [
            Value::Text(Some(self.verdict().name())),
            Value::Text(self.extracted.as_deref()),
            Value::Text(Some(&self.message)),
            first_error,
            steps,
        ]
    }
}

impl Submission<'_> {
    /// Words take longer than verdicts, so the answers have their texts only if `is_worded`.
    pub fn mark(self, job: &Job, is_worded: bool) -> Result<Marked, Fault> {
        let mut marked = Marked {
            line: self.line,
            hand: self.hand,
            rules: self.rules,
            number: self.number,
            task: self.task,
            worth: self.worth,
            is_from_grid: self.is_from_grid,
            facets: Vec::new(),
            answers: SmallVec::new(),
        };
        match self.answers {
            HandedIn::Written(row) => marked.judge_row(job, row, is_worded)?,
            HandedIn::Typed(text) => {
                let asked = Asked {
                    expected: marked.expected(true),
                    ..Asked::default()
                };
                marked.judge_text(
                    job,
                    None,
                    &AnswerText {
                        text,
                        is_sample: false,
                    },
                    asked,
                    is_worded,
                );
            }
            HandedIn::Settled(text, settled) => marked.answers.push(MarkedAnswer {
                basis: Basis::Settled(settled),
                sample: None,
                extracted: (!text.is_empty()).then(|| CompactString::new(&text)),
                unread: None,
                message: match settled {
                    _ if !is_worded => String::new(),
                    Settled::InRace {
                        verdict: Verdict::WrongClaim,
                        ..
                    } if text == YES => {
                        say!(job.voice.lang, "settled-wrong-yes")
                    }
                    Settled::InRace { verdict, .. } => job.voice.lang.name_of("settled", verdict),
                    Settled::ByHand { .. } | Settled::OutOf { .. } => match settled.verdict() {
                        Verdict::Correct => say!(job.voice.lang, "settled-ticked"),
                        _ => say!(job.voice.lang, "settled-crossed"),
                    },
                    Settled::Blank => say!(job.voice.lang, "settled-no_answer"),
                    Settled::Absent => say!(job.voice.lang, "settled-absent"),
                },
                chain: None,
            }),
        }
        Ok(marked)
    }
}

impl Marked {
    fn expected(&self, is_by_pupil: bool) -> Expected {
        match self.task {
            Task::Impossible => Expected::YesOrNo,
            _ if is_by_pupil => Expected::Several,
            _ => Expected::FinalAnswer,
        }
    }

    fn judge_row(&mut self, job: &Job, row: &Row, is_worded: bool) -> Result<(), Fault> {
        let is_thinking = job
            .thinking
            .or_else(|| row.opens_thought())
            .unwrap_or(row.is_thinking);
        let is_by_pupil = job.is_scored() || row.is_by_pupil() && !is_thinking && !job.is_traced;
        let asked = Asked {
            expected: self.expected(is_by_pupil),
            extraction: job.extraction,
            is_thinking,
        };
        let mut blank = None;
        row.each_answer(|written| {
            // Of several columns for answers, those that were not needed are no answers.
            if is_by_pupil && written.text.trim().is_empty() {
                blank = Some(written.is_sample);
            } else if self.answers.len() <= MAX_SAMPLES {
                self.judge_text(job, Some(row), &written, asked, is_worded);
            }
        })?;
        if let Some(is_sample) = blank.filter(|_| self.answers.is_empty()) {
            self.judge_text(
                job,
                Some(row),
                &AnswerText {
                    text: "",
                    is_sample,
                },
                asked,
                is_worded,
            );
        }
        if self.answers.len() > MAX_SAMPLES {
            return Err(Fault::TooManySamples);
        }
        // Among marks, "no solution" and "don't know" are still answers. Anything else is a mark that is not known.
        let is_read = |answer: &MarkedAnswer| {
            answer.verdict() == Verdict::NoAnswer || answer.verdict() > Verdict::WrongCards
        };
        if matches!(
            row.hand_mark(),
            Some(HandMark::Unclear | HandMark::Stray(_))
        ) && !self.answers.iter().all(is_read)
        {
            return Err(Fault::NotAMark(
                row.cell("answer").unwrap_or_default().into(),
            ));
        }
        for &facet in &job.facets {
            if !row
                .groups()
                .any(|(name, _)| name.trim().eq_ignore_ascii_case(facet.name()))
            {
                self.facets
                    .push((facet, facet.of(&self.hand, &self.rules).unwrap_or_default()));
            }
        }
        Ok(())
    }

    fn judge_text(
        &mut self,
        job: &Job,
        row: Option<&Row>,
        written: &AnswerText,
        asked: Asked,
        is_worded: bool,
    ) {
        let (
            Self {
                hand,
                rules,
                answers,
                ..
            },
            lang,
        ) = (self, job.voice.lang);
        let first = answers.len();
        for Judged { answer, judgement } in judge(written.text, hand, rules, asked) {
            let mut marked = MarkedAnswer {
                sample: None,
                extracted: None,
                unread: None,
                message: String::new(),
                chain: None,
                basis: Basis::Worded(judgement.verdict()),
            };
            if is_worded {
                marked.message = message(&judgement.finding, rules, row, written.text, lang);
                marked.extracted = answer.as_deref().map(|answer| within_limit(answer).into());
                marked.sample = written.is_sample.then(|| written.text.into());
                marked.unread =
                    (answer.is_none() && job.is_class).then(|| within_limit(written.text).into());
            }
            if !is_worded || job.is_scored() {
                marked.basis = Basis::Judged(judgement.into());
            }
            if job.is_traced {
                let traced = trace(written.text, hand, rules, asked.is_thinking);
                marked.chain = Some(Chain::new(&traced, rules, is_worded.then_some(lang)).into());
            }
            answers.push(marked);
        }
        if let several @ [_, _, ..] = &mut answers[first..] {
            several
                .iter_mut()
                .for_each(|one| one.sample = one.extracted.as_deref().map(String::from));
        }
    }
}

/// An answer that is past the limit is shown only up to it.
fn within_limit(answer: &str) -> &str {
    &answer[..match answer.len() {
        ..=MAX_ANSWER_CHARS => answer.len(),
        _ => answer
            .char_indices()
            .nth(MAX_ANSWER_CHARS)
            .map_or(answer.len(), |(end, _)| end),
    }]
}

/// `text` is what the answer was taken from, in `row`.
fn message(finding: &Finding, rules: &Rules, row: Option<&Row>, text: &str, lang: Lang) -> String {
    let message = match finding {
        Finding::Solution => return solution_message(rules, lang),
        Finding::NoAnswer if !text.trim().is_empty() => say!(lang, "grade-nothing-taken"),
        _ => lang.explain(finding, rules),
    };
    if finding.verdict() > Verdict::WrongCards {
        return message;
    }
    match row.and_then(|row| row.altered(text)) {
        Some(Altered::Result) => lang.paragraph([message, say!(lang, "grade-only-result")]),
        Some(Altered::Date) => lang.paragraph([message, say!(lang, "grade-date")]),
        None => message,
    }
}

/// It depends only on the language and the target, so each thread words it once.
fn solution_message(rules: &Rules, lang: Lang) -> String {
    /// One for each of Countdown's targets.
    const SLOTS: usize = 1024;
    thread_local!(static CACHE: RefCell<Vec<Option<(Lang, i64, String)>>> = RefCell::new(vec![None; SLOTS]));
    CACHE.with_borrow_mut(|cache| {
        let (target, word) = (rules.target(), || lang.explain(&Finding::Solution, rules));
        let slot = &mut cache[target as usize % SLOTS];
        slot.take_if(|cached| (cached.0, cached.1) != (lang, target));
        slot.get_or_insert_with(|| (lang, target, word())).2.clone()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_thread_words_a_solution_in_each_language() {
        let is_english = |lang| solution_message(&Rules::default(), lang).is_ascii();
        assert_eq!([Lang::En, Lang::Zh].map(is_english), [true, false]);
    }
}
