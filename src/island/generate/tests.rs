//! Generated islands.

use std::collections::HashSet;

use pathfinding::prelude::connected_components;
use serde::Deserialize;

use super::generate_island;
use crate::Error;
use crate::common::search::{across_a_cut, fewest_crossings};
use crate::common::{Grid, Place, grid_in, json};
use crate::random::Difficulty::{self, Easy, Hard, Medium};

/// Teachers have handed these seeds out. If this fails, the generator must change back.
#[test]
fn seeds_keep_their_meaning() {
    for sample in json("seeds.json").as_array().unwrap() {
        let seed = sample["seed"].as_str().unwrap();
        let level = Difficulty::deserialize(&sample["difficulty"]).unwrap();
        let island = generate_island(seed, level).unwrap();
        assert_eq!(island.to_string(), grid_in(&sample["map"]).text());
    }
}

#[test]
fn the_prefixes_of_later_generators_are_kept_free() {
    assert_eq!(generate_island("v3:1", Easy), Err(Error::BadSeed));
    assert!(generate_island("v:1", Easy).is_ok() && generate_island("7b:1", Easy).is_ok());
}

/// How many regions the cells of one symbol form, joined along their sides.
fn regions(grid: &Grid, symbol: u8) -> usize {
    let beside = |&(row, column): &Place| {
        let sides = [(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)];
        sides.into_iter().filter(|&side| grid.at(side) == Some(symbol))
    };
    connected_components(&grid.all(symbol), beside).len()
}

#[test]
fn islands_keep_the_puzzles_promises_and_fit_a_phone() {
    for prefix in ["", "v2:"] {
        for level in [Easy, Medium, Hard] {
            let maps: HashSet<String> = (0..100)
                .map(|seed| generate_island(&format!("{prefix}{seed}"), level).unwrap().to_string())
                .collect();
            assert!(maps.len() > 95);
            for map in maps {
                let grid = Grid::parse(&map);
                assert!(grid.0.len() <= 12 && grid.0[0].len() <= 12);
                assert!(!grid.has_land_on_border(), "{map}");
                assert_eq!(grid.island().map().survey(), [], "{map}");
                // One land and one sea, each joined along sides, leave no lake and no corner
                // contact.
                assert_eq!(regions(&grid, b'#'), 1, "{map}");
                assert_eq!(regions(&grid, b'.'), 1, "{map}");
            }
        }
    }
}

#[test]
fn v2_islands_vary_and_harder_ones_make_the_route_leave_the_coast() {
    for (level, crossings) in [(Easy, 0..=0), (Medium, 1..=1), (Hard, 2..=8)] {
        let mut lengths = HashSet::new();
        for seed in (0..300).map(|n| format!("v2:{n}/0/week 3")) {
            let grid = Grid::parse(&generate_island(&seed, level).unwrap().to_string());
            assert!(crossings.contains(&fewest_crossings(&grid)), "{}", grid.text());
            lengths.insert(across_a_cut(&grid));
        }
        assert!(lengths.len() >= 30, "{level:?}: {}", lengths.len());
    }
}
