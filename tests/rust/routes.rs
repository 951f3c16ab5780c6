//! Lengths, routes and counts, against published answers and against searches.

use std::collections::BTreeSet;

use crate::common::legality::{broken_rule, length_of, winding};
use crate::common::search::{across_a_cut, all_routes, as_steps, cost};
use crate::common::{Grid, connected, file, grid_in, json, length_in, places, scattered, seeded};
use proptest::prelude::*;
use serde_json::Value;
use shortway::{BigUint, Error, Limit, MapOptions, Note, read_map};

fn assert_case(grid: &Grid, case: &Value) {
    let island = grid.island();
    let route = places(&island.circumnavigate().route);
    assert_eq!(island.length(), length_in(case), "{case}");
    assert_eq!(length_of(&route), length_in(case), "{case}");
    assert_eq!(broken_rule(grid, &route), None, "{case}");
    let count = island.count_routes().unwrap().map(|count| count.to_string());
    if case["name"] == "opposite stretches can meet" {
        assert_eq!(count, None);
    } else if let Some(expected) = case["count"].as_str() {
        assert_eq!(count.as_deref(), Some(expected), "{case}");
    }
}

#[test]
fn the_unique_examples_come_out_character_for_character() {
    let cases = json("cases/puzzle.json")["unique"].as_array().unwrap().clone();
    assert_eq!(cases.len(), 6);
    for case in cases {
        let grid = grid_in(&case["map"]);
        assert_eq!(grid.island().circumnavigate().text, grid_in(&case["solved"]).text());
        assert_case(&grid, &case);
    }
}

#[test]
fn published_lengths_and_counts_are_right() {
    let (puzzle, awkward) = (json("cases/puzzle.json"), json("cases/awkward.json"));
    for case in awkward.as_array().unwrap().iter().chain([&puzzle["example"], &puzzle["several"]]) {
        assert_case(&grid_in(&case["map"]), case);
    }
    for (name, case) in json("cases/coasts.json").as_object().unwrap() {
        let text = String::from_utf8(file(&format!("www/app/coasts/{name}"))).unwrap();
        assert_case(&Grid::parse(&text), case);
    }
}

#[test]
fn the_six_routes_include_the_four_that_the_puzzle_prints() {
    let case = &json("cases/puzzle.json")["several"];
    let island = grid_in(&case["map"]).island();
    let texts: Vec<_> = (0..6_u8).map(|n| island.nth_route(&n.into()).unwrap().text).collect();
    for printed in case["fourOfTheSix"].as_array().unwrap() {
        assert!(texts.contains(&grid_in(printed).text()));
    }
}

/// Twice the area inside a loop.
fn area(route: &[crate::common::Place]) -> i32 {
    let corners = route.iter().zip(route.iter().cycle().skip(1));
    corners.map(|(a, b)| a.0 * b.1 - a.1 * b.0).sum::<i32>().abs()
}

fn assert_matches_exhaustive_search(grid: &Grid) {
    let island = grid.island();
    let found = all_routes(grid, cost(island.length()));
    assert!(!found.is_empty() && found.iter().all(|route| length_of(route) == island.length()));
    let areas = found.iter().map(|route| area(route));
    let first = area(&places(&island.circumnavigate().route));
    let Some(count) = island.count_routes().unwrap() else {
        assert!(island.map().survey().iter().any(|note| matches!(note, Note::SeveralIslands(_))));
        assert_eq!(Some(first), areas.max(), "the octagon");
        assert!(island.nth_route(&1_u8.into()).is_err());
        return;
    };
    assert_eq!(Some(first), areas.min(), "the closest");
    assert_eq!(count, found.len().into());
    let nth = |index: usize| as_steps(&places(&island.nth_route(&index.into()).unwrap().route));
    let numbered: BTreeSet<_> = (0..found.len()).map(nth).collect();
    assert_eq!(numbered, found.iter().map(|route| as_steps(route)).collect());
    assert_eq!(island.nth_route(&count).unwrap_err().code(), "bad-option");
}

