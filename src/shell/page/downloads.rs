//! A download that has failed: whatever needed it waits until the player tries again or goes on without it.

use super::Page;
use crate::ai::Question;
use crate::play::TableEffect;
use crate::shell::downloads::{DownloadError, Part, Waiting};
use crate::shell::message::PageEffect;
use crate::text::{Language, Words};

impl Page {
    /// What stands between the player and what they have asked for.
    pub fn waiting(&self) -> Option<Waiting> {
        match self.failures.first() {
            Some(&(part, error)) => Some(Waiting::Failed(part, error)),
            None => (self.navigation.is_waiting() || self.online.is_awaited).then_some(Waiting::Loading),
        }
    }

    pub(super) fn note_not_loaded(&mut self, part: Part, error: DownloadError) {
        let is_missed = match part {
            Part::Screens => self.navigation.note_failure(),
            Part::Online => self.note_online_failure(),
            // With no language chosen, it is the browser's own that has not come.
            Part::Words(language) => self.cx.settings.language.is_none_or(|chosen| chosen == language),
            Part::Engine => true,
        };
        self.forget_failure(part);
        if is_missed {
            self.failures.push((part, error));
        }
    }

    pub(super) fn note_unanswered(&mut self, question: Question, error: DownloadError) {
        // A player who has gone on with the fallback is not asked again at every move.
        if self.table.does_without_engine() && self.route().is_none() {
            return self.hear_engine(question, None);
        }
        self.unanswered.push(question);
        self.note_not_loaded(Part::Engine, error);
    }

    pub(super) fn take_in_words(&mut self, language: Language, catalogue: String) {
        if language != self.asked_language {
            return;
        }
        match Words::from_catalogue(language, catalogue) {
            Some(words) => self.speak(words),
            None => self.note_not_loaded(Part::Words(language), DownloadError::Damaged),
        }
    }

    pub(super) fn forget_failure(&mut self, part: Part) {
        self.failures.retain(|failure| failure.0 != part);
    }

    /// Drops the failures of parts that have come since, or that nothing needs any more.
    pub(super) fn forget_outdated_failures(&mut self) {
        let spoken = self.cx.words.language();
        let chosen = self.cx.settings.language;
        let needs_screens = self.navigation.needs_program();
        self.failures.retain(|failure| match failure.0 {
            Part::Screens => needs_screens,
            Part::Words(language) => language != spoken && chosen.is_none_or(|chosen| chosen == language),
            Part::Online | Part::Engine => true,
        });
    }

    pub(super) fn try_again(&mut self) {
        self.retry_online();
        for (part, _) in std::mem::take(&mut self.failures) {
            match part {
                Part::Screens => self.effects.push(PageEffect::FetchScreens),
                Part::Online => {}
                Part::Words(language) => {
                    self.asked_language = language;
                    self.effects.push(PageEffect::FetchWords(language));
                }
                Part::Engine => self.cx.effects.extend(self.unanswered.drain(..).map(TableEffect::Ask)),
            }
        }
    }

    /// A chosen language stays chosen, so that the next visit tries again.
    pub(super) fn stop_waiting(&mut self) {
        let has_failed = |part| self.failures.iter().any(|failure| failure.0 == part);
        let gives_up_screens = self.navigation.is_waiting() || has_failed(Part::Screens);
        self.failures.clear();
        if gives_up_screens {
            self.navigation.give_up();
            self.table.give_hint(None, &mut self.cx);
        }
        self.stop_waiting_for_online();
        for question in std::mem::take(&mut self.unanswered) {
            self.hear_engine(question, None);
        }
    }
}
