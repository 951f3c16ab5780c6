//! What several test files share. The oracles know the puzzle's rules and nothing of the solver.

#![allow(dead_code, reason = "each test file uses its own part")]

pub mod legality;
pub mod reading;
pub mod search;
pub mod web;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use shortway::{Cell, Island, Length, MapOptions, read_map};

/// A cell as its row and its column, kept apart from the crate's own `Cell`.
pub type Place = (i32, i32);

/// A map as plain text rows, kept apart from the crate's own `Map`.
#[derive(Clone, Debug)]
pub struct Grid(pub Vec<String>);

impl Grid {
    /// Rows end at a line feed or at `/`.
    pub fn parse(text: &str) -> Self {
        Self(text.split(['\n', '/']).filter(|row| !row.is_empty()).map(String::from).collect())
    }

    pub fn text(&self) -> String {
        self.0.join("\n")
    }

    pub fn island(&self) -> Island {
        read_map(self.text(), &MapOptions::default()).unwrap()
    }

    /// The symbol there, or `None` off the map.
    pub fn at(&self, (row, column): Place) -> Option<u8> {
        self.0.get(row as usize)?.as_bytes().get(column as usize).copied()
    }

    pub fn is_water(&self, place: Place) -> bool {
        self.at(place).is_some_and(|symbol| symbol != b'#')
    }

    pub fn has_land_on_border(&self) -> bool {
        let is_off_map = |place| self.at(place).is_none();
        self.all(b'#').into_iter().any(|(row, column)| {
            is_off_map((row - 1, column - 1)) || is_off_map((row + 1, column + 1))
        })
    }

    /// Every cell that has this symbol, in reading order.
    pub fn all(&self, symbol: u8) -> Vec<Place> {
        let width = self.0[0].len() as i32;
        let places =
            (0..self.0.len() as i32).flat_map(|row| (0..width).map(move |column| (row, column)));
        places.filter(|&place| self.at(place) == Some(symbol)).collect()
    }

    /// A copy with this symbol in these cells.
    pub fn with(&self, places: &[Place], symbol: &str) -> Self {
        let mut rows = self.0.clone();
        for &(row, column) in places {
            rows[row as usize].replace_range(column as usize..=column as usize, symbol);
        }
        Self(rows)
    }
}

pub fn places(cells: &[Cell]) -> Vec<Place> {
    cells.iter().map(|cell| (cell.row, cell.column)).collect()
}

pub fn cells(places: &[Place]) -> Vec<Cell> {
    places.iter().map(|&(row, column)| Cell::new(row, column)).collect()
}

/// The bytes of a file, by its path from the repository's root.
pub fn file(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A file in `tests/data`.
pub fn json(path: &str) -> Value {
    serde_json::from_slice(&file(&format!("tests/data/{path}"))).unwrap()
}

pub fn grid_in(rows: &Value) -> Grid {
    Grid(rows.as_array().unwrap().iter().map(|row| row.as_str().unwrap().into()).collect())
}

pub fn length_in(case: &Value) -> Length {
    let part = |name: &str| case[name].as_i64().unwrap() as i32;
    Length { straight: part("straight"), diagonal: part("diagonal") }
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::default() }
}

/// Any land at all, in a field of up to `side` cells a side with a ring of water round it.
pub fn scattered(side: usize) -> impl Strategy<Value = Grid> {
    (1..=side, 1..=side, 0.1..0.8_f64)
        .prop_flat_map(|(height, width, density)| {
            let row = prop::collection::vec(prop::bool::weighted(density), width);
            prop::collection::vec(row, height)
        })
        .prop_filter("some land", |rows| rows.iter().flatten().any(|&land| land))
        .prop_map(|rows| {
            let sea = ".".repeat(rows[0].len() + 2);
            let symbols = |row: &Vec<bool>| {
                let cells: String = row.iter().map(|&land| if land { '#' } else { '.' }).collect();
                format!(".{cells}.\n")
            };
            Grid::parse(&format!("{sea}\n{}{sea}", rows.iter().map(symbols).collect::<String>()))
        })
}

/// One island, grown by a random walk in straight steps.
pub fn connected(side: i32) -> impl Strategy<Value = Grid> {
    prop::collection::vec(0..4_usize, 0..(side * side) as usize).prop_map(move |steps| {
        let mut land = vec![(side / 2 + 1, side / 2 + 1)];
        for step in steps {
            let (row, column) = land[land.len() - 1];
            let (down, right) = [(0, 1), (1, 0), (0, -1), (-1, 0)][step];
            land.push(((row + down).clamp(1, side), (column + right).clamp(1, side)));
        }
        Grid(vec![".".repeat(side as usize + 2); side as usize + 2]).with(&land, "#")
    })
}

/// What pupils write above a map.
pub const NAMES: [&str; 4] = ["Otto", "Jo", "No. 1", "# Tom"];
