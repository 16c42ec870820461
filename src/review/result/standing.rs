//! What a game has changed for the player: their place on the journey, and their skill number.

use crate::ai::Level;
use crate::learn::PuzzleSet;
use crate::session::Session;
use crate::store::journey::{Feat, Journey};
use crate::store::{progress, results};
use crate::text::explanation::theme_name;
use crate::text::opponents::{opponent, quote};
use crate::text::skill::{change, with_range};
use crate::text::{Word, Words};
use crate::ui::widgets::visit_button;
use crate::ui::{Node, Route, ScreenContext, ShownJourney, element, group, text};

/// An opponent that a game has got the player past.
#[derive(Clone, Copy)]
pub struct Step {
    pub level: Level,
    pub feat: Feat,
    /// With that game.
    pub journey: Journey,
}

impl Step {
    pub fn is_last(self) -> bool {
        self.journey.next().is_none()
    }

    /// What the opponent says.
    pub fn parting(self, words: &Words) -> String {
        quote(words, self.level, &words.text(opponent(self.level).parting))
    }
}

/// The journey as it would be without one game.
pub struct Standing {
    before: ShownJourney,
}

impl Standing {
    pub fn new(session: &Session, cx: &ScreenContext) -> Self {
        Self { before: ShownJourney::new(Some(results::outcome(session).mark), cx) }
    }

    pub fn refresh(&mut self, cx: &ScreenContext) {
        self.before.refresh(cx);
    }

    /// A step is one that goes further than ever, or the first win at the journey's end.
    pub fn step(&self, session: &Session, cx: &ScreenContext) -> Option<Step> {
        let outcome = results::outcome(session);
        let known = cx.progress();
        let rated = progress::rating(&known, session);
        let level = outcome.opponent?;
        let feat = Feat::of(&outcome, rated)?;
        let before = self.before.get();
        let journey = before.after(&outcome, rated);
        let is_news =
            journey.passed() > before.passed() || journey.feat(Level::Pharaoh) > before.feat(Level::Pharaoh);
        is_news.then_some(Step { level, feat, journey })
    }
}

/// The skill number with what this game did to it, and the one thing to work on. Their place is kept until they come.
pub fn skill(session: &Session, cx: &ScreenContext) -> Node {
    let words = &cx.words;
    let known = cx.progress();
    let mut buttons = Vec::new();
    let two_lines = |first: String, second: String, route| {
        let lines = vec![text("small", first + " "), text("b", second)];
        visit_button(String::new(), route).with(element("span", "").holding(lines))
    };
    if let Some(game) = progress::rating(&known, session).filter(|game| game.skill.score().is_some())
        && let Some(rating) = progress::skill_number(known.rated.iter())
    {
        // A game against a friend may have begun before others that ended sooner.
        let news = match progress::skill_number(known.rated.iter().filter(|other| other.mark != game.mark)) {
            Some(before) => words.fill(Word::SkillChanged, &[("change", &change(words, before, rating))]),
            None => words.text(Word::SkillFirst),
        };
        buttons.push(two_lines(news, with_range(words, rating), Route::Progress).set("id", "win-skill"));
        if let Some(theme) = progress::weakest_theme([game].into_iter()) {
            let route = PuzzleSet::Theme(theme).route();
            buttons.push(
                two_lines(words.text(Word::SkillWorkOn), theme_name(words, theme), route)
                    .set("id", "work-on"),
            );
        }
    }
    group("standing", buttons).set("aria-live", "polite")
}
