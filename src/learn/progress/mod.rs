//! Progress: how well the player's games were played, which way that is going, and what to practise.

mod chart;

use super::sets::{PuzzleSet, due_count};
use crate::ai::{Answer, Question};
use crate::formats::progress_v1::{Progress, RatedGame};
use crate::insight::{Appraisal, Rating};
use crate::session::Session;
use crate::store::progress::{self, NotRated};
use crate::store::{kept, puzzles};
use crate::text::explanation::theme_name;
use crate::text::skill::{change, likeness, with_range};
use crate::text::{Word, append};
use crate::ui::widgets::{button, section, visit_button};
use crate::ui::{Dialog, Node, Route, Screen, ScreenContext, ScreenInput, group, text};

/// So many games fill the chart.
const CHARTED: usize = 30;
/// So many of the newest kept games are searched for any that lack a rating.
const GAMES_READ: usize = 50;

pub struct ProgressScreen {
    /// The recent games that were never reviewed to their end. The last is being rated.
    unrated: Vec<Session>,
    appraisal: Appraisal,
    /// Whether the engine has failed to answer about that game.
    has_failed: bool,
    last_finished: Option<Session>,
}

#[derive(Clone, Debug)]
pub struct TryAgain;

impl ScreenInput for TryAgain {}

impl ProgressScreen {
    pub fn new(cx: &mut ScreenContext) -> Self {
        let known = cx.progress();
        let mut finished = newest_finished(cx).peekable();
        let last_finished = finished.peek().cloned();
        let unrated = finished
            .filter(|session| progress::rated_side(session).is_ok())
            .take(CHARTED)
            .filter(|session| progress::lacks(&known, session))
            .collect();
        let screen = Self { unrated, appraisal: Appraisal::default(), has_failed: false, last_finished };
        screen.ask_next(cx);
        screen
    }

    fn ask_next(&self, cx: &mut ScreenContext) {
        if let Some(question) = self.question() {
            cx.ask(question);
        }
    }

    fn question(&self) -> Option<Question> {
        self.appraisal.question(self.unrated.last()?.game())
    }

    /// Why the last game that was finished has no dot on the chart.
    fn why_not_rated(&self, cx: &ScreenContext) -> Option<String> {
        let session = self.last_finished.as_ref()?;
        let word = match progress::rated_side(session) {
            Err(NotRated::BegunElsewhere) => Word::ProgressBegunElsewhere,
            Err(NotRated::TwoPeople) => Word::ProgressTwoPeople,
            Ok(_) if progress::rating(&cx.progress(), session)?.skill.score().is_none() => {
                Word::ProgressTooShort
            }
            Ok(_) => return None,
        };
        Some(cx.words.text(word))
    }

    fn headline(&self, ratings: &[(RatedGame, Rating)], cx: &ScreenContext) -> Node {
        let words = &cx.words;
        let why_not_rated = self.why_not_rated(cx);
        let (verdict, remark) = if self.has_failed {
            (words.text(Word::ReviewFailed), None)
        } else if !self.unrated.is_empty() {
            (words.text(Word::ReviewWorking), None)
        } else if let Some((&(_, rating), mut summary)) = ratings.last().zip(summary(ratings, cx)) {
            append(&mut summary, &why_not_rated.unwrap_or_default());
            (words.fill(Word::SkillNumber, &[("number", &with_range(words, rating))]), Some(summary))
        } else if let Some(reason) = why_not_rated {
            (reason, Some(words.text(Word::ProgressWhatCounts)))
        } else {
            (words.text(Word::ProgressNone), None)
        };
        let mut lines = vec![text("p", verdict).set("class", "verdict")];
        if let Some(remark) = remark {
            lines.push(text("p", remark).set("class", "rating"));
        }
        let mut parts = vec![group("", lines).set("aria-live", "polite")];
        if self.has_failed {
            parts.push(button(words.text(Word::PageRetry), TryAgain));
        }
        group("headline", parts)
    }
}

impl Screen for ProgressScreen {
    type Input = TryAgain;

    fn update(&mut self, _: TryAgain, cx: &mut ScreenContext) {
        self.has_failed = false;
        self.ask_next(cx);
    }

