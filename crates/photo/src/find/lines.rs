//! Moves a mesh onto the lines of the picture, and says how clearly each stretch of them shows.
//!
//! A stretch is one cell's side. Its profile is the brightness across it, and a line is a dip or a bump there:
//!
//! ```text
//!    offset   third 1   third 2   third 3
//!      -1     ░░░░░░░   ░░█░░░░   ░░░░░░░     a digit's stroke shows in a third or two
//!       0     ░░░░░░░   ░░░░░░░   ░░░░░░░     the mesh is here
//!      +1     ███████   ███████   ███████     the line shows in all three, so the least of them counts
//! ```
//!
//! Each line then takes the path through its stretches' offsets that shows best and bends least.

use crate::{
    geometry::Point,
    mesh::Mesh,
    pyramid::{Level, Pyramid},
    statistics::median,
};

/// Samples across a cell.
const RESOLUTION: f32 = 36.0;
/// How far a line is sought on each side, in samples. Any farther and digits begin.
const REACH: usize = 10;
const OFFSETS: usize = 2 * REACH + 1;
/// A line is compared with what lies this far to each side: near for a thin one, and far for a thick or blurred one.
const FLANKS: [usize; 2] = [2, 5];
const PROFILE: usize = OFFSETS + 2 * FLANKS[1];
/// Where each third of a stretch is sampled. The ends are left out, because other lines cross there.
const THIRDS: [[f32; 3]; 3] = [[0.14, 0.22, 0.3], [0.42, 0.5, 0.58], [0.7, 0.78, 0.86]];
/// The edge of a shaded cell counts as a line, but gives way to a true one beside it.
const STEP_WEIGHT: f32 = 0.4;
/// The contrast at which a stretch half shows: this many grey levels, or more in a noisy picture.
const LEAST_CONTRAST: f32 = 1.5;
const NOISE_FACTOR: f32 = 1.5;
/// What a line pays for a squared sample of bend between stretches, and for one of distance from the mesh.
const BEND_COST: f32 = 0.04;
const DRIFT_COST: f32 = 0.001;

/// How clearly each stretch shows, from 0 to 1, by line and then along it.
pub(super) type Clarity = Vec<Vec<f32>>;

pub(super) struct Snapped {
    pub mesh: Mesh,
    pub horizontal: Clarity,
    pub vertical: Clarity,
    /// How much ink each stretch has, across and then down.
    pub weights: [Vec<Vec<f32>>; 2],
}

/// A line as it was found, with an entry for each stretch.
struct Line {
    /// From the mesh, in cells.
    offsets: Vec<f32>,
    clarity: Vec<f32>,
    weights: Vec<f32>,
}

/// The contrast of a dark line, and of a light one, at each offset from a stretch.
type Contrasts = [[f32; OFFSETS]; 2];

pub(super) fn snap(pyramid: &Pyramid, mesh: &Mesh) -> Snapped {
    let level = pyramid.level_for(mesh.pitch() / RESOLUTION);
    let mut roughness = Vec::new();
    let contrasts = [mesh.clone(), mesh.transposed()].map(|mesh| {
        let mut line =
            |row| (0..mesh.columns).map(|column| measure(level, &mesh, column, row, &mut roughness)).collect();
        (0..=mesh.rows).map(&mut line).collect::<Vec<Vec<Contrasts>>>()
    });
    let half_shown = LEAST_CONTRAST.max(NOISE_FACTOR * median(&mut roughness));

    let [dark, light] = [0, 1].map(|polarity| {
        contrasts.each_ref().map(|lines| lines.iter().map(|line| trace(line, polarity, half_shown)).collect::<Vec<_>>())
    });
    let total = |found: &[Vec<Line>; 2]| found.iter().flatten().flat_map(|line| &line.clarity).sum::<f32>();
    let [horizontal, vertical] = if total(&dark) >= total(&light) { dark } else { light };

    let moved = Mesh::new(mesh.columns, mesh.rows, |column, row| {
        let offset = Point::new(vertical[column].offset_at(row), horizontal[row].offset_at(column));
        mesh.at(Point::new(column as f32, row as f32) + offset)
    });
    let weights = [&horizontal, &vertical].map(|lines| lines.iter().map(|line| line.weights.clone()).collect());
    let clarity = |lines: Vec<Line>| lines.into_iter().map(|line| line.clarity).collect();
    Snapped { mesh: moved, horizontal: clarity(horizontal), vertical: clarity(vertical), weights }
}

