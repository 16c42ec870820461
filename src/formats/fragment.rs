//! The keys of a link's fragment, after a chat, a mail or a web page has passed the link on.

use super::params::{LONGEST_LINK, ParamError, Params};
use crate::rules::RuleSet;

/// Splits and decodes what follows a link's `#`, as a browser decodes a form.
pub fn read(fragment: &str) -> Result<Params, ParamError> {
    if fragment.len() > LONGEST_LINK {
        return Err(ParamError::TooLong);
    }
    let mut params = Params::default();
    for (key, value) in form_urlencoded::parse(fragment.as_bytes()) {
        let is_encoded_twice = key.contains('=');
        let has_lost_letters = value.contains(char::REPLACEMENT_CHARACTER) && !fragment.contains("%EF%BF%BD");
        if is_encoded_twice || has_lost_letters {
            return Err(ParamError::Garbled);
        }
        // `&amp;game` has become the key `amp;game`.
        let key = key.rsplit([';', '#', '?']).next().unwrap_or_default().trim_ascii().to_ascii_lowercase();
        // Some sites add `?fbclid=…`.
        let value = if is_name(&key) { &value } else { value.split('?').next().unwrap_or_default() };
        if !key.trim_end_matches(is_punctuation).is_empty() {
            params.0.push((key, value.to_owned()));
        }
    }
    if let Some((key, value)) = params.0.last_mut() {
        let is_shortened = !is_name(key) && (value.ends_with('…') || value.ends_with("..."));
        let ends_in_key =
            value.is_empty() && fragment.rsplit_once('&').is_some_and(|(_, last)| !last.contains('='));
        if is_shortened || ends_in_key {
            return Err(ParamError::GameCutOff);
        }
        if !is_name(key) {
            value.truncate(value.trim_end_matches(is_punctuation).len());
        }
    }
    Ok(params)
}

/// A name may hold any character.
fn is_name(key: &str) -> bool {
    key.ends_with("-name")
}

/// What may end the sentence, the bracket or the quotation that a link stands in.
fn is_punctuation(c: char) -> bool {
    c.is_ascii_punctuation() || matches!(c, ' ' | '«' | '»' | '‘'..='”' | '،' | '؟' | '。')
}

/// The whole address of the invitation with this code, for the page at this address.
pub fn invitation_link(page: &str, code: &str) -> String {
    link_to_newest(page, &format!("open=join&code={code}"))
}

/// Likewise of a private link.
pub fn private_link(page: &str, code: &str) -> String {
    link_to_newest(page, &format!("open=seat&code={code}"))
}

/// Likewise of a link to a game under these rules.
pub fn link_under(rules: RuleSet, page: &str, fragment: &str) -> String {
    if rules.is_original() { format!("{page}#{fragment}") } else { link_to_newest(page, fragment) }
}

/// It leads through a page that opens the newest release, even where an older one is kept that knows no such link.
fn link_to_newest(page: &str, fragment: &str) -> String {
    let folder = page.rsplit_once('/').map_or(page, |(folder, _)| folder);
    format!("{folder}/invitation.html#{fragment}")
}
