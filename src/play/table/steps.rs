//! Taking a step of the game, and showing it.

use super::Table;
use crate::ai::Level;
use crate::board::geometry::Point;
use crate::board::motion::{Motion, MotionKind};
use crate::play::context::{TableContext, TableEffect, TableEvent};
use crate::play::pace::AutomaticStep;
use crate::play::playback::Playback;
use crate::play::{forced, friend};
use crate::rules::PerSide;
use crate::session::{Event, PlayerAction, Session};
use crate::text::Word;

impl Table {
    /// Goes on to a later save of the player's game against a friend, and shows each step since in its turn. Returns
    /// whether the save does go on from here.
    pub fn catch_up(&mut self, newer: &Session, cx: &mut TableContext) -> bool {
        let was_still = self.stage.is_still();
        let was_alone = self.own_game().awaits_friend();
        let Some(events) = self.waiting.as_mut().unwrap_or(&mut self.stage.session).catch_up(newer) else {
            return false;
        };
        if self.waiting.is_some() {
            return true;
        } else if was_alone && !newer.awaits_friend() {
            self.remark(&self.stage.narrator(&cx.words).about(Word::FriendJoined, newer.turn().other()), cx);
        }
        if !events.is_empty() {
            self.stage.board.position_changed();
            self.stage.playback.queue(events);
            if was_still && cx.is_watched {
                self.show_next(None, cx);
            }
        }
        true
    }

    /// Ends an animation whose time is up, or takes a step that is due.
    pub fn tick(&mut self, cx: &mut TableContext) {
        if self.stage.wake_at().is_none_or(|due| due > cx.now) {
            return;
        } else if self.stage.is_animating() {
            return self.end_motion(cx);
        }
        self.read_aloud.give_up();
        let stage = &mut self.stage;
        if stage.playback.upcoming().is_some() {
            return self.show_next(None, cx);
        }
        let computer_move = stage.adviser.computer_move(&stage.session);
        let is_by_level = stage.session.computer_to_play().is_some_and(Level::uses_network);
        if stage.has_fallback() && is_by_level && stage.shown().has_choice() {
            stage.session.note_fallback();
        }
        let due_move = computer_move.or(stage.choices().first().copied());
        self.act(due_move.map_or(PlayerAction::Throw, |due| PlayerAction::Move(due.from())), false, None, cx);
    }

    /// Asks the engine, and starts, keeps or stops the wait for the next step. It is called after every message.
    pub fn plan(&mut self, cx: &mut TableContext) {
        self.consult(cx);
        let stage = &mut self.stage;
        let status = cx.status.as_ref().filter(|_| stage.session.seats().has_remote());
        stage.is_note_displaced =
            cx.has_unsaved || status.is_some_and(|status| friend::offer(status, &stage.session).is_some());
        self.read_aloud.follow(stage, self.line.status(), cx);
        let is_before_fall = forced::is_forced_fall(stage.shown());
        let time_share = if is_before_fall { 1.0 } else { stage.pause_share(cx.settings) };
        match stage.next_step(cx).filter(|&step| cx.is_active_tab || step == AutomaticStep::Arrived) {
            Some(_) if self.read_aloud.holds_up() => stage.pace.wait_for_voice(cx),
            Some(step) => stage.pace.wait_for(step, stage.playback.shown(), time_share, cx),
            None => stage.pace.cancel(),
        }
    }

    /// The voice has read all that it was given.
    pub fn hear_silence(&mut self) {
        if self.read_aloud.hear_silence() {
            self.stage.pace.cancel();
        }
    }

    /// Throws or moves for the side whose turn it is, and begins to show that.
    pub(super) fn act(
        &mut self,
        action: PlayerAction,
        is_by_hand: bool,
        dropped_at: Option<Point>,
        cx: &mut TableContext,
    ) {
        let session = &mut self.stage.session;
        let finished = session.can_redo().then(|| session.finished()).flatten();
        let is_persons = session.seats().is_here(session.turn());
        let Ok(events) = session.apply(session.turn(), action) else { return };
        if is_persons && finished.is_none() {
            session.make_own();
        }
        // With real sticks, going back puts a wrong entry right, and the end that followed from it never happened.
        if let Some(finished) = finished
            && !finished.throws().has_real_sticks
            && session.finished().is_none_or(|now| now.game() != finished.game())
        {
            session.branch_from(&finished, cx.next_game);
            cx.news.push(TableEvent::Branched(Box::new(finished)));
            self.line.add_notice(&cx.words.text(Word::NoticeRetry));
        }
        let is_judged = is_by_hand && matches!(action, PlayerAction::Move(_)) && self.stage.is_coached(cx);
        self.changed(is_by_hand, cx);
        self.stage.coach.follow(&self.stage.session, is_judged);
        self.stage.pace.is_held = false;
        self.stage.playback.queue(events);
        self.show_next(dropped_at, cx);
    }

