//! Loading the online client when it is needed, keeping it informed, and showing what it reports.

use super::Page;
use crate::online::client::ToOnline;
use crate::play::friend::is_fetching;
use crate::shell::downloads::Part;
use crate::shell::message::PageEffect;
use crate::shell::online_state::OnlinePhase;
use crate::store::{FRIEND_PREFIX, games};
use crate::ui::{OnlineTask, Route};

fn is_for_script(task: &OnlineTask) -> bool {
    matches!(task, OnlineTask::Invite { is_for_script: true, .. })
}

/// Whether a task is to go ahead while this screen is on show.
fn is_wanted_on(task: &OnlineTask, route: Option<&Route>) -> bool {
    match task {
        OnlineTask::Invite { is_for_script: false, .. } => route == Some(&Route::NewGame),
        OnlineTask::Join { code, .. } | OnlineTask::Restore { code, .. } => {
            route.and_then(Route::code) == Some(code)
        }
        _ => true,
    }
}

impl Page {
    /// Passes a task on to the online client, once that has loaded.
    pub(super) fn send_online_task(&mut self, task: OnlineTask) {
        if self.is_online_ready() {
            return self.effects.push(PageEffect::TellOnline(ToOnline::OnlineTask(task)));
        }
        self.online.is_awaited |= !is_for_script(&task);
        // A button that is pressed again begins no second game.
        if is_wanted_on(&task, None) || !self.online.tasks.contains(&task) {
            self.online.tasks.push(task);
        }
        self.load_online();
    }

    fn load_online(&mut self) {
        if matches!(self.online.phase, OnlinePhase::Unasked | OnlinePhase::Failed) {
            self.online.phase = OnlinePhase::Loading;
            self.forget_failure(Part::Online);
            self.effects.push(PageEffect::FetchOnline);
        }
    }

    pub(super) fn retry_online(&mut self) {
        if self.online.phase == OnlinePhase::Failed {
            self.load_online();
        }
    }

    pub(super) fn start_online(&mut self) {
        self.online.phase = OnlinePhase::Ready;
        self.online.is_awaited = false;
        self.effects.push(PageEffect::TellOnline(ToOnline::Store(self.store.entries().to_vec())));
        for task in std::mem::take(&mut self.online.tasks) {
            self.send_online_task(task);
        }
    }

    /// Returns whether the player has to be told. A script is told by its promise.
    pub(super) fn note_online_failure(&mut self) -> bool {
        self.online.phase = OnlinePhase::Failed;
        self.online.tasks.retain(|task| !is_for_script(task));
        self.online.is_awaited || self.table.own_game().seats().has_remote()
    }

    /// What was done in a game still goes out when it can, but no game begins that the player has stopped waiting for.
    pub(super) fn stop_waiting_for_online(&mut self) {
        if !std::mem::take(&mut self.online.is_awaited) {
            return;
        }
        self.online.tasks.retain(|task| is_wanted_on(task, None));
        if matches!(self.route(), Some(Route::Turn(_))) {
            self.navigation.give_up();
        }
    }

    /// Closing the screen that has asked for a game takes the wish back.
    pub(super) fn drop_unwanted_tasks(&mut self) {
        let route = self.navigation.top();
        self.online.tasks.retain(|task| is_wanted_on(task, route));
        self.online.is_awaited &= !self.online.tasks.iter().all(is_for_script);
    }

    pub(super) fn is_online_ready(&self) -> bool {
        self.online.phase == OnlinePhase::Ready
    }

    /// Loads the online client if any game needs it, and follows the status of the player's own.
    pub(super) fn follow_online_status(&mut self) {
        let id = self.table.own_game().id();
        let has_friend = self.table.own_game().seats().has_remote();
        if self.online.phase == OnlinePhase::Unasked
            && (has_friend || self.store.entries().iter().any(|(key, _)| key.starts_with(FRIEND_PREFIX)))
        {
            self.load_online();
        }
        // With no online client, what it last reported may no longer be true.
        let is_reported = has_friend && self.online.phase != OnlinePhase::Failed;
        let status = if is_reported { games::status(&self.store, id) } else { None };
        let rematch = status.as_ref().and_then(|status| status.next);
        let before = std::mem::replace(&mut self.cx.status, status);
        if is_fetching(before.as_ref()) != is_fetching(self.cx.status.as_ref()) {
            self.table.greet(&self.cx);
        }
        let Some(before) = before else { return };
        self.table.follow_status(&before, &self.cx);
        if let (Some(rematch), None) = (rematch, before.next) {
            self.resume(rematch);
        }
    }
}
