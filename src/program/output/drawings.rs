//! Which rows of the island's output are the drawing of which map.

use std::ops::Range;

use super::{Answers, Found, TOO_LARGE};
use crate::{Error, Limit};

/// What programs put between and round the cells of a row.
const DRESS: &str = " ,;|'\"[](){}\u{a0}\u{fe0f}";
/// Longer than any map's row, so a row that is cut to this is still wrong.
const LONGEST_ROW: usize = 80;
/// The most symbols that may follow the cells of each row, as a frame does.
const WIDEST_FRAME: usize = 3;
/// Land, water and the route.
const USUAL: Legend = Legend(['#', '.', 'o']);

/// The symbols at the end of a line. An empty line has none.
type Row = Vec<char>;

/// A program's symbols for land, water and the route.
#[derive(Clone, Copy)]
struct Legend([char; 3]);

/// Rows that have the land of a map.
struct Drawing {
    rows: Range<usize>,
    /// Without what stands before and after them.
    cells: Vec<Row>,
    legend: Legend,
}

pub(in crate::program) fn find_drawings(maps: &[String], lines: &[String]) -> Result<Found, Error> {
    let maps: Vec<Vec<&str>> = maps.iter().map(|map| map.lines().collect()).collect();
    let recognised = |rows: Vec<Row>| {
        let drawings: Vec<_> = maps.iter().map(|map| drawings_of(map, &rows)).collect();
        (drawings, rows)
    };
    // A space or a comma may also be one of the program's three symbols.
    let as_printed = recognised(lines.iter().map(|line| end_of(line.chars())).collect());
    let undressed = recognised(undressed_rows(lines)?);
    let count = |drawings: &[Vec<Drawing>]| drawings.iter().map(Vec::len).sum::<usize>();
    let (drawings, rows) =
        if count(&as_printed.0) > count(&undressed.0) { as_printed } else { undressed };

    let answers = answers(&maps, &drawings, &rows);
    if answers.iter().all(Option::is_none) {
        return Ok(Found::nothing(maps.len(), lines));
    }
    Ok(Found { answers, source: None })
}

fn end_of(symbols: impl DoubleEndedIterator<Item = char>) -> Row {
    let mut row: Row = symbols.rev().take(LONGEST_ROW).collect();
    row.reverse();
    row
}

/// A list or a quoted text on one line gives several rows.
fn undressed_rows(lines: &[String]) -> Result<Vec<Row>, Error> {
    let undressed = |text: &str| end_of(text.chars().filter(|&symbol| !DRESS.contains(symbol)));
    let mut rows = Vec::new();
    for line in lines.iter().flat_map(|line| line.split("\\n")) {
        let has_whole_rows = line.split(',').nth(1).is_some_and(|item| undressed(item).len() >= 3);
        let items = line.split(if has_whole_rows { ',' } else { ']' }).map(undressed);
        let before = rows.len();
        rows.extend(items.filter(|row| !row.is_empty()).take(2 * Limit::OUTPUT_LINES));
        if rows.len() == before {
            rows.push(Row::new());
        }
        if rows.len() > 2 * Limit::OUTPUT_LINES {
            return Err(TOO_LARGE);
        }
    }
    Ok(rows)
}

fn drawings_of(map: &[&str], rows: &[Row]) -> Vec<Drawing> {
    let Some(inland) = inland_cell(map) else { return Vec::new() };
    let filled: Vec<usize> = (0..rows.len()).filter(|&place| !rows[place].is_empty()).collect();
    let drawing_at = |places| {
        let window = |frame| Window { rows, places, width: map[0].len(), frame };
        (0..=WIDEST_FRAME).find_map(|frame| window(frame).drawing_of(map, inland))
    };
    filled.windows(map.len()).filter_map(drawing_at).collect()
}

/// The last one. An echo of the input counts only if there is no other.
fn counting(drawings: &[Drawing]) -> Option<&Drawing> {
    drawings.iter().rfind(|drawing| !drawing.is_echo()).or(drawings.last())
}

/// The middle one of the land cells, which even a wrong route is unlikely to cover.
fn inland_cell(map: &[&str]) -> Option<(usize, usize)> {
    let land_in = |row: usize| map[row].match_indices('#').map(move |(column, _)| (row, column));
    let land: Vec<_> = (0..map.len()).flat_map(land_in).collect();
    land.get(land.len() / 2).copied()
}

/// A rectangle of a map's size at the end of some rows.
struct Window<'a> {
    rows: &'a [Row],
    places: &'a [usize],
    width: usize,
    /// The symbols that follow it in each row.
    frame: usize,
}

impl Window<'_> {
    /// What stands before one of its rows, that row, and what stands after it.
    fn parts(&self, row: usize) -> Option<[&[char]; 3]> {
        let symbols = &self.rows[self.places[row]];
        let (before, rest) = symbols.split_at(symbols.len().checked_sub(self.width + self.frame)?);
        Some([before, &rest[..self.width], &rest[self.width..]])
    }

    /// It is one if some symbol stands only where the map has land, and water nowhere there.
    /// The route may cover a quarter of the land. With more, a part of another map would fit too.
    fn drawing_of(&self, map: &[&str], (row, column): (usize, usize)) -> Option<Drawing> {
        let (water, land) = (self.parts(0)?[1][0], self.parts(row)?[1][column]);
        let fits = |(&cell, own): (&char, char)| cell != if own == '#' { water } else { land };
        let (mut cells, mut neighbours) = (Vec::new(), Vec::new());
        for (row, own) in map.iter().enumerate() {
            let [before, symbols, after] = self.parts(row)?;
            symbols.iter().zip(own.chars()).all(fits).then_some(())?;
            cells.push(symbols.to_vec());
            neighbours.extend(before.last().into_iter().chain(after.first()));
        }
        let intact = cells.iter().flatten().filter(|&&symbol| symbol == land).count();
        (4 * intact >= 3 * map.concat().matches('#').count()).then_some(())?;
        let legend = Legend::of(&cells, land)?;
        let goes_on = neighbours.into_iter().any(|symbol| legend.has(symbol));
        let rows = self.places[0]..self.places[map.len() - 1] + 1;
        (!goes_on).then_some(Drawing { rows, cells, legend })
    }
}

