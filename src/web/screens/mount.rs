//! Elements made from nodes. They are changed in place, so that the focus and a drag carry on.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

use crate::ui::{Node, NodeAction};
use crate::web::dom;
use crate::web::paint::{Art, Illustration};

pub struct Mounted {
    pub element: Element,
    /// What the element was last made to show, but for its children.
    node: Node,
    illustration: Option<Illustration>,
    children: Vec<Mounted>,
}

impl Mounted {
    pub fn new(node: Node, art: &Art) -> Self {
        let element = match node.tag {
            "svg" | "g" | "path" | "rect" | "text" | "use" => dom::document()
                .create_element_ns(Some("http://www.w3.org/2000/svg"), node.tag)
                .expect_throw(node.tag),
            tag => dom::create(tag).into(),
        };
        let illustration = node.art.is_some().then(|| Illustration::new(element.clone().unchecked_into()));
        let blank = Node { tag: node.tag, key: node.key, ..Node::default() };
        Self { element, node: blank, illustration, children: Vec::new() }.update(node, art)
    }

    pub fn update(self, mut node: Node, art: &Art) -> Self {
        let Self { element, node: old, mut illustration, children } = self;
        let has_lost_children = !children.is_empty() && !node.text.is_empty();
        if (old.tag, old.key) != (node.tag, node.key) || has_lost_children {
            let replacement = Self::new(node, art);
            let _ = element.replace_with_with_node_1(&replacement.element);
            return replacement;
        }
        set_attributes(&element, &node, &old);
        if old.text != node.text {
            dom::set_text(&element, &node.text);
        }
        if let Some((illustration, artwork)) = illustration.as_mut().zip(node.art.as_ref())
            && old.art != node.art
        {
            illustration.paint(art, artwork, old.art.as_ref());
        }
        let mut former = children.into_iter();
        let mount = |child| match former.next() {
            Some(mounted) => mounted.update(child, art),
            None => {
                let added = Self::new(child, art);
                let _ = element.append_child(&added.element);
                added
            }
        };
        let children = std::mem::take(&mut node.children).into_iter().map(mount).collect();
        for gone in former {
            gone.element.remove();
        }
        Self { element, node, illustration, children }
    }

    pub fn repaint(&mut self, art: &Art) {
        if let Some((illustration, artwork)) = self.illustration.as_mut().zip(self.node.art.as_ref()) {
            illustration.paint(art, artwork, None);
        }
        for child in &mut self.children {
            child.repaint(art);
        }
    }

    pub fn action_of(&self, element: &Element) -> Option<NodeAction> {
        if self.element == *element {
            return self.node.action.clone();
        }
        self.children.iter().find_map(|child| child.action_of(element))
    }
}

fn set_attributes(element: &Element, node: &Node, old: &Node) {
    for (name, _) in old.attributes.iter().filter(|old| node.attribute(old.0).is_none()) {
        let _ = element.remove_attribute(name);
    }
    for (name, value) in &node.attributes {
        match *name {
            // The player changes these too, so the element is asked, and not the old node.
            "value" => set_property(element, name, &value.into()),
            "checked" | "selected" => set_property(element, name, &(value == "true").into()),
            _ if old.attribute(name) == Some(value) => {}
            // As an attribute, a strict Content-Security-Policy would refuse it.
            "style" => element.unchecked_ref::<HtmlElement>().style().set_css_text(value),
            _ => dom::set(element, name, value),
        }
    }
}

/// Setting what is there already would move the caret.
fn set_property(element: &Element, name: &str, value: &JsValue) {
    if Reflect::get(element, &name.into()).as_ref() != Ok(value) {
        let _ = Reflect::set(element, &name.into(), value);
    }
}
