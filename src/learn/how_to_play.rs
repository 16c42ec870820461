//! The rules sheet. Its words follow the rule set, and its pictures are played out by those rules.

use std::convert::Infallible;

use super::comparison::comparison;
use crate::board::geometry::{point, rect};
use crate::board::grid::Grid;
use crate::board::move_path::{MovePath, Tint};
use crate::board::picture::{PICTURE_WIDTH, Picture, empty_board, houses};
use crate::board::scene::Mark;
use crate::rules::{
    FirstThrow, Landing, Position, RowsToClear, RuleSet, Side, Square, Squares, Sticks, SwappedOffLast,
    Throw, UnplayableThrow, Walls, Water, WithNoMove, judge, rescue,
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
        let part = |Section { title, picture, paragraphs }| {
            let mut parts = Vec::new();
            if let Some(picture) = picture {
                // Screen readers pass the picture over: it only illustrates the text beside it.
                parts.push(canvas(Artwork::Picture(picture)).set("aria-hidden", true));
            }
            parts.extend(paragraphs.into_iter().map(|paragraph| text("p", paragraph)));
            widgets::section(title, parts)
        };
        let parts = sections(words, rules).into_iter().chain([keys]).map(part).collect();
        let done = cx.store.settings().lessons_done;
        let label = words.text(if done == 0 { Word::ButtonLearn } else { Word::ButtonLearnOn });
        let tutorial = element("button", "primary").set("id", "lessons").on_click(Request::Learn(done));
        let tutorial = tutorial.with(icon(STAR)).with(text("span", label));
        Dialog::page(
            Route::HowToPlay,
            group("", vec![tutorial, group("halves", parts), comparison(words, rules)]).set("id", "rules"),
        )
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
    let section = |title, picture, paragraphs| Section { title: words.text(title), picture, paragraphs };
    let simple = |title, picture, word| section(title, picture, vec![words.text(word)]);
    let throws = Picture::Throws(
        Throw::ALL.map(|throw| (Sticks::showing(throw).counting(words.counted_face), rules.steps(throw))),
    );
    let (wall_title, wall) = match rules.walls {
        Walls::On => (Word::RulesWallTitle, Word::RulesWall),
        Walls::Off => (Word::SwitchWalls, Word::RulesNoWall),
    };
    let mut sections = vec![
        section(Word::RulesRaceTitle, Some(race(rules)), about_race(words, rules)),
        section(Word::RulesSticksTitle, Some(throws), about_sticks(words, rules)),
        section(Word::RulesSwapTitle, example(rules, &[5], Throw::Three), about_swaps(words, rules)),
        simple(Word::RulesGuardTitle, example(rules, &[5, 6], Throw::Three), Word::RulesGuard),
        simple(wall_title, example(rules, &[3, 4, 5], Throw::Four), wall),
        section(Word::RulesHousesTitle, Some(houses(rules)), about_houses(words, rules)),
    ];
    if rules.water == Water::Stay {
        sections.push(section(Word::RulesWetTitle, rescue_example(rules), about_rescue(words, rules)));
    }
    sections
}

/// These sentences, with what four painted sides count filled in.
fn paragraph(words: &Words, rules: RuleSet, sentences: &[Word]) -> String {
    let mut text = String::new();
    for &word in sentences {
        append(&mut text, &words.fill(word, &[("steps", &rules.steps(Throw::AllPainted))]));
    }
    text
}

fn about_race(words: &Words, rules: RuleSet) -> Vec<String> {
    let count = rules.pieces.get();
    let first = match rules.first_throw {
        FirstThrow::Light => Word::RulesFirstLight,
        FirstThrow::Dark => Word::RulesFirstDark,
        FirstThrow::DarkAfterStep => Word::RulesFirstStep,
    };
    let mut start = words.fill(Word::RulesStart, &[("count", &count)]);
    append(&mut start, &words.fill(first, &[("square", &(2 * count + 1))]));
    vec![
        words.fill(Word::NewRules, &[("rules", &rules_name(words, rules))]),
        words.text(Word::RulesRace),
        start,
    ]
}

fn about_sticks(words: &Words, rules: RuleSet) -> Vec<String> {
    let stuck: &[Word] = match rules.with_no_move {
        WithNoMove::LoseThrow => &[Word::RulesLoseThrow],
        WithNoMove::MoveBackward => &[Word::RulesMoveBack, Word::WhyNoWayBack],
        WithNoMove::Retreat => &[Word::RulesRetreat, Word::WhyNoWayBack],
    };
    let unplayable = match rules.unplayable_throw {
        UnplayableThrow::ThrowAgain => Word::RulesUnplayableAgain,
        UnplayableThrow::TurnEnds => Word::RulesUnplayableEnds,
    };
    let moving = [&[Word::RulesMustMove], stuck, &[unplayable]].concat();
    vec![paragraph(words, rules, &[Word::RulesSticks]), paragraph(words, rules, &moving)]
}

