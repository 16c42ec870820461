//! Setting up a position, to play on from it or to see what each move is worth.

use crate::ai::{Answer, Effort, Question};
use crate::board::{self, Access, Board, BoardEvent, View};
use crate::formats::fragment::link_under;
use crate::formats::link_v1::position_link;
use crate::play::Analysis;
use crate::rules::{
    Move, PerSide, PieceCount, Position, RuleSet, Side, Square, Squares, Throw, Water, rescue,
};
use crate::session::{Lineup, Session, Setup};
use crate::store::Key;
use crate::text::explanation::{Explanation, explain, explain_water};
use crate::text::rule_sets::are_unsolved;
use crate::text::terms::{move_name, side_name};
use crate::text::{Word, append};
use crate::ui::widgets::{
    button, choices, copyable, folded, ranking, rule_choices, rule_switches, with_piece,
};
use crate::ui::{
    Dialog, Draft, Node, Route, Screen, ScreenContext, ScreenEffect, ScreenInput, diagram, group, text,
    water_choice,
};

pub struct Editor {
    /// The game and the position that it opened on, of which its draft is.
    subject: String,
    rules: RuleSet,
    pieces: PerSide<Squares>,
    turn: Side,
    /// Whose pieces a tap places.
    brush: Side,
    throw: Option<Throw>,
    board: Board,
    analysis: Analysis,
    /// Whether the engine has failed to answer about this position and throw.
    has_failed: bool,
}

#[derive(Clone, Debug)]
pub enum EditorInput {
    Brush(Side),
    Turn(Side),
    Rules(RuleSet),
    Throw(Throw),
    Clear,
    Reset,
    FromTable,
    TryAgain,
    Play(Lineup),
}

impl ScreenInput for EditorInput {}

impl Editor {
    /// The editor begins with the position of the player's game.
    pub fn new(cx: &mut ScreenContext) -> Self {
        let rules = cx.own_game.rules();
        let position = cx.own_game.game().position();
        let position = if position.winner().is_none() { position } else { Position::start(rules) };
        let mut subject = position_link(rules, position);
        // A game that is not saved has another id after a reload.
        if cx.store.get(Key::Game(cx.own_game.id())).is_some() {
            subject = format!("{}/{subject}", cx.own_game.id());
        }
        let mut editor = Self {
            subject,
            rules,
            pieces: PerSide::from_fn(|side| position.pieces(side)),
            turn: position.turn(),
            brush: Side::Light,
            throw: None,
            board: Board::default(),
            analysis: Analysis::default(),
            has_failed: false,
        };
        editor.weigh(None, cx);
        editor
    }

    /// The position, if a game can go on from it.
    fn position(&self) -> Option<Position> {
        let [light, dark] = self.pieces.0.map(Squares::numbers);
        Position::new(self.rules, &light, &dark, self.turn)
            .ok()
            .filter(|position| position.winner().is_none())
    }

    /// With no throw chosen, there is a question only if the side to play has a rescue.
    fn question(&self) -> Option<Question> {
        let position =
            self.position().filter(|&position| self.throw.is_some() || rescue(position).is_some())?;
        Some(Question { rules: self.rules, position, throw: self.throw, effort: Effort::Deep })
    }

    fn answer(&self) -> Option<&Answer> {
        self.analysis.answer(self.question()?)
    }

    /// After a change, asks about the position or says what is already known of it.
    fn weigh(&mut self, before: Option<Question>, cx: &mut ScreenContext) {
        let question = self.question();
        if question == before || !cx.allows_hints(&cx.own_game) {
            return;
        }
        self.has_failed = false;
        match question {
            Some(question) if self.analysis.ask(question) => cx.ask(question),
            _ => self.announce_best(cx),
        }
    }

    fn announce_best(&self, cx: &mut ScreenContext) {
        if let Some(answer) = self.answer() {
            cx.announce(self.advice(answer, cx));
        }
    }

