//! Setting up a position, to play on from it or to see what each move is worth.

use crate::ai::{Answer, Effort, Question};
use crate::board::{self, Access, Board, BoardEvent, View};
use crate::formats::engine_messages::PlainPosition;
use crate::formats::link_v1::position_link;
use crate::play::Analysis;
use crate::rules::{Move, PerSide, PieceCount, Position, RuleSet, Side, Square, Squares, Throw};
use crate::session::{Lineup, Session, Setup};
use crate::text::explanation::{Explanation, explain};
use crate::text::rule_sets::are_house_rules;
use crate::text::terms::{move_name, percent, side_name};
use crate::text::{Word, append};
use crate::ui::widgets::{button, choices, ranking, rule_choices, visit_button, with_piece};
use crate::ui::{Dialog, Draft, Node, Route, Screen, ScreenContext, ScreenInput, diagram, group, text};

pub struct Editor {
    rules: RuleSet,
    pieces: PerSide<Squares>,
    turn: Side,
    /// Whose pieces a tap places.
    brush: Side,
    throw: Option<Throw>,
    board: Board,
    analysis: Analysis,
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
    Play(Lineup),
}

impl ScreenInput for EditorInput {}

impl Editor {
    /// The editor begins with the position of the player's game.
    pub fn new(cx: &ScreenContext) -> Self {
        let (rules, position) = (cx.own_game.rules(), cx.own_game.game().position());
        let position = if position.winner().is_none() { position } else { Position::start(rules) };
        Self {
            rules,
            pieces: PerSide::from_fn(|side| position.pieces(side)),
            turn: position.turn(),
            brush: Side::Light,
            throw: None,
            board: Board::default(),
            analysis: Analysis::default(),
        }
    }

    /// The position, if a game can go on from it.
    fn position(&self) -> Option<Position> {
        let [light, dark] = self.pieces.0.map(Squares::numbers);
        Position::new(self.rules, &light, &dark, self.turn)
            .ok()
            .filter(|position| position.winner().is_none())
    }

    fn question(&self) -> Option<Question> {
        Some(Question {
            rules: self.rules,
            position: self.position()?,
            throw: Some(self.throw?),
            effort: Effort::Deep,
        })
    }

    fn answer(&self) -> Option<&Answer> {
        self.analysis.answer(self.question()?)
    }

    /// After a change, asks about the position or says what is already known of it.
    fn weigh(&mut self, before: Option<Question>, cx: &mut ScreenContext) {
        match self.question() {
            question if question == before => {}
            Some(question) if self.analysis.ask(question) => cx.ask(question),
            _ => self.announce_best(cx),
        }
    }

    fn announce_best(&self, cx: &mut ScreenContext) {
        let (Some(answer), words) = (self.answer(), &cx.words) else { return };
        let mut sentence = answer.ranking.first().map_or(words.text(Word::EditorNoMove), |best| {
            let chance = percent(words, best.win, are_house_rules(self.rules));
            words.fill(Word::EditorBest, &[("move", &move_name(words, best.played)), ("chance", &chance)])
        });
        append(&mut sentence, &self.explanation(cx).map(|it| it.1.text).unwrap_or_default());
        cx.announce(sentence);
    }

    fn clear(&mut self, square: Square) {
        self.pieces = PerSide(self.pieces.0.map(|pieces| pieces.without(square)));
    }

    fn place(&mut self, side: Side, square: Square) {
        self.clear(square);
        self.pieces[side] = self.pieces[side].with(square);
    }

    fn tap(&mut self, square: Square, cx: &mut ScreenContext) {
        let (own, most) = (self.pieces[self.brush], self.rules.pieces.get());
        if !own.contains(square) && own.len() < most {
            self.place(self.brush, square);
        } else if (own | self.pieces[self.brush.other()]).contains(square) {
            self.clear(square);
        } else {
            cx.note = cx
                .words
                .fill(Word::EditorFull, &[("name", &side_name(&cx.words, self.brush)), ("most", &most)]);
        }
    }

