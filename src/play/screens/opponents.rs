//! The choice among the computer's opponents, and what the chosen one has to say.

use crate::ai::Level;
use crate::rules::RuleSet;
use crate::store::journey::Journey;
use crate::text::Word;
use crate::text::opponents::{lesson, opponent};
use crate::ui::widgets::{radio, visit_button};
use crate::ui::{Command, Node, Route, ScreenContext, element, group, nile, text};

/// A frame and a museum's screen have no journey.
pub fn view(
    chosen: Level,
    choose: fn(Level) -> Command,
    rules: RuleSet,
    journey: Option<Journey>,
    cx: &ScreenContext,
) -> Node {
    let words = &cx.words;
    let river = nile::river(words, journey, |it, face| {
        radio("level", it.level.key(), face, it.level == chosen, choose(it.level))
    });
    let opponent = opponent(chosen);
    let about = words.text(opponent.about);
    let parts = match journey {
        None => vec![text("b", about)],
        Some(journey) => {
            let heading =
                words.fill(Word::JourneyStop, &[("town", &words.text(opponent.town)), ("about", &about)]);
            let story = element("p", "")
                .with(text("b", heading + " "))
                .with(text("span", words.text(opponent.story)));
            let link = if journey.next().is_none() && chosen == Level::Pharaoh {
                Some(visit_button(words.text(Word::JourneyCertificate), Route::Certificate))
            } else {
                let drill = Route::Practice(opponent.principle.key().to_owned());
                lesson(words, chosen, rules).map(|lesson| visit_button(lesson, drill))
            };
            [story].into_iter().chain(link.map(|link| link.set("type", "button").set("id", "idea"))).collect()
        }
    };
    let legend = text("legend", words.text(Word::NewLevel)).set("class", "unseen");
    element("fieldset", "").holding(vec![legend, river, group("story", parts).set("aria-live", "polite")])
}
