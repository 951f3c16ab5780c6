//! The picture of a board, and of all that can be shown on it.

mod coast;
mod labels;
mod proof;
mod stage;

pub use proof::ProofStep;
pub(crate) use stage::{IslandStage, IslandView};

use super::Position;
use crate::figure::shape::{Figure, Path, Shape, Spot};
use crate::island::cell::Offset;
use crate::island::corridor::Corridor;
use crate::island::review::Review;
use crate::island::{Board, Cell, Map, Verdict};

/// The side of a cell.
const UNIT: i32 = 20;
/// More plots of free land than this are too small to tell apart, and slow to paint one by one.
const MOST_PLOTS: usize = 1000;

/// How many cells of open sea lie round a board that can be drawn on, for a page with room to show them.
const OPEN_SEA: i32 = 48;

/// What a click on a cell does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    /// Adds land, or takes it away.
    Draw,
    Erase,
    /// In a challenge: only adds, or only washes away. Both also take a change back.
    Add,
    Wash,
    /// Leads a route there.
    Steer,
}

/// What to show on top of the land and the sea.
#[derive(Clone, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is an independent layer")]
pub struct Overlay {
    /// A shortest route.
    pub route: Vec<Cell>,
    /// Shade the cells that some shortest route uses.
    pub corridor: bool,
    /// Shade the water that could be land without lengthening the route.
    pub free_land: bool,
    pub fences: bool,
    /// In a challenge: the board whose fences stand in the background, and the cells that were changed.
    pub fenced: Option<Board>,
    pub changed: Vec<Cell>,
    /// One stretch of a shortest route, as a hint.
    pub stretch: bool,
    pub proof: Option<ProofStep>,
    /// Somebody's own route. It ends on its first cell once it is closed.
    pub attempt: Vec<Cell>,
    /// A part of that route which waits to be joined again.
    pub rest: Vec<Cell>,
    /// The cell from which that route goes on.
    pub head: Option<Cell>,
    /// The marks of a drawing that could not be put in order.
    pub marks: Vec<Cell>,
    pub detour: Vec<Cell>,
    pub fault: Option<Cell>,
    pub cursor: Option<Cell>,
    pub click: Option<Click>,
    /// The cell under the mouse.
    pub pointer: Option<Cell>,
    /// The rows and columns on each side that lie outside the picture.
    pub margin: Offset,
}

impl Overlay {
    pub(crate) fn of(review: &Review) -> Self {
        let mut attempt = review.check.route.clone();
        if let [first, _, .., last] = attempt[..]
            && (first - last).steps() == 1
        {
            attempt.push(first);
        }
        Self {
            attempt,
            marks: review.unordered.as_ref().map_or(Vec::new(), |(marks, _)| marks.clone()),
            detour: review.advice.as_ref().map_or(Vec::new(), |advice| advice.detour.clone()),
            fault: match review.check.verdict {
                Verdict::Invalid(_, cell) => cell,
                _ => None,
            },
            ..Self::default()
        }
    }
}

/// The cell at a position in fractions of the width and the height, and how many cells the
/// position is from its centre. It may lie off the board.
pub(crate) fn cell_at(board: &Board, (x, y): Position) -> (Cell, f64) {
    let along = |fraction: f64, side: i32| fraction.clamp(-16.0, 17.0) * f64::from(side);
    let (down, right) = (along(y, board.map().height()), along(x, board.map().width()));
    let off_centre = |place: f64| (place - place.floor() - 0.5).powi(2);
    let cell = Cell::new(down.floor() as i32, right.floor() as i32);
    (cell, (off_centre(down) + off_centre(right)).sqrt())
}

