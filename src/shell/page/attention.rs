//! Telling the player that a friend waits: on the menu's button, in the tab's title, on the app's icon, and by a
//! notification if they have asked for those.

use super::Page;
use crate::formats::standing::Attention;
use crate::play::friend::attention_sentence;
use crate::shell::message::PageEffect;
use crate::store::games;
use crate::text::Word;

impl Page {
    /// Whether a game that is not on the table wants the player.
    pub fn has_waiting_game(&self) -> bool {
        self.attention.iter().any(|&(id, _)| id != self.table.own_game().id())
    }

    pub fn title(&self) -> String {
        self.cx.words.text(match self.attention.first() {
            Some((_, Attention::Turn)) => Word::FriendTitle,
            Some((_, Attention::Rematch | Attention::Ended)) => Word::FriendTitleNews,
            _ => Word::PageTabTitle,
        })
    }

    /// Reads the games' statuses again, after a change to the store.
    pub(super) fn follow_attention(&mut self) {
        let now = games::wanting_attention(&self.store);
        if now == self.attention {
            return;
        }
        let from_friends = now.iter().filter(|game| game.1 != Attention::Stuck);
        self.effects.push(PageEffect::Badge(from_friends.clone().count() as u32));
        // What was stored before the online client started is no news.
        if self.cx.settings.notifies && !self.cx.is_visible && self.is_online_ready() {
            for &(id, attention) in from_friends.filter(|game| !self.attention.contains(game)) {
                if let Some(session) = games::get(&self.store, id) {
                    self.effects.push(PageEffect::Notify(
                        id,
                        attention_sentence(attention, &session, &self.cx.words),
                    ));
                }
            }
        }
        self.attention = now;
    }
}
