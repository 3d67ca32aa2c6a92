//! Help and usage errors in the user's language.
//!
//! Clap has only English, which comes from the flags' doc comments. The Chinese is in `zh.ftl`, which is read
//! only once parsing has stopped, so a command that runs pays nothing for it.

mod help;
mod mistakes;
#[cfg(test)]
mod tests;
mod words;

use std::ffi::OsString;

use clap::Command;
use clap::error::{ContextKind, ContextValue};
use make24_game::Lang;

use crate::failure::Status;
use crate::{host, output};
use words::Words;

/// Prints why parsing stopped, which may be that help was asked for.
pub(crate) fn show(stop: clap::Error, command: Command, arguments: Vec<OsString>) -> Status {
    let (asked, arguments) = take_lang(arguments);
    // In `help solve --lang zh`, the flag was taken for a command's name.
    let again = command.clone().try_get_matches_from(&arguments);
    let stop = with_inert_values(again.err().unwrap_or(stop));
    let is_mistake = stop.use_stderr();
    // If the output is gone, there is nowhere left to complain.
    let _ = match asked.unwrap_or_else(host::lang) {
        // Clap also quotes arguments in its tips, and prints its colours with whatever is among them.
        Lang::En if is_mistake && arguments.iter().any(has_control) => {
            output::note(stop.render().to_string().trim_end());
            Ok(())
        }
        Lang::En => stop.print(),
        Lang::Zh if is_mistake => {
            output::note(&mistakes::explain(&stop, &Words::chinese()));
            Ok(())
        }
        // Parsing stops at the same place again, and so picks the same page.
        Lang::Zh => help::translated(command, &Words::chinese())
            .try_get_matches_from(arguments)
            .map_or_else(|page| page.print(), |_| Ok(())),
    };
    if is_mistake {
        Status::BadInput
    } else {
        Status::Success
    }
}

fn has_control(argument: &OsString) -> bool {
    argument.to_string_lossy().contains(char::is_control)
}

/// With each argument that it names kept to one line.
fn with_inert_values(mut stop: clap::Error) -> clap::Error {
    use ContextKind::{InvalidArg, InvalidSubcommand, InvalidValue};
    for kind in [InvalidArg, InvalidSubcommand, InvalidValue] {
        if let Some(ContextValue::String(typed)) = stop.get(kind) {
            stop.insert(kind, ContextValue::String(output::inert(typed)));
        }
    }
    stop
}

/// The value of `--lang`, which parsing may not have reached, and the other arguments.
fn take_lang(mut arguments: Vec<OsString>) -> (Option<Lang>, Vec<OsString>) {
    for &lang in Lang::ALL {
        let is_pair = |pair: &[OsString]| pair[0] == "--lang" && pair[1] == lang.name();
        if let Some(start) = arguments.windows(2).position(is_pair) {
            arguments.drain(start..start + 2);
            return (Some(lang), arguments);
        }
        let joined = OsString::from(format!("--lang={lang}"));
        if arguments.contains(&joined) {
            arguments.retain(|argument| *argument != joined);
            return (Some(lang), arguments);
        }
    }
    (None, arguments)
}
