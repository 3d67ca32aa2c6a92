use std::ffi::OsString;
use std::io::{self, Write};

use make24_app::marking::StepView;

use make24_engine::{
    Distinct, Format, Hand, Rules, Signs, Solutions, Technique, Verdict, check, explain, trace,
};
use make24_game::{Lang, SolutionLog, say};
use serde::{Serialize, Serializer};

use crate::args::{self, RuleArgs, choice};
use crate::explanation::Explanation;
use crate::failure::{Failure, Status};
use crate::progress::Progress;
use crate::terminal::read_line;
use crate::{leading_minus, output};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  make24 check --cards \"3 3 8 8\" \"8/(3-8/3)\"\n  make24 check --explain \"(1+2)*3\""
)]
pub(crate) struct Args {
    /// The answers; - reads one from each line of standard input
    #[arg(required = true, value_name = "ANSWER")]
    answers: Vec<OsString>,
    /// The hand, such as "3 3 8 8"
    #[arg(long, value_name = "HAND", required_unless_present = "explain")]
    cards: Option<String>,
    /// Show how the answer becomes postfix and is worked out, stack by stack; it needs no --cards
    #[arg(long)]
    explain: bool,
    /// Judge each step, finished or not, and say which first goes wrong
    #[arg(long, requires = "cards")]
    trace: bool,
    /// Then list the solutions that no answer gives
    #[arg(long, requires = "cards")]
    missed: bool,
    /// When two answers count as different
    #[arg(long, default_value_t, value_parser = choice(Distinct::ALL, Distinct::name))]
    distinct: Distinct,
    /// Print one JSON object for each answer
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleArgs,
}

#[derive(Serialize)]
struct Checked<'a> {
    answer: &'a str,
    /// `None` for a readable sum that was given no cards.
    verdict: Option<&'static str>,
    message: String,
    value: Option<String>,
    same_as: Option<usize>,
    technique: Option<&'static str>,
    #[serde(flatten)]
    explanation: Explanation,
    #[serde(flatten)]
    traced: Option<Traced>,
}

#[derive(Serialize)]
struct Traced {
    trace: Vec<StepView>,
    first_error: Option<usize>,
    #[serde(skip)]
    conclusion: String,
}

impl Traced {
    fn new(answer: &str, hand: &Hand, rules: &Rules, lang: Lang) -> Self {
        let traced = trace(answer, hand, rules, false);
        Self {
            trace: StepView::all_of(&traced, rules, lang),
            first_error: traced.first_error,
            conclusion: lang.first_error(&traced),
        }
    }

    fn is_sound(&self) -> bool {
        self.first_error.is_none() && !self.trace.is_empty()
    }

    fn text(&self) -> String {
        let mut text = format!("{}\n", self.conclusion);
        for (number, step) in (1..).zip(&self.trace) {
            let (shown, verdict) = (shown(&step.text), &step.verdict);
            text += &format!("  {number}. {shown}\t{verdict}: {}\n", step.message);
        }
        text
    }
}

fn shown(answer: &str) -> String {
    output::inert(&String::from_iter(answer.chars().take(100)))
}

pub(crate) fn run(args: &Args, lang: Lang) -> Result<Status, Failure> {
    let signs = output::signs(args.json);
    let Some(cards) = &args.cards else {
        if args.rules != RuleArgs::default() {
            return Err(Failure::new(say!(lang, "flags-need-cards")));
        }
        return args.print_each(lang, |answer| explained_alone(answer, signs, lang));
    };
    let rules = args.rules.for_one_target()?;
    let hand = args::hand(cards, lang)?;
    let mut log = SolutionLog::new(args.distinct);
    let status = args.print_each(lang, |answer| {
        args.judged(answer, &hand, &rules, &mut log, lang)
    })?;
    if args.missed {
        let missed = log.missed(&hand, rules, &Progress::new(lang).watch(None, |done| done));
        let missed = missed
            .map_err(|error| Failure::new(format!("--missed: {}", lang.solve_error(error))))?;
        output::stream(|out| write_missed(&missed, args.json, signs, lang, out))?;
    }
    Ok(status)
}

