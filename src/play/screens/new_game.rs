//! New game: who plays, and under which rules.

use super::opponents;
use crate::ai::Level;
use crate::board::layout::Layout;
use crate::formats::own_set_v1::OwnSet;
use crate::rules::{PerSide, RuleSet, Side};
use crate::session::{Lineup, Match, Seats};
use crate::settings::Settings;
use crate::store::journey::Journey;
use crate::store::{games, own_sets};
use crate::text::rule_sets::{NAMED_RULES, NamedRules, are_house_rules, closeness, game_length};
use crate::text::terms::match_length;
use crate::text::{Word, Words};
use crate::ui::widgets::{
    after_piece, button, close_button, leading_on, name_field, own_name_field, radio, radio_group, select,
    toggle, visit_button,
};
use crate::ui::{
    Command, Dialog, Node, OnlineTask, Request, Route, Screen, ScreenContext, ScreenEffect, ScreenInput,
    ShownJourney, Style, element, group, relays, text,
};

/// How many of the named rule sets are on show at once.
const UP_FRONT: usize = 2;
/// The id of the part that scrolls.
const FORM_ID: &str = "new-game-form";

pub struct NewGame {
    lineup: Lineup,
    journey: Option<ShownJourney>,
    /// Whether a friend on another device is chosen, in place of the lineup.
    is_online: bool,
    /// The player's name for that friend.
    own_name: String,
    names: PerSide<String>,
    is_face_to_face: bool,
    /// Those of a match, if one is chosen.
    points: Option<u16>,
    rules: RuleSet,
    /// The player's own set, if that is what has been chosen.
    own_set: Option<OwnSet>,
    /// A set that is on offer though it is not kept: that of the game on the table, or one just described.
    unkept: Option<OwnSet>,
    /// All but the first two rule sets stay folded away until they are asked for.
    shows_rules: bool,
}

/// Who the other player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpponentKind {
    Computer,
    Human,
    Friend,
}

#[derive(Clone, Debug)]
pub enum NewGameInput {
    Against(OpponentKind),
    Level(Level),
    OwnSide(Side),
    Name(Side, String),
    OwnName(String),
    FaceToFace,
    Points(Option<u16>),
    FoldRules,
    NamedRules(RuleSet),
    OwnSet(OwnSet),
    Start,
}

impl ScreenInput for NewGameInput {}

impl NewGame {
    /// The form begins with the players and the rules of the player's game, or with the next stop of their journey.
    pub fn new(cx: &ScreenContext) -> Self {
        let seats = cx.own_game.seats();
        let rules = cx.own_game.rules();
        let next = cx.own_game.rematch(cx.environment.next_game);
        let remembered = Lineup { is_computer: false, ..cx.store.settings().opponent };
        let lineup = seats.lineup();
        let kept = own_sets::all(&cx.store).into_iter().find(|set| set.rules == rules);
        let unkept =
            (kept.is_none() && are_house_rules(rules)).then(|| OwnSet::new("", rules, cx.words.counted_face));
        // Going on with the same rules leaves the way of counting as the player has it.
        let kept = kept
            .filter(|_| are_house_rules(rules))
            .map(|set| OwnSet { counted_face: cx.words.counted_face, ..set });
        let own_set = kept.or(unkept.clone());
        let journey = cx.is_personal().then(|| ShownJourney::new(None, cx));
        let lineup = if lineup.is_computer { lineup } else { remembered };
        let is_behind =
            |journey: &Journey| cx.own_game.winner().is_some() && journey.has_just_passed(lineup.level);
        let level =
            journey.map(ShownJourney::get).filter(is_behind).and_then(Journey::next).unwrap_or(lineup.level);
        Self {
            lineup: Lineup { level, ..lineup },
            journey,
            is_online: false,
            own_name: games::own_name(&cx.store),
            names: PerSide::from_fn(|side| {
                if seats.has_remote() { String::new() } else { next.seats()[side].name.clone() }
            }),
            is_face_to_face: cx.store.settings().is_face_to_face,
            points: cx.own_game.match_points(),
            rules,
            own_set,
            unkept,
            shows_rules: NAMED_RULES[..UP_FRONT].iter().all(|named| named.rules != rules),
        }
    }

    fn kind(&self) -> OpponentKind {
        match (self.is_online, self.lineup.is_computer) {
            (true, _) => OpponentKind::Friend,
            (false, true) => OpponentKind::Computer,
            (false, false) => OpponentKind::Human,
        }
    }

    fn invite(&self, cx: &mut ScreenContext) {
        let rules = self.rules.to_string();
        let name = self.own_name.clone();
        cx.request(Request::OnlineTask(OnlineTask::Invite {
            rules,
            points: self.points,
            name,
            is_for_script: false,
        }));
    }

