//! The game, line by line.

use std::io::{IsTerminal, stdin};
use std::time::{Duration, Instant};

use make24_game::learn::Course;
use make24_game::words::{Listing, printed};
use make24_game::{Event, Game, Input, Lang, Mode, Phase, Round, RoundOutcome, say};

use super::editor::Editor;
use super::ending::Ending;
use super::pipe::Pipe;
use super::{Typed, keyboard};
use crate::failure::Failure;
use crate::history::History;
use crate::output;

const MOST_SOLUTIONS_LISTED: usize = 20;

/// In Learn, one game leads to the `next` for as long as the player likes.
pub(crate) fn play(
    mut game: Game,
    history: &mut History,
    lang: Lang,
    next: &dyn Fn(&History) -> Result<Game, Failure>,
) -> Result<(), Failure> {
    let (pipe, mut editor) = ((!stdin().is_terminal()).then(Pipe::new), Editor::default());
    let mut read_line = |deadline| match &pipe {
        Some(pipe) => pipe.read_line(deadline),
        None => keyboard::read_line(&mut editor, deadline).unwrap_or(Typed::End),
    };
    output::print_line(&introduction(&game, lang))?;
    if game.phase() == Phase::Over {
        output::print_line(&format!("\n{}", say!(lang, "daily-is-played")))?;
        return output::print_line(&describe(&Event::GameEnded, &game, Duration::ZERO, lang));
    }
    if game.tutor().is_none() && pipe.is_none() && history.is_new() {
        output::print_line(&say!(lang, "learn-new-here-plain"))?;
    }
    loop {
        if let Some(tutor) = game.tutor() {
            let course = tutor.course;
            output::print_line(&format!(
                "\n== {} ==\n{}",
                lang.course(course),
                lang.about_course(course)
            ))?;
        }
        if !play_through(&mut game, &mut read_line, history, lang)? || game.tutor().is_none() {
            return Ok(());
        }
        output::print_line(&say!(lang, "learn-plain-go-on"))?;
        match read_line(None) {
            Typed::Line(line) if Input::Text(&line).spoken() != Input::Quit => {
                game = next(history)?
            }
            _ => return Ok(()),
        }
    }
}

/// Says whether the game came to its own end.
fn play_through(
    game: &mut Game,
    read_line: &mut dyn FnMut(Option<Instant>) -> Typed,
    history: &mut History,
    lang: Lang,
) -> Result<bool, Failure> {
    let mut began = Instant::now();
    let mut has_quit = false;
    while game.phase() != Phase::Over {
        let events = if game.phase() == Phase::Waiting {
            game.play(began.elapsed(), Input::Next)
        } else {
            let typed = read_line(game.deadline().map(|deadline| began + deadline));
            let input = match &typed {
                Typed::Line(line) => Some(Input::Text(line)),
                Typed::TooLate => None,
                Typed::End => Some(Input::Quit),
            };
            has_quit = input.map(Input::spoken) == Some(Input::Quit);
            match input {
                Some(input) => game.play(began.elapsed(), input),
                None => game.tick(began.elapsed()),
            }
        };
        // Saved before it is shown, so that a round that was seen to end is never lost.
        let saving_before = history.time_saving;
        history
            .follow(game, &events, lang)
            .inspect(|warning| output::note(warning));
        began += history.time_saving - saving_before;
        for event in &events {
            output::print_line(&describe(event, game, began.elapsed(), lang))?;
        }
    }
    Ok(!has_quit)
}

fn introduction(game: &Game, lang: Lang) -> String {
    let mode = game.setup().mode;
    let mut lines = vec![
        format!("{} · {}", say!(lang, "title"), lang.name_of("mode", mode)),
        lang.mode_summary(mode),
    ];
    if mode != Mode::Learn {
        lines.push(lang.rules(&game.setup().rules));
    }
    lines.push(lang.scoring(mode));
    match mode {
        Mode::Classic => {}
        Mode::Nearest => lines.push(say!(lang, "plain-nearest-keys")),
        Mode::Practice => lines.push(say!(lang, "plain-help-keys")),
        Mode::Sprint | Mode::Daily => lines.push(say!(lang, "plain-skip-keys")),
        Mode::Learn => {
            let coach = &game.setup().coach;
            lines.push(say!(lang, "learn-plain-keys"));
            if coach.rounds == 0 && game.setup().course != Some(Course::Test) {
                lines.push(say!(lang, "learn-plain-test"));
            }
            if game.setup().course == Some(coach.next_course()) {
                lines.push(lang.advice(coach));
            }
        }
    }
    lines.join("\n")
}

fn dealt(cards: String, game: &Game, lang: Lang) -> String {
    let round = lang.round_title(game);
    String::from("\n") + &say!(lang, "plain-cards", round = round, cards = cards)
}

/// The board of a lesson's example or guided hand, and what is said of it.
fn demonstration(game: &Game, lang: Lang) -> Option<String> {
    let board = &game.demonstration()?.board;
    let tiles = Vec::from_iter(board.pile().iter().map(ToString::to_string)).join(" ");
    let heading = if board.merges() == 0 {
        dealt(tiles, game, lang)
    } else {
        say!(lang, "learn-cards", cards = tiles)
    };
    let prompt = (game.phase() == Phase::Watching).then(|| say!(lang, "learn-press-enter"));
    let words = lang.paragraph(lang.question(game).into_iter().chain(prompt));
    Some(format!("{heading}\n{words}"))
}

fn describe(event: &Event, game: &Game, now: Duration, lang: Lang) -> String {
    match event {
        Event::Dealt(puzzle) => dealt(puzzle.hand().to_string(), game, lang),
        Event::Asked(Phase::Watching | Phase::Following) => {
            demonstration(game, lang).unwrap_or_default()
        }
        Event::Asked(phase) => {
            let id = if *phase == Phase::Deciding {
                "plain-verdict-keys"
            } else {
                "plain-time-left"
            };
            let time = game
                .clock(now)
                .map(|(left, _)| say!(lang, id, seconds = left.as_secs_f64().ceil()));
            let gap = if *phase == Phase::Choosing { "\n" } else { "" };
            let sentences = [lang.question(game), time, fractions_note(game, lang)];
            format!("{gap}{}", lang.paragraph(sentences.into_iter().flatten()))
        }
        Event::Notice(notice) => lang.notice(notice, game),
        Event::RoundEnded(round) => round_ending(round, game, lang),
        Event::GameEnded => format!("\n{}", lang.last_lines(game)),
    }
}

/// In Learn the rules are said only for the hands that differ from the rest.
fn fractions_note(game: &Game, lang: Lang) -> Option<String> {
    let allows_fractions = game.board()?.puzzle().rules().fractions();
    (game.tutor().is_some() && allows_fractions).then(|| say!(lang, "rule-fractions"))
}

fn round_ending(round: &Round, game: &Game, lang: Lang) -> String {
    if game.setup().mode == Mode::Learn && round.outcome == RoundOutcome::Unfinished {
        return lang.name_of("outcome", round.outcome);
    }
    let ending = Ending::of(game, round, lang);
    let mut lines = Vec::from_iter(round.own_equation());
    lines.extend(ending.verdict);
    lines.extend(ending.review);
    if ending.lists_solutions {
        let Listing { shown, note } = lang.listing(
            &round.puzzle,
            round.puzzle.solutions().iter(),
            MOST_SOLUTIONS_LISTED,
        );
        lines.push(say!(lang, "plain-solutions"));
        lines.extend(
            shown
                .iter()
                .map(printed)
                .chain(note)
                .map(|line| format!("  {line}")),
        );
    }
    lines.join("\n")
}
