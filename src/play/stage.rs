//! Everything that lies on the table, and what can be read off it.

use super::adviser::{Adviser, Chance};
use super::analysis::Analysis;
use super::coach::Coach;
use super::context::{Control, TableContext};
use super::forced::{self, ForcedPlay};
use super::mode::Mode;
use super::pace::{AutomaticStep, Pace};
use super::playback::Playback;
use crate::board::motion::MotionKind;
use crate::board::{Access, Board, Highlights, View};
use crate::rules::{Game, MoveList, PerSide, Phase, Side, Squares};
use crate::session::{Player, Session};
use crate::settings::{Settings, Toggle};
use crate::text::{Narrator, Word, Words};

/// A session in a mode, with the board that shows it. It is made anew for each session that is laid out.
#[derive(Debug)]
pub struct Stage {
    pub(super) session: Session,
    pub(super) mode: Box<dyn Mode>,
    pub(super) playback: Playback,
    pub(super) board: Board,
    pub(super) adviser: Adviser,
    pub(super) pace: Pace,
    pub(super) forced: ForcedPlay,
    pub(super) coach: Coach,
    /// Whether a button for the game against a friend has the note's place.
    pub(super) is_note_displaced: bool,
    /// The key of each side's reaction, until the person here next acts.
    pub(super) reactions: PerSide<&'static str>,
}