    fn hear(&mut self, question: Question, answer: Option<&Answer>, cx: &mut ScreenContext) {
        if self.question() != Some(question) {
            return;
        }
        let Some(session) = self.unrated.last() else { return };
        self.has_failed = answer.is_none();
        let Some(answer) = answer else { return };
        self.appraisal.hear(session.game(), answer);
        if self.question().is_none() {
            let appraisal = std::mem::take(&mut self.appraisal);
            cx.rate(session, &appraisal);
            self.unrated.pop();
        }
        self.ask_next(cx);
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let words = &cx.words;
        let known = cx.progress();
        let ratings = progress::ratings(&known, CHARTED);
        let mut parts = vec![self.headline(&ratings, cx)];
        if !ratings.is_empty() {
            parts.push(section(
                words.text(Word::ProgressChart),
                vec![chart::chart(&ratings, cx), text("p", words.text(Word::ProgressAbout))],
            ));
        }
        parts.push(group("halves", vec![practice(&known, cx), solving(&known, cx)]));
        Dialog::page(Route::Progress, group("progress", parts))
    }
}

/// The finished games among the newest, newest first. The others are not read, however many are kept.
fn newest_finished(cx: &ScreenContext) -> impl Iterator<Item = Session> {
    let ids = kept::newest(&cx.store, &cx.archive, GAMES_READ);
    ids.into_iter().filter_map(|id| kept::get(&cx.store, &cx.archive, id)?.finished())
}

/// How the number has moved over the chart, and whose play it is nearest to.
fn summary(ratings: &[(RatedGame, Rating)], cx: &ScreenContext) -> Option<String> {
    let words = &cx.words;
    let mut text = words.fill(Word::ProgressLately, &[("level", &likeness(words, ratings.last()?.1))]);
    if let [(game, first), .., (_, last)] = ratings {
        let date = (cx.environment.day_name)((cx.environment.day_of)(game.started));
        append(
            &mut text,
            &words.fill(Word::ProgressSince, &[("date", &date), ("change", &change(words, *first, *last))]),
        );
    }
    Some(text)
}

fn practice(known: &Progress, cx: &ScreenContext) -> Node {
    let words = &cx.words;
    let mut parts = Vec::new();
    let mut buttons = Vec::new();
    if let Some(theme) = progress::weakest_theme(known.rated.iter().rev().take(progress::RECENT)) {
        let name = theme_name(words, theme);
        parts.push(text("p", words.fill(Word::ProgressCommonest, &[("theme", &name)])).set("class", "why"));
        buttons.push(
            visit_button(words.text(Word::ProgressPractise), PuzzleSet::Theme(theme).route()).primary(),
        );
    }
    let due = due_count(cx);
    let mastered = known.mistakes.iter().filter(|mistake| mistake.is_mastered).count();
    let own = match known.mistakes.len() {
        0 => words.text(Word::PuzzleOwnNone),
        total => words.fill(Word::ProgressOwn, &[("mastered", &mastered), ("total", &total)]),
    };
    parts.push(text("p", own).set("class", "why"));
    if due > 0 {
        buttons.push(visit_button(words.text(Word::PuzzleOwn), PuzzleSet::Own.route()));
    }
    buttons.push(visit_button(words.text(Word::TabStrategy), Route::Strategy));
    section(words.text(Word::ProgressPractice), parts).with(group("actions", buttons))
}

fn solving(known: &Progress, cx: &ScreenContext) -> Node {
    let words = &cx.words;
    let solved = puzzles::solved(&cx.store).0.len();
    let counts = words.fill(Word::ProgressSolved, &[("solved", &solved), ("first", &known.first_try.len())]);
    let days = words.fill(Word::ProgressDays, &[("days", &known.days.len())]);
    let daily = visit_button(words.text(Word::DailyToday), PuzzleSet::first(cx).route());
    let lines = [counts, days].map(|line| text("p", line).set("class", "why"));
    section(words.text(Word::MenuPuzzles), lines.to_vec()).with(group("actions", vec![daily]))
}
