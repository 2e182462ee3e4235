//! Supposing a digit until something breaks, and at last supposing others within that.

use ninefold_logic::for_length;

use crate::{
    finding::{Finding, Grounds},
    lore::Lore,
    position::Position,
    ranking::ranked,
    step::Candidate,
    trial::{Line, Outcome, Trial},
};

/// How many of the likeliest are pruned, to see how long they really are.
const MOST_PRUNED: usize = 6;
/// How many nested ones are found before the best is taken.
const MOST_NESTED: usize = 2;

/// Candidates that failed in the last search of the whole grid. They still do, so they are tried first.
#[derive(Default)]
pub struct Leads(Vec<Candidate>);

/// One that is short, and unlocks much.
pub fn single(lore: &Lore, position: &Position, leads: &mut Leads) -> Option<Finding> {
    let start = Trial::new(lore, position);
    leads.0.retain(|each| each.is_in(&position.digits));
    let mut failures = failing(&start, &leads.0);
    if failures.is_empty() {
        failures = failing(&start, &start.open_candidates());
    }
    leads.0 = failures.iter().map(|&(candidate, _)| candidate).collect();
    let weighed = Vec::from_iter(failures.into_iter().map(|(candidate, inferences)| {
        let gain = gain(&start, candidate);
        (cost(inferences, gain), candidate, gain)
    }));
    let pruned = ranked(weighed, |each| each.0).into_iter().take(MOST_PRUNED).filter_map(|(_, candidate, gain)| {
        let mut trial = start.branch();
        let broken = trial.assume(candidate, usize::MAX).err()?;
        Some((trial.line_to_end(broken), gain))
    });
    let (line, _) = pruned.min_by_key(|(line, gain)| cost(line.length(), *gain))?;
    leads.0.retain(|&each| each != line.assumed);
    // Nearly all of a puzzle's difficulty may lie in one long line.
    let extra = for_length(line.length());
    Some(refuted(line).harder_by(extra))
}

/// Those of these candidates that lead to a dead end, each with the inferences that it took.
fn failing(start: &Trial, candidates: &[Candidate]) -> Vec<(Candidate, usize)> {
    // What follows from a harmless assumption is harmless too.
    let mut is_harmless = vec![0; start.digits.len()];
    let mut failures = Vec::new();
    for &candidate in candidates {
        if candidate.is_in(&is_harmless) {
            continue;
        }
        let mut trial = start.branch();
        match trial.assume(candidate, usize::MAX) {
            Err(_) => failures.push((candidate, trial.inferences())),
            Ok(()) => trial.mark_settled(&mut is_harmless),
        }
    }
    failures
}

/// How many candidates go, by the plainest means, once this one has.
fn gain(start: &Trial, candidate: Candidate) -> usize {
    let mut trial = start.branch();
    let _ = trial.refute(candidate);
    trial.gain()
}

/// Each doubling of the gain is worth a few more links.
fn worth(gain: usize) -> usize {
    2 + gain.max(1).ilog2() as usize
}

/// Lower is better.
fn cost(links: usize, gain: usize) -> usize {
    (links + 4) * 100 / worth(gain)
}

fn refuted(line: Line) -> Finding {
    let extra = for_length(line.length());
    Finding::new(vec![line.assumed], Grounds::Refutation(line)).harder_by(extra)
}

/// It gives up once the lore's work reaches `limit`.
pub fn nested(lore: &Lore, position: &Position, limit: u64) -> Option<Finding> {
    let start = Trial::new(lore, position);
    // An assumption that settles much is near to a dead end, and one whose removal settles much is worth having.
    let trials = Vec::from_iter(start.open_candidates().into_iter().filter_map(|candidate| {
        let mut trial = start.branch();
        trial.assume(candidate, usize::MAX).ok()?;
        let gain = gain(&start, candidate);
        Some((trial.gain() * worth(gain), trial, gain))
    }));
    let trials = ranked(trials, |each| usize::MAX - each.0);
    let lines = trials.into_iter().take_while(|_| lore.work.get() < limit).filter_map(|(_, mut trial, gain)| {
        let broken = refute_within(&mut trial).err()?;
        Some((trial.line_to_end(broken), gain))
    });
    lines.take(MOST_NESTED).min_by_key(|(line, gain)| cost(line.length(), *gain)).map(|(line, _)| refuted(line))
}

/// Removes from a trial whatever fails there, until it fails itself or nothing more does.
fn refute_within(trial: &mut Trial) -> Outcome {
    loop {
        let failures = failing(trial, &trial.open_candidates());
        if failures.is_empty() {
            return Ok(());
        }
        let failures = ranked(failures, |&(candidate, inferences)| cost(inferences, gain(trial, candidate)));
        for (candidate, _) in failures {
            if candidate.is_in(&trial.digits) && trial.branch().assume(candidate, usize::MAX).is_err() {
                trial.refute(candidate)?;
            }
        }
    }
}
