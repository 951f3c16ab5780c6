//! Shortcuts against the plain rules, and the naming of habits.

use proptest::prelude::*;

use super::shortcut::{Improvement, by_octagon_alone, find};
use super::{Habit, advise};
use crate::common::legality::{broken_rule, length_of};
use crate::common::search::{all_routes, cost};
use crate::common::{Grid, Place, cells, connected, places, scattered, seeded};
use crate::island::cell::{line, loop_steps};
use crate::{Cell, Length, MapOptions, Verdict, read_map};

/// The route with a shortcut taken, which must have the detour's ends and be shorter.
fn mended(route: &[Place], detour: &[Cell], shortcut: &[Cell]) -> Vec<Place> {
    let (detour, shortcut) = (places(detour), places(shortcut));
    assert_eq!((detour.first(), detour.last()), (shortcut.first(), shortcut.last()));
    let mut turned = route.to_vec();
    turned.rotate_left(route.iter().position(|&place| place == detour[0]).unwrap());
    assert!(turned.starts_with(&detour));
    let mended = [&shortcut, &turned[detour.len()..]].concat();
    assert!(cost(length_of(&mended)) < cost(length_of(route)));
    mended
}

/// A loop through these corners, each in line with the next.
fn through(corners: &[Place]) -> Vec<Place> {
    places(&loop_steps(&cells(corners)).flat_map(|(from, to)| line(from, to)).collect::<Vec<_>>())
}

/// A square map with land wherever the rule says.
fn square(side: i32, is_land: impl Fn(i32, i32) -> bool) -> Grid {
    let row = |row| (0..side).map(|column| if is_land(row, column) { '#' } else { '.' }).collect();
    Grid((0..side).map(row).collect())
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn every_longer_route_has_a_stretch_to_shorten(grid in prop_oneof![scattered(3), connected(3)]) {
        let island = grid.island();
        let allowance = cost(island.length() + Length { straight: 3, diagonal: 0 });
        for route in all_routes(&grid, allowance).iter().filter(|r| length_of(r) != island.length()) {
            let advice = advise(island.map(), &cells(route), island.length());
            prop_assert_eq!(broken_rule(&grid, &mended(route, &advice.detour, &advice.shortcut)), None);
            // Only large maps need the octagon, and they cannot be searched exhaustively.
            let Improvement { detour, shortcut } = by_octagon_alone(island.map(), &cells(route)).unwrap();
            prop_assert_eq!(broken_rule(&grid, &mended(route, &detour, &shortcut)), None);
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn shortcuts_lead_from_a_tangled_route_to_a_shortest_one(
        land in prop::collection::vec((1..15, 1..15), 1..8),
        moves in prop::collection::vec((0..999_usize, -1..=1, -1..=1, any::<bool>()), 0..1500),
        reversed: bool,
    ) {
        let grid = square(16, |row, column| land.contains(&(row, column)));
        let island = grid.island();
        let mut tangled = places(&island.circumnavigate().route);
        for (index, down, right, replaces) in moves {
            let index = index % tangled.len();
            let (row, column) = tangled[index];
            let near = (row + down, column + right);
            let mut changed = tangled.clone();
            if replaces {
                changed[index] = near;
            } else {
                changed.insert(index, near);
            }
            let is_legal = island.check_route(&cells(&changed)).length().is_some();
            if is_legal && changed.first() != changed.last() {
                tangled = changed;
            }
        }
        if reversed {
            tangled.reverse();
        }
        for search in [find, by_octagon_alone] {
            let mut route = tangled.clone();
            while let Some(Improvement { detour, shortcut }) = search(island.map(), &cells(&route)) {
                route = mended(&route, &detour, &shortcut);
                prop_assert_eq!(broken_rule(&grid, &route), None);
            }
            prop_assert_eq!(length_of(&route), island.length());
        }
    }
}

/// Checks the advice on a route that has too many cells for the slow oracle, and gives the number
/// of cells in the detour.
fn detour_on(grid: &Grid, route: &[Place]) -> usize {
    let island = grid.island();
    assert!(matches!(island.check_route(&cells(route)).verdict, Verdict::Longer(_)));
    let advice = advise(island.map(), &cells(route), island.length());
    let mended = mended(route, &advice.detour, &advice.shortcut);
    assert!(island.check_route(&cells(&mended)).length().is_some());
    advice.detour.len()
}

#[test]
fn a_whole_side_too_far_out_is_found_on_the_largest_board() {
    // Both routes are tight at the corners, so no short stretch can be improved.
    let is_land = |row, column: i32| {
        (2..255).contains(&row) && (1..255).contains(&column) && row + column.min(255 - column) > 39
    };
    let top = [(39, 0), (0, 39), (0, 216), (39, 255)];
    let route = through(&[top, [(254, 255), (255, 254), (255, 1), (254, 0)]].concat());
    assert_eq!(detour_on(&square(256, is_land), &route), 180);

    let is_land = |row, column| (2..255).contains(&row) && (1..255).contains(&column);
    let top = [(2, 0), (0, 2), (0, 253), (2, 255)];
    let route = through(&[top, [(254, 255), (255, 254), (255, 1), (254, 0)]].concat());
    assert_eq!(detour_on(&square(256, is_land), &route), 254);
}

#[test]
fn a_snake_over_the_largest_board_gets_a_shortcut() {
    let mut corners = vec![(255, 0)];
    for row in (0..256).step_by(2) {
        corners.extend([(row, i32::from(row > 0)), (row, 255), (row + 1, 255), (row + 1, 1)]);
    }
    // The last turn is widened to hold the land.
    corners.truncate(corners.len() - 8);
    corners.extend([(252, 1), (252, 255), (255, 255)]);
    let route = through(&corners);
    assert!(route.len() > 60_000);
    detour_on(&square(256, |row, column| (row, column) == (254, 9)), &route);
}

#[test]
fn a_route_that_hugs_a_comb_gets_a_shortcut() {
    let is_tooth = |row, column| row % 4 == 1 && (1..255).contains(&column);
    let grid = square(256, |row, column| {
        (1..254).contains(&row) && (column == 1 || is_tooth(row, column))
    });
    let mut corners = vec![(253, 0), (1, 0), (0, 1)];
    for row in (1..253).step_by(4) {
        corners.extend([(row - 1, 254), (row, 255), (row + 1, 254)]);
        corners.extend([(row + 1, 3), (row + 2, 2), (row + 3, 3)]);
    }
    corners.extend([(252, 254), (253, 255), (254, 254), (254, 1)]);
    let route = through(&corners);
    assert!(route.len() > 30_000);
    detour_on(&grid, &route);
}

#[test]
fn the_usual_mistakes_are_named() {
    let habit = |drawing: &str| {
        let options = MapOptions::default();
        let drawing = drawing.replace('/', "\n");
        let island = read_map(drawing.replace('o', "."), &options).unwrap();
        let check = island.check_drawing(drawing, &options).unwrap();
        advise(island.map(), &check.route, check.best).habit
    };
    assert_eq!(habit("oooo/o##o/oooo"), Some(Habit::BoundingBox));
    assert_eq!(habit("ooo./o#oo/o##o/oooo"), Some(Habit::DiagonalAsTwo));
    assert_eq!(habit(".o...o./o#o.o#o/o#.o.#o/o#####o/.ooooo."), Some(Habit::IntoBay));
    assert_eq!(habit("..o../.o.o./o###o/.ooo."), Some(Habit::DiagonalAsOne));
}
