//! Letting people into a room, and putting them out.

use std::time::Duration;

use make24_game::race::{Seat, Stage};

use super::protocol::ToClient;
use super::{Link, Output, Role, Room};
use crate::{Reason, limits};

impl Room {
    pub(super) fn join(
        &mut self,
        now: Duration,
        link: Link,
        name: &str,
        key: Option<String>,
    ) -> Result<(), Reason> {
        let token = match key.as_ref().and_then(|key| self.joins.get(key)) {
            Some(token) => token.clone(),
            None => {
                let token = self.clients[&link].fresh_token.clone();
                self.tokens.insert(token.clone(), self.race.join(name)?);
                self.joins.extend(key.map(|key| (key, token.clone())));
                token
            }
        };
        let seat = self.seat_of(&token)?;
        self.send(link, &ToClient::Welcome { token: &token });
        self.admit(now, link, Role::Player(seat));
        Ok(())
    }

    pub(super) fn seat_of(&self, token: &str) -> Result<Seat, Reason> {
        match self.tokens.get(token) {
            Some(seat) if self.race.players().contains_key(seat) => Ok(*seat),
            Some(_) => Err(Reason::Removed),
            None => Err(Reason::NoSeat),
        }
    }

    pub(super) fn admit(&mut self, now: Duration, link: Link, role: Role) {
        self.clients
            .entry(link)
            .and_modify(|client| client.role = Some(role));
        self.heard(now, role);
        let links = self.screens.entry(role).or_default();
        links.push(link);
        if links.len() > limits::SCREENS_PER_PERSON {
            let oldest = links[0];
            self.dismiss(now, oldest, Reason::Replaced);
        }
        if self.saving_until.is_none() {
            self.show(now, &[link]);
        }
    }

    pub(super) fn remove(&mut self, now: Duration, seat: Seat) {
        let Some(player) = self.race.players().get(&seat) else {
            return;
        };
        self.output.push(Output::Forget(player.name.clone()));
        self.race.remove(seat);
        for link in self.links_of(Role::Player(seat)) {
            self.dismiss(now, link, Reason::Removed);
        }
        // The name may be on every screen's standings.
        if matches!(self.shown.0, Stage::Reveal | Stage::Podium) {
            self.show_everyone(now);
        }
    }
}
