//! The set to print: a board of 1-inch squares, pieces to cut out, the sticks, and the rules.
//!
//! Drawings are in hundredths of an inch, and the style sheet prints them at that size.

use super::class_link::class_rules;
use super::paper::{print_row, tally_sheet};
use crate::board::grid::Grid;
use crate::board::markings::Markings;
use crate::board::shapes::{CONE_BODY, CONE_KNOB, MOTIFS, Motif, RIPPLE, SHIELD, SPOOL_BODY, SPOOL_TOP};
use crate::learn::how_to_play::{Section, sections};
use crate::rules::{Position, RuleSet, Side, Square, Squares};
use crate::text::Word;
use crate::ui::widgets::{button, choices, decimal, rule_choices, section};
use crate::ui::{Dialog, Draft, Node, Route, Screen, ScreenContext, ScreenInput, element, group, text};

pub struct Print {
    table_rules: RuleSet,
    chosen_rules: Option<RuleSet>,
    has_pictures: bool,
}

/// What the player chooses before printing.
#[derive(Clone, Debug)]
pub enum PrintInput {
    Rules(RuleSet),
    Pictures(bool),
}

impl ScreenInput for PrintInput {}

impl Print {
    pub fn new(table_rules: RuleSet) -> Self {
        Self { table_rules, chosen_rules: None, has_pictures: true }
    }

    /// The rules that the screen opens with.
    fn first_rules(&self, cx: &ScreenContext) -> RuleSet {
        class_rules(cx).unwrap_or(self.table_rules)
    }

    fn rules(&self, cx: &ScreenContext) -> RuleSet {
        self.chosen_rules.unwrap_or_else(|| self.first_rules(cx))
    }

    fn set_page(&self, rules: RuleSet, cx: &ScreenContext) -> Node {
        let words = &cx.words;
        let list = |tag, items: &[Word]| {
            element(tag, "").holding(items.iter().map(|&word| text("li", words.text(word))).collect())
        };
        let pieces = |side| group("cut-outs", (0..rules.pieces.get()).map(|_| cut_out(side)).collect());
        let mut beside = vec![
            text("h3", words.text(Word::PageTitle)).set("class", "title"),
            section(
                words.text(Word::PrintPieces),
                vec![text("p", words.text(Word::PrintCut)), pieces(Side::Light), pieces(Side::Dark)],
            ),
            section(
                words.text(Word::PrintSticks),
                vec![sticks(), list("ol", &[Word::PrintSticks1, Word::PrintSticks2, Word::PrintSticks3])],
            ),
        ];
        let to_draw =
            list("ul", &[Word::PrintDraw26, Word::PrintDraw27, Word::PrintDraw28, Word::PrintDraw29]);
        if !self.has_pictures {
            beside.push(section(words.text(Word::PrintDraw), vec![to_draw]));
        }
        beside.push(tally_sheet(cx, rules, false));
        beside.push(text("small", words.text(Word::PrintRuler)));
        let board = self.board(rules).set("aria-label", words.text(Word::PrintBoard));
        group("page set", vec![board, group("", beside)])
    }

    fn rules_page(rules: RuleSet, cx: &ScreenContext) -> Node {
        let mut parts = vec![text("h3", cx.words.text(Word::PrintRules)).set("class", "title")];
        for Section { title, paragraphs, .. } in sections(&cx.words, rules) {
            let paragraphs = paragraphs.into_iter().map(|paragraph| text("p", paragraph));
            parts.push(section(title, paragraphs.collect()));
        }
        group("page sheet", parts)
    }

    /// The board is turned a quarter, since ten inches fit only down the page.
    fn board(&self, rules: RuleSet) -> Node {
        let mut board = element("g", "").set("transform", "translate(0 1000) rotate(-90)");
        board = board.holding(Square::all().map(|square| self.tile(square, rules)).collect());
        let inches: String = (0..=5).map(|inch| format!("M{} 311v14", 100 * inch)).collect();
        let ruler = format!("M0 318h500{inches}");
        board = board.with(shape("thin ruler", &ruler));
        // The walls leave the two turns and the way out open.
        board = board.with(shape("wall", "M1000 300H0V0H1000V200H100M0 100H900"));
        element("svg", "board").set("viewBox", "-3 -3 333 1006").set("role", "img").with(board)
    }

