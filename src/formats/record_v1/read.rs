//! From the text of a record to its game. The engine checks every move.

use super::scanner::{Scanner, is_undecoded};
use crate::formats::params::{ParamError, excerpt};
use crate::rules::{
    Game, Move, PerSide, Phase, PieceCount, Position, Refusal, RuleSet, Side, Square, Switch, judge,
};
use crate::session::{IdAndSeed, Origin, Player, Seats, Session, Setup};
use crate::text::opponents::OPPONENTS;
use crate::text::{Blanks, Word, Words, joined, terms};

/// The most bytes in a record.
pub const LARGEST_RECORD: usize = 1 << 20;

/// What people put between throws, and at the end of a line.
const SEPARATORS: &str = ",;./|،؛";

/// Why a text is no record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    /// The line of the fault, counting from 1, unless the whole text is at fault.
    pub line: Option<usize>,
    /// A sentence in the player's language.
    pub cause: String,
}

impl RecordError {
    /// The refusal of anything over [`LARGEST_RECORD`].
    pub fn too_large(words: &Words) -> Self {
        Self { line: None, cause: words.text(Word::RecordTooLarge) }
    }

    /// Refuses a text that was saved in another encoding than it was read in, since its names would be misread.
    pub(crate) fn check_encoding(text: &str, words: &Words) -> Result<(), Self> {
        match text.lines().position(|line| line.contains(is_undecoded)) {
            Some(index) => Err(Self { line: Some(index + 1), cause: words.text(Word::RecordEncoding) }),
            None => Ok(()),
        }
    }

    /// The line and the cause.
    pub fn describe(&self, words: &Words) -> String {
        match &self.line {
            Some(line) => words.fill(Word::RecordLine, &[("line", line), ("cause", &self.cause)]),
            None => self.cause.clone(),
        }
    }
}

/// The game in a record. It goes on with new sticks.
pub fn read(text: &str, words: &Words, next_game: IdAndSeed) -> Result<Session, RecordError> {
    if text.len() > LARGEST_RECORD {
        return Err(RecordError::too_large(words));
    }
    RecordError::check_encoding(text, words)?;
    let scanner = Scanner::new(text);
    let mut reader = RecordReader { scanner, item: scanner, words };
    reader.header()?;
    let rules = reader.rules()?;
    let seats = reader.seats()?;
    let start = reader.start(rules)?;
    let mut game = Game::from_position(rules, start);
    while !reader.is_at_end() {
        reader.turn(&mut game)?;
    }
    Ok(Session::new(Setup { start, ..Setup::new(rules) }, seats, next_game).taking_over(game, Origin::Shared))
}

struct RecordReader<'a> {
    scanner: Scanner<'a>,
    /// Where the part in hand began.
    item: Scanner<'a>,
    words: &'a Words,
}