    fn board_view(&self, cx: &ScreenContext) -> View {
        let [light, dark] = self.pieces.0;
        let position = Position::from_squares(light, dark, self.turn);
        let mut view = View::new(diagram::grid_to_tap(cx.environment.window), self.rules, position);
        view.access = Access::Arrange;
        view.highlights.better =
            self.answer().and_then(|answer| answer.ranking.first()).map(|best| best.played);
        if let Some((rival, explanation)) = self.explanation(cx).filter(|it| it.1.finding.reason().is_some())
        {
            (view.highlights.played, view.highlights.threat) = (Some(rival), explanation.threat);
        }
        view
    }

    /// The second best move, and what sets the best apart from it.
    fn explanation(&self, cx: &ScreenContext) -> Option<(Move, Explanation)> {
        let [best, next, ..] = self.answer()?.ranking[..] else { return None };
        let moves = [next, best].map(|it| (it.played, it.win));
        Some((next.played, explain(&cx.words, self.rules, self.position()?, self.throw?, moves)))
    }

    /// What can be done with the position, or why nothing can.
    fn uses(&self, cx: &ScreenContext) -> Vec<Node> {
        let words = &cx.words;
        let Some(position) = self.position() else {
            return vec![text(
                "p",
                words.fill(Word::EditorUnfinished, &[("most", &self.rules.pieces.get())]),
            )];
        };
        let throw = |throw| {
            (
                button(self.rules.steps(throw).to_string(), EditorInput::Throw(throw)),
                self.throw == Some(throw),
            )
        };
        let findings = match (self.answer(), self.throw) {
            (Some(answer), _) if answer.ranking.is_empty() => text("p", words.text(Word::EditorNoMove)),
            (Some(answer), _) => {
                let moves = answer.ranking.iter().map(|choice| (choice.played, choice.win));
                let why = text("p", self.explanation(cx).map(|it| it.1.text).unwrap_or_default())
                    .set("class", "why");
                group(
                    "",
                    vec![
                        ranking(words, side_name(words, self.turn), moves, None, are_house_rules(self.rules)),
                        why,
                    ],
                )
            }
            (None, Some(_)) => text("p", words.text(Word::EditorThinking)),
            (None, None) => text("p", words.text(Word::EditorChooseThrow)),
        };
        let computer = Lineup { is_computer: true, own_side: self.turn, ..cx.store.settings().opponent };
        let mut buttons = vec![
            button(words.text(Word::ButtonComputer), EditorInput::Play(computer)).primary(),
            button(words.text(Word::ButtonTwoPlayers), EditorInput::Play(Lineup::HUMAN)),
        ];
        let share = Route::SharePosition(PlainPosition::new(self.rules, position));
        buttons.extend(cx.can_open(&share).then(|| visit_button(words.text(Word::MenuShare), share)));
        if !cx.allows_hints(&cx.own_game) {
            return vec![text("p", words.text(Word::MenuNoHints)), group("actions", buttons)];
        }
        vec![
            choices(words.text(Word::EditorThrow), Throw::ALL.map(throw).to_vec()),
            findings,
            group("actions", buttons),
        ]
    }
}

impl Screen for Editor {
    type Input = EditorInput;

    fn update(&mut self, input: EditorInput, cx: &mut ScreenContext) {
        let before = self.question();
        match input {
            EditorInput::Brush(side) => self.brush = side,
            EditorInput::Turn(side) => self.turn = side,
            EditorInput::Rules(rules) => self.rules = rules,
            EditorInput::Throw(throw) => self.throw = Some(throw).filter(|_| self.throw != Some(throw)),
            EditorInput::Clear => (self.pieces, self.brush) = (PerSide([Squares::NONE; 2]), Side::Light),
            EditorInput::Reset => {
                self.pieces = PerSide::from_fn(|side| Position::start(self.rules).pieces(side))
            }
            EditorInput::FromTable => *self = Self::new(cx),
            EditorInput::Play(lineup) => {
                let Some(start) = self.position() else { return };
                cx.play(&Session::new(
                    Setup { start, ..Setup::new(self.rules) },
                    lineup.into(),
                    cx.environment.next_game,
                ));
            }
        }
        self.weigh(before, cx);
    }

