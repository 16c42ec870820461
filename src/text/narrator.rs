//! A game in sentences: who is who, what happened, and what to do.

use super::opponents::opponent_name;
use super::terms::{side_name, square_name};
use super::word::Word;
use super::words::{Blanks, Phrase, Voice, Words, append, is_right_to_left, joined};
use crate::rules::{Direction, Game, Landing, Move, Phase, Position, RuleSet, Side, Square, Throw};
use crate::session::{Event, Seats};

/// Speaks of the players of one game, in one language.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub words: &'a Words,
    pub seats: &'a Seats,
}

impl Narrator<'_> {
    /// What a side is called. The two names always differ.
    pub fn name(self, side: Side) -> String {
        let name = self.own_name(side);
        if name != self.own_name(side.other()) {
            return name;
        }
        let word = if side == Side::Light { Word::SideSameNameLight } else { Word::SideSameNameDark };
        self.words.fill(word, &[("name", &name)])
    }

    fn own_name(self, side: Side) -> String {
        match (self.seats.level(side), self.seats[side].name.as_str()) {
            _ if self.seats.viewer() == Some(side) => self.words.text(Word::SideYou),
            (Some(level), _) => opponent_name(self.words, level),
            (None, "") => side_name(self.words, side),
            // After Arabic letters, "#1" would be drawn as "1#".
            (None, typed) if typed.contains(is_right_to_left) => joined(typed.split('#'), "\u{200e}#"),
            (None, typed) => typed.to_owned(),
        }
    }

    /// A word in the voice that suits a sentence about this side.
    pub fn voiced(self, word: Word, side: Side) -> Phrase {
        let voice = |viewer| if viewer == side { Voice::You } else { Voice::Opponent };
        Phrase(word, self.seats.viewer().map_or(Voice::Neutral, voice))
    }

    /// A sentence about a side, whose only placeholder is `{name}`.
    pub fn about(self, word: Word, side: Side) -> String {
        self.about_with(word, side, &[])
    }

    /// A sentence about a side that has other placeholders too.
    pub fn about_with(self, word: Word, side: Side, blanks: Blanks) -> String {
        self.in_voice(self.voiced(word, side), side, blanks)
    }

    fn in_voice(self, phrase: Phrase, side: Side, blanks: Blanks) -> String {
        let name = self.name(side);
        let mut all = blanks.to_vec();
        all.push(("name", &name));
        self.words.fill(phrase, &all)
    }

    fn about_move(self, word: Word, side: Side, played: Move) -> String {
        let other = self.name(side.other());
        let to = played.end().unwrap_or(Square::LAST);
        let shore = played.swapped_to().unwrap_or(to);
        self.about_with(
            word,
            side,
            &[("other", &other), ("from", &played.from()), ("to", &to), ("shore", &shore)],
        )
    }

    /// The first words of a game.
    pub fn welcome(self) -> String {
        let lineup = self.seats.lineup();
        self.words.text(match (lineup.is_computer, lineup.own_side) {
            (false, _) => Word::EventWelcome,
            (true, Side::Light) => Word::EventWelcomeLight,
            (true, Side::Dark) => Word::EventWelcomeDark,
        })
    }

    /// Who threw what.
    pub fn throw(self, rules: RuleSet, side: Side, throw: Throw) -> String {
        self.about_with(Word::EventThrew, side, &[("steps", &rules.steps(throw))])
    }

    /// What happened. A lost throw is told with its throw and a win by the prompt, so their own events add nothing.
    pub fn event(self, rules: RuleSet, event: Event) -> String {
        match event {
            Event::Threw { before, throw, is_playable: true } => self.throw(rules, before.turn(), throw),
            Event::Threw { before, throw, is_playable: false } => {
                let word = if before.is_held_by_water() { Word::EventStillWet } else { Word::EventNoMove };
                self.about_with(word, before.turn(), &[("steps", &rules.steps(throw))])
            }
            Event::Moved { before, played } => {
                let word = match played.landing() {
                    _ if played.is_rescue() => Word::EventRescued,
                    Landing::Swap(Square::WATER) => Word::EventSwappedWet,
                    Landing::Swap(_) if played.swapped_to() == Some(Square::WATER) => Word::EventSankStays,
                    Landing::Swap(_) if played.sinks_other() => Word::EventSank,
                    Landing::Water(Square::WATER) => Word::EventWaterStays,
                    Landing::Empty(_) if played.direction() == Direction::Backward => Word::EventMovedBack,
                    Landing::Empty(_) => Word::EventMoved,
                    Landing::Swap(_) => Word::EventSwapped,
                    Landing::Water(_) => Word::EventWater,
                    Landing::Off => Word::EventLeft,
                };
                self.about_move(word, before.turn(), played)
            }
            Event::Passed(_) | Event::Won(_) => String::new(),
            Event::Undone => self.words.text(Word::EventUndone),
            Event::Redone => self.words.text(Word::EventRedone),
        }
    }

    /// The throw or move that the game ends with.
    pub fn latest(self, game: &Game) -> String {
        Event::latest(game).map(|event| self.event(game.rules(), event)).unwrap_or_default()
    }

    /// What to do now, or who won.
    pub fn prompt(self, game: &Game) -> String {
        let side = game.position().turn();
        // Only a person here is asked to do anything, also in a game where nobody is "you".
        let ask = |word, blanks: Blanks| {
            if self.seats.is_here(side) {
                self.about_with(word, side, blanks)
            } else {
                self.in_voice(Phrase(word, Voice::Opponent), side, blanks)
            }
        };
        match game.phase() {
            Phase::Over(winner) => self.about(Word::PromptWon, winner),
            Phase::Throw if game.rescue().is_some() => ask(Word::PromptRescue, &[]),
            Phase::Throw if game.position().is_held_by_water() => ask(Word::PromptNoRescue, &[]),
            Phase::Throw if game.is_extra_throw() => ask(Word::PromptThrowAgain, &[]),
            Phase::Throw => ask(Word::PromptThrow, &[]),
            Phase::Move(throw) => {
                let word = match game.moves().as_slice() {
                    [first, ..] if first.direction() == Direction::Backward => Word::PromptBackward,
                    [_] => Word::PromptOnlyMove,
                    _ => Word::PromptChoose,
                };
                ask(word, &[("steps", &game.rules().steps(throw))])
            }
        }
    }

    /// A square's name for a screen reader: what it is, who stands there, and its part in `moves`.
    pub fn square(self, position: Position, square: Square, moves: &[Move]) -> String {
        let mut label = square_name(self.words, square);
        let occupant = match position.side_at(square) {
            None => self.words.text(Word::SquareEmpty),
            Some(Side::Light) => self.about(Word::SquareLight, Side::Light),
            Some(Side::Dark) => self.about(Word::SquareDark, Side::Dark),
        };
        append(&mut label, &occupant);
        for &legal in moves {
            let word = match legal.landing() {
                _ if legal.target() == Some(square) => Word::SquareTarget,
                _ if legal.from() != square => continue,
                _ if legal.is_rescue() => Word::SquareRescue,
                Landing::Swap(Square::WATER) | Landing::Water(Square::WATER) => Word::SquareWaterStays,
                Landing::Swap(_) if legal.sinks_other() => Word::SquareSinks,
                Landing::Empty(_) => Word::SquareMoves,
                Landing::Swap(_) => Word::SquareSwaps,
                Landing::Water(_) => Word::SquareWater,
                Landing::Off => Word::SquareLeaves,
            };
            append(&mut label, &self.about_move(word, position.turn(), legal));
        }
        label
    }

    /// How many of a side's pieces have left.
    pub fn tray(self, game: &Game, side: Side) -> String {
        let total = game.rules().pieces.get();
        let gone = total.saturating_sub(game.position().pieces(side).len());
        let blanks: Blanks = &[("name", &self.name(side)), ("total", &total)];
        self.words.plural(self.voiced(Word::TrayCount, side), gone.into(), blanks)
    }

    /// How a finished game went.
    pub fn summary(self, game: &Game, winner: Side) -> String {
        let loser = winner.other();
        let left = game.position().pieces(loser).len();
        let name = self.name(loser);
        let mut summary = self.words.plural(Word::WinThrows, game.throw_count(), &[]);
        append(
            &mut summary,
            &self.words.plural(self.voiced(Word::WinLeft, loser), left.into(), &[("name", &name)]),
        );
        summary
    }
}
