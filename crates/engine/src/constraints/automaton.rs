//! A rule that reads its cells in order and remembers a little, unrolled into a graph with a layer for each cell.

use ninefold_model::general::mask::{self, Mask};

/// What a rule remembers of the cells so far. Both numbers are below `STATES`.
pub type State = (usize, usize);
const STATES: usize = 32;

#[derive(Clone)]
pub struct Automaton {
    /// Layer by layer. State 0 is the start.
    edges: Vec<Edge>,
    accepting: Vec<bool>,
}

#[derive(Clone, Copy)]
struct Edge {
    layer: u32,
    from: u32,
    to: u32,
    digits: Mask,
}

impl Automaton {
    /// It is not generic, since each copy would add 10 kB to a WebAssembly module.
    pub fn new(
        size: usize,
        length: usize,
        start: State,
        step: &dyn Fn(State, usize, usize) -> Option<State>,
        accepts: &dyn Fn(State) -> bool,
    ) -> Self {
        let mut edges: Vec<Edge> = Vec::new();
        let mut states = vec![(start, 0)];
        // The latest number that each state was given.
        let mut numbers = [[0; STATES]; STATES];
        let mut count = 1;
        for layer in 0..length {
            let mut next = Vec::new();
            for &(state, from) in &states {
                // Neighbouring digits tend to lead to one state, and then share an edge.
                let mut latest = None;
                for digit in 1..=size {
                    let Some(reached) = step(state, layer, digit) else { continue };
                    if latest != Some(reached) {
                        let number = &mut numbers[reached.0][reached.1];
                        if *number < count {
                            *number = count + next.len() as u32;
                            next.push((reached, *number));
                        }
                        let to = *number;
                        edges.push(Edge { layer: layer as u32, from, to, digits: 0 });
                        latest = Some(reached);
                    }
                    let edge = edges.len() - 1;
                    edges[edge].digits |= mask::of(digit);
                }
            }
            count += next.len() as u32;
            states = next;
        }
        let mut accepting = vec![false; count as usize];
        states.into_iter().for_each(|(state, number)| accepting[number as usize] = accepts(state));
        Self { edges, accepting }.without_dead_ends()
    }

    fn without_dead_ends(mut self) -> Self {
        let mut leads_on = self.accepting.clone();
        for edge in self.edges.iter().rev() {
            leads_on[edge.from as usize] |= leads_on[edge.to as usize];
        }
        self.edges.retain(|edge| leads_on[edge.to as usize]);
        self
    }

    /// For each cell, those of its digits that lie on some path from the start to an accepting state.
    pub fn supports(&self, domains: &[Mask]) -> Vec<Mask> {
        let mut is_reached = vec![false; self.accepting.len()];
        is_reached[0] = true;
        let open = |edge: &Edge| edge.digits & domains[edge.layer as usize];
        for edge in &self.edges {
            is_reached[edge.to as usize] |= is_reached[edge.from as usize] & (open(edge) != 0);
        }
        let mut leads_on = self.accepting.clone();
        let mut supports = vec![0; domains.len()];
        for edge in self.edges.iter().rev() {
            if is_reached[edge.from as usize] && leads_on[edge.to as usize] && open(edge) != 0 {
                leads_on[edge.from as usize] = true;
                supports[edge.layer as usize] |= open(edge);
            }
        }
        supports
    }
}
