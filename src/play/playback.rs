//! The game as far as it has been shown. A session changes at once, and its events wait here for their turn.

use crate::board::geometry::Point;
use crate::board::motion::{MotionKind, Travel};
use crate::rules::{Game, Move};
use crate::session::Event;

#[derive(Debug)]
pub struct Playback {
    shown: Game,
    /// The event that is being shown, or was shown last.
    current: Option<Event>,
    waiting: Vec<Event>,
}

impl Playback {
    /// Shows a game as it stands.
    pub fn new(game: &Game) -> Self {
        Self { shown: game.clone(), current: None, waiting: Vec::new() }
    }

    /// The game up to and including the event that is being shown.
    pub fn shown(&self) -> &Game {
        &self.shown
    }

    pub fn current(&self) -> Option<Event> {
        self.current
    }

    pub fn upcoming(&self) -> Option<Event> {
        self.waiting.first().copied()
    }

    /// The move that is shown next, if a move is next.
    pub fn upcoming_move(&self) -> Option<Move> {
        if let Some(Event::Moved { played, .. }) = self.upcoming() { Some(played) } else { None }
    }

    pub fn queue(&mut self, events: Vec<Event>) {
        self.waiting.extend(events);
    }

    /// Goes on to the next event, and returns its animation. A dragged piece sets off from `dropped_at`.
    pub fn advance(&mut self, dropped_at: Option<Point>) -> Option<MotionKind> {
        let event = self.upcoming()?;
        self.current = Some(self.waiting.remove(0));
        match event {
            Event::Threw { before, throw, .. } => {
                self.shown.throw(throw).ok()?;
                Some(MotionKind::Toss(before.turn()))
            }
            Event::Moved { before, played } => {
                self.shown.play(played.from()).ok()?;
                Some(MotionKind::Travel(Travel { before, played, dropped_at }))
            }
            Event::Passed(side) => Some(MotionKind::Stuck(side)),
            Event::Won(side) => Some(MotionKind::Celebration(side)),
            Event::Undone | Event::Redone => None,
        }
    }
}