    pub(super) fn rewind(&mut self, action: PlayerAction, cx: &mut TableContext) {
        let stage = &mut self.stage;
        let Ok(events) = stage.session.apply(stage.session.seats().viewpoint(), action) else { return };
        stage.playback = Playback::new(stage.session.game());
        stage.board.motion = None;
        stage.pace.is_held = true;
        self.changed(true, cx);
        self.stage.coach.follow(&self.stage.session, false);
        for event in events {
            self.narrate(&self.stage.narrator(&cx.words).event(self.stage.session.rules(), event), cx);
        }
        cx.effects.push(TableEffect::Follow(self.stage.next_control()));
    }

    /// The session has changed. It is saved before anything is shown.
    fn changed(&mut self, is_by_hand: bool, cx: &mut TableContext) {
        if self.waiting.is_none() {
            cx.news.push(TableEvent::Changed);
        }
        let stage = &mut self.stage;
        stage.mode.follow(&stage.session, is_by_hand, &mut cx.settings);
        stage.forced.has_person_acted |= is_by_hand;
        stage.reactions = PerSide::default();
        stage.adviser.drop_hint();
        stage.board.position_changed();
        stage.pace.cancel();
    }

    /// Begins the animation and the sounds of the next event.
    fn show_next(&mut self, dropped_at: Option<Point>, cx: &mut TableContext) {
        self.stage.pace.cancel();
        let step_share = self.stage.time_share(cx.settings);
        let wait_share = self.stage.pause_share(cx.settings);
        let Some(kind) = self.stage.playback.advance(dropped_at) else { return };
        let time_share = match kind {
            MotionKind::Toss(side) if !self.stage.session.seats().is_here(side) => wait_share,
            MotionKind::Stuck(_) => wait_share,
            MotionKind::Toss(_) | MotionKind::Travel(_) => step_share,
            MotionKind::Celebration(_) => 1.0,
        };
        let stretch = if cx.reduced_motion { 0.0 } else { time_share * cx.settings.speed.stretch() };
        if cx.settings.volume > 0 && !self.stage.mode.options().is_silent {
            cx.effects
                .extend(kind.stretched_sounds(stretch).map(|(cue, delay)| TableEffect::Sound(cue, delay)));
        }
        self.stage.board.motion = Some(Motion::new(kind, cx.now, stretch));
        if stretch == 0.0 {
            self.end_motion(cx);
        }
    }

    pub(super) fn hurry(&mut self, cx: &mut TableContext) {
        if self.stage.board.motion.is_some_and(|motion| motion.kind.can_be_hurried()) {
            self.end_motion(cx);
        }
    }

    /// Ends the animation, says what it showed, and starts that of a win or a lost throw if one follows.
    fn end_motion(&mut self, cx: &mut TableContext) {
        let stage = &mut self.stage;
        stage.board.motion = None;
        let Some(event) = stage.playback.current() else { return };
        stage.mode.on_event(event, &stage.session, &mut cx.settings);
        match event {
            Event::Threw { .. } | Event::Moved { .. } => {
                self.narrate("", cx);
                cx.effects.push(TableEffect::Follow(self.stage.next_control()));
            }
            Event::Won(_) => {
                if self.stage.session.resigner().is_some() {
                    self.narrate("", cx);
                }
                cx.news.push(TableEvent::Finished);
            }
            Event::Passed(_) | Event::Undone | Event::Redone => {}
        }
        if let Some(Event::Passed(_) | Event::Won(_)) = self.stage.playback.upcoming() {
            self.show_next(None, cx);
        }
    }
}