    fn friend_choices(&self, cx: &ScreenContext) -> Node {
        let name = own_name_field(&cx.words, self.rules.first_side(), &self.own_name, |name| {
            NewGameInput::OwnName(name).into()
        });
        group("friend", vec![text("p", cx.words.text(Word::NewAboutFriend)), name, relays::notice(cx)])
    }

    fn start(&self, cx: &mut ScreenContext) {
        let mut settings: Settings = cx.store.settings();
        settings.opponent = self.lineup;
        settings.is_face_to_face = self.is_face_to_face;
        cx.store.save_settings(settings);
        let seats = Seats::new(self.lineup.players(), PerSide::from_fn(|side| self.names[side].as_str()));
        cx.play(
            &cx.own_game
                .followed_by(self.rules, seats, cx.environment.next_game)
                .beginning_match(self.points),
        );
    }

    fn computer_choices(&self, cx: &ScreenContext) -> Node {
        let words = &cx.words;
        let side = |(side, word): (Side, Word)| {
            let face = after_piece("span", side).with(text("b", words.text(word)));
            let id = format!("own-{}", side.key());
            radio("side", &id, face, side == self.lineup.own_side, NewGameInput::OwnSide(side))
        };
        let sides = match self.rules.first_side() {
            Side::Light => [(Side::Light, Word::NewLightFirst), (Side::Dark, Word::NewDarkSecond)],
            Side::Dark => [(Side::Light, Word::NewLightSecond), (Side::Dark, Word::NewDarkFirst)],
        };
        let choose = |level| NewGameInput::Level(level).into();
        let opponents =
            opponents::view(self.lineup.level, choose, self.rules, self.journey.map(ShownJourney::get), cx);
        let sides = group("segments", sides.map(side).to_vec()).set("role", "radiogroup");
        group("computer", vec![opponents, sides.set("aria-label", words.text(Word::NewSide))])
    }

    fn name_field(&self, words: &Words, side: Side) -> Node {
        let ([second, first], typed): (_, fn(String) -> Command) = match side {
            Side::Light => {
                ([Word::NewCones, Word::NewConesFirst], |name| NewGameInput::Name(Side::Light, name).into())
            }
            Side::Dark => {
                ([Word::NewSpools, Word::NewSpoolsFirst], |name| NewGameInput::Name(Side::Dark, name).into())
            }
        };
        let label = if side == self.rules.first_side() { first } else { second };
        name_field(words, side, label, &self.names[side], typed)
    }

    fn length_choice(&self, words: &Words) -> Node {
        let option = |points: Option<u16>| {
            let name = points.map_or_else(|| words.text(Word::MatchSingle), |it| match_length(words, it));
            (text("option", name), points == self.points, NewGameInput::Points(points).into())
        };
        let options = [None].into_iter().chain(Match::POINTS.map(Some)).map(option).collect();
        let list = select(options).set("id", "match");
        element("label", "toggle").with(text("span", words.text(Word::MatchLabel))).with(list)
    }

    fn choose(&mut self, set: OwnSet) {
        self.rules = set.rules;
        self.own_set = Some(set);
    }

    fn rule_choices(&self, cx: &ScreenContext) -> Node {
        let words = &cx.words;
        let named_radio = |(index, named): (usize, &NamedRules)| {
            let face = two_lines(words.text(named.name), game_length(words, named.rules));
            let is_chosen = self.own_set.is_none() && named.rules == self.rules;
            radio("rules", &format!("rules-{index}"), face, is_chosen, NewGameInput::NamedRules(named.rules))
        };
        let own_radio = |(index, set): (usize, OwnSet)| {
            let name = match set.name.as_str() {
                "" if are_house_rules(set.rules) => words.text(Word::RulesetHouse),
                "" => words.text(Word::OwnTitle),
                name => words.fill(Word::RulesetOwn, &[("name", &name)]),
            };
            let face = two_lines(name, closeness(words, set.rules));
            let is_chosen = self.own_set.is_some() && set.rules == self.rules;
            radio("rules", &format!("set-{index}"), face, is_chosen, NewGameInput::OwnSet(set))
        };
        let mut own = own_sets::all(&cx.store);
        own.extend(self.unkept.clone().filter(|set| own.iter().all(|kept| kept.rules != set.rules)));
        let mut sets: Vec<Node> = NAMED_RULES.iter().enumerate().map(named_radio).collect();
        let others = group("segments levels", sets.split_off(UP_FRONT))
            .holding(own.into_iter().enumerate().map(own_radio).collect());
        let summary = text("summary", words.text(Word::NewOtherRules)).set("id", "other-rules");
        let describe = visit_button(words.text(Word::NewOwnSet), Route::OwnSet)
            .set("type", "button")
            .set("id", "own-set");
        let parts = vec![summary.on_click(NewGameInput::FoldRules), others, describe];
        let folded =
            element("details", "").set("id", "rule-sets").set_if(self.shows_rules, "open", "").holding(parts);
        radio_group(words.text(Word::EditorRules), "segments levels", sets).with(folded)
    }
}

