//! For a class: one link with the teacher's choices, its QR code, and the code for a web page.

use super::drafts;
use crate::ai::Level;
use crate::formats::fragment::link_under;
use crate::formats::link_v1::opening_link;
use crate::formats::own_set_v1::OwnSet;
use crate::formats::setup::HUMAN;
use crate::rules::{Face, RuleSet};
use crate::store::own_sets;
use crate::text::opponents::OPPONENTS;
use crate::text::rule_sets::{SHORT_GAME, are_house_rules};
use crate::text::{Language, Word};
use crate::ui::qr_code::qr_code;
use crate::ui::widgets::{button, copyable, folded, rule_choices, select, toggle};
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
    /// The rules on the table when the teacher last chose anything here.
    table_rules: Option<RuleSet>,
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

/// The rules of the link that a teacher has made, until a game with other rules comes onto the table.
pub fn class_rules(cx: &ScreenContext) -> Option<RuleSet> {
    let draft = drafts::read(cx, &Route::Class)?;
    draft.get("rules").filter(|_| draft.get("table") == Some(cx.own_game.rules()))
}

impl ClassLink {
    /// It begins with the bans that hold on this device, so that a pupil who passes a link on lifts none by accident.
    pub fn new(cx: &ScreenContext) -> Self {
        let settings = cx.store.settings();
        let now = cx.environment.time();
        let has_hints = !settings.bans_hints_at(now);
        let has_online = !settings.bans_online_at(now);
        Self { rules: SHORT_GAME, level: None, language: None, has_hints, has_online, table_rules: None }
    }

    fn language(&self, cx: &ScreenContext) -> Language {
        self.language.unwrap_or(cx.words.language())
    }

    fn fragment(&self, cx: &ScreenContext) -> String {
        let opponent = self.level.map_or(HUMAN, Level::key);
        let hints = if self.has_hints { "on" } else { "off" };
        format!("{}&opponent={opponent}&lang={}&hints={hints}", self.set_link(cx), self.language(cx).tag)
    }

    /// A kept set goes with its name. Pupils count the sticks as that set does, or else as the teacher's sheets say.
    fn set_link(&self, cx: &ScreenContext) -> String {
        let kept = own_sets::all(&cx.store)
            .into_iter()
            .find(|set| set.rules == self.rules && are_house_rules(set.rules));
        match (kept, cx.words.counted_face) {
            (Some(set), _) => set.link(),
            (None, Face::Blank) => opening_link(self.rules),
            (None, face) => OwnSet::new("", self.rules, face).link(),
        }
    }

    fn settings(&self, cx: &ScreenContext) -> Node {
        let words = &cx.words;
        let row = |label, options| {
            element("label", "toggle").with(text("span", words.text(label))).with(select(options))
        };
        let opponent = |(name, level)| {
            (text("option", words.text(name)), level == self.level, ClassLinkInput::Level(level).into())
        };
        let computers = OPPONENTS.iter().map(|opponent| (opponent.name, Some(opponent.level)));
        let opponents = [(Word::ClassClassmate, None)].into_iter().chain(computers);
        let language = |&language: &Language| {
            let option = text("option", language.name.to_owned()).set("lang", language.tag);
            (option, language == self.language(cx), ClassLinkInput::Language(language).into())
        };
        let hints = ClassLinkInput::Hints(!self.has_hints);
        let online = ClassLinkInput::Online(!self.has_online);
        let mut settings = vec![
            rule_choices(cx, self.rules, |rules| ClassLinkInput::Rules(rules).into()),
            row(Word::ClassOpponent, opponents.map(opponent).collect()),
            row(Word::MenuLanguage, Language::ALL.iter().map(language).collect()),
            toggle(words.text(Word::ClassHints), "class-hints", self.has_hints, hints),
            toggle(words.text(Word::ClassOnline), "class-online", self.has_online, online),
        ];
        let about_online = if self.has_online { Word::ClassAboutOnline } else { Word::ClassAboutOffline };
        settings.push(text("small", words.text(about_online)));
        if !self.has_hints || !self.has_online {
            settings.push(text("small", words.text(Word::ClassAboutBans)));
        }
        group("class-settings", settings)
    }

