use std::borrow::Cow;

use crate::{
    constraints::{Constraints, Source},
    propagators::network::Network,
    rulebook::{Derivation, Rulebook},
};

/// A rulebook, with what has been derived from it so far.
pub(super) struct Enriched<'a> {
    rules: &'a Rulebook<'a>,
    constraints: Cow<'a, Constraints>,
    network: Option<Network>,
}

impl<'a> Enriched<'a> {
    pub fn new(rules: &'a Rulebook) -> Self {
        Self { rules, constraints: Cow::Borrowed(&rules.constraints), network: None }
    }

    pub fn network(&self) -> &Network {
        self.network.as_ref().unwrap_or(&self.rules.network)
    }

    pub fn into_network(self) -> Network {
        self.network.unwrap_or_else(|| (self.rules.wire)(self.rules.puzzle.board, &self.constraints))
    }

    pub fn derive(&mut self, derivation: Derivation) {
        let derived = derivation(self.rules, &self.constraints);
        if !derived.is_empty() {
            self.constraints.to_mut().extend(derived.into_iter().map(|constraint| (Source::Derived, constraint)));
            self.network = Some((self.rules.wire)(self.rules.puzzle.board, &self.constraints));
        }
    }
}
