//! The controls and small parts that screens share.

use super::context::ScreenContext;
use super::effect::Request;
use super::node::{Artwork, Command, Node, NodeAction, element, group, text};
use super::route::Route;
use crate::ai::Level;
use crate::rules::{Move, RuleSet, SafeSquares, Side, Square, Switch};
use crate::session::LONGEST_NAME;
use crate::text::rule_sets::{NAMED_RULES, are_house_rules, rules_name, switch_name, switch_value};
use crate::text::terms::{move_name, percent, side_name};
use crate::text::{Word, Words};

/// A part of a screen under a heading.
pub fn section(title: String, children: Vec<Node>) -> Node {
    element("section", "").with(text("h3", title)).holding(children)
}

pub fn button(label: String, command: impl Into<Command>) -> Node {
    text("button", label).on_click(command)
}

/// A button that opens a screen in place of this one.
pub fn open_button(label: String, route: Route) -> Node {
    text("button", label).set("data-open", route.key()).on_click(Request::Open(route))
}

/// A button that opens a screen from which Back returns to this one.
pub fn visit_button(label: String, route: Route) -> Node {
    button(label, Request::Visit(route))
}

/// A button that closes the screen.
pub fn close_button(label: String) -> Node {
    button(label, Request::Close).set("type", "button").set("data-close", "")
}

/// A button that opens the system's chooser of files.
pub fn file_button(label: String, most_bytes: usize, opened: fn(Option<String>) -> Command) -> Node {
    let input = element("input", "").set("type", "file").on(NodeAction::File(most_bytes, opened));
    element("label", "file").with(input).with(text("span", label))
}

/// A row of buttons that are up or down, under a label.
pub fn choices(label: String, options: Vec<(Node, bool)>) -> Node {
    let buttons = options.into_iter().map(|(button, is_down)| button.set("aria-pressed", is_down)).collect();
    let row = group("tabs", buttons).set("role", "group").set("aria-label", &label);
    group("field", vec![text("span", label).set("aria-hidden", true), row])
}

/// A button for each named or kept rule set, and one for any other rules that are chosen or on the table.
pub fn rule_choices(cx: &ScreenContext, chosen: RuleSet, choose: fn(RuleSet) -> Command) -> Node {
    let kept = cx.words.set_names.iter().map(|kept| kept.0).filter(|&rules| are_house_rules(rules));
    let mut sets: Vec<RuleSet> = NAMED_RULES.iter().map(|named| named.rules).chain(kept).collect();
    sets.extend([chosen, cx.own_game.rules()].into_iter().find(|rules| !sets.contains(rules)));
    let option = |rules| (button(rules_name(&cx.words, rules), choose(rules)), rules == chosen);
    choices(cx.words.text(Word::EditorRules), sets.into_iter().map(option).collect())
        .set("class", "field wrapping")
}

/// A field for each of the rules' switches. A value that would make games endless is refused.
pub fn rule_switches(words: &Words, chosen: RuleSet, choose: fn(RuleSet) -> Command) -> Node {
    let checked =
        |rules: RuleSet| if rules.is_playable() { choose(rules) } else { Command::Refuse(Word::LinkEndless) };
    group("switches", Switch::ALL.map(|switch| switch_field(words, switch, chosen, &checked)).to_vec())
}

/// A list of a switch's values, or a button for each square that can be safe. `choose` gets the changed rules.
pub fn switch_field(
    words: &Words,
    switch: Switch,
    chosen: RuleSet,
    choose: &dyn Fn(RuleSet) -> Command,
) -> Node {
    let name = switch_name(words, switch, chosen);
    if switch == Switch::SafeSquares {
        let safe = chosen.safe();
        let option = |square: Square| {
            let turned =
                SafeSquares::CANDIDATES.into_iter().filter(|&it| safe.contains(it) != (it == square));
            let safe_squares = SafeSquares::of(turned.collect()).unwrap_or(chosen.safe_squares);
            (button(square.to_string(), choose(RuleSet { safe_squares, ..chosen })), safe.contains(square))
        };
        return choices(name, SafeSquares::CANDIDATES.map(option).to_vec());
    }
    let option = |&value: &&str| {
        let rules = switch.set(chosen, value).unwrap_or(chosen);
        let option = text("option", switch_value(words, switch, value)).set("value", value);
        (option, rules == chosen, choose(rules))
    };
    element("label", "field")
        .with(text("span", name))
        .with(select(switch.values().iter().map(option).collect()))
}

/// One of the radio buttons of a name, which looks like its face.
pub fn radio(name: &str, id: &str, face: Node, is_chosen: bool, command: impl Into<Command>) -> Node {
    let input =
        element("input", "").set("type", "radio").set("name", name).set("id", id).set("checked", is_chosen);
    element("label", "").with(input.on(NodeAction::Change(command.into()))).with(face)
}

/// Radio buttons side by side, under a legend.
pub fn radio_group(legend: String, class: &str, radios: Vec<Node>) -> Node {
    element("fieldset", "").with(text("legend", legend)).with(group(class, radios))
}

/// A labelled switch. Its command comes each time that it is turned.
pub fn toggle(label: String, id: &str, is_on: bool, command: impl Into<Command>) -> Node {
    let input = element("input", "").set("type", "checkbox").set("id", id).set("checked", is_on);
    element("label", "toggle").with(text("span", label)).with(input.on(NodeAction::Change(command.into())))
}