impl RecordReader<'_> {
    fn begin_item(&mut self) {
        self.scanner.peek();
        self.item = self.scanner;
    }

    /// A fault in the last line of a record with no `End` is reported as the record being cut off.
    fn fault(&self, cause: String) -> RecordError {
        let mut ahead = self.item;
        let mut next_line = self.scanner;
        let is_last_line = next_line.eat(next_line.rest_of_line()) && next_line.peek().is_none();
        if !ahead.seek("End") && is_last_line {
            return RecordError { line: Some(ahead.line()), cause: self.words.text(Word::RecordCutOff) };
        }
        RecordError { line: Some(self.item.line()), cause }
    }

    fn say(&self, word: Word, blanks: Blanks) -> RecordError {
        self.fault(self.words.fill(word, blanks))
    }

    fn expected(&self, example: &str) -> RecordError {
        self.say(
            Word::RecordExpected,
            &[("example", &example), ("found", &excerpt(self.item.rest_of_line()))],
        )
    }

    fn label(&mut self, label: &str) -> Result<(), RecordError> {
        self.scanner.eat_marks(SEPARATORS);
        self.begin_item();
        if self.scanner.eat(label) { Ok(()) } else { Err(self.expected(label)) }
    }

    fn side(&mut self, light: &str, dark: &str) -> Option<Side> {
        if self.scanner.eat(light) { Some(Side::Light) } else { self.scanner.eat(dark).then_some(Side::Dark) }
    }

    /// A greeting above may itself speak of a Senet record, so the header is the one before the rules.
    fn header(&mut self) -> Result<(), RecordError> {
        let mut last = None;
        while self.scanner.seek("Senet record") {
            self.item = self.scanner;
            let version = self.scanner.number(3);
            let mut ahead = self.scanner;
            ahead.eat_marks(SEPARATORS);
            match (version, ahead.eat("Rules")) {
                (Some(1 | 2), true) => return Ok(()),
                (Some(version @ 3..), true) => {
                    return Err(self.say(Word::RecordVersion, &[("version", &version)]));
                }
                (Some(_), _) => last = Some(self.scanner),
                (None, _) => {}
            }
        }
        self.scanner =
            last.ok_or_else(|| RecordError { line: None, cause: self.words.text(Word::RecordNone) })?;
        Ok(())
    }

    fn rules(&mut self) -> Result<RuleSet, RecordError> {
        self.label("Rules:")?;
        // Backward, since `kendall1978` begins with `kendall`.
        let preset = RuleSet::PRESETS.into_iter().rfind(|it| self.scanner.eat(&it.to_string()));
        let mut rules = preset.ok_or_else(|| self.expected("Rules: classic"))?;
        while self.scanner.eat("&") {
            self.begin_item();
            let switch =
                Switch::ALL.into_iter().find(|switch| self.scanner.eat(&format!("{}=", switch.key())));
            let changed = switch.and_then(|switch| switch.set(rules, &self.value_of(switch)));
            rules = changed.ok_or_else(|| self.expected("pieces=3"))?;
        }
        if rules.is_playable() { Ok(rules) } else { Err(self.say(Word::LinkEndless, &[])) }
    }

    /// One of the switch's words, or else the numbers that come next, with commas between.
    fn value_of(&mut self, switch: Switch) -> String {
        if let Some(&word) = switch.values().iter().find(|it| self.scanner.eat(it)) {
            return word.to_owned();
        }
        let mut numbers = Vec::new();
        while let Some(number) = self.scanner.number(2) {
            numbers.push(number);
            self.scanner.eat(",");
        }
        joined(numbers, ",")
    }

    fn seats(&mut self) -> Result<Seats, RecordError> {
        let mut players = PerSide([Player::Person; 2]);
        let mut names = PerSide::<String>::default();
        for (side, label, next_label) in [(Side::Light, "Light:", "Dark:"), (Side::Dark, "Dark:", "Start:")] {
            self.label(label)?;
            self.begin_item();
            if players[side.other()] == Player::Person && self.scanner.eat("computer") {
                let opponent = OPPONENTS.iter().find(|opponent| self.scanner.eat(opponent.level.key()));
                players[side] =
                    Player::Computer(opponent.ok_or_else(|| self.expected("computer scribe"))?.level);
            } else {
                let name = self.scanner.eat("person").then(|| self.scanner.name(next_label)).flatten();
                names[side] = name.ok_or_else(|| self.expected("person \"Ada\""))?;
            }
        }
        Ok(Seats::new(players, PerSide::from_fn(|side| names[side].as_str())))
    }

    fn start(&mut self, rules: RuleSet) -> Result<Position, RecordError> {
        self.label("Start:")?;
        let mut squares = [Vec::new(), Vec::new()];
        for (list, side) in squares.iter_mut().zip(Side::BOTH) {
            self.label(side.key())?;
            while list.is_empty() || (list.len() <= PieceCount::MOST && self.scanner.eat(",")) {
                let is_ambiguous = self.scanner.has_spaced_digits();
                match self.scanner.number(3) {
                    Some(square) if !is_ambiguous => list.push(square),
                    None if !list.is_empty() => break,
                    _ => return Err(self.expected("light 1,3,5 dark 2,4,6")),
                }
            }
        }
        let squares_at = self.item;
        self.label("turn")?;
        let turn = self.side("light", "dark").ok_or_else(|| self.expected("turn light"))?;
        self.label("Moves:")?;
        Position::new(rules, &squares[0], &squares[1], turn).map_err(|cause| RecordError {
            line: Some(squares_at.line()),
            cause: ParamError::Position(cause).describe(self.words),
        })
    }

    fn is_at_end(&mut self) -> bool {
        self.scanner.eat_marks(SEPARATORS);
        self.begin_item();
        self.scanner.eat("End")
    }

    /// Passes a bullet or a turn's number, such as `1.`, `(1)` or `Turn 1:`. A side must follow it, so a throw or a
    /// square is never passed over as one.
    fn numbering(&mut self) {
        self.scanner.eat_any(&["turn", "move", "(", "#"]);
        self.scanner.number(5);
        self.scanner.eat_marks(".…):-*•");
    }

    /// Passes where the move goes, if that comes next. A fall goes to 27, to where the Water sets the piece down, or both.
    fn destination(&mut self, legal: Move) -> bool {
        let Some((target, end)) = legal.target().zip(legal.end()) else { return self.scanner.eat("off") };
        if target == end {
            return self.scanner.eat_number(end.number()) || (legal.falls() && self.scanner.eat("water"));
        }
        let names_water = self.scanner.eat_number(target.number()) || self.scanner.eat("water");
        let mut ahead = self.scanner;
        if (!names_water || eat_dash(&mut ahead)) && ahead.eat_number(end.number()) {
            self.scanner = ahead;
            return true;
        }
        names_water
    }

    /// Passes `rescue`, `27-15` or both, if that comes next.
    fn eat_rescue(&mut self) -> bool {
        let mut ahead = self.scanner;
        ahead.eat(":");
        let has_word = ahead.eat_any(&["rescues", "rescue"]);
        if has_word {
            self.scanner = ahead;
        }
        ahead.eat("from");
        let has_squares =
            ahead.eat("27") && eat_dash(&mut ahead) && ahead.eat_number(Square::RETURN.number());
        if has_squares {
            self.scanner = ahead;
        }
        has_word || has_squares
    }

    fn turn(&mut self, game: &mut Game) -> Result<(), RecordError> {
        const EXAMPLE: &str = "L3 9-12";
        let rules = game.rules();
        let position = game.position();
        self.numbering();
        let side = self.side("light", "dark").or_else(|| self.side("L", "D"));
        let side = side.ok_or_else(|| self.expected(EXAMPLE))?;
        let name = terms::side_name(self.words, position.turn());
        let is_rescue = self.eat_rescue();
        if position.winner().is_some() {
            return Err(self.say(Word::RecordOver, &[]));
        } else if is_rescue && side != position.turn() {
            return Err(self.say(Word::RecordTurn, &[("name", &name)]));
        } else if is_rescue {
            let played = game.rescue().and_then(|rescue| game.play(rescue.from()).ok());
            return played.map(drop).ok_or_else(|| self.say(Word::RecordNoRescue, &[("name", &name)]));
        }
        let steps = self.scanner.number(1).ok_or_else(|| self.expected(EXAMPLE))?;
        let throw =
            rules.throw_of(steps).ok_or_else(|| self.fault(ParamError::Throw(steps).describe(self.words)))?;
        game.throw(throw).map_err(|_| self.say(Word::RecordOver, &[]))?;
        if side != position.turn() {
            return Err(self.say(Word::RecordTurn, &[("name", &name)]));
        }
        let has_move = matches!(game.phase(), Phase::Move(_));
        self.scanner.eat(":");
        self.scanner.eat("from");
        let Some(from) = self.scanner.number(3) else {
            let passes = self.scanner.eat("pass");
            let mut ahead = self.scanner;
            ahead.eat_marks(SEPARATORS);
            return match (passes, has_move) {
                (true, true) => Err(self.say(Word::RecordMustMove, &[("name", &name), ("steps", &steps)])),
                // Only the last throw may still wait for its move.
                (false, _) if !ahead.eat("End") => Err(self.expected(EXAMPLE)),
                _ => Ok(()),
            };
        };
        let has_dash = eat_dash(&mut self.scanner);
        let mut ahead = self.scanner;
        if !(ahead.eat_any(&["off", "water"]) || (has_dash && ahead.number(1).is_some())) {
            return Err(self.expected(EXAMPLE));
        }
        let legal = Square::new(from)
            .ok_or(Refusal::NotOwnPiece)
            .and_then(|from| judge(rules, position, throw, from));
        let why = match legal {
            Ok(legal) if self.destination(legal) && game.play(legal.from()).is_ok() => {
                return Ok(());
            }
            Ok(legal) => match legal.end() {
                Some(square) => self.words.fill(Word::WhyWrongDrop, &[("square", &square)]),
                None => self.words.text(Word::WhyWrongDropOff),
            },
            Err(Refusal::NotOwnPiece) => {
                self.words.fill(Word::RecordNoPiece, &[("name", &name), ("square", &from)])
            }
            Err(refusal) => terms::refusal(self.words, refusal, ""),
        };
        Err(self
            .say(Word::RecordIllegal, &[("name", &name), ("from", &from), ("steps", &steps), ("why", &why)]))
    }
}

/// Passes what stands between a move's two squares.
fn eat_dash(scanner: &mut Scanner) -> bool {
    scanner.eat_marks("-x×") || scanner.eat("to")
}
