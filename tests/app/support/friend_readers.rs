//! What must hold whatever a friend's link, a turn, a relay's message or a stored seat is made of.
//!
//! Checks and signatures would stop nearly any change, so the bytes are laid over something true and those are mended.

use std::sync::LazyLock;

use base32ct::{Base32Unpadded, Encoding};
use senet::formats::{code, friend};
use senet::online::client::OnlineMessage;
use senet::online::seat::OnlineSeat;
use senet::online::signed_turn::SignedTurn;
use senet::shell::bridge::{decode, encode};
use senet::ui::Route;

use super::relays::{Relays, delivered, frame};
use super::tab::{Stored, Tab};

/// Ada's device while Ben's turn is on its way, with Ben's seat and her invitation.
struct Waiting {
    stored: Stored,
    ben: OnlineSeat,
    invitation: String,
}

static WAITING: LazyLock<Waiting> = LazyLock::new(|| {
    let mut relays = Relays::default();
    let mut ada = Tab::device(1);
    let mut ben = Tab::device(2);
    let invitation = ada.invite("Ada");
    relays.serve(ben.join(&invitation, "Ben"));
    for _ in 0..3 {
        relays.serve(&mut ada).play_turn();
        relays.serve(&mut ada);
        relays.serve(&mut ben).play_turn();
        relays.serve(&mut ben);
    }
    Waiting { stored: ada.stored, ben: seat_in(&ben.stored).1, invitation }
});

fn seat_in(stored: &Stored) -> (friend::FriendSave, OnlineSeat) {
    let save = stored.values().find_map(|text| friend::read(text)).unwrap();
    (save.clone(), OnlineSeat::read(&save).unwrap())
}

fn laid_over(mut truth: Vec<u8>, bytes: &[u8]) -> Vec<u8> {
    truth.resize(truth.len().max(bytes.len()), 0);
    for (byte, change) in truth.iter_mut().zip(bytes) {
        *byte ^= change;
    }
    truth
}

fn ada() -> Tab {
    Tab::open_with(WAITING.stored.clone(), "", 1)
}

/// Whatever has come before, Ben's true turn is still taken, and Ada can play on.
fn is_not_stalled(ada: &mut Tab, game: &str) {
    let turn = code::write(&[WAITING.ben.signed_turn().unwrap()].as_slice());
    assert_eq!(ada.stored[game].lines().count(), WAITING.stored[game].lines().count());
    ada.close().paste(&format!("open=turn&code={turn}")).settle();
    assert!(ada.game() == &WAITING.ben.protocol.game() && ada.session().is_awaited());
}

/// The code of an invitation, of a turn or of a private link.
pub fn code(bytes: &[u8]) {
    let mut ada = ada();
    let game = WAITING.stored["current"].clone();
    let mut private = WAITING.ben.protocol.seat_link().unwrap();
    private.invitation.host.key[0] ^= 1;
    let private = code::write(&private);
    let truths = [WAITING.invitation.rsplit('=').next().unwrap().to_owned(), WAITING.ben.code(), private];
    for (open, truth) in ["join", "turn", "seat"].into_iter().zip(truths) {
        let mut body = [vec![1], laid_over(code::contents(&truth).unwrap(), bytes)].concat();
        body.extend(
            body.iter()
                .fold(0x811c_9dc5u32, |sum, &byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
                .to_le_bytes(),
        );
        for text in
            [String::from_utf8_lossy(bytes).replace(['&', '#'], ""), Base32Unpadded::encode_string(&body)]
        {
            if ada.paste(&format!("open={open}&code={text}")).page.route().is_some()
                && let Some(accept) = ["Join", "Continue"].into_iter().find(|it| ada.control(it).is_some())
            {
                assert!(!ada.click(accept).go(Route::Friend).text().is_empty());
            }
        }
    }
    is_not_stalled(&mut ada, &game);
}

/// A turn that the friend has really signed is refused and changes nothing, or adds at most a turn of theirs.
pub fn turn(bytes: &[u8]) {
    let ben = &WAITING.ben.protocol;
    let before = seat_in(&WAITING.stored).1;
    let Some(turn) = decode(&laid_over(encode(&ben.message().unwrap()), bytes)).or_else(|| decode(bytes))
    else {
        return;
    };
    let mut after = before.clone();
    let signed_turn = SignedTurn::new(&turn, &ben.shared_secret(), &ben.secret, 9).unwrap();
    if after.receive(&signed_turn).is_err() {
        return assert_eq!(after, before);
    }
    let [known, game, truth] = [&before.protocol, &after.protocol, ben].map(|it| it.game());
    assert!(game.turns().starts_with(known.turns()));
    for (new, true_one) in game.turns().iter().zip(truth.turns()).skip(known.turns().len()) {
        assert_eq!((new.before.turn(), new.throw), (ben.side(), true_one.throw));
    }
    let mut ada = ada();
    ada.send_to_online(OnlineMessage::Heard(0, frame(&delivered(&signed_turn)).unwrap()))
        .settle()
        .play_turn();
    assert!(!ada.go(Route::Friend).text().is_empty() && ada.game().turns().starts_with(game.turns()));
}

/// A relay's message.
pub fn relay(bytes: &[u8]) {
    let texts = [bytes.to_vec(), laid_over(delivered(WAITING.ben.signed_turn().unwrap()).into(), bytes)];
    let frames: Vec<_> = texts.iter().filter_map(|text| frame(&String::from_utf8_lossy(text))).collect();
    if !frames.is_empty() {
        let mut ada = ada();
        ada.send_to_online(OnlineMessage::Opened(0));
        for frame in frames {
            ada.send_to_online(OnlineMessage::Heard(0, frame));
        }
        is_not_stalled(&mut ada, &WAITING.stored["current"]);
    }
}

/// A seat, as a made-up backup could bring it.
pub fn seat(bytes: &[u8]) {
    let mut save = seat_in(&WAITING.stored).0;
    let mut stored = WAITING.stored.clone();
    save.seat = laid_over(save.seat, bytes);
    stored.insert(format!("friend/{}", save.id), friend::write(&save));
    stored.insert(format!("standing/{}", save.id), String::from_utf8_lossy(bytes).into_owned());
    let mut ada = Tab::open_with(stored, "", 1);
    Relays::default()
        .serve(ada.paste(&format!("open=turn&code={}", WAITING.ben.code())).close())
        .throw()
        .frame();
    assert!(!ada.go(Route::Games).text().is_empty());
}
