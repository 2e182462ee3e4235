//! Strong links, the stuff of chains: two ends, one of which must be true.

use arrayvec::ArrayVec;
use ninefold_model::grid::{Candidate, Cell, Cells, Digit, Digits, House};

use crate::{Group, Link, Position, Truth, position::seen_by_all};

/// If `from` is false, `to` is true. Each link is listed in both directions.
#[derive(Clone, Copy)]
pub struct StrongLink {
    pub from: Group,
    pub to: Group,
    /// The cells that see all of `from`, and those that see all of `to`.
    pub see_from: Cells,
    pub see_to: Cells,
    /// The other candidates of each end, if it is a single cell.
    pub beside_from: Digits,
    pub beside_to: Digits,
    /// The truth that has no candidates but these.
    pub truth: Truth,
}

impl StrongLink {
    pub fn all(position: &Position) -> Vec<Self> {
        let (mut plain, mut grouped) = (Vec::new(), Vec::new());
        let mut add = |a: Group, b: Group, truth: Truth| {
            let beside =
                |end: Group| end.cells.only().map_or(Digits::NONE, |cell| position.candidates(cell) - end.digit);
            let [a, b] = [a, b].map(|end| (end, seen_by_all(end.cells), beside(end)));
            // An end that conflicts with nothing but the other end can neither join a chain nor remove anything.
            let is_idle = |(end, see, beside): (Group, Cells, Digits), other: Group| {
                beside.is_empty() && ((see & position.places(end.digit)) - other.cells).is_empty()
            };
            if is_idle(a, b.0) || is_idle(b, a.0) {
                return;
            }
            for ((from, see_from, beside_from), (to, see_to, beside_to)) in [(a, b), (b, a)] {
                let link = Self { from, to, see_from, see_to, beside_from, beside_to, truth };
                let list = if link.is_grouped() { &mut grouped } else { &mut plain };
                list.push(link);
            }
        };
        for cell in position.cells_with(2).iter() {
            let mut ends = position.candidates(cell).iter().map(|digit| Candidate { cell, digit }.into());
            ends.next().zip(ends.next()).into_iter().for_each(|(a, b)| add(a, b, cell.into()));
        }
        for (house, digit) in House::all().flat_map(|house| Digit::all().map(move |digit| (house, digit))) {
            for (a, b) in splits(position.places(digit) & house.cells(), house) {
                add(Group { digit, cells: a }, Group { digit, cells: b }, (house, digit).into());
            }
        }
        // Chains are tried in this order, and plain links are easier to follow.
        plain.append(&mut grouped);
        plain
    }

    pub fn is_grouped(&self) -> bool {
        self.from.cells.only().is_none() || self.to.cells.only().is_none()
    }

    /// The house, for a link between a digit's places.
    pub fn house(&self) -> Option<House> {
        if let Truth::Digit { house, .. } = self.truth { Some(house) } else { None }
    }
}

/// The ways to part a digit's places in a house into two groups.
fn splits(places: Cells, house: House) -> ArrayVec<(Cells, Cells), 6> {
    let mut splits = ArrayVec::new();
    if let (2, Some(first)) = (places.len(), places.first()) {
        splits.push((first.into(), places - first));
    } else if places.len() <= 6 {
        for crossing in crossings(places, house) {
            let (a, b) = (places & crossing.cells(), places - crossing.cells());
            if is_group(b) && !splits.contains(&(a, b)) && !splits.contains(&(b, a)) {
                splits.push((a, b));
            }
        }
    }
    splits
}

/// The boxes through these cells of a line, or the lines through these cells of a box.
fn crossings(cells: Cells, house: House) -> ArrayVec<House, 6> {
    let mut crossings = ArrayVec::new();
    for cell in cells.iter() {
        for other in &cell.houses() {
            if other.is_box() != house.is_box() && !crossings.contains(other) {
                crossings.push(*other);
            }
        }
    }
    crossings
}

/// Whether there are cells, and they share a box and a line.
fn is_group(cells: Cells) -> bool {
    let Some([row, column, square]) = cells.first().map(Cell::houses) else { return false };
    let lie_in = |house: House| (cells - house.cells()).is_empty();
    lie_in(square) && (lie_in(row) || lie_in(column))
}

/// A chain for drawing: its strong links, and the weak ones that join them.
pub fn drawn(chain: &[&StrongLink]) -> Vec<Link> {
    let ends: Vec<Group> = chain.iter().flat_map(|link| [link.from, link.to]).collect();
    ends.windows(2).enumerate().map(|(n, pair)| Link { from: pair[0], to: pair[1], strong: n % 2 == 0 }).collect()
}