fn about_swaps(words: &Words, rules: RuleSet) -> Vec<String> {
    let mut about = words.text(Word::RulesSwap);
    let is_any_exposed =
        Squares::span(Square::THREE_TRUTHS, Square::LAST).iter().any(|square| !rules.safe().contains(square));
    if rules.swapped_off_last == SwappedOffLast::Water && is_any_exposed {
        let word = if rules.water == Water::Stay { Word::RulesSinksIfEmpty } else { Word::RulesSinks };
        append(&mut about, &words.text(word));
    }
    vec![about]
}

fn about_houses(words: &Words, rules: RuleSet) -> Vec<String> {
    // On paper, nothing but its number says which square is meant.
    let about = |square: Square| {
        let mut about = words.fill(Word::SquarePlain, &[("square", &square)]);
        let text = match (square, rules.water) {
            (Square::WATER, Water::Back) => words.text(Word::RulesWater),
            (Square::WATER, Water::Start) => words.text(Word::RulesWaterStart),
            _ => about_square(words, rules, square).unwrap_or_default(),
        };
        append(&mut about, &text);
        if square == Square::HAPPINESS {
            append(&mut about, &paragraph(words, rules, longest_throw(rules)));
        }
        about
    };
    let mut paragraphs: Vec<_> = Squares::span(Square::HAPPINESS, Square::LAST).iter().map(about).collect();
    if rules.rows_to_clear != RowsToClear::None {
        paragraphs.push(words.fill(Word::RulesClear, &[("square", &rules.rows_to_clear.squares().len())]));
    }
    if !rules.safe().is_empty() {
        paragraphs.push(words.text(Word::RulesShields));
    }
    if rules.safe().contains(Square::RETURN) {
        paragraphs.push(about(Square::RETURN));
    }
    paragraphs
}

/// What four painted sides do for a piece on 26, and for one on 25 if they take it off the board.
fn longest_throw(rules: RuleSet) -> &'static [Word] {
    let leaves = |number| {
        let alone = Position::new(rules, &[number], &[1], Side::Light).ok()?;
        Some(judge(rules, alone, Throw::AllPainted, Square::new(number)?).ok()?.landing() == Landing::Off)
    };
    match [26, 25].map(|number| leaves(number) == Some(true)) {
        [true, true] => &[Word::RulesLeaveAny, Word::RulesLeave25],
        [true, false] => &[Word::RulesLeaveAny],
        [false, true] => &[Word::WhyOvershoot, Word::RulesLeave25],
        [false, false] => &[Word::WhyOvershoot],
    }
}

fn about_rescue(words: &Words, rules: RuleSet) -> Vec<String> {
    let exposed: &[Word] = match rules.walls {
        Walls::On => &[Word::RulesWetExposed, Word::RulesWetNoWall],
        Walls::Off => &[Word::RulesWetExposed],
    };
    [&[Word::RulesWet, Word::RulesWetChoice], exposed].map(|it| paragraph(words, rules, it)).to_vec()
}

/// The start, with the whole path drawn over it.
fn race(rules: RuleSet) -> Picture {
    let board = Grid::flat((PICTURE_WIDTH / Grid::LENGTH).round());
    let route = Square::all().map(|square| board.square(square).centre()).chain([board.exit()]).collect();
    let mut scene = empty_board(rules);
    scene.paths.push(MovePath::through(route));
    scene.add_pieces(board, Position::start(rules), Squares::NONE);
    Picture::Board { board, view: board.bounds(), scene }
}

/// A light piece on square 2 tries a throw against some dark ones.
fn example(rules: RuleSet, dark: &[u8], throw: Throw) -> Option<Picture> {
    let board = Grid::flat(70.0);
    let from = Square::new(2)?;
    // The piece out of sight can always go forward, so no rule set turns the example backward.
    let position = Position::new(rules, &[from.number(), 20], dark, Side::Light).ok()?;
    let mut scene = empty_board(rules);
    scene.add_pieces(board, position, Squares::NONE);
    for bond in &mut scene.bonds {
        bond.is_wall &= rules.walls == Walls::On;
    }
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

/// A light piece in the Water, with its way to 15.
fn rescue_example(rules: RuleSet) -> Option<Picture> {
    let board = Grid::flat(70.0);
    let position = Position::new(rules, &[27], &[1], Side::Light).ok()?;
    let mut scene = empty_board(rules);
    scene.add_pieces(board, position, Squares::NONE);
    scene.paths.push(MovePath::of(board, rescue(position)?, 0, Tint::Plain));
    let top = board.square(Square::RETURN).y - board.wall();
    let view = rect(board.length() - PICTURE_WIDTH, top, PICTURE_WIDTH, board.breadth() - top);
    Some(Picture::Board { board, view, scene })
}
