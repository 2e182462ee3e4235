//! Cells that must be equal, as on a palindrome, have each other's peers.

use super::{Constraint, Constraints};
use crate::propagators::peers::Peers;

/// This bounds the memory, where much of a large grid is cloned.
const MOST: usize = 10_000;

pub(crate) fn shared_peers(size: usize, peers: &Peers, constraints: &Constraints) -> Vec<Constraint> {
    let mut found = Vec::new();
    for (_, constraint) in constraints {
        if let &Constraint::Pair([a, b], ref relation) = constraint
            && relation.is_equality(size)
        {
            for (one, twin) in [(a, b), (b, a)] {
                let new_peers = peers.of(one).filter(|&peer| peer != twin && !peers.differ(twin, peer));
                found.extend(new_peers.take(MOST - found.len()).map(|peer| Constraint::Different(vec![twin, peer])));
            }
        }
    }
    found
}
