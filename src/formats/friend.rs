//! `senet-friend 1` and `2`: the player's seat in a game against a friend, with its keys. Only the online client looks
//! inside it. Version 2 has more bytes at the end of the seat.

use super::save::{END, body};
use crate::checksum::checksum;
use crate::session::GameId;

const HEADER_1: &str = "senet-friend 1\n";
const HEADER: &str = "senet-friend 2\n";
const KEYS: &[&str] = &["id progress relays seat check"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FriendSave {
    /// The game's.
    pub id: GameId,
    /// Of two saves of one seat, the later has more.
    pub progress: u32,
    /// The fingerprint of the list of relays that the player has agreed to on this device, or 0.
    pub agreed_relays: u32,
    pub seat: Vec<u8>,
}

pub fn write(FriendSave { id, progress, agreed_relays, seat }: &FriendSave) -> String {
    // Unlike Base32, these digits cannot spell `end` where a mail wraps the line.
    let digits = base16ct::lower::encode_string(seat);
    let check = checksum(seat);
    format!(
        "{HEADER}id={id}\nprogress={progress}\nrelays={agreed_relays}\nseat={digits}\ncheck={check}\n{END}"
    )
}

pub fn read(text: &str) -> Option<FriendSave> {
    let params = body(text, HEADER, KEYS).or_else(|| body(text, HEADER_1, KEYS))?;
    let seat = base16ct::lower::decode_vec(params.get("seat")?).ok()?;
    (params.get("check")?.parse() == Ok(checksum(&seat))).then_some(FriendSave {
        id: GameId::parse(params.get("id")?)?,
        progress: params.get("progress")?.parse().ok()?,
        agreed_relays: params.get("relays")?.parse().ok()?,
        seat,
    })
}
