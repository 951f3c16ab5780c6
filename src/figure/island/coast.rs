//! The coastline, with corners rounded enough for a diagonal step to pass them.

use super::UNIT;
use super::paths::add_run;
use crate::figure::shape::{Path, Shape};
use crate::island::cell::{Cell, Offset};
use crate::island::cell_set::CellSet;
use crate::island::map::Map;

/// How far from a corner its curve begins.
const ROUNDING: i32 = 7;
/// As a heading.
const NORTH: usize = 6;
/// With more runs of land than this, a browser takes too long to paint the coast as one curved
/// line.
const MOST_RUNS: usize = 1500;
const ROWS_IN_BAND: i32 = 4;

/// The shallows and the land. Each has the same tag and class on every map, so a redraw keeps its
/// element.
pub(super) fn shapes(map: &Map) -> (Shape, Shape) {
    let runs = (0..map.height()).flat_map(|row| map.runs(row, true));
    let (shallows, land) = if runs.count() > MOST_RUNS {
        (Path::default().shape("shallows"), bands(map))
    } else {
        let land = outline(map).shape("land");
        (Shape { class: "shallows", ..land.clone() }, vec![land])
    };
    (shallows, Shape::group("ground", land))
}

/// Plain rectangles, in bands of rows so that a stroke changes only one short path.
fn bands(map: &Map) -> Vec<Shape> {
    let mut bands = Vec::new();
    let mut path = Path::default();
    for row in 0..map.height() {
        for run in map.runs(row, true) {
            add_run(&mut path, Cell::new(row, run.start), run.end - run.start);
        }
        let ends_band = (row + 1) % ROWS_IN_BAND == 0 || row + 1 == map.height();
        if ends_band {
            bands.push(path.shape("land band"));
        }
    }
    bands
}

/// One closed line for each shore, with the land on its right.
fn outline(map: &Map) -> Path {
    let mut path = Path::default();
    let mut west_shores = CellSet::new(map.height(), map.width());
    for row in 0..map.height() {
        for start in map.runs(row, true).map(|run| Cell::new(row, run.start)) {
            if !west_shores.contains(start) {
                follow_shore(map, start, &mut west_shores, &mut path);
            }
        }
    }
    path
}

/// Contour tracing, with the water on the left. It records the west shores that it passes, so that
/// no shore is traced twice.
fn follow_shore(map: &Map, start: Cell, west_shores: &mut CellSet, path: &mut Path) {
    let mut cell = start;
    let mut heading = NORTH;
    let mut command = 'M';
    loop {
        if heading == NORTH {
            west_shores.insert(cell);
        }
        let ahead = Offset::step(heading);
        let left = Offset::step(heading + 6);
        // The corner of the cell that lies ahead on the left, where the shore may turn.
        let x = cell.column * UNIT + (1 + ahead.right + left.right) * UNIT / 2;
        let y = cell.row * UNIT + (1 + ahead.down + left.down) * UNIT / 2;
        if !map.is_land(cell + ahead) {
            // Right, round a headland.
            heading = (heading + 2) % 8;
        } else if map.is_land(cell + ahead + left) {
            // Left, in the corner of a bay.
            cell = cell + ahead + left;
            heading = (heading + 6) % 8;
        } else {
            cell = cell + ahead;
        }
        let has_turned = Offset::step(heading) != ahead;
        if has_turned {
            let to_corner = ahead * ROUNDING;
            let to_end = to_corner + Offset::step(heading) * ROUNDING;
            path.add(command, &[x - to_corner.right, y - to_corner.down]);
            path.add('q', &[to_corner.right, to_corner.down, to_end.right, to_end.down]);
            command = 'L';
        }
        if (cell, heading) == (start, NORTH) {
            path.close();
            return;
        }
    }
}
