//! Generated islands.

use std::collections::HashSet;

use pathfinding::prelude::connected_components;

use super::generate_island;
use crate::Error;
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
    assert_eq!(generate_island("v2:1", Easy), Err(Error::BadSeed));
    assert!(generate_island("v:1", Easy).is_ok() && generate_island("7b:1", Easy).is_ok());
}

#[test]
fn islands_keep_the_puzzles_promises_and_fit_a_phone() {
    for (_, level) in LEVELS {
        let maps: HashSet<String> = (0..100)
            .map(|seed| generate_island(&seed.to_string(), level).unwrap().to_string())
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
