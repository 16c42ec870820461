//! The rules sheet. Its words follow the rule set, and its pictures are played out by those rules.

use std::convert::Infallible;

use crate::board::geometry::{point, rect};
use crate::board::grid::Grid;
use crate::board::move_path::{MovePath, Tint};
use crate::board::picture::{PICTURE_WIDTH, Picture, houses};
use crate::board::scene::{Mark, Scene};
use crate::rules::{
    Landing, Position, RuleSet, Side, Square, Squares, Sticks, Throw, UnplayableThrow, WithNoMove, judge,
};
use crate::text::rule_sets::rules_name;
use crate::text::terms::about_square;
use crate::text::{Word, Words, append};
use crate::ui::widgets::{self, canvas, icon};
use crate::ui::{Artwork, Dialog, Request, Route, Screen, ScreenContext, element, group, text};

const STAR: &str = "m12 2.5 2.7 6.4 6.8.5-5.2 4.5 1.6 6.8-5.9-3.7-5.9 3.7 1.6-6.8-5.2-4.5 6.8-.5z";

pub struct HowToPlay;

impl Screen for HowToPlay {
    type Input = Infallible;

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let words = &cx.words;
        let keys = Section {
            title: words.text(Word::RulesKeysTitle),
            picture: None,
            paragraphs: vec![words.text(Word::RulesKeys)],
        };
        // A lesson has rules of its own, which are not what the player asks about.
        let rules = cx.own_game.rules();
        let origin = (rules.nearest_preset() == RuleSet::KENDALL).then(|| Section {
            title: words.text(Word::RulesetKendall),
            picture: None,
            paragraphs: vec![words.text(Word::RulesKendall)],
        });
        let part = |Section { title, picture, paragraphs }| {
            let mut parts = Vec::new();
            if let Some(picture) = picture {
                // Screen readers pass the picture over: it only illustrates the text beside it.
                parts.push(canvas(Artwork::Picture(picture)).set("aria-hidden", true));
            }
            parts.extend(paragraphs.into_iter().map(|paragraph| text("p", paragraph)));
            widgets::section(title, parts)
        };
        let parts = sections(words, rules).into_iter().chain(origin).chain([keys]).map(part).collect();
        let done = cx.store.settings().lessons_done;
        let label = words.text(if done == 0 { Word::ButtonLearn } else { Word::ButtonLearnOn });
        let tutorial = element("button", "primary").set("id", "lessons").on_click(Request::Learn(done));
        let tutorial = tutorial.with(icon(STAR)).with(text("span", label));
        Dialog::page(Route::HowToPlay, group("", vec![tutorial, group("halves", parts)]).set("id", "rules"))
    }
}

/// A part of the sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    /// Its heading.
    pub title: String,
    /// Its picture.
    pub picture: Option<Picture>,
    /// Its text.
    pub paragraphs: Vec<String>,
}

/// The rules in force, in order.
pub fn sections(words: &Words, rules: RuleSet) -> Vec<Section> {
    let steps = rules.steps(Throw::AllPainted);
    let paragraph = |sentences: &[Word]| {
        let mut text = String::new();
        for &word in sentences {
            append(&mut text, &words.fill(word, &[("steps", &steps)]));
        }
        text
    };
    let section = |title, picture, paragraphs| Section { title: words.text(title), picture, paragraphs };
    let simple = |title, picture, word| section(title, picture, vec![words.text(word)]);
    let name = words.fill(Word::NewRules, &[("rules", &rules_name(words, rules))]);
    let stuck = match rules.with_no_move {
        WithNoMove::LoseThrow => Word::RulesLoseThrow,
        WithNoMove::MoveBackward | WithNoMove::Retreat => Word::RulesMoveBack,
    };
    let unplayable = match rules.unplayable_throw {
        UnplayableThrow::ThrowAgain => Word::RulesUnplayableAgain,
        UnplayableThrow::TurnEnds => Word::RulesUnplayableEnds,
    };
    let start = words.fill(Word::RulesStart, &[("count", &rules.pieces.get())]);
    let throws = Picture::Throws(
        Throw::ALL.map(|throw| (Sticks::showing(throw).counting(words.counted_face), rules.steps(throw))),
    );
    let sticks = vec![paragraph(&[Word::RulesSticks]), paragraph(&[Word::RulesMustMove, stuck, unplayable])];
    vec![
        section(Word::RulesRaceTitle, Some(race(rules)), vec![name, words.text(Word::RulesRace), start]),
        section(Word::RulesSticksTitle, Some(throws), sticks),
        simple(Word::RulesSwapTitle, example(rules, &[5], Throw::Three), Word::RulesSwap),
        simple(Word::RulesGuardTitle, example(rules, &[5, 6], Throw::Three), Word::RulesGuard),
        simple(Word::RulesWallTitle, example(rules, &[3, 4, 5], Throw::Four), Word::RulesWall),
        section(Word::RulesHousesTitle, Some(houses(rules.safe())), about_houses(words, rules)),
    ]
}

