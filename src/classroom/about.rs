//! The history of the game, with its drawings and its sources.

use std::convert::Infallible;

use crate::text::Word;
use crate::ui::widgets::{picture, section};
use crate::ui::{Dialog, Node, Route, Screen, ScreenContext, element, group, text};

/// An SVG file, and its caption.
struct Drawing(&'static str, Word);

const BOX: Drawing = Drawing(include_str!("../../www/history/box.svg"), Word::HistoryBoxCaption);
const STICKS: Drawing = Drawing(include_str!("../../www/history/sticks.svg"), Word::HistorySticksCaption);
const QUEEN: Drawing = Drawing(include_str!("../../www/history/queen.svg"), Word::HistoryQueenCaption);
const SIGNS: Drawing = Drawing(include_str!("../../www/history/signs.svg"), Word::HistorySignsCaption);

/// What the history rests on. Each has only its own names and title, so that nothing needs translating.
const SOURCES: [(&str, &str); 7] = [
    (
        "Brooklyn Museum, “Gaming Board Inscribed for Amenhotep III with Separate Sliding Drawer”",
        "https://brooklynmuseum.org/opencollection/objects/3536",
    ),
    ("The Walters Art Museum, “Senet Board”", "https://art.thewalters.org/detail/1369/senet-board/"),
    (
        "The Met, “Game Box for Playing Senet and Twenty Squares”",
        "https://www.metmuseum.org/art/collection/search/553268",
    ),
    (
        "The Met, “Conical Gaming Piece from Neferkhawet’s Tomb”",
        "https://www.metmuseum.org/art/collection/search/560169",
    ),
    (
        "The Met, “Queen Nefertari Playing Senet”",
        "https://customprints.metmuseum.org/detail/489085/egyptian-artist-queen-nefertari-playing-senet",
    ),
    (
        "Walter Crist, “Passing from the Middle to the New Kingdom”, Journal of Egyptian Archaeology 105 (2019)",
        "https://cris.maastrichtuniversity.nl/en/publications/passing-from-the-middle-to-the-new-kingdom-a-senet-board-in-the-r",
    ),
    (
        "Digital Ludeme Project, Maastricht University, “Senet”",
        "https://github.com/Ludeme/Ludii/blob/0bfec7e87826b887f1f62b16814d17800cb01c5a/Common/res/lud/board/race/escape/Senet.lud",
    ),
];

/// Where this copy's source code is published: `SENET_SOURCE` at the time of the build.
const SOURCE_CODE: &str = match option_env!("SENET_SOURCE") {
    Some(address) => address.trim_ascii(),
    None => "",
};
// Anything else would be a link into the site itself.
const _: () = assert!(
    matches!(SOURCE_CODE.as_bytes(), [] | [b'h', b't', b't', b'p', b's', b':', b'/', b'/', _, ..]),
    "SENET_SOURCE must be an address that begins with https://"
);

pub struct About;

impl Screen for About {
    type Input = Infallible;

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let words = &cx.words;
        let paragraph = |word| text("p", words.text(word));
        let mut houses = vec![figure(cx, SIGNS), paragraph(Word::HistoryHousesAbout)];
        for (name, meaning) in [
            (Word::House26, Word::History26),
            (Word::House27, Word::History27),
            (Word::House28, Word::History28),
            (Word::House29, Word::History29),
        ] {
            houses.push(group("", vec![text("h4", words.text(name)), paragraph(meaning)]));
        }
        let source = |(title, address): (&str, &str)| {
            if cx.environment.is_kiosk {
                return text("li", title.to_owned());
            }
            element("li", "").with(link(title.to_owned(), address))
        };
        let sources =
            element("ul", "").holding(SOURCES.map(source).to_vec()).set("lang", "en").set("dir", "ltr");
        let story = vec![
            figure(cx, BOX),
            paragraph(Word::HistoryAge),
            paragraph(Word::HistoryPieces),
            figure(cx, STICKS),
        ];
        let mut parts = vec![
            section(words.text(Word::HistoryStory), story),
            section(
                words.text(Word::HistoryJourneyTitle),
                vec![figure(cx, QUEEN), paragraph(Word::HistoryJourney)],
            ),
            section(words.text(Word::HistoryLostTitle), vec![paragraph(Word::HistoryLost)]),
            section(words.text(Word::HistoryHouses), houses),
            section(words.text(Word::HistorySources), vec![sources, paragraph(Word::HistoryLanguages)]),
        ];
        let label = words.text(Word::HistorySourceCode);
        if let Some(link) = source_code_link(label, SOURCE_CODE, cx.environment.is_kiosk) {
            parts.push(element("p", "").with(link));
        }
        Dialog::page(Route::About, group("narrow prose", parts))
    }
}

/// The drawing is in its own address, so it needs no download. Only a `#` would cut that address short.
fn figure(cx: &ScreenContext, Drawing(svg, caption): Drawing) -> Node {
    element("figure", "").with(picture(svg)).with(text("figcaption", cx.words.text(caption)))
}

fn source_code_link(label: String, address: &str, is_kiosk: bool) -> Option<Node> {
    (!address.is_empty() && !is_kiosk).then(|| link(label, address))
}

fn link(label: String, address: &str) -> Node {
    text("a", label).set("href", address).set("target", "_blank").set("rel", "noreferrer")
}

#[cfg(test)]
mod tests {
    use super::source_code_link;

    #[test]
    fn the_source_code_is_linked_if_it_has_an_address_and_never_from_a_kiosk() {
        let address = "https://example.org/senet";
        let link = source_code_link("Source".into(), address, false).unwrap();
        assert_eq!((link.tag, link.text.as_str()), ("a", "Source"));
        assert!(link.attributes.contains(&("href", address.to_owned())));
        assert!(source_code_link("Source".into(), "", false).is_none());
        assert!(source_code_link("Source".into(), address, true).is_none());
    }
}