    /// The best move, and why.
    fn advice(&self, answer: &Answer, cx: &ScreenContext) -> String {
        let words = &cx.words;
        if let Some(choice) = answer.water {
            return explain_water(words, self.rules, choice);
        }
        let Some(best) = answer.ranking.first() else { return words.text(Word::EditorNoMove) };
        let mut advice = words.fill(Word::ReviewBestWas, &[("move", &move_name(words, best.played))]);
        if let Some((_, explanation)) = self.explanation(cx) {
            append(&mut advice, &explanation.sequel);
        }
        advice
    }

    /// Pieces that stand as at the start of a game are set out anew, in the number that the rules have.
    fn choose_rules(&mut self, rules: RuleSet) {
        if self.pieces == starting_pieces(self.rules) {
            self.reset(rules);
        }
        self.rules = rules;
    }

    fn reset(&mut self, rules: RuleSet) {
        self.pieces = starting_pieces(rules);
        self.turn = rules.first_side();
    }

    fn has_stranded_piece(&self) -> bool {
        self.rules.water != Water::Stay && self.pieces.0.iter().any(|pieces| pieces.contains(Square::WATER))
    }

    /// The named rule sets, and under them each switch, folded away.
    fn rule_fields(&self, cx: &ScreenContext) -> Node {
        let words = &cx.words;
        let switches = rule_switches(words, self.rules, |rules| EditorInput::Rules(rules).into());
        let named = rule_choices(cx, self.rules, |rules| EditorInput::Rules(rules).into());
        folded(cx, "each-rule", words.text(Word::EditorRules), vec![named, switches])
    }

    fn clear(&mut self, square: Square) {
        self.pieces = PerSide(self.pieces.0.map(|pieces| pieces.without(square)));
    }

    fn place(&mut self, side: Side, square: Square) {
        self.clear(square);
        self.pieces[side] = self.pieces[side].with(square);
    }

    fn tap(&mut self, square: Square, cx: &mut ScreenContext) {
        let own = self.pieces[self.brush];
        let most = self.rules.pieces.get();
        if !own.contains(square) && own.len() < most {
            self.place(self.brush, square);
        } else if (own | self.pieces[self.brush.other()]).contains(square) {
            self.clear(square);
        } else {
            let name = side_name(&cx.words, self.brush);
            cx.note = cx.words.fill(Word::EditorFull, &[("name", &name), ("most", &most)]);
            if usize::from(most) < PieceCount::MOST {
                let more = cx.words.fill(Word::EditorMore, &[("part", &cx.words.text(Word::EditorRules))]);
                append(&mut cx.note, &more);
            }
        }
    }

    fn board_view(&self, cx: &ScreenContext) -> View {
        let [light, dark] = self.pieces.0;
        let position = Position::from_squares(light, dark, self.turn);
        let mut view = View::new(diagram::grid_to_tap(cx.environment.window), self.rules, position);
        view.access = Access::Arrange;
        view.highlights.better =
            self.answer().and_then(|answer| answer.ranking.first()).map(|best| best.played);
        if let Some((rival, explanation)) = self.explanation(cx)
            && explanation.finding.reason().is_some()
        {
            view.highlights.played = Some(rival);
            view.highlights.threat = explanation.threat;
        }
        view
    }

    /// The second best move, and what sets the best apart from it.
    fn explanation(&self, cx: &ScreenContext) -> Option<(Move, Explanation)> {
        let [best, next, ..] = self.answer()?.ranking[..] else { return None };
        let moves = [next, best].map(|choice| (choice.played, choice.win));
        Some((next.played, explain(&cx.words, self.rules, self.position()?, self.throw?, moves)))
    }

