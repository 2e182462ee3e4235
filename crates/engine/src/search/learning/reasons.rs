//! Why a cell lost some digits, in terms of what other cells had lost before.
//!
//! No propagator has to explain itself. It is run again on the position of the time, with the lost digits put to
//! the test, and then with more and more given back to the other cells, for as long as it still refuses them.

use std::ops::Range;

use ninefold_model::general::mask::{self, Mask};

use super::{
    clauses::Clauses,
    history::{History, Loss},
};
use crate::propagators::{domains::Domains, journal::Cause, network::Network, propagator::Woken};

pub(super) struct Reasons<'a> {
    network: &'a Network,
    /// For the trials. Between them, every cell has every digit.
    scratch: Domains<'a>,
    /// What the last question found.
    pub losses: Vec<Loss>,
}

#[derive(Clone, Copy)]
pub(super) struct Question<'q> {
    pub time: usize,
    pub cause: Cause,
    /// With none, it is about a dead end.
    pub loss: Option<Loss>,
    pub history: &'q History,
    pub clauses: &'q Clauses,
}

impl<'a> Reasons<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self { network, scratch: network.domains(&network.board.every_digit()), losses: Vec::new() }
    }

    /// `known` has the losses of each cell that are reasons already, and so cost nothing.
    #[inline]
    pub fn find(&mut self, question: &Question, known: &[Mask]) {
        let Question { time, cause, loss, history, clauses } = *question;
        self.losses.clear();
        match (cause, loss) {
            (Cause::Settled(peer), Some((_, lost))) => self.losses.push((peer.into(), !lost)),
            (Cause::Paired(other), Some((cell, lost))) => {
                let then = history.before(time, other.into());
                let relations = self.network.pairs.of(cell).iter().filter(|(each, _)| *each == usize::from(other));
                let partners = relations.map(|(_, partners)| partners.of(lost)).find(|partners| partners & then == 0);
                self.losses.push((other.into(), partners.unwrap_or(!then)));
            }
            (Cause::NakedPair(one), Some((cell, _))) => {
                let (peers, pair) = (&self.network.peers, history.before(time, one.into()));
                let is_other = |&other: &usize| peers.differ(other, cell) && history.before(time, other) == pair;
                let other = peers.of(one.into()).find(is_other).expect("it was there at the time");
                self.losses.extend([(one.into(), !pair), (other, !pair)]);
            }
            (Cause::Clause(clause), Some((cell, _))) => {
                let ways = clauses.ways(clause).iter().map(|way| (usize::from(way.cell), way.digits));
                self.losses.extend(ways.filter(|&(other, _)| other != cell));
            }
            (Cause::House(house), _) => self.of_house(&self.network.houses.cells[usize::from(house)], question),
            (Cause::Propagator(place), _) => self.of_propagator(self.network.woken(place.into()), question, known),
            _ => unreachable!("a guess has no reason, and the others fail only by emptying a cell"),
        }
    }

    /// Some digit had no place there, or only places that the cell sees, or the cell's own digits had too few others.
    fn of_house(&mut self, house: &[usize], &Question { time, loss, history, .. }: &Question) {
        let (cell, lost) = loss.unwrap_or((usize::MAX, 0));
        let is_inside = house.contains(&cell);
        let others = house.iter().copied().filter(|&other| other != cell);
        if is_inside && history.events[time].left != 0 {
            let left = history.events[time].left;
            let lacking = |other| if mask::is_settled(left) { left } else { left & !history.before(time, other) };
            return self.losses.extend(others.map(|other| (other, lacking(other))));
        }
        self.losses.extend(others.map(|other| (other, !history.before(time, other))));
        let nowhere_else = self.losses.iter().fold(self.scratch.every_digit, |digits, (_, lacking)| digits & lacking);
        let scarce = match loss {
            None => mask::of(mask::lowest(nowhere_else)),
            // Several digits needed the one cell.
            Some(_) if is_inside => nowhere_else,
            Some(_) => lost,
        };
        self.losses.iter_mut().for_each(|(_, lacking)| *lacking &= scarce);
    }

    fn of_propagator(&mut self, woken: &dyn Woken, &Question { time, loss, history, .. }: &Question, known: &[Mask]) {
        let is_other = |cell: &&usize| loss.is_none_or(|(own, _)| own != **cell);
        let lacking = |&cell: &usize| (cell, !history.before(time, cell));
        self.losses.extend(woken.cells().iter().filter(is_other).map(lacking));
        let inside = 0..self.losses.len();
        let mut trial =
            Trial { woken, loss, scratch: &mut self.scratch, losses: &mut self.losses, earlier: Vec::new() };
        if !trial.is_refused() {
            // It does not see from there what it saw at the time, so all that it looked at is the reason.
            return self.losses.extend(loss.map(|(cell, _)| lacking(&cell)));
        }
        let all = |cell: usize| history.start[cell] & !known[cell];
        // A sum often rests on only the least of each cell, or only the most.
        if !trial.give_back(inside.clone(), &|cell, digits| all(cell) & !mask::all(mask::lowest(digits))) {
            trial.give_back(inside.clone(), &|cell, digits| all(cell) & mask::all(mask::digit(digits).into()));
        }
        for at in inside {
            trial.give_back(at..at + 1, &|cell, _| all(cell));
        }
    }
}

/// A position in which the cell of a loss has only the lost digits, and other cells all but their `losses`.
struct Trial<'t, 'a> {
    woken: &'t dyn Woken,
    loss: Option<Loss>,
    scratch: &'t mut Domains<'a>,
    losses: &'t mut [Loss],
    earlier: Vec<Loss>,
}

impl Trial<'_, '_> {
    /// Gives some of the cells `more` digits, unless the trial is then no longer refused.
    fn give_back(&mut self, places: Range<usize>, more: &dyn Fn(usize, Mask) -> Mask) -> bool {
        self.earlier.clear();
        self.earlier.extend_from_slice(&self.losses[places.clone()]);
        self.losses[places.clone()].iter_mut().for_each(|(cell, lost)| *lost &= !more(*cell, !*lost));
        let holds = self.losses[places.clone()] == self.earlier || self.is_refused();
        if !holds {
            self.losses[places].copy_from_slice(&self.earlier);
        }
        holds
    }

    fn is_refused(&mut self) -> bool {
        let Self { scratch, losses, loss, woken, .. } = self;
        let every_digit = scratch.every_digit;
        let cells = losses.iter().map(|&(cell, lost)| (cell, !lost)).chain(*loss);
        cells.clone().for_each(|(cell, digits)| scratch.all_mut()[cell] = digits);
        let is_refused = woken.run(scratch).is_err() || scratch.journal.has_empty_cell();
        for at in 0..scratch.journal.len() {
            let cell = scratch.journal.changes()[at].cell;
            scratch.all_mut()[cell] = every_digit;
        }
        scratch.journal.clear();
        cells.for_each(|(cell, _)| scratch.all_mut()[cell] = every_digit);
        is_refused
    }
}
