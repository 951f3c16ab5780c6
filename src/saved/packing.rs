//! Maps and routes in letters and digits, short enough for a link.

use crate::island::{Board, Cell, Map, Offset};

/// The signs of a route, as cells or as a drawing, and the letters that stand for them.
const ROUTE_SIGNS: [(char, char); 6] =
    [(',', 'x'), (' ', 'y'), ('#', 'l'), ('.', 'w'), ('/', 'n'), ('o', 'o')];

/// A map's numbers are in base 26, as letters. The last digit of each is in lower case, and the
/// others in upper.
const BASE: i32 = 26;

/// The heading of each step, from 0 to 7. They end at a gap between two cells.
pub(super) fn headings(cells: &[Cell]) -> impl Iterator<Item = u8> {
    cells.windows(2).map_while(|pair| {
        let step = pair[1] - pair[0];
        (0..8).find(|&heading| Offset::step(usize::from(heading)) == step)
    })
}

pub(super) fn cells_along(first: Cell, headings: &[u8]) -> Vec<Cell> {
    let mut cells = vec![first];
    let mut cell = first;
    for &heading in headings {
        cell = cell + Offset::step(heading.into());
        cells.push(cell);
    }
    cells
}

pub(super) fn pack_route(route: &str) -> String {
    route.chars().filter_map(|sign| translated(sign, ROUTE_SIGNS)).collect()
}

pub(super) fn unpack_route(text: &str) -> Option<String> {
    let backwards = ROUTE_SIGNS.map(|(sign, letter)| (letter, sign));
    text.chars().map(|letter| translated(letter, backwards)).collect()
}

/// Numbers stay as they are. `None` for any other character that the table lacks.
fn translated(character: char, table: [(char, char); 6]) -> Option<char> {
    if character.is_ascii_digit() || character == '-' {
        return Some(character);
    }
    table.iter().find(|&&(from, _)| from == character).map(|&(_, to)| to)
}

fn push_number(text: &mut String, number: i32) {
    let highest_power = number.max(1).ilog(BASE);
    for power in (0..=highest_power).rev() {
        let digit = (number / BASE.pow(power) % BASE) as u8;
        let zero = if power == 0 { b'a' } else { b'A' };
        text.push(char::from(zero + digit));
    }
}

/// `None` for anything but letters, and for a number that is far too large for any board.
fn read_numbers(text: &str) -> Option<Vec<i32>> {
    let mut numbers = Vec::new();
    let mut number = 0;
    for letter in text.bytes() {
        if !letter.is_ascii_alphabetic() || number > Board::MOST_SIDE.pow(2) {
            return None;
        }
        number = number * BASE + i32::from(letter.to_ascii_lowercase() - b'a');
        if letter.is_ascii_lowercase() {
            numbers.push(number);
            number = 0;
        }
    }
    Some(numbers)
}

/// The height, the width, then the lengths of the runs of water and of land in reading order.
pub(crate) fn pack_map(rows: &str) -> String {
    let board = Board::from_rows(rows);
    let map = board.map();
    let mut text = String::new();
    push_number(&mut text, map.height());
    push_number(&mut text, map.width());
    let mut passed = 0;
    for row in 0..map.height() {
        for run in map.runs(row, true) {
            push_number(&mut text, row * map.width() + run.start - passed);
            push_number(&mut text, run.end - run.start);
            passed = row * map.width() + run.end;
        }
    }
    text
}

pub(super) fn unpack_map(text: &str) -> Option<String> {
    let numbers = read_numbers(text)?;
    let (pairs, left_over) = numbers.as_chunks::<2>();
    if !left_over.is_empty() {
        return None;
    }
    let (&[height, width], runs) = pairs.split_first()?;
    let sides = Board::LEAST_SIDE..=Board::MOST_SIDE;
    if !sides.contains(&height) || !sides.contains(&width) {
        return None;
    }
    let mut map = Map::new(height, width);
    let mut passed = 0;
    for &[water, land] in runs {
        let start = passed + water;
        passed = start + land;
        if passed > height * width {
            return None;
        }
        for place in start..passed {
            map.set(Cell::new(place / width, place % width), true);
        }
    }
    map.land_on_border().is_none().then(|| map.to_string())
}