impl Stage {
    pub(super) fn new(session: Session, mode: Box<dyn Mode>) -> Self {
        let playback = Playback::new(session.game());
        Self {
            session,
            mode,
            playback,
            board: Board::default(),
            adviser: Adviser::default(),
            pace: Pace::default(),
            forced: ForcedPlay::default(),
            coach: Coach::default(),
            is_note_displaced: false,
            reactions: PerSide::default(),
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn mode(&self) -> &dyn Mode {
        &*self.mode
    }

    /// The game as far as it has been shown. It is behind the session while a remote player's steps wait.
    pub fn shown(&self) -> &Game {
        self.playback.shown()
    }

    /// The phase of the game on show.
    pub fn phase(&self) -> Phase {
        if self.playback.upcoming().is_none() { self.session.phase() } else { self.shown().phase() }
    }

    /// The throw or move that was shown last, or the resignation.
    pub(super) fn latest(&self, words: &Words) -> String {
        match self.session.resigner() {
            Some(side) if self.playback.upcoming().is_none() => {
                self.narrator(words).about(Word::FriendResigned, side)
            }
            _ => self.narrator(words).latest(self.shown()),
        }
    }

    pub fn analysis(&self) -> &Analysis {
        self.adviser.analysis()
    }

    pub fn narrator<'a>(&'a self, words: &'a Words) -> Narrator<'a> {
        Narrator { words, seats: self.session.seats() }
    }

    /// Whether something is moving, so that every frame differs.
    pub fn is_animating(&self) -> bool {
        self.board.motion.is_some()
    }

    /// Whether nothing moves, and nothing waits to be shown.
    pub fn is_still(&self) -> bool {
        !self.is_animating() && self.playback.upcoming().is_none()
    }

    /// Whether the table waits for a person at this device, as it also does once the game is over.
    pub fn is_idle(&self) -> bool {
        self.is_still()
            && matches!(self.session.to_play(), Some(Player::Person) | None)
            && !self.session.awaits_agreed_throw()
    }

    /// Whether the game will go on with no tap, here or in the active tab.
    pub fn is_busy(&self, cx: &TableContext) -> bool {
        let is_throw_coming = self.session.is_awaited() && self.session.awaits_agreed_throw();
        !self.is_still()
            || is_throw_coming
            || self.coach.is_judging()
            || self.adviser.is_thinking(&self.session)
            || self.next_step(cx).is_some()
    }

    /// When the table next needs a tick, even if no frame is drawn.
    pub fn wake_at(&self) -> Option<f64> {
        self.board.motion.map(|motion| motion.ends).or(self.pace.due())
    }

    /// The chances of winning, once they are known.
    pub fn chance(&self) -> Option<Chance> {
        self.adviser.chance(&self.session, self.is_still())
    }

    /// Whether a rule of thumb plays, because the network did not load.
    pub fn has_fallback(&self) -> bool {
        self.adviser.has_fallback()
    }

    /// The moves that a person has to choose from, whether or not they are on show yet.
    pub fn choices(&self) -> MoveList {
        let mut moves = self.session.choices();
        let only_piece = self.mode.options().only_piece;
        moves.retain(|legal| only_piece.is_none_or(|piece| piece == legal.from()));
        moves
    }

    /// The moves that a person can make now: none while the sticks are in the air.
    pub fn offered_moves(&self) -> MoveList {
        if self.is_still() { self.choices() } else { MoveList::new() }
    }

    /// The side whose turn the table shows, which lags the game while something moves.
    pub fn active_side(&self) -> Side {
        if let Some(side) = self.mode.options().lit_side {
            return side;
        }
        match (self.board.motion.map(|motion| motion.kind), self.phase()) {
            (Some(MotionKind::Toss(side)), _) | (_, Phase::Over(side)) => side,
            (Some(MotionKind::Travel(travel)), _) => travel.before.turn(),
            _ => self.shown().position().turn(),
        }
    }

    /// Where the keyboard belongs now.
    pub fn next_control(&self) -> Control {
        self.offered_moves().first().map_or(Control::Throw, |legal| Control::Square(legal.from()))
    }

    /// Whether the next throw is one that a person makes with real sticks.
    pub fn takes_real_throw(&self, settings: Settings) -> bool {
        self.follows(Toggle::RealSticks, settings)
            && !self.session.seats().has_remote()
            && self.session.set_throws_left() == 0
            && self.session.seats().is_here(self.shown().position().turn())
            && self.shown().phase() == Phase::Throw
    }

    /// Whether forced play goes quickly here. Set throws are there to be followed step by step, unless they
    /// are thrown for the player anyway.
    fn hurries(&self, settings: Settings) -> bool {
        self.follows(Toggle::ForcedPlay, settings)
            && (self.session.throws().set.is_empty() || settings.is_on(Toggle::AutoThrow))
    }

    /// The share of its usual time that the next step on show takes.
    pub(super) fn time_share(&self, settings: Settings) -> f32 {
        if self.hurries(settings) && forced::is_routine(self.shown()) { forced::BRISK } else { 1.0 }
    }

    /// Likewise for a wait: the pause before a step, an opponent's toss, or a lost throw.
    pub(super) fn pause_share(&self, settings: Settings) -> f32 {
        if self.hurries(settings) { forced::BRISK } else { 1.0 }
    }

    /// Whether a person here has mostly throws with no choice to make, which the table makes unless they are taken back.
    pub(super) fn has_forced_throws(&self, settings: Settings) -> bool {
        let is_forced =
            |side| self.session.seats().is_here(side) && forced::is_mostly_forced(self.shown(), side);
        self.hurries(settings)
            && self.forced.has_person_acted
            && !settings.is_on(Toggle::AutoThrow)
            && (self.session.seats().has_remote() || !settings.is_on(Toggle::RealSticks))
            && self.session.to_play().is_some()
            && Side::BOTH.into_iter().any(is_forced)
    }

    /// Whether the table takes the next step for a person. A choice is always theirs.
    pub(super) fn plays_for_person(&self, settings: Settings) -> bool {
        let throws_always = self.follows(Toggle::AutoThrow, settings);
        // A note is read before play runs on.
        let may_run = throws_always || (self.forced.has_person_acted && self.mode.note_subject().is_none());
        let is_due = match self.shown().phase() {
            Phase::Throw if self.takes_real_throw(settings) || self.shown().rescue().is_some() => false,
            Phase::Throw if throws_always => true,
            Phase::Throw => {
                self.hurries(settings)
                    && !self.forced.are_throws_taken_back
                    && (self.shown().is_extra_throw()
                        || forced::is_mostly_forced(self.shown(), self.session.turn()))
            }
            Phase::Move(_) => self.hurries(settings) && self.choices().len() == 1,
            Phase::Over(_) => false,
        };
        is_due && may_run && !self.pace.is_held && self.session.to_play() == Some(Player::Person)
    }

    /// Whether the coach watches the moves of people at this device.
    pub(super) fn is_coached(&self, cx: &TableContext) -> bool {
        cx.settings.has_coach
            && self.mode.options().follows_settings
            && cx.allows_hints(&self.session)
            && !self.has_fallback()
            && Coach::has_remarks_left(&self.session)
    }

    fn follows(&self, toggle: Toggle, settings: Settings) -> bool {
        settings.is_on(toggle) && self.mode.options().follows_settings
    }

    /// The step that comes next with no tap, if it can be taken now.
    pub(super) fn next_step(&self, cx: &TableContext) -> Option<AutomaticStep> {
        if self.is_animating()
            || self.coach.is_judging()
            || !cx.is_watched
            || self.board.held_piece().is_some()
        {
            return None;
        }
        if self.playback.upcoming().is_some() {
            return Some(AutomaticStep::Arrived);
        }
        let (step, is_ready) = match self.session.to_play()? {
            Player::Remote => return None,
            _ if self.session.awaits_agreed_throw() => return None,
            Player::Computer(_) => {
                (AutomaticStep::Computer, !self.adviser.is_computer_waiting(&self.session))
            }
            Player::Person => (AutomaticStep::Automatic, self.plays_for_person(cx.settings)),
        };
        is_ready.then_some(step)
    }

    /// What the board is to show.
    pub fn view(&self, cx: &TableContext) -> View {
        let layout = &cx.layout;
        let game = self.shown();
        let moves = self.offered_moves();
        let is_guided = self.mode.options().only_piece.is_some();
        let throw = game.waiting_throw();
        let has_guides = is_guided || cx.settings.is_on(Toggle::Guides);
        let last_move = game.turns().last().and_then(|turn| turn.played);
        let forced_move = moves.first().copied().filter(|_| self.plays_for_person(cx.settings));
        let coming =
            self.playback.upcoming_move().or(self.adviser.computer_move(&self.session)).or(forced_move);
        let highlights = Highlights {
            marks_moves: has_guides,
            hides_bonds: !has_guides,
            shielded: if has_guides { game.rules().safe() } else { Squares::NONE },
            trail: last_move.filter(|_| has_guides && game.phase() == Phase::Throw),
            bonds_in_full: if is_guided { game.position().occupied() } else { Squares::NONE },
            starred: self.adviser.hint().or(moves.first().copied().filter(|_| is_guided)),
            coming: coming.filter(|_| has_guides),
            ..Highlights::default()
        };
        let lost = game.lost_throw().filter(|(before, _)| self.session.seats().is_here(before.turn()));
        let access = if self.is_idle() { Access::Play { moves, throw, lost } } else { Access::Locked };
        View {
            grid: layout.board,
            trays: Some(layout.trays),
            rules: game.rules(),
            position: game.position(),
            access,
            highlights,
        }
    }
}
