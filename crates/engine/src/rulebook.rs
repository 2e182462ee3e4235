use std::borrow::Cow;

use ninefold_model::general::{Board, General};

use crate::{
    constraints::{self, Constraint, Constraints, Source, rule_of_45, sums_of_sums},
    propagators::network::Network,
    rules,
};

/// Constraints that follow from the others, and are worth finding once a search has met this many dead ends. That
/// costs about as much as the search so far.
pub(crate) struct Derivation {
    pub patience: u64,
    /// Adds them, and wires the whole anew.
    pub enrich: fn(&General, &mut Constraints) -> Network,
}

const FOR_SUMS: &[Derivation] = &[
    Derivation { patience: 30, enrich: |puzzle, known| with(rule_of_45::short_sums(puzzle, known), puzzle, known) },
    Derivation {
        patience: 1000,
        enrich: |puzzle, known| with(sums_of_sums::telling_sums(puzzle, known), puzzle, known),
    },
];

fn with(derived: Vec<Constraint>, puzzle: &General, known: &mut Constraints) -> Network {
    known.extend(derived.into_iter().map(|constraint| (Source::Derived, constraint)));
    Network::new(puzzle.board, known).with_sets_tied_to_houses()
}

/// A puzzle's houses and rules, made ready to run. It serves for any clues.
pub struct Rulebook<'a> {
    pub puzzle: Cow<'a, General>,
    pub(crate) constraints: Constraints,
    pub(crate) network: Network,
    /// Makes another such network.
    pub(crate) wire: fn(Board, &[(Source, Constraint)]) -> Network,
    pub(crate) derivations: &'static [Derivation],
}

impl<'a> Rulebook<'a> {
    pub fn new(puzzle: Cow<'a, General>) -> Self {
        let constraints = rules::compile(&puzzle);
        let has_sums = constraints.iter().any(|(_, constraint)| matches!(constraint, Constraint::Sum(..)));
        let derivations = if has_sums { FOR_SUMS } else { &[] };
        Self { network: Network::new(puzzle.board, &constraints), puzzle, constraints, wire: Network::new, derivations }
    }

    /// A module that makes no other holds no rule's meaning.
    pub fn classic() -> Self {
        let puzzle = General::plain(Board::CLASSIC.digits, vec![0; Board::CLASSIC.area()]);
        let constraints = constraints::of_houses(&puzzle.houses);
        let network = Network::of_houses(puzzle.board, &constraints);
        Self { puzzle: Cow::Owned(puzzle), constraints, network, wire: Network::of_houses, derivations: &[] }
    }

    /// The groups of cells that hold no digit twice.
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let is_group = |constraint: &&Constraint| matches!(constraint, Constraint::Different(_));
        self.constraints.iter().map(|(_, constraint)| constraint).filter(is_group).map(Constraint::cells).collect()
    }

    pub fn constraints(&self) -> &Constraints {
        &self.constraints
    }

    /// Whether two cells are peers, by any rule.
    #[inline]
    pub fn differ(&self, a: usize, b: usize) -> bool {
        self.network.peers.differ(a, b)
    }

    pub fn peers_of(&self, cell: usize) -> Vec<usize> {
        self.network.peers.of(cell).collect()
    }

    pub fn all_differ(&self, cells: &[usize]) -> bool {
        self.network.peers.all_differ(cells)
    }

    pub(crate) fn has_sums(&self) -> bool {
        !self.derivations.is_empty()
    }
}
