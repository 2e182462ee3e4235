//! Assuming a digit, and following it. Inferences come in waves, so the first dead end is a near one. Each is logged,
//! so that afterwards only those need be kept that the outcome rests on.

use ninefold_model::general::mask::{self, Mask};

use crate::{
    facts::Loss,
    lore::{Basis, Lore},
    position::Position,
    premises::Moment,
    step::Candidate,
};

/// A digit with more places in a house than this is hardly ever locked.
const MOST_LOCKED: usize = 3;

#[derive(Clone)]
pub struct Trial<'a> {
    lore: &'a Lore<'a>,
    start: &'a Position,
    pub digits: Vec<Mask>,
    is_placed: Vec<bool>,
    /// Each cause, with where its losses begin.
    log: Vec<(Cause, usize)>,
    losses: Vec<Loss>,
    /// How many of the losses have had their wave.
    followed: usize,
}

#[derive(Clone, Copy)]
enum Cause {
    Assumed(Candidate),
    Forced(Candidate, Basis),
    Narrowed(Basis),
    Refuted(Candidate),
}

/// The basis that can no longer be met.
pub type Outcome = Result<(), Basis>;

/// An assumption, and the inferences from it that matter.
#[derive(Clone)]
pub struct Line {
    pub assumed: Candidate,
    pub moves: Vec<Move>,
    pub broken: Option<Basis>,
    /// What was gone before the assumption, and has to be.
    pub premises: Vec<Candidate>,
}

#[derive(Clone)]
pub enum Move {
    Forced(Candidate, Basis),
    Removed(Vec<Candidate>, Basis),
    Refuted(Line),
}

impl Line {
    /// Its inferences, with those of any inner line.
    pub fn length(&self) -> usize {
        self.moves.iter().map(|each| if let Move::Refuted(inner) = each { inner.length() + 2 } else { 1 }).sum()
    }
}

impl<'a> Trial<'a> {
    pub fn new(lore: &'a Lore, start: &'a Position) -> Self {
        let is_placed = start.grid.iter().map(|&digit| digit > 0).collect();
        Self { lore, start, digits: start.digits.clone(), is_placed, log: Vec::new(), losses: Vec::new(), followed: 0 }
    }

    /// A further trial that starts from where this one stands.
    pub fn branch(&self) -> Self {
        let (digits, is_placed) = (self.digits.clone(), self.is_placed.clone());
        Self { digits, is_placed, log: Vec::with_capacity(64), losses: Vec::with_capacity(256), followed: 0, ..*self }
    }

    pub fn assume(&mut self, candidate: Candidate, waves: usize) -> Outcome {
        self.place(candidate, Cause::Assumed(candidate))?;
        self.follow(waves)
    }

    /// Takes away a candidate that a [branch](Self::branch) has led to a dead end.
    pub fn refute(&mut self, candidate: Candidate) -> Outcome {
        self.log.push((Cause::Refuted(candidate), self.losses.len()));
        self.lose(candidate.cell, mask::of(candidate.digit))?;
        self.follow(usize::MAX)
    }

    pub fn open_candidates(&self) -> Vec<Candidate> {
        let open = self.lore.layout.cells().filter(|&cell| !self.is_placed[cell]);
        open.flat_map(|cell| Candidate::each(cell, self.digits[cell])).collect()
    }

    /// Adds each cell's digit, if it has one, to `digits`.
    pub fn mark_settled(&self, digits: &mut [Mask]) {
        for (all, &own) in digits.iter_mut().zip(&self.digits).filter(|&(_, &own)| mask::is_settled(own)) {
            *all |= own;
        }
    }

    pub fn inferences(&self) -> usize {
        self.log.len()
    }

    /// How many candidates have gone.
    pub fn gain(&self) -> usize {
        self.losses.iter().map(|(_, lost)| lost.count_ones() as usize).sum()
    }

    /// How many inferences it took to lose a candidate.
    pub fn distance_to(&self, Candidate { cell, digit }: Candidate) -> Option<usize> {
        let at = self.losses.iter().position(|&(own, lost)| own == cell && lost & mask::of(digit) != 0)?;
        Some(self.log.partition_point(|&(_, first)| first <= at))
    }

