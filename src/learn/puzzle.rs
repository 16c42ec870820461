//! The puzzles that the lab picked.

use crate::formats::progress_v1::Mistake;
use crate::formats::{Params, puzzles_v1, setup};
use crate::insight::{Finding, Theme};
use crate::rules::{Move, Position, RuleSet, Square, Throw, judge};
use crate::session::Setup;
use crate::text::Words;
use crate::text::explanation::{Explanation, RatedMove, explain};

pub const GRADES: &[&str] = &["easy", "medium", "hard"];

/// A position with one clearly best move, under the classic rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// 0 for easy, 1 for medium and 2 for hard.
    pub grade: usize,
    /// The position.
    pub position: Position,
    /// The throw to play.
    pub throw: Throw,
    /// Every legal move with the mover's exact chance after it, best first.
    pub moves: Vec<(Move, f32)>,
}

impl Puzzle {
    /// Those in `www/puzzles.txt`.
    pub fn all() -> Vec<Self> {
        include_str!("../../www/puzzles.txt").lines().filter_map(Self::read).collect()
    }

    fn read(line: &str) -> Option<Self> {
        let params = Params::split(line, '&');
        let PuzzleTask { position, throw, moves, .. } = PuzzleTask::read(&params)?;
        Some(Self { grade: params.choice("grade", GRADES).ok()??, position, throw, moves })
    }
}

/// A choice to make, from whichever set of puzzles.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleTask {
    pub rules: RuleSet,
    pub position: Position,
    pub throw: Throw,
    /// At least two, best first.
    pub moves: Vec<RatedMove>,
}

impl From<Puzzle> for PuzzleTask {
    fn from(Puzzle { position, throw, moves, .. }: Puzzle) -> Self {
        Self { rules: RuleSet::CLASSIC, position, throw, moves }
    }
}

impl From<&Mistake> for PuzzleTask {
    fn from(mistake: &Mistake) -> Self {
        let Mistake { rules, position, throw, .. } = *mistake;
        Self { rules, position, throw, moves: mistake.moves.clone() }
    }
}

impl PuzzleTask {
    /// A line has the keys of a link, and `moves`: each one's square and chance in hundredths of a percent.
    pub fn read(params: &Params) -> Option<Self> {
        let Setup { rules, start: position, set_throws, .. } = setup::read(params).ok()?;
        let throw = *set_throws.first()?;
        let choice = |text: &str| {
            let (from, chance) = text.split_once(':')?;
            let legal = judge(rules, position, throw, Square::new(from.parse().ok()?)?).ok()?;
            Some((legal, f32::from(chance.parse::<u16>().ok()?) / 10_000.0))
        };
        let moves = params.get("moves")?.split(',').map(choice).collect::<Option<_>>()?;
        Some(Self { rules, position, throw, moves })
    }

    /// What sets the best move apart from another.
    pub fn explain(&self, words: &Words, other: RatedMove) -> Explanation {
        explain(words, self.rules, self.position, self.throw, [other, self.moves[0]])
    }

    /// The theme of what sets the best move apart from the next.
    pub fn theme(&self) -> Option<Theme> {
        let (best, best_chance) = self.moves[0];
        let (next, next_chance) = self.moves[1];
        let finding =
            Finding::of(self.rules, self.position, self.throw, [next, best], best_chance - next_chance);
        Some(finding.reason()?.fact.theme())
    }

    /// Its name among the solved puzzles.
    pub fn name(&self) -> String {
        puzzles_v1::name(self.position, self.throw)
    }
}