    /// The choice of a throw, and what the engine makes of it.
    fn study(&self, cx: &ScreenContext) -> Vec<Node> {
        let words = &cx.words;
        if self.has_stranded_piece() {
            return vec![text("p", words.text(Word::LinkWater))];
        } else if self.position().is_none() {
            return vec![text(
                "p",
                words.fill(Word::EditorUnfinished, &[("most", &self.rules.pieces.get())]),
            )];
        }
        if !cx.allows_hints(&cx.own_game) {
            return vec![text("p", words.text(Word::MenuNoHints))];
        }
        let throw = |throw| {
            let label = self.rules.steps(throw).to_string();
            (button(label, EditorInput::Throw(throw)), self.throw == Some(throw))
        };
        let mut parts = vec![choices(words.text(Word::EditorThrow), Throw::ALL.map(throw).to_vec())];
        if let Some(answer) = self.answer() {
            parts.push(text("p", self.advice(answer, cx)).set("class", "why"));
            if let Some(choice) = answer.water {
                parts.push(water_choice::figures(
                    choice,
                    side_name(words, self.turn),
                    None,
                    are_unsolved(self.rules),
                    cx,
                ));
            } else if !answer.ranking.is_empty() {
                let moves = answer.ranking.iter().map(|choice| (choice.played, choice.win));
                let table =
                    ranking(words, side_name(words, self.turn), moves, None, are_unsolved(self.rules));
                parts.push(folded(cx, "chances", words.text(Word::ReviewChances), vec![table]));
            }
        } else if self.has_failed {
            parts.push(text("p", words.text(Word::ReviewFailed)));
            parts.push(button(words.text(Word::PageRetry), EditorInput::TryAgain));
        } else if self.question().is_some() {
            parts.push(text("p", words.text(Word::EditorThinking)));
        }
        parts
    }

    /// The ways to play the position or pass it on, if a game can go on from it.
    fn uses(&self, cx: &ScreenContext) -> Vec<Node> {
        let words = &cx.words;
        let Some(position) = self.position() else { return Vec::new() };
        let computer = Lineup { is_computer: true, own_side: self.turn, ..cx.store.settings().opponent };
        let mut parts = vec![
            button(words.text(Word::ButtonComputer), EditorInput::Play(computer)).primary(),
            button(words.text(Word::ButtonTwoPlayers), EditorInput::Play(Lineup::HUMAN)),
        ];
        if !cx.environment.is_kiosk {
            let link = link_under(self.rules, &cx.environment.address, &position_link(self.rules, position));
            parts.push(button(words.text(Word::ShareCopyLink), ScreenEffect::Copy(link.clone())));
            if cx.note == words.text(Word::ShareNotCopied) {
                // Below the button, a phone would have it out of sight.
                parts.insert(0, copyable(cx, "position-link", words.text(Word::SharePosition), &link, 4));
            }
        }
        parts
    }
}

fn starting_pieces(rules: RuleSet) -> PerSide<Squares> {
    PerSide::from_fn(|side| Position::start(rules).pieces(side))
}

impl Screen for Editor {
    type Input = EditorInput;

    fn update(&mut self, input: EditorInput, cx: &mut ScreenContext) {
        let before = self.question();
        match input {
            EditorInput::Brush(side) => self.brush = side,
            EditorInput::Turn(side) => self.turn = side,
            EditorInput::Rules(rules) => self.choose_rules(rules),
            EditorInput::Throw(throw) if self.throw == Some(throw) => self.throw = None,
            EditorInput::Throw(throw) => self.throw = Some(throw),
            EditorInput::Clear => {
                self.pieces = PerSide([Squares::NONE; 2]);
                self.brush = Side::Light;
            }
            EditorInput::Reset => self.reset(self.rules),
            EditorInput::FromTable => *self = Self::new(cx),
            EditorInput::TryAgain => return self.weigh(None, cx),
            EditorInput::Play(lineup) => {
                let Some(start) = self.position() else { return };
                let setup = Setup { start, ..Setup::new(self.rules) };
                cx.play(&Session::new(setup, lineup.into(), cx.environment.next_game));
            }
        }
        self.weigh(before, cx);
    }