    fn follow(&mut self, waves: usize) -> Outcome {
        let Lore { layout, facts, facts_of, .. } = self.lore;
        let (mut is_house_due, mut is_fact_due) = (vec![false; layout.houses.len()], vec![false; facts.len()]);
        let mut locked_for = self.followed;
        for _ in 0..waves {
            // It is slow, and makes for longer links, so it waits until nothing else is left.
            if self.followed == self.losses.len() {
                self.locked_candidates(std::mem::replace(&mut locked_for, self.followed))?;
            }
            let changed = self.followed..self.losses.len();
            if changed.is_empty() {
                break;
            }
            self.followed = changed.end;
            let (mut due_houses, mut due_facts) = (Vec::new(), Vec::new());
            for &(cell, _) in &self.losses[changed.clone()] {
                make_due(&layout.houses_of[cell], &mut is_house_due, &mut due_houses);
                make_due(&facts_of[cell], &mut is_fact_due, &mut due_facts);
            }
            self.lore.spend(due_houses.len() / 4 + due_facts.len() + 1);
            for at in changed {
                self.naked_single(self.losses[at].0)?;
            }
            for house in due_houses {
                is_house_due[house] = false;
                self.hidden_singles(house)?;
            }
            // The puzzle's own rules come first, since they need no explaining.
            due_facts.sort_unstable();
            for fact in due_facts {
                is_fact_due[fact] = false;
                self.narrow(fact)?;
            }
        }
        Ok(())
    }

    fn naked_single(&mut self, cell: usize) -> Outcome {
        if self.is_placed[cell] || !mask::is_settled(self.digits[cell]) {
            return Ok(());
        }
        let only = Candidate { cell, digit: mask::lowest(self.digits[cell]) };
        self.place(only, Cause::Forced(only, Basis::Cell(cell)))
    }

    fn hidden_singles(&mut self, house: usize) -> Outcome {
        let layout = &self.lore.layout;
        let (mut once, mut twice, mut placed) = (0, 0, 0);
        for &cell in &layout.houses[house].cells {
            twice |= once & self.digits[cell];
            once |= self.digits[cell];
            placed |= if self.is_placed[cell] { self.digits[cell] } else { 0 };
        }
        let homeless = mask::all(layout.size) & !once;
        for digit in mask::digits(homeless).chain(mask::digits(once & !twice & !placed)) {
            let basis = Basis::Digit { house, digit };
            let only = Candidate { cell: layout.places(house, digit, &self.digits).next().ok_or(basis)?, digit };
            self.place(only, Cause::Forced(only, basis))?;
        }
        Ok(())
    }

    /// For the digits and the houses of the losses from this one on.
    fn locked_candidates(&mut self, first_loss: usize) -> Outcome {
        let layout = &self.lore.layout;
        let mut lost_in = vec![0; layout.houses.len()];
        for &(cell, lost) in &self.losses[first_loss..] {
            layout.houses_of[cell].iter().for_each(|&house| lost_in[house] |= lost);
        }
        let mut places = Vec::with_capacity(layout.size);
        for (house, lost) in lost_in.into_iter().enumerate() {
            for digit in mask::digits(lost) {
                places.clear();
                places.extend(layout.places(house, digit, &self.digits));
                let may_be_locked = (2..=MOST_LOCKED).contains(&places.len());
                let removed = if may_be_locked { layout.onlookers(&places, digit, &self.digits) } else { Vec::new() };
                if !removed.is_empty() {
                    self.log.push((Cause::Narrowed(Basis::Digit { house, digit }), self.losses.len()));
                }
                removed.into_iter().try_for_each(|each| self.lose(each.cell, mask::of(digit)))?;
            }
            self.lore.spend(lost.count_ones() as usize / 4);
        }
        Ok(())
    }