#[test]
fn the_awkward_cases_match_exhaustive_search() {
    for case in json("cases/awkward.json").as_array().unwrap() {
        assert_matches_exhaustive_search(&grid_in(&case["map"]));
    }
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn any_small_land_matches_exhaustive_search(grid in scattered(4)) {
        assert_matches_exhaustive_search(&grid);
    }

    #[test]
    fn one_island_matches_dijkstra(grid in connected(14)) {
        let island = grid.island();
        prop_assume!(!island.map().survey().iter().any(|n| matches!(n, Note::CornerContact(_))));
        prop_assert_eq!(cost(island.length()), across_a_cut(&grid));
    }

    #[test]
    fn every_route_is_legal_clockwise_and_as_long_as_stated(grid in scattered(30), pick: u128) {
        let island = grid.island();
        let index = island.count_routes().unwrap().map_or(BigUint::ZERO, |count| pick % count);
        for solution in [island.circumnavigate(), island.nth_route(&index).unwrap()] {
            let route = places(&solution.route);
            prop_assert_eq!(broken_rule(&grid, &route), None);
            prop_assert_eq!(winding(&route, grid.all(b'#')[0]), 1);
            prop_assert_eq!(length_of(&route), solution.length);
            prop_assert_eq!(solution.text, grid.with(&route, "o").text());
        }
    }

    #[test]
    fn notes_on_the_land_match_flood_fill(grid in scattered(7)) {
        use pathfinding::prelude::connected_components;
        let regions = |symbol: u8, corners: bool| {
            let cells = grid.all(symbol);
            let touch = |a: (i32, i32), b: (i32, i32)| {
                let (down, right) = ((a.0 - b.0).abs(), (a.1 - b.1).abs());
                if corners { down.max(right) == 1 } else { down + right == 1 }
            };
            let near = |&a: &(i32, i32)| cells.iter().copied().filter(move |&b| touch(a, b));
            connected_components(&cells, near).len()
        };
        let has_contact = grid.all(b'#').iter().any(|&(row, column)| {
            [-1, 1].iter().any(|right| {
                let around = [(row + 1, column + right), (row + 1, column), (row, column + right)];
                around.map(|place| grid.is_water(place)) == [false, true, true]
            })
        });
        let expected = [
            (regions(b'#', true) > 1, "several-islands"),
            (regions(b'.', false) > 1, "lake"),
            (has_contact, "corner-contact"),
        ];
        let codes: Vec<_> = grid.island().map().survey().iter().map(|note| note.code()).collect();
        let expected: Vec<_> = expected.iter().filter(|note| note.0).map(|note| note.1).collect();
        prop_assert_eq!(codes, expected);
    }
}

/// Land along the top and down the left side: one stretch has all the room there is.
fn hook(side: usize) -> String {
    let sea = ".".repeat(side);
    let (bar, post) = (format!(".{}.", "#".repeat(side - 2)), format!(".#{}", &sea[2..]));
    [&sea, &bar]
        .into_iter()
        .chain(vec![&post; side / 2])
        .chain([&sea])
        .cloned()
        .collect::<Vec<_>>()
        .join("\n")
}

#[test]
fn a_long_open_stretch_counts_as_a_binomial_coefficient() {
    // From the bar's end to the post's end: 150 diagonal steps and 147 straight ones in any order,
    // which no land limits.
    let island = read_map(hook(300), &MapOptions::default()).unwrap();
    let binomial = (1..=150_u32).fold(BigUint::from(1_u8), |product, n| product * (147 + n) / n);
    assert_eq!(island.count_routes().unwrap(), Some(binomial.clone()));

    let grid = Grid::parse(&hook(300));
    let indices = [&binomial / 3_u8, &binomial / 3_u8 + 1_u8, &binomial - 1_u8];
    let routes = indices.map(|index| places(&island.nth_route(&index).unwrap().route));
    assert!(routes.iter().all(|route| broken_rule(&grid, route).is_none()));
    assert_eq!(routes.iter().collect::<BTreeSet<_>>().len(), 3);
    assert!(island.nth_route(&binomial).is_err());
}

#[test]
fn counting_has_a_limit_and_solving_has_none() {
    let island = read_map(hook(4096), &MapOptions::default()).unwrap();
    assert_eq!(island.count_routes(), Err(Error::TooLarge(Limit::Counting)));
    assert_eq!(length_of(&places(&island.circumnavigate().route)), island.length());
}