    fn touch_board(&mut self, input: board::BoardInput, cx: &mut ScreenContext) {
        let before = self.question();
        let view = self.board_view(cx);
        match diagram::handle(&mut self.board, input, &view, cx) {
            Some(BoardEvent::Tapped(Square::WATER) | BoardEvent::Carried { to: Some(Square::WATER), .. })
                if self.rules.water != Water::Stay && !self.has_stranded_piece() =>
            {
                cx.note = cx.words.text(Word::LinkWater);
            }
            Some(BoardEvent::Tapped(square)) => self.tap(square, cx),
            Some(BoardEvent::Carried { from, to }) => {
                self.clear(from);
                if let Some(to) = to {
                    if let Some(moved) = view.position.side_at(from) {
                        self.place(moved, to);
                    }
                    // As in play, a piece that is landed on changes places with the one that moves.
                    if let Some(landed_on) = view.position.side_at(to) {
                        self.place(landed_on, from);
                    }
                }
            }
            _ => {}
        }
        self.weigh(before, cx);
    }

    fn hear(&mut self, question: Question, answer: Option<&Answer>, cx: &mut ScreenContext) {
        if !self.analysis.hear(question, answer) || self.question() != Some(question) {
            return;
        }
        self.has_failed = answer.is_none();
        if self.has_failed {
            cx.announce(cx.words.text(Word::ReviewFailed));
        } else {
            self.announce_best(cx);
        }
    }

    fn refresh(&mut self, cx: &mut ScreenContext) {
        if !cx.allows_hints(&cx.own_game) {
            self.throw = None;
        }
    }

    fn draft(&self, _: &ScreenContext) -> Option<Draft> {
        let [light, dark] = self.pieces.0.map(Squares::bits);
        let draft =
            Draft::about(&self.subject).with("rules", self.rules).with("light", light).with("dark", dark);
        let throw = self.throw.map_or(0, |throw| self.rules.steps(throw));
        Some(draft.with("turn", self.turn.key()).with("brush", self.brush.key()).with("throw", throw))
    }

    fn restore(&mut self, draft: &Draft, cx: &mut ScreenContext) {
        self.pieces = PerSide([Squares::NONE; 2]);
        for side in Side::BOTH {
            let squares = Squares::from_bits(draft.get(side.key()).unwrap_or(0));
            for square in squares.iter().take(PieceCount::MOST) {
                self.place(side, square);
            }
        }
        let side = |key| draft.0.get(key).and_then(Side::from_key).unwrap_or(Side::Light);
        self.rules = draft.get("rules").unwrap_or(self.rules);
        self.turn = side("turn");
        self.brush = side("brush");
        self.throw = draft
            .get("throw")
            .and_then(|steps| self.rules.throw_of(steps))
            .filter(|_| cx.allows_hints(&cx.own_game));
        self.weigh(None, cx);
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let words = &cx.words;
        let sides = |word, chosen: Side, input: fn(Side) -> EditorInput| {
            let option = |side| {
                (with_piece("button", side, side_name(words, side)).on_click(input(side)), side == chosen)
            };
            choices(words.text(word), Side::BOTH.map(option).to_vec())
        };
        let resets = vec![
            button(words.text(Word::EditorClear), EditorInput::Clear),
            button(words.text(Word::EditorReset), EditorInput::Reset),
        ];
        let arrange = vec![
            sides(Word::EditorBrush, self.brush, EditorInput::Brush),
            group("actions", resets),
            sides(Word::EditorTurn, self.turn, EditorInput::Turn),
        ];
        let mut more = vec![self.rule_fields(cx)];
        if cx.own_game.is_unfinished() {
            more.push(button(words.text(Word::EditorFromTable), EditorInput::FromTable));
        }
        let parts = [("", arrange), ("", self.study(cx)), ("uses", self.uses(cx)), ("more", more)];
        let panel = group("panel", parts.map(|(class, part)| group(class, part)).to_vec());
        let board = diagram::live(cx.plain_narrator(), &self.board, &self.board_view(cx), 0.0);
        Dialog::page(Route::SetUp, group("bench editor", vec![board, panel]))
    }
}
