//! The skill number after each game, among the opponents' landmarks, with the dates below.

use crate::formats::progress_v1::RatedGame;
use crate::insight::{Rating, SCALE, landmark};
use crate::text::opponents::opponent_name;
use crate::text::skill::with_range;
use crate::text::{Word, append, joined};
use crate::ui::widgets::{decimal, portrait};
use crate::ui::{Node, ScreenContext, element, group, text};

/// The numbers at the chart's foot and at its top.
const RANGE: [f32; 2] = [50.0, 550.0];

/// To a screen reader the dots are a list.
pub fn chart(ratings: &[(RatedGame, Rating)], cx: &ScreenContext) -> Node {
    let words = &cx.words;
    let day = |game: &RatedGame| (cx.environment.day_name)((cx.environment.day_of)(game.started));
    let across = |index: usize| 100.0 * (index as f32 + 0.5) / ratings.len() as f32;
    let down = |number: f32| decimal(100.0 * ((RANGE[1] - number) / (RANGE[1] - RANGE[0])).clamp(0.0, 1.0));
    let points = |number: fn(&Rating) -> u32| -> Vec<String> {
        let heights = ratings.iter().map(|(_, rating)| down(number(rating) as f32));
        heights.enumerate().map(|(index, height)| format!("{} {height}", decimal(across(index)))).collect()
    };
    let path = |class, outline: String| element("path", class).set("d", outline);
    let doubt =
        joined(points(|it| it.range[1]).into_iter().chain(points(|it| it.range[0]).into_iter().rev()), "L");
    let lines = element("svg", "")
        .set("viewBox", "0 0 100 100")
        .set("preserveAspectRatio", "none")
        .set("aria-hidden", true)
        .with(path("doubt", format!("M{doubt}z")))
        .with(path("line", format!("M{}", joined(points(|it| it.number), "L"))));
    let dot = |(index, (game, rating)): (usize, &(RatedGame, Rating))| {
        let mut label =
            words.fill(Word::ProgressGame, &[("date", &day(game)), ("skill", &with_range(words, *rating))]);
        if game.had_help {
            append(&mut label, &words.text(Word::SkillHelped));
        }
        let place = format!("left:{}%;top:{}%", decimal(across(index)), down(rating.number as f32));
        let dot = element("i", if game.had_help { "helped" } else { "" }).set("style", place);
        element("li", "").with(dot.set("role", "img").set("title", label))
    };
    let dots = element("ol", "").holding(ratings.iter().enumerate().map(dot).collect());
    let band = |&level| {
        let name = element("span", "")
            .with(text("b", landmark(level).to_string()))
            .with(text("small", opponent_name(words, level)));
        group("", vec![portrait(level), name])
    };
    let bands = group("bands", SCALE.iter().rev().map(band).collect()).set("aria-hidden", true);
    let mut dates: Vec<String> =
        [ratings.first(), ratings.last()].into_iter().flatten().map(|it| day(&it.0)).collect();
    dates.dedup();
    let dates =
        group("dates", dates.into_iter().map(|date| text("bdi", date)).collect()).set("aria-hidden", true);
    group("trend", vec![bands, group("plot", vec![lines, dots]), dates])
}
