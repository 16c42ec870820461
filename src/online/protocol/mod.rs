//! One player's side of a game by turns: what they know, what they write, and what they accept.

mod rematch;
mod shared_seat;
mod water;

use serde::{Deserialize, Serialize};

use super::hash::{self, Hash, labelled, own_chain, shortened};
use super::log::{self, Role};
use super::signed_turn::public_key;
use super::turn_message::{PublicKey, Remarks, Seal, TurnMessage};
use crate::formats::invitation_v1::{Commitment, Invitation};
use crate::rules::{Action, Game, PerSide, Phase, RuleSet, Side, Throw};
use crate::session::length::{is_too_long, turn_ends};
use crate::session::{Match, tidy_name};

/// Why a message changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProtocolError {
    /// It is not from or for a player of this game.
    Stranger,
    /// The host is playing with somebody else.
    Taken,
    /// A move breaks the rules.
    Illegal,
    /// It changes a turn that has been played.
    Rewritten,
    /// A throw is not the one that both chains give.
    FalseThrow,
}

/// The other player, as far as they are known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Friend {
    key: Option<PublicKey>,
    /// The last link that they have shown.
    link: Option<Hash>,
    seal: Seal,
    /// Whether a message of theirs has come.
    pub has_written: bool,
    pub name: String,
    pub remarks: Remarks,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Protocol {
    pub invitation: Invitation,
    /// The source of the player's signing key, chain and seals.
    pub secret: Hash,
    pub key: PublicKey,
    pub name: String,
    pub remarks: Remarks,
    pub friend: Friend,
    /// The whole turns so far.
    log: Vec<u8>,
    /// The host's and the guest's wins in the games before this rematch.
    pub earlier_wins: [u16; 2],
    #[serde(skip)]
    pub guards: Guards,
}

/// What keeps a rematch, and a seat in several browsers, as fair as a first game in one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guards {
    /// Link 0 of the friend's chain, if they were bound to it before this device saw a link of theirs.
    friends_anchor: Option<Hash>,
    /// The player's steps in a turn that is not finished, as in a log.
    begun: Vec<u8>,
    /// Whether another browser may have the seat too.
    pub is_shared: bool,
    /// Whether it has come from a private link.
    is_restored: bool,
}

fn commitment(secret: &Hash) -> Commitment {
    Commitment { key: public_key(secret), anchor: own_chain(secret)[0] }
}

impl Protocol {
    /// A new game, made from random bytes, with the player as its host.
    pub fn host(rules: RuleSet, part_of: Option<Match>, name: &str, random: &Hash) -> Self {
        let secret = labelled("secret", &[random]);
        let password = shortened(labelled("password", &[random]));
        let terms = Invitation::write_terms(rules, part_of);
        let host_name = tidy_name(name);
        Self::new(Invitation { password, host: commitment(&secret), terms, host_name }, secret, name)
    }

    pub fn join(invitation: Invitation, name: &str, random: &Hash) -> Self {
        Self::new(invitation, labelled("secret", &[random]), name)
    }

    fn new(invitation: Invitation, secret: Hash, name: &str) -> Self {
        let key = public_key(&secret);
        let Commitment { key: host, anchor } = invitation.host;
        let mut friend = Friend::default();
        if key != host {
            friend.key = Some(host);
            friend.link = Some(anchor);
            friend.name = tidy_name(&invitation.host_name);
        }
        let name = tidy_name(name);
        let remarks = Remarks::default();
        Self {
            invitation,
            secret,
            key,
            name,
            remarks,
            friend,
            log: Vec::new(),
            earlier_wins: [0; 2],
            guards: Guards::default(),
        }
    }

    pub fn role(&self) -> Role {
        if self.key == self.invitation.host.key { Role::Host } else { Role::Guest }
    }

    pub fn side(&self) -> Side {
        self.role().side(self.invitation.rules())
    }

    /// The secret of both players, from which the topic, the messages' key and the throws come.
    pub fn shared_secret(&self) -> Hash {
        let Invitation { password, host, terms, .. } = &self.invitation;
        labelled("game", &[password, &host.key, &host.anchor, terms.as_bytes()])
    }

