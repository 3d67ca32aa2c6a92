//! The end of a game: each hand, the player's answer, and the other solutions.

use make24_game::words::{Listing, printed, share_line};
use make24_game::{Game, Lang, Round, RoundOutcome, say};
use ratatui::Frame;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use unicode_width::UnicodeWidthStr;

use super::text::{self, Tone};
use crate::output;
use crate::terminal::ending::Ending;

/// Enough for every solution of any four cards from 1 to 13.
const MOST_SOLUTIONS: usize = 12;

/// Shows the rounds from `first` on, as many as fit.
pub(super) fn draw(frame: &mut Frame, area: Rect, game: &Game, first: usize, lang: Lang) {
    let area = area.inner(Margin::new(1, 1));
    let height = usize::from(area.height);
    let mut lines = Vec::from_iter(
        share_line(game)
            .into_iter()
            .flat_map(|line| [Line::from(line).bold().centered(), Line::default()]),
    );
    for (place, round) in game.rounds().iter().enumerate().skip(first) {
        let block = round_lines(place, round, area.width.into(), lang);
        let is_last = place + 1 == game.rounds().len();
        if place > first && lines.len() + block.len() + usize::from(!is_last) > height {
            lines.push(
                Line::from(say!(
                    lang,
                    "more-rounds",
                    count = game.rounds().len() - place
                ))
                .dim()
                .centered(),
            );
            break;
        }
        lines.extend(block.into_iter().chain([Line::default()]));
        lines.truncate(height.saturating_sub(usize::from(!is_last)));
    }
    frame.render_widget(Text::from(lines), area);
}

fn round_lines(place: usize, round: &Round, width: usize, lang: Lang) -> Vec<Line<'static>> {
    let (mark, colour) = if round.outcome.is_won() {
        Tone::Good
    } else {
        Tone::Bad
    }
    .look();
    let hand = format!(
        "{:>3}. {} → {}   ",
        place + 1,
        round.puzzle.hand(),
        round.puzzle.rules().target()
    );
    let result = format!("{mark}{}", lang.round_result(round));
    let mut lines = match hand.width() + result.width() <= width {
        true => vec![Line::from_iter([hand.bold(), result.fg(colour)])],
        false => [Line::from(hand).bold()]
            .into_iter()
            .chain(indented(&result, width).map(|line| line.fg(colour)))
            .collect(),
    };
    if let Some(answer) = &round.answer {
        let answer = round
            .answer_expr()
            .map_or_else(|| output::inert(answer), |expr| printed(&expr));
        lines.extend(indented(&say!(lang, "your-answer", answer = answer), width).take(2));
    }
    lines.extend(indented(&solutions(round, lang), width));
    lines
}

/// What is said of the game's latest round as it ends.
pub(super) fn ending(game: &Game, round: &Round, lang: Lang) -> Vec<String> {
    let ending = Ending::of(game, round, lang);
    let mut lines = vec![lang.paragraph(ending.verdict)];
    lines.extend(ending.review);
    lines.extend(ending.lists_solutions.then(|| solutions(round, lang)));
    lines
}

/// Those that the player did not find.
fn solutions(round: &Round, lang: Lang) -> String {
    let Listing { shown, note } = lang.listing(
        &round.puzzle,
        round.other_solutions().into_iter(),
        MOST_SOLUTIONS,
    );
    if shown.is_empty() {
        return note.unwrap_or_else(|| say!(lang, "only-solution"));
    }
    // With no space inside it, a solution is not broken across lines.
    let listed = Vec::from_iter(
        shown
            .iter()
            .map(|solution| printed(solution).replace(' ', ""))
            .chain(note),
    );
    let id = if round.outcome == RoundOutcome::Solved {
        "other-solutions"
    } else {
        "all-solutions"
    };
    say!(lang, id, solutions = listed.join("   "))
}

fn indented(text: &str, width: usize) -> impl Iterator<Item = Line<'static>> + use<> {
    text::lines(text, width, "     ").into_iter()
}
