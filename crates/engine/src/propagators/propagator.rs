//! What each kind of constraint can rule out.

use std::{borrow::Borrow, slice};

use ninefold_model::general::mask::Mask;

use super::{
    domains::{DeadEnd, Domains, Outcome},
    houses::Houses,
};
use crate::constraints::relation::Relation;

pub enum Propagator {
    /// It is applied once, at the start.
    Allowed(usize, Mask),
    /// It is applied as each change is followed.
    Pair([usize; 2], Relation),
    Woken(Box<dyn Woken>),
}

/// A propagator that a change to one of its cells wakes. A module that makes none holds none of their code.
pub trait Woken {
    fn cells(&self) -> &[usize];

    /// The cheapest run first.
    fn cost(&self) -> u8;

    fn run(&self, domains: &mut Domains) -> Outcome;

    /// The cells that it looks at besides its own.
    fn bystanders(&self) -> &[usize] {
        &[]
    }

    /// From now on it may use what the houses around it need.
    fn tie_to(&mut self, _: &Houses) {}
}

impl Propagator {
    pub fn woken(&self) -> Option<&dyn Woken> {
        if let Self::Woken(woken) = self { Some(&**woken) } else { None }
    }

    #[inline]
    pub fn cells(&self) -> &[usize] {
        match self {
            Self::Allowed(cell, _) => slice::from_ref(cell),
            Self::Pair(cells, _) => cells,
            Self::Woken(woken) => woken.cells(),
        }
    }

    #[inline]
    pub fn run(&self, domains: &mut Domains) -> Outcome {
        match self {
            Self::Allowed(cell, digits) => domains.keep(*cell, *digits),
            &Self::Pair([a, b], Relation([ref onward, ref back])) => {
                domains.keep(b, onward.of(domains.digits(a)));
                domains.keep(a, back.of(domains.digits(b)));
            }
            Self::Woken(woken) => woken.run(domains)?,
        }
        Ok(())
    }
}

/// Applies these propagators alone, until they have no more to say.
pub fn apply_only(propagators: &[impl Borrow<Propagator>], domains: &mut Domains) -> Outcome {
    loop {
        let mut is_quiet = true;
        for propagator in propagators {
            domains.changes.clear();
            propagator.borrow().run(domains)?;
            if domains.changes.iter().any(|change| change.digits == 0) {
                return Err(DeadEnd);
            }
            is_quiet &= domains.changes.is_empty();
        }
        if is_quiet {
            return Ok(());
        }
    }
}
