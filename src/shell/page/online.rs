//! Fetching the courier when it is needed, keeping it informed, and showing what it reports.

use super::Page;
use crate::online::client::ToCourier;
use crate::shell::message::PageEffect;
use crate::shell::online_state::CourierState;
use crate::store::{FRIEND_PREFIX, games};
use crate::text::Word;
use crate::ui::Errand;

impl Page {
    /// Passes an errand on, or with none only makes sure that the courier is there.
    pub(super) fn call_courier(&mut self, errand: Option<Errand>) {
        match &mut self.courier {
            CourierState::Ready => {
                self.effects.extend(errand.map(|it| PageEffect::TellCourier(ToCourier::Errand(it))))
            }
            CourierState::Fetching(errands) => errands.extend(errand),
            CourierState::Unasked | CourierState::Failed => {
                self.courier = CourierState::Fetching(Vec::from_iter(errand));
                self.effects.push(PageEffect::FetchCourier);
            }
        }
    }

    pub(super) fn greet_courier(&mut self) {
        self.effects.push(PageEffect::TellCourier(ToCourier::Store(self.store.entries().to_vec())));
        if let CourierState::Fetching(errands) = std::mem::replace(&mut self.courier, CourierState::Ready) {
            errands.into_iter().for_each(|errand| self.call_courier(Some(errand)));
        }
    }

    pub(super) fn miss_courier(&mut self) {
        let state = std::mem::replace(&mut self.courier, CourierState::Failed);
        if matches!(state, CourierState::Fetching(errands) if !errands.is_empty())
            || self.table.own_game().seats().has_remote()
        {
            self.navigation.close();
            self.notify(Word::FriendNotFetched);
        }
    }

    pub(super) fn is_courier_ready(&self) -> bool {
        matches!(self.courier, CourierState::Ready)
    }

    /// Fetches the courier if any game needs it, and follows the standing of the player's own.
    pub(super) fn mind_courier(&mut self) {
        let (id, has_friend) = (self.table.own_game().id(), self.table.own_game().seats().has_remote());
        if matches!(self.courier, CourierState::Unasked)
            && (has_friend || self.store.entries().iter().any(|(key, _)| key.starts_with(FRIEND_PREFIX)))
        {
            self.call_courier(None);
        }
        // With no courier, what it last reported may no longer be true.
        let is_reported = has_friend && !matches!(self.courier, CourierState::Failed);
        let standing = is_reported.then(|| games::standing(&self.store, id)).flatten();
        let next = standing.as_ref().and_then(|standing| standing.next);
        if let Some(before) = std::mem::replace(&mut self.cx.standing, standing) {
            self.table.follow_standing(&before, &self.cx);
            next.filter(|_| before.next.is_none()).into_iter().for_each(|next| self.resume(next));
        }
    }
}
