//! Which rows of the island's output are the drawing of which map.

use super::likeness::{Alphabet, FoundDrawing, search};
use super::rows::{LEAST_SIDE, LONGEST_ROW, PrintedRow, rows_as_printed, rows_without_punctuation};
use super::{AnswerSource, Answers, Caveat, Found, quoted};
use crate::Error;

/// A list of numbers may happen to look like a map with fewer rows.
const UNMISTAKABLE_HEIGHT: usize = 5;
/// The most different symbols in a row that may be meant as part of a drawing.
const MOST_SYMBOLS: usize = 6;
/// The most lines of words that a program is taken to print with each map.
const MOST_TITLES: usize = 3;

pub(in crate::program) fn find_drawings(maps: &[String], lines: &[String]) -> Result<Found, Error> {
    let maps: Vec<Vec<&str>> = maps.iter().map(|map| map.lines().collect()).collect();
    let mut rows = rows_without_punctuation(lines)?;
    let mut by_map = recognise(&maps, &rows);
    // A space or a comma may also be one of the program's three symbols.
    let printed = rows_as_printed(lines);
    if printed != rows {
        let by_map_as_printed = recognise(&maps, &printed);
        if maps_found(&by_map_as_printed) > maps_found(&by_map) {
            rows = printed;
            by_map = by_map_as_printed;
        }
    }

    let answers = answers(&maps, &by_map, &rows);
    if answers.iter().all(Option::is_none) {
        return Ok(Found::nothing(maps.len(), lines));
    }
    let doubt = doubt_about_drawings(&maps, &by_map, &rows);
    Ok(Found { answers, source: doubt.map(AnswerSource::Caveat) })
}

fn maps_found(by_map: &[Vec<FoundDrawing>]) -> usize {
    by_map.iter().filter(|drawings| !drawings.is_empty()).count()
}

/// For each map, its drawings.
///
/// Other text may look like one of the small maps that come first. So a drawing of one must be *in
/// place*: above the drawing of the next larger map, and in the same symbols. Only if none with a
/// route is in place may a drawing with the usual land stand anywhere.
fn recognise(maps: &[Vec<&str>], rows: &[PrintedRow]) -> Vec<Vec<FoundDrawing>> {
    let mut by_map = search(maps, rows);
    let small_maps = maps.iter().take_while(|map| map.len() < UNMISTAKABLE_HEIGHT).count();
    let (small, larger) = by_map.split_at_mut(small_maps);
    let next = larger.iter().find_map(|drawings| answer_among(drawings));
    let is_in_place = |drawing: &FoundDrawing| {
        next.is_some_and(|next| {
            drawing.rows.end <= next.rows.start && next.alphabet.covers(drawing.alphabet)
        })
    };
    let has_usual_land = |drawing: &FoundDrawing| drawing.alphabet.land == Alphabet::USUAL.land;
    for drawings in small {
        if drawings.iter().any(|drawing| drawing.has_route && is_in_place(drawing)) {
            drawings.retain(is_in_place);
        } else {
            drawings.retain(|drawing| has_usual_land(drawing) || is_in_place(drawing));
        }
    }
    by_map
}

/// The drawing of a map that counts: the last with a route, and in the usual symbols if there is
/// such a one. Others may be an echo of the input, or show the cells that a search has visited.
fn answer_among(drawings: &[FoundDrawing]) -> Option<&FoundDrawing> {
    let best =
        drawings.iter().max_by_key(|one| (one.has_route, one.alphabet == Alphabet::USUAL))?;
    // A route over all the water leaves two symbols, which looks like no route. If it comes later, it counts.
    let flooded = drawings.iter().filter(|other| other.alphabet.water == best.alphabet.route);
    flooded.chain([best]).max_by_key(|one| one.rows.start)
}

/// For each row, whether it belongs to no drawing.
fn unread_rows(by_map: &[Vec<FoundDrawing>], rows: &[PrintedRow]) -> Vec<bool> {
    let mut is_unread = vec![true; rows.len()];
    for drawing in by_map.iter().flatten() {
        is_unread[drawing.rows.clone()].fill(false);
    }
    is_unread
}

/// A caveat if rows that were not recognised may be the answers for the maps that have no route.
fn doubt_about_drawings(
    maps: &[Vec<&str>],
    by_map: &[Vec<FoundDrawing>],
    rows: &[PrintedRow],
) -> Option<Caveat> {
    let mut rows_lacking = 0;
    let mut may_have_echo = false;
    for (map, drawings) in maps.iter().zip(by_map) {
        if !drawings.iter().any(|drawing| drawing.has_route) {
            rows_lacking += map.len();
            may_have_echo |= !drawings.is_empty();
        }
    }

    let is_unread = unread_rows(by_map, rows);
    let places = (0..rows.len()).filter(|&place| is_unread[place] && !rows[place].is_empty());
    let unread = places.map(|place| &rows[place]);
    let like_rows = unread.clone().filter(|row| is_like_a_row(row));
    let example = like_rows.clone().next().or(unread.clone().next())?;

    // It takes most of the rows that are lacking, or one so long that it may be a whole map.
    let is_enough = |(rows_before, row): (usize, &PrintedRow)| {
        rows_before >= rows_lacking / 2 || row.len() == LONGEST_ROW
    };
    let could_be_maps = rows_lacking > 0 && like_rows.enumerate().any(is_enough);
    // Beside an echo of its map, an answer may have any form, such as a list of cells.
    let could_be_answers = may_have_echo && unread.count() > MOST_TITLES * maps.len();
    let line = quoted(&String::from_iter(example));
    (could_be_maps || could_be_answers).then_some(Caveat::Unrecognised { line })
}

