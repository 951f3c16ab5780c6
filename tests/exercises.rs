//! Generated exercises.

mod common;

use std::collections::HashSet;

use common::{Grid, grid_in, json};
use pathfinding::prelude::connected_components;
use shortway::widget::Difficulty::{self, Easy, Hard, Medium};
use shortway::widget::{Arrangement, generate_island, generate_points};
use shortway::{Error, Web};

const LEVELS: [(&str, Difficulty); 3] = [("easy", Easy), ("medium", Medium), ("hard", Hard)];

/// Teachers have handed these seeds out. If this fails, the generator must change back.
#[test]
fn seeds_keep_their_meaning() {
    for sample in json("seeds.json").as_array().unwrap() {
        let seed = sample["seed"].as_str().unwrap();
        let level = LEVELS.iter().find(|level| level.0 == sample["difficulty"]).unwrap().1;
        let island = generate_island(seed, level).unwrap();
        assert_eq!(island.to_string(), grid_in(&sample["map"]).text());
        let [spider, fly] = generate_points(Web::default(), seed, level).unwrap();
        assert_eq!(spider.to_string(), sample["spider"]);
        assert_eq!(fly.to_string(), sample["fly"]);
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
            assert_eq!(grid.island().notes(), []);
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
fn jumps_get_harder_and_exist_on_every_web() {
    for seed in (0..50).map(|seed: i32| seed.to_string()) {
        let working = |web: Web, level| {
            let [spider, fly] = generate_points(web, &seed, level).unwrap();
            web.jump(&spider.to_string(), &fly.to_string()).unwrap().working()
        };
        let [easy, medium, hard] = [Easy, Medium, Hard].map(|level| working(Web::default(), level));
        assert!(["0°", "90°", "180°"].contains(&&easy.theta[..]));
        assert!([&medium, &hard].iter().all(|work| ["45°", "135°"].contains(&&work.theta[..])));
        assert!(hard.difference.starts_with("360°") && !medium.difference.starts_with("360°"));
        for (radials, (_, level)) in
            (3..=5).flat_map(|radials| LEVELS.map(|level| (radials, level)))
        {
            assert_ne!(
                working(Web::new(1, radials).unwrap(), level).arrangement,
                Arrangement::SamePoint
            );
        }
    }
}
