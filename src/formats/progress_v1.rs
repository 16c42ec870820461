//! `senet-progress 1`: the player's rated games, their own mistakes as puzzles, and how puzzles were solved.
//!
//! Version 2 is written once a mistake has other rules than the three of version 1. It lists them under `rules`.
//! It is also written for the tries at the daily puzzles, under `daily`.

use super::save::{END, body, list, number_in};
use crate::ai::Level;
use crate::insight::{SCALE, Skill, Theme};
use crate::rules::{Move, Position, RuleSet, Side, Square, Squares, Throw, judge};
use crate::text::joined;
use crate::text::rule_sets::SHORT_GAME;

const HEADERS: [&str; 2] = ["senet-progress 1\n", "senet-progress 2\n"];
const KEYS: &str = "rated mistakes first-try missed days";
/// A mistake names its rules, its side and its throw by their places in these. More rules follow in version 2.
const RULES: [RuleSet; 3] = [RuleSet::CLASSIC, SHORT_GAME, RuleSet::KENDALL];
const SIDES: [Side; 2] = [Side::Light, Side::Dark];
const THROWS: [Throw; 5] = [Throw::One, Throw::Two, Throw::Three, Throw::Four, Throw::AllPainted];
/// A rated game has a number for each of these, and then for each of the themes.
const OPPONENTS: [Level; 5] = [Level::Cat, Level::Apprentice, Level::Scribe, Level::Vizier, Level::Pharaoh];
const THEMES: [Theme; 6] =
    [Theme::Water, Theme::Happiness, Theme::TwentyFive, Theme::Swaps, Theme::Walls, Theme::SpareMoves];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// Oldest first.
    pub rated: Vec<RatedGame>,
    pub mistakes: Vec<Mistake>,
    /// The fingerprints of the names of the puzzles that were solved at the first try, and of those that were not.
    pub first_try: Vec<u32>,
    pub missed: Vec<u32>,
    /// The days since 1970 whose puzzles were solved.
    pub days: Vec<u32>,
    /// Earliest first.
    pub daily: Vec<DailyTries>,
}

/// What has happened at each of one day's puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DailyTries {
    pub day: u32,
    pub tries: [Tries; 3],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tries {
    pub was_missed: bool,
    pub was_found: bool,
    pub was_shown: bool,
}

impl Tries {
    /// All that has happened in either.
    pub fn and(self, other: Self) -> Self {
        Self::from_bits(self.bits() | other.bits())
    }

    pub fn is_done(self) -> bool {
        self.was_found || self.was_shown
    }

    fn bits(self) -> u32 {
        u32::from(self.was_missed) | u32::from(self.was_found) << 1 | u32::from(self.was_shown) << 2
    }

    fn from_bits(bits: u32) -> Self {
        Self { was_missed: bits & 1 != 0, was_found: bits & 2 != 0, was_shown: bits & 4 != 0 }
    }
}

impl DailyTries {
    fn numbers(&self) -> Vec<u64> {
        [self.day].into_iter().chain(self.tries.map(Tries::bits)).map(u64::from).collect()
    }

