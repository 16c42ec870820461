//! What the table says.

use super::Table;
use crate::board::motion::MotionKind;
use crate::formats::standing::OnlineStatus;
use crate::play::context::TableContext;
use crate::play::friend::is_fetching;
use crate::play::status::Tone;
use crate::rules::{Phase, Side};
use crate::session::{Event, Origin};
use crate::settings::Explained;
use crate::text::reactions::REACTIONS;
use crate::text::{Word, append};

impl Table {
    /// Speaks of a session that has just been laid out.
    pub fn greet(&mut self, cx: &TableContext) {
        let stage = &self.stage;
        let words = &cx.words;
        let throws = stage.shown().throw_count();
        let has_begun = !stage.shown().is_at_start();
        match stage.session.set_throws_left() {
            _ if stage.mode.texts(stage.shown(), words).is_some() => self.narrate("", cx),
            _ if stage.session.resigner().is_some() => self.narrate("", cx),
            _ if throws > stage.session.throws().recorded.len()
                || (throws > 0 && stage.session.seats().has_remote()) =>
            {
                self.narrate(&words.text(Word::EventResumed), cx)
            }
            _ if has_begun => {
                let is_shared = stage.session.saved().origin == Origin::Shared;
                self.narrate(&words.text(if is_shared { Word::EventShared } else { Word::EventOpened }), cx)
            }
            // A link or an invitation has set the game up for somebody who knows what it is, and may allow no play online.
            0 if cx.settings.explained == Explained::default()
                && stage.session.saved().link.is_none()
                && !stage.session.seats().has_remote() =>
            {
                self.announce(&words.text(Word::PageTagline), Tone::Plain, cx)
            }
            0 => self.announce(&stage.narrator(words).welcome(), Tone::Plain, cx),
            count => self.announce(&words.plural(Word::NoticeSetThrows, count, &[]), Tone::Marked, cx),
        }
    }

    /// Tells a player who has come back to a finished game what there is to play. A notice on show goes before that.
    pub fn welcome_back(&mut self, cx: &TableContext) {
        if let Some(suggestion) = self.suggestion(cx).filter(|_| self.status().tone != Tone::Marked) {
            let event = cx.words.text(Word::EventResumed);
            self.line.announce(&event, suggestion.sentence.clone(), Tone::Plain, true, cx.now);
        }
    }

    /// Announces the throw or move that was shown last, after a sentence that may be empty.
    pub fn narrate(&mut self, lead: &str, cx: &TableContext) {
        let game = self.stage.shown();
        let mut event = lead.to_owned();
        let script = self.stage.mode.texts(game, &cx.words);
        append(&mut event, &script.map_or_else(|| self.stage.latest(&cx.words), |script| script.event));
        self.announce(&event, game.lost_throw().map_or(Tone::Plain, |_| Tone::Marked), cx);
    }

    /// Tells the player something that is not part of the game: now, or with the next announcement that stands.
    pub fn notify(&mut self, notice: &str, cx: &TableContext) {
        self.notify_before(notice, &self.line.unseen_event(cx.now), cx);
    }

    /// Gives a notice in place of the event that would be announced.
    pub fn remark(&mut self, remark: &str, cx: &TableContext) {
        self.notify_before(remark, "", cx);
    }

    /// Shows and says what is new in the status of the player's game against a friend, which is now that of `cx`.
    pub fn follow_status(&mut self, before: &OnlineStatus, cx: &TableContext) {
        let Some(now) = cx.status.as_ref().filter(|_| self.waiting.is_none()) else { return };
        if now.delivery != before.delivery && self.stage.session.throws().is_asked_for {
            self.narrate("", cx);
        }
        for side in Side::BOTH.into_iter().filter(|&side| now.reactions[side] != before.reactions[side]) {
            let Some(&(key, word)) = REACTIONS.get(usize::from(now.reactions[side].kind)) else { continue };
            self.stage.reactions[side] = key;
            let said = self.stage.narrator(&cx.words).about_with(
                Word::FriendSays,
                side,
                &[("words", &cx.words.text(word))],
            );
            self.notify(&said, cx);
        }
    }

    fn notify_before(&mut self, notice: &str, event: &str, cx: &TableContext) {
        self.line.add_notice(notice);
        let is_moving = self
            .stage
            .board
            .motion
            .is_some_and(|it| matches!(it.kind, MotionKind::Toss(_) | MotionKind::Travel(_)));
        if !is_moving && self.will_stand() {
            self.announce(event, Tone::Marked, cx);
        }
    }

    /// Whether an announcement made now stays until a person has had the chance to read it.
    fn will_stand(&self) -> bool {
        let has_step =
            matches!(self.stage.playback.upcoming(), Some(Event::Threw { .. } | Event::Moved { .. }));
        !has_step && self.stage.session.computer_to_play().is_none()
    }

    pub(super) fn announce(&mut self, event: &str, tone: Tone, cx: &TableContext) {
        self.stage.pace.is_held |= self.line.has_notice() && self.will_stand();
        let stage = &self.stage;
        let narrator = self.stage.narrator(&cx.words);
        let prompt = match stage.mode.texts(stage.shown(), &cx.words) {
            Some(script) => script.prompt,
            None if is_fetching(cx.status.as_ref()) || stage.session.throws().is_asked_for => {
                cx.words.text(Word::PageFetching)
            }
            None if stage.session.awaits_friend() => cx.words.text(Word::FriendAwaited),
            None if stage.session.is_cut_off() && stage.playback.upcoming().is_none() => {
                cx.words.text(Word::FriendTooLong)
            }
            None if matches!(stage.phase(), Phase::Over(_)) => {
                narrator.about(Word::PromptWon, stage.active_side())
            }
            None if stage.plays_for_person(cx.settings) => match stage.phase() {
                Phase::Throw if stage.shown().is_extra_throw() => cx.words.text(Word::PromptExtraThrow),
                Phase::Throw => narrator.about(Word::PromptHandedOver, stage.session.turn()),
                _ => cx.words.text(Word::PromptForcedMove),
            },
            None if stage.takes_real_throw(cx.settings) && !stage.shown().position().is_held_by_water() => {
                let word =
                    if stage.shown().is_extra_throw() { Word::PromptRealAgain } else { Word::PromptReal };
                narrator.about(word, stage.shown().position().turn())
            }
            None => narrator.prompt(stage.shown()),
        };
        self.line.announce(event, prompt, tone, self.will_stand(), cx.now);
    }

    /// Says why something that the player tried does nothing.
    pub(super) fn answer(&mut self, sentence: &str, cx: &TableContext) {
        self.stage.board.drop_explanation();
        self.announce(sentence, Tone::Marked, cx);
    }
}
