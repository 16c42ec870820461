//! Changing the game on the table. The one that was there is kept.

use super::{Page, Venue};
use crate::formats::write_game;
use crate::learn::{OwnGame, lessons};
use crate::play;
use crate::session::{GameId, Origin, SCHOOL_DAY, Session};
use crate::settings::Toggle;
use crate::shell::link::{Fragment, Link};
use crate::shell::message::PageEffect;
use crate::store::{Key, games, own_sets};
use crate::text::{Word, append};
use crate::ui::{OnlineTask, Route};

impl Page {
    pub(super) fn follow_link(&mut self, link: Fragment) {
        if link.as_ref().is_ok_and(|params| params.0.is_empty()) {
            return;
        }
        let link = link.and_then(|mut params| {
            if self.venue != Venue::Personal {
                params.put("match", None);
            }
            Link::read(&params, self.table.own_game().seats().lineup(), self.cx.next_game)
        });
        // A later release may understand what this one refuses, or may have written a friend's code.
        if link.as_ref().map_or(true, |link| link.route.as_ref().and_then(Route::code).is_some()) {
            self.effects.push(PageEffect::SeekUpdate);
        }
        self.effects.push(PageEffect::ForgetLink);
        let link = match link {
            Ok(link) => link,
            Err(error) => {
                let mut notice = self.cx.words.text(Word::LinkNotUsed);
                append(&mut notice, &error.describe(&self.cx.words));
                self.navigation.close();
                return self.table.notify(&notice, &self.cx);
            }
        };
        self.cx.settings.speed = link.speed.unwrap_or(self.cx.settings.speed);
        self.cx.settings.counted_face = link.counted_face.unwrap_or(self.cx.settings.counted_face);
        for (toggle, is_on) in [(Toggle::Guides, link.has_guides), (Toggle::ForcedPlay, link.has_forced_play)]
        {
            self.cx.settings.set(toggle, is_on.unwrap_or(self.cx.settings.is_on(toggle)));
        }
        self.choose_language(link.language);
        let day_ends = self.cx.next_game.id.started + SCHOOL_DAY;
        let ban_ends = |is_allowed| if is_allowed { 0 } else { day_ends };
        if let Some(allows_hints) = link.allows_hints {
            self.cx.settings.no_hints_until = ban_ends(allows_hints);
        }
        if let Some(allows_online) = link.allows_online {
            self.cx.settings.no_online_until = ban_ends(allows_online);
        }
        if let Some(set) = &link.own_set {
            own_sets::add(&mut self.store, set);
            own_sets::adapt_words(&self.store, &mut self.cx.words);
        }
        if let Some(session) = link.game {
            let resumed = link.resumes.then(|| games::begun_like(&self.store, &session)).flatten();
            self.navigation.close();
            self.lay_out(resumed.unwrap_or(session), true);
            self.offer_result();
        }
        if let Some(route) = link.route {
            self.navigation.open(route);
        }
    }

    pub(super) fn learn(&mut self, lessons_done: usize) {
        self.navigation.close();
        self.is_result_due = false;
        self.lesson = None;
        self.table.go(lessons::begin(lessons_done, self.table.own_game()), &mut self.cx);
    }

    pub(super) fn remember_lesson(&mut self) {
        let is_in_lesson = self.table.is_visiting() && self.kiosk.is_none();
        // The count begins again as the last lesson ends, while that lesson is still on the table.
        let lesson = is_in_lesson.then(|| self.cx.settings.lessons_done.max(self.lesson.unwrap_or(0)));
        if std::mem::replace(&mut self.lesson, lesson) != lesson {
            self.effects.push(PageEffect::RememberLesson(lesson));
        }
    }

    /// Puts a game on the table, for the player to go on with at once.
    pub(super) fn play(&mut self, session: Session) {
        self.navigation.close();
        let is_from_elsewhere = matches!(session.saved().origin, Origin::Shared | Origin::Loaded)
            && games::get(&self.store, session.id()).is_none();
        self.lay_out(session, is_from_elsewhere);
        self.cx.effects.push(play::TableEffect::Focus(self.table.stage().next_control()));
    }

    /// Makes a game the player's own. The one that was there is kept, unless it never began. If it is unfinished,
    /// the table can offer it back.
    fn lay_out(&mut self, session: Session, offers_back: bool) {
        let session = games::same_as(&self.store, &session).unwrap_or(session);
        let old = self.table.own_game();
        let displaced = if old.is_unfinished() && old.id() != session.id() && old.saved().displaced.is_none()
        {
            Some(old.id())
        } else {
            old.saved().displaced.filter(|&id| id != session.id())
        };
        let displaced = displaced.filter(|_| offers_back);
        let session = session.displacing(displaced);
        // On a first visit the empty table and the link's game have the same id.
        if !old.has_begun() && old.id() != session.id() {
            self.store.remove(Key::Game(old.id()));
        }
        if !session.seats().has_remote() || self.store.get(Key::Game(session.id())).is_none() {
            games::save(&mut self.store, &session);
        }
        games::set_current(&mut self.store, session.id());
        if [old, &session].iter().any(|game| game.saved().origin != Origin::PlayedHere) {
            games::remove_copies(&mut self.store, session.id());
        }
        if session.seats().has_remote() {
            self.retry_online();
        }
        self.replace(session);
        self.table.greet(&self.cx);
        if displaced.is_some() {
            self.notify(Word::NoticeDisplaced);
        }
    }

    /// A game against a friend is the online client's to store, so the table only tells it what has been played.
    pub(super) fn save_own_game(&mut self) {
        let own = self.table.own_game();
        if own.seats().has_remote() {
            let task = OnlineTask::Play(own.id(), write_game(own));
            self.store.update(Key::Current, Key::Game(own.id()).to_string());
            self.send_online_task(task);
        } else {
            games::save_current(&mut self.store, own);
        }
    }

    /// Goes back to a kept game. If it has been deleted since, My games shows what there is.
    pub(super) fn resume(&mut self, id: GameId) {
        match games::get(&self.store, id) {
            Some(session) if session.id() == self.table.stage().session().id() => self.navigation.close(),
            Some(session) => {
                // The win screen is where a friend's resignation is told, and a rematch is asked for.
                let has_friend = session.seats().has_remote();
                self.play(session);
                if has_friend {
                    self.offer_result();
                }
            }
            None => self.navigation.open(Route::Games),
        }
    }

    pub(super) fn replace(&mut self, session: Session) {
        self.navigation.are_games_stale = true;
        self.is_result_due = false;
        self.is_returning = false;
        self.cx.suggestion = None;
        self.cx.status = games::status(&self.store, session.id());
        self.table.replace(session, OwnGame::boxed());
    }

    pub(super) fn offer_result(&mut self) {
        self.is_result_due = self.table.own_game().to_play().is_none();
    }
}
