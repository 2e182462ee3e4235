//! A puzzle's constraints, made ready to run: each cell knows its peers, and the propagators that it wakes.

use fearless_simd::Level;
use ninefold_model::{
    general::{
        Board,
        mask::{self, Mask},
    },
    sort_many,
};

use super::{
    cases::Cases,
    domains::Domains,
    houses::Houses,
    includes::Includes,
    pairs::Pairs,
    peers::Peers,
    propagator::{Propagator, Woken},
    sequence::Sequence,
    sets::Sets,
    sum::Sum,
};
use crate::constraints::{Constraint, Source, relation::Relation};

/// A cage with more combinations than this is cheaper to treat as a sum.
const MOST_SETS: usize = 150;

pub struct Network {
    pub level: Level,
    pub board: Board,
    pub peers: Peers,
    pub houses: Houses,
    /// The cheapest first, since they run in this order. Each comes with the place of its constraint.
    pub propagators: Vec<(usize, Propagator)>,
    /// For each 64 of those, a word for each cell with a bit for each that it wakes.
    pub wakes: Vec<Vec<u64>>,
    /// They follow each change at once, and so are never woken.
    pub pairs: Pairs,
}

impl Network {
    pub fn new(board: Board, constraints: &[(Source, Constraint)]) -> Self {
        let peers = Peers::new(board.area(), constraints);
        let mut workshop = Workshop { size: board.digits, peers: &peers, between_peers: None };
        let mut propagators = Vec::new();
        for (at, (_, constraint)) in constraints.iter().enumerate() {
            propagators.extend(workshop.prepare(constraint).map(|propagator| (at, propagator)));
        }
        sort_many(&mut propagators, |(_, propagator)| propagator.woken().map_or(u8::MAX, Woken::cost).into());
        Self::wired(board, constraints, peers, propagators)
    }

    /// For constraints that are all houses, which need no propagator.
    pub(crate) fn of_houses(board: Board, constraints: &[(Source, Constraint)]) -> Self {
        Self::wired(board, constraints, Peers::new(board.area(), constraints), Vec::new())
    }

    fn wired(
        board: Board,
        constraints: &[(Source, Constraint)],
        peers: Peers,
        propagators: Vec<(usize, Propagator)>,
    ) -> Self {
        let cells = board.area();
        let houses =
            constraints.iter().filter_map(|(_, each)| each.house(board.digits).map(<[usize]>::to_vec)).collect();
        let woken = propagators.partition_point(|(_, propagator)| propagator.woken().is_some());
        let mut wakes = vec![vec![0; cells]; woken.div_ceil(64)];
        for (index, (_, propagator)) in propagators[..woken].iter().enumerate() {
            propagator.cells().iter().for_each(|&cell| wakes[index / 64][cell] |= 1 << (index % 64));
        }
        let pairs = Pairs::new(cells, propagators[woken..].iter().filter_map(|(_, propagator)| propagator.pair()));
        Self { level: Level::new(), board, peers, houses: Houses::new(board, houses), propagators, wakes, pairs }
    }

    /// Propagators for further constraints, which are not wired in.
    pub(crate) fn prepare(&self, constraints: &[Constraint]) -> Vec<Propagator> {
        let mut workshop = Workshop { size: self.board.digits, peers: &self.peers, between_peers: None };
        constraints.iter().filter_map(|constraint| workshop.prepare(constraint)).collect()
    }

    /// By its place.
    #[inline]
    pub fn woken(&self, place: usize) -> &dyn Woken {
        self.propagators[place].1.woken().expect("those that are woken come first")
    }

    /// With nothing applied yet.
    pub fn domains(&self, start: &[Mask]) -> Domains<'_> {
        Domains::new(&self.peers, self.level, self.board.digits, start)
    }
}

fn woken(propagator: impl Woken + 'static) -> Propagator {
    Propagator::Woken(Box::new(propagator))
}

/// Makes the best propagator for each constraint.
struct Workshop<'a> {
    size: usize,
    peers: &'a Peers,
    /// The latest relation, and its form for peers. The pairs of one rule come together, and share both.
    between_peers: Option<(Relation, Relation)>,
}

impl Workshop<'_> {
    /// Cells that only differ need none, since a settled cell clears its digit from its peers.
    fn prepare(&mut self, constraint: &Constraint) -> Option<Propagator> {
        let size = self.size;
        Some(match constraint {
            Constraint::Different(cells) if cells.len() > size => Propagator::Allowed(cells[0], 0),
            Constraint::Different(_) => return None,
            Constraint::Allowed(cell, digits) => Propagator::Allowed(*cell, *digits),
            &Constraint::Pair([a, b], ref relation)
                if self.peers.differ(a, b) && relation.allows_equal_digits(size) =>
            {
                self.between_peers.take_if(|(latest, _)| !latest.is(relation));
                let (_, unequal) =
                    self.between_peers.get_or_insert_with(|| (relation.clone(), relation.between_peers(size)));
                Propagator::Pair([a, b], unequal.clone())
            }
            Constraint::Pair(cells, relation) => Propagator::Pair(*cells, relation.clone()),
            Constraint::Sets(cells, _) if cells.len() > size => return None,
            Constraint::Sets(cells, sets) => woken(Sets::new(cells.clone(), sets.clone(), self.peers)),
            Constraint::Includes(cells, digits) => woken(Includes { cells: cells.clone(), digits: digits.clone() }),
            Constraint::Automaton(cells, automaton) => {
                woken(Sequence { cells: cells.clone(), automaton: automaton.clone() })
            }
            Constraint::Cases(cells, cases) => woken(Cases::new(cells, cases)),
            Constraint::Sum(terms, total) => self.prepare_sum(terms, *total),
        })
    }

    fn prepare_sum(&self, terms: &[(usize, i32)], total: i32) -> Propagator {
        let Self { size, peers, .. } = *self;
        let cells: Vec<usize> = terms.iter().map(|&(cell, _)| cell).collect();
        let is_cage = !terms.is_empty() && terms.iter().all(|&(_, factor)| factor == 1) && peers.all_differ(&cells);
        if is_cage && let Some(sets) = mask::with_sum(size, cells.len(), total.max(0) as usize, MOST_SETS) {
            return woken(Sets::new(cells, sets, peers));
        }
        if let [(a, of_a), (b, of_b)] = *terms {
            let may_be_equal = !peers.differ(a, b);
            let holds = |x: usize, y: usize| of_a * x as i32 + of_b * y as i32 == total && (may_be_equal || x != y);
            return Propagator::Pair([a, b], Relation::new(size, holds));
        }
        woken(Sum::new(terms, total, peers))
    }
}
