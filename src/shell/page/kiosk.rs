//! A museum's screen: it asks a visitor who seems to have left, forgets them, and plays by itself until the next one.

use super::{Page, first_game};
use crate::classroom::kiosk::Demonstration;
use crate::settings::Settings;
use crate::shell::kiosk_state::{Kiosk, KioskPhase};
use crate::store::Store;
use crate::ui::Route;

impl Page {
    /// Whether the next touch only says that somebody is there.
    pub fn is_unattended(&self) -> bool {
        matches!(self.phase(), Some(KioskPhase::Asking | KioskPhase::Demonstrating))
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

    /// Takes the next step if the wait is over, and follows a finished demonstration with another.
    pub(super) fn run_kiosk(&mut self) {
        let is_due = self.kiosk.as_ref().and_then(Kiosk::due).is_some_and(|due| due <= self.cx.now);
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
        let Some(Kiosk { link, words, .. }) = &self.kiosk else { return };
        let link = link.clone();
        let settings = Settings::default();
        self.asked_language = words.language();
        self.cx.words = words.clone();
        self.cx.settings = settings;
        self.saved_settings = settings;
        // As changes, so that the screens' copy follows.
        self.store.differences(&Store::default()).into_iter().for_each(|change| self.store.change(change));
        self.stop_waiting();
        self.navigation.close();
        self.replace(first_game(settings, self.cx.next_game));
        self.table.greet(&self.cx);
        self.follow_link(link);
    }
}
