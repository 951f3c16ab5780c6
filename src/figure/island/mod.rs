//! The picture of a board, and of all that can be shown on it.

mod coast;
mod fences;
mod labels;
mod proof;
mod reorder;
mod routes;
mod stage;
mod window;

pub use proof::ProofStep;
pub(crate) use stage::{IslandStage, IslandView};
pub(crate) use window::{InView, Window};

use std::rc::Rc;

use crate::figure::shape::{Figure, Path, Shape, Spot};
use crate::island::cell::Offset;
use crate::island::cell_set::CellSet;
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
    /// Whether the page counts that route's steps, which then have the two colours of the count.
    pub is_attempt_counted: bool,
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
    /// What the picture shows, not counting that margin. Left out, it is the whole board.
    pub(crate) window: Option<Window>,
    /// Land that has just been filled in, and that the page may let flow.
    pub(crate) fill: Option<Rc<CellSet>>,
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

/// Layers that are off stay as empty groups, so that a redraw keeps every element in its place.
pub fn island_figure(board: &Board, overlay: &Overlay) -> Figure {
    let map = board.map();
    let window = overlay.window.map_or(Window::whole(map), |window| window.shifted(overlay.margin));
    let corridor = Corridor::around(map);
    let layer = |class, shown: bool, draw: &dyn Fn(&Corridor) -> Vec<Shape>| {
        Shape::group(class, corridor.as_ref().filter(|_| shown).map_or(Vec::new(), draw))
    };
    let (shallows, land) = coast::shapes(map);
    let (inside, rails) = fences::shapes(map, overlay);
    let shapes = vec![
        Path::default().rectangle(window.corner, window.size).shape("sea"),
        inside,
        shallows,
        layer("corridor", overlay.corridor, &|corridor| {
            let cells = if corridor.meets_itself() { Vec::new() } else { corridor.cells() };
            vec![squares(&cells, 0).shape("shade")]
        }),
        layer("free-land", overlay.free_land, &|corridor| vec![free_land(map, corridor)]),
        land,
        Shape::group("filling", overlay.fill.iter().map(|fill| enclosed_water(fill)).collect()),
        grid(map, 0).shape("grid"),
        Shape::group("open-sea", open_sea(map, overlay.click)),
        rails,
        Shape::group("challenge", changed_cells(map, &overlay.changed)),
        Shape::group("answer", routes::answer(&overlay.route)),
        layer("proof", overlay.proof.is_some(), &|corridor| {
            overlay.proof.map_or(Vec::new(), |step| proof::shapes(corridor, step, window))
        }),
        Shape::group("own", routes::attempt(overlay)),
        layer("hint", overlay.stretch, &|corridor| {
            vec![trail(&reorder::widest_part(corridor, &corridor.first_route())).shape("stretch")]
        }),
        squares(overlay.cursor.as_slice(), 1).shape("cursor"),
        Shape::group("pointer", ghost(map, overlay).into_iter().collect()),
    ];
    Figure { view_box: window.view_box(), shapes }
}

/// A group that the style sheet may move into place, from `way` off. Its `turn` runs from 0 to 1.
fn arriving(class: &'static str, way: Offset, turn: f64, shapes: Vec<Shape>) -> Shape {
    let (x, y, percent) = (way.right * UNIT, way.down * UNIT, (100.0 * turn) as i32);
    Shape::group(class, shapes).with("style", format!("--from:{x}px,{y}px;--turn:{percent}e-2"))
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
        path.rectangle((cell.column * UNIT + inset, cell.row * UNIT + inset), (side, side));
    }
    path
}

/// Appends the rectangle of some cells of one row.
fn add_run(path: &mut Path, first: Cell, cells: i32) {
    path.rectangle((first.column * UNIT, first.row * UNIT), (cells * UNIT, UNIT));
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
    let (start, side) = (-Board::MOST_SIDE * UNIT, 3 * Board::MOST_SIDE * UNIT);
    let reach = Path::default().rectangle((start, start), (side, side)).shape("reach");
    vec![reach, grid(map, OPEN_SEA).shape("far-grid")]
}

fn enclosed_water(fill: &CellSet) -> Shape {
    let mut path = Path::default();
    for row in 0..fill.height() {
        for run in fill.runs(row, true) {
            add_run(&mut path, Cell::new(row, run.start), run.end - run.start);
        }
    }
    path.shape("enclosed")
}

/// A disc on each cell that a challenge has changed, with a plus on new land and a minus on new water.
fn changed_cells(map: &Map, cells: &[Cell]) -> Vec<Shape> {
    let (mut shapes, mut signs) = (Vec::new(), Path::default());
    for &cell in cells {
        let (x, y) = centre(cell);
        shapes.push(Shape::circle("changed", (x, y), 5));
        signs.line(&[(x - 2, y), (x + 2, y)]);
        if map.is_land(cell) {
            signs.line(&[(x, y - 2), (x, y + 2)]);
        }
    }
    shapes.push(signs.shape("sign"));
    shapes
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

#[cfg(test)]
mod tests;
