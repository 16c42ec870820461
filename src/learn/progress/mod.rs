//! Progress: how well the player's games were played, which way that is going, and what to practise.

use super::sets::{PuzzleSet, due_count};
use crate::ai::{Answer, Question};
use crate::formats::progress_v1::{Progress, RatedGame};
use crate::insight::{Appraisal, SCALE, Skill, Theme};
use crate::session::Session;
use crate::store::progress::{self, NotRated};
use crate::store::{kept, puzzles};
use crate::text::explanation::theme_name;
use crate::text::opponents::opponent_name;
use crate::text::skill::likeness;
use crate::text::{Word, append};
use crate::ui::widgets::{button, decimal, portrait, section, visit_button};
use crate::ui::{Dialog, Node, Route, Screen, ScreenContext, ScreenInput, element, group, text};

/// So many games make a rating that can be relied on, and twice as many fill the chart.
const RECENT: usize = 10;
/// So many of the newest kept games are searched for any that lack a rating.
const GAMES_READ: usize = 50;
/// A change of less than this part of a level is chance.
const NOTABLE_CHANGE: f32 = 0.3;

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
            .take(2 * RECENT)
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

    fn headline(&self, rated: &[RatedGame], cx: &ScreenContext) -> Node {
        let words = &cx.words;
        let why_not_rated = self.why_not_rated(cx);
        let (verdict, remark) = if self.has_failed {
            (words.text(Word::ReviewFailed), None)
        } else if !self.unrated.is_empty() {
            (words.text(Word::ReviewWorking), None)
        } else if let Some(summary) = summary(rated, cx) {
            (summary, why_not_rated)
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
        let rated: Vec<RatedGame> =
            known.rated.iter().copied().filter(|game| game.skill.score().is_some()).collect();
        let mut parts = vec![self.headline(&rated, cx)];
        if !rated.is_empty() {
            parts.push(section(
                words.text(Word::ProgressChart),
                vec![chart(latest(&rated, 2 * RECENT), cx), text("p", words.text(Word::ProgressAbout))],
            ));
        }
        parts.push(group("halves", vec![practice(&known, latest(&rated, RECENT), cx), solving(&known, cx)]));
        Dialog::page(Route::Progress, group("progress", parts))
    }
}

/// The finished games among the newest, newest first. The others are not read, however many are kept.
fn newest_finished(cx: &ScreenContext) -> impl Iterator<Item = Session> {
    let ids = kept::newest(&cx.store, &cx.archive, GAMES_READ);
    ids.into_iter().filter_map(|id| kept::get(&cx.store, &cx.archive, id)?.finished())
}

fn latest(games: &[RatedGame], count: usize) -> &[RatedGame] {
    &games[games.len().saturating_sub(count)..]
}

fn together(games: &[RatedGame]) -> Skill {
    games.iter().map(|game| game.skill).fold(Skill::default(), Skill::plus)
}

/// The rating of the recent games, and how their later half compares with the earlier.
fn summary(rated: &[RatedGame], cx: &ScreenContext) -> Option<String> {
    let level = likeness(&cx.words, together(latest(rated, RECENT)))?;
    let mut text = cx.words.fill(Word::ProgressLately, &[("level", &level)]);
    let charted = latest(rated, 2 * RECENT);
    let (earlier, later) = charted.split_at(charted.len() / 2);
    if earlier.len() >= 3
        && let Some(before) = together(earlier).score()
        && let Some(after) = together(later).score()
    {
        let word = match after - before {
            change if change >= NOTABLE_CHANGE => Word::ProgressRising,
            change if change <= -NOTABLE_CHANGE => Word::ProgressFalling,
            _ => Word::ProgressSteady,
        };
        append(&mut text, &cx.words.text(word));
    }
    Some(text)
}

/// A band for each opponent, and a dot for each game. To a screen reader the dots are a list.
fn chart(games: &[RatedGame], cx: &ScreenContext) -> Node {
    let words = &cx.words;
    let band = |&level| group("", vec![portrait(level), text("span", opponent_name(words, level))]);
    let dot = |game: &RatedGame| {
        let level = likeness(words, game.skill).unwrap_or_default();
        let date = (cx.environment.date)(game.started);
        let mut label = words.fill(Word::ProgressGame, &[("date", &date), ("level", &level)]);
        if game.had_help {
            append(&mut label, &words.text(Word::SkillHelped));
        }
        let height = decimal(100.0 * (game.skill.score().unwrap_or(0.0) + 0.5) / SCALE.len() as f32);
        let dot =
            element("i", if game.had_help { "helped" } else { "" }).set("style", format!("bottom:{height}%"));
        element("li", "").with(dot.set("role", "img").set("title", label))
    };
    let bands = group("bands", SCALE.iter().rev().map(band).collect()).set("aria-hidden", true);
    group("trend", vec![bands, element("ol", "").holding(games.iter().map(dot).collect())])
}

fn practice(known: &Progress, recent: &[RatedGame], cx: &ScreenContext) -> Node {
    let words = &cx.words;
    let count = |theme: Theme| {
        recent.iter().fold(0u32, |sum, game| sum.saturating_add(game.mistakes[theme as usize]))
    };
    let mut parts = Vec::new();
    let mut buttons = Vec::new();
    let commonest = Theme::ALL.into_iter().max_by_key(|&theme| count(theme));
    if let Some(theme) = commonest
        && count(theme) > 0
    {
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
    let streak =
        words.fill(Word::ProgressStreak, &[("days", &progress::streak(&known.days, cx.environment.today))]);
    let daily = visit_button(words.text(Word::WinDaily), PuzzleSet::first(cx).route());
    let lines = [counts, streak].map(|line| text("p", line).set("class", "why"));
    section(words.text(Word::MenuPuzzles), lines.to_vec()).with(group("actions", vec![daily]))
}