    fn narrow(&mut self, fact: usize) -> Outcome {
        let losses = self.lore.facts[fact].losses(&self.lore.layout, &self.digits).ok_or(Basis::Fact(fact))?;
        if !losses.is_empty() {
            self.log.push((Cause::Narrowed(Basis::Fact(fact)), self.losses.len()));
        }
        losses.into_iter().try_for_each(|(cell, lost)| self.lose(cell, lost))
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate, cause: Cause) -> Outcome {
        self.log.push((cause, self.losses.len()));
        self.is_placed[cell] = true;
        self.lose(cell, !mask::of(digit))?;
        self.lore.layout.peers[cell].iter().try_for_each(|&peer| self.lose(peer, mask::of(digit)))
    }

    fn lose(&mut self, cell: usize, digits: Mask) -> Outcome {
        let lost = self.digits[cell] & digits;
        if lost != 0 {
            self.digits[cell] &= !lost;
            self.losses.push((cell, lost));
        }
        if self.digits[cell] == 0 { Err(Basis::Cell(cell)) } else { Ok(()) }
    }

    /// The line that ends in this dead end.
    pub fn line_to_end(self, broken: Basis) -> Line {
        let wanted = self.premises(|moment| moment.of_outcome(broken, &[]));
        Line { broken: Some(broken), ..self.line_to(wanted) }
    }

    /// The line that removes these candidates. The log is undone from its end, and a cause is kept if it is wanted.
    pub fn line_to(mut self, mut wanted: Vec<Candidate>) -> Line {
        let mut moves = Vec::new();
        loop {
            let (cause, first) = self.log.pop().expect("a trial starts with its assumption");
            let mut given = Vec::new();
            for (cell, lost) in self.losses.split_off(first) {
                self.digits[cell] |= lost;
                given.extend(wanted.extract_if(.., |each| each.cell == cell && lost & mask::of(each.digit) != 0));
            }
            let (kept, premises) = match cause {
                Cause::Assumed(assumed) => {
                    moves.reverse();
                    return Line { assumed, moves: without_detours(moves), broken: None, premises: wanted };
                }
                Cause::Forced(only, basis) => {
                    self.is_placed[only.cell] = false;
                    (Move::Forced(only, basis), self.premises(|moment| moment.of_basis(basis)))
                }
                _ if given.is_empty() => continue,
                Cause::Narrowed(basis) => {
                    (Move::Removed(given.clone(), basis), self.premises(|moment| moment.of_outcome(basis, &given)))
                }
                Cause::Refuted(candidate) => {
                    let mut inner = self.branch();
                    let broken = inner.assume(candidate, usize::MAX).expect_err("it failed from here before");
                    let line = inner.line_to_end(broken);
                    (Move::Refuted(line.clone()), line.premises)
                }
            };
            if !given.is_empty() {
                moves.push(kept);
                wanted.extend(Vec::from_iter(premises.into_iter().filter(|each| !wanted.contains(each))));
            }
        }
    }

    /// The later a candidate was lost, the more inferences its loss is likely to rest on.
    fn premises(&self, find: impl Fn(&Moment) -> Vec<Candidate>) -> Vec<Candidate> {
        let cost = |candidate: Candidate| match self.distance_to(candidate) {
            Some(distance) => distance + 1,
            None => usize::from(candidate.is_in(&self.start.digits)),
        };
        find(&Moment { lore: self.lore, digits: &self.digits, plain: &self.start.plain, cost: &cost })
    }
}

/// Where a fact leaves a cell one digit, it forces that digit, and one link says so.
fn without_detours(moves: Vec<Move>) -> Vec<Move> {
    let mut direct: Vec<Move> = Vec::new();
    for each in moves {
        if let (Move::Forced(only, Basis::Cell(_)), Some(Move::Removed(removed, fact @ Basis::Fact(_)))) =
            (&each, direct.last())
            && removed.iter().all(|gone| gone.cell == only.cell)
        {
            let forced = Move::Forced(*only, *fact);
            direct.pop();
            direct.push(forced);
        } else {
            direct.push(each);
        }
    }
    direct
}

/// Adds those that are not yet due.
fn make_due(numbers: &[usize], is_due: &mut [bool], due: &mut Vec<usize>) {
    for &number in numbers {
        if !is_due[number] {
            is_due[number] = true;
            due.push(number);
        }
    }
}
