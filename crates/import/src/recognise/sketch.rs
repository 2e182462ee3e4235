//! A drawing as marks, labels, strokes and cages that lie on cells, edges and corners.

use ninefold_model::general::{
    Board, Figure, Kind, Place, Point, Rule, Shape, centre,
    prose::{self, Clause},
};

use super::Hue;

/// One way to read some shapes.
pub struct Reading {
    pub rules: Vec<Rule>,
    /// The prose speaks of it, or there is none and it is what such shapes usually mean.
    pub is_likely: bool,
}

/// Shapes of one look, which stand for one kind of rule.
pub struct Group {
    /// By their places in the drawing.
    pub shapes: Vec<usize>,
    /// The best first.
    pub readings: Vec<Reading>,
}

/// A disc, a pill or a rectangle.
pub struct Mark<'a> {
    pub shape: usize,
    pub at: Point,
    pub width: f32,
    pub height: f32,
    pub is_round: bool,
    pub is_upright: bool,
    pub fill: Hue,
    pub colour: &'a str,
}

pub struct Label<'a> {
    pub shape: usize,
    pub at: Point,
    pub text: &'a str,
    pub angle: f32,
    pub hue: Hue,
}

pub struct Stroke<'a> {
    pub shape: usize,
    pub points: Vec<Point>,
    /// Those that it runs through, if it runs from cell to cell.
    pub cells: Vec<usize>,
    pub colour: &'a str,
    pub width: f32,
    pub is_arrow: bool,
}

pub struct Cage<'a> {
    pub shape: usize,
    pub cells: Vec<usize>,
    pub label: &'a str,
}

pub struct Sketch<'a> {
    pub board: Board,
    pub clauses: Vec<Clause>,
    pub marks: Vec<Mark<'a>>,
    pub labels: Vec<Label<'a>>,
    pub strokes: Vec<Stroke<'a>>,
    pub cages: Vec<Cage<'a>>,
}

/// Whether a player would take it for a clue.
pub fn is_visible(shape: &Shape) -> bool {
    let has_colour = Hue::of(&shape.fill) != Hue::White || Hue::of(&shape.stroke) != Hue::White;
    match &shape.figure {
        Figure::Grid(..) | Figure::Region(_) => false,
        Figure::Text { text, .. } => !text.trim().is_empty(),
        Figure::Box { width, height, .. } => has_colour && width.min(*height) > 0.0,
        Figure::Line(points) | Figure::Arrow { points, .. } => has_colour && points.len() > 1,
        Figure::Cage { .. } | Figure::Path { .. } => has_colour,
    }
}

/// A line with rounded turns has its control points in the middles of its cells.
fn points_of_path(data: &str, (left, top): Point) -> Option<Vec<Point>> {
    let words = data.strip_prefix('M')?.split(['L', 'Q', 'C', ' ', ',']).filter(|word| !word.is_empty());
    let lengths: Vec<f32> =
        words.map(|word| word.parse().ok().filter(|length: &f32| length.abs() < 1e4)).collect::<Option<_>>()?;
    Some(lengths.chunks_exact(2).map(|pair| (left + pair[0] / 64.0, top + pair[1] / 64.0)).collect())
}

pub fn place_at((x, y): Point) -> Place {
    (y.floor() as i32, x.floor() as i32)
}

/// The larger of the two distances, across and down.
pub fn gap(a: Point, b: Point) -> f32 {
    (a.0 - b.0).abs().max((a.1 - b.1).abs())
}

/// Parts things by a key, in the order in which the keys first come.
pub fn grouped_by<Item, Key: PartialEq>(
    items: impl Iterator<Item = Item>,
    key: impl Fn(&Item) -> Key,
) -> Vec<Vec<Item>> {
    let mut groups: Vec<Vec<Item>> = Vec::new();
    for item in items {
        match groups.iter_mut().find(|group| key(&group[0]) == key(&item)) {
            Some(group) => group.push(item),
            None => groups.push(vec![item]),
        }
    }
    groups
}

impl<'a> Sketch<'a> {
    pub fn new(board: Board, shapes: &'a [Shape], prose: &str) -> Self {
        let (marks, labels, strokes, cages) = Default::default();
        let mut sketch = Self { board, clauses: prose::clauses(prose), marks, labels, strokes, cages };
        for (shape, Shape { figure, fill, .. }) in shapes.iter().enumerate().filter(|(_, shape)| is_visible(shape)) {
            match figure {
                &Figure::Box { centre: at, width, height, is_round, angle } => {
                    let is_upright = angle % 90.0 == 0.0;
                    let (width, height) = if angle % 180.0 == 0.0 { (width, height) } else { (height, width) };
                    sketch.marks.push(Mark {
                        shape,
                        at,
                        width,
                        height,
                        is_round,
                        is_upright,
                        fill: Hue::of(fill),
                        colour: fill,
                    });
                }
                Figure::Text { centre, text, angle, .. } => sketch.labels.push(Label {
                    shape,
                    at: *centre,
                    text: text.trim(),
                    angle: *angle,
                    hue: Hue::of(fill),
                }),
                Figure::Line(points) | Figure::Arrow { points, .. } => {
                    sketch.add_stroke(shape, &shapes[shape], points.clone());
                }
                Figure::Cage { places, label } => {
                    let cells: Option<Vec<usize>> = places.iter().map(|&place| board.cell_at(place)).collect();
                    sketch.cages.extend(cells.filter(|cells| !cells.is_empty()).map(|cells| Cage {
                        shape,
                        cells,
                        label: label.trim(),
                    }));
                }
                Figure::Path { data, origin } => {
                    sketch.add_stroke(shape, &shapes[shape], points_of_path(data, *origin).unwrap_or_default());
                }
                Figure::Grid(..) | Figure::Region(_) => {}
            }
        }
        sketch
    }