/// Layers that are off stay as empty groups, so that a redraw keeps every element in its place.
pub fn island_figure(board: &Board, overlay: &Overlay) -> Figure {
    let map = board.map();
    let (width, height) = (map.width() * UNIT, map.height() * UNIT);
    let corridor = Corridor::around(map);
    let layer = |class, shown: bool, draw: &dyn Fn(&Corridor) -> Vec<Shape>| {
        Shape::group(class, corridor.as_ref().filter(|_| shown).map_or(Vec::new(), draw))
    };
    let (shallows, land) = coast::shapes(map);
    let shapes = vec![
        Path::default()
            .line(&[(0, 0), (width, 0), (width, height), (0, height)])
            .close()
            .shape("sea"),
        shallows,
        layer("corridor", overlay.corridor, &|corridor| {
            let cells = if corridor.meets_itself() { Vec::new() } else { corridor.cells() };
            vec![squares(&cells, 0).shape("shade")]
        }),
        layer("free-land", overlay.free_land, &|corridor| vec![free_land(map, corridor)]),
        land,
        grid(map, 0).shape("grid"),
        Shape::group("open-sea", open_sea(map, overlay.click)),
        layer("fences", overlay.fences && overlay.proof.is_none(), &|corridor| {
            vec![proof::fences("fence closing", corridor)]
        }),
        Shape::group("challenge", challenge(overlay)),
        Shape::group("answer", route(&overlay.route)),
        layer("proof", overlay.proof.is_some(), &|corridor| {
            overlay.proof.map_or(Vec::new(), |step| proof::shapes(corridor, step, (width, height)))
        }),
        Shape::group("own", attempt(overlay)),
        layer("hint", overlay.stretch, &|corridor| {
            vec![trail(&proof::widest_part(corridor, &corridor.first_route())).shape("stretch")]
        }),
        squares(overlay.cursor.as_slice(), 1).shape("cursor"),
        Shape::group("pointer", ghost(map, overlay).into_iter().collect()),
    ];
    let (left, top) = (overlay.margin.right * UNIT, overlay.margin.down * UNIT);
    Figure { view_box: format!("{left} {top} {} {}", width - 2 * left, height - 2 * top), shapes }
}

fn centre(cell: Cell) -> Spot {
    (cell.column * UNIT + UNIT / 2, cell.row * UNIT + UNIT / 2)
}

/// A line through the centres of the cells.
fn trail(cells: &[Cell]) -> Path {
    let mut path = Path::default();
    path.line(&cells.iter().copied().map(centre).collect::<Vec<_>>());
    path
}

/// Zero-length lines, which round caps turn into dots of the stroke width.
fn dots(cells: &[Cell]) -> Path {
    let mut path = Path::default();
    for (x, y) in cells.iter().copied().map(centre) {
        path.add('M', &[x, y]).add('h', &[0]);
    }
    path
}

fn squares(cells: &[Cell], inset: i32) -> Path {
    let (mut path, side) = (Path::default(), UNIT - 2 * inset);
    for cell in cells {
        path.add('M', &[cell.column * UNIT + inset, cell.row * UNIT + inset]);
        path.add('h', &[side]).add('v', &[side]).add('h', &[-side]).close();
    }
    path
}

/// Appends the rectangle of some cells of one row.
fn add_run(path: &mut Path, first: Cell, cells: i32) {
    path.add('M', &[first.column * UNIT, first.row * UNIT]);
    path.add('h', &[cells * UNIT]).add('v', &[UNIT]).add('h', &[-cells * UNIT]).close();
}

/// It reaches `beyond` cells past the border.
fn grid(map: &Map, beyond: i32) -> Path {
    let (mut path, start) = (Path::default(), -beyond * UNIT);
    for row in -beyond..=map.height() + beyond {
        path.add('M', &[start, row * UNIT]).add('h', &[(map.width() + 2 * beyond) * UNIT]);
    }
    for column in -beyond..=map.width() + beyond {
        path.add('M', &[column * UNIT, start]).add('v', &[(map.height() + 2 * beyond) * UNIT]);
    }
    path
}

