//! The coastline, with corners rounded enough for a diagonal step to pass them.

use super::UNIT;
use crate::figure::Path;
use crate::island::cell::{Cell, Offset};
use crate::island::cell_set::CellSet;
use crate::island::map::Map;

const ROUNDING: i32 = 7;
const NORTH: usize = 6;

/// One closed line for each shore, with the land on its right.
pub(super) fn outline(map: &Map) -> Path {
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
    let (mut cell, mut heading, mut command) = (start, NORTH, 'M');
    loop {
        if heading == NORTH {
            west_shores.insert(cell);
        }
        let (ahead, left) = (Offset::step(heading), Offset::step(heading + 6));
        let x = cell.column * UNIT + (1 + ahead.right + left.right) * UNIT / 2;
        let y = cell.row * UNIT + (1 + ahead.down + left.down) * UNIT / 2;
        if !map.is_land(cell + ahead) {
            heading = (heading + 2) % 8;
        } else if map.is_land(cell + ahead + left) {
            (cell, heading) = (cell + ahead + left, (heading + 6) % 8);
        } else {
            cell = cell + ahead;
        }
        if Offset::step(heading) != ahead {
            let (enter, leave) = (ahead * ROUNDING, Offset::step(heading) * ROUNDING);
            path.add(command, &[x - enter.right, y - enter.down]);
            let end = (enter.right + leave.right, enter.down + leave.down);
            path.add('q', &[enter.right, enter.down, end.0, end.1]);
            command = 'L';
        }
        if (cell, heading) == (start, NORTH) {
            path.close();
            return;
        }
    }
}
