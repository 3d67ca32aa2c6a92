//! Answers and hands that begin with a minus, which would be taken for flags.

use std::ffi::{OsStr, OsString};

use make24_engine::Hand;

/// No real argument holds this character.
const PROTECTED: &str = "\0";

/// Marks each of them. Simply allowing hyphens would make answers of the real flags after it.
pub(crate) fn protect(arguments: impl Iterator<Item = OsString>) -> impl Iterator<Item = OsString> {
    let (mut is_check, mut before) = (false, String::new());
    arguments.map(move |argument| {
        let text = argument.to_str().unwrap_or_default();
        let is_flag = matches!(text, "-" | "--" | "-h")
            || text
                .strip_prefix("--")
                .is_some_and(|name| name.starts_with(char::is_alphabetic));
        let is_hand = || {
            text.parse::<Hand>()
                .is_ok_and(|hand| hand.cards().len() > 1)
        };
        is_check |= before == "check";
        match &*std::mem::replace(&mut before, text.to_owned()) {
            _ if is_flag || !text.starts_with('-') => argument,
            "--target" | "--signs" => argument,
            flag if is_check && flag != "--cards" => format!("{PROTECTED}{text}").into(),
            flag if flag == "--cards" || flag == "--hand" || is_hand() => format!(" {text}").into(),
            _ => argument,
        }
    })
}

/// An answer as it was typed.
pub(crate) fn unprotected(answer: &OsStr) -> String {
    answer
        .to_string_lossy()
        .trim_start_matches(PROTECTED)
        .into()
}
