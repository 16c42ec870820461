//! The screens, used through their nodes as a player would.

use senet::board::{self, Spot};
use senet::shell::message::PageMessage;
use senet::shell::screens;
use senet::ui::{Node, NodeAction, Route, ScreenEffect};

use super::tab::{Tab, square};

fn label(node: &Node) -> String {
    let text = || node.descendants().iter().map(|part| &*part.text).collect();
    node.attribute("aria-label").map_or_else(text, str::to_owned)
}

impl Tab {
    /// Opens a screen.
    pub fn go(&mut self, route: Route) -> &mut Self {
        self.send(PageMessage::Open(route))
    }

    pub fn close(&mut self) -> &mut Self {
        self.send(PageMessage::Close)
    }

    /// The first control on the screen whose label begins so.
    pub fn control(&self, start: &str) -> Option<Node> {
        let view = self.screens.view().expect("a screen is open");
        let is_control = |node: &Node| {
            matches!(node.tag, "button" | "label" | "input" | "textarea" | "summary")
                && node.attribute("hidden").is_none()
        };
        let found =
            view.descendants().into_iter().find(|node| is_control(node) && label(node).starts_with(start))?;
        Some(found.descendants().into_iter().find(|part| part.action.is_some()).unwrap_or(found).clone())
    }

    /// Uses a control. The value is what is typed, the text of a file, or the option that is chosen.
    pub fn act(&mut self, start: &str, value: &str) -> &mut Self {
        let node = self.control(start).unwrap_or_else(|| panic!("there is no {start} in {}", self.text()));
        let command = match node.action {
            Some(NodeAction::Click(command) | NodeAction::Change(command)) => command,
            Some(NodeAction::Select(commands)) => {
                commands[node.children.iter().position(|option| option.text == value).unwrap()].clone()
            }
            Some(NodeAction::Input(command)) => command(value.to_owned()),
            Some(NodeAction::File(_, command)) => command(Some(value.into())),
            None => {
                let spot = Spot::Square(square(node.attribute("data-cell").unwrap().parse().unwrap()));
                return self.send_to_screens(screens::ScreenMessage::Board(board::BoardInput::Choose(spot)));
            }
        };
        self.send_to_screens(screens::ScreenMessage::Command(command))
    }

    pub fn click(&mut self, start: &str) -> &mut Self {
        self.act(start, "")
    }

    /// The screen's note, and then each text of its body after a bar.
    pub fn text(&self) -> String {
        let body = self.screens.dialog().unwrap().body;
        let note = self.screens.context().note.clone();
        body.descendants()
            .iter()
            .filter(|node| !node.text.is_empty())
            .fold(note, |text, node| text + "|" + &node.text)
    }

    /// The name of the best move in the puzzle on show, or of another. It is found in another browser.
    pub fn puzzle_move(&self, is_best: bool) -> String {
        let mut other = self.reload();
        other.today = self.today;
        let text = other.go(self.page.route().unwrap().clone()).click("Show the answer").text();
        let best = text.split_once("best move is ").unwrap().1.split('.').next().unwrap();
        let view = self.screens.view().unwrap();
        let cells = view.descendants().into_iter().filter(|node| node.attribute("data-cell").is_some());
        let mut moves = cells.map(label).filter(|name| !name.starts_with("Square"));
        moves.find(|name| (name == best) == is_best).unwrap()
    }

    pub fn solve(&mut self) -> &mut Self {
        self.click(&self.puzzle_move(true))
    }

    pub fn exported(&mut self) -> String {
        self.downloaded_by("Export all")
    }

    /// The text of the file that a button saves.
    pub fn downloaded_by(&mut self, button: &str) -> String {
        match self.click(button).screen_effects.pop() {
            Some(ScreenEffect::Download(_, text)) => text,
            other => panic!("{other:?}"),
        }
    }

    /// Starts a game for two from New game.
    pub fn start_between(&mut self, light: &str, dark: &str) -> &mut Self {
        self.go(Route::NewGame)
            .click("Same device")
            .act("Light cones", light)
            .act("Dark spools", dark)
            .click("Start")
    }
}
