//! Usage errors, worded from their kind and the arguments that they name.

use std::error::Error;

use clap::error::{ContextKind, ErrorKind};

use super::help;
use super::words::Words;
use crate::args::{LONGEST_NAME, MOST_SECONDS};

pub(super) fn explain(mistake: &clap::Error, words: &Words) -> String {
    let part = |kind| {
        let text = mistake.get(kind).map(ToString::to_string);
        text.unwrap_or_default()
    };
    let (arg, other) = (part(ContextKind::InvalidArg), part(ContextKind::PriorArg));
    let value = part(ContextKind::InvalidValue);
    let id = match mistake.kind() {
        ErrorKind::UnknownArgument => "mistake-unknown",
        ErrorKind::InvalidSubcommand => "mistake-command",
        ErrorKind::InvalidValue if value.is_empty() => "mistake-no-value",
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => "mistake-value",
        ErrorKind::TooManyValues => "mistake-extra-value",
        ErrorKind::MissingRequiredArgument => "mistake-missing",
        ErrorKind::ArgumentConflict if arg == other => "mistake-repeated",
        ErrorKind::ArgumentConflict if !other.is_empty() => "mistake-conflict",
        ErrorKind::InvalidUtf8 => "mistake-encoding",
        _ => "mistake-other",
    };
    let values = [
        ("arg", &*words.placeholders(&arg)),
        ("typed", &arg),
        ("other", &words.placeholders(&other)),
        ("value", &value),
        ("command", &part(ContextKind::InvalidSubcommand)),
    ];
    let mut lines = vec![format!("make24: {}", words.say(id, &values))];
    if let Some(cause) = mistake.source() {
        lines.extend(advice(&arg, &cause.to_string(), words));
    }
    for (kind, id) in [
        (ContextKind::ValidValue, "choices"),
        (ContextKind::SuggestedArg, "suggestion"),
        (ContextKind::SuggestedSubcommand, "suggestion"),
        (ContextKind::SuggestedValue, "suggestion"),
    ] {
        let choices = part(kind);
        if !choices.is_empty() {
            lines.push(words.say(id, &[("choices", &choices)]));
        }
    }
    if let Some(usage) = mistake.get(ContextKind::Usage) {
        lines.push(help::usage_line(&usage.to_string(), words));
    }
    lines.push(words.say("see-help", &[]));
    lines.join("\n")
}

/// What an option such as `--size <N>` takes: by its name, or else by its placeholder.
fn advice(option: &str, cause: &str, words: &Words) -> Option<String> {
    // Clap gives a number's bounds only in its sentence, as `1..=1024`, or as `1..` and the type's greatest.
    if let Some((_, bounds)) = cause.split_once(" is not in ") {
        let (low, high) = bounds.split_once("..")?;
        return Some(match high.strip_prefix('=') {
            Some(high) => words.say("advice-between", &[("low", low), ("high", high)]),
            None => words.say("advice-at-least", &[("low", low)]),
        });
    }
    let (flag, placeholder) = option.split_once(' ')?;
    let placeholder = placeholder.trim_matches(|c: char| !c.is_ascii_uppercase());
    let limits = [
        ("seconds", &*MOST_SECONDS.to_string()),
        ("characters", &LONGEST_NAME.to_string()),
    ];
    words
        .find(&format!("advice{flag}"), &limits)
        .or_else(|| words.find(&format!("advice-{placeholder}"), &limits))
}
