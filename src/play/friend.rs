//! What the table says and offers in a game against a friend.

use crate::formats::standing::{DeliveryStatus, OnlineStatus, Rematch};
use crate::session::Session;
use crate::text::{Narrator, Word};
use crate::ui::{FriendAction, OnlineTask, Request, Route};

pub fn delivery_word(delivery: DeliveryStatus) -> Option<Word> {
    Some(match delivery {
        DeliveryStatus::Settled => return None,
        DeliveryStatus::Sending => Word::DeliverySending,
        DeliveryStatus::Sent => Word::DeliverySent,
        DeliveryStatus::Unsent => Word::DeliveryUnsent,
        DeliveryStatus::WrongClock => Word::DeliveryWrongClock,
        DeliveryStatus::Unreachable => Word::DeliveryUnreachable,
        DeliveryStatus::Paused => Word::DeliveryPaused,
        DeliveryStatus::NoKeys => Word::DeliveryNoKeys,
        DeliveryStatus::TooLong => Word::DeliveryTooLong,
    })
}

/// The label of the button that helps in a trouble.
pub fn remedy(delivery: DeliveryStatus) -> Word {
    match delivery {
        DeliveryStatus::Unsent | DeliveryStatus::WrongClock | DeliveryStatus::Unreachable => {
            Word::FriendSendTurn
        }
        DeliveryStatus::Paused => Word::FriendConnect,
        _ => Word::ButtonFriend,
    }
}

/// A few words on the last turn's delivery, or on a rematch.
pub fn news(status: &OnlineStatus, narrator: Narrator) -> Option<String> {
    let friend = narrator.seats.viewpoint().other();
    match status.rematch {
        Rematch::Friend => Some(narrator.about(Word::FriendWantsRematch, friend)),
        Rematch::Player if status.delivery == DeliveryStatus::Sent => {
            Some(narrator.about(Word::FriendAskedRematch, friend))
        }
        _ => delivery_word(status.delivery).map(|word| narrator.about(word, friend)),
    }
}

/// The button beside the board, if one is needed.
pub fn offer(status: &OnlineStatus, session: &Session) -> Option<(Word, Request)> {
    if session.awaits_friend() && !session.is_rematch() {
        Some((Word::FriendShowInvitation, Request::Open(Route::Friend)))
    } else if status.rematch == Rematch::Friend {
        let task = OnlineTask::In(session.id(), FriendAction::Rematch);
        Some((Word::FriendRematch, Request::OnlineTask(task)))
    } else if status.delivery.is_trouble() {
        Some((remedy(status.delivery), Request::Open(Route::Friend)))
    } else {
        None
    }
}
