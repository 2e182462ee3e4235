//! All that the networks see of a lattice, once that is the right way up.

use std::cell::OnceCell;

use ninefold_model::general::Board;

use crate::{
    cutout::{self, Cutout},
    eyes::{Eyes, OfBorder, OfCell, OfCorner},
    find::Lattice,
    look::{self, distance, light},
    patches::{Border, Cutter},
    pyramid::Pyramid,
    sighting::{self, Sighting},
    symbols::Alphabet,
};

/// No one cell may outvote the rest on which way is up. A 6 could be a 9, and an 8 either way.
const LOUDEST_VOTE: f32 = 4.0;
/// With a smaller lead than this among the digits' votes, a killer's sums have a say.
const CLEAR_LEAD: f32 = 12.0;
/// So many of the first cells are searched for sums each way up, and so many sums settle it.
const CORNERS_A_TURN: usize = 27;
const ENOUGH_SUMS: usize = 7;

/// Two cells are as likely as not to have different fills if their colours differ by this share of their light. A
/// camera's light is less even than a screen's.
const FILL_STEP_ON_SCREEN: f32 = 0.015;
const FILL_STEP_ON_PAPER: f32 = 0.045;
/// A selection or a shadow can tint a cell as well as a setter can.
const MOST_FILL_ODDS: f32 = 4.0;

pub(crate) struct View<'a> {
    pub pyramid: &'a Pyramid,
    eyes: &'a Eyes,
    /// Its first crossing is the grid's top left.
    pub lattice: Lattice,
    pub alphabet: Alphabet,
    /// These two have an item for each cell in order, and none for a hole.
    pub sightings: Vec<Sighting>,
    pub cells: Vec<OfCell>,
    /// These three have an item for each border. A fill is the log-odds that the colour changes there.
    pub borders: Vec<Border>,
    pub drawn: Vec<OfBorder>,
    pub fills: Vec<f32>,
    corners: OnceCell<Vec<OfCorner>>,
}

impl<'a> View<'a> {
    pub fn new(pyramid: &'a Pyramid, eyes: &'a Eyes, found: &Lattice) -> Self {
        let look_at = |lattice: &Lattice| {
            let cutouts = cutout::cut(pyramid, &lattice.mesh, &lattice.cells());
            let seen = Vec::from_iter(cutouts.iter().map(|cutout| eyes.cell(&cutout.inkiness)));
            (cutouts, seen)
        };
        let first = look_at(found);
        let quarters = quarters_by_digits(&first.1)
            .unwrap_or_else(|likeliest| quarters_by_sums(pyramid, eyes, found).unwrap_or(likeliest));
        let lattice = found.turned(quarters);
        let (cutouts, cells) = if quarters == 0 { first } else { look_at(&lattice) };

        let board = lattice.board;
        let alphabet = Alphabet::likeliest(board.digits, &Vec::from_iter(cells.iter().map(|seen| seen.symbols)));
        let sight = |(cell, (seen, cutout)): (usize, (_, &Cutout))| Sighting::new(cell, seen, cutout.look, &alphabet);
        let mut sightings = Vec::from_iter(board.cells().zip(cells.iter().zip(&cutouts)).map(sight));
        sighting::look_again(eyes, &alphabet, &cutouts, &mut sightings);

        let borders = Vec::from_iter(board.pairs(&[(0, 1), (1, 0)]));
        let strips = Cutter::new(pyramid, &lattice.mesh, &lattice.cells()).strips(&borders);
        let drawn = strips.iter().map(|strip| eyes.border(strip)).collect();
        let fills = fills(board, &sightings, &borders);
        Self { pyramid, eyes, lattice, alphabet, sightings, cells, borders, drawn, fills, corners: OnceCell::new() }
    }

    pub fn board(&self) -> Board {
        self.lattice.board
    }

    pub fn odds(&self, of: fn(&OfBorder) -> f32) -> Vec<f32> {
        self.drawn.iter().map(of).collect()
    }

    /// By cell. Most pictures have no cages, and never ask.
    pub fn corners(&self) -> &[OfCorner] {
        self.corners.get_or_init(|| {
            let cutter = Cutter::new(self.pyramid, &self.lattice.mesh, &self.lattice.cells());
            (0..self.board().area()).map(|cell| self.eyes.corner(&cutter.corner(cell))).collect()
        })
    }
}

/// How far to turn the lattice. If the digits leave that in doubt, their best guess is the error.
fn quarters_by_digits(cells: &[OfCell]) -> Result<usize, usize> {
    let vote = |seen: &OfCell, quarters: usize| {
        (1.0 - seen.symbols[0].exp()) * seen.turns[(4 - quarters) % 4].max(-LOUDEST_VOTE)
    };
    let votes = [0, 1, 2, 3].map(|quarters| cells.iter().map(|seen| vote(seen, quarters)).sum::<f32>());
    let best = (1..4).fold(0, |best, other| if votes[other] > votes[best] { other } else { best });
    if (0..4).all(|other| other == best || votes[best] - votes[other] > CLEAR_LEAD) { Ok(best) } else { Err(best) }
}

/// Sums stand at their cells' top left.
fn quarters_by_sums(pyramid: &Pyramid, eyes: &Eyes, found: &Lattice) -> Option<usize> {
    let mut best = (None, 0);
    for quarters in 0..4 {
        let lattice = found.turned(quarters);
        let cells = lattice.cells();
        let cutter = Cutter::new(pyramid, &lattice.mesh, &cells);
        let sums =
            cells.iter().take(CORNERS_A_TURN).filter(|&&cell| eyes.corner(&cutter.corner(cell)).is_sure()).count();
        if sums > best.1 {
            best = (Some(quarters), sums);
        }
        if sums >= ENOUGH_SUMS {
            break;
        }
    }
    best.0
}

fn fills(board: Board, sightings: &[Sighting], borders: &[Border]) -> Vec<f32> {
    let mut papers = vec![[0.0; 3]; board.area()];
    sightings.iter().for_each(|sighting| papers[sighting.cell] = sighting.look.paper);
    let is_screenshot = look::is_screenshot(&Vec::from_iter(board.cells().map(|cell| papers[cell])));
    let even_step = if is_screenshot { FILL_STEP_ON_SCREEN } else { FILL_STEP_ON_PAPER };
    let odds = |&(one, other): &Border| {
        let step = distance(papers[one], papers[other]) / light(papers[one]).max(light(papers[other]));
        (MOST_FILL_ODDS * (step / even_step - 1.0)).min(MOST_FILL_ODDS)
    };
    borders.iter().map(odds).collect()
}
