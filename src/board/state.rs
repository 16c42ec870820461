//! The board's own state: the piece in hand, the place pointed at, and what it is explaining.

use super::explanation::TapAnswer;
use super::geometry::Point;
use super::input::{BoardEvent, BoardInput, Gesture, Spot};
use super::motion::Motion;
use super::view::{Access, View};
use crate::rules::{Landing, Move, Square};

/// Pixels that a press may wander before it is a drag; less than any browser allows a tap.
const SLOP: f32 = 7.0;
/// A drag that stays within this part of a square of its start is a child's tap.
const WOBBLE: f32 = 0.4;

/// What the current press is doing. It makes sure that one press does one thing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum PressState {
    #[default]
    Free,
    Pressed {
        origin: Point,
        piece: Option<Square>,
    },
    Carrying {
        origin: Point,
        piece: Square,
        at: Point,
        has_strayed: bool,
    },
    /// The press has had its effect, or began before the position last changed. Its click means nothing.
    Spent,
}

#[derive(Clone, Debug, Default)]
pub struct Board {
    /// The animation that is running.
    pub motion: Option<Motion>,
    pub(super) press: PressState,
    /// The place under the mouse or the keyboard's focus.
    pub(super) pointed_at: Option<Spot>,
    /// The last answer, whose cause is marked.
    pub(super) explanation: Option<TapAnswer>,
    /// The square that was last tapped, or reached with the arrow keys.
    pub(super) cursor: Option<Square>,
}

impl Board {
    /// Takes in an input on the board as the view shows it.
    pub fn handle(&mut self, input: BoardInput, view: &View) -> Option<BoardEvent> {
        match input {
            BoardInput::PointAt(spot) => {
                self.pointed_at = spot;
                None
            }
            BoardInput::Arrow(from, step) => {
                let to = match from {
                    Some(from) => view.grid.beside(from, step)?,
                    None => view.first_stop(),
                };
                self.cursor = Some(to);
                Some(BoardEvent::Focus(to))
            }
            BoardInput::Choose(spot) => self.choose(spot, view),
            BoardInput::Pointer(Gesture::Drag(_) | Gesture::Release(_) | Gesture::Cancel)
                if self.press == PressState::Free =>
            {
                None
            }
            BoardInput::Pointer(gesture) => self.handle_gesture(gesture, view),
        }
    }

    /// The position or the throw has changed, so a press in progress and the last answer no longer apply.
    pub fn position_changed(&mut self) {
        self.explanation = None;
        if self.press != PressState::Free {
            self.press = PressState::Spent;
        }
    }

    /// Stops marking the cause of the last answer.
    pub fn drop_explanation(&mut self) {
        self.explanation = None;
    }

    /// Stops previewing and explaining, so that a highlight shows.
    pub fn look_away(&mut self) {
        self.explanation = None;
        self.pointed_at = None;
    }

    /// The square of the piece under the finger.
    pub fn held_piece(&self) -> Option<Square> {
        match self.press {
            PressState::Pressed { piece, .. } => piece,
            PressState::Carrying { piece, .. } => Some(piece),
            PressState::Free | PressState::Spent => None,
        }
    }

    fn choose(&mut self, spot: Spot, view: &View) -> Option<BoardEvent> {
        match (&view.access, move_at(view, spot), spot) {
            (Access::Locked, ..) => Some(BoardEvent::Interrupted),
            (_, Some(chosen), _) => Some(BoardEvent::Move { chosen, dropped_at: None }),
            (_, None, Spot::Tray(side)) => {
                self.explanation = None;
                Some(BoardEvent::Tray(side))
            }
            (Access::Arrange, None, Spot::Square(square)) => {
                self.cursor = Some(square);
                Some(BoardEvent::Tapped(square))
            }
            (_, None, Spot::Square(square)) => {
                self.explanation = Some(TapAnswer::of(view, square)?);
                self.explanation.map(BoardEvent::Refused)
            }
        }
    }

