//! Strong links joined by weak ones. If the first end is false the last is true, so whatever conflicts with
//! both ends goes.

use std::ops::RangeInclusive;

use super::{
    CONTINUE, Flow, Sink,
    links::{self, StrongLink},
};
use crate::{
    Phrase,
    grid::{Cells, Digits},
    logic::{Group, Position, Rating, Step, rating, step::Removals},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Groups {
    Allowed,
    Forbidden,
}

/// Which chains to look for.
pub struct Search<'a> {
    pub uses: &'a dyn Fn(&StrongLink) -> bool,
    /// Whether a weak link may join two digits of one cell.
    pub changes_digit: bool,
    /// In strong links.
    pub lengths: RangeInclusive<usize>,
}

pub fn of_one_digit(position: &Position, lengths: RangeInclusive<usize>, groups: Groups, sink: Sink) -> Flow {
    let uses = |link: &StrongLink| link.house().is_some() && (groups == Groups::Allowed || !link.is_grouped());
    Search { uses: &uses, changes_digit: false, lengths }
        .run(position, &mut |chain, removals| sink(step(chain, removals)))
}

pub fn of_pairs(position: &Position, sink: Sink) -> Flow {
    let search = Search { uses: &|link| link.house().is_none(), changes_digit: false, lengths: 3..=usize::MAX };
    search.run(position, &mut |chain, removals| sink(step(chain, removals)))
}

pub fn alternating(position: &Position, sink: Sink) -> Flow {
    // However long, it stays below the next rung.
    let extra = |chain: &[&StrongLink]| rating::for_length(2 * chain.len()).clamp(Rating(1), Rating(4));
    let search = Search { uses: &|_| true, changes_digit: true, lengths: 2..=usize::MAX };
    search.run(position, &mut |chain, removals| sink(step(chain, removals).harder_by(extra(chain))))
}

/// A chain, as its last link and the chain before that.
#[derive(Clone, Copy)]
struct Path {
    first: usize,
    last: usize,
    length: usize,
    before: Option<usize>,
}

impl Search<'_> {
    /// Breadth first from every link at once, so the shortest chains come first.
    pub fn run(&self, position: &Position, found: &mut dyn FnMut(&[&StrongLink], Removals) -> Flow) -> Flow {
        let links: Vec<&StrongLink> = position.links().iter().filter(|link| (self.uses)(link)).collect();
        let followers = self.followers(&links);
        let mut reached = vec![false; links.len() * links.len()];
        let mut paths: Vec<Path> =
            (0..links.len()).map(|n| Path { first: n, last: n, length: 1, before: None }).collect();
        let mut next = 0;
        while let Some(&path) = paths.get(next).filter(|path| path.length < *self.lengths.end()) {
            for &last in &followers[path.last] {
                if last == path.first || std::mem::replace(&mut reached[path.first * links.len() + last], true) {
                    continue;
                }
                let longer = Path { last, length: path.length + 1, before: Some(next), ..path };
                paths.push(longer);
                if let Some(removals) = conflicts(position, links[path.first], links[last])
                    && self.lengths.contains(&longer.length)
                {
                    let backwards = std::iter::successors(Some(longer), |path| path.before.map(|at| paths[at]));
                    let mut chain: Vec<&StrongLink> = backwards.map(|path| links[path.last]).collect();
                    chain.reverse();
                    found(&chain, removals)?;
                }
            }
            next += 1;
        }
        CONTINUE
    }

    /// For each link, those whose start is false if its end is true.
    fn followers(&self, links: &[&StrongLink]) -> Vec<Vec<usize>> {
        let (mut by_digit, mut by_cell): ([Vec<usize>; 9], Vec<Vec<usize>>) =
            (Default::default(), vec![Vec::new(); 81]);
        for (n, link) in links.iter().enumerate() {
            by_digit[link.from.digit.index()].push(n);
            if let Some(cell) = link.from.cells.only().filter(|_| self.changes_digit) {
                by_cell[cell.index()].push(n);
            }
        }
        let follow = |link: &&StrongLink| {
            let seen =
                by_digit[link.to.digit.index()].iter().filter(|&&n| (links[n].from.cells - link.see_to).is_empty());
            let in_cell = link.to.cells.only().into_iter().flat_map(|cell| &by_cell[cell.index()]);
            seen.chain(in_cell.filter(|&&n| links[n].from.digit != link.to.digit)).copied().collect()
        };
        links.iter().map(follow).collect()
    }
}

/// The candidates that conflict both with the start of `first` and with the end of `last`, if there are any.
fn conflicts(position: &Position, first: &StrongLink, last: &StrongLink) -> Option<Removals> {
    let (start, end) = (first.from, last.to);
    let single = |group: Group| if group.cells.only().is_some() { group.cells } else { Cells::NONE };
    let same_cell = single(start) & single(end);
    let (of_start, of_end) = match start.digit == end.digit {
        true => (first.see_from & last.see_to, Cells::NONE),
        false => (first.see_from & single(end), last.see_to & single(start)),
    };
    if ((of_start & position.places(start.digit)) | (of_end & position.places(end.digit)) | same_cell).is_empty() {
        return None;
    }
    let in_cell = position.removals(Digits::ALL - start.digit - end.digit, same_cell);
    Some(position.removals(start.digit, of_start).and(position.removals(end.digit, of_end)).and(in_cell))
        .filter(|all| !all.is_empty())
}

fn step(chain: &[&StrongLink], removals: Removals) -> Step {
    let (start, end) = (chain[0].from, chain[chain.len() - 1].to);
    let reason = phrase!("step.chain", start = place(start), first = start.digit, end = place(end), last = end.digit);
    show(chain, Step::removing(removals, reason))
}

/// Adds a chain to a step as its evidence and proof.
pub fn show(chain: &[&StrongLink], step: Step) -> Step {
    let groups = || chain.iter().flat_map(|link| [link.from, link.to]);
    let ends = chain[0].from.cells | chain[chain.len() - 1].to.cells;
    let (digits, cells): (Digits, Cells) =
        (groups().map(|group| group.digit).collect(), groups().map(|group| group.cells).collect());
    Step {
        links: links::drawn(chain),
        ..step.showing(digits, cells - ends, ends).because(chain.iter().map(|link| link.truth))
    }
}

pub fn place(group: Group) -> Phrase {
    match group.cells.only() {
        Some(cell) => phrase!("step.cell", cell = cell),
        None => phrase!("step.oneOf", cells = group.cells),
    }
}