fn write_missed(
    missed: &Solutions,
    is_json: bool,
    signs: Signs,
    lang: Lang,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut texts = missed
        .iter()
        .map(|solution| solution.text(Format::Infix, signs));
    if is_json {
        write!(out, r#"{{"missed":"#)?;
        serde_json::Serializer::new(&mut *out).collect_seq(texts)?;
        writeln!(out, "}}")
    } else if missed.is_empty() {
        writeln!(out, "{}", say!(lang, "missed-none"))
    } else {
        writeln!(out, "{}", say!(lang, "missed", count = missed.len()))?;
        texts.try_for_each(|text| writeln!(out, "  {text}"))
    }
}

/// A sum with no cards to judge it by.
fn explained_alone(answer: &str, signs: Signs, lang: Lang) -> Checked<'_> {
    let explained = explain(answer, signs);
    let value = explained.value.as_ref().map(ToString::to_string);
    Checked {
        answer,
        verdict: explained.fault.as_ref().map(|fault| fault.verdict().name()),
        message: lang.worked_out(&explained),
        value,
        same_as: None,
        technique: None,
        explanation: Explanation::of_text(explained, signs, lang),
        traced: None,
    }
}

impl Args {
    fn print_each(
        &self,
        lang: Lang,
        mut check: impl for<'a> FnMut(&'a str) -> Checked<'a>,
    ) -> Result<Status, Failure> {
        let mut status = Status::Success;
        let mut print = |answer: &str| {
            let checked = check(answer);
            let is_sound = checked
                .verdict
                .is_none_or(|verdict| verdict == Verdict::Correct.name())
                || checked.traced.as_ref().is_some_and(Traced::is_sound);
            status = status.max(Status::success_if(is_sound));
            output::print(&self.describe(&checked, lang))
        };
        for answer in &self.answers {
            if answer != "-" {
                print(&leading_minus::unprotected(answer))?;
                continue;
            }
            let mut is_blank = true;
            while let Some(line) = read_line(&mut io::stdin().lock())
                .map_err(|error| Failure::reading("-".as_ref(), lang.file_error(&error), lang))?
            {
                if !line.trim().is_empty() {
                    is_blank = false;
                    print(&line)?;
                }
            }
            if is_blank {
                print("")?;
            }
        }
        Ok(status)
    }

    fn judged<'a>(
        &self,
        answer: &'a str,
        hand: &Hand,
        rules: &Rules,
        log: &mut SolutionLog,
        lang: Lang,
    ) -> Checked<'a> {
        let (judgement, signs) = (check(answer, hand, rules), output::signs(self.json));
        let (technique, same_as) = (judgement.technique(), log.add(&judgement));
        let mut sentences = vec![lang.explain(&judgement.finding, rules)];
        sentences.extend(technique.map(|technique| lang.by_technique(technique)));
        sentences.extend(same_as.map(|place| say!(lang, "same-as", place = place + 1)));
        let explanation = if self.explain {
            Explanation::of_formula(explain(answer, signs), judgement.expr.as_ref(), signs, lang)
        } else {
            Explanation::default()
        };
        Checked {
            answer,
            verdict: Some(judgement.verdict().name()),
            message: lang.paragraph(sentences),
            value: judgement.value.as_ref().map(ToString::to_string),
            same_as,
            technique: technique.map(Technique::name),
            explanation,
            traced: self.trace.then(|| Traced::new(answer, hand, rules, lang)),
        }
    }

    fn describe(&self, checked: &Checked, lang: Lang) -> String {
        if self.json {
            return output::json_line(checked);
        }
        let mut text = String::new();
        if self.answers.len() > 1 || self.answers[0] == "-" {
            text += &(shown(checked.answer) + "\t");
        }
        // Steps that are only unfinished would be blamed for the cards that they have not used yet.
        if let Some(traced) = &checked.traced
            && !traced.trace.is_empty()
        {
            return text + &traced.text() + &checked.explanation.text(lang);
        }
        if let Some(verdict) = checked.verdict {
            text += &format!("{verdict}: ");
        }
        format!(
            "{text}{}\n{}",
            checked.message,
            checked.explanation.text(lang)
        )
    }
}
