//! A digit's places in some rows lie in as many columns, or the other way round.

use ninefold_model::general::mask;

use super::{at_places, find_tight, places_where};
use crate::{
    finding::{Finding, Pattern},
    layout::Layout,
    lore::Basis,
    position::Position,
    step::Candidate,
};

pub fn find(layout: &Layout, position: &Position, count: usize) -> Option<Finding> {
    let among = |digit, bases: &[usize], covers: &[usize]| {
        let has_it = |cell: usize| position.open_digits(cell) & mask::of(digit) != 0;
        let crossings = |base: usize| {
            let places = layout.houses[base].cells.iter().filter(|&&cell| has_it(cell));
            places.fold(0, |all, &cell| all | places_where(covers, |cover| layout.houses_of[cell].contains(cover)))
        };
        find_tight(&Vec::from_iter(bases.iter().map(|&base| crossings(base))), count, &mut |chosen, crossed| {
            let (bases, covers) = (Vec::from_iter(chosen.iter().map(|&at| bases[at])), at_places(covers, crossed));
            let places = |houses: &[usize]| {
                Vec::from_iter(houses.iter().flat_map(|&house| layout.places(house, digit, &position.digits)))
            };
            let cells = places(&bases);
            let outside = places(&covers).into_iter().filter(|cell| !cells.contains(cell));
            let removed = Vec::from_iter(outside.map(|cell| Candidate { cell, digit }));
            if removed.is_empty() {
                return None;
            }
            let reason = phrase!(
                "step.fish",
                bases = layout.house_names(&bases),
                digit = digit,
                covers = layout.house_names(&covers)
            );
            let pattern = Pattern::new(reason, bases.iter().map(|&house| Basis::Digit { house, digit }));
            Some(pattern.in_houses(&bases).showing([digit], &cells, &[]).removing(removed))
        })
    };
    layout.grids.iter().find_map(|[rows, columns, _]| {
        (1..=layout.size).find_map(|digit| among(digit, rows, columns).or_else(|| among(digit, columns, rows)))
    })
}
