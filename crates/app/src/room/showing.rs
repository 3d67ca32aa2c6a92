//! What each screen is shown of a room.

use std::time::Duration;

use make24_engine::Verdict;
use make24_game::race::{Seat, Stage, Standing, leaders};

use make24_game::{Lang, Task, say};

use super::protocol::ToClient;
use super::view::{FastestView, HostView, PlayerView, RoomView};
use super::{Link, Output, Role, Room};
use crate::views::{BoardView, ClockView, asked};
use crate::wire;

/// The best players, whom every screen shows.
const LEADERS: usize = 5;

/// However many tie on the podium, no more than a large class of them are shown.
const MOST_LEADERS: usize = 60;

impl Room {
    pub(super) fn show_everyone(&mut self, now: Duration) {
        self.host_refresh_at = None;
        let links = Vec::from_iter(self.screens.values().flatten().copied());
        self.show(now, &links);
    }

    pub(super) fn show(&mut self, now: Duration, links: &[Link]) {
        // These are worked out once for all the screens, and not for a player who only joins.
        let has_host = self
            .links_of(Role::Host)
            .iter()
            .any(|host| links.contains(host));
        let standings = (self.shows_standings() || has_host).then(|| self.race.standings());
        let (standings, fastest) = (standings.unwrap_or_default(), self.fastest_equation());
        for &link in links {
            if let Some(client) = self.clients.get(&link)
                && let Some(role) = client.role
            {
                let view = self.view(role, &standings, &fastest, now, client.lang);
                let text = wire::encode(&ToClient::Room(Box::new(view)));
                self.output.push(Output::Send(link, text));
            }
        }
    }

    /// The round's first solution.
    fn fastest_equation(&self) -> Option<String> {
        let (answer, puzzle) = self.race.fastest().zip(self.race.puzzle())?;
        puzzle.worked(&answer.text)
    }

    fn shows_standings(&self) -> bool {
        matches!(self.race.stage(), Stage::Reveal | Stage::Podium)
    }

    fn player_view(
        &self,
        seat: Seat,
        standing: Option<&Standing>,
        standings: &[Standing],
    ) -> Option<PlayerView<'_>> {
        let player = self.race.players().get(&seat)?;
        Some(PlayerView {
            seat,
            name: &player.name,
            place: standing.map_or(0, |standing| standing.place),
            on_podium: standing.is_some_and(Standing::is_on_podium),
            sharers: standing.map_or(1, |standing| standing.sharers(standings)),
            score: player.score,
            points: player.points,
            status: player.status.name(),
            online: !player.is_absent(),
            note: None,
            board: None,
            offers: None,
        })
    }

    pub(super) fn own_view(
        &self,
        seat: Seat,
        standings: &[Standing],
        lang: Lang,
    ) -> Option<PlayerView<'_>> {
        let standing = standings.iter().find(|standing| standing.seat == seat);
        let mut view = self.player_view(seat, standing, standings)?;
        let exit = self.race.players()[&seat].exit;
        let declared = self.race.players()[&seat]
            .declared
            .as_ref()
            .zip(self.race.puzzle());
        view.note = match declared {
            Some((declared, puzzle)) => Some(lang.declaration(declared, puzzle)),
            None => exit.map(|exit| lang.name_of("race-exit", exit)),
        };
        if self.race.stage() == Stage::Playing {
            view.board = Some(BoardView::of(&self.race.board(seat)?, lang));
            view.offers = Some(match self.race.question()?.task {
                _ if self.race.asks_nearest() => &["skip"],
                Task::Impossible => &["yes", "no"],
                Task::Many if view.points > 0 => &["skip"],
                _ if self.race.setup().may_be_unsolvable() => &["no"],
                _ => &[],
            });
        }
        Some(view)
    }

    fn view(
        &self,
        role: Role,
        standings: &[Standing],
        fastest_equation: &Option<String>,
        now: Duration,
        lang: Lang,
    ) -> RoomView<'_> {
        let race = &self.race;
        let (round, rounds) = (race.round(), race.puzzles().len());
        let best = |shown: &[Standing], most| {
            let player = |one: &Standing| self.player_view(one.seat, Some(one), standings);
            shown.iter().take(most).filter_map(player).collect()
        };
        let fastest = race.fastest().map(|answer| FastestView {
            text: match race.right_answers() {
                nearest if race.asks_nearest() && answer.verdict != Verdict::Correct => {
                    let names = lang.list(nearest.iter().take(LEADERS).map(|one| &one.player));
                    say!(lang, "race-nearest", names = names)
                }
                _ => say!(
                    lang,
                    "race-fastest",
                    name = answer.player.as_str(),
                    time = lang.seconds(answer.time.unwrap_or_default())
                ),
            },
            answer: fastest_equation.clone(),
        });

        RoomView {
            code: &self.opening.code,
            stage: race.stage().name(),
            round,
            rounds,
            title: say!(lang, "round-of", round = round.max(1), rounds = rounds),
            about: lang.race_scoring(race.setup().scoring),
            question: race
                .question()
                .map(|question| asked(question, race.asks_nearest(), lang)),
            asks_nearest: race.asks_nearest(),
            clock: race.clock(now).map(ClockView::of),
            board: race.puzzle().map(|puzzle| BoardView::dealt(puzzle, lang)),
            solutions: (race.stage() == Stage::Reveal)
                .then(|| &self.solutions[round as usize - 1][lang as usize]),
            fastest,
            leaders: match race.stage() {
                Stage::Reveal => best(standings, LEADERS),
                Stage::Podium => best(leaders(standings, LEADERS), MOST_LEADERS),
                _ => Vec::new(),
            },
            you: match role {
                Role::Player(seat) if self.shows_standings() => {
                    self.own_view(seat, standings, lang)
                }
                Role::Player(seat) => self.own_view(seat, &[], lang),
                Role::Host => None,
            },
            host: (role == Role::Host).then(|| HostView {
                invitation: &self.invitation,
                addresses: &self.opening.addresses,
                locked: race.is_locked,
                unsaved: self.is_unsaved,
                outage: race.stage() == Stage::Playing && race.is_in_outage(),
                players: best(standings, usize::MAX),
            }),
        }
    }
}
