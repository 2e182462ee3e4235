//! Tiles that lie side by side, each with its column and row among them.

use super::{USUAL_SIDE, surface::Surface, tiles::Tile};
use crate::geometry::Point;

/// Fewer cannot be told from chance.
const FEWEST_TILES: usize = 5;
const BOX: usize = 3;
/// Grouping compares every pair. Only a fine pattern has more, and a smaller level blurs that away.
const MOST_TILES: usize = 3_000;

/// Part of a lattice. Its tiles' places are in cells, from (0, 0) up to (`columns`, `rows`).
pub(super) struct Group {
    pub tiles: usize,
    pub columns: usize,
    pub rows: usize,
    pub surface: Surface,
    /// In pixels, and the side of a cell there.
    pub middle: Point,
    pub pitch: f32,
}

/// A tile with its axes turned to agree with its group's.
#[derive(Clone, Copy)]
struct Member {
    tile: Tile,
    place: Point,
}

pub(super) fn groups(mut free: Vec<Tile>) -> Vec<Group> {
    if free.len() > MOST_TILES {
        return Vec::new();
    }
    let mut groups = Vec::new();
    while let Some(tile) = free.pop() {
        let mut members = vec![Member { tile, place: Point::default() }];
        let mut next = 0;
        while let Some(&member) = members.get(next) {
            free.retain(|tile| member.neighbour(tile).map(|neighbour| members.push(neighbour)).is_none());
            next += 1;
        }
        groups.extend(Group::of(&members, 1));
        // Where the thin lines do not show, the tiles are the boxes.
        groups.extend(Group::of(&members, BOX).filter(|group| group.columns.max(group.rows) <= USUAL_SIDE));
    }
    groups
}

impl Member {
    /// The tile as a member, if it is of like shape and lies next to this one, at a side or a corner.
    fn neighbour(&self, tile: &Tile) -> Option<Self> {
        /// A step is longer than a tile by the line between them.
        const STEPS: std::ops::Range<f32> = 0.9..1.75;
        /// How far a tile may stray from the line, or its sides differ, in sides.
        const SLACK: f32 = 0.3;

        let offset = (tile.middle - self.tile.middle).in_axes(self.tile.axes);
        let step = |distance: f32| match distance.abs() {
            length if length < SLACK => Some(0.0),
            length => STEPS.contains(&length).then_some(distance.signum()),
        };
        let step = Point::new(step(offset.x)?, step(offset.y)?);

        let [one, other] = tile.axes;
        let turns = [[one, other], [other, one * -1.0], [one * -1.0, other * -1.0], [other * -1.0, one]];
        let agrees = |[across, down]: &[Point; 2]| {
            (across.in_axes(self.tile.axes) - Point::new(1.0, 0.0)).length() < SLACK
                && (down.in_axes(self.tile.axes) - Point::new(0.0, 1.0)).length() < SLACK
        };
        let axes = turns.into_iter().find(agrees)?;
        Some(Self { tile: Tile { middle: tile.middle, axes }, place: self.place + step })
    }
}

impl Group {
    /// `span` is the cells to a tile's side.
    fn of(members: &[Member], span: usize) -> Option<Self> {
        if members.len() < FEWEST_TILES {
            return None;
        }
        let bound = |pick: fn(f32, f32) -> f32| {
            let places = members.iter().map(|member| member.place);
            places.reduce(|one, other| Point::new(pick(one.x, other.x), pick(one.y, other.y)))
        };
        let (first, last) = (bound(f32::min)?, bound(f32::max)?);
        let pair = |member: &Member| ((member.place - first + Point::new(0.5, 0.5)) * span as f32, member.tile.middle);
        let surface = Surface::fit(&members.iter().map(pair).collect::<Vec<_>>())?;
        let middle = surface.mesh(1, 1, (last - first) * (span as f32 / 2.0));
        Some(Self {
            tiles: members.len() * span,
            columns: ((last.x - first.x) as usize + 1) * span,
            rows: ((last.y - first.y) as usize + 1) * span,
            surface,
            middle: middle.middle(),
            pitch: middle.pitch(),
        })
    }
}
