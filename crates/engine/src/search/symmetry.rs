//! The ways to turn, mirror or relabel a puzzle that leave it as it is. A grid that a setter has only begun has many.
//!
//! Each turns a solution into another. So one solution gives more for nothing, and to show that there is none, it is
//! enough to search the grids in which a few digits stand in order.

use ninefold_model::general::{
    Board,
    mask::{self, Mask},
};

use crate::{
    constraints::relation::Relation,
    propagators::{network::Network, pairs::Pairs},
};

pub(super) struct Symmetries {
    board: Board,
    /// For each turn or mirror, where every cell goes.
    moves: Vec<Vec<usize>>,
    /// Low digits and high ones can change places.
    can_reverse: bool,
    /// Any digits can.
    can_relabel: bool,
}

impl Symmetries {
    /// Of a puzzle with these digits left. Only rules between two cells are compared, so any other leaves none.
    pub fn of(network: &Network, domains: &[Mask]) -> Option<Self> {
        let board = network.board;
        if network.propagators.iter().any(|(_, propagator)| propagator.woken().is_some()) {
            return None;
        }
        let size = board.digits;
        let in_place = Vec::from_iter(0..board.area());
        let reversed = |digits: Mask| digits.reverse_bits() >> (Mask::BITS as usize - size);
        let mut moves = turns_and_mirrors(board);
        moves.retain(|to| keeps(network, domains, to, &|digits| digits));
        let can_reverse = keeps(network, domains, &in_place, &reversed);
        let is_blank = board.cells().all(|cell| domains[cell] == mask::all(size) && network.pairs.of(cell).is_empty());
        (!moves.is_empty() || can_reverse).then_some(Self { board, moves, can_reverse, can_relabel: is_blank })
    }

    /// Adds rules that some image of every solution meets.
    pub fn put_in_order(&self, network: &mut Network, domains: &mut [Mask]) {
        let Board { width, height, digits: size, .. } = self.board;
        if let Some(house) = network.houses.cells.first().filter(|_| self.can_relabel) {
            house.iter().zip(1..).for_each(|(&cell, digit)| domains[cell] = mask::of(digit));
            return;
        }
        // Cells near the middle are peers of each other, and so an order among them says most.
        let off_centre = |cell: usize| (cell / width * 2 + 1).abs_diff(height) + (cell % width * 2 + 1).abs_diff(width);
        let mut moves = Vec::from_iter(&self.moves);
        let stays = |&cell: &usize| moves.iter().all(|to| to[cell] == cell);
        if let Some(cell) =
            self.board.cells().filter(stays).min_by_key(|&cell| off_centre(cell)).filter(|_| self.can_reverse)
        {
            domains[cell] &= mask::all(size.div_ceil(2));
        }
        let mut in_order = Vec::new();
        let rising = Relation::new(size, |a, b| a <= b);
        while let Some(least) = self
            .board
            .cells()
            .filter(|&cell| moves.iter().any(|to| to[cell] != cell))
            .min_by_key(|&cell| off_centre(cell))
        {
            let images = moves.iter().map(|to| to[least]).filter(|&image| image != least);
            in_order.extend(images.map(|image| ([least, image], &rising)));
            moves.retain(|to| to[least] == least);
        }
        let own = network.propagators.iter().filter_map(|(_, propagator)| propagator.pair());
        network.pairs = Pairs::new(self.board.area(), own.chain(in_order));
    }

    /// Further solutions, some of which may be the same.
    pub fn images(&self, solution: &[u8]) -> Vec<Vec<u8>> {
        let mut images = Vec::from_iter(self.moves.iter().map(|to| to.iter().map(|&cell| solution[cell]).collect()));
        let reversed = |&digit: &u8| if digit == 0 { 0 } else { self.board.digits as u8 + 1 - digit };
        images.extend(self.can_reverse.then(|| solution.iter().map(reversed).collect()));
        images
    }
}

/// All but the one that moves nothing. A board that is not square has no quarter turns.
fn turns_and_mirrors(Board { width, height, .. }: Board) -> Vec<Vec<usize>> {
    let image = |way: usize, cell: usize| {
        let row = if way & 1 == 0 { cell / width } else { height - 1 - cell / width };
        let column = if way & 2 == 0 { cell % width } else { width - 1 - cell % width };
        if way & 4 == 0 { row * width + column } else { column * width + row }
    };
    let ways = 1..if width == height { 8 } else { 4 };
    ways.map(|way| (0..width * height).map(|cell| image(way, cell)).collect()).collect()
}

/// Whether every cell's digits, peers and pairs are those of its image.
fn keeps(network: &Network, domains: &[Mask], to: &[usize], relabel: &dyn Fn(Mask) -> Mask) -> bool {
    let partners = |cell: usize, other: usize, digit: Mask| {
        let relations = network.pairs.of(cell).iter().filter(|(each, _)| *each == other);
        relations.fold(mask::all(network.board.digits), |digits, (_, partners)| digits & partners.of(digit))
    };
    let keeps_pair = |cell: usize, other: usize| {
        let mut digits = (1..=network.board.digits).map(mask::of);
        digits.all(|digit| relabel(partners(cell, other, digit)) == partners(to[cell], to[other], relabel(digit)))
    };
    let keeps_rules = |cell: usize| {
        network.peers.of(cell).all(|peer| network.peers.differ(to[cell], to[peer]))
            && network.pairs.of(cell).iter().all(|&(other, _)| keeps_pair(cell, other))
    };
    let keeps_digits = |cell: usize| network.board.has(to[cell]) && relabel(domains[cell]) == domains[to[cell]];
    network.board.cells().all(keeps_digits) && network.board.cells().all(keeps_rules)
}
