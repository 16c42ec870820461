//! What the table says and offers in a game against a friend.

use crate::formats::standing::{Attention, DeliveryStatus, OnlineStatus, Rematch};
use crate::session::Session;
use crate::text::{Narrator, Word, Words};
use crate::ui::{FriendAction, OnlineTask, Request, Route};

pub fn delivery_word(delivery: DeliveryStatus) -> Option<Word> {
    Some(match delivery {
        DeliveryStatus::Settled | DeliveryStatus::TooLong => return None,
        DeliveryStatus::Sending => Word::DeliverySending,
        DeliveryStatus::Sent => Word::DeliverySent,
        DeliveryStatus::Unsent => Word::DeliveryUnsent,
        DeliveryStatus::WrongClock => Word::DeliveryWrongClock,
        DeliveryStatus::Unreachable => Word::DeliveryUnreachable,
        DeliveryStatus::Paused => Word::DeliveryPaused,
        DeliveryStatus::NoKeys => Word::DeliveryNoKeys,
        DeliveryStatus::Fetching => Word::DeliveryFetching,
        DeliveryStatus::ThrowHeld => Word::DeliveryThrowHeld,
        DeliveryStatus::RescueHeld => Word::DeliveryRescueHeld,
    })
}

pub fn is_fetching(status: Option<&OnlineStatus>) -> bool {
    status.is_some_and(|status| status.delivery == DeliveryStatus::Fetching)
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
pub fn news(status: &OnlineStatus, session: &Session, words: &Words) -> Option<String> {
    let narrator = Narrator { words, seats: session.seats() };
    let friend = narrator.seats.viewpoint().other();
    match status.rematch {
        Rematch::Friend => Some(narrator.about(wish_for_rematch(session), friend)),
        Rematch::Player if status.delivery == DeliveryStatus::Sent => {
            let word = if session.match_goes_on() { Word::MatchAwaited } else { Word::FriendAskedRematch };
            Some(narrator.about(word, friend))
        }
        _ => delivery_word(status.delivery).map(|word| narrator.about(word, friend)),
    }
}

fn wish_for_rematch(session: &Session) -> Word {
    if session.match_goes_on() { Word::MatchReady } else { Word::FriendWantsRematch }
}

/// Why a game wants the player to look at it.
pub fn attention_sentence(attention: Attention, session: &Session, words: &Words) -> String {
    let friend = session.seats().viewpoint().other();
    let word = match attention {
        Attention::Turn => Word::FriendWaits,
        Attention::Rematch => wish_for_rematch(session),
        Attention::Ended if session.resigner() == Some(friend) => Word::FriendResigned,
        Attention::Ended => Word::FriendEnded,
        Attention::Stuck | Attention::None => Word::FriendStuck,
    };
    Narrator { words, seats: session.seats() }.about(word, friend)
}

/// The button beside the board, if one is needed.
pub fn offer(status: &OnlineStatus, session: &Session) -> Option<(Word, Request)> {
    /// The private link is offered while the first turns wait, when a chat's own browser may be about to close.
    const FIRST_THROWS: usize = 8;
    let is_early = session.game().throw_count() <= FIRST_THROWS && status.delivery == DeliveryStatus::Sent;
    // Whoever has had the link to one game needs the new one of its rematch.
    let has_had_link = !status.private_code.is_empty();
    let wants_link = has_had_link == session.is_rematch();
    if status.delivery == DeliveryStatus::Fetching {
        Some((Word::ButtonFriend, Request::Open(Route::Friend)))
    } else if session.awaits_friend() && !session.is_rematch() {
        Some((Word::FriendShowInvitation, Request::Open(Route::Friend)))
    } else if status.rematch == Rematch::Friend {
        let task = OnlineTask::In(session.id(), FriendAction::Rematch);
        Some((
            if session.match_goes_on() { Word::MatchNext } else { Word::FriendRematch },
            Request::OnlineTask(task),
        ))
    } else if status.delivery.is_trouble() {
        Some((remedy(status.delivery), Request::Open(Route::Friend)))
    } else if session.is_cut_off() {
        Some((Word::FriendWhatNow, Request::Open(Route::Friend)))
    } else if is_early && status.may_share && wants_link {
        Some((Word::SeatOffer, Request::Open(Route::PrivateLink(session.id()))))
    } else {
        None
    }
}
