//! Where in the island's output some rows have the land of a map.

use std::ops::Range;

use super::rows::{LEAST_SIDE, PrintedRow};

/// The most symbols that may follow the cells of each row, as a frame does.
const WIDEST_FRAME: usize = 3;
/// A prime above any map's number of cells, so that steps of this length reach them all.
const STRIDE: usize = 7919;
/// Stands for the route in a drawing that has none.
const NO_ROUTE: char = char::REPLACEMENT_CHARACTER;

/// The symbols that a program draws with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Alphabet {
    pub(super) land: char,
    pub(super) water: char,
    pub(super) route: char,
}

impl Alphabet {
    /// The one that the exercise asks for.
    pub(super) const USUAL: Self = Self { land: '#', water: '.', route: 'o' };

    pub(super) fn has(self, symbol: char) -> bool {
        symbol == self.water || symbol == self.land || symbol == self.route
    }

    /// Whether a drawing in `other` needs no symbols but these.
    pub(super) fn covers(self, other: Self) -> bool {
        let has_route = other.route == NO_ROUTE || self.has(other.route);
        self.land == other.land && self.has(other.water) && has_route
    }

    /// What stands for this symbol in the usual alphabet. A foreign one stays as it is.
    pub(super) fn to_usual(self, symbol: char) -> char {
        if symbol == self.land {
            Self::USUAL.land
        } else if symbol == self.water {
            Self::USUAL.water
        } else if symbol == self.route {
            Self::USUAL.route
        } else {
            symbol
        }
    }
}

/// Rows of the output that have the land of a map.
pub(super) struct FoundDrawing {
    /// Their places, with any empty rows between them.
    pub(super) rows: Range<usize>,
    pub(super) alphabet: Alphabet,
    pub(super) has_route: bool,
    width: usize,
    /// The number of symbols that follow the cells of each row.
    frame: usize,
}

impl FoundDrawing {
    /// Its rows, without what stands before and after their cells.
    pub(super) fn cells<'a>(&self, rows: &'a [PrintedRow]) -> impl Iterator<Item = &'a [char]> {
        self.filled_rows(rows).map(|row| &row[self.columns_in(row)])
    }

    fn filled_rows<'a>(&self, rows: &'a [PrintedRow]) -> impl Iterator<Item = &'a PrintedRow> {
        rows[self.rows.clone()].iter().filter(|row| !row.is_empty())
    }

    fn columns_in(&self, row: &PrintedRow) -> Range<usize> {
        let end = row.len() - self.frame;
        end - self.width..end
    }

    /// Whether its symbols go on to its left or right.
    fn is_part_of_wider_map(&self, rows: &[PrintedRow]) -> bool {
        self.filled_rows(rows).any(|row| {
            let columns = self.columns_in(row);
            let neighbours = [row[..columns.start].last(), row.get(columns.end)];
            neighbours.into_iter().flatten().any(|&symbol| self.alphabet.has(symbol))
        })
    }
}

/// A cell of a map, to be looked up in the output. It is counted from the end of its row, since a
/// prompt may stand before the row.
#[derive(Clone, Copy)]
struct Probe {
    row: usize,
    /// 1 for the last column.
    from_end: usize,
    is_land: bool,
}

/// A map, ready to be compared with many windows. A *window* is as many successive rows as the map has.
struct Pattern {
    /// No shortest route passes a corner, so water is there.
    corner: Probe,
    /// The middle one of the land cells, which even a wrong route is unlikely to cover.
    inland: Probe,
    /// All cells, in a scattered order, so that a window that does not fit fails after a few.
    probes: Vec<Probe>,
    land_count: usize,
}

