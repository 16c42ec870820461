//! The questions. The first few tell the named sets apart, and the rest are folded away.

use super::answers::Answers;
use super::pictures;
use crate::board::picture::Picture;
use crate::rules::{Face, RuleSet, Switch};
use crate::text::rule_sets::switch_value;
use crate::text::{Word, Words};
use crate::ui::widgets::{canvas, radio, radio_group, switch_field};
use crate::ui::{Artwork, Command, Node, ScreenInput, element, group, text};

const ASKED: [Switch; 5] =
    [Switch::Pieces, Switch::AllPainted, Switch::Water, Switch::Happiness, Switch::WithNoMove];

#[derive(Clone, Debug)]
pub enum OwnSetInput {
    Answer(Switch, String),
    Count(Face),
    StartAgain,
    Name(String),
    /// Show the kept set with these rules.
    Show(RuleSet),
    Keep,
    Delete,
    Play,
}

impl ScreenInput for OwnSetInput {}

/// The words count the sticks as the set in question does.
pub fn with_pictures(words: &Words, answers: &Answers) -> Vec<Node> {
    let rules = answers.rules();
    let ask = |word, switch, class| radio_group(words.text(word), class, options(words, answers, switch));
    let face = |(face, word): (Face, Word)| {
        let label = text("span", words.text(word));
        radio(
            "count",
            &format!("count-{}", face as u8),
            label,
            face == words.counted_face,
            OwnSetInput::Count(face),
        )
    };
    let faces = [(Face::Blank, Word::OwnBlank), (Face::Painted, Word::OwnPainted)].map(face).to_vec();
    let sticks = vec![
        radio_group(words.text(Word::OwnCount), "segments", faces),
        ask(Word::OwnAllDown, Switch::AllPainted, "segments"),
    ];
    let stacked = "segments stacked";
    vec![
        illustrated(Some(pictures::start(rules)), vec![ask(Word::OwnPieces, Switch::Pieces, "segments")]),
        illustrated(Some(pictures::throws(rules, words.counted_face)), sticks),
        illustrated(pictures::water(rules), vec![ask(Word::OwnWater, Switch::Water, stacked)]),
        illustrated(pictures::happiness(rules), vec![ask(Word::OwnHappiness, Switch::Happiness, stacked)]),
        illustrated(pictures::no_move(rules), vec![ask(Word::OwnStuck, Switch::WithNoMove, stacked)]),
    ]
}

/// The switches that have no question.
pub fn finer_points() -> impl Iterator<Item = Switch> {
    Switch::ALL.into_iter().filter(|switch| !ASKED.contains(switch))
}

/// A field for each of them.
pub fn more(words: &Words, rules: RuleSet) -> Node {
    let field = |switch: Switch| {
        let answer = |changed| Command::from(OwnSetInput::Answer(switch, switch.get(changed)));
        switch_field(words, switch, rules, &answer)
    };
    group("switches", finer_points().map(field).collect())
}

/// A value that is only filled in is marked but not checked, so that the player can still choose it.
fn options(words: &Words, answers: &Answers, switch: Switch) -> Vec<Node> {
    let standing = switch.get(answers.rules());
    let option = |&value: &&str| {
        let mut face = element("span", "").with(text("b", switch_value(words, switch, value)));
        if value == standing && !answers.has(switch) {
            let remark = text("small", format!(" {}", words.text(Word::OwnAssumed))).set("class", "unseen");
            face = face.set("class", "assumed").with(remark);
        }
        let is_chosen = value == standing && answers.has(switch);
        let id = format!("{}-{value}", switch.key());
        radio(switch.key(), &id, face, is_chosen, OwnSetInput::Answer(switch, value.to_owned()))
    };
    switch.values().iter().map(option).collect()
}

fn illustrated(picture: Option<Picture>, questions: Vec<Node>) -> Node {
    // Screen readers pass the picture over: it only shows the answer beside it.
    let picture = picture.map(|picture| canvas(Artwork::Picture(picture)).set("aria-hidden", true));
    group("question", picture.into_iter().chain([group("", questions)]).collect())
}
