//! The shadings of the figure, and the numbers of the proof.

use proptest::prelude::*;

use super::{Overlay, ProofStep, UNIT, island_figure};
use crate::Length;
use crate::common::legality::{broken_rule, length_of};
use crate::common::search::{all_routes, cost};
use crate::common::{Place, scattered, seeded};
use crate::figure::shape::Shape;
use crate::island::board::Board;

fn path_data(shape: &Shape) -> &str {
    let (_, data) = shape.attributes.iter().find(|(name, _)| *name == "d").unwrap();
    data
}

/// The cells in which the parts of a path of this class start.
fn cells_of(shapes: &[Shape], class: &str) -> Vec<Place> {
    let mut all = shapes.iter().flat_map(|shape| &shape.children);
    let path = path_data(all.find(|shape| shape.class == class).unwrap());
    let start = |part: &str| {
        let (x, y) = part.split('h').next().unwrap().split_once(' ').unwrap();
        (y.parse::<i32>().unwrap() / UNIT, x.parse::<i32>().unwrap() / UNIT)
    };
    let mut cells: Vec<Place> = path.split('M').skip(1).map(start).collect();
    cells.sort_unstable();
    cells
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_shadings_hold_exactly_their_cells(grid in scattered(4)) {
        let island = grid.island();
        let overlay = Overlay { corridor: true, free_land: true, ..Overlay::default() };
        let shapes = island_figure(&Board::from_rows(grid.text()), &overlay).shapes;

        // The solver's length only bounds the search, which finds any shorter route too.
        let routes = all_routes(&grid, cost(island.length()));
        prop_assert!(!routes.is_empty() && routes.iter().all(|r| length_of(r) == island.length()));

        // More land allows no new route, so it is free just if a shortest route stays legal.
        let is_free = |place: &Place| {
            let filled = grid.with(&[*place], "#");
            routes.iter().any(|route| broken_rule(&filled, route).is_none())
        };
        let free: Vec<Place> = grid.all(b'.').into_iter().filter(is_free).collect();
        prop_assert_eq!(cells_of(&shapes, "plot"), free);

        prop_assume!(island.count_routes().unwrap().is_some());
        let mut used = routes.concat();
        used.sort_unstable();
        used.dedup();
        prop_assert_eq!(cells_of(&shapes, "shade"), used);
    }

    #[test]
    fn the_slid_steps_are_the_stretch_in_another_order(grid in scattered(12)) {
        let board = Board::from_rows(grid.text());
        let overlay = Overlay { proof: Some(ProofStep::Reorder), ..Overlay::default() };
        let shapes = island_figure(&board, &overlay).shapes;
        let proof = shapes.iter().find(|shape| shape.class == "proof").unwrap();
        let after = proof.children.iter().find(|shape| shape.class == "after");
        prop_assert_eq!(after.is_some(), board.proof().unwrap().can_reorder);
        prop_assume!(after.is_some());
        let count = |class: &str| {
            let slides = after.unwrap().children.iter();
            let runs = slides.map(|slide| &slide.children[0]).filter(|run| run.class == class);
            runs.map(|run| path_data(run).matches('L').count() as i32).sum()
        };
        let slid = Length { straight: count("straight"), diagonal: count("diagonal") };
        prop_assert_eq!(slid, board.proof().unwrap().stretch);
    }

    #[test]
    fn the_octagons_sides_add_up_to_the_answer(grid in scattered(12)) {
        let sides = Board::from_rows(grid.text()).proof().unwrap().sides;
        prop_assert!(sides.iter().all(|side| side.straight * side.diagonal == 0));
        prop_assert_eq!(sides.into_iter().fold(Length::default(), |a, b| a + b), grid.island().length());
    }
}

#[test]
fn a_ragged_map_is_drawn_in_bands_that_hold_all_its_land() {
    let row = |row: usize| [".#", "#."][row % 2].repeat(40);
    let board = Board::from_rows((0..81).map(row).collect::<Vec<_>>().join("\n"));
    let shapes = island_figure(&board, &Overlay::default()).shapes;
    let bands = &shapes.iter().find(|shape| shape.class == "ground").unwrap().children;
    let runs = bands.iter().map(|band| path_data(band).matches("h20v20h-20Z").count());
    assert!(bands.len() > 1);
    assert_eq!(runs.sum::<usize>(), board.map().land().count());
}