impl Pattern {
    /// `None` without land.
    fn new(map: &[&str]) -> Option<Self> {
        let width = map[0].len();
        let count = map.len() * width;
        let probe = |place: usize| {
            let (row, column) = (place / width, place % width);
            Probe { row, from_end: width - column, is_land: map[row].as_bytes()[column] == b'#' }
        };
        let land: Vec<Probe> = (0..count).map(probe).filter(|probe| probe.is_land).collect();
        let probes = (1..=count).map(|step| probe(step * STRIDE % count)).collect();
        let inland = *land.get(land.len() / 2)?;
        Some(Self { corner: probe(0), inland, probes, land_count: land.len() })
    }

    /// The window's symbols, if it is a drawing of this map: one symbol stands only on the map's
    /// land, another only on its water, and all other cells have a third, the route's.
    fn alphabet_of(&self, window: &[&[char]], frame: usize) -> Option<Alphabet> {
        let water = symbol_at(window, self.corner, frame)?;
        let land = symbol_at(window, self.inland, frame)?;
        if water == land {
            return None;
        }
        let mut route = NO_ROUTE;
        let mut land_under_route = 0;
        for &probe in &self.probes {
            let symbol = symbol_at(window, probe, frame)?;
            if symbol == land || symbol == water {
                if probe.is_land != (symbol == land) {
                    return None;
                }
                continue;
            }
            land_under_route += usize::from(probe.is_land);
            let is_fourth_symbol = route != NO_ROUTE && route != symbol;
            // With more than a quarter of the land hidden, other maps would fit too.
            if is_fourth_symbol || 4 * land_under_route > self.land_count {
                return None;
            }
            route = symbol;
        }
        Some(Alphabet { land, water, route })
    }
}

#[expect(
    clippy::inline_always,
    reason = "The wasm is optimised for size, and this runs millions of times"
)]
#[inline(always)]
fn symbol_at(window: &[&[char]], probe: Probe, frame: usize) -> Option<char> {
    let row = window[probe.row];
    let from_end = probe.from_end + frame;
    if from_end <= row.len() { Some(row[row.len() - from_end]) } else { None }
}

/// The widths of frame that a drawing with these first rows could have.
fn possible_frames(rows: &[&[char]]) -> Vec<usize> {
    let mut frames = vec![0];
    frames
        .extend((1..=WIDEST_FRAME).filter(|&frame| rows.iter().all(|row| may_end_in(frame, row))));
    frames
}

/// A frame starts with a symbol that none of the three cells before it has.
fn may_end_in(frame: usize, row: &[char]) -> bool {
    let up_to_start_of_frame = &row[..row.len().saturating_sub(frame - 1)];
    match *up_to_start_of_frame {
        [.., a, b, c, start] => start != a && start != b && start != c,
        _ => false,
    }
}

/// For each map, all its drawings from top to bottom.
pub(super) fn search(maps: &[Vec<&str>], rows: &[PrintedRow]) -> Vec<Vec<FoundDrawing>> {
    let places: Vec<usize> = (0..rows.len()).filter(|&place| !rows[place].is_empty()).collect();
    let filled: Vec<&[char]> = places.iter().map(|&place| &*rows[place]).collect();
    let frames: Vec<_> = filled.windows(LEAST_SIDE).map(possible_frames).collect();
    let drawings_of = |map: &Vec<&str>| {
        let mut drawings = Vec::new();
        let Some(pattern) = Pattern::new(map) else { return drawings };
        for (top, window) in filled.windows(map.len()).enumerate() {
            for &frame in &frames[top] {
                let Some(seen) = pattern.alphabet_of(window, frame) else { continue };
                let alphabet = if Alphabet::USUAL.covers(seen) { Alphabet::USUAL } else { seen };
                let is_corner_on_route = seen.water != alphabet.water;
                let drawing = FoundDrawing {
                    rows: places[top]..places[top + map.len() - 1] + 1,
                    alphabet,
                    has_route: seen.route != NO_ROUTE || is_corner_on_route,
                    width: map[0].len(),
                    frame,
                };
                if !drawing.is_part_of_wider_map(rows) {
                    drawings.push(drawing);
                    break;
                }
            }
        }
        drawings
    };
    maps.iter().map(drawings_of).collect()
}
