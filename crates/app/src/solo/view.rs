//! A solo game as the page draws it.

use std::time::Duration;

use make24_game::learn::Course;
use make24_game::words::share_line;
use make24_game::{Board, Event, Game, Hint, Lang, Mode, Notice, Phase, Round, RoundOutcome, say};
use serde::Serialize;

use super::learn::LearnView;
use crate::views::{BoardView, ClockView, NoticeView, RoundView, SolutionsView, Tone};

/// The latest rounds that a finished game lists, each of which has to be solved again.
const SUMMED_UP: usize = 30;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "game")]
pub(crate) struct GameView {
    phase: &'static str,
    /// How many rounds have ended.
    played: usize,
    title: String,
    total: String,
    question: Option<String>,
    board: Option<BoardView>,
    clock: Option<ClockView>,
    /// The messages, besides moves and answers, that make sense now.
    offers: Vec<&'static str>,
    /// Whether numbers are declared.
    asks_nearest: bool,
    /// The player has been told that the merges so far lead nowhere.
    needs_undo: bool,
    notice: Option<NoticeView>,
    /// Of the round that has ended, until another begins.
    pub(crate) result: Option<ResultView>,
    summary: Option<SummaryView>,
    learn: Option<LearnView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ResultView {
    won: bool,
    text: String,
    board: BoardView,
    /// The player's solution, which `solutions` leaves out.
    answer: Option<String>,
    solutions: SolutionsView,
    /// That of the player's solution, or else the hand's natural way.
    technique: Option<String>,
    debrief: Option<DebriefView>,
    /// In Nearest wins, unless the target was made. It stands in place of the solutions.
    best: Option<String>,
}

/// Where the player's steps left the path, and the way on.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DebriefView {
    /// Each step, with whether it was a good one.
    own: Vec<(String, bool)>,
    fault: Option<String>,
    heading: String,
    onward: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SummaryView {
    rounds: Vec<RoundView>,
    share: Option<String>,
    /// Why the game cannot be played again.
    closing: Option<String>,
}

impl GameView {
    pub(crate) fn of(game: &Game, events: &[Event], now: Duration, lang: Lang) -> Self {
        let (mode, phase) = (game.setup().mode, game.phase());
        let standing_hint = game.standing_hint().map(Notice::Hint).map(Event::Notice);
        let nearest_so_far = || {
            let text = lang.nearest_so_far(game.board().filter(|_| mode == Mode::Nearest)?)?;
            Some(NoticeView {
                tone: Tone::Plain,
                text,
            })
        };
        let ended = game.rounds().last().filter(|round| {
            matches!(phase, Phase::Waiting | Phase::Over)
                && mode != Mode::Sprint
                && round.outcome != RoundOutcome::Unfinished
        });
        Self {
            phase: phase.name(),
            played: game.played(),
            title: lang.round_title(game),
            total: game.total(),
            question: lang.question(game),
            board: game.board().map(|board| BoardView::of(board, lang)),
            clock: game.clock(now).map(ClockView::of),
            offers: offers(game),
            asks_nearest: mode == Mode::Nearest,
            needs_undo: needs_undo(game),
            notice: events
                .iter()
                .rev()
                .chain(&standing_hint)
                .find_map(|event| notice(event, game, lang))
                .or_else(nearest_so_far),
            result: ended.map(|round| result(round, game, lang)),
            summary: (phase == Phase::Over).then(|| summary(game, lang)),
            learn: LearnView::of(game, lang),
        }
    }
}

fn result(round: &Round, game: &Game, lang: Lang) -> ResultView {
    let (puzzle, others) = (&round.puzzle, round.other_solutions().into_iter());
    let has_missed_target = game.setup().mode == Mode::Nearest && !round.outcome.is_won();
    let debrief = game.debrief().map(|debrief| lang.debrief(&debrief, round));
    ResultView {
        won: round.has_gone_well(),
        text: lang.round_result_in(game.setup().mode, round),
        technique: lang.round_technique(round).filter(|_| !has_missed_target),
        best: has_missed_target.then(|| lang.best_after(round)),
        debrief: debrief.map(|text| DebriefView {
            own: text.own,
            fault: text.fault,
            heading: text.heading,
            onward: text.onward,
        }),
        board: BoardView::dealt(puzzle, lang),
        answer: round.own_equation(),
        solutions: SolutionsView::revealed(puzzle, others, lang),
    }
}

fn needs_undo(game: &Game) -> bool {
    let has_ended_wrong = |board: &Board| {
        board.pile().len() == 1
            && board.merges() > 0
            && !board.puzzle().rules().signs().goes_beyond_four()
    };
    game.standing_hint() == Some(Hint::Undo)
        || game.setup().mode != Mode::Nearest
            && game.demonstration().is_none()
            && game.board().is_some_and(has_ended_wrong)
}

fn offers(game: &Game) -> Vec<&'static str> {
    let (mode, phase, tutor) = (game.setup().mode, game.phase(), game.tutor());
    let has_help = phase == Phase::Answering && mode.has_help();
    // Only a puzzle that someone else set may have no solution in Practice.
    let is_shared =
        mode == Mode::Practice && !game.setup().puzzles.is_empty() && !game.setup().replays_missed;
    let may_be_unsolvable = is_shared || tutor.is_some_and(|tutor| tutor.may_be_unsolvable);
    let is_at_claim = game
        .demonstration()
        .is_some_and(|shown| shown.is_at_claim());
    let is_test = tutor.is_some_and(|tutor| tutor.course == Course::Test);
    let offers = [
        ("yes", phase == Phase::Deciding),
        (
            "no",
            phase == Phase::Deciding || is_at_claim || (has_help && may_be_unsolvable),
        ),
        ("hint", has_help && !is_test),
        (
            "skip",
            has_help || mode == Mode::Nearest && phase == Phase::Answering,
        ),
        (
            "choose",
            mode == Mode::Practice && game.planned_rounds().is_none(),
        ),
    ];
    offers
        .into_iter()
        .filter_map(|(name, is_offered)| is_offered.then_some(name))
        .collect()
}

fn notice(event: &Event, game: &Game, lang: Lang) -> Option<NoticeView> {
    let (tone, text) = match event {
        Event::Notice(notice) if notice.is_fault() => (Tone::Bad, lang.notice(notice, game)),
        Event::Notice(notice) => (Tone::Plain, lang.notice(notice, game)),
        // Only a sprint deals again at once.
        _ if game.board().is_none() => return None,
        Event::RoundEnded(round) if round.outcome.is_won() => {
            (Tone::Good, lang.round_result(round))
        }
        Event::RoundEnded(round) => (Tone::Plain, lang.round_result(round)),
        _ => return None,
    };
    Some(NoticeView { tone, text })
}

fn summary(game: &Game, lang: Lang) -> SummaryView {
    let latest = &game.rounds()[game.rounds().len().saturating_sub(SUMMED_UP)..];
    SummaryView {
        rounds: latest
            .iter()
            .map(|round| RoundView::of(round, lang))
            .collect(),
        share: share_line(game),
        closing: (game.setup().mode == Mode::Daily).then(|| say!(lang, "daily-is-played")),
    }
}