    fn add_stroke(&mut self, shape: usize, drawn: &'a Shape, points: Vec<Point>) {
        let cells = self.cells_along(&points).unwrap_or_default();
        let is_arrow = matches!(drawn.figure, Figure::Arrow { .. });
        self.strokes.push(Stroke { shape, points, cells, colour: &drawn.stroke, width: drawn.width, is_arrow });
    }

    /// Takes out what a group has accounted for.
    pub fn remove(&mut self, shapes: &[usize]) {
        self.marks.retain(|mark| !shapes.contains(&mark.shape));
        self.labels.retain(|label| !shapes.contains(&label.shape));
        self.strokes.retain(|stroke| !shapes.contains(&stroke.shape));
    }

    pub fn has_prose(&self) -> bool {
        !self.clauses.is_empty()
    }

    pub fn speaks_of(&self, kind: Kind) -> bool {
        self.clauses.iter().any(|clause| clause.speaks_of(kind))
    }

    /// For the kind that some shapes usually stand for.
    pub fn usual(&self, kind: Kind, rules: Vec<Rule>) -> Reading {
        Reading { rules, is_likely: !self.has_prose() || self.speaks_of(kind) }
    }

    /// Those of these kinds that the prose speaks of: first with this hue, then with none, then with another.
    pub fn named(&self, kinds: &[Kind], hue: Hue) -> Vec<(Kind, &Clause, bool)> {
        let rank = |clause: &Clause| match clause.says(hue.words()) {
            true => 0,
            false => 1 + usize::from(Hue::ALL.iter().any(|other| clause.says(other.words()))),
        };
        let mut named: Vec<(Kind, &Clause, bool)> = Vec::new();
        for wanted in 0..3 {
            for clause in self.clauses.iter().filter(|clause| rank(clause) == wanted) {
                let is_new = |kind: &&Kind| clause.speaks_of(**kind) && named.iter().all(|(known, ..)| known != *kind);
                named.extend(Vec::from_iter(kinds.iter().filter(is_new).map(|&kind| (kind, clause, wanted < 2))));
            }
        }
        named
    }

    /// The cell whose middle this is.
    pub fn cell_at(&self, point: Point) -> Option<usize> {
        self.board.cell_at(place_at(point)).filter(|_| gap(point, centre(place_at(point))) < 0.25)
    }

    /// The two cells, upper or left first, on whose edge this lies.
    pub fn edge_at(&self, (x, y): Point) -> Option<[usize; 2]> {
        let flanking = |across: f32, down: f32| {
            Some([self.cell_at((x - across, y - down))?, self.cell_at((x + across, y + down))?])
        };
        flanking(0.5, 0.0).or_else(|| flanking(0.0, 0.5))
    }

    pub fn corner_at(&self, (x, y): Point) -> Option<Vec<usize>> {
        [(-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)]
            .iter()
            .map(|(across, down)| self.cell_at((x + across, y + down)))
            .collect()
    }

    /// The cells whose middles a mark covers, if it lies squarely on them.
    pub fn cells_under(&self, mark: &Mark) -> Option<Vec<usize>> {
        let (columns, rows) = ((mark.width + 0.3).round().max(1.0), (mark.height + 0.3).round().max(1.0));
        let first = self.cell_at((mark.at.0 - (columns - 1.0) / 2.0, mark.at.1 - (rows - 1.0) / 2.0))?;
        self.cell_at((mark.at.0 + (columns - 1.0) / 2.0, mark.at.1 + (rows - 1.0) / 2.0))?;
        let cells =
            self.board.block(first / self.board.width, first % self.board.width, rows as usize, columns as usize);
        cells.iter().all(|&cell| self.board.has(cell)).then_some(cells)
    }

    /// Only a stroke's turns are listed. Its ends may stop at the rim of a disc, and a curve may cut corners.
    fn cells_along(&self, points: &[Point]) -> Option<Vec<usize>> {
        let mut places: Vec<Place> = Vec::new();
        for (at, &point) in points.iter().enumerate() {
            let reach = if at == 0 || at == points.len() - 1 { 0.49 } else { 0.4 };
            let (row, column) = place_at(point);
            if gap(point, centre((row, column))) > reach {
                continue;
            }
            self.board.cell_at((row, column))?;
            while let Some(&(last_row, last_column)) = places.last() {
                let (down, right) = (row - last_row, column - last_column);
                let is_straight = down == 0 || right == 0 || down.abs() == right.abs();
                if !is_straight || down.abs().max(right.abs()) < 2 {
                    break;
                }
                places.push((last_row + down.signum(), last_column + right.signum()));
            }
            places.push((row, column));
        }
        places.dedup();
        let is_a_path = (2..=self.board.area()).contains(&places.len());
        places.into_iter().map(|place| self.board.cell_at(place)).collect::<Option<_>>().filter(|_| is_a_path)
    }
}
