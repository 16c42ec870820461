//! Following the settings: saving them, and giving the table their language and their layout.

use super::Page;
use crate::board::layout::{Layout, LayoutOptions};
use crate::rules::Side;
use crate::settings::Toggle;
use crate::shell::message::PageEffect;
use crate::store::own_sets;
use crate::text::{Language, Words};

impl Page {
    /// The words of a chosen language are asked for anew, even if they have failed to come before.
    pub(super) fn choose_language(&mut self, language: Option<Language>) {
        if language.is_some() {
            self.cx.settings.language = language;
            self.asked_language = self.cx.words.language();
        }
    }

    pub(super) fn speak(&mut self, words: Words) {
        self.cx.words = words;
        self.suggested_after = None;
        own_sets::adapt_words(&self.store, &mut self.cx.words);
        self.table.greet(&self.cx);
    }

    /// Saves the settings if they have changed, and gives the table their language and their layout.
    pub(super) fn apply_settings(&mut self) {
        let settings = self.cx.settings;
        if std::mem::replace(&mut self.saved_settings, settings) != settings {
            self.store.save_settings(settings);
        }
        match settings.language.filter(|&wanted| wanted != self.asked_language) {
            Some(wanted) if wanted == Language::ENGLISH => self.speak(Words::for_table()),
            wanted => self.effects.extend(wanted.map(PageEffect::FetchWords)),
        }
        self.asked_language = settings.language.unwrap_or(self.asked_language);
        self.cx.layout = Layout::new(self.window, self.layout_options());
    }

    fn layout_options(&self) -> LayoutOptions {
        let stage = self.table.stage();
        let settings = self.cx.settings;
        let follows_settings = stage.mode().options().follows_settings;
        LayoutOptions {
            chance_bar: settings.is_on(Toggle::ChanceBar) && self.cx.allows_hints(stage.session()),
            real_sticks: settings.is_on(Toggle::RealSticks)
                && follows_settings
                && !stage.session().seats().has_remote(),
            face_to_face: settings.is_face_to_face
                && follows_settings
                && Side::BOTH.into_iter().all(|side| stage.session().seats().is_here(side)),
            font_size: self.font_size,
            languages: self.kiosk.is_some(),
        }
    }
}
