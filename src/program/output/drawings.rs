//! Which rows of the island's output are the drawing of which map.

use super::likeness::{Drawing, Legend, USUAL, drawings};
use super::rows::{LONGEST_ROW, Row, printed_rows, undressed_rows};
use super::{Answers, Caveat, Found, Source, quoted};
use crate::Error;

/// A list of numbers may happen to look like a map with fewer rows.
const UNMISTAKABLE_HEIGHT: usize = 5;
/// In a row that may be meant as part of a drawing.
const MOST_SYMBOLS: usize = 6;
/// Lines of words for each map.
const MOST_TITLES: usize = 3;

pub(in crate::program) fn find_drawings(maps: &[String], lines: &[String]) -> Result<Found, Error> {
    let maps: Vec<Vec<&str>> = maps.iter().map(|map| map.lines().collect()).collect();
    let mut rows = undressed_rows(lines)?;
    let mut all = recognise(&maps, &rows);
    // A space or a comma may also be one of the program's three symbols.
    let printed = printed_rows(lines);
    if printed != rows {
        let others = recognise(&maps, &printed);
        let maps_found = |all: &[Vec<Drawing>]| all.iter().filter(|own| !own.is_empty()).count();
        if maps_found(&others) > maps_found(&all) {
            (rows, all) = (printed, others);
        }
    }

    let answers = answers(&maps, &all, &rows);
    if answers.iter().all(Option::is_none) {
        return Ok(Found::nothing(maps.len(), lines));
    }
    Ok(Found { answers, source: doubt(&maps, &all, &rows).map(Source::Caveat) })
}

/// For each map, its drawings. One of the smallest maps must go before the next larger one, and be
/// in the same symbols. In the usual symbols it may stand anywhere, if none of its drawings does that.
fn recognise(maps: &[Vec<&str>], rows: &[Row]) -> Vec<Vec<Drawing>> {
    let mut all = drawings(maps, rows);
    let small_maps = maps.iter().take_while(|map| map.len() < UNMISTAKABLE_HEIGHT).count();
    let (small, larger) = all.split_at_mut(small_maps);
    let next = larger.iter().find_map(|own| counting(own));
    let leads_up_to = |drawing: &Drawing, next: &Drawing| {
        drawing.rows.end <= next.rows.start && next.legend.covers(drawing.legend)
    };
    for own in small {
        let is_in_place = |drawing: &Drawing| next.is_some_and(|next| leads_up_to(drawing, next));
        if own.iter().any(|drawing| drawing.has_route && is_in_place(drawing)) {
            own.retain(is_in_place);
        } else {
            own.retain(|drawing| drawing.legend.land == USUAL.land || is_in_place(drawing));
        }
    }
    all
}

/// The last one with a route, and in the task's symbols if there is such a one. Others may be an
/// echo of the input, or show the cells that a search has visited.
fn counting(drawings: &[Drawing]) -> Option<&Drawing> {
    let last = drawings.iter().max_by_key(|one| (one.has_route, one.legend == USUAL))?;
    // A route over all the water leaves two symbols, which looks like no route.
    let is_all_route = |other: &&Drawing| other.legend.water == last.legend.route;
    drawings.iter().filter(is_all_route).chain([last]).max_by_key(|one| one.rows.start)
}

/// Whether each row belongs to no drawing.
fn unread_rows(all: &[Vec<Drawing>], rows: &[Row]) -> Vec<bool> {
    let mut is_unread = vec![true; rows.len()];
    for drawing in all.iter().flatten() {
        is_unread[drawing.rows.clone()].fill(false);
    }
    is_unread
}

