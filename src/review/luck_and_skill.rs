//! Luck and skill, set against each other.

use super::findings::Findings;
use crate::rules::{PerSide, Side};
use crate::text::{Blanks, Narrator, Word, Words};
use crate::ui::widgets::{folded, with_piece};
use crate::ui::{Node, ScreenContext, element, text};

/// A game from one side's view in whole points of percent, rounded so that they still add up.
pub struct LuckAndSkill {
    pub first: i32,
    pub last: i32,
    luck: PerSide<i32>,
    moves: PerSide<i32>,
}

impl LuckAndSkill {
    pub fn new(findings: &Findings, side: Side) -> Self {
        let review = findings.review();
        let steps_of = |side| {
            review.steps().iter().skip(findings.inherited).filter(move |step| step.turn.before.turn() == side)
        };
        let points = |chance: f32| (100.0 * chance).round() as i32;
        let [first, last] = [findings.inherited, review.steps().len()]
            .map(|throws| points(review.light_chance(throws).unwrap_or(0.5)));
        let moves = PerSide::from_fn(|side| -points(steps_of(side).map(|step| step.cost).sum()));
        let light_luck = points(steps_of(Side::Light).map(|step| step.luck).sum());
        let dark_luck = first + light_luck + moves[Side::Light] - moves[Side::Dark] - last;
        let [first, last] = [first, last].map(|light| if side == Side::Light { light } else { 100 - light });
        Self { first, last, luck: PerSide([light_luck, dark_luck]), moves }
    }
}

/// What the sticks and the moves have done for a side and for the other, in that order, over one game or several.
#[derive(Clone, Copy, Default)]
pub struct Account {
    pub luck: [i32; 2],
    pub moves: [i32; 2],
    /// How many moves are marked as worse than a slip.
    pub mistakes: [usize; 2],
}

impl Account {
    pub fn new(findings: &Findings, side: Side) -> Self {
        let figures = LuckAndSkill::new(findings, side);
        let sides = [side, side.other()];
        Self {
            luck: sides.map(|side| figures.luck[side]),
            moves: sides.map(|side| figures.moves[side]),
            mistakes: sides.map(|side| findings.count_mistakes(side)),
        }
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            luck: [0, 1].map(|place| self.luck[place] + other.luck[place]),
            moves: [0, 1].map(|place| self.moves[place] + other.moves[place]),
            mistakes: [0, 1].map(|place| self.mistakes[place] + other.mistakes[place]),
        }
    }

    /// The first side's leads in luck and in moves.
    pub fn leads(self) -> [i32; 2] {
        [self.luck, self.moves].map(|[own, other]| own - other)
    }

    /// A row for each side, of which this is the first, and one for the difference.
    pub fn table(self, narrator: Narrator, side: Side) -> Node {
        let words = narrator.words;
        let heading = |word| text("th", words.text(word)).set("scope", "col");
        let headings = vec![element("td", ""), heading(Word::AccountLuck), heading(Word::AccountSkill)];
        let mut table = element("table", "").with(element("tr", "").holding(headings));
        let row = |name: Node, points: [i32; 2]| {
            let [luck, moves] =
                points.map(|points| element("td", "").with(text("bdi", signed(words, points))));
            element("tr", "").with(name.set("scope", "row")).with(luck).with(moves)
        };
        for (place, side) in [side, side.other()].into_iter().enumerate() {
            let name = with_piece("th", side, narrator.name(side));
            table = table.with(row(name, [self.luck[place], self.moves[place]]));
        }
        table.with(row(text("th", words.text(Word::AccountDifference)), self.leads()))
    }
}

/// The table of luck and skill, and the sum that they make.
pub fn view(findings: &Findings, cx: &ScreenContext) -> Node {
    let words = &cx.words;
    let narrator = cx.narrator(&findings.session);
    let side = findings.session.seats().viewpoint();
    let figures = LuckAndSkill::new(findings, side);
    let account = Account::new(findings, side);
    let table = account.table(narrator, side);
    let [luck, moves] = account.leads().map(|points| signed(words, points));
    let blanks: Blanks =
        &[("first", &figures.first), ("luck", &luck), ("moves", &moves), ("last", &figures.last)];
    let sum = narrator.about_with(Word::AccountSum, side, blanks);
    let mut parts = vec![text("p", words.text(Word::AccountAbout)), table, text("p", sum)];
    if findings.is_rough() {
        parts.push(text("p", words.text(Word::AccountRough)));
    }
    folded(cx, "luck-and-skill", words.text(Word::AccountTitle), parts)
}

fn signed(words: &Words, points: i32) -> String {
    if points == 0 {
        return "0".to_owned();
    }
    let word = if points > 0 { Word::AccountPlus } else { Word::AccountMinus };
    words.fill(word, &[("points", &points.abs())])
}