    /// The keys of both players, unless anybody may still join.
    pub fn authors(&self) -> Option<[PublicKey; 2]> {
        Some([self.key, self.friend.key?])
    }

    pub fn log(&self) -> &[u8] {
        &self.log
    }

    /// The game up to the end of the last whole turn.
    pub fn game(&self) -> Game {
        let rules = self.invitation.rules();
        log::read(rules, &self.log).unwrap_or_else(|| Game::new(rules))
    }

    /// If both resign at once, the host does.
    pub fn resigned(&self) -> Option<Side> {
        let remarks = self.by_role(self.remarks, self.friend.remarks);
        let role = [Role::Host, Role::Guest].into_iter().find(|&role| remarks[role as usize].has_resigned)?;
        Some(role.side(self.invitation.rules()))
    }

    pub fn winner(&self) -> Option<Side> {
        self.game().position().winner().or(self.resigned().map(Side::other))
    }

    /// Something of the player's and of the friend's, by side.
    pub fn both<T>(&self, own: T, friends: T) -> PerSide<T> {
        PerSide(if self.side() == Side::Light { [own, friends] } else { [friends, own] })
    }

    /// Likewise, with the host's first.
    fn by_role<T>(&self, own: T, friends: T) -> [T; 2] {
        if self.role() == Role::Host { [own, friends] } else { [friends, own] }
    }

    /// Each side's wins in the games before this rematch.
    pub fn earlier_wins_by_side(&self) -> PerSide<u16> {
        let role = self.role();
        self.both(self.earlier_wins[role as usize], self.earlier_wins[role.other() as usize])
    }

    /// Whether the player is to throw or to rescue.
    fn is_due(&self, game: &Game) -> bool {
        let is_own_turn = game.phase() == Phase::Throw && game.position().turn() == self.side();
        is_own_turn && self.friend.link.is_some() && self.resigned().is_none() && !is_too_long(game)
    }

    /// The player's next throw, if one is due and they can no longer choose the rescue instead. `game` is the log's
    /// game with the player's unfinished turn.
    pub fn coming_throw(&self, game: &Game) -> Option<Throw> {
        if !self.is_due(game) || self.may_rescue(game) {
            return None;
        }
        let turn = turn_ends(game).len() + 1;
        let their_link = self.friend.link?;
        let links = self.by_role(own_chain(&self.secret)[turn], their_link);
        let place = game.turns().len() - self.log.len();
        Some(hash::throw(&self.shared_secret(), turn, place, links.each_ref()))
    }

    /// Follows the player's steps on the table as far as they are the agreed ones, and returns the game so far. A turn
    /// that they finish goes into the log for good, and no step before it can be taken back either.
    pub fn follow_table(&mut self, on_table: &[Action]) -> Game {
        if self.resigned().is_some() {
            self.guards.begun.clear();
        }
        let so_far = log::replay(self.invitation.rules(), &self.played_steps());
        let mut game = so_far.unwrap_or_else(|| self.game());
        for &step in on_table.strip_prefix(&game.actions()[..]).unwrap_or_default() {
            let is_agreed = match step {
                Action::Throw(throw) => self.coming_throw(&game) == Some(throw),
                Action::Move(_) => game.phase() != Phase::Throw || self.may_rescue(&game),
            };
            if !is_agreed || game.apply(step).is_err() {
                break;
            }
            if matches!(game.phase(), Phase::Move(_)) {
                continue;
            } else if turn_ends(&game).last() == Some(&game.turns().len()) {
                self.set_log(&log::write(&game));
            } else {
                self.guards.begun = log::write(&game).split_off(self.log.len());
            }
        }
        game
    }

    /// The log, with the steps of an unfinished turn.
    fn steps(&self) -> Vec<u8> {
        [&self.log[..], &self.guards.begun].concat()
    }

    fn set_log(&mut self, log: &[u8]) {
        if self.log != log {
            self.log = log.to_vec();
            self.guards.begun.clear();
        }
    }

