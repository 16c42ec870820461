//! A museum's screen: it asks a visitor who seems to have left, forgets them, and plays by itself until the next one.

use super::{Page, first_game};
use crate::classroom::kiosk::Demonstration;
use crate::settings::Settings;
use crate::shell::downloads::{Part, Waiting};
use crate::shell::kiosk_state::{Kiosk, KioskPhase};
use crate::shell::message::PageEffect;
use crate::store::Store;
use crate::text::Language;
use crate::ui::Route;

impl Page {
    /// Whether the next touch only says that somebody is there.
    pub fn is_unattended(&self) -> bool {
        matches!(self.phase(), Some(KioskPhase::Asking | KioskPhase::Demonstrating))
    }

    /// Whether the last visitor has been forgotten, and the next has yet to come.
    pub fn is_demonstrating(&self) -> bool {
        self.phase() == Some(KioskPhase::Demonstrating)
    }

    fn phase(&self) -> Option<KioskPhase> {
        Some(self.kiosk.as_ref()?.phase)
    }

    fn attend(&mut self, phase: KioskPhase) {
        if let Some(kiosk) = &mut self.kiosk {
            kiosk.phase = phase;
            kiosk.since = self.cx.now;
        }
    }

    pub(super) fn note_touch(&mut self) {
        match self.phase() {
            Some(KioskPhase::Demonstrating) => self.forget_visitor(),
            Some(KioskPhase::Asking) if self.route() == Some(&Route::StillThere) => self.navigation.back(),
            _ => {}
        }
        self.attend(KioskPhase::InUse);
    }

    pub(super) fn run_kiosk(&mut self) {
        self.keep_own_language();
        self.retry_when_due();
        self.advance_phase();
    }

    /// The kiosk's own words may come after it has opened: with a pasted link, or at a second try.
    fn keep_own_language(&mut self) {
        let waiting = self.waiting();
        let Some(kiosk) = &mut self.kiosk else { return };
        let linked = kiosk.link.as_ref().ok().and_then(|params| Language::from_tag(params.get("lang")?));
        match (self.cx.settings.language, waiting) {
            (Some(chosen), _) if Some(chosen) == linked => kiosk.language = chosen,
            (None, Some(Waiting::Failed(Part::Words(browsers), _))) => kiosk.language = browsers,
            _ => {}
        }
        if self.cx.words.language() == kiosk.language && kiosk.words.language() != kiosk.language {
            kiosk.words = self.cx.words.clone();
        }
    }

    /// Nobody may be there to press "Try again".
    fn retry_when_due(&mut self) {
        let has_failed = matches!(self.waiting(), Some(Waiting::Failed(..)));
        let Some(kiosk) = &mut self.kiosk else { return };
        kiosk.failed_at = has_failed.then(|| kiosk.failed_at.unwrap_or(self.cx.now));
        if kiosk.retry_at().is_some_and(|due| due <= self.cx.now) {
            kiosk.failed_at = None;
            // A newer release may have taken this one's place on the server. Opening it would end a visitor's game.
            if matches!(kiosk.phase, KioskPhase::Untouched | KioskPhase::Demonstrating) {
                self.effects.push(PageEffect::SeekUpdate);
            }
            self.try_again();
        }
    }

    /// Takes the next step if the wait is over, and follows a finished demonstration with another.
    fn advance_phase(&mut self) {
        let is_due = self.kiosk.as_ref().and_then(Kiosk::phase_ends_at).is_some_and(|due| due <= self.cx.now);
        match self.phase() {
            Some(KioskPhase::InUse) if is_due => {
                self.navigation.visit(Route::StillThere);
                return self.attend(KioskPhase::Asking);
            }
            Some(KioskPhase::Demonstrating) if self.is_result_due => {}
            _ if is_due => self.forget_visitor(),
            _ => return,
        }
        self.navigation.close();
        self.is_result_due = false;
        self.table.go(Demonstration::begin(self.cx.next_game), &mut self.cx);
        self.attend(KioskPhase::Demonstrating);
    }

    /// Puts everything back as the page opened.
    fn forget_visitor(&mut self) {
        let Some(Kiosk { link, language, words, .. }) = &self.kiosk else { return };
        let link = link.clone();
        let missing_language = Some(*language).filter(|&language| language != words.language());
        let settings = Settings::default();
        self.asked_language = words.language();
        self.cx.words = words.clone();
        self.cx.settings = settings;
        self.saved_settings = settings;
        // As changes, so that the screens' copy follows.
        for change in self.store.differences(&Store::default()) {
            self.store.change(change);
        }
        self.stop_waiting();
        self.navigation.close();
        self.replace(first_game(settings, self.cx.next_game));
        self.table.greet(&self.cx);
        self.choose_language(missing_language);
        self.follow_link(link);
    }
}
