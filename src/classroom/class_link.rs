//! For a class: one link with the teacher's choices, its QR code, and the code for a web page.

use crate::ai::Level;
use crate::formats::setup::HUMAN;
use crate::rules::RuleSet;
use crate::text::opponents::OPPONENTS;
use crate::text::rule_sets::are_house_rules;
use crate::text::{Language, Word};
use crate::ui::qr_code::qr_code;
use crate::ui::widgets::{button, choices, copyable, rule_choices, section, visit_button};
use crate::ui::{
    Dialog, Draft, Node, Route, Screen, ScreenContext, ScreenEffect, ScreenInput, element, group, text,
};

pub struct ClassLink {
    rules: RuleSet,
    /// `None` for two pupils at each device.
    level: Option<Level>,
    /// `None` for the language that the page speaks.
    language: Option<Language>,
    has_hints: bool,
    /// Whether pupils may play a friend on another device.
    has_online: bool,
}

/// What the teacher chooses.
#[derive(Clone, Debug)]
pub enum ClassLinkInput {
    Rules(RuleSet),
    Level(Option<Level>),
    Language(Language),
    Hints(bool),
    Online(bool),
}

impl ScreenInput for ClassLinkInput {}

impl ClassLink {
    /// It begins with the bans that hold on this device, so that a pupil who passes a link on lifts none by accident.
    pub fn new(cx: &ScreenContext) -> Self {
        let settings = cx.store.settings();
        let now = cx.environment.next_game.id.started;
        let has_hints = !settings.bans_hints_at(now);
        let has_online = !settings.bans_online_at(now);
        Self { rules: cx.own_game.rules(), level: None, language: None, has_hints, has_online }
    }

    fn language(&self, cx: &ScreenContext) -> Language {
        self.language.unwrap_or(cx.words.language())
    }

    fn fragment(&self, cx: &ScreenContext) -> String {
        let opponent = self.level.map_or(HUMAN, Level::key);
        let hints = if self.has_hints { "on" } else { "off" };
        format!("rules={}&opponent={opponent}&lang={}&hints={hints}", self.rules, self.language(cx).tag)
    }

    fn settings(&self, cx: &ScreenContext) -> Node {
        let words = &cx.words;
        let level =
            |(word, level)| (button(words.text(word), ClassLinkInput::Level(level)), level == self.level);
        let levels = [(Word::ButtonTwoPlayers, None)]
            .into_iter()
            .chain(OPPONENTS.iter().map(|opponent| (opponent.name, Some(opponent.level))));
        let language = |&language: &Language| {
            let button = button(language.name.to_owned(), ClassLinkInput::Language(language));
            (button.set("lang", language.tag), language == self.language(cx))
        };
        let hints = |(word, on)| (button(words.text(word), ClassLinkInput::Hints(on)), on == self.has_hints);
        let mut settings = vec![
            text("p", words.text(Word::ClassAbout)),
            rule_choices(cx, self.rules, |rules| ClassLinkInput::Rules(rules).into()),
            text("small", words.text(Word::PrintHouseRules)),
            choices(words.text(Word::ClassOpponent), levels.map(level).collect()),
            choices(
                words.text(Word::ClassHints),
                [(Word::ClassHintsOn, true), (Word::ClassHintsOff, false)].map(hints).to_vec(),
            ),
        ];
        if !self.has_hints {
            settings.push(text("small", words.text(Word::ClassAboutHints)));
        }
        let online =
            |(word, on)| (button(words.text(word), ClassLinkInput::Online(on)), on == self.has_online);
        let options = [(Word::ClassOnlineOn, true), (Word::ClassOnlineOff, false)].map(online).to_vec();
        settings.push(choices(words.text(Word::ClassOnline), options));
        let about_online = if self.has_online { Word::ClassAboutOnline } else { Word::ClassAboutOffline };
        settings.push(text("small", words.text(about_online)));
        settings.push(choices(words.text(Word::MenuLanguage), Language::ALL.iter().map(language).collect()));
        element("section", "wrapping").holding(settings)
    }

