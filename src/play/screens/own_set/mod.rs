//! "I have my own set": a few questions about a leaflet, and a summary to keep, print, share and play.

mod answers;
mod pictures;
mod questions;
mod summary;

use crate::formats::fragment::link_under;
use crate::formats::own_set_v1::{LONGEST_SET_NAME, OwnSet};
use crate::formats::settings::{face_key, read_face};
use crate::rules::Face;
use crate::store::own_sets::{self, Keeping, MOST_SETS};
use crate::text::rule_sets::closeness;
use crate::text::{Word, Words};
use crate::ui::widgets::{button, choices, copyable, folded, section};
use crate::ui::{
    BODY_ID, Dialog, Draft, Node, NodeAction, Request, Route, Screen, ScreenContext, ScreenEffect, Style,
    element, group, text,
};
use answers::Answers;
use questions::OwnSetInput;

const NAME_ID: &str = "set-name";
const KEEP_ID: &str = "keep-set";

#[derive(Default)]
pub struct OwnSetScreen {
    answers: Answers,
    /// Until it is answered, it is as in the settings.
    counted_face: Option<Face>,
    /// As it was typed.
    name: String,
}

impl OwnSetScreen {
    fn set(&self, cx: &ScreenContext) -> OwnSet {
        OwnSet::new(&self.name, self.answers.rules(), self.counted_face.unwrap_or(cx.words.counted_face))
    }

    fn keep(&self, cx: &mut ScreenContext) {
        let set = self.set(cx);
        cx.note = if set.name.is_empty() {
            cx.focus(NAME_ID);
            cx.words.text(Word::OwnNeedsName)
        } else if own_sets::keep(&mut cx.store, &set) == Keeping::NoRoom {
            cx.words.fill(Word::OwnNoRoom, &[("most", &MOST_SETS)])
        } else {
            cx.words.fill(Word::OwnWasKept, &[("name", &set.name)])
        };
    }

    /// Play asks who plays. A set that has been given a name is kept, unless that would replace another.
    fn play(&self, cx: &mut ScreenContext) {
        let set = self.set(cx);
        if !set.name.is_empty() && own_sets::replaced_by(&cx.store, &set).is_empty() {
            own_sets::keep(&mut cx.store, &set);
        }
        // Only a kept set goes by its name there, as at the table.
        cx.set_to_play = Some(OwnSet { name: String::new(), ..set });
        cx.request(if cx.can_go_back { Request::Back } else { Request::Open(Route::NewGame) });
    }

    fn name_field(&self, words: &Words) -> Node {
        let field = element("input", "")
            .set("id", NAME_ID)
            .set("value", &self.name)
            .set("maxlength", LONGEST_SET_NAME)
            .set("dir", "auto")
            .set("autocomplete", "off")
            .on(NodeAction::Input(|name| OwnSetInput::Name(name).into()));
        element("label", "field").with(text("span", words.text(Word::OwnName))).with(field)
    }

    /// A museum's screen keeps nothing, and nothing leads out of it.
    fn ending(&self, words: &Words, set: &OwnSet, cx: &ScreenContext) -> Node {
        let play = button(words.text(Word::OwnPlay), OwnSetInput::Play).primary().set("id", "play-set");
        let title = words.text(Word::OwnCheck);
        if cx.environment.is_kiosk {
            return section(title, vec![summary::sheet(words, set, None), play]);
        }
        let link = link_under(set.rules, &cx.environment.address, &set.link());
        // Playing would otherwise drop the name without a word.
        let limits = if own_sets::has_room_for(&cx.store, set) { Word::OwnLimits } else { Word::OwnNoRoom };
        let limits = words.fill(limits, &[("most", &MOST_SETS), ("letters", &LONGEST_SET_NAME)]);
        let mut steps = vec![
            group("naming", vec![self.name_field(words), keep_button(set, cx)]),
            text("small", limits),
            play,
            ways_out(&link, cx),
            copyable(cx, "set-link", words.text(Word::OwnLink), &link, 3),
        ];
        if let Some(kept) = own_sets::all(&cx.store).into_iter().find(|kept| kept.name == set.name) {
            let label = words.fill(Word::OwnDelete, &[("name", &kept.name)]);
            steps.push(button(label, OwnSetInput::Delete).set("class", "danger"));
        }
        let parts = vec![summary::sheet(words, set, Some(&link)), group("next-steps", steps)];
        section(title, vec![group("ending", parts)])
    }
}

/// It says which kept sets it would replace.
fn keep_button(set: &OwnSet, cx: &ScreenContext) -> Node {
    let words = &cx.words;
    let replaced = own_sets::replaced_by(&cx.store, set);
    let label = if replaced.contains(set) {
        words.text(Word::OwnKept)
    } else if replaced.is_empty() || set.name.is_empty() {
        words.text(Word::OwnKeep)
    } else {
        let names = replaced.iter().map(|old| words.fill(Word::RulesetOwn, &[("name", &old.name)]));
        words.fill(Word::OwnReplace, &[("names", &words.list(names))])
    };
    button(label, OwnSetInput::Keep).set("id", KEEP_ID)
}

