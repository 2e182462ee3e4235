use std::borrow::Cow;

use ninefold_model::general::{Board, General};

use crate::{
    constraints::{self, Constraint, Constraints, Source, complements, rule_of_45, sums_of_sums, twins},
    propagators::network::Network,
    rules,
};

/// Finds constraints that follow from those that are known.
pub(crate) type Derivation = fn(&Rulebook, &Constraints) -> Vec<Constraint>;

fn near_consequences(Rulebook { puzzle, network, .. }: &Rulebook, known: &Constraints) -> Vec<Constraint> {
    let mut derived = rule_of_45::short_sums(puzzle, known);
    derived.extend(complements::of_sums(puzzle.board, known));
    derived.extend(twins::shared_peers(puzzle.board.digits, &network.peers, known));
    derived
}

fn far_consequences(rules: &Rulebook, known: &Constraints) -> Vec<Constraint> {
    sums_of_sums::telling_sums(&rules.puzzle, known)
}

/// A puzzle's houses and rules, made ready to run. It serves for any clues.
pub struct Rulebook<'a> {
    pub puzzle: Cow<'a, General>,
    pub(crate) constraints: Constraints,
    pub(crate) network: Network,
    /// Makes another such network.
    pub(crate) wire: fn(Board, &[(Source, Constraint)]) -> Network,
    /// The cheaper first.
    pub(crate) derivations: [Derivation; 2],
}

impl<'a> Rulebook<'a> {
    pub fn new(puzzle: Cow<'a, General>) -> Self {
        let constraints = rules::compile(&puzzle);
        let derivations = [near_consequences, far_consequences];
        Self { network: Network::new(puzzle.board, &constraints), puzzle, constraints, wire: Network::new, derivations }
    }

    /// A module that makes no other holds no rule's meaning.
    pub fn classic() -> Self {
        let puzzle = General::plain(Board::CLASSIC.digits, vec![0; Board::CLASSIC.area()]);
        let constraints = constraints::of_houses(&puzzle.houses);
        let network = Network::of_houses(puzzle.board, &constraints);
        Self {
            puzzle: Cow::Owned(puzzle),
            constraints,
            network,
            wire: Network::of_houses,
            derivations: [|_, _| Vec::new(); 2],
        }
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
}
