//! The settings, one step from the menu.

use crate::board::layout::Layout;
use crate::board::sound::Sound;
use crate::rules::Face;
use crate::settings::{LOUDEST, Speed, Toggle};
use crate::text::rule_sets::FACES;
use crate::text::{Language, Word};
use crate::ui::widgets::{radio, radio_group, select, toggle};
use crate::ui::{
    Dialog, Node, NodeAction, Request, Screen, ScreenContext, ScreenEffect, ScreenInput, Style, element,
    group, text,
};

const SPEEDS: [(Speed, Word); 4] = [
    (Speed::Slow, Word::MenuSlow),
    (Speed::Normal, Word::MenuNormal),
    (Speed::Fast, Word::MenuFast),
    (Speed::Instant, Word::MenuInstant),
];
const TOGGLES: [(Toggle, Word); 5] = [
    (Toggle::Guides, Word::MenuGuides),
    (Toggle::ForcedPlay, Word::MenuForcedPlay),
    (Toggle::AutoThrow, Word::MenuAutoThrow),
    (Toggle::RealSticks, Word::MenuRealSticks),
    (Toggle::ChanceBar, Word::MenuChanceBar),
];

pub struct Preferences {
    /// A language that has just been chosen, and whose words may still be on their way.
    chosen_language: Option<Language>,
}

#[derive(Clone, Debug)]
pub enum SettingsInput {
    Speed(Speed),
    Volume(u8),
    Turn(Toggle),
    Count(Face),
    FaceToFace,
    ReadAloud,
    Coach,
    Language(Language),
}

impl ScreenInput for SettingsInput {}

impl Preferences {
    pub fn new(cx: &mut ScreenContext) -> Self {
        cx.effects.push(ScreenEffect::WatchVoices);
        Self { chosen_language: None }
    }
}

impl Screen for Preferences {
    type Input = SettingsInput;

    fn update(&mut self, input: SettingsInput, cx: &mut ScreenContext) {
        let mut settings = cx.store.settings();
        match input {
            SettingsInput::Speed(speed) => settings.speed = speed,
            SettingsInput::Volume(volume) => {
                settings.volume = volume.min(LOUDEST);
                cx.store.save_settings(settings);
                return cx.request(Request::Sound(Sound::Hop, 0.0));
            }
            SettingsInput::Turn(toggle) => settings.set(toggle, !settings.is_on(toggle)),
            SettingsInput::Count(face) => settings.counted_face = face,
            SettingsInput::ReadAloud => settings.reads_aloud ^= true,
            SettingsInput::Coach => settings.has_coach ^= true,
            SettingsInput::FaceToFace => settings.is_face_to_face ^= true,
            SettingsInput::Language(language) => {
                self.chosen_language = Some(language);
                return cx.request(Request::ChooseLanguage(language.tag.to_owned()));
            }
        }
        cx.store.save_settings(settings);
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let body = settings(cx, self.chosen_language.unwrap_or(cx.words.language()));
        Dialog { style: Style::Popup("settings"), title: Word::MenuSettings, body }
    }
}

fn volume(volume: u8, cx: &ScreenContext) -> Node {
    let slide = |value: String| SettingsInput::Volume(value.parse().unwrap_or(LOUDEST)).into();
    let slider = element("input", "")
        .set("type", "range")
        .set("id", "volume")
        .set("max", LOUDEST)
        .set("value", volume);
    let label = text("span", cx.words.text(if volume == 0 { Word::MenuSoundOff } else { Word::MenuSound }));
    element("label", "toggle").with(label).with(slider.on(NodeAction::Input(slide)))
}

fn counted_face(counted: Face, cx: &ScreenContext) -> Node {
    let option = |(face, word)| {
        (text("option", cx.words.text(word)), face == counted, SettingsInput::Count(face).into())
    };
    let faces = select(FACES.map(option).to_vec()).set("id", "counted-face");
    element("label", "toggle").with(text("span", cx.words.text(Word::FaceCounted))).with(faces)
}

fn settings(cx: &ScreenContext, chosen_language: Language) -> Node {
    let words = &cx.words;
    let settings = cx.store.settings();
    let has_hints = cx.allows_hints(&cx.own_game);
    let remark = |applies: bool, word, id| {
        text("small", words.text(word)).set("id", id).set_if(!applies, "hidden", "")
    };
    let language = |&it: &Language| {
        let option = text("option", it.name.to_owned()).set("value", it.tag).set("lang", it.tag);
        (option, it == chosen_language, SettingsInput::Language(it).into())
    };
    let languages = select(Language::ALL.iter().map(language).collect()).set("id", "language");
    let speed = |(speed, word): (Speed, Word)| {
        radio(
            "speed",
            speed.key(),
            text("span", words.text(word)),
            speed == settings.speed,
            SettingsInput::Speed(speed),
        )
    };
    let mut parts = vec![
        element("label", "toggle").with(text("span", words.text(Word::MenuLanguage))).with(languages),
        remark(words.language() != Language::ENGLISH, Word::MenuTranslated, "translated"),
        radio_group(words.text(Word::MenuSpeed), "segments", SPEEDS.map(speed).to_vec()),
        volume(settings.volume, cx),
    ];
    if (cx.environment.has_voice)(words.language()) {
        parts.push(toggle(
            words.text(Word::ButtonReadAloud),
            "read-aloud",
            settings.reads_aloud,
            SettingsInput::ReadAloud,
        ));
    }
    for (it, word) in TOGGLES.into_iter().filter(|it| has_hints || it.0 != Toggle::ChanceBar) {
        parts.push(toggle(words.text(word), it.key(), settings.is_on(it), SettingsInput::Turn(it)));
        if it == Toggle::RealSticks {
            parts.push(counted_face(settings.counted_face, cx));
        }
    }
    parts.extend(
        has_hints
            .then(|| toggle(words.text(Word::MenuCoach), "coach", settings.has_coach, SettingsInput::Coach)),
    );
    if Layout::can_face(cx.environment.window) {
        parts.push(toggle(
            words.text(Word::MenuFaceToFace),
            "face-to-face",
            settings.is_face_to_face,
            SettingsInput::FaceToFace,
        ));
    }
    parts.push(remark(!has_hints, Word::MenuNoHints, "no-hints"));
    group("body", parts)
}