fn about_houses(words: &Words, rules: RuleSet) -> Vec<String> {
    let last_five = Squares::span(Square::HAPPINESS, Square::LAST).iter();
    // On paper, nothing but its number says which square is meant.
    let about = |square: Square| {
        let mut about = words.fill(Word::SquarePlain, &[("square", &square)]);
        let text = if square == Square::WATER {
            Some(words.text(Word::RulesWater))
        } else {
            about_square(words, rules, square)
        };
        append(&mut about, &text.unwrap_or_default());
        about
    };
    let mut paragraphs: Vec<_> = last_five.map(about).collect();
    let alone = Position::new(rules, &[26], &[1], Side::Light).ok();
    let leaving = alone.and_then(|alone| judge(rules, alone, Throw::AllPainted, Square::HAPPINESS).ok());
    let word = if leaving.is_some_and(|legal| legal.landing() == Landing::Off) {
        Word::RulesLeaveAny
    } else {
        Word::WhyOvershoot
    };
    if let Some(happiness) = paragraphs.first_mut() {
        append(happiness, &words.fill(word, &[("steps", &rules.steps(Throw::AllPainted))]));
    }
    if !rules.safe().is_empty() {
        paragraphs.push(words.text(Word::RulesShields));
    }
    if rules.safe().contains(Square::RETURN) {
        paragraphs.push(about(Square::RETURN));
    }
    paragraphs
}

/// The start, with the whole path drawn over it.
fn race(rules: RuleSet) -> Picture {
    let board = Grid::flat((PICTURE_WIDTH / Grid::LENGTH).round());
    let route = Square::all().map(|square| board.square(square).centre()).chain([board.exit()]).collect();
    let mut scene =
        Scene { shielded: rules.safe(), paths: vec![MovePath::through(route)], ..Scene::default() };
    scene.add_pieces(board, Position::start(rules), Squares::NONE);
    Picture::Board { board, view: board.bounds(), scene }
}

/// A light piece on square 2 tries a throw against some dark ones.
fn example(rules: RuleSet, dark: &[u8], throw: Throw) -> Option<Picture> {
    let board = Grid::flat(70.0);
    let from = Square::new(2)?;
    // The piece out of sight can always go forward, so no rule set turns the example backward.
    let position = Position::new(rules, &[from.number(), 20], dark, Side::Light).ok()?;
    let mut scene = Scene::default();
    scene.add_pieces(board, position, Squares::NONE);
    match judge(rules, position, throw, from) {
        Ok(legal) => {
            scene.marks.push((from, Mark::Movable));
            scene.paths.push(MovePath::of(board, legal, 0, Tint::Plain));
        }
        Err(refusal) => scene.show_refusal(board, from, refusal),
    }
    let corner = board.square(from).at(0.0, 0.0) - point(2.0, 4.0);
    Some(Picture::Board { board, view: rect(corner.x, corner.y, PICTURE_WIDTH, board.cell + 8.0), scene })
}
