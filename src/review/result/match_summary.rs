//! The end of a match: luck against skill over all its games.

use crate::ai::{Answer, Question};
use crate::review::findings::{Findings, Work};
use crate::review::luck_and_skill::Account;
use crate::review::verdict::why_won;
use crate::rules::Side;
use crate::store::archive::ArchiveState;
use crate::store::kept;
use crate::text::Word;
use crate::ui::{Node, ScreenContext, text};

pub struct MatchSummary {
    winner: Side,
    /// The games before the last, once the archive has been read.
    earlier: Option<Vec<Findings>>,
}

impl MatchSummary {
    pub fn new(winner: Side) -> Self {
        Self { winner, earlier: None }
    }

    pub fn refresh(&mut self, last: &Findings, cx: &mut ScreenContext) {
        if self.earlier.is_none() && cx.archive.state() != ArchiveState::Unread {
            let games = kept::earlier_in_match(&cx.store, &cx.archive, &last.session);
            self.earlier = Some(games.into_iter().map(|game| Findings::new(game, cx)).collect());
        }
    }

    pub fn earlier(&mut self) -> impl Iterator<Item = &mut Findings> {
        self.earlier.iter_mut().flatten()
    }

    pub fn hear(&mut self, question: Question, answer: Option<&Answer>, cx: &mut ScreenContext) {
        for findings in self.earlier() {
            findings.hear(question, answer, cx);
        }
    }

    pub fn has_failed(&self) -> bool {
        self.earlier.iter().flatten().any(|findings| findings.work == Work::Failed)
    }

    /// The winner's account over the games that have been reviewed, and whether that is all of them.
    fn account(&self, last: &Findings) -> (Account, bool) {
        let games = || self.earlier.iter().flatten().chain([last]);
        // Against a friend the colours change from game to game.
        let is_own = last.session.seats().viewpoint() == self.winner;
        let of_game = |findings: &Findings| {
            let own = findings.session.seats().viewpoint();
            Account::new(findings, if is_own { own } else { own.other() })
        };
        let is_done = |findings: &&Findings| findings.work == Work::Done;
        let account = games().filter(is_done).map(of_game).fold(Account::default(), Account::plus);
        (account, self.earlier.is_some() && games().all(|findings| is_done(&findings)))
    }

    pub fn verdict(&self, last: &Findings, cx: &ScreenContext) -> String {
        match self.account(last) {
            (account, true) => cx.narrator(&last.session).about(why_won(account), self.winner),
            (_, false) => String::new(),
        }
    }

    /// Its place is kept while the games are reviewed.
    pub fn table(&self, last: &Findings, cx: &ScreenContext) -> Node {
        let (account, is_whole) = self.account(last);
        let count = 1 + self.earlier.iter().flatten().count();
        let mut table = account.table(cx.narrator(&last.session), self.winner).set("id", "match-account");
        table.children.insert(0, text("caption", cx.words.fill(Word::MatchAccount, &[("games", &count)])));
        table.set("aria-busy", !is_whole)
    }
}
