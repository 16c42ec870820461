//! The messages to and from a relay, as NIP-01 defines them.

use base16ct::lower::encode_string as hex;
use base32ct::{Base32Unpadded, Encoding};

use super::hash::Hash;
use super::signed_turn::{KIND, SignedTurn};
use super::turn_message::PublicKey;

/// The most characters in a relay's message. The largest signed turn comes to under a third of it.
pub const LARGEST_FRAME: usize = 16 << 10;

/// What a relay says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RelayMessage {
    /// A turn for the subscription of this name.
    Turn(String, SignedTurn),
    /// It has sent all that it held for the subscription of this name.
    End(String),
    /// It has ended the subscription of this name.
    Closed(String, RelayAnswer),
    /// Its answer to an event. Some relays name no event when they refuse one.
    Answer(Option<Hash>, RelayAnswer),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelayAnswer {
    Taken,
    /// It takes no more events just now.
    Busy,
    WrongDate,
    /// It will never take this event, but may take another.
    Invalid,
    /// It wants a payment, a login or a proof of work, or has shut the player out. Asking again is of no use.
    Barred,
    /// It has failed, and may do better another time.
    Failed,
    /// The connection has closed, or has brought no answer in time.
    Silent,
}

/// A value that has been parsed from JSON. The browser does the parsing, which would be a fifth of the download.
pub trait Json: Sized {
    /// The field of an object, or the item of an array, with this name or number.
    fn get(&self, key: &str) -> Option<Self>;
    fn text(&self) -> Option<String>;
    fn number(&self) -> Option<f64>;
    fn is_true(&self) -> bool;
}

/// `None` for what is malformed, or of no use here.
pub fn read(frame: &impl Json) -> Option<RelayMessage> {
    let text = |key| frame.get(key)?.text();
    match text("0")?.as_str() {
        "EVENT" => Some(RelayMessage::Turn(text("1")?, signed_turn(&frame.get("2")?)?)),
        "EOSE" => text("1").map(RelayMessage::End),
        "CLOSED" => Some(RelayMessage::Closed(text("1")?, answer(false, &text("2").unwrap_or_default()))),
        "OK" => Some(RelayMessage::Answer(
            bytes(text("1")?.as_bytes()),
            answer(frame.get("2")?.is_true(), &text("3").unwrap_or_default()),
        )),
        _ => None,
    }
}

/// The id, the kind and the other tags are not read. The signature holds only if they are as they have to be.
fn signed_turn(event: &impl Json) -> Option<SignedTurn> {
    let text = |key| event.get(key)?.text();
    let signature = text("sig")?;
    let (first, second) = signature.as_bytes().split_at_checked(64)?;
    Some(SignedTurn {
        author: bytes(text("pubkey")?.as_bytes())?,
        date: event.get("created_at")?.number()? as u64,
        topic: bytes(event.get("tags")?.get("0")?.get("1")?.text()?.as_bytes())?,
        content: Base32Unpadded::decode_vec(&text("content")?).ok()?,
        signature: [bytes(first)?, bytes(second)?],
    })
}

fn bytes(digits: &[u8]) -> Option<[u8; 32]> {
    base16ct::lower::decode_vec(digits).ok()?.try_into().ok()
}

/// NIP-01 fixes only the first word of a reason, and relays have many ways to say that a date is wrong.
fn answer(is_taken: bool, reason: &str) -> RelayAnswer {
    let reason = reason.to_ascii_lowercase();
    let is_about_date =
        ["created_at", "creation date", "future", "expired", "too old", "too late", "too early"]
            .iter()
            .any(|words| reason.contains(words));
    match reason.split(':').next().unwrap_or_default() {
        _ if is_taken => RelayAnswer::Taken,
        "duplicate" => RelayAnswer::Taken,
        "rate-limited" => RelayAnswer::Busy,
        "pow" | "restricted" | "auth-required" | "mute" | "unsupported" => RelayAnswer::Barred,
        _ if is_about_date => RelayAnswer::WrongDate,
        "blocked" => RelayAnswer::Barred,
        "invalid" => RelayAnswer::Invalid,
        _ => RelayAnswer::Failed,
    }
}

pub fn publish(signed_turn: &SignedTurn) -> String {
    format!(r#"["EVENT",{}]"#, event(signed_turn))
}

/// A signed turn as an event in JSON.
pub fn event(signed_turn: &SignedTurn) -> String {
    let id = hex(&signed_turn.id());
    let author = hex(&signed_turn.author);
    let signature = hex(signed_turn.signature.as_flattened());
    let date = signed_turn.date;
    let tags = signed_turn.tags();
    let content = signed_turn.content_text();
    format!(
        r#"{{"id":"{id}","pubkey":"{author}","created_at":{date},"kind":{KIND},"tags":{tags},"content":"{content}","sig":"{signature}"}}"#
    )
}

/// The filters for the turns on these topics: by the two players, or by anybody where a guest has yet to join. Each
/// comes after a comma.
pub fn filters(games: &[(Hash, Option<[PublicKey; 2]>)]) -> String {
    // Each is the inside of a JSON array.
    let mut topics = String::new();
    let mut authors = String::new();
    let mut open_topics = String::new();
    let add = |list: &mut String, key: &Hash| {
        if !list.is_empty() {
            list.push(',');
        }
        *list += &format!(r#""{}""#, hex(key));
    };
    for (topic, players) in games {
        match players {
            Some([first, second]) => {
                add(&mut topics, topic);
                add(&mut authors, first);
                add(&mut authors, second);
            }
            None => add(&mut open_topics, topic),
        }
    }
    let mut filters = String::new();
    if !topics.is_empty() {
        filters += &format!(r##",{{"kinds":[{KIND}],"#d":[{topics}],"authors":[{authors}]}}"##);
    }
    if !open_topics.is_empty() {
        filters += &format!(r##",{{"kinds":[{KIND}],"#d":[{open_topics}]}}"##);
    }
    filters
}

/// The filter for one event, after a comma.
pub fn filter_by_id(id: &Hash) -> String {
    format!(r#",{{"ids":["{}"]}}"#, hex(id))
}

pub fn subscribe(name: &str, filters: &str) -> String {
    format!(r#"["REQ","{name}"{filters}]"#)
}

pub fn unsubscribe(name: &str) -> String {
    format!(r#"["CLOSE","{name}"]"#)
}
