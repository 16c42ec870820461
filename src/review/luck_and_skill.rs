//! Luck and skill, set against each other.

use super::findings::Findings;
use crate::ai::Review;
use crate::rules::{PerSide, Side};
use crate::text::{Blanks, Word, Words};
use crate::ui::widgets::{section, with_piece};
use crate::ui::{Node, ScreenContext, element, text};

/// The least difference in skill, in points, that the verdict mentions.
const NOTABLE_SKILL: i32 = 5;
/// A chance, in percent, that counts as far ahead, and one that counts as ahead.
const FAR_AHEAD: i32 = 80;
const AHEAD: i32 = 58;

/// A game from one side's view in whole points of percent, rounded so that they still add up.
struct LuckAndSkill {
    first: i32,
    last: i32,
    luck: PerSide<i32>,
    moves: PerSide<i32>,
}

impl LuckAndSkill {
    fn new(review: &Review, side: Side) -> Self {
        let points = |chance: f32| (100.0 * chance).round() as i32;
        let [first, last] =
            [0, review.steps().len()].map(|throws| points(review.light_chance(throws).unwrap_or(0.5)));
        let moves = PerSide::from_fn(|side| -points(review.given_away(side)));
        let light_luck = points(review.luck(Side::Light));
        let dark_luck = first + light_luck + moves[Side::Light] - moves[Side::Dark] - last;
        let [first, last] = [first, last].map(|light| if side == Side::Light { light } else { 100 - light });
        Self { first, last, luck: PerSide([light_luck, dark_luck]), moves }
    }
}

fn lead(points: &PerSide<i32>, side: Side) -> i32 {
    points[side] - points[side.other()]
}

/// One plain sentence about the game.
pub fn verdict(findings: &Findings, cx: &ScreenContext) -> String {
    let (session, review) = (&findings.session, findings.review());
    let narrator = cx.narrator(session);
    let Some(winner) = session.game().position().winner() else {
        if let Some(side) = session.resigner() {
            return narrator.about(Word::FriendResigned, side);
        }
        let leader = Side::BOTH.into_iter().find(|&side| LuckAndSkill::new(review, side).last >= AHEAD);
        return leader.map_or_else(
            || narrator.words.text(Word::VerdictEven),
            |side| narrator.about(Word::VerdictAhead, side),
        );
    };
    let account = LuckAndSkill::new(review, winner);
    let (luck, moves) = (lead(&account.luck, winner), lead(&account.moves, winner));
    let word = match () {
        () if account.first >= FAR_AHEAD => Word::VerdictHeadStart,
        () if moves >= NOTABLE_SKILL && moves >= luck => Word::VerdictSkill,
        () if moves >= NOTABLE_SKILL => Word::VerdictBoth,
        () if moves <= -NOTABLE_SKILL => Word::VerdictLuckOverSkill,
        () => Word::VerdictLuck,
    };
    narrator.about(word, winner)
}

/// The table of luck and skill, and the sum that they make.
pub fn view(findings: &Findings, cx: &ScreenContext) -> Node {
    let (words, narrator) = (&cx.words, cx.narrator(&findings.session));
    let side = findings.session.seats().viewpoint();
    let account = LuckAndSkill::new(findings.review(), side);
    let heading = |word| text("th", words.text(word)).set("scope", "col");
    let mut table = element("table", "");
    table = table.with(
        element("tr", "")
            .with(element("td", ""))
            .with(heading(Word::AccountLuck))
            .with(heading(Word::AccountSkill)),
    );
    let row = |name: Node, points: [i32; 2]| {
        let [luck, moves] = points.map(|points| element("td", "").with(text("bdi", signed(words, points))));
        element("tr", "").with(name.set("scope", "row")).with(luck).with(moves)
    };
    for side in [side, side.other()] {
        table = table.with(row(
            with_piece("th", side, narrator.name(side)),
            [account.luck[side], account.moves[side]],
        ));
    }
    let leads = [&account.luck, &account.moves].map(|points| lead(points, side));
    table = table.with(row(text("th", words.text(Word::AccountDifference)), leads));
    let [luck, moves] = leads.map(|points| signed(words, points));
    let blanks: Blanks =
        &[("first", &account.first), ("luck", &luck), ("moves", &moves), ("last", &account.last)];
    let sum = narrator.about_with(Word::AccountSum, side, blanks);
    let mut parts = vec![text("p", words.text(Word::AccountAbout)), table, text("p", sum)];
    parts.extend(findings.is_rough().then(|| text("p", words.text(Word::AccountRough))));
    section(words.text(Word::AccountTitle), parts)
}

fn signed(words: &Words, points: i32) -> String {
    match points {
        0 => "0".to_owned(),
        _ => words.fill(
            if points > 0 { Word::AccountPlus } else { Word::AccountMinus },
            &[("points", &points.abs())],
        ),
    }
}