    /// A finger cannot point first. So where moves are not marked, a fall is shown before it is played.
    fn tap(&mut self, spot: Spot, view: &View) -> Option<BoardEvent> {
        if let Some(fall) = move_at(view, spot).filter(|legal| legal.falls())
            && !view.highlights.marks_moves
            && self.pointed_at != Some(spot)
            && self.explanation != Some(TapAnswer::WouldFall(fall.from()))
        {
            self.explanation = Some(TapAnswer::WouldFall(fall.from()));
            return self.explanation.map(BoardEvent::Refused);
        }
        self.choose(spot, view)
    }

    fn handle_gesture(&mut self, gesture: Gesture, view: &View) -> Option<BoardEvent> {
        let wobble = WOBBLE * view.grid.cell;
        match (gesture, self.press) {
            (Gesture::Press(_), _) if matches!(view.access, Access::Locked) => {
                self.press = PressState::Spent;
                return Some(BoardEvent::Interrupted);
            }
            (Gesture::Press(origin), _) => {
                let piece = view.grid.square_at(origin).filter(|&square| view.can_lift(square));
                self.press = PressState::Pressed { origin, piece };
            }
            (Gesture::Drag(at), PressState::Pressed { origin, piece }) if (at - origin).length() > SLOP => {
                if let Some(piece) = piece {
                    self.explanation.take_if(|answer| *answer != TapAnswer::WouldFall(piece));
                    self.press = PressState::Carrying {
                        origin,
                        piece,
                        at,
                        has_strayed: (at - origin).length() > wobble,
                    };
                } else if let Some(square) = view.grid.square_at(origin)
                    && view.position.side_at(square) == Some(view.position.turn())
                {
                    self.press = PressState::Spent;
                    return self.choose(Spot::Square(square), view);
                }
            }
            (Gesture::Drag(at), PressState::Carrying { origin, piece, has_strayed, .. }) => {
                let has_strayed = has_strayed || (at - origin).length() > wobble;
                self.press = PressState::Carrying { origin, piece, at, has_strayed };
            }
            (Gesture::Release(at), PressState::Carrying { piece, has_strayed, .. }) => {
                self.press = PressState::Spent;
                return if has_strayed {
                    drop_piece(piece, at, view)
                } else {
                    self.tap(Spot::Square(piece), view)
                };
            }
            (Gesture::Release(at), PressState::Pressed { origin, .. }) => {
                self.press = PressState::Free;
                // Browsers send no click after a wobble, so a wobbly tap is taken here.
                if (SLOP..wobble).contains(&(at - origin).length())
                    && let Some(spot) = spot_at(view, origin)
                {
                    self.press = PressState::Spent;
                    return self.tap(spot, view);
                }
            }
            (Gesture::Cancel, _) | (Gesture::Click(_), PressState::Spent) => self.press = PressState::Free,
            (Gesture::Click(spot), _) => return self.tap(spot, view),
            (Gesture::Drag(_) | Gesture::Release(_), _) => {}
        }
        None
    }
}

/// The offered move that begins or ends at this place. No place belongs to two.
pub(super) fn move_at(view: &View, spot: Spot) -> Option<Move> {
    view.moves()
        .iter()
        .copied()
        .find(|&legal| spot == Spot::Square(legal.from()) || leads_to(view, legal, spot))
}

fn leads_to(view: &View, legal: Move, spot: Spot) -> bool {
    match spot {
        Spot::Square(square) => legal.target() == Some(square),
        Spot::Tray(side) => legal.landing() == Landing::Off && side == view.position.turn(),
    }
}

fn spot_at(view: &View, at: Point) -> Option<Spot> {
    view.grid.square_at(at).map(Spot::Square).or(view.tray_at(at).map(Spot::Tray))
}

fn drop_piece(from: Square, at: Point, view: &View) -> Option<BoardEvent> {
    let to = view.grid.square_at(at);
    if to == Some(from) {
        return None;
    }
    Some(match view.move_from(from) {
        None => BoardEvent::Carried { from, to },
        Some(chosen) if chosen.target() == to => BoardEvent::Move { chosen, dropped_at: Some(at) },
        Some(chosen) => BoardEvent::Misdropped(chosen),
    })
}
