//! Maps and routes in letters and digits, short enough for a link.

use crate::island::{Board, Cell, Map};

/// The signs of a route, as cells or as a drawing, and the letters that stand for them.
const ROUTE_SIGNS: [(char, char); 6] =
    [(',', 'x'), (' ', 'y'), ('#', 'l'), ('.', 'w'), ('/', 'n'), ('o', 'o')];

pub(super) fn pack_route(route: &str) -> String {
    route.chars().filter_map(|sign| translated(sign, ROUTE_SIGNS)).collect()
}

pub(super) fn unpack_route(text: &str) -> Option<String> {
    let backwards = ROUTE_SIGNS.map(|(sign, letter)| (letter, sign));
    text.chars().map(|letter| translated(letter, backwards)).collect()
}

fn translated(character: char, table: [(char, char); 6]) -> Option<char> {
    let number = (character.is_ascii_digit() || character == '-').then_some(character);
    number.or_else(|| table.iter().find(|pair| pair.0 == character).map(|pair| pair.1))
}

/// The height, the width, then the lengths of the runs of water and of land in reading order.
pub(crate) fn pack_map(rows: &str) -> String {
    let board = Board::from_rows(rows);
    let map = board.map();
    let mut text = String::new();
    let mut number = |value: i32| {
        let places = value.max(1).ilog(26);
        for place in (0..=places).rev() {
            let digit = (value / 26_i32.pow(place) % 26) as u8;
            text.push(char::from(if place == 0 { b'a' } else { b'A' } + digit));
        }
    };
    number(map.height());
    number(map.width());
    let mut passed = 0;
    for row in 0..map.height() {
        for run in map.runs(row, true) {
            number(row * map.width() + run.start - passed);
            number(run.end - run.start);
            passed = row * map.width() + run.end;
        }
    }
    text
}

pub(super) fn unpack_map(text: &str) -> Option<String> {
    let (mut numbers, mut value) = (Vec::new(), 0);
    for letter in text.bytes() {
        if !letter.is_ascii_alphabetic() || value > Board::MOST_SIDE.pow(2) {
            return None;
        }
        value = value * 26 + i32::from(letter.to_ascii_lowercase() - b'a');
        if letter.is_ascii_lowercase() {
            numbers.push(std::mem::take(&mut value));
        }
    }
    let (&[[height, width], ref runs @ ..], []) = numbers.as_chunks() else { return None };
    let sides = Board::LEAST_SIDE..=Board::MOST_SIDE;
    if !sides.contains(&height) || !sides.contains(&width) {
        return None;
    }
    let (mut map, mut passed) = (Map::new(height, width), 0);
    for &[water, land] in runs {
        let start = passed + water;
        passed = Some(start + land).filter(|&end| end <= height * width)?;
        (start..passed).for_each(|place| map.set(Cell::new(place / width, place % width), true));
    }
    map.land_on_border().is_none().then(|| map.to_string())
}