    fn link(&self, cx: &ScreenContext) -> Node {
        let words = &cx.words;
        let online = if self.has_online { "on" } else { "off" };
        let link = format!("{}#{}&online={online}&resume=on", cx.environment.address, self.fragment(cx));
        let mut parts = Vec::new();
        if let Some(code) = qr_code(&link) {
            parts.push(code.set("aria-label", words.text(Word::ClassCode)));
        }
        parts.push(button(words.text(Word::ShareCopyLink), ScreenEffect::Copy(link.clone())).primary());
        parts.push(copyable(cx, "class-link", words.text(Word::ClassLink), &link, 2));
        section(words.text(Word::ClassLink), parts)
    }

    fn kiosk(&self, cx: &ScreenContext) -> Node {
        let words = &cx.words;
        let link = format!("{}?kiosk#{}", cx.environment.address, self.fragment(cx));
        let parts = vec![
            text("p", words.text(Word::ClassAboutKiosk)),
            button(words.text(Word::ClassCopyKiosk), ScreenEffect::Copy(link.clone())),
            copyable(cx, "kiosk-link", words.text(Word::ClassKiosk), &link, 2),
        ];
        section(words.text(Word::ClassKiosk), parts)
    }

    fn embed(&self, cx: &ScreenContext) -> Node {
        let words = &cx.words;
        let source =
            format!("{}?embed#{}&resume=on", cx.environment.address, self.fragment(cx)).replace('&', "&amp;");
        let frame = format!(
            r#"<iframe src="{source}" title="Senet" width="100%" height="640" style="border:0" allow="clipboard-write"></iframe>"#
        );
        let parts = vec![
            text("p", words.text(Word::ClassAboutEmbed)),
            button(words.text(Word::ClassCopyEmbed), ScreenEffect::Copy(frame.clone())),
            copyable(cx, "embed-code", words.text(Word::ClassEmbed), &frame, 3),
        ];
        section(words.text(Word::ClassEmbed), parts)
    }
}

impl Screen for ClassLink {
    type Input = ClassLinkInput;

    fn update(&mut self, input: ClassLinkInput, _: &mut ScreenContext) {
        match input {
            ClassLinkInput::Rules(rules) => self.rules = rules,
            ClassLinkInput::Level(level) => self.level = level,
            ClassLinkInput::Language(language) => self.language = Some(language),
            ClassLinkInput::Hints(has_hints) => self.has_hints = has_hints,
            ClassLinkInput::Online(has_online) => self.has_online = has_online,
        }
    }

    fn draft(&self, _: &ScreenContext) -> Option<Draft> {
        let draft = Draft::default()
            .with("rules", self.rules)
            .with("opponent", self.level.map_or(HUMAN, Level::key))
            .with("lang", self.language.map_or("", |language| language.tag))
            .with("hints", self.has_hints)
            .with("online", self.has_online);
        Some(draft)
    }

    fn restore(&mut self, draft: &Draft, _: &mut ScreenContext) {
        // There is one button for house rules, and those of the game on the table come first.
        let rules =
            draft.get("rules").filter(|&rules| !(are_house_rules(rules) && are_house_rules(self.rules)));
        self.rules = rules.unwrap_or(self.rules);
        self.level = OPPONENTS
            .iter()
            .map(|opponent| opponent.level)
            .find(|level| draft.0.get("opponent") == Some(level.key()));
        self.language = draft.0.get("lang").and_then(Language::from_tag);
        self.has_hints = draft.get("hints").unwrap_or(self.has_hints);
        self.has_online = draft.get("online").unwrap_or(self.has_online);
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let more = [
            (Word::PlanTitle, Route::Plan),
            (Word::ExperimentTitle, Route::Thrower),
            (Word::MenuPrint, Route::Print(Some(self.rules.to_string()))),
        ];
        let more =
            group("actions", more.map(|(word, route)| visit_button(cx.words.text(word), route)).to_vec());
        let more = more.set("role", "group").set("aria-label", cx.words.text(Word::ClassMore));
        let link_maker = group("halves", vec![self.settings(cx), self.link(cx)]);
        let other_uses = group("halves", vec![self.embed(cx), self.kiosk(cx)]);
        Dialog::page(Route::Class, group("class", vec![more, link_maker, other_uses]))
    }
}
