//! Which typeset digits are a player's.
//!
//! An app sets them apart from the clues by their colour, by their cell's shade or by their weight, and also
//! highlights some digits of both sorts. So the digits are sorted into styles by each cue in turn, and the solver
//! says which style could be the clues.

use ninefold_model::Verdict;

use crate::{
    cells::Cells,
    judge::{Judge, has_cages},
    look::{self, Look, brightness, distance, hue, tint},
    sighting::Sighting,
    statistics::{median_of, take_best},
};

/// In a cell of fewer pixels a side, thin strokes look paler than they are.
const SHARP: f32 = 26.0;
/// Two inks are of one style if a chain of steps smaller than these joins them, as one does through a shadow.
const HUE_GAP: f32 = 20.0;
const BRIGHTNESS_GAP: f32 = 26.0;
const PAPER_GAP: f32 = 5.0;
/// Beside the heaviest copy of its digit, one in a light face has less ink than this, and one in the same face more
/// than that.
const LIGHT: f32 = 0.88;
const SAME_FACE: f32 = 0.93;
/// A bold face's strokes are at least this much wider.
const BOLD: f32 = 1.12;
/// A frame around the selected cell, or JPEG, can make this many digits seem light. They are then only doubts.
const MOST_STRAYS: usize = 2;
const MOST_DOUBTS_BY_WEIGHT: usize = 6;
/// The clues' style has at least this share of the cells, with some highlighted out of it, and seldom more than that.
const FEWEST_CLUES: f32 = 0.145;
const MOST_CLUES: f32 = 0.57;

/// The log-odds that a digit is the player's: in another style than the clues, or highlighted so that none shows.
const PLAYED: f32 = 5.0;
const HIGHLIGHTED: f32 = -1.5;
/// If the player's style has nearly the merit of the clues', its first few digits are doubts, for a person to look at.
const CLOSE_MERIT: f32 = 0.6;
const PERHAPS_PLAYED: f32 = 2.0;

/// One way to tell the digits apart.
struct Split {
    clues: Cells,
    highlighted: Cells,
}

/// The cells that are not plainly clues, each with the log-odds that its digit is the player's.
pub(crate) fn odds(sightings: &[Sighting], typeset: Cells, judge: &Judge, pitch: f32) -> Vec<(usize, f32)> {
    let papers = Vec::from_iter(sightings.iter().map(|sighting| sighting.look.paper));
    let digits = Digits { sightings, typeset, judge, is_screenshot: pitch >= SHARP && look::is_screenshot(&papers) };
    if has_cages(judge.puzzle) {
        return digits.played(&digits.among_cages());
    }
    let mut splits = vec![digits.by_ink()];
    if digits.is_screenshot {
        splits.push(digits.by_paper());
        let is_one_ink = splits[0].as_ref().is_none_or(|by_ink| by_ink.clues == typeset);
        splits.extend(is_one_ink.then(|| digits.by_tint()));
    }
    let splits: Vec<Split> = splits.into_iter().flatten().filter(|split| split.clues != typeset).collect();
    // A cue may set apart only the wrong digits, so the one that sets apart most is taken.
    let proper = splits.iter().filter(|split| digits.could_be_clues(split));
    let strictest = proper.min_by_key(|split| (split.clues | split.highlighted).len());
    // With nothing proper in sight, some clue was misread, and the plainest cue is still the best guess.
    let fallback = || splits.first().filter(|_| digits.verdict(typeset) != Verdict::Unique);
    // Weight is the faintest cue, and few apps give no other.
    let by_weight = digits.is_screenshot.then(|| digits.by_weight()).filter(|split| split.clues != typeset);
    let proper_by_weight = by_weight.as_ref().filter(|split| digits.could_be_clues(split));
    // Where the digits are few enough to be all clues, a cue that sets apart many and leaves no puzzle is noise.
    let is_played = digits.share(typeset) > MOST_CLUES;
    let strays = by_weight.as_ref().filter(|split| is_played || (typeset - split.clues).len() <= MOST_DOUBTS_BY_WEIGHT);
    let doubts_by_weight = strays.map(|split| Split { clues: split.clues, highlighted: typeset });
    let split = strictest.or(proper_by_weight).or_else(fallback).or(doubts_by_weight.as_ref());
    split.map_or_else(Vec::new, |split| digits.played(split))
}

struct Digits<'a> {
    sightings: &'a [Sighting],
    typeset: Cells,
    judge: &'a Judge<'a>,
    /// And sharp enough for its brightness and its strokes to be trusted.
    is_screenshot: bool,
}