    fn touch_board(&mut self, input: board::BoardInput, cx: &mut ScreenContext) {
        let (before, view) = (self.question(), self.board_view(cx));
        match diagram::handle(&mut self.board, input, &view, cx) {
            Some(BoardEvent::Tapped(Square::WATER) | BoardEvent::Carried { to: Some(Square::WATER), .. }) => {
                cx.note = cx.words.text(Word::LinkWater);
            }
            Some(BoardEvent::Tapped(square)) => self.tap(square, cx),
            Some(BoardEvent::Carried { from, to }) => {
                // As in play, a piece that is landed on changes places with the one that moves.
                let (moved, landed_on) =
                    (view.position.side_at(from), to.and_then(|to| view.position.side_at(to)));
                self.clear(from);
                for (side, square) in [moved.zip(to), landed_on.zip(Some(from))].into_iter().flatten() {
                    self.place(side, square);
                }
            }
            _ => {}
        }
        self.weigh(before, cx);
    }

    fn hear(&mut self, question: Question, answer: Option<&Answer>, cx: &mut ScreenContext) {
        match answer {
            _ if !self.analysis.hear(question, answer) || self.question() != Some(question) => {}
            Some(_) => self.announce_best(cx),
            None => (self.throw, cx.note) = (None, cx.words.text(Word::ReviewFailed)),
        }
    }

    /// A game that has not begun may not be saved, and then has another id after a reload.
    fn draft(&self, cx: &ScreenContext) -> Option<Draft> {
        let game = cx.own_game.game();
        let subject = if cx.own_game.has_begun() {
            cx.own_game.id().to_string()
        } else {
            position_link(game.rules(), game.start())
        };
        let [light, dark] = self.pieces.0.map(Squares::bits);
        let draft = Draft::about(subject).with("rules", self.rules).with("light", light).with("dark", dark);
        let throw = self.throw.map_or(0, |throw| self.rules.steps(throw));
        Some(draft.with("turn", self.turn.key()).with("brush", self.brush.key()).with("throw", throw))
    }

    fn restore(&mut self, draft: &Draft, cx: &mut ScreenContext) {
        self.pieces = PerSide([Squares::NONE; 2]);
        for side in Side::BOTH {
            let squares = Squares::from_bits(draft.get(side.key()).unwrap_or(0)).without(Square::WATER);
            squares.iter().take(PieceCount::MOST).for_each(|square| self.place(side, square));
        }
        let side = |key| draft.0.get(key).and_then(Side::from_key).unwrap_or(Side::Light);
        (self.rules, self.turn, self.brush) =
            (draft.get("rules").unwrap_or(self.rules), side("turn"), side("brush"));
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
        let mut wipe = vec![
            button(words.text(Word::EditorClear), EditorInput::Clear),
            button(words.text(Word::EditorReset), EditorInput::Reset),
        ];
        wipe.extend(
            cx.own_game
                .is_unfinished()
                .then(|| button(words.text(Word::EditorFromTable), EditorInput::FromTable)),
        );
        let arrange = vec![
            sides(Word::EditorBrush, self.brush, EditorInput::Brush),
            group("actions", wipe),
            sides(Word::EditorTurn, self.turn, EditorInput::Turn),
        ];
        let rules = rule_choices(cx, self.rules, |rules| EditorInput::Rules(rules).into());
        let panel = group("panel", vec![group("", arrange), group("", self.uses(cx)), rules]);
        let board = diagram::live(cx.plain_narrator(), &self.board, &self.board_view(cx), 0.0);
        Dialog::wide(Word::MenuSetUp, group("bench", vec![board, panel]))
    }
}
