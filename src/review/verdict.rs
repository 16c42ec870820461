//! The one sentence that judges a game, on the win screen and in the review alike.

use super::findings::Findings;
use super::luck_and_skill::{Account, LuckAndSkill};
use crate::rules::Side;
use crate::text::Word;
use crate::ui::ScreenContext;

/// The least difference in what the moves gave away, in points, that the verdict mentions.
const NOTABLE: i32 = 5;
/// A chance, in percent, that counts as far ahead, and one that counts as ahead.
const FAR_AHEAD: i32 = 80;
const AHEAD: i32 = 58;

pub fn verdict(findings: &Findings, cx: &ScreenContext) -> String {
    let session = &findings.session;
    let narrator = cx.narrator(session);
    let is_ahead = |&side: &Side| LuckAndSkill::new(findings, side).last >= AHEAD;
    if let Some(winner) = session.game().position().winner() {
        let had_head_start = LuckAndSkill::new(findings, winner).first >= FAR_AHEAD;
        let word =
            if had_head_start { Word::VerdictHeadStart } else { why_won(Account::new(findings, winner)) };
        narrator.about(word, winner)
    } else if let Some(side) = session.resigner() {
        narrator.about(Word::FriendResigned, side)
    } else if let Some(leader) = Side::BOTH.into_iter().find(is_ahead) {
        narrator.about(Word::VerdictAhead, leader)
    } else {
        cx.words.text(Word::VerdictEven)
    }
}

/// A side is said to have moved better only if both the figures and the marks in the list show it.
pub fn why_won(winners: Account) -> Word {
    let [luck, moves] = winners.leads();
    let [own, other] = winners.mistakes;
    let moves_decided = moves >= luck;
    if moves >= NOTABLE && own < other {
        if moves_decided { Word::VerdictSkill } else { Word::VerdictBoth }
    } else if moves_decided {
        Word::VerdictGift
    } else if moves <= -NOTABLE && other < own {
        Word::VerdictLuckOverSkill
    } else {
        Word::VerdictLuck
    }
}
