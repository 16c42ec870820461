//! What one piece's move does to every lane of a block, learnt from the move generator.
//!
//! A move depends only on the squares that the piece passes, its target and the one beyond. So it is
//! worked out for the first block that needs it, and reused for all that look alike there.

use std::collections::HashMap;
use std::ops::Range;

use senet::rules::{Direction, Landing, Move, RuleSet, Square, Squares, Throw, attempt};

use super::kernel::{Kernel, Wire};
use crate::table::index::{Index, coloured};

/// The longest throw looks at seven squares.
const VIEWS: usize = 1 << 7;

/// A move for all lanes at once.
#[derive(Clone)]
pub struct Route {
    /// `None` if no lane allows the move.
    pub landing: Option<Landing>,
    /// The lane in which the move wins the game.
    pub wins: Option<u8>,
    shuffles: Range<u32>,
}

/// Which piece of a block moves, and how.
#[derive(Clone, Copy)]
pub struct Mover {
    /// How many pieces stand behind it.
    pub piece: usize,
    pub from: Square,
    pub throw: Throw,
    pub direction: Direction,
}

/// The routes of one layer.
pub struct Routes<'a, K: Kernel> {
    rules: RuleSet,
    index: &'a Index,
    /// Places in `routes`, where 0 stands for "not yet known".
    known: Vec<u16>,
    routes: Vec<Route>,
    shuffles: Vec<K::Shuffle>,
    /// Many routes move their lanes alike. Sharing shuffles keeps them in the processor's cache.
    compiled: HashMap<(usize, Vec<[u8; 2]>), Range<u32>>,
}

impl<'a, K: Kernel> Routes<'a, K> {
    pub fn new(rules: RuleSet, index: &'a Index, pieces: u32) -> Self {
        Self {
            rules,
            index,
            known: vec![0; 2 * pieces as usize * 32 * Throw::ALL.len() * VIEWS],
            routes: vec![Route { landing: None, wins: None, shuffles: 0..0 }],
            shuffles: Vec::new(),
            compiled: HashMap::new(),
        }
    }

    #[inline(always)]
    pub fn find(&mut self, occupied: Squares, mover: Mover) -> Route {
        let Mover { piece, from, throw, direction } = mover;
        let reach = self.rules.steps(throw) + 1;
        let first_seen = from.number() + if direction == Direction::Forward { 9 } else { 8 - reach };
        let mut view = (u64::from(occupied.bits()) << 8 >> first_seen) as usize & ((1 << reach) - 1);
        // The Water sets a piece down far away, among other pieces.
        let mut wet = None;
        if (from, throw, direction) == (Square::HAPPINESS, Throw::One, Direction::Forward) {
            let played = self.attempt(occupied, mover, 1 << piece);
            let shore = played.and_then(Move::end);
            view = occupied.iter().take_while(|&square| Some(square) < shore).count();
            wet = played.map(Move::landing);
        }
        let place = ((piece * 32 + usize::from(from.number())) * 2 + direction as usize) * Throw::ALL.len();
        let key = (place + throw as usize) * VIEWS + view;
        if self.known[key] == 0 {
            self.known[key] = self.learn(occupied, mover);
        }
        let route = self.routes[usize::from(self.known[key])].clone();
        Route { landing: wet.or(route.landing), ..route }
    }

    #[inline(always)]
    pub fn shuffles(&self, route: &Route) -> &[K::Shuffle] {
        &self.shuffles[route.shuffles.start as usize..route.shuffles.end as usize]
    }

    fn attempt(&self, occupied: Squares, mover: Mover, colouring: u16) -> Option<Move> {
        attempt(self.rules, coloured(occupied, colouring), mover.throw, mover.from, mover.direction)
    }

    #[cold]
    fn learn(&mut self, occupied: Squares, mover: Mover) -> u16 {
        let mut route = Route { landing: None, wins: None, shuffles: 0..0 };
        let mut wires = Vec::new();
        let mut source_width = 0;
        let lanes = self.index.layer(occupied.len().into()).colourings.iter().enumerate();
        for (lane, &colouring) in lanes.filter(|(_, own)| *own >> mover.piece & 1 == 1) {
            let Some(played) = self.attempt(occupied, mover, colouring) else { continue };
            let after = coloured(occupied, colouring).after(played);
            route.landing = Some(played.landing());
            if after.winner().is_some() {
                route.wins = Some(lane as u8);
            } else {
                wires.push([lane as u8, self.index.lane(after)]);
                source_width = self.index.layer(after.occupied().len().into()).width();
            }
        }
        let compiled = self.compiled.entry((source_width, wires)).or_insert_with_key(|(_, wires)| {
            let wires: Vec<Wire> = wires.iter().map(|&[lane, source]| Wire { lane, source }).collect();
            let start = self.shuffles.len() as u32;
            self.shuffles.extend(K::compile(&wires, source_width));
            start..self.shuffles.len() as u32
        });
        route.shuffles = compiled.clone();
        self.routes.push(route);
        u16::try_from(self.routes.len() - 1).expect("a layer has fewer than 2¹⁶ routes")
    }
}
