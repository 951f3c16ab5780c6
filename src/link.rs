//! A whole scene as the fragment of an address. The format is in `docs/links.md`.

use std::fmt::Write;

use crate::island::widget::Board;
use crate::island::{Cell, Map};

const VERSION: &str = "v1";
const PUZZLES: [&str; 2] = ["island", "spider"];
/// Only these reach an element, so a link cannot set an event handler or a style.
const ATTRIBUTES: [&str; 11] = [
    "map",
    "spider",
    "fly",
    "rings",
    "radials",
    "seed",
    "difficulty",
    "mode",
    "covered",
    "hide",
    "lang",
];

/// One element with its attributes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub puzzle: String,
    /// The value of `map` is a [`Board`] as text.
    pub attributes: Vec<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// Cut off or changed.
    Damaged,
    /// Made by a later release.
    Newer,
}

impl Scene {
    /// Without the `#`.
    pub fn to_fragment(&self) -> String {
        let mut body = format!("{VERSION}/{}", self.puzzle);
        for (name, value) in &self.attributes {
            let value = if name == "map" { pack(&Board::from_rows(value)) } else { escape(value) };
            let _ = write!(body, "/{name}={value}");
        }
        format!("{body}/{}", checksum(&body))
    }

    /// # Errors
    ///
    /// Unless the fragment is whole and unchanged.
    pub fn from_fragment(fragment: &str) -> Result<Self, LinkError> {
        // Mail programs sometimes escape the separators. Values never hold a `%`.
        let fragment = unescape(fragment.strip_prefix('#').unwrap_or(fragment), b'%');
        let fragment = fragment.ok_or(LinkError::Damaged)?;
        let (body, sum) = fragment.rsplit_once('/').ok_or(LinkError::Damaged)?;
        if sum != checksum(body) {
            return Err(LinkError::Damaged);
        }
        let mut parts = body.split('/');
        if parts.next() != Some(VERSION) {
            return Err(LinkError::Newer);
        }
        let puzzle = parts.next().filter(|puzzle| PUZZLES.contains(puzzle));
        let attribute = |part: &str| {
            let (name, value) =
                part.split_once('=').filter(|(name, _)| ATTRIBUTES.contains(name))?;
            let value =
                if name == "map" { unpack(value)?.to_string() } else { unescape(value, b'.')? };
            Some((name.to_owned(), value))
        };
        let attributes = parts.take(ATTRIBUTES.len()).map(attribute).collect::<Option<_>>();
        let (puzzle, attributes) = puzzle.zip(attributes).ok_or(LinkError::Damaged)?;
        Ok(Self { puzzle: puzzle.into(), attributes })
    }
}

/// CRC-32 in eight hexadecimal digits. It catches every change of a single character.
fn checksum(text: &str) -> String {
    let shift = |crc: u32, _| (crc >> 1) ^ (0xedb8_8320 * (crc & 1));
    let crc = !text.bytes().fold(!0, |crc, byte| (0..8).fold(crc ^ u32::from(byte), shift));
    format!("{crc:08x}")
}

/// Keeps letters, digits and hyphens. Chat programs and Markdown give most else a meaning.
fn escape(text: &str) -> String {
    text.bytes().fold(String::new(), |mut escaped, byte| {
        if byte.is_ascii_alphanumeric() || byte == b'-' {
            escaped.push(char::from(byte));
        } else {
            let _ = write!(escaped, ".{:02x}", u32::from(byte));
        }
        escaped
    })
}

fn unescape(text: &str, marker: u8) -> Option<String> {
    let (mut rest, mut bytes) = (text.bytes(), Vec::new());
    while let Some(byte) = rest.next() {
        let mut digit = || char::from(rest.next()?).to_digit(16);
        bytes.push(if byte == marker { (digit()? * 16 + digit()?) as u8 } else { byte });
    }
    String::from_utf8(bytes).ok()
}

/// The height, the width, then the lengths of the runs of water and of land in reading order.
fn pack(board: &Board) -> String {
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

fn unpack(text: &str) -> Option<Board> {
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
    map.land_on_border().is_none().then_some(Board(map))
}
