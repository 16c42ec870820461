//! The menu: seven entries.

use std::convert::Infallible;

use crate::store::games;
use crate::text::Word;
use crate::ui::widgets::icon;
use crate::ui::{Dialog, Node, Request, Route, Screen, ScreenContext, Section, Style, element, group, text};

const CONE_AND_STICKS: &str = "M3 20.5c1-4.5 3-8 4.3-11h2.4c1.3 3 3.3 6.5 4.3 11a5.5 1.4 0 0 1-11 0zM8.5 4a2.5 2.5 0 1 0 .01 0zM16 4l1.5 13M21 3l-.5 13";
const SCROLL: &str = "M7 4h11a2.5 2.5 0 0 1 0 5h-1v9a2.5 2.5 0 0 1-2.5 2.5H5a2.5 2.5 0 0 1 0-5h1.5V5zM17 9V5.5M5 15.5h7.5v3M10 8.5h4M10 12h4";
const GAME_BOX: &str = "M2.5 10 6 5h12l3.5 5v8.5h-19zM2.5 10h19M10 5l-1.2 5M14 5l1.2 5M4.3 7.5h15.4M10 14.2h4M5 18.5v2M19 18.5v2";
const REED_AND_PALETTE: &str = "M3.5 3.5h7v17h-7zM7 7h.01M7 10.5h.01M7 14v4M21 3l-5.5 13-1.5 4.5 3-3.5z";
const SLIDERS: &str = "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 .01 0zM9 15a2 2 0 1 0 .01 0z";
const EYE: &str = "M2.5 11c5.5-5.5 12-5.5 19 0-7 4.5-13.5 4.5-19 0zM11.5 8a2.5 2.5 0 1 0 .01 0zM3 6.500c6-4.5 12-4 18 0M9 14.500V20M13 14.500c2 4 4.5 5.5 6.5 4.5 1.5-1 .5-3-1-2.2";
const BOARD: &str =
    "M2 6.500h20v11H2zM2 10.200h20M2 13.800h20M6 6.500v11M10 6.500v11M14 6.500v11M18 6.500v11";

/// Each entry's drawing, and the line that says what it holds.
const ENTRIES: [(Section, &str, Word); 7] = [
    (Section::Play, CONE_AND_STICKS, Word::MenuAboutPlay),
    (Section::Puzzles, EYE, Word::MenuAboutPuzzles),
    (Section::Learn, SCROLL, Word::MenuAboutLearn),
    (Section::MyGames, GAME_BOX, Word::MenuAboutGames),
    (Section::ThisGame, BOARD, Word::MenuAboutThisGame),
    (Section::Teachers, REED_AND_PALETTE, Word::MenuAboutTeachers),
    (Section::Settings, SLIDERS, Word::MenuAboutSettings),
];

pub struct Menu;

impl Screen for Menu {
    type Input = Infallible;

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let words = &cx.words;
        let has_waiting_game =
            games::wanting_attention(&cx.store).iter().any(|game| game.0 != cx.own_game.id());
        let entry = |(section, drawing, about): (Section, &str, Word)| {
            let (_, route) = section.pages(&Route::Menu, cx).into_iter().next()?;
            // The space keeps the two apart in the button's spoken name.
            let title = text("b", words.text(section.title()) + " ");
            let is_waited_for = section == Section::MyGames && has_waiting_game;
            let about = words.text(if is_waited_for { Word::FriendGameWaits } else { about });
            // A frame and a museum's screen offer less than this line says.
            let about = text("small", about).set_if(!cx.is_personal(), "hidden", "");
            let button = element("button", "")
                .set("data-open", route.key())
                .set_if(is_waited_for, "class", "waited-for")
                .set_if(section == Section::Play, "autofocus", "")
                .holding(vec![icon(drawing), title, about]);
            Some(button.on_click(Request::Open(route)))
        };
        let parts = ENTRIES.into_iter().filter_map(entry).chain(footer(cx)).collect();
        Dialog { style: Style::Popup("menu"), title: Word::ButtonMenu, body: group("body", parts) }
    }
}

/// In a frame the way to the full game, and otherwise whether it works offline.
fn footer(cx: &ScreenContext) -> Option<Node> {
    let words = &cx.words;
    if cx.environment.is_kiosk {
        None
    } else if cx.environment.is_embedded {
        let link = text("a", words.text(Word::PageFullGame)).set("id", "full-game");
        Some(link.set("href", format!("./#lang={}", words.language().tag)).set("target", "_blank"))
    } else {
        cx.environment
            .works_offline
            .then(|| text("small", words.text(Word::MenuOffline)).set("id", "offline"))
    }
}
