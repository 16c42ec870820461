//! The browser's `Intl`. A formatter is slow to make, so each is made when first wanted, and kept.

use std::cell::RefCell;
use std::thread::LocalKey;

use js_sys::Intl::{ListFormat, NumberFormat, PluralRules};
use js_sys::{Array, JsString, Object, Reflect};

/// A formatter, with the tag of the language that it was made for.
type Kept<T> = RefCell<Option<(&'static str, T)>>;

thread_local! {
    static PLURALS: Kept<PluralRules> = const { RefCell::new(None) };
    static LISTS: Kept<ListFormat> = const { RefCell::new(None) };
    static PERCENTS: Kept<NumberFormat> = const { RefCell::new(None) };
}

fn kept<T: Clone>(place: &'static LocalKey<Kept<T>>, tag: &'static str, make: fn(&Array) -> T) -> T {
    place.with_borrow_mut(|kept| match kept {
        Some((kept_tag, formatter)) if *kept_tag == tag => formatter.clone(),
        _ => kept.insert((tag, make(&Array::of1(&tag.into())))).1.clone(),
    })
}

pub fn plural_form(tag: &'static str, count: usize) -> String {
    kept(&PLURALS, tag, |tags| PluralRules::new(tags, &Object::new())).select(count as f64).into()
}

pub fn percent(tag: &'static str, tenths: u32) -> String {
    let formatter = kept(&PERCENTS, tag, |tags| {
        let options = Object::new();
        // The digits are those on the board's squares, in every language.
        for (name, value) in
            [("style", "percent"), ("minimumFractionDigits", "1"), ("numberingSystem", "latn")]
        {
            let _ = Reflect::set(&options, &name.into(), &value.into());
        }
        NumberFormat::new(tags, &options)
    });
    let text = formatter.format().call1(&formatter, &(f64::from(tenths) / 1000.0).into());
    text.ok().and_then(|text| text.as_string()).unwrap_or_default()
}

pub fn list(tag: &'static str, items: &[String]) -> String {
    let items: Array = items.iter().map(|item| JsString::from(item.as_str())).collect();
    kept(&LISTS, tag, |tags| ListFormat::new(tags, &Object::new())).format(&items).into()
}