/// There is some if the unread rows could make up most of the maps that have no route. One that is
/// longer than any map's row may be a whole map. A map that stands there without a route may be an
/// echo, so then any rows beyond a few titles could be the answer.
fn doubt(maps: &[Vec<&str>], all: &[Vec<Drawing>], rows: &[Row]) -> Option<Caveat> {
    let lacks_route = |own: &[Drawing]| !own.iter().any(|drawing| drawing.has_route);
    let lacking = maps.iter().zip(all).filter(|(_, own)| lacks_route(own));
    let needed: usize = lacking.map(|(map, _)| map.len()).sum();
    let may_be_echo = all.iter().any(|own| !own.is_empty() && lacks_route(own));

    let is_unread = unread_rows(all, rows);
    let places = (0..rows.len()).filter(|&place| is_unread[place] && !rows[place].is_empty());
    let unread = places.map(|place| &rows[place]);
    let like_rows = unread.clone().filter(|row| is_like_a_row(row));
    let example = like_rows.clone().chain(unread.clone()).next()?;
    let is_enough = |(before, row): (usize, &Row)| before >= needed / 2 || row.len() == LONGEST_ROW;
    let could_be_maps = needed > 0 && like_rows.enumerate().any(is_enough);
    let could_be_answers = may_be_echo && unread.count() > MOST_TITLES * maps.len();
    let line = quoted(&String::from_iter(example));
    (could_be_maps || could_be_answers).then_some(Caveat::Unrecognised { line })
}

/// Whether it repeats a few symbols, as neither words nor an underline do.
fn is_like_a_row(row: &Row) -> bool {
    let mut different = Vec::new();
    let mut last = None;
    for &symbol in row {
        if last != Some(symbol) && !different.contains(&symbol) {
            different.push(symbol);
        }
        if different.len() > MOST_SYMBOLS {
            return false;
        }
        last = Some(symbol);
    }
    different.len() > 1 && row.len() >= 2 * different.len()
}

/// Whether this could be a row of a drawing in these symbols, perhaps with a slip in it.
fn fits(legend: Legend, row: &Row) -> bool {
    let mut known = 0;
    for &symbol in row {
        known += usize::from(legend.has(symbol));
    }
    row.len() >= 3 && 3 * known >= 2 * row.len()
}

/// In the usual symbols.
fn text<'a>(legend: Legend, rows: impl Iterator<Item = &'a [char]>) -> String {
    let usual = |&symbol: &char| match symbol {
        _ if symbol == legend.land => USUAL.land,
        _ if symbol == legend.water => USUAL.water,
        _ if symbol == legend.route => USUAL.route,
        _ => symbol,
    };
    rows.map(|row| row.iter().map(usual).collect::<String>()).collect::<Vec<_>>().join("\n")
}

/// A drawing takes in the rows that touch it and belong to no other, so nothing hides outside it.
fn answers(maps: &[Vec<&str>], all: &[Vec<Drawing>], rows: &[Row]) -> Answers {
    let drawings: Vec<_> = all.iter().map(|own| counting(own)).collect();
    let with_route = drawings.iter().flatten().find(|drawing| drawing.has_route);
    let legend = with_route.map_or(USUAL, |drawing| drawing.legend);
    let mut is_free = unread_rows(all, rows);
    for (is_free, row) in is_free.iter_mut().zip(rows) {
        *is_free = *is_free && fits(legend, row);
    }
    let mut answers = vec![None; maps.len()];
    for (case, places) in spoiled_drawings(maps, &drawings, &is_free) {
        for &place in &places {
            is_free[place] = false;
        }
        let is_whole = places.len() == maps[case].len();
        answers[case] = is_whole.then(|| text(legend, places.iter().map(|&place| &*rows[place])));
    }
    for (answer, drawing) in answers.iter_mut().zip(drawings) {
        let Some(drawing @ Drawing { rows: own, legend, .. }) = drawing else { continue };
        let is_stray = |&place: &usize| {
            is_free.get(place) == Some(&true) && continues(&rows[place], *legend, &rows[own.start])
        };
        let stray = |place: Option<usize>| place.filter(is_stray).map(|place| &*rows[place]);
        let (above, below) = (stray(own.start.checked_sub(1)), stray(Some(own.end)));
        *answer = Some(text(*legend, above.into_iter().chain(drawing.cells(rows)).chain(below)));
    }
    answers
}

/// Whether a row is like a drawing's own, and has a part of the route.
fn continues(row: &Row, legend: Legend, own: &Row) -> bool {
    let has_its_symbols = row.iter().all(|&symbol| legend.has(symbol));
    row.len() == own.len() && has_its_symbols && row.contains(&legend.route)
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