    fn link(&self, cx: &ScreenContext) -> Node {
        let words = &cx.words;
        let online = if self.has_online { "on" } else { "off" };
        // Pupils tally their throws, and so make each themselves.
        let link = link_under(
            self.rules,
            &cx.environment.address,
            &format!("{}&online={online}&forced=off&resume=on", self.fragment(cx)),
        );
        let mut parts = vec![text("p", words.text(Word::ClassAbout))];
        if let Some(code) = qr_code(&link) {
            parts.push(code.set("aria-label", words.text(Word::ClassCode)));
        }
        parts.push(button(words.text(Word::ShareCopyLink), ScreenEffect::Copy(link.clone())).primary());
        parts.push(copyable(cx, "class-link", words.text(Word::ClassLink), &link, 2));
        group("class-link", parts)
    }

    fn embed(&self, cx: &ScreenContext) -> Node {
        let source =
            format!("{}?embed#{}&resume=on", cx.environment.address, self.fragment(cx)).replace('&', "&amp;");
        let frame = format!(
            r#"<iframe src="{source}" title="Senet" width="100%" height="640" style="border:0" allow="clipboard-write"></iframe>"#
        );
        other_use(cx, "embed-code", [Word::ClassEmbed, Word::ClassAboutEmbed, Word::ClassCopyEmbed], frame)
    }

    fn kiosk(&self, cx: &ScreenContext) -> Node {
        let link = format!("{}?kiosk#{}", cx.environment.address, self.fragment(cx));
        other_use(cx, "kiosk-link", [Word::ClassKiosk, Word::ClassAboutKiosk, Word::ClassCopyKiosk], link)
    }
}

/// A text to copy that few teachers need, folded away.
fn other_use(cx: &ScreenContext, id: &str, [title, about, copy]: [Word; 3], value: String) -> Node {
    let words = &cx.words;
    let field = element("textarea", "")
        .set("value", &value)
        .set("readonly", "")
        .set("rows", 3)
        .set("aria-label", words.text(title))
        .set("dir", "ltr");
    let parts =
        vec![text("p", words.text(about)), field, button(words.text(copy), ScreenEffect::Copy(value))];
    folded(cx, id, words.text(title), parts)
}

impl Screen for ClassLink {
    type Input = ClassLinkInput;

    fn update(&mut self, input: ClassLinkInput, cx: &mut ScreenContext) {
        self.table_rules = Some(cx.own_game.rules());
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
        Some(match self.table_rules {
            Some(rules) => draft.with("table", rules),
            None => draft,
        })
    }

    fn restore(&mut self, draft: &Draft, cx: &mut ScreenContext) {
        self.rules = draft.get("rules").unwrap_or(self.rules);
        // There is one button for rules with no name, and those of the game on the table come first.
        let is_nameless =
            |rules| are_house_rules(rules) && cx.words.set_names.iter().all(|kept| kept.0 != rules);
        if is_nameless(self.rules) && is_nameless(cx.own_game.rules()) {
            self.rules = cx.own_game.rules();
        }
        self.table_rules = draft.get("table");
        self.level = OPPONENTS
            .iter()
            .map(|opponent| opponent.level)
            .find(|level| draft.0.get("opponent") == Some(level.key()));
        self.language = draft.0.get("lang").and_then(Language::from_tag);
        self.has_hints = draft.get("hints").unwrap_or(self.has_hints);
        self.has_online = draft.get("online").unwrap_or(self.has_online);
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let settings = self.settings(cx).with(group("other-uses", vec![self.embed(cx), self.kiosk(cx)]));
        Dialog::page(Route::Class, group("class", vec![self.link(cx), settings]))
    }
}