impl Screen for NewGame {
    type Input = NewGameInput;

    fn update(&mut self, input: NewGameInput, cx: &mut ScreenContext) {
        match input {
            NewGameInput::Against(kind) => {
                self.is_online = kind == OpponentKind::Friend;
                self.lineup.is_computer = kind == OpponentKind::Computer;
            }
            NewGameInput::OwnName(name) => self.own_name = name,
            NewGameInput::Level(level) => self.lineup.level = level,
            NewGameInput::OwnSide(side) => self.lineup.own_side = side,
            NewGameInput::Name(side, name) => self.names[side] = name,
            NewGameInput::FaceToFace => self.is_face_to_face = !self.is_face_to_face,
            NewGameInput::Points(points) => self.points = points,
            NewGameInput::FoldRules => self.shows_rules = !self.shows_rules,
            NewGameInput::NamedRules(rules) => {
                self.rules = rules;
                self.own_set = None;
            }
            NewGameInput::OwnSet(set) => self.choose(set),
            NewGameInput::Start => {
                if let Some(set) =
                    self.own_set.as_ref().filter(|set| set.counted_face != cx.words.counted_face)
                {
                    cx.store
                        .save_settings(Settings { counted_face: set.counted_face, ..cx.store.settings() });
                }
                if self.is_online { self.invite(cx) } else { self.start(cx) }
            }
        }
    }

    fn refresh(&mut self, cx: &mut ScreenContext) {
        if let Some(journey) = &mut self.journey {
            journey.refresh(cx);
        }
        if let Some(set) = cx.set_to_play.take() {
            self.choose(set);
            self.shows_rules = true;
            cx.focus("start");
            cx.effects.push(ScreenEffect::Scroll(FORM_ID, u32::from(u16::MAX)));
        }
        // The chosen set stays on offer if it is not kept, or has just been deleted.
        if let Some(set) = &self.own_set
            && own_sets::all(&cx.store).iter().all(|kept| kept.rules != set.rules)
        {
            self.unkept = Some(set.clone());
        }
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let words = &cx.words;
        let kinds = [
            (OpponentKind::Computer, "computer", Word::NewComputer),
            (OpponentKind::Human, "human", Word::ButtonTwoPlayers),
            (OpponentKind::Friend, "online", Word::NewFriend),
        ];
        let shown = kinds[self.kind() as usize].1;
        let kind = |(kind, id, word)| {
            let face = text("span", words.text(word));
            radio("opponent", id, face, kind == self.kind(), NewGameInput::Against(kind))
        };
        let kinds = kinds
            .into_iter()
            .filter(|&(kind, ..)| kind != OpponentKind::Friend || cx.allows_online())
            .map(kind);
        let [light_name, dark_name] = Side::BOTH.map(|side| self.name_field(words, side));
        let mut names = group("human", vec![leading_on(light_name), dark_name]);
        if Layout::can_face(cx.environment.window) {
            names = names.with(toggle(
                words.text(Word::MenuFaceToFace),
                "face-to-face",
                self.is_face_to_face,
                NewGameInput::FaceToFace,
            ));
        }
        let mut players = vec![self.computer_choices(cx), names];
        if self.is_online {
            players.push(self.friend_choices(cx));
        }
        let players = group("", players).set("id", "players");
        let mut parts = vec![
            group("segments kinds", kinds.collect())
                .set("role", "radiogroup")
                .set("aria-label", words.text(Word::NewOpponent)),
            players.set("data-shown", shown),
            self.rule_choices(cx),
        ];
        if cx.is_personal() {
            parts.push(self.length_choice(words));
        }
        if self.is_online {
            parts.extend(relays::check(cx));
        }
        // A button takes the focus. A name field would raise a phone's keyboard over the question.
        let label = if self.is_online { Word::NewInvite } else { Word::NewStart };
        let start = button(words.text(label), NewGameInput::Start).primary().set("id", "start");
        let buttons = if cx.own_game.is_unfinished() || cx.own_game.is_amid_match() {
            let keep =
                close_button(words.text(Word::NewKeep)).set("id", "keep").set("aria-describedby", "abandon");
            parts.insert(0, text("small", words.text(Word::NewAbandon)).set("id", "abandon"));
            vec![keep.set("autofocus", ""), start]
        } else {
            vec![start.set("autofocus", "")]
        };
        let body = element("form", "body").set("id", FORM_ID).holding(parts).with(group("actions", buttons));
        Dialog { style: Style::Form("new-game"), title: Word::MenuPlay, body }
    }
}

/// The face of a radio button, with a second line in small type. The space keeps the two apart in its spoken name.
fn two_lines(name: String, about: String) -> Node {
    element("span", "").with(text("b", name + " ")).with(text("small", about))
}
