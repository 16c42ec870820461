//! Trying each relay with a turn of a game that nobody plays.

use super::{Moment, OnlineClient, RelayCheck};
use crate::online::hash::labelled;
use crate::online::nostr::RelayAnswer;
use crate::online::protocol::Protocol;
use crate::online::relay::Relay;
use crate::online::seat::OnlineSeat;
use crate::rules::RuleSet;
use crate::ui::{RelayHealth, Request};

impl OnlineClient {
    pub(super) fn begin_check(&mut self, moment: Moment) {
        let host = Protocol::host(RuleSet::CLASSIC, None, "", &moment.random);
        let guest = Protocol::join(host.invitation, "", &labelled("check", &[&moment.random]));
        let mut seat = OnlineSeat::new(guest, self.relay_list);
        seat.keep_up(moment.date());
        self.relays.iter_mut().for_each(Relay::forgive);
        let verdicts = vec![RelayHealth::Checking; self.relays.len()];
        self.request(Request::RelaysChecked(verdicts.clone()));
        self.check = seat.signed_turn().cloned().map(|signed_turn| RelayCheck { signed_turn, verdicts });
    }

    /// Tells of any new verdict, and ends the check with the last.
    pub(super) fn follow_check(&mut self) {
        let Some(RelayCheck { signed_turn, verdicts }) = &mut self.check else { return };
        let before = verdicts.clone();
        for (relay, verdict) in self.relays.iter().zip(verdicts.iter_mut()) {
            *verdict = match relay.fault() {
                _ if *verdict != RelayHealth::Checking => continue,
                _ if relay.holds(signed_turn.id()) => RelayHealth::Works,
                None => RelayHealth::Checking,
                Some(RelayAnswer::Silent) => RelayHealth::Unreachable,
                Some(RelayAnswer::WrongDate) => RelayHealth::WrongClock,
                Some(_) => RelayHealth::Refuses,
            };
        }
        let verdicts = verdicts.clone();
        if !verdicts.contains(&RelayHealth::Checking) {
            self.check = None;
        }
        if verdicts != before {
            self.request(Request::RelaysChecked(verdicts));
        }
    }
}
