//! Shortcuts against the plain rules, and the naming of habits.

use proptest::prelude::*;

use super::{Habit, advise};
use crate::common::legality::{broken_rule, length_of};
use crate::common::search::{all_routes, cost};
use crate::common::{cells, connected, places, scattered, seeded};
use crate::{Length, MapOptions, read_map};

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn every_longer_route_has_a_stretch_to_shorten(grid in prop_oneof![scattered(3), connected(3)]) {
        let island = grid.island();
        let allowance = cost(island.length() + Length { straight: 3, diagonal: 0 });
        for route in all_routes(&grid, allowance).iter().filter(|r| length_of(r) != island.length()) {
            let advice = advise(island.map(), &cells(route), island.length());
            let (detour, shortcut) = (places(&advice.detour), places(&advice.shortcut));
            let mut turned = route.clone();
            turned.rotate_left(route.iter().position(|&place| place == detour[0]).unwrap());
            prop_assert!(turned.starts_with(&detour));
            let mended = [&shortcut, &turned[detour.len()..]].concat();
            prop_assert_eq!(broken_rule(&grid, &mended), None);
            prop_assert!(cost(length_of(&mended)) < cost(length_of(route)));
        }
    }
}

#[test]
fn the_usual_mistakes_are_named() {
    let habit = |drawing: &str| {
        let (options, drawing) = (MapOptions::default(), drawing.replace('/', "\n"));
        let island = read_map(drawing.replace('o', "."), &options).unwrap();
        let check = island.check_drawing(drawing, &options).unwrap();
        advise(island.map(), &check.route, check.best).habit
    };
    assert_eq!(habit("oooo/o##o/oooo"), Some(Habit::BoundingBox));
    assert_eq!(habit("ooo./o#oo/o##o/oooo"), Some(Habit::DiagonalAsTwo));
    assert_eq!(habit(".o...o./o#o.o#o/o#.o.#o/o#####o/.ooooo."), Some(Habit::IntoBay));
    assert_eq!(habit("..o../.o.o./o###o/.ooo."), Some(Habit::DiagonalAsOne));
}