fn ways_out(link: &str, cx: &ScreenContext) -> Node {
    let words = &cx.words;
    let mut buttons = vec![button(words.text(Word::ShareCopyLink), ScreenEffect::Copy(link.to_owned()))];
    if cx.environment.can_share {
        buttons.push(button(words.text(Word::ShareSend), ScreenEffect::Share(link.to_owned())));
    }
    if !cx.environment.is_embedded {
        buttons.push(button(words.text(Word::PrintButton), ScreenEffect::Print));
    }
    group("actions", buttons)
}

fn kept_sets(shown: &OwnSet, cx: &ScreenContext) -> Node {
    let option = |kept: OwnSet| {
        let is_shown = kept.name == shown.name;
        (button(kept.name, OwnSetInput::Show(kept.rules)).set("dir", "auto"), is_shown)
    };
    let options: Vec<_> = own_sets::all(&cx.store).into_iter().map(option).collect();
    let is_empty = options.is_empty();
    choices(cx.words.text(Word::OwnYours), options)
        .set("class", "field wrapping")
        .set_if(is_empty, "hidden", "")
}

impl Screen for OwnSetScreen {
    type Input = OwnSetInput;

    fn update(&mut self, input: OwnSetInput, cx: &mut ScreenContext) {
        let before = closeness(&cx.words, self.answers.rules());
        match input {
            OwnSetInput::Answer(switch, value) => {
                // The finer points are checked as a list, so changing one must leave the others as they were seen.
                let is_finer = questions::finer_points().any(|finer| finer == switch);
                let answers = self.answers.settled(questions::finer_points().filter(|_| is_finer));
                match answers.with(switch, &value) {
                    Some(answers) => self.answers = answers,
                    None => cx.note = cx.words.text(Word::LinkEndless),
                }
            }
            OwnSetInput::Count(face) => self.counted_face = Some(face),
            OwnSetInput::StartAgain => {
                *self = Self::default();
                cx.effects.push(ScreenEffect::Scroll(BODY_ID, 0));
            }
            OwnSetInput::Name(name) => self.name = name,
            OwnSetInput::Show(rules) => {
                if let Some(OwnSet { name, counted_face, .. }) =
                    own_sets::all(&cx.store).into_iter().find(|kept| kept.rules == rules)
                {
                    *self = Self { answers: Answers::of(rules), counted_face: Some(counted_face), name };
                }
            }
            OwnSetInput::Keep => self.keep(cx),
            OwnSetInput::Delete => {
                let name = self.set(cx).name;
                if let Some(kept) = own_sets::all(&cx.store).into_iter().find(|kept| kept.name == name) {
                    own_sets::delete(&mut cx.store, &kept);
                    // The answers stay, so that keeping it again undoes this.
                    *self = Self {
                        answers: Answers::of(kept.rules),
                        counted_face: Some(kept.counted_face),
                        name,
                    };
                    cx.note = cx.words.fill(Word::OwnDeleted, &[("name", &kept.name)]);
                    cx.focus(KEEP_ID);
                }
            }
            OwnSetInput::Play => self.play(cx),
        }
        let after = closeness(&cx.words, self.answers.rules());
        if after != before {
            cx.announce(after);
        }
    }

    fn draft(&self, _: &ScreenContext) -> Option<Draft> {
        let mut draft = self.answers.to_draft().with("name", &self.name);
        draft.0.put("count", self.counted_face.map(face_key));
        Some(draft)
    }

    fn restore(&mut self, draft: &Draft, _: &mut ScreenContext) {
        self.answers = Answers::from_draft(draft);
        self.counted_face = read_face(&draft.0).unwrap_or_default();
        self.name = draft.get("name").unwrap_or_default();
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let set = self.set(cx);
        let mut words = cx.words.clone();
        words.counted_face = set.counted_face;
        let closest = vec![
            text("p", closeness(&words, set.rules)).set("id", "closest"),
            button(words.text(Word::OwnStartAgain), OwnSetInput::StartAgain),
        ];
        let more =
            folded(cx, "more-rules", words.text(Word::OwnMore), vec![questions::more(&words, set.rules)]);
        let asked = group("questions", vec![group("closest", closest)])
            .holding(questions::with_pictures(&words, &self.answers))
            .with(more);
        let parts = vec![
            kept_sets(&set, cx),
            text("p", words.text(Word::OwnAbout)),
            asked,
            self.ending(&words, &set, cx),
        ];
        Dialog { style: Style::Page(Route::OwnSet), title: Word::OwnTitle, body: group("own-set", parts) }
    }
}
