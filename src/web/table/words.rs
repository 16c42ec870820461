//! The texts of `index.html`, in the player's language.

use crate::text::{Language, Words};
use crate::web::dom;

/// Gives the document its language, its direction and its texts.
pub fn show(words: &Words) {
    let root = dom::root();
    let language = words.language();
    dom::set(&root, "lang", language.tag);
    dom::set(&root, "dir", if language.is_right_to_left { "rtl" } else { "ltr" });
    mark_language(language);
    for element in dom::all("[data-word]") {
        dom::set_text(
            &element,
            &words.fill_key(&element.get_attribute("data-word").unwrap_or_default(), &[]),
        );
    }
    for element in dom::all("[data-label]") {
        let label = words.fill_key(&element.get_attribute("data-label").unwrap_or_default(), &[]);
        dom::set(&element, "aria-label", &label);
        if element.tag_name() == "BUTTON" {
            element.set_title(&label);
        }
    }
}

/// Shows which of a museum's language buttons is down.
pub fn mark_language(language: Language) {
    for button in dom::all("#languages button") {
        dom::set(&button, "aria-pressed", if button.lang() == language.tag { "true" } else { "false" });
    }
}
