//! A screen as plain data, which the page turns into elements. Text is only ever text.

use std::any::Any;
use std::fmt::{Debug, Display};
use std::sync::Arc;

use super::effect::{Request, ScreenEffect};
use crate::board::picture::Picture;
use crate::rules::Side;
use crate::text::Word;

/// An element.
#[derive(Clone, Debug, Default)]
pub struct Node {
    pub tag: &'static str,
    /// `value`, `checked` and `selected` stand for the element's properties, so the node always decides them.
    pub attributes: Vec<(&'static str, String)>,
    /// A node has either a text or children.
    pub text: String,
    pub children: Vec<Node>,
    pub action: Option<NodeAction>,
    /// What is painted on it, if it is a canvas.
    pub art: Option<Artwork>,
    /// When this changes, the element is made anew and not changed in place.
    pub key: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Artwork {
    Picture(Picture),
    /// The winged sun around the winner's piece.
    Emblem(Side),
}

/// What using an element does.
#[derive(Clone, Debug)]
pub enum NodeAction {
    Click(Command),
    /// A radio button is chosen, or a checkbox is turned on or off.
    Change(Command),
    /// One of the options of a `select` is chosen; there is a command for each.
    Select(Vec<Command>),
    /// Each change of the value makes a command.
    Input(fn(String) -> Command),
    /// Choosing a file makes a command of its text, or of `None` if it has more than so many bytes.
    File(usize, fn(Option<String>) -> Command),
}

/// Marks the type of a screen's own inputs.
pub trait ScreenInput: Any + Debug + Send + Sync {}

/// What an action leads to.
#[derive(Clone, Debug)]
pub enum Command {
    /// An input for the screen on show.
    Input(Arc<dyn ScreenInput>),
    /// An effect, and nothing more.
    Do(ScreenEffect),
    /// Folds or unfolds the part with this id.
    Fold(String),
    /// Changes nothing, and says why.
    Refuse(Word),
}

impl<T: ScreenInput> From<T> for Command {
    fn from(input: T) -> Self {
        Self::Input(Arc::new(input))
    }
}

impl From<ScreenEffect> for Command {
    fn from(effect: ScreenEffect) -> Self {
        Self::Do(effect)
    }
}

impl From<Request> for Command {
    fn from(request: Request) -> Self {
        Self::Do(ScreenEffect::Request(request))
    }
}

/// An element with a class, which may be empty.
pub fn element(tag: &'static str, class: &str) -> Node {
    Node { tag, ..Node::default() }.set_if(!class.is_empty(), "class", class)
}

/// An element that holds a text.
pub fn text(tag: &'static str, text: String) -> Node {
    Node { tag, text, ..Node::default() }
}

/// A `div` of a class, around these elements.
pub fn group(class: &str, children: Vec<Node>) -> Node {
    element("div", class).holding(children)
}

impl Node {
    /// Sets an attribute.
    pub fn set(mut self, name: &'static str, value: impl Display) -> Self {
        self.attributes.retain(|attribute| attribute.0 != name);
        self.attributes.push((name, value.to_string()));
        self
    }

    /// Sets an attribute if a condition holds.
    pub fn set_if(self, condition: bool, name: &'static str, value: impl Display) -> Self {
        if condition { self.set(name, value) } else { self }
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|attribute| attribute.0 == name).map(|attribute| attribute.1.as_str())
    }

    /// This node and all within it, in reading order.
    pub fn descendants(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.children.iter().flat_map(Self::descendants)).collect()
    }

    /// Adds a child.
    pub fn with(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    /// Adds these children.
    pub fn holding(mut self, children: Vec<Self>) -> Self {
        self.children.extend(children);
        self
    }

    /// Says what using the element does.
    pub fn on(self, action: NodeAction) -> Self {
        Self { action: Some(action), ..self }
    }

    pub fn on_click(self, command: impl Into<Command>) -> Self {
        self.on(NodeAction::Click(command.into()))
    }

    /// Makes a button the screen's main one.
    pub fn primary(self) -> Self {
        self.set("class", "primary")
    }
}
