//! A turn's message, encrypted and signed. It is a Nostr event, and travels through a relay or in a link.

use base16ct::lower::encode_string as hex;
use base32ct::{Base32Unpadded, Encoding};
use chacha20poly1305::ChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use k256::schnorr::{Signature, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::hash::{Hash, labelled, shortened};
use super::turn_message::{PublicKey, TurnMessage};

/// Of the kinds of which a relay keeps only an author's latest event for each topic.
pub const KIND: u32 = 33626;
/// The most bytes of an encrypted message: 4,096 characters of Base32, which is all that some relays take.
pub const LARGEST_TURN: usize = 2560;
pub const KEPT_FOR_SECONDS: u64 = 30 * 24 * 60 * 60;
const VERSION: u8 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SignedTurn {
    pub author: PublicKey,
    /// Seconds since 1970.
    pub date: u64,
    pub topic: Hash,
    /// A nonce of 12 bytes, and the encrypted message.
    pub content: Vec<u8>,
    pub signature: [[u8; 32]; 2],
}

/// The name under which relays keep a game's turns.
pub fn topic(game: &Hash) -> Hash {
    labelled("topic", &[game])
}

pub fn public_key(secret: &Hash) -> PublicKey {
    signing_key(secret).verifying_key().to_bytes().into()
}

fn signing_key(secret: &Hash) -> SigningKey {
    // One hash in 2¹²⁸ is no key.
    let hash = labelled("sign", &[secret]);
    SigningKey::from_bytes(&hash).unwrap_or_else(|_| signing_key(&hash))
}

fn cipher(game: &Hash) -> ChaCha20Poly1305 {
    ChaCha20Poly1305::new(&labelled("key", &[game]).into())
}

impl SignedTurn {
    /// Encrypts and signs a message of the player with this secret.
    pub fn new(message: &TurnMessage, game: &Hash, secret: &Hash, date: u64) -> Option<Self> {
        let key = signing_key(secret);
        let mut plain = postcard::to_allocvec(&(VERSION, message)).ok()?;
        plain.extend_from_slice(&message.begun);
        let author: PublicKey = key.verifying_key().to_bytes().into();
        // Made from the message, a nonce is never used for two, whatever devices share the seat.
        let nonce: [u8; 12] = shortened(labelled("nonce", &[secret, &plain]));
        // With the author in it, nobody can pass a message off as their own without reading it.
        let encrypted = cipher(game).encrypt(&nonce.into(), Payload { msg: &plain, aad: &author }).ok()?;
        let mut content = nonce.to_vec();
        content.extend_from_slice(&encrypted);
        let mut signed_turn =
            Self { author, date, topic: topic(game), content, signature: Default::default() };
        let signature = key.sign_raw(&signed_turn.id(), &[0; 32]).ok()?.to_bytes();
        signed_turn.signature.as_flattened_mut().copy_from_slice(&signature);
        Some(signed_turn)
    }

    /// The message, if it is of this game and its author's own. The cheap checks come first.
    pub fn open(&self, game: &Hash) -> Option<TurnMessage> {
        if self.content.len() > LARGEST_TURN {
            return None;
        }
        let (nonce, encrypted) = self.content.split_first_chunk::<12>()?;
        let plain = cipher(game).decrypt(nonce.into(), Payload { msg: encrypted, aad: &self.author }).ok()?;
        let signature = Signature::try_from(self.signature.as_flattened()).ok()?;
        VerifyingKey::from_bytes(&self.author).ok()?.verify_raw(&self.id(), &signature).ok()?;
        let (message, begun) = postcard::take_from_bytes(plain.strip_prefix(&[VERSION])?).ok()?;
        Some(TurnMessage { begun: begun.to_vec(), ..message })
    }

    /// Whether a relay keeps this one in place of the other, by NIP-01's rule.
    pub fn outdoes(&self, other: &Self) -> bool {
        (self.date, other.id()) > (other.date, self.id())
    }

    pub fn has_expired(&self, date: u64) -> bool {
        self.date.saturating_add(KEPT_FOR_SECONDS) <= date
    }

    /// The event's id, as NIP-01 defines it.
    pub fn id(&self) -> Hash {
        let author = hex(&self.author);
        let date = self.date;
        let tags = self.tags();
        let content = self.content_text();
        Sha256::digest(format!(r#"[0,"{author}",{date},{KIND},{tags},"{content}"]"#)).into()
    }

    /// The event's tags, as JSON.
    pub fn tags(&self) -> String {
        format!(
            r#"[["d","{}"],["expiration","{}"]]"#,
            hex(&self.topic),
            self.date.saturating_add(KEPT_FOR_SECONDS)
        )
    }

    pub fn content_text(&self) -> String {
        Base32Unpadded::encode_string(&self.content)
    }
}