impl Drawing {
    fn is_echo(&self) -> bool {
        self.cells.iter().flatten().all(|symbol| "#.".contains(*symbol))
    }

    fn has_route(&self) -> bool {
        self.cells.iter().flatten().any(|&symbol| symbol == self.legend.0[2])
    }
}

impl Legend {
    /// `None` for more than three symbols. No shortest route passes a corner, so water is there.
    fn of(cells: &[Row], land: char) -> Option<Self> {
        let all = || cells.iter().flatten().copied();
        if land == '#' && all().all(|symbol| USUAL.has(symbol)) {
            return Some(USUAL);
        }
        let water = cells[0][0];
        let route = all().find(|symbol| ![land, water].contains(symbol));
        let legend = Self([land, water, route.unwrap_or(char::REPLACEMENT_CHARACTER)]);
        all().all(|symbol| legend.has(symbol)).then_some(legend)
    }

    fn has(self, symbol: char) -> bool {
        self.0.contains(&symbol)
    }

    /// Whether this could be a row of a drawing, perhaps with a slip in it.
    fn fits(self, row: &Row) -> bool {
        row.len() >= 3
            && 3 * row.iter().filter(|&&symbol| self.has(symbol)).count() >= 2 * row.len()
    }

    /// In the usual symbols.
    fn text<'a>(self, rows: impl Iterator<Item = &'a Row>) -> String {
        let usual = |symbol: &char| {
            self.0.iter().position(|own| own == symbol).map_or(*symbol, |role| USUAL.0[role])
        };
        rows.map(|row| row.iter().map(usual).collect::<String>()).collect::<Vec<_>>().join("\n")
    }
}

/// A drawing takes in the rows that touch it and belong to no other, so nothing hides outside it.
fn answers(maps: &[Vec<&str>], all: &[Vec<Drawing>], rows: &[Row]) -> Answers {
    let drawings: Vec<_> = all.iter().map(|own| counting(own)).collect();
    let with_route = drawings.iter().flatten().find(|drawing| drawing.has_route());
    let legend = with_route.map_or(USUAL, |drawing| drawing.legend);
    let mut is_free: Vec<bool> = rows.iter().map(|row| legend.fits(row)).collect();
    for drawing in all.iter().flatten() {
        is_free[drawing.rows.clone()].fill(false);
    }
    let mut answers = vec![None; maps.len()];
    for (case, places) in spoiled_drawings(maps, &drawings, &is_free) {
        for &place in &places {
            is_free[place] = false;
        }
        let is_whole = places.len() == maps[case].len();
        answers[case] = is_whole.then(|| legend.text(places.iter().map(|&place| &rows[place])));
    }
    for (answer, drawing) in answers.iter_mut().zip(drawings) {
        let Some(Drawing { rows: own, cells, legend }) = drawing else { continue };
        let is_stray = |place: &usize| {
            let is_of_cells = || rows[*place].iter().all(|&symbol| legend.has(symbol));
            is_free.get(*place) == Some(&true) && is_of_cells() && has_mark(&rows[*place], *legend)
        };
        let stray = |place: Option<usize>| place.filter(is_stray).map(|place| &rows[place]);
        let (above, below) = (stray(own.start.checked_sub(1)), stray(Some(own.end)));
        *answer = Some(legend.text(above.into_iter().chain(cells).chain(below)));
    }
    answers
}

fn has_mark(row: &Row, Legend([.., route]): Legend) -> bool {
    row.contains(&route)
}

/// The rows for each map that was not recognised, as when its land was changed. They can only stand
/// between the drawings of the maps before and after it.
fn spoiled_drawings(
    maps: &[Vec<&str>],
    drawings: &[Option<&Drawing>],
    is_free: &[bool],
) -> Vec<(usize, Vec<usize>)> {
    let cases: Vec<usize> = (0..maps.len()).collect();
    let mut spoiled = Vec::new();
    for run in cases.split(|&case| drawings[case].is_some()).filter(|run| !run.is_empty()) {
        let rows_of = |case: usize| Some(drawings.get(case)?.as_ref()?.rows.clone());
        let (before, after) =
            (run[0].checked_sub(1).and_then(rows_of), rows_of(run[run.len() - 1] + 1));
        // An output may have lost its start, so the first maps are counted back from the next drawing.
        let is_backwards = before.is_none() && after.is_some();
        let between =
            before.map_or(0, |rows| rows.end)..after.map_or(is_free.len(), |rows| rows.start);
        let mut free: Vec<usize> = between.filter(|&place| is_free[place]).collect();
        let mut run = run.to_vec();
        if is_backwards {
            run.reverse();
        }
        for case in run {
            let height = maps[case].len().min(free.len());
            let own = if is_backwards { free.len() - height..free.len() } else { 0..height };
            spoiled.push((case, free.drain(own).collect()));
        }
    }
    spoiled
}