/// Whether it repeats a few symbols, as neither words nor an underline do.
fn is_like_a_row(row: &PrintedRow) -> bool {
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

/// Whether two thirds of the row are these symbols, so that it could be a drawing's with a slip in it.
fn is_mostly_in(alphabet: Alphabet, row: &PrintedRow) -> bool {
    let mut known = 0;
    for &symbol in row {
        known += usize::from(alphabet.has(symbol));
    }
    row.len() >= LEAST_SIDE && 3 * known >= 2 * row.len()
}

fn in_usual_symbols<'a>(alphabet: Alphabet, rows: impl Iterator<Item = &'a [char]>) -> String {
    let line = |row: &[char]| row.iter().map(|&symbol| alphabet.to_usual(symbol)).collect();
    let lines: Vec<String> = rows.map(line).collect();
    lines.join("\n")
}

/// For each map, the drawing to mark, in the usual symbols.
fn answers(maps: &[Vec<&str>], by_map: &[Vec<FoundDrawing>], rows: &[PrintedRow]) -> Answers {
    let drawings: Vec<_> = by_map.iter().map(|drawings| answer_among(drawings)).collect();
    let first_with_route = drawings.iter().flatten().find(|drawing| drawing.has_route);
    let alphabet = first_with_route.map_or(Alphabet::USUAL, |drawing| drawing.alphabet);
    // A row is free if it looks like a drawing's, but no drawing has it yet.
    let mut is_free = unread_rows(by_map, rows);
    for (is_free, row) in is_free.iter_mut().zip(rows) {
        *is_free = *is_free && is_mostly_in(alphabet, row);
    }

    let mut answers = vec![None; maps.len()];
    for SpoiledDrawing { case, places } in spoiled_drawings(maps, &drawings, &is_free) {
        for &place in &places {
            is_free[place] = false;
        }
        if places.len() == maps[case].len() {
            let cells = places.iter().map(|&place| &*rows[place]);
            answers[case] = Some(in_usual_symbols(alphabet, cells));
        }
    }
    for (answer, drawing) in answers.iter_mut().zip(drawings) {
        if let Some(drawing) = drawing {
            *answer = Some(with_stray_rows(drawing, rows, &is_free));
        }
    }
    answers
}

/// The drawing's text with a free row above or below it that has route marks, so that no part of a
/// route can hide outside the map.
fn with_stray_rows(drawing: &FoundDrawing, rows: &[PrintedRow], is_free: &[bool]) -> String {
    let alphabet = drawing.alphabet;
    let stray_row_at = |place: usize| {
        let row = rows.get(place)?;
        let is_stray = is_free[place]
            && row.len() == rows[drawing.rows.start].len()
            && row.iter().all(|&symbol| alphabet.has(symbol))
            && row.contains(&alphabet.route);
        is_stray.then_some(row.as_slice())
    };
    let above = drawing.rows.start.checked_sub(1).and_then(stray_row_at);
    let below = stray_row_at(drawing.rows.end);
    in_usual_symbols(alphabet, above.into_iter().chain(drawing.cells(rows)).chain(below))
}

/// What may be the drawing of a map that was not recognised, as when its land was changed.
struct SpoiledDrawing {
    case: usize,
    /// Those of its rows. There may be fewer than the map has.
    places: Vec<usize>,
}

/// Deals the free rows out to the maps that have no drawing. A map's rows can only stand between
/// the drawings of the maps before and after it.
fn spoiled_drawings(
    maps: &[Vec<&str>],
    drawings: &[Option<&FoundDrawing>],
    is_free: &[bool],
) -> Vec<SpoiledDrawing> {
    let cases: Vec<usize> = (0..maps.len()).collect();
    let mut spoiled = Vec::new();
    for undrawn in cases.split(|&case| drawings[case].is_some()) {
        let (Some(&first), Some(&last)) = (undrawn.first(), undrawn.last()) else { continue };
        let before = if first == 0 { None } else { drawings[first - 1] };
        let after = drawings.get(last + 1).copied().flatten();
        let start = before.map_or(0, |drawing| drawing.rows.end);
        let end = after.map_or(is_free.len(), |drawing| drawing.rows.start);
        let mut free: Vec<usize> = (start..end).filter(|&place| is_free[place]).collect();

        // An output may have lost its start, so the first maps are counted back from the next drawing.
        if before.is_none() && after.is_some() {
            for &case in undrawn.iter().rev() {
                let top = free.len().saturating_sub(maps[case].len());
                spoiled.push(SpoiledDrawing { case, places: free.split_off(top) });
            }
        } else {
            for &case in undrawn {
                let height = maps[case].len().min(free.len());
                spoiled.push(SpoiledDrawing { case, places: free.drain(..height).collect() });
            }
        }
    }
    spoiled
}
