//! What each kind of constraint can rule out.

use std::{borrow::Borrow, slice};

use ninefold_model::general::mask::Mask;

use super::{
    aim::{Aim, Dice},
    domains::{DeadEnd, Domains, Outcome},
    pairs::Pair,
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

    /// A guess that leaves it many ways to be met, if it has an opinion.
    fn aim(&self, _: &Domains, _: &mut Dice) -> Option<Aim> {
        None
    }
}

impl Propagator {
    pub fn woken(&self) -> Option<&dyn Woken> {
        if let Self::Woken(woken) = self { Some(&**woken) } else { None }
    }

    pub fn pair(&self) -> Option<Pair<'_>> {
        if let Self::Pair(cells, relation) = self { Some((*cells, relation)) } else { None }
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
            domains.journal.clear();
            propagator.borrow().run(domains)?;
            if domains.journal.has_empty_cell() {
                return Err(DeadEnd);
            }
            is_quiet &= domains.journal.changes().is_empty();
        }
        if is_quiet {
            return Ok(());
        }
    }
}
