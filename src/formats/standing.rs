//! `senet-standing 1` and `2`: how a game against a friend stands on its way between the devices.
//!
//! The online client writes it anew whenever it runs, for the table and the screens of every tab to show.

use super::save::{END, body, number_in, optional};
use crate::rules::PerSide;
use crate::session::GameId;
use crate::text::joined;

const HEADER_1: &str = "senet-standing 1\n";
const HEADER: &str = "senet-standing 2\n";
const KEYS_OF_ALL: &str = "delivery code light-reaction dark-reaction rematch next";
const KEYS_FROM_2: &str = "attention may-share private";
/// `delivery`, `rematch` and `attention` are places in these.
const DELIVERIES: [DeliveryStatus; 12] = [
    DeliveryStatus::Settled,
    DeliveryStatus::Sending,
    DeliveryStatus::Sent,
    DeliveryStatus::Unsent,
    DeliveryStatus::WrongClock,
    DeliveryStatus::Unreachable,
    DeliveryStatus::Paused,
    DeliveryStatus::NoKeys,
    DeliveryStatus::TooLong,
    DeliveryStatus::Fetching,
    DeliveryStatus::ThrowHeld,
    DeliveryStatus::RescueHeld,
];
const REMATCHES: [Rematch; 3] = [Rematch::Nobody, Rematch::Player, Rematch::Friend];
const ATTENTIONS: [Attention; 5] =
    [Attention::None, Attention::Stuck, Attention::Ended, Attention::Rematch, Attention::Turn];

/// Why a game wants the player to look at it. The later are the more pressing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Attention {
    #[default]
    None,
    /// Nothing reaches the friend until the player helps.
    Stuck,
    /// The friend has won or resigned, and the player has yet to see it.
    Ended,
    /// Likewise, the friend would like a rematch.
    Rematch,
    Turn,
}

/// What has become of the player's last turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DeliveryStatus {
    /// The friend has answered it, or there has been none.
    #[default]
    Settled,
    Sending,
    /// A relay has taken it, and has given it back when asked.
    Sent,
    /// No relay takes it.
    Unsent,
    /// The relays refuse it, because the device's clock is wrong.
    WrongClock,
    /// Nothing waits to be sent, but no relay answers, so the friend's turn cannot come.
    Unreachable,
    /// The site's relays are not those that the player agreed to, or play with a friend is turned off.
    Paused,
    /// The device has the game, but not its keys.
    NoKeys,
    /// The game has ended at its limit, with the friend's turn.
    TooLong,
    /// The seat has come from a private link, and the moves have yet to follow.
    Fetching,
    /// The seat is in several browsers, and its extra throw waits until a relay takes the move before it.
    ThrowHeld,
    /// Likewise, its rescue cannot go as a link.
    RescueHeld,
}

impl DeliveryStatus {
    /// Whether the game cannot go on unless the player does something.
    pub fn is_trouble(self) -> bool {
        !matches!(self, Self::Settled | Self::Sending | Self::Sent | Self::TooLong | Self::Fetching)
    }
}

/// A player's latest reaction. Its number grows with each, and is 0 before the first.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub struct Reaction {
    pub number: u16,
    /// A place in [`REACTIONS`](crate::text::reactions::REACTIONS).
    pub kind: u8,
}

/// Who has asked for a rematch that has not begun.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rematch {
    #[default]
    Nobody,
    Player,
    Friend,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OnlineStatus {
    pub delivery: DeliveryStatus,
    /// What a link can take to the friend: the invitation until they have joined, and then the latest turn.
    pub code: String,
    pub reactions: PerSide<Reaction>,
    pub rematch: Rematch,
    /// The rematch, once it has begun.
    pub next: Option<GameId>,
    pub attention: Attention,
    /// Whether the player can be given their private link.
    pub may_share: bool,
    /// That link's code, once they have asked for it.
    pub private_code: String,
}

pub fn write(status: &OnlineStatus) -> String {
    let OnlineStatus { delivery, code, reactions, rematch, next, attention, may_share, private_code } =
        status;
    let [light, dark] = reactions.0.map(|it| u64::from(it.number) << 8 | u64::from(it.kind));
    let delivery = number_in(&DELIVERIES, *delivery);
    let rematch = number_in(&REMATCHES, *rematch);
    let next = joined(next, "");
    let attention = number_in(&ATTENTIONS, *attention);
    let may_share = u8::from(*may_share);
    format!(
        "{HEADER}delivery={delivery}\ncode={code}\nlight-reaction={light}\ndark-reaction={dark}\nrematch={rematch}\n\
         next={next}\nattention={attention}\nmay-share={may_share}\nprivate={private_code}\n{END}"
    )
}

pub fn read(text: &str) -> Option<OnlineStatus> {
    let params =
        body(text, HEADER, &[KEYS_OF_ALL, KEYS_FROM_2]).or_else(|| body(text, HEADER_1, &[KEYS_OF_ALL]))?;
    let number = |key| params.get(key)?.parse::<u64>().ok();
    let reaction = |key| number(key).map(|both| Reaction { number: (both >> 8) as u16, kind: both as u8 });
    Some(OnlineStatus {
        delivery: *DELIVERIES.get(number("delivery")? as usize)?,
        code: params.get("code")?.to_owned(),
        reactions: PerSide([reaction("light-reaction")?, reaction("dark-reaction")?]),
        rematch: *REMATCHES.get(number("rematch")? as usize)?,
        next: optional(&params, "next", GameId::parse)?,
        attention: *ATTENTIONS.get(number("attention").unwrap_or(0) as usize)?,
        may_share: number("may-share") == Some(1),
        private_code: params.get("private").unwrap_or_default().to_owned(),
    })
}
