//! The principles of the strategy guide, with their words and what the lab found of each.

use super::puzzle::PuzzleTask;
use crate::formats::Params;
use crate::insight::Principle;
use crate::text::Word;

pub struct Chapter {
    pub title: Word,
    pub advice: Word,
    /// Whether it goes against what other race games teach.
    pub is_surprising: bool,
    /// The percentage of its choices in which the best move follows it.
    pub right: u32,
    /// The chance of winning that following it gains, on average.
    pub gain: f32,
    /// The diagram, and then the puzzles.
    pub examples: Vec<PuzzleTask>,
}

/// From `www/strategy.txt`.
pub fn chapter(principle: Principle) -> Chapter {
    let (title, advice, is_surprising) = match principle {
        Principle::Opening => (Word::GuideOpening, Word::AdviceOpening, false),
        Principle::Guard => (Word::GuideGuard, Word::AdviceGuard, false),
        Principle::Wall => (Word::GuideWall, Word::AdviceWall, false),
        Principle::TakeHappiness => (Word::GuideTake, Word::AdviceTake, false),
        Principle::Wait => (Word::GuideWait, Word::AdviceWait, true),
        Principle::SpareMove => (Word::GuideSpare, Word::AdviceSpare, false),
        Principle::Avoid25 => (Word::GuideAvoid, Word::AdviceAvoid, true),
        Principle::BadSwap => (Word::GuideBadSwap, Word::AdviceBadSwap, true),
        Principle::NoHurry => (Word::GuideNoHurry, Word::AdviceNoHurry, true),
    };
    let lines = include_str!("../../www/strategy.txt").lines().map(|line| Params::split(line, '&'));
    let lines: Vec<Params> = lines.filter(|line| line.get("principle") == Some(principle.key())).collect();
    let figure = |key| lines.iter().find_map(|line| line.get(key)?.parse::<u32>().ok()).unwrap_or(0);
    let examples = lines.iter().filter_map(PuzzleTask::read).collect();
    Chapter {
        title,
        advice,
        is_surprising,
        right: figure("right"),
        gain: figure("gain") as f32 / 10_000.0,
        examples,
    }
}
