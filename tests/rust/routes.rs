//! Lengths, routes and counts, against published answers and against searches.

use std::collections::BTreeSet;

use crate::common::legality::{broken_rule, length_of, steps, winding};
use crate::common::search::{across_a_cut, all_routes, as_steps, cost};
use crate::common::{
    Grid, Place, connected, file, grid_in, json, length_in, places, scattered, seeded,
};
use pathfinding::prelude::connected_components;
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
    let puzzle = json("cases/puzzle.json");
    let awkward = json("cases/awkward.json");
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
fn area(route: &[Place]) -> i32 {
    let sweep = |((y, x), (next_y, next_x))| y * next_x - x * next_y;
    steps(route).into_iter().map(sweep).sum::<i32>().abs()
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

/// How many connected regions the cells of one symbol form.
fn regions(grid: &Grid, symbol: u8, join_at_corners: bool) -> usize {
    let cells = grid.all(symbol);
    let touch = |(row, column): Place, (other_row, other_column): Place| {
        let (down, right) = ((row - other_row).abs(), (column - other_column).abs());
        if join_at_corners { down.max(right) == 1 } else { down + right == 1 }
    };
    let near = |&cell: &Place| cells.iter().copied().filter(move |&other| touch(cell, other));
    connected_components(&cells, near).len()
}

fn has_corner_contact(grid: &Grid) -> bool {
    grid.all(b'#').iter().any(|&(row, column)| {
        [column - 1, column + 1].iter().any(|&beside| {
            !grid.is_water((row + 1, beside))
                && grid.is_water((row + 1, column))
                && grid.is_water((row, beside))
        })
    })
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
        let notes = island.map().survey();
        prop_assume!(!notes.iter().any(|note| matches!(note, Note::CornerContact(_))));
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
        let mut expected = Vec::new();
        if regions(&grid, b'#', true) > 1 {
            expected.push("several-islands");
        }
        if regions(&grid, b'.', false) > 1 {
            expected.push("lake");
        }
        if has_corner_contact(&grid) {
            expected.push("corner-contact");
        }
        let codes: Vec<_> = grid.island().map().survey().iter().map(|note| note.code()).collect();
        prop_assert_eq!(codes, expected);
    }
}

/// Land along the top and down the left side: one stretch has all the room there is.
fn hook(side: usize) -> String {
    let sea = ".".repeat(side);
    let bar = format!(".{}.", "#".repeat(side - 2));
    let post = format!(".#{}", &sea[2..]);
    let mut rows = vec![sea.clone(), bar];
    rows.extend(vec![post; side / 2]);
    rows.push(sea);
    rows.join("\n")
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