    fn tile(&self, square: Square, rules: RuleSet) -> Node {
        let mut parts =
            vec![element("rect", "").set("width", 100).set("height", 100), numeral(square.number(), 13, 17)];
        if rules.safe().contains(square) {
            parts.push(shape("thin", SHIELD).set("transform", "translate(88 12)"));
        }
        let starter = Position::start(rules).side_at(square);
        if let Some(side) = starter {
            parts.extend(
                outline(side).map(|part| shape("start", part).set("transform", "translate(50 50) scale(.5)")),
            );
        }
        let markings = Markings::of(rules);
        if markings.shore == Some(square) {
            let place = if starter.is_some() { "translate(50 84)" } else { "translate(50 52)" };
            parts.push(shape("thin", RIPPLE).set("transform", place));
        }
        if markings.numbered.contains(square) {
            parts.push(shape("thin", "M50 103a11 11 0 1 0 .01 0z"));
            parts.push(numeral(square.steps_to_leave(), 50, 119));
        }
        if self.has_pictures
            && let Some(index) = Squares::PICTURES.iter().position(|house| house == square)
        {
            parts.extend(picture(MOTIFS[index]));
        }
        let (row, column) = Grid::place_in_grid(square);
        let onward = match (square.number(), row) {
            (10 | 20, _) => "M44 91 50 97 56 91",
            (_, 1) => "M9 44 3 50 9 56",
            _ => "M91 44 97 50 91 56",
        };
        parts.push(shape("", onward));
        let place = format!("translate({} {})", 100 * u16::from(column), 100 * u16::from(row));
        element("g", "").set("transform", place).holding(parts)
    }
}

impl Screen for Print {
    type Input = PrintInput;

    fn update(&mut self, input: PrintInput, _: &mut ScreenContext) {
        match input {
            PrintInput::Rules(rules) => self.chosen_rules = Some(rules),
            PrintInput::Pictures(has_pictures) => self.has_pictures = has_pictures,
        }
    }

    fn draft(&self, cx: &ScreenContext) -> Option<Draft> {
        Some(
            Draft::about(self.first_rules(cx))
                .with("rules", self.rules(cx))
                .with("pictures", self.has_pictures),
        )
    }

    fn restore(&mut self, draft: &Draft, _: &mut ScreenContext) {
        self.chosen_rules = draft.get("rules");
        self.has_pictures = draft.get("pictures").unwrap_or(true);
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let words = &cx.words;
        let rules = self.rules(cx);
        let houses = |(word, has_pictures)| {
            (button(words.text(word), PrintInput::Pictures(has_pictures)), has_pictures == self.has_pictures)
        };
        let options = vec![
            rule_choices(cx, rules, |rules| PrintInput::Rules(rules).into()),
            choices(
                words.text(Word::PrintHouses),
                [(Word::PrintPictures, true), (Word::PrintEmpty, false)].map(houses).to_vec(),
            ),
        ];
        let paper = group("paper", vec![self.set_page(rules, cx), Self::rules_page(rules, cx)]);
        let parts = vec![group("panel", options), print_row(cx, Word::PrintAbout), paper];
        Dialog::page(Route::Print, group("printable", parts))
    }
}

fn shape(class: &str, data: &str) -> Node {
    element("path", class).set("d", data)
}

fn numeral(number: u8, x: u8, y: u8) -> Node {
    text("text", number.to_string()).set("x", x).set("y", y)
}

/// A house's picture, from the paths that the canvas draws too.
fn picture(motif: &Motif) -> impl Iterator<Item = Node> {
    motif.places.iter().map(|&(x, y, facing)| {
        let place = format!(
            "translate(9 12) scale(.82) translate({} {}) scale({} 1)",
            x as i32, y as i32, facing as i32
        );
        let lines =
            shape("", motif.lines).set("style", format!("stroke-width:{}", decimal(0.7 * motif.line_width)));
        element("g", "")
            .set("transform", place)
            .with(lines)
            .with(shape("body", motif.solid))
            .with(shape("thin", motif.detail))
    })
}

fn outline(side: Side) -> [&'static str; 2] {
    if side == Side::Light { [CONE_BODY, CONE_KNOB] } else { [SPOOL_BODY, SPOOL_TOP] }
}

fn cut_out(side: Side) -> Node {
    let class = if side == Side::Light { "body" } else { "dark" };
    element("svg", "")
        .set("viewBox", "-54 -54 108 108")
        .set("aria-hidden", true)
        .with(shape("cut", "M0-52a52 52 0 1 0 .01 0z"))
        .holding(outline(side).map(|part| shape(class, part)).to_vec())
}

/// A blank side and a painted one.
fn sticks() -> Node {
    let stick = |top: u8| shape("body", &format!("M14 {top}h272a12 12 0 0 1 0 24H14a12 12 0 0 1 0-24z"));
    let zigzag = shape("", &format!("M30 52{}", "l10-12 10 12".repeat(12)));
    element("svg", "sticks")
        .set("viewBox", "0 0 300 60")
        .set("aria-hidden", true)
        .with(stick(2))
        .with(stick(34))
        .with(zigzag)
}
