//! Fetching the online client when it is needed, keeping it informed, and showing what it reports.

use super::Page;
use crate::online::client::ToOnline;
use crate::shell::message::PageEffect;
use crate::shell::online_state::OnlineState;
use crate::store::{FRIEND_PREFIX, games};
use crate::text::Word;
use crate::ui::OnlineTask;

impl Page {
    /// Passes a task on, or with none only makes sure that the online client is there.
    pub(super) fn send_online_task(&mut self, task: Option<OnlineTask>) {
        match &mut self.online {
            OnlineState::Ready => {
                self.effects.extend(task.map(|it| PageEffect::TellOnline(ToOnline::OnlineTask(it))))
            }
            OnlineState::Fetching(tasks) => tasks.extend(task),
            OnlineState::Unasked | OnlineState::Failed => {
                self.online = OnlineState::Fetching(Vec::from_iter(task));
                self.effects.push(PageEffect::FetchOnline);
            }
        }
    }

    pub(super) fn start_online(&mut self) {
        self.effects.push(PageEffect::TellOnline(ToOnline::Store(self.store.entries().to_vec())));
        if let OnlineState::Fetching(tasks) = std::mem::replace(&mut self.online, OnlineState::Ready) {
            tasks.into_iter().for_each(|task| self.send_online_task(Some(task)));
        }
    }

    pub(super) fn note_online_missing(&mut self) {
        let state = std::mem::replace(&mut self.online, OnlineState::Failed);
        if matches!(state, OnlineState::Fetching(tasks) if !tasks.is_empty())
            || self.table.own_game().seats().has_remote()
        {
            self.navigation.close();
            self.notify(Word::FriendNotFetched);
        }
    }

    pub(super) fn is_online_ready(&self) -> bool {
        matches!(self.online, OnlineState::Ready)
    }

    /// Fetches the online client if any game needs it, and follows the status of the player's own.
    pub(super) fn follow_online_status(&mut self) {
        let (id, has_friend) = (self.table.own_game().id(), self.table.own_game().seats().has_remote());
        if matches!(self.online, OnlineState::Unasked)
            && (has_friend || self.store.entries().iter().any(|(key, _)| key.starts_with(FRIEND_PREFIX)))
        {
            self.send_online_task(None);
        }
        // With no online client, what it last reported may no longer be true.
        let is_reported = has_friend && !matches!(self.online, OnlineState::Failed);
        let status = is_reported.then(|| games::status(&self.store, id)).flatten();
        let next = status.as_ref().and_then(|status| status.next);
        if let Some(before) = std::mem::replace(&mut self.cx.status, status) {
            self.table.follow_status(&before, &self.cx);
            next.filter(|_| before.next.is_none()).into_iter().for_each(|next| self.resume(next));
        }
    }
}