    /// What the player has to say. A host has nothing until somebody has joined.
    pub fn message(&self) -> Option<TurnMessage> {
        let ends = turn_ends(&self.game());
        Some(TurnMessage {
            to: self.friend.key?,
            name: self.name.clone(),
            log: self.log.clone(),
            link: own_chain(&self.secret)[self.role().last_link(ends.len())],
            seal: self.seal(&self.log, &ends),
            their_link: self.friend.link?,
            their_seal: self.friend.seal,
            remarks: self.remarks,
            begun: self.shared_steps().to_vec(),
        })
    }

    /// Whether a message of the player's says all that they have to say, whatever the friend has played since.
    pub fn is_told_by(&self, message: &TurnMessage) -> bool {
        let own_end = self.own_end(&turn_ends(&self.game()));
        Some(message.to) == self.friend.key
            && message.remarks == self.remarks
            && message.begun == self.shared_steps()
            && (message.begun.is_empty() || message.log == self.log)
            && message.log.len() >= own_end
            && self.log.starts_with(&message.log)
    }

    /// Takes in a message that is known to be by this author, unless it is the player's own.
    pub fn hear(&mut self, author: PublicKey, message: &TurnMessage) -> Result<(), ProtocolError> {
        if self.friend.key.is_some_and(|friend| friend != author) || author == self.key {
            return Err(ProtocolError::Stranger);
        }
        if message.to != self.key {
            let is_newcomer = self.role() == Role::Guest && self.log.is_empty();
            return Err(if is_newcomer { ProtocolError::Taken } else { ProtocolError::Stranger });
        }
        let game = log::read(self.invitation.rules(), &message.log).ok_or(ProtocolError::Illegal)?;
        let ends = turn_ends(&game);
        let known = turn_ends(&self.game()).len();
        // Where two of the player's devices have played one turn, the friend's answer says which counts.
        let is_news =
            ends.len() > known || (ends.len() == known && known > 0 && Role::of_turn(known) == self.role());
        if is_news || self.friend.link.is_none() {
            let plays_on_after_resigning =
                self.friend.remarks.has_resigned && self.role().other().last_turn(ends.len()) > known;
            if plays_on_after_resigning
                || (self.own_end(&ends) > 0 && message.their_seal != self.seal(&message.log, &ends))
            {
                return Err(ProtocolError::Rewritten);
            }
            self.check_throws(&game, &ends, message.link, known)?;
            self.set_log(&message.log);
            self.friend.key = Some(author);
            self.friend.link = Some(message.link);
            self.friend.seal = message.seal;
        } else if !self.log.starts_with(&message.log) {
            return Err(ProtocolError::Rewritten);
        }
        if !self.friend.has_written {
            self.friend.has_written = true;
            self.friend.name = tidy_name(&message.name);
        }
        self.friend.remarks.add(message.remarks);
        Ok(())
    }

    /// How many steps there are up to the end of the player's last turn.
    fn own_end(&self, ends: &[usize]) -> usize {
        ends[..self.role().last_turn(ends.len())].last().copied().unwrap_or(0)
    }

    fn seal(&self, log: &[u8], ends: &[usize]) -> Seal {
        shortened(labelled("seal", &[&self.secret, &log[..self.own_end(ends)]]))
    }

    /// Checks that the friend's link goes on from the one they showed after `known` turns, and every throw by the
    /// links.
    fn check_throws(
        &self,
        game: &Game,
        ends: &[usize],
        link: Hash,
        known: usize,
    ) -> Result<(), ProtocolError> {
        let friend = self.role().other();
        let shared = self.shared_secret();
        let own = own_chain(&self.secret);
        let theirs = hash::chain_to(friend.last_link(ends.len()), link);
        let is_another_chain = self.guards.friends_anchor.is_some_and(|anchor| anchor != theirs[0])
            || self.friend.link.is_some_and(|shown| theirs.get(friend.last_link(known)) != Some(&shown));
        if is_another_chain {
            return Err(ProtocolError::FalseThrow);
        }
        let mut start = 0;
        for (turn, &end) in (1..).zip(ends) {
            let links = self.by_role(&own[turn], &theirs[turn]);
            for (place, played) in game.turns()[start..end].iter().enumerate() {
                if played.throw.is_some_and(|throw| throw != hash::throw(&shared, turn, place, links)) {
                    return Err(ProtocolError::FalseThrow);
                }
            }
            start = end;
        }
        Ok(())
    }
}
