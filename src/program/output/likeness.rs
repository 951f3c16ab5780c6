//! Where in the island's output some rows have the land of a map.

use std::ops::Range;

use super::rows::Row;

/// The most symbols that may follow the cells of each row, as a frame does.
const WIDEST_FRAME: usize = 3;
/// Of any map.
const LEAST_SIDE: usize = 3;
/// A prime above any map's number of cells, so that steps of this length reach them all.
const STRIDE: usize = 7919;
/// Stands for the route in a drawing that has none.
const NO_ROUTE: char = char::REPLACEMENT_CHARACTER;
pub(super) const USUAL: Legend = Legend { land: '#', water: '.', route: 'o' };

/// A program's symbols.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Legend {
    pub(super) land: char,
    pub(super) water: char,
    pub(super) route: char,
}

impl Legend {
    pub(super) fn has(self, symbol: char) -> bool {
        symbol == self.water || symbol == self.land || symbol == self.route
    }

    /// Whether a drawing in `other` needs no symbols but these.
    pub(super) fn covers(self, other: Self) -> bool {
        let has_route = other.route == NO_ROUTE || self.has(other.route);
        self.land == other.land && self.has(other.water) && has_route
    }
}

/// Rows that have the land of a map.
pub(super) struct Drawing {
    pub(super) rows: Range<usize>,
    pub(super) legend: Legend,
    pub(super) has_route: bool,
    width: usize,
    /// The number of symbols that follow the cells of each row.
    frame: usize,
}

impl Drawing {
    /// Its rows, without what stands before and after them.
    pub(super) fn cells<'a>(&self, rows: &'a [Row]) -> impl Iterator<Item = &'a [char]> {
        let (width, frame) = (self.width, self.frame);
        let filled = rows[self.rows.clone()].iter().filter(|row| !row.is_empty());
        filled.map(move |row| &row[row.len() - frame - width..][..width])
    }

    /// Whether its symbols go on beside it, as they do round a part of a larger map.
    fn goes_on(&self, rows: &[Row]) -> bool {
        rows[self.rows.clone()].iter().filter(|row| !row.is_empty()).any(|row| {
            let end = row.len() - self.frame;
            let neighbours = [row[..end - self.width].last(), row.get(end)];
            neighbours.into_iter().flatten().any(|&symbol| self.legend.has(symbol))
        })
    }
}

/// A cell of a map. It is counted from the end of its row, since a prompt may stand before that.
#[derive(Clone, Copy)]
struct Spot {
    row: usize,
    /// 1 for the last column.
    from_end: usize,
    is_land: bool,
}

/// A map, ready to be compared with many windows of rows.
struct Pattern {
    /// No shortest route passes a corner, so water is there.
    corner: Spot,
    /// The middle one of the land cells, which even a wrong route is unlikely to cover.
    inland: Spot,
    /// Scattered over the map, so that a window that does not fit fails after a few.
    spots: Vec<Spot>,
    land_count: usize,
}

impl Pattern {
    fn new(map: &[&str]) -> Option<Self> {
        let width = map[0].len();
        let count = map.len() * width;
        let spot = |place: usize| {
            let (row, column) = (place / width, place % width);
            Spot { row, from_end: width - column, is_land: map[row].as_bytes()[column] == b'#' }
        };
        let land: Vec<Spot> = (0..count).map(spot).filter(|spot| spot.is_land).collect();
        let spots = (1..=count).map(|step| spot(step * STRIDE % count)).collect();
        let inland = *land.get(land.len() / 2)?;
        Some(Self { corner: spot(0), inland, spots, land_count: land.len() })
    }

    /// It fits if one symbol stands only where the map has land, water nowhere there, and at most a
    /// third elsewhere. The route may cover a quarter of the land. With more, other maps would fit too.
    fn legend_of(&self, window: &[&[char]], frame: usize) -> Option<Legend> {
        let water = symbol_at(window, self.corner, frame)?;
        let land = symbol_at(window, self.inland, frame)?;
        if water == land {
            return None;
        }
        let mut route = NO_ROUTE;
        let mut covered = 0;
        for &spot in &self.spots {
            let symbol = symbol_at(window, spot, frame)?;
            if symbol == land || symbol == water {
                if spot.is_land != (symbol == land) {
                    return None;
                }
                continue;
            }
            covered += usize::from(spot.is_land);
            let is_fourth = route != NO_ROUTE && route != symbol;
            if is_fourth || 4 * covered > self.land_count {
                return None;
            }
            route = symbol;
        }
        Some(Legend { land, water, route })
    }
}

#[expect(
    clippy::inline_always,
    reason = "The wasm is optimised for size, and this runs millions of times"
)]
#[inline(always)]
fn symbol_at(window: &[&[char]], spot: Spot, frame: usize) -> Option<char> {
    let row = window[spot.row];
    let from_end = spot.from_end + frame;
    if from_end <= row.len() { Some(row[row.len() - from_end]) } else { None }
}

/// The widths of frame that a drawing with these first rows could have. No frame starts like a cell.
fn possible_frames(rows: &[&[char]]) -> Vec<usize> {
    let could_have = |row: &[char], frame: usize| match row[..row.len().saturating_sub(frame - 1)] {
        [.., a, b, c, start] => start != a && start != b && start != c,
        _ => false,
    };
    let is_possible = |&frame: &usize| frame == 0 || rows.iter().all(|row| could_have(row, frame));
    (0..=WIDEST_FRAME).filter(is_possible).collect()
}

/// For each map, its drawings.
pub(super) fn drawings(maps: &[Vec<&str>], rows: &[Row]) -> Vec<Vec<Drawing>> {
    let places: Vec<usize> = (0..rows.len()).filter(|&place| !rows[place].is_empty()).collect();
    let filled: Vec<&[char]> = places.iter().map(|&place| &*rows[place]).collect();
    let frames: Vec<_> = filled.windows(LEAST_SIDE).map(possible_frames).collect();
    let drawings_of = |map: &Vec<&str>| {
        let mut drawings = Vec::new();
        let Some(pattern) = Pattern::new(map) else { return drawings };
        for (top, window) in filled.windows(map.len()).enumerate() {
            for &frame in &frames[top] {
                let Some(own) = pattern.legend_of(window, frame) else { continue };
                let legend = if USUAL.covers(own) { USUAL } else { own };
                let drawing = Drawing {
                    rows: places[top]..places[top + map.len() - 1] + 1,
                    legend,
                    has_route: own.route != NO_ROUTE || own.water != legend.water,
                    width: map[0].len(),
                    frame,
                };
                if !drawing.goes_on(rows) {
                    drawings.push(drawing);
                    break;
                }
            }
        }
        drawings
    };
    maps.iter().map(drawings_of).collect()
}
