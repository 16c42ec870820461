//! About Senet: the history of the game, and its sources.

use std::convert::Infallible;

use crate::board::picture;
use crate::rules::Squares;
use crate::text::Word;
use crate::ui::widgets::{canvas, section};
use crate::ui::{Artwork, Dialog, Screen, ScreenContext, element, group, text};

/// What the history rests on. Each has only its own names and title, so that nothing needs translating.
const SOURCES: [(&str, &str); 6] = [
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
        "Walter Crist, “Passing from the Middle to the New Kingdom”, Journal of Egyptian Archaeology 105 (2019)",
        "https://cris.maastrichtuniversity.nl/en/publications/passing-from-the-middle-to-the-new-kingdom-a-senet-board-in-the-r",
    ),
    (
        "Digital Ludeme Project, Maastricht University, “Senet”",
        "https://github.com/Ludeme/Ludii/blob/0bfec7e87826b887f1f62b16814d17800cb01c5a/Common/res/lud/board/race/escape/Senet.lud",
    ),
];

pub struct About;

impl Screen for About {
    type Input = Infallible;

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let words = &cx.words;
        let paragraph = |word| text("p", words.text(word));
        let picture = canvas(Artwork::Picture(picture::houses(Squares::NONE))).set("aria-hidden", true);
        let mut houses = vec![picture, paragraph(Word::HistoryHousesAbout)];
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
            let link = text("a", title.to_owned())
                .set("href", address)
                .set("target", "_blank")
                .set("rel", "noreferrer");
            element("li", "").with(link)
        };
        let sources =
            element("ul", "").holding(SOURCES.map(source).to_vec()).set("lang", "en").set("dir", "ltr");
        let parts = vec![
            section(
                words.text(Word::HistoryStory),
                [Word::HistoryAge, Word::HistoryPieces, Word::HistoryJourney].map(paragraph).to_vec(),
            ),
            section(words.text(Word::HistoryLostTitle), vec![paragraph(Word::HistoryLost)]),
            section(words.text(Word::HistoryHouses), houses),
            section(words.text(Word::HistorySources), vec![sources, paragraph(Word::HistoryLanguages)]),
        ];
        Dialog::wide(Word::MenuAbout, group("narrow prose", parts))
    }
}
