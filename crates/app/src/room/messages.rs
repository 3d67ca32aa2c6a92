//! Who may say what to a room, and what comes of it.

use std::time::Duration;

use make24_game::race::{Action, YES};
use make24_game::say;

use super::protocol::{Envelope, FromClient, ToClient};
use super::view::Invitation;
use super::{Client, Link, Role, Room};
use crate::{Reason, Refusal, wire};

impl Room {
    /// Acts on one message. No bytes make it panic.
    pub fn receive(&mut self, now: Duration, link: Link, message: &[u8]) {
        self.tick(now);
        let Some(&Client { lang, role, .. }) = self.clients.get(&link) else {
            return;
        };
        if let Some(role) = role {
            self.heard(now, role);
        }
        if let Err(refusal) =
            wire::decode(message, lang).and_then(|message| self.obey(now, link, message))
        {
            self.send(link, &refusal);
            if role.is_none() {
                self.close(now, link);
            }
        }
        self.tick(now);
    }

    fn obey(&mut self, now: Duration, link: Link, envelope: Envelope) -> Result<(), Refusal> {
        let Client { lang, role, .. } = self.clients[&link];
        let Envelope { id, message } = envelope;
        let refuse = |reason: Reason| reason.said(lang);
        match (role, message) {
            (Some(_), FromClient::Ping) => {
                self.clients
                    .entry(link)
                    .and_modify(|client| client.sends_pings = true);
                self.send(link, &ToClient::Pong);
                return Ok(());
            }
            (_, FromClient::Join { .. } | FromClient::Answer { .. } | FromClient::Move { .. })
            | (_, FromClient::Yes { .. } | FromClient::No { .. })
                if self.is_out_of_memory =>
            {
                return Err(Refusal::bad_input(say!(lang, "race-out-of-memory")));
            }
            (None, FromClient::Join { name, key }) => {
                self.join(now, link, &name, key).map_err(refuse)?
            }
            (None, FromClient::Resume { token }) => {
                let seat = self.seat_of(&token).map_err(refuse)?;
                self.admit(now, link, Role::Player(seat))
            }
            (None, FromClient::Host { secret }) if is_same(&secret, &self.opening.secret) => {
                self.admit(now, link, Role::Host)
            }
            (Some(Role::Player(seat)), FromClient::Answer { round, text }) => {
                let text = wire::short_answer(&text, lang)?;
                self.play(now, seat, id, round, Action::Text(text));
            }
            (Some(Role::Player(seat)), FromClient::Yes { round }) => {
                self.play(now, seat, id, round, Action::Text(YES))
            }
            (Some(Role::Player(seat)), FromClient::No { round }) => {
                self.play(now, seat, id, round, Action::Text("no"))
            }
            (Some(Role::Player(seat)), FromClient::Skip { round }) => {
                self.play(now, seat, id, round, Action::Stop)
            }
            (Some(Role::Player(seat)), FromClient::Move { round, action }) => {
                self.play(now, seat, id, round, Action::Move(action.into()));
            }
            (Some(Role::Host), message) => {
                if id.is_none_or(|id| !self.attendance.is_repeat(Role::Host, id)) {
                    self.obey_host(now, message).map_err(refuse)?;
                }
                if let Some(id) = id {
                    self.send(link, &ToClient::Done { id });
                }
            }
            (None, FromClient::Host { .. })
            | (_, FromClient::Next { .. } | FromClient::Reveal { .. } | FromClient::Finish)
            | (_, FromClient::Lock { .. } | FromClient::Remove { .. }) => {
                return Err(refuse(Reason::NotHost));
            }
            _ => return Err(refuse(Reason::BadMessage)),
        }
        self.last_action = now;
        self.refresh_host(now);
        Ok(())
    }

    fn obey_host(&mut self, now: Duration, message: FromClient) -> Result<(), Reason> {
        match message {
            FromClient::Next { at: Some(screen) } | FromClient::Reveal { at: Some(screen) }
                if (screen.stage.0, screen.round) != (self.race.stage(), self.race.round()) => {}
            FromClient::Next { .. } => self.race.next(now),
            FromClient::Reveal { .. } => self.race.reveal(),
            FromClient::Invite { address } if self.opening.addresses.contains(&address) => {
                self.invitation = Invitation::new(&address, &self.opening.code);
            }
            FromClient::Finish => self.race.finish(),
            FromClient::Lock { locked } => self.race.is_locked = locked,
            FromClient::Remove { seat } => self.remove(now, seat),
            _ => return Err(Reason::BadMessage),
        }
        Ok(())
    }
}

/// Takes as long wherever they differ, so that a secret cannot be guessed piece by piece.
fn is_same(one: &str, other: &str) -> bool {
    one.len() == other.len()
        && one
            .bytes()
            .zip(other.bytes())
            .fold(0, |differ, (a, b)| differ | (a ^ b))
            == 0
}