/// A drop-down list: each option, whether it is chosen, and its command.
pub fn select(options: Vec<(Node, bool, Command)>) -> Node {
    let (options, commands) = options
        .into_iter()
        .map(|(option, is_chosen, command)| (option.set("selected", is_chosen), command))
        .unzip();
    element("select", "").holding(options).on(NodeAction::Select(commands))
}

/// A labelled field for the name of a side's player.
pub fn name_field(words: &Words, side: Side, label: Word, name: &str, typed: fn(String) -> Command) -> Node {
    labelled_name(words, side, label, &format!("name-of-{}", side.key()), name, typed)
}

/// Makes Enter in a labelled field go on to the form's next one, where it would submit the form.
pub fn leading_on(mut label: Node) -> Node {
    let lead_on = |part: Node| if part.tag == "input" { part.set("enterkeyhint", "next") } else { part };
    label.children = label.children.into_iter().map(lead_on).collect();
    label
}

/// The field for the name that the player gives a friend.
pub fn own_name_field(words: &Words, side: Side, name: &str, typed: fn(String) -> Command) -> Node {
    labelled_name(words, side, Word::ShareName, "own-name", name, typed)
}

fn labelled_name(
    words: &Words,
    side: Side,
    label: Word,
    id: &str,
    name: &str,
    typed: fn(String) -> Command,
) -> Node {
    let field = element("input", "")
        .set("id", id)
        .set("value", name)
        .set("placeholder", side_name(words, side))
        .set("maxlength", LONGEST_NAME)
        .set("dir", "auto")
        .set("autocomplete", "off")
        .set("spellcheck", false);
    after_piece("label", side)
        .set("class", "name")
        .with(text("span", words.text(label)))
        .with(field.on(NodeAction::Input(typed)))
}

/// Parts that stay folded away under a line until they are asked for.
pub fn folded(cx: &ScreenContext, id: &str, label: String, parts: Vec<Node>) -> Node {
    let summary = text("summary", label).on_click(Command::Fold(id.to_owned()));
    let is_open = cx.unfolded.iter().any(|open| open == id);
    element("details", "").set("id", id).set_if(is_open, "open", "").with(summary).with(group("", parts))
}

/// A text to select by hand. It unfolds by itself where the clipboard is closed to the page.
pub fn copyable(cx: &ScreenContext, id: &str, label: String, value: &str, rows: u8) -> Node {
    let field = element("textarea", "").set("value", value).set("readonly", "").set("rows", rows);
    let field = field.set("aria-label", label).set("dir", "ltr");
    let has_failed = cx.note == cx.words.text(Word::ShareNotCopied);
    folded(cx, id, cx.words.text(Word::ShareAsText), vec![field]).set_if(has_failed, "open", "")
}

pub fn canvas(art: Artwork) -> Node {
    Node { art: Some(art), ..element("canvas", "") }
}

/// An opponent's portrait or a reaction, by its key in `www/portraits.svg`.
pub fn face(key: &str) -> Node {
    drawing("portrait", format!("#face-{key}"))
}

fn drawing(class: &'static str, address: String) -> Node {
    element("svg", class).set("aria-hidden", true).with(element("use", "").set("href", address))
}

pub fn portrait(level: Level) -> Node {
    face(level.key())
}

/// One of the project's own SVG files. A text beside it says what it shows.
pub fn picture(svg: &str) -> Node {
    element("img", "").set("src", format!("data:image/svg+xml,{}", svg.replace('#', "%23"))).set("alt", "")
}

/// A line drawing on a square of 24, from SVG path data.
pub fn icon(outline: &str) -> Node {
    element("svg", "")
        .set("viewBox", "0 0 24 24")
        .set("aria-hidden", true)
        .with(element("path", "").set("d", outline))
}

/// An element that begins with the picture of a side's piece.
pub fn after_piece(tag: &'static str, side: Side) -> Node {
    element(tag, "").set("data-side", side.key()).with(drawing("piece", format!("#piece-{}", side.key())))
}

/// A text after the picture of a side's piece.
pub fn with_piece(tag: &'static str, side: Side, label: String) -> Node {
    after_piece(tag, side).with(text("bdi", label))
}

/// Moves with the chance of the mover of this name after each, best first. One may be marked as the one played.
pub fn ranking(
    words: &Words,
    mover: String,
    moves: impl Iterator<Item = (Move, f32)>,
    played: Option<Move>,
    is_rough: bool,
) -> Node {
    let rows = moves.map(|(legal, win)| (move_name(words, legal), win, played == Some(legal)));
    chances(words, mover, rows.collect(), is_rough)
}

/// The same table, from each option's name and chance, and whether it was played.
pub fn chances(words: &Words, mover: String, rows: Vec<(String, f32, bool)>, is_rough: bool) -> Node {
    let caption = text("caption", words.fill(Word::DiagramChances, &[("name", &mover)]));
    let mut table = element("table", "ranking").with(caption);
    for (mut name, win, was_played) in rows {
        if was_played {
            name = words.fill(Word::DiagramPlayed, &[("move", &name)]);
        }
        let heading = text("th", name).set("scope", "row");
        let chance = text("td", percent(words, win, is_rough));
        table = table.with(element("tr", "").with(heading).with(chance));
    }
    table
}

/// To one decimal place, with a point, as a style wants it. The number must not be negative.
pub fn decimal(number: f32) -> String {
    let tenths = (10.0 * number + 0.5) as u32;
    format!("{}.{}", tenths / 10, tenths % 10)
}
