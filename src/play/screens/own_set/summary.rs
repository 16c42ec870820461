//! The page to check against the leaflet, and to print.

use crate::formats::own_set_v1::OwnSet;
use crate::rules::{Face, Switch};
use crate::text::rule_sets::{closeness, closest, rules_name, switch_name, switch_value};
use crate::text::{Word, Words};
use crate::ui::qr_code::qr_code;
use crate::ui::{Node, element, group, text};

/// The switches in the order in which a game meets them. The way of counting comes after the second.
const ORDER: [Switch; Switch::ALL.len()] = [
    Switch::Pieces,
    Switch::FirstThrow,
    Switch::AllPainted,
    Switch::Walls,
    Switch::SafeSquares,
    Switch::WithNoMove,
    Switch::UnplayableThrow,
    Switch::Happiness,
    Switch::Water,
    Switch::SwappedOffLast,
    Switch::LeavingHappiness,
    Switch::LastHouses,
    Switch::RowsToClear,
];

/// The words count the sticks as the set does.
pub fn sheet(words: &Words, set: &OwnSet, link: Option<&str>) -> Node {
    let rules = set.rules;
    let closest = closest(rules);
    let row = |name, value| group("", vec![text("dt", name), text("dd", value)]);
    let switch_row = |switch: Switch| {
        let value = switch.get(rules);
        let differs = value != switch.get(closest);
        let value = switch_value(words, switch, &value) + if differs { "\u{a0}*" } else { "" };
        row(switch_name(words, switch, rules), value).set_if(differs, "class", "differs")
    };
    let mut rows = ORDER.map(switch_row).to_vec();
    let counted = if set.counted_face == Face::Blank { Word::OwnBlank } else { Word::OwnPainted };
    rows.insert(2, row(words.text(Word::FaceCounted), words.text(counted)));
    let title = if set.name.is_empty() { words.text(Word::OwnTitle) } else { set.name.clone() };
    let mut parts = vec![
        element("h4", "title").with(text("bdi", title)),
        text("p", closeness(words, rules)),
        element("dl", "").holding(rows),
    ];
    if rules != closest {
        parts.push(text("small", words.fill(Word::OwnDiffers, &[("rules", &rules_name(words, closest))])));
    }
    if let Some(code) = link.and_then(qr_code) {
        let about = words.text(Word::OwnScan);
        parts.push(group("scan", vec![code.set("aria-label", &about), text("p", about)]));
    }
    group("paper", vec![group("page checklist", parts)])
}
