//! The hashes from which a game's keys and throws come.

use sha2::{Digest, Sha256};

use crate::rules::{Sticks, Throw};

pub type Hash = [u8; 32];

/// The number of a chain's last link. Each turn uses one up.
const LAST_LINK: usize = 1024;

/// SHA-256 of `senet/`, a label, a zero byte and the parts. Only the last part may vary in length.
pub fn labelled(label: &str, parts: &[&[u8]]) -> Hash {
    let start = Sha256::new().chain_update("senet/").chain_update(label).chain_update([0]);
    parts.iter().fold(start, Digest::chain_update).finalize().into()
}

/// The first bytes of a hash.
pub fn shortened<const BYTES: usize>(hash: Hash) -> [u8; BYTES] {
    std::array::from_fn(|index| hash[index])
}

/// The links of a chain from 0 to the one with this number. Each is the hash of the next, so a link gives away the
/// earlier ones and proves itself, but says nothing of the later ones.
pub fn chain_to(number: usize, link: Hash) -> Vec<Hash> {
    let mut links = vec![link; number + 1];
    for index in (0..number).rev() {
        links[index] = Sha256::digest(links[index + 1]).into();
    }
    links
}

/// The whole chain of the player with this secret.
pub fn own_chain(secret: &Hash) -> Vec<Hash> {
    chain_to(LAST_LINK, labelled("chain", &[secret]))
}

/// The throw at a place in a turn, from the host's and the guest's links for that turn. Places count from 0.
pub fn throw(game: &Hash, turn: usize, place: usize, [host, guest]: [&Hash; 2]) -> Throw {
    let turn = (turn as u16).to_be_bytes();
    let place = (place as u16).to_be_bytes();
    let bits = labelled("throw", &[game, &turn, &place, host, guest])[0] >> 4;
    Sticks::all().nth(bits.into()).map_or(Throw::AllPainted, Sticks::throw)
}