/// Looks across the top side of a cell. It adds to `roughness` how uneven the paper there is.
fn measure(level: &Level, mesh: &Mesh, column: usize, row: usize, roughness: &mut Vec<f32>) -> Contrasts {
    let place = |along: f32, across: f32| mesh.at(Point::new(column as f32 + along, row as f32 + across));
    if !level.contains(place(0.5, 0.0)) {
        return [[0.0; OFFSETS]; 2];
    }
    let profiles = THIRDS.map(|third| {
        let mut profile = [0.0; PROFILE];
        for along in third {
            let half = (PROFILE / 2) as f32 / RESOLUTION;
            let (from, to) = (place(along, -half), place(along, half));
            for (n, sum) in profile.iter_mut().enumerate() {
                *sum += level.grey_at(from.towards(to, n as f32 / (PROFILE - 1) as f32)) / third.len() as f32;
            }
        }
        profile
    });
    // A quarter of a cell from the line, and clear of the middle, there is seldom anything but paper.
    let beside = PROFILE / 2 + REACH - 1;
    roughness.push((profiles[0][beside] - profiles[0][beside - FLANKS[0]]).abs());
    [1.0, -1.0].map(|sign| std::array::from_fn(|offset| contrast(&profiles, offset + FLANKS[1], sign)))
}

fn contrast(profiles: &[[f32; PROFILE]; 3], at: usize, sign: f32) -> f32 {
    let least = |of: &dyn Fn(&[f32; PROFILE]) -> f32| of(&profiles[0]).min(of(&profiles[1])).min(of(&profiles[2]));
    let dip = |flank: usize| {
        least(&|profile| (sign * (profile[at - flank] - profile[at])).min(sign * (profile[at + flank] - profile[at])))
    };
    let step = |sign: f32| least(&|profile| sign * (profile[at - 1] - profile[at + 1]));
    // The sum is greatest in the middle of a line of any width.
    let line = (dip(FLANKS[0]).max(0.0) + dip(FLANKS[1]).max(0.0)) * 0.6;
    line.max(STEP_WEIGHT * step(1.0).max(step(-1.0)))
}

/// Viterbi's algorithm, over the offsets.
fn trace(stretches: &[Contrasts], polarity: usize, half_shown: f32) -> Line {
    let clarity_of = |contrast: f32| contrast / (contrast + half_shown);
    let mut totals = [0.0; OFFSETS];
    let mut sources = Vec::new();
    for stretch in stretches {
        let contrasts = &stretch[polarity];
        let strongest = contrasts.iter().fold(half_shown, |most, &contrast| most.max(contrast));
        let arrival = |from: usize, to: usize| totals[from] - BEND_COST * from.abs_diff(to).pow(2) as f32;
        let best: [usize; OFFSETS] = std::array::from_fn(|to| best_offset(|from| arrival(from, to)));
        totals = std::array::from_fn(|to| {
            // Clarity alone levels off, and would not tell a strong line's middle from its edge.
            let gain = (clarity_of(contrasts[to]) + contrasts[to] / strongest) / 2.0;
            arrival(best[to], to) + gain - DRIFT_COST * to.abs_diff(REACH).pow(2) as f32
        });
        sources.push(best);
    }
    let zeros = vec![0.0; stretches.len()];
    let mut line = Line { offsets: zeros.clone(), clarity: zeros.clone(), weights: zeros };
    let mut offset = best_offset(|last| totals[last]);
    for (n, stretch) in stretches.iter().enumerate().rev() {
        line.offsets[n] = (offset as f32 - REACH as f32) / RESOLUTION;
        line.clarity[n] = clarity_of(stretch[polarity][offset]);
        line.weights[n] = stretch[polarity][offset.saturating_sub(FLANKS[0])..].iter().take(2 * FLANKS[0] + 1).sum();
        offset = sources[n][offset];
    }
    line
}

fn best_offset(worth: impl Fn(usize) -> f32) -> usize {
    (1..OFFSETS).fold(0, |best, offset| if worth(offset) > worth(best) { offset } else { best })
}

impl Line {
    /// At a crossing, between two stretches or at an end.
    fn offset_at(&self, crossing: usize) -> f32 {
        (self.offsets[crossing.saturating_sub(1)] + self.offsets[crossing.min(self.offsets.len() - 1)]) / 2.0
    }
}
