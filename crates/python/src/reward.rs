//! The work of `make24.rewards`.

use std::sync::{Mutex, PoisonError};

use make24_engine::{Extraction, Judgement, Position, Preset, Rules, ThoughtTally, Verdict};
use make24_table::{Heading, PuzzleField};
use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFloat, PyInt, PyList, PyString};

use crate::batch::{Columns, Row};
use crate::convert::{self, Value, choice, ground_truth, invalid};
use crate::fields::{Fields, Shape, no_hand};
use crate::output::Output;
use crate::rule_set::RuleSet;
use crate::state::State;
use crate::thinking::{Thinking, begins_in_thought, prompt_text};

/// Turns outputs into rewards under one set of options.
#[pyclass(frozen, module = "make24._native")]
pub(crate) struct Scorer {
    /// Its target is for rows that have none of their own.
    rule_set: RuleSet,
    how: Extraction,
    /// `None` leaves it to the prompts, where a trainer passes them, and then to the outputs.
    thinking: Option<bool>,
    /// Of verl's calls so far, since it passes no prompt, and one output at a time.
    heard: Mutex<ThoughtTally>,
    format_reward: f64,
    /// Whether verl gets `score` and `acc` apart.
    #[pyo3(get)]
    return_dict: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Earned {
    Nothing,
    Format,
    All,
}

#[pymethods]
impl Scorer {
    #[new]
    #[pyo3(signature = (
        *, target=None, extract="auto", thinking=None, format_reward=0.0, return_dict=false, rules=None,
        fractions=None, negatives=None, r#use=None, signs=None
    ))]
    fn new(
        target: Option<&Value>,
        extract: &str,
        thinking: Option<bool>,
        format_reward: f64,
        return_dict: bool,
        rules: Option<&str>,
        fractions: Option<bool>,
        negatives: Option<bool>,
        r#use: Option<&str>,
        signs: Option<&str>,
    ) -> PyResult<Self> {
        let rule_set =
            RuleSet::new(rules, fractions, negatives, r#use, signs)?.with_target(target)?;
        rule_set.0.for_dealing(Preset::default()).map_err(invalid)?;
        if !(0.0..=1.0).contains(&format_reward) {
            return Err(invalid("format_reward must be from 0 to 1"));
        }
        Ok(Self {
            rule_set,
            how: choice("extract", extract)?,
            thinking,
            heard: Mutex::default(),
            format_reward,
            return_dict,
        })
    }

    fn trl<'py>(
        &self,
        completions: &Value<'py>,
        columns: &Bound<'py, PyDict>,
    ) -> PyResult<Bound<'py, PyList>> {
        let py = completions.py();
        refuse_options_among(columns)?;
        let fields = Fields::of(columns, Shape::Columns)?;
        let hands = fields.cards()?.ok_or_else(|| no_hand("the columns"))?;
        let (targets, rules) = (self.target_in(&fields)?, self.rules_in(&fields)?);
        if targets.is_none() && self.rule_set.0.target.is_none() {
            refuse_target_in_prompts(columns, &hands)?;
        }
        let signs = fields.signs()?;
        let columns = Columns {
            outputs: completions,
            hands: &hands,
            targets: targets.as_ref(),
            rules: rules.as_ref(),
            signs: signs.as_ref(),
            thinking: Thinking::of_trl(self.thinking, columns)?,
            has_other_tasks: true,
        };
        let earned = columns.judge(
            self.rule_set,
            self.how,
            Output::or_empty,
            |row, _, judgement| self.earned(row, &judgement),
        )?;
        // Rows share these, which is quicker than making a float for each.
        let rewards = [Earned::Nothing, Earned::Format, Earned::All]
            .map(|earned| PyFloat::new(py, self.reward(earned)));
        let shared = |earned: Option<Earned>| Some(&rewards[earned? as usize]);
        PyList::new(py, earned.into_iter().map(shared))
    }

    /// Counts a response towards whether responses begin inside a thought.
    fn hear(&self, solution_str: &Value) -> PyResult<()> {
        self.is_thinking(Some(&Output::or_empty(solution_str)?));
        Ok(())
    }

    /// None for a row of another task.
    fn verl<'py>(
        &self,
        solution_str: &Value<'py>,
        truth: &Value<'py>,
        extra_info: &Value<'py>,
        is_heard: bool,
    ) -> PyResult<Option<Value<'py>>> {
        let (py, output) = (truth.py(), Output::or_empty(solution_str)?);
        let is_thinking = self.is_thinking((!is_heard).then_some(&output));
        let Some(truth) = ground_truth(truth)? else {
            return Ok(None);
        };
        let mut fields = Fields::of(&truth, Shape::Row)?;
        let Some(hand) = fields.hand()? else {
            let has_target = fields
                .target()?
                .is_some_and(|target| convert::target(&target).is_ok());
            return if has_target {
                Err(no_hand("ground_truth"))
            } else {
                Ok(None)
            };
        };
        fields.add_inner(extra_info)?;
        let row = Row {
            output,
            hand,
            rules: self.rules_of(&fields)?,
            is_thinking: begins_in_thought(solution_str, Some(is_thinking))?,
        };
        let earned = row.judge_alone(py, self.how, |row, _, judgement| {
            self.earned(row, &judgement)
        });
        let score = PyFloat::new(py, self.reward(earned));
        if !self.return_dict {
            return Ok(Some(score.into_any()));
        }
        let scores = PyDict::new(py);
        scores.set_item(intern!(py, "score"), score)?;
        scores.set_item(intern!(py, "acc"), f64::from(earned == Earned::All))?;
        Ok(Some(scores.into_any()))
    }

    /// A row's puzzle, to be played.
    fn state(&self, row: &Bound<PyDict>, lang: &str) -> PyResult<State> {
        let fields = Fields::of(row, Shape::Row)?;
        let hand = fields.hand()?.ok_or_else(|| no_hand("the row"))?;
        Ok(State {
            position: Position::new(hand, self.rules_of(&fields)?),
            lang: choice("lang", lang)?,
        })
    }
}