    fn read(numbers: &[u64]) -> Option<Self> {
        let [day, first @ 0..8, second @ 0..8, third @ 0..8] = small(numbers)?[..] else { return None };
        Some(Self { day, tries: [first, second, third].map(Tries::from_bits) })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatedGame {
    /// As in the game's result.
    pub mark: u64,
    pub started: u64,
    /// Whether it had hints, undos or the coach.
    pub had_help: bool,
    pub skill: Skill,
    /// Its mistakes of a point or more, by theme.
    pub mistakes: [u32; Theme::ALL.len()],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub rules: RuleSet,
    pub position: Position,
    pub throw: Throw,
    /// The day since 1970 on which it comes back.
    pub due: u32,
    pub misses: u32,
    /// Whether it has been found at a first try.
    pub is_mastered: bool,
    /// Every legal move with the mover's chance after it, best first.
    pub moves: Vec<(Move, f32)>,
}

impl Progress {
    pub(super) fn fits_version_1(&self) -> bool {
        self.daily.is_empty() && self.mistakes.iter().all(|mistake| RULES.contains(&mistake.rules))
    }
}

impl RatedGame {
    fn numbers(&self) -> Vec<u64> {
        let expected =
            OPPONENTS.map(|level| self.skill.expected.get(number_in(&SCALE, level)).map_or(0, |&it| it));
        let mistakes = THEMES.map(|theme| self.mistakes[theme as usize]);
        let counts = [self.had_help.into(), self.skill.lost].into_iter().chain(expected).chain(mistakes);
        [self.mark, self.started].into_iter().chain(counts.map(u64::from)).collect()
    }

    fn read(numbers: &[u64]) -> Option<Self> {
        let (&[mark, started], rest) = numbers.split_first_chunk()?;
        let counts = small(rest)?;
        let (&[help, lost], rest) = counts.split_first_chunk()?;
        let (expected, by_theme) = rest.split_first_chunk::<{ OPPONENTS.len() }>()?;
        let by_theme: &[u32; THEMES.len()] = by_theme.try_into().ok()?;
        let expected = SCALE.map(|level| expected.get(number_in(&OPPONENTS, level)).map_or(0, |&it| it));
        let mut mistakes = [0; Theme::ALL.len()];
        for (theme, &count) in THEMES.into_iter().zip(by_theme) {
            mistakes[theme as usize] = count;
        }
        Some(Self { mark, started, had_help: help > 0, skill: Skill { lost, expected }, mistakes })
    }
}

impl Mistake {
    pub fn is_due(&self, today: u32) -> bool {
        !self.is_mastered && self.due <= today
    }

    fn numbers(&self, listed: &[RuleSet]) -> Vec<u64> {
        let [light, dark] = SIDES.map(|side| self.position.pieces(side).bits());
        let head = [
            number_in(listed, self.rules) as u32,
            light,
            dark,
            number_in(&SIDES, self.position.turn()) as u32,
            number_in(&THROWS, self.throw) as u32,
            self.due,
            self.misses,
            self.is_mastered.into(),
        ];
        let moves = self
            .moves
            .iter()
            .flat_map(|(legal, win)| [legal.from().number().into(), (10_000.0 * win + 0.5) as u32]);
        head.into_iter().chain(moves).map(u64::from).collect()
    }

    fn read(numbers: &[u64], listed: &[RuleSet]) -> Option<Self> {
        let numbers = small(numbers)?;
        let (&[rules, light, dark, turn, throw, due, misses, mastered], moves) =
            numbers.split_first_chunk()?;
        let rules = *listed.get(rules as usize)?;
        let throw = *THROWS.get(throw as usize)?;
        let [light, dark] = [light, dark].map(|bits| Squares::from_bits(bits).numbers());
        let position = Position::new(rules, &light, &dark, *SIDES.get(turn as usize)?).ok()?;
        let (pairs @ [_, _, ..], []) = moves.as_chunks() else { return None };
        let weighed = |&[from, win]: &[u32; 2]| {
            let legal = judge(rules, position, throw, Square::new(from.try_into().ok()?)?).ok()?;
            (win <= 10_000).then_some((legal, win as f32 / 10_000.0))
        };
        Some(Self {
            rules,
            position,
            throw,
            due,
            misses,
            is_mastered: mastered > 0,
            moves: pairs.iter().map(weighed).collect::<Option<_>>()?,
        })
    }
}

fn small(numbers: &[u64]) -> Option<Vec<u32>> {
    numbers.iter().map(|&number| number.try_into().ok()).collect()
}

pub fn write(progress: &Progress) -> String {
    let rows = |rows: Vec<Vec<u64>>| joined(rows.iter().map(|row| joined(row, ",")), "/");
    let rated = rows(progress.rated.iter().map(RatedGame::numbers).collect());
    let mut listed = RULES.to_vec();
    for mistake in &progress.mistakes {
        if !listed.contains(&mistake.rules) {
            listed.push(mistake.rules);
        }
    }
    let line = |key, value: String| if value.is_empty() { value } else { format!("{key}={value}\n") };
    let head = HEADERS[usize::from(!progress.fits_version_1())].to_owned()
        + &line("rules", joined(&listed[RULES.len()..], "/"))
        + &line("daily", rows(progress.daily.iter().map(DailyTries::numbers).collect()));
    let mistakes = rows(progress.mistakes.iter().map(|mistake| mistake.numbers(&listed)).collect());
    let [first_try, missed, days] =
        [&progress.first_try, &progress.missed, &progress.days].map(|numbers| joined(numbers, ","));
    format!(
        "{head}rated={rated}\nmistakes={mistakes}\nfirst-try={first_try}\nmissed={missed}\ndays={days}\n{END}"
    )
}

pub fn read(text: &str) -> Option<Progress> {
    let params =
        body(text, HEADERS[0], &[KEYS]).or_else(|| body(text, HEADERS[1], &[KEYS, "rules daily"]))?;
    let mut listed = RULES.to_vec();
    for name in params.get("rules").into_iter().flat_map(|names| names.split('/')) {
        listed.push(name.parse().ok()?);
    }
    let numbers = |text: &str| list(text, |number| number.parse::<u64>().ok());
    let rows = |key| {
        params.get(key)?.split('/').filter(|row| !row.is_empty()).map(numbers).collect::<Option<Vec<_>>>()
    };
    let set = |key| small(&numbers(params.get(key)?)?);
    let daily = if params.get("daily").is_some() { rows("daily")? } else { Vec::new() };
    Some(Progress {
        rated: rows("rated")?.iter().map(|row| RatedGame::read(row)).collect::<Option<_>>()?,
        mistakes: rows("mistakes")?.iter().map(|row| Mistake::read(row, &listed)).collect::<Option<_>>()?,
        first_try: set("first-try")?,
        missed: set("missed")?,
        days: set("days")?,
        daily: daily.iter().map(|row| DailyTries::read(row)).collect::<Option<_>>()?,
    })
}
