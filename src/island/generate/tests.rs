//! Generated islands.

use std::collections::HashSet;

use pathfinding::prelude::connected_components;

use super::generate_island;
use crate::Error;
use crate::common::search::{across_a_cut, fewest_crossings};
use crate::common::{Grid, grid_in, json};
use crate::random::Difficulty::{self, Easy, Hard, Medium};

const LEVELS: [(&str, Difficulty); 3] = [("easy", Easy), ("medium", Medium), ("hard", Hard)];

/// Teachers have handed these seeds out. If this fails, the generator must change back.
#[test]
fn seeds_keep_their_meaning() {
    for sample in json("seeds.json").as_array().unwrap() {
        let seed = sample["seed"].as_str().unwrap();
        let level = LEVELS.iter().find(|level| level.0 == sample["difficulty"]).unwrap().1;
        let island = generate_island(seed, level).unwrap();
        assert_eq!(island.to_string(), grid_in(&sample["map"]).text());
    }
}

#[test]
fn the_prefixes_of_later_generators_are_kept_free() {
    assert_eq!(generate_island("v3:1", Easy), Err(Error::BadSeed));
    assert!(generate_island("v:1", Easy).is_ok() && generate_island("7b:1", Easy).is_ok());
}

#[test]
fn islands_keep_the_puzzles_promises_and_fit_a_phone() {
    for (prefix, (_, level)) in ["", "v2:"].into_iter().flat_map(|p| LEVELS.map(|l| (p, l))) {
        let maps: HashSet<String> = (0..100)
            .map(|seed| generate_island(&format!("{prefix}{seed}"), level).unwrap().to_string())
            .collect();
        assert!(maps.len() > 95);
        for grid in maps.iter().map(|map| Grid::parse(map)) {
            assert!(grid.0.len() <= 12 && grid.0[0].len() <= 12);
            assert!(!grid.has_land_on_border(), "{}", grid.text());
            assert_eq!(grid.island().map().survey(), [], "{}", grid.text());
            // One land and one sea, each joined along sides, leave no lake and no corner contact.
            for symbol in [b'#', b'.'] {
                let beside = |&(row, column): &(i32, i32)| {
                    let places = [
                        (row + 1, column),
                        (row - 1, column),
                        (row, column + 1),
                        (row, column - 1),
                    ];
                    places
                        .into_iter()
                        .filter(|&place| grid.at(place) == Some(symbol))
                        .collect::<Vec<_>>()
                };
                assert_eq!(
                    connected_components(&grid.all(symbol), beside).len(),
                    1,
                    "{}",
                    grid.text()
                );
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
