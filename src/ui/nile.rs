//! The picture of the journey: the five opponents along the Nile, and a boat where the player is.

use super::node::{Node, element, group, text};
use super::widgets::{picture, portrait};
use crate::store::journey::Journey;
use crate::text::opponents::{OPPONENTS, Opponent};
use crate::text::{Word, Words};

const RIVER: &str = include_str!("../../www/journey/nile.svg");
const BOAT: &str = include_str!("../../www/journey/boat.svg");
const THEBES: &str = include_str!("../../www/journey/thebes.svg");

/// The five stops, each as `stop` makes it of its face. With no journey they stand in a plain row.
pub fn river(words: &Words, journey: Option<Journey>, stop: impl Fn(&Opponent, Node) -> Node) -> Node {
    let face = |(place, opponent): (usize, &Opponent)| {
        // The spaces keep the parts of its spoken name apart.
        let name = text("b", words.text(opponent.name) + " ");
        let mut face = element("span", "stop").with(portrait(opponent.level)).with(name);
        let mut unseen = words.text(opponent.about);
        if let Some(journey) = journey {
            if journey.feat(opponent.level).is_some() {
                face = face.set("data-passed", "");
                unseen += &format!(" ({})", words.text(Word::JourneyPassed));
            } else if place == journey.passed() {
                unseen += &format!(" ({})", words.text(Word::JourneyHere));
            }
        }
        stop(opponent, face.with(text("small", unseen).set("class", "unseen")))
    };
    let stops = group("stops", OPPONENTS.iter().enumerate().map(face).collect());
    let Some(journey) = journey else { return group("opponents", vec![stops]) };
    let place = journey.passed().min(OPPONENTS.len() - 1);
    let boat = picture(BOAT).set("class", "boat").set("style", format!("--place:{place}"));
    group("opponents nile", vec![picture(RIVER), boat, stops])
}

/// The journey's end.
pub fn thebes() -> Node {
    picture(THEBES).set("class", "thebes")
}
