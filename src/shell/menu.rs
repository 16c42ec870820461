//! The menu: the ways to every other screen, in a few groups.

use std::convert::Infallible;

use crate::text::Word;
use crate::ui::widgets::{button, icon, open_button};
use crate::ui::{Dialog, Node, Request, Route, Screen, ScreenContext, Style, element, group, text};

// Each group's drawing.
const CONE_AND_STICKS: &str = "M3 20.5c1-4.5 3-8 4.3-11h2.4c1.3 3 3.3 6.5 4.3 11a5.5 1.4 0 0 1-11 0zM8.5 4a2.5 2.5 0 1 0 .01 0zM16 4l1.5 13M21 3l-.5 13";
const SCROLL: &str = "M7 4h11a2.5 2.5 0 0 1 0 5h-1v9a2.5 2.5 0 0 1-2.5 2.5H5a2.5 2.5 0 0 1 0-5h1.5V5zM17 9V5.5M5 15.5h7.5v3M10 8.5h4M10 12h4";
const GAME_BOX: &str = "M2.5 10 6 5h12l3.5 5v8.5h-19zM2.5 10h19M10 5l-1.2 5M14 5l1.2 5M4.3 7.5h15.4M10 14.2h4M5 18.5v2M19 18.5v2";
const REED_AND_PALETTE: &str = "M3.5 3.5h7v17h-7zM7 7h.01M7 10.5h.01M7 14v4M21 3l-5.5 13-1.5 4.5 3-3.5z";
const SLIDERS: &str = "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 .01 0zM9 15a2 2 0 1 0 .01 0z";

pub struct Menu;

impl Screen for Menu {
    type Input = Infallible;

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let words = &cx.words;
        let link = |word, route: Route| is_offered(&route, cx).then(|| open_button(words.text(word), route));
        let new_game = link(Word::MenuNewGame, Route::NewGame).map(|it| it.primary().set("autofocus", ""));
        let done = cx.store.settings().lessons_done;
        let learn = if done == 0 { Word::ButtonLearn } else { Word::ButtonLearnOn };
        let lessons = Some(button(words.text(learn), Request::Learn(done)).set("id", "lessons"));
        let groups = [
            (Word::MenuGroupPlay, CONE_AND_STICKS, vec![new_game, link(Word::MenuPuzzles, Route::Puzzles)]),
            (
                Word::MenuGroupLearn,
                SCROLL,
                vec![
                    lessons,
                    link(Word::MenuRules, Route::HowToPlay),
                    link(Word::MenuStrategy, Route::Strategy),
                    link(Word::MenuSetUp, Route::SetUp),
                    link(Word::MenuAbout, Route::About),
                ],
            ),
            (
                Word::MenuGroupGames,
                GAME_BOX,
                vec![
                    link(Word::MenuGames, Route::Games),
                    link(Word::MenuProgress, Route::Progress),
                    link(Word::WinReview, Route::Review(None))
                        .filter(|_| cx.own_game.game().throw_count() > 0),
                    link(Word::MenuMoves, Route::Moves),
                    link(Word::MenuShare, Route::Share(None)),
                ],
            ),
            (
                Word::MenuGroupTeach,
                REED_AND_PALETTE,
                vec![
                    link(Word::MenuClass, Route::Class),
                    link(Word::MenuPrint, Route::Print(None)),
                    link(Word::MenuThrower, Route::Thrower),
                ],
            ),
        ];
        let part = |(title, drawing, links): (Word, &str, Vec<Option<Node>>)| {
            let links: Vec<Node> = links.into_iter().flatten().collect();
            let heading = element("h3", "").with(icon(drawing)).with(text("span", words.text(title)));
            (!links.is_empty()).then(|| element("section", "").with(heading).with(group("choices", links)))
        };
        let body = group("body", groups.into_iter().filter_map(part).collect()).with(footer(cx));
        Dialog { style: Style::Popup("menu"), title: Word::ButtonMenu, body }
    }
}

/// A frame in another page leaves out what needs a whole window.
fn is_offered(route: &Route, cx: &ScreenContext) -> bool {
    let needs_window = matches!(
        route,
        Route::Share(_)
            | Route::Puzzles
            | Route::Strategy
            | Route::Progress
            | Route::SetUp
            | Route::Thrower
            | Route::Print(_)
            | Route::Class
    );
    cx.can_open(route)
        && !(needs_window && cx.environment.is_embedded)
        && (*route != Route::SetUp || cx.allows_hints(&cx.own_game))
}

/// The settings, and in a frame the way to the full game.
fn footer(cx: &ScreenContext) -> Node {
    let words = &cx.words;
    let settings = element("button", "")
        .set("data-open", Route::Settings.key())
        .on_click(Request::Visit(Route::Settings));
    let mut footer = element("footer", "")
        .with(settings.with(icon(SLIDERS)).with(text("span", words.text(Word::MenuSettings))));
    if cx.environment.is_kiosk {
        return footer;
    } else if cx.environment.is_embedded {
        let link = text("a", words.text(Word::PageFullGame)).set("id", "full-game");
        footer = footer
            .with(link.set("href", format!("./#lang={}", words.language().tag)).set("target", "_blank"));
    } else if cx.environment.works_offline {
        footer = footer.with(text("small", words.text(Word::MenuOffline)).set("id", "offline"));
    }
    footer
}