fn open_sea(map: &Map, click: Option<Click>) -> Vec<Shape> {
    if !matches!(click, Some(Click::Draw | Click::Erase)) {
        return Vec::new();
    }
    let (near, far) = (-Board::MOST_SIDE * UNIT, 2 * Board::MOST_SIDE * UNIT);
    let reach = Path::default()
        .line(&[(near, near), (far, near), (far, far), (near, far)])
        .close()
        .shape("reach");
    vec![reach, grid(map, OPEN_SEA).shape("far-grid")]
}

fn challenge(overlay: &Overlay) -> Vec<Shape> {
    let Some(corridor) = overlay.fenced.as_ref().and_then(|board| Corridor::around(board.map()))
    else {
        return Vec::new();
    };
    vec![proof::fences("fence moving", &corridor), squares(&overlay.changed, 3).shape("changed")]
}

/// Shows on the cell under the mouse what a click would do.
fn ghost(map: &Map, overlay: &Overlay) -> Option<Shape> {
    let cell = overlay.pointer?;
    let click = if overlay.changed.contains(&cell) { Click::Draw } else { overlay.click? };
    match (click, map.is_land(cell)) {
        (Click::Draw | Click::Add, false) => Some(squares(&[cell], 2).shape("would-add")),
        (Click::Draw | Click::Erase | Click::Wash, true) => {
            Some(squares(&[cell], 2).shape("would-erase"))
        }
        (Click::Steer, false) => Some(Shape::circle("would-steer", centre(cell), 5)),
        _ => None,
    }
}

fn free_land(map: &Map, corridor: &Corridor) -> Shape {
    let mut free = Vec::new();
    for row in 0..map.height() {
        let water = map.runs(row, false).flatten().map(|column| Cell::new(row, column));
        free.extend(water.filter(|&cell| corridor.fences.enclose(cell)));
    }
    if free.len() <= MOST_PLOTS {
        return squares(&free, 3).shape("plot");
    }
    let mut path = Path::default();
    for run in free.chunk_by(|a, b| (a.row, a.column + 1) == (b.row, b.column)) {
        add_run(&mut path, run[0], run.len() as i32);
    }
    path.shape("plot")
}

fn route(cells: &[Cell]) -> Vec<Shape> {
    let Some((x, y)) = cells.first().copied().map(centre) else { return Vec::new() };
    let line = trail(cells).close().shape("route");
    let boat = Shape::group(
        "vessel",
        vec![
            Shape::path("sail", "M1-1V-14Q7-9 8-1ZM-1-1V-10L-7-1Z"),
            Shape::path("hull", "M-9 1H9Q8 6 4 6H-5Q-8 5-9 1Z"),
        ],
    );
    vec![
        Shape { class: "halo", ..line.clone() },
        line,
        dots(cells).shape("stops"),
        Shape::group("boat", vec![boat]).with("transform", format!("translate({x} {y})")),
    ]
}

fn attempt(overlay: &Overlay) -> Vec<Shape> {
    let cells = &overlay.attempt;
    let mut shapes = vec![
        trail(&overlay.detour).shape("detour"),
        trail(&overlay.rest).shape("rest"),
        dots(&overlay.rest).shape("rest-steps"),
        trail(cells).shape("attempt"),
        dots(&[cells.as_slice(), &overlay.marks].concat()).shape("steps"),
    ];
    shapes.extend(cells.first().map(|&first| Shape::circle("start", centre(first), 6)));
    shapes.extend(overlay.head.map(|head| Shape::circle("head", centre(head), 5)));
    if let Some((x, y)) = overlay.fault.map(centre) {
        shapes.push(Shape::circle("fault", (x, y), 8));
        let mut cross = Path::default();
        cross.line(&[(x - 3, y - 3), (x + 3, y + 3)]).line(&[(x - 3, y + 3), (x + 3, y - 3)]);
        shapes.push(cross.shape("cross"));
    }
    shapes
}

#[cfg(test)]
mod tests;
