//! What is done only before the first guess.

use ninefold_model::general::mask::{self, Mask};

use crate::propagators::{
    domains::{Domains, Outcome},
    network::Network,
    peers::Peers,
    propagator::Propagator,
};

/// Clears each settled cell's digit from its peers, for a fraction of what following each change would cost.
pub fn clear_around_clues(masks: &mut [Mask], peers: &Peers) {
    let mut settled = Vec::from_iter((0..masks.len()).filter(|&cell| mask::is_settled(masks[cell])));
    while let Some(cell) = settled.pop() {
        let digit = masks[cell];
        peers.of(cell).for_each(|peer| {
            let before = masks[peer];
            masks[peer] = before & !digit;
            if mask::is_settled(before & !digit) & !mask::is_settled(before) {
                settled.push(peer);
            }
        });
    }
}

pub fn apply_those_never_woken(network: &Network, domains: &mut Domains) -> Outcome {
    let is_never_woken = |each: &&Propagator| matches!(each, Propagator::Allowed(..)) || each.cells().is_empty();
    network.propagators.iter().map(|(_, each)| each).filter(is_never_woken).try_for_each(|each| each.run(domains))
}

/// A cell that is paired with two peers cannot have a digit that leaves both with the same one. So there is no 4 in
/// the middle of a whispers line within a box, since both its neighbours would be 9.
pub fn narrow_forks(Network { pairs, peers, .. }: &Network, domains: &mut Domains) {
    /// Past this many pairs of one cell, looking costs more than it saves.
    const MOST_PAIRS: usize = 8;
    for cell in 0..domains.all().len() {
        let own = pairs.of(cell);
        if own.len() > MOST_PAIRS || mask::is_settled(domains.digits(cell)) {
            continue;
        }
        for (at, (a, for_a)) in own.iter().enumerate() {
            for (b, for_b) in own[..at].iter().filter(|(b, _)| peers.differ(*a, *b)) {
                let (of_a, of_b) = (domains.digits(*a), domains.digits(*b));
                let leaves_two = |&digit: &Mask| !mask::is_settled(for_a.of(digit) & of_a | for_b.of(digit) & of_b);
                domains.keep(cell, mask::digits(domains.digits(cell)).map(mask::of).filter(leaves_two).sum());
            }
        }
    }
}
