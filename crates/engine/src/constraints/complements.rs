//! A sum, said of the rest of a house. If an arrow has four cells of a box, its bulb and the other five make 45.

use ninefold_model::general::Board;

use super::{Constraint, Constraints};

/// With fewer cells in the house, the rest is too long to say anything.
const FEWEST_INSIDE: usize = 4;
/// Each slows every step of the search. No real puzzle comes near this many.
const MOST: usize = 500;

/// For each sum, and each house that has enough of its cells with one factor. Plain totals are left to the
/// [rule of 45](super::rule_of_45).
pub(crate) fn of_sums(board: Board, constraints: &Constraints) -> Vec<Constraint> {
    let houses = Vec::from_iter(constraints.iter().filter_map(|(_, constraint)| constraint.house(board.digits)));
    let house_sum = board.house_sum() as i32;
    let mut found = Vec::new();
    for (_, constraint) in constraints {
        let Constraint::Sum(terms, total) = constraint else { continue };
        if terms.iter().all(|&(_, factor)| factor == 1) {
            continue;
        }
        for (house, factor) in houses.iter().flat_map(|house| [(house, 1), (house, -1)]) {
            let inside = terms.iter().filter(|&&(cell, own)| own == factor && house.contains(&cell)).count();
            if inside >= FEWEST_INSIDE && found.len() < MOST {
                let less_house = terms.iter().copied().chain(house.iter().map(|&cell| (cell, -factor)));
                found.push(Constraint::sum(less_house, total - factor * house_sum));
            }
        }
    }
    found
}
