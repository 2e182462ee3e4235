//! The techniques, easiest first. Those that classic puzzles have too are rated as they are there.

use ninefold_logic::{
    Rating,
    Technique::{self, *},
};

use crate::{
    finding::Finding,
    layout::Layout,
    lore::Lore,
    position::Position,
    techniques::{
        cases, chains,
        choices::Choices,
        fish, leftovers,
        one_fact::{self, Quiet},
        singles, subsets,
        suppositions::{self, Leads},
        together, wings,
    },
};

enum Rung {
    /// It needs only houses and peers. Its rating is in tenths.
    Classic(u8, Technique, fn(&Layout, &Position) -> Option<Finding>),
    /// Each fact alone, as far as that is rated no higher than this.
    Facts(u8),
}

use Rung::{Classic, Facts};

#[rustfmt::skip]
const LOWER: &[Rung] = &[
    Classic(10, FullHouse,        singles::full_house),
    Facts(12),
    Classic(12, HiddenSingle,     |layout, position| singles::hidden(layout, position, false)),
    Classic(15, HiddenSingle,     |layout, position| singles::hidden(layout, position, true)),
    Facts(19),
    Classic(23, NakedSingle,      singles::naked),
    Facts(25),
    Classic(26, LockedCandidates, |layout, position| singles::locked(layout, position, false)),
    Classic(28, LockedCandidates, |layout, position| singles::locked(layout, position, true)),
    Facts(29),
    Classic(30, NakedPair,        |layout, position| subsets::naked(layout, position, 2)),
    Classic(32, XWing,            |layout, position| fish::find(layout, position, 2)),
    Classic(34, HiddenPair,       |layout, position| subsets::hidden(layout, position, 2)),
    Facts(35),
    Classic(36, NakedTriple,      |layout, position| subsets::naked(layout, position, 3)),
    Classic(37, Leftovers,        leftovers::find),
    Classic(38, Swordfish,        |layout, position| fish::find(layout, position, 3)),
    Classic(40, HiddenTriple,     |layout, position| subsets::hidden(layout, position, 3)),
    Classic(42, XyWing,           |layout, position| wings::pivoted(layout, position, 2)),
    Classic(44, XyzWing,          |layout, position| wings::pivoted(layout, position, 3)),
    Facts(44),
    Classic(50, NakedQuad,        |layout, position| subsets::naked(layout, position, 4)),
    Classic(52, Jellyfish,        |layout, position| fish::find(layout, position, 4)),
    Classic(54, HiddenQuad,       |layout, position| subsets::hidden(layout, position, 4)),
    Facts(56),
];

/// The rungs above those use many facts at once, and each adds to its rating for length.
const OBJECTIONS: u8 = 46;
const JOINTLY: u8 = 62;
const CHAINS: u8 = 66;
const CASES: u8 = 71;
const SUPPOSITION: u8 = 78;
const NESTED: u8 = 100;

pub const BELOW_NESTING: Rating = Rating::from_tenths(NESTED);

/// One climb through a puzzle. It remembers where it has looked in vain.
pub struct Ladder {
    /// No finding is rated as high as this.
    ceiling: Rating,
    /// No search starts once the lore's work has reached this.
    limit: u64,
    /// The scale puts some work on a cage before a naked single, but few people would.
    has_singles_first: bool,
    quiet: Quiet,
    leads: Leads,
}

impl Ladder {
    pub fn new(ceiling: Rating, limit: u64) -> Self {
        Self { ceiling, limit, has_singles_first: false, quiet: Quiet::default(), leads: Leads::default() }
    }

    pub fn with_singles_first(self) -> Self {
        Self { has_singles_first: true, ..self }
    }

    pub fn easiest(&mut self, lore: &mut Lore, position: &Position) -> Option<Finding> {
        let found = self.lower(lore, position).or_else(|| self.upper(lore, position));
        found.filter(|found| found.rating < self.ceiling)
    }

    fn lower(&mut self, lore: &mut Lore, position: &Position) -> Option<Finding> {
        let is_single =
            |rung: &&Rung| matches!(rung, Classic(_, FullHouse | HiddenSingle | NakedSingle, _) | Facts(12));
        let early = if self.has_singles_first { LOWER } else { &[] };
        early.iter().filter(is_single).chain(LOWER).find_map(|rung| match *rung {
            Classic(tenths, technique, find) => self.try_rung(tenths, technique, || find(&lore.layout, position)),
            Facts(tenths) => one_fact::easiest(lore, position, &mut self.quiet, tenths.min(self.ceiling.tenths() - 1)),
        })
    }

    fn upper(&mut self, lore: &mut Lore, position: &Position) -> Option<Finding> {
        if OBJECTIONS >= self.ceiling.tenths() || lore.work.get() >= self.limit {
            return None;
        }
        let facts = lore.update_all(position);
        let choices = Choices::of_each(lore, position, &facts);
        lore.spend(position.grid.len() * (10 + choices.len()));
        let mut leads = std::mem::take(&mut self.leads);
        let found = self
            .try_rung(OBJECTIONS, RuleAndHouse, || together::objections(lore, position, &choices))
            .or_else(|| self.try_rung(JOINTLY, TwoRules, || together::jointly(lore, position, &choices)))
            .or_else(|| self.try_rung(CHAINS, AlternatingChain, || chains::shortest(lore, position, &choices)))
            .or_else(|| self.try_rung(CASES, CellCases, || cases::shortest(lore, position)))
            .or_else(|| self.try_rung(SUPPOSITION, Supposition, || suppositions::single(lore, position, &mut leads)))
            .or_else(|| self.try_rung(NESTED, NestedSupposition, || suppositions::nested(lore, position, self.limit)));
        self.leads = leads;
        found
    }

    /// Gives a finding the rung's name, unless it has a more exact one.
    fn try_rung(&self, tenths: u8, technique: Technique, find: impl FnOnce() -> Option<Finding>) -> Option<Finding> {
        let found = (tenths < self.ceiling.tenths()).then(find)??.harder_by(Rating::from_tenths(tenths));
        Some(if found.technique == Solved { found.named(technique) } else { found })
    }
}