impl Digits<'_> {
    fn played(&self, split: &Split) -> Vec<(usize, f32)> {
        let others = self.typeset - split.clues;
        let may_be_swapped = self.share(others) <= MOST_CLUES
            && !has_cages(self.judge.puzzle)
            && self.merit(&Split { clues: others, ..*split }) > self.merit(split) - CLOSE_MERIT;
        let odds = |(n, cell)| match split.highlighted.contains(cell) {
            true => (cell, HIGHLIGHTED),
            false => (cell, if may_be_swapped && n < MOST_STRAYS { PERHAPS_PLAYED } else { PLAYED }),
        };
        others.iter().enumerate().map(odds).collect()
    }

    fn sighting(&self, cell: usize) -> &Sighting {
        &self.sightings[self.sightings.partition_point(|sighting| sighting.cell < cell)]
    }

    fn all(&self) -> Cells {
        self.sightings.iter().map(|sighting| sighting.cell).collect()
    }

    fn share(&self, cells: Cells) -> f32 {
        cells.len() as f32 / self.sightings.len() as f32
    }

    fn is_grey(&self, cell: usize) -> bool {
        tint(self.look(cell).ink) < HUE_GAP
    }

    /// A killer often has no clues, so the one style in sight may be the player's. Its clues are the greyest digits, and
    /// not even those if they are very many, or if they look odd and the cages need no help.
    fn among_cages(&self) -> Split {
        let greyness = |style: &Cells| -self.median(*style, |look| tint(look.ink));
        let greyest = take_best(&mut self.inks(), greyness).unwrap_or_default();
        let is_tinted = -greyness(&greyest) > 2.0 * HUE_GAP;
        let are_strays = greyest.len() <= MOST_STRAYS && greyest != self.typeset;
        let are_unlikely = is_tinted || are_strays || self.verdict(greyest) == Verdict::None;
        let has_none = self.share(greyest) > MOST_CLUES || are_unlikely && self.verdict(Cells::NONE) == Verdict::Unique;
        Split { clues: if has_none { Cells::NONE } else { greyest }, highlighted: Cells::NONE }
    }

    fn look(&self, cell: usize) -> &Look {
        &self.sighting(cell).look
    }

    fn median(&self, cells: Cells, of: impl Fn(&Look) -> f32) -> f32 {
        median_of(cells.iter().map(|cell| of(self.look(cell))))
    }

    fn verdict(&self, cells: Cells) -> Verdict {
        let mut clues = self.judge.puzzle.clues.clone();
        for cell in cells.iter() {
            clues[cell] = self.sighting(cell).digit();
        }
        self.judge.verdict(&clues)
    }

    fn could_be_clues(&self, split: &Split) -> bool {
        [split.clues | split.highlighted, split.clues].into_iter().any(|cells| self.verdict(cells) == Verdict::Unique)
    }

    /// Single linkage: cells that are alike are of one style, and so are all that are like either.
    fn styles(&self, mut rest: Cells, are_alike: impl Fn(&Look, &Look) -> bool) -> Vec<Cells> {
        let mut styles = Vec::new();
        while let Some(first) = rest.first() {
            let mut style = Cells::NONE;
            let mut newest = Cells::from_iter([first]);
            while !newest.is_empty() {
                style = style | newest;
                rest = rest - newest;
                let is_alike =
                    |&cell: &usize| newest.iter().any(|member| are_alike(self.look(cell), self.look(member)));
                newest = rest.iter().filter(is_alike).collect();
            }
            styles.push(style);
        }
        styles
    }

    /// Apps pick out the selected cell, or every copy of its digit, on a paper that no other digit has.
    fn is_highlight(&self, style: Cells) -> bool {
        let digit_of = |cell: usize| self.sighting(cell).digit();
        let shares_paper = |cell: usize| {
            let is_same_paper = |&other: &usize| distance(self.look(cell).paper, self.look(other).paper) < PAPER_GAP;
            self.all().iter().filter(is_same_paper).any(|other| digit_of(other) != digit_of(cell))
        };
        style.iter().all(|cell| Some(digit_of(cell)) == style.first().map(digit_of) && !shares_paper(cell))
    }

    fn highlights(&self, styles: &[Cells]) -> Cells {
        styles.iter().filter(|&&style| self.is_highlight(style)).fold(Cells::NONE, |all, &style| all | style)
    }

    /// A photo's light changes brightness at will, so there only hue counts.
    fn inks(&self) -> Vec<Cells> {
        self.styles(self.typeset, |one, other| {
            let is_as_bright = (brightness(one.ink) - brightness(other.ink)).abs() < BRIGHTNESS_GAP;
            distance(hue(one.ink), hue(other.ink)) < HUE_GAP && (is_as_bright || !self.is_screenshot)
        })
    }

    fn by_ink(&self) -> Option<Split> {
        let styles = self.inks();
        let highlighted = self.highlights(&styles);
        let large = styles.iter().filter(|&&style| self.share(style) >= FEWEST_CLUES);
        take_best(&mut large.map(|&clues| Split { clues, highlighted }).collect(), |split| self.merit(split))
    }

    /// A player's right digits may make a proper puzzle too. Clues are then the fewer, the bolder and the plainer.
    fn merit(&self, split: &Split) -> f32 {
        const PROPER: f32 = 4.0;
        const FEW: f32 = 2.0;
        const PER_DOUBLING_OF_WEIGHT: f32 = 3.0;
        const PER_LEVEL_OF_HUE: f32 = -0.005;
        let clues = split.clues;
        f32::from(self.could_be_clues(split)) * PROPER
            + f32::from(self.share(clues) <= MOST_CLUES) * FEW
            + self.median(clues, |look| look.weight).log2() * PER_DOUBLING_OF_WEIGHT
            + self.median(clues, |look| tint(look.ink)) * PER_LEVEL_OF_HUE
            + self.median(clues, Look::contrast)
    }

    /// JPEG smears the colour of thin strokes, so that no gap is left between two inks. Grey ones stay grey, though.
    fn by_tint(&self) -> Option<Split> {
        let clues: Cells = self.typeset.iter().filter(|&cell| self.is_grey(cell)).collect();
        let tinted = self.typeset - clues;
        let highlighted = if tinted.len() <= MOST_STRAYS { tinted } else { Cells::NONE };
        Some(Split { clues, highlighted }).filter(|split| self.could_be_clues(split))
    }

    /// The clues' shade is one that no blank cell has. A highlight turns it into others, which may be the player's too.
    fn by_paper(&self) -> Option<Split> {
        let mut shades = self.styles(self.all(), |one, other| distance(one.paper, other.paper) < PAPER_GAP);
        shades.retain(|&shade| (shade - self.typeset).is_empty());
        let is_whole_boxes = |shade: Cells| {
            let is_whole =
                |region: &Vec<usize>| region.iter().all(|&cell| shade.contains(cell) == shade.contains(region[0]));
            self.judge.puzzle.houses.regions.iter().all(is_whole)
        };
        let split = |&clues: &Cells| {
            let is_tint =
                |shade: Cells| self.share(shade) < FEWEST_CLUES && self.verdict(clues | shade) != Verdict::None;
            let tints = shades.iter().copied().filter(|&shade| is_tint(shade));
            Split { clues, highlighted: tints.fold(Cells::NONE, |all, shade| all | shade) }
        };
        let large = shades.iter().filter(|&&shade| self.share(shade) >= FEWEST_CLUES && !is_whole_boxes(shade));
        take_best(&mut large.map(split).collect(), |split| self.merit(split))
    }

    /// A 4 has more ink than a 1 in one face, so each digit is compared with its own copies. Where those are all alike,
    /// only the width of their strokes can say which face that is.
    fn by_weight(&self) -> Split {
        let papers = self.styles(self.typeset, |one, other| distance(one.paper, other.paper) < PAPER_GAP);
        let inverted = self.styles(self.typeset, |one, other| is_dark(one) == is_dark(other));
        let highlighted = self.highlights(&papers) & self.highlights(&inverted);
        let plain = self.typeset - highlighted;
        let ink = [0, 1, 2].map(|channel| self.median(plain, |look| look.ink[channel]));
        let area = |cell: usize| self.look(cell).mass / distance(ink, self.look(cell).paper).max(1.0);
        let digit_of = |cell: usize| self.sighting(cell).digit();
        let copies =
            |cell: usize| -> Cells { plain.iter().filter(|&other| digit_of(other) == digit_of(cell)).collect() };
        let with_less_ink = |share: f32| -> Cells {
            plain.iter().filter(|&cell| copies(cell).iter().any(|copy| area(cell) < share * area(copy))).collect()
        };
        let light = with_less_ink(LIGHT);
        let lighter = with_less_ink(SAME_FACE);
        if light.len() <= MOST_STRAYS {
            return Split { clues: self.typeset - lighter, highlighted: lighter };
        }
        let light_width = self.median(light, |look| look.weight);
        let all_alike = plain.iter().filter(|&cell| (copies(cell) & lighter).is_empty());
        let narrower_than = |ratio: f32| -> Cells {
            all_alike
                .clone()
                .filter(|&cell| self.median(copies(cell), |look| look.weight) < light_width * ratio)
                .collect()
        };
        let played = light | narrower_than(BOLD.sqrt());
        let unsure = (lighter | narrower_than(BOLD)) - played;
        Split { clues: plain - played - unsure, highlighted: highlighted | unsure }
    }
}

fn is_dark(look: &Look) -> bool {
    brightness(look.ink) < brightness(look.paper)
}