/// A column has a value for each row, so a single value was meant as an option.
fn refuse_options_among(columns: &Bound<PyDict>) -> PyResult<()> {
    for (name, value) in columns {
        let is_single = value.is_instance_of::<PyInt>()
            || value.is_instance_of::<PyFloat>()
            || value.is_instance_of::<PyString>();
        let is_for_every_row = || {
            matches!(
                PuzzleField::named(&name.to_string()),
                Some(PuzzleField::Target { .. } | PuzzleField::Rules | PuzzleField::Cards { .. })
            )
        };
        if is_single && !is_for_every_row() {
            return Err(PyTypeError::new_err(format!(
                "'{name}' is not a column, and options go to make_trl"
            )));
        }
    }
    Ok(())
}

/// For rows with no target, which would be paid for 24.
fn refuse_target_in_prompts(columns: &Bound<PyDict>, hands: &Value) -> PyResult<()> {
    let Some(prompts) = columns
        .get_item("prompts")?
        .and_then(|prompts| prompts.try_iter().ok())
    else {
        return Ok(());
    };
    // A data set's prompts are alike, so the first of this task will do.
    let mut rows = prompts.zip(hands.try_iter()?);
    let first = rows.find(|(_, hand)| hand.as_ref().is_ok_and(|hand| !hand.is_none()));
    let text = first.map(|(prompt, _)| prompt_text(&prompt?)).transpose()?;
    if text.is_some_and(|text| Heading::states_other_target(&text, Rules::default().target())) {
        return Err(invalid(
            "the prompts name a target that no column holds: add `target`, as a column or an option",
        ));
    }
    Ok(())
}

impl Scorer {
    fn target_in<'py>(&self, fields: &Fields<'py>) -> PyResult<Option<Value<'py>>> {
        let target = fields.target()?;
        if target.is_none() && self.rule_set.0.target.is_none() {
            fields.refuse_unsure_target()?;
        }
        Ok(target)
    }

    fn rules_in<'py>(&self, fields: &Fields<'py>) -> PyResult<Option<Value<'py>>> {
        match self.rule_set.0.preset {
            Some(_) => Ok(None),
            None => fields.rules(),
        }
    }

    fn rules_of(&self, row: &Fields) -> PyResult<Rules> {
        let rule_set = self
            .rule_set
            .over(self.rules_in(row)?.as_ref(), row.signs()?.as_ref())?;
        rule_set.aimed_at(self.target_in(row)?.as_ref())
    }

    fn is_thinking(&self, unheard: Option<&str>) -> bool {
        self.thinking.unwrap_or_else(|| {
            let mut heard = self.heard.lock().unwrap_or_else(PoisonError::into_inner);
            unheard.inspect(|output| heard.add(output));
            heard.is_thinking()
        })
    }

    #[inline]
    fn earned(&self, row: &Row, judgement: &Judgement) -> Earned {
        match judgement.verdict() {
            Verdict::Correct => Earned::All,
            // A false "no solution" earns nothing, or giving up would pay as well as trying.
            _ if self.format_reward > 0.0 && judgement.works_on(&row.hand) => Earned::Format,
            _ => Earned::Nothing,
        }
    }

    fn reward(&self, earned: Earned) -> f64 {
        match earned {
            Earned::Nothing => 0.0,
            Earned::Format => self.format_reward,
            Earned::All => 1.0,
        }
    }
}
