//! Strokes, with simulated hands, and the map's text box.

use std::f64::consts::TAU;

use pathfinding::prelude::bfs_reach;

use super::*;
use crate::common::Grid;
use crate::random::scramble;

const SIDE: usize = 15;
const RING: [Place; 5] = [(2, 2), (2, 8), (8, 8), (8, 2), (2, 2)];

fn sea() -> Puzzle {
    island(&[("map", &vec![".".repeat(SIDE); SIDE].join("/"))])
}

impl Puzzle {
    fn grid(&self) -> Grid {
        Grid::parse(&self.rows())
    }

    fn land(&self) -> usize {
        self.grid().all(b'#').len()
    }

    /// A wobbly oval that goes `turns` times round, with as few events as a quick hand sends.
    fn draw_by_hand(&mut self, seed: u64, turns: [f64; 2]) {
        let mut state = seed;
        let mut between = |low: f64, high: f64| {
            state = scramble(state);
            low + (high - low) * f64::from(state as u16) / 65536.0
        };
        let (across, down) = (between(0.2, 0.34), between(0.2, 0.34));
        let (start, phase, wobble) = (between(0.0, TAU), between(0.0, TAU), between(0.0, 0.15));
        let sweep = TAU * between(turns[0], turns[1]) * between(-1.0, 1.0).signum();
        let events = between(12.0, 60.0) as u32;
        for event in 0..=events {
            let angle = start + sweep * f64::from(event) / f64::from(events);
            let radius = 1.0 + wobble * (3.0 * angle + phase).sin() + between(-0.04, 0.04);
            let at = [0.5 + across * radius * angle.cos(), 0.5 + down * radius * angle.sin()];
            let action = if event == 0 { "press" } else { "drag" };
            self.send(json!({ action: { "at": at, "erases": false } }));
        }
        self.run("release");
    }
}

/// Whether all cells of this kind hang together by their sides.
fn is_connected(grid: &Grid, symbol: u8) -> bool {
    let cells = grid.all(symbol);
    let next = |&(row, column): &Place| {
        let sides = [(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)];
        sides.into_iter().filter(|&side| grid.at(side) == Some(symbol))
    };
    bfs_reach(cells[0], next).count() == cells.len()
}

/// Of 500 drawings, those that are one piece and have no lake, and that have land in the middle or not.
fn count_drawings(turns: [f64; 2], is_filled: bool) -> usize {
    let is_as_meant = |&seed: &u64| {
        let mut model = sea();
        model.draw_by_hand(seed, turns);
        let grid = model.grid();
        assert!(is_connected(&grid, b'#'), "{}", grid.text());
        is_connected(&grid, b'.') && grid.is_water((7, 7)) != is_filled
    };
    (0..500).filter(is_as_meant).count()
}

#[test]
fn a_loop_by_hand_is_a_solid_island_though_it_stops_short_or_overshoots() {
    let solid = count_drawings([0.93, 1.1], true);
    assert!(solid >= 495, "{solid}");
}

#[test]
fn a_c_by_hand_stays_open() {
    let open = count_drawings([0.6, 0.8], false);
    assert!(open >= 490, "{open}");
}

#[test]
fn one_undo_gives_the_bare_outline_and_a_second_the_sea() {
    let mut model = sea();
    model.drag(&RING);
    let mut land = vec![model.land()];
    for action in ["undo", "undo", "redo", "redo"] {
        model.run(action);
        land.push(model.land());
    }
    assert_eq!(land, [49, 24, 0, 24, 49]);
}

#[test]
fn ends_are_joined_from_two_cells_apart_and_only_to_enclose_water() {
    for (cells, land) in [
        (&[(2, 2), (2, 8), (8, 8), (8, 2), (4, 2)][..], 49),
        (&[(2, 2), (2, 8), (8, 8), (8, 2), (5, 2)], 22),
        (&[(2, 2), (2, 4), (4, 4)], 5),
    ] {
        let mut model = sea();
        model.drag(cells);
        assert_eq!(model.land(), land, "{cells:?}");
    }
}

#[test]
fn a_drag_fills_the_bay_that_it_closes_but_a_click_and_an_old_lake_stay() {
    let mut model = sea();
    model.drag(&[(2, 2), (2, 8), (8, 8), (8, 2), (5, 2)]);
    model.drag(&[(4, 2), (3, 2)]);
    assert_eq!(model.land(), 49);
    model.run("undo undo");
    model.click(&[(4, 2), (3, 2)]);
    assert_eq!(model.land(), 24);
    model.drag(&[(9, 5), (11, 5)]);
    assert_eq!(model.land(), 27);
}

#[test]
fn a_drag_draws_nothing_out_of_view() {
    let mut model = sea();
    model.send(json!({ "press": { "at": [0.5, 0.5], "erases": false, "hasOpenSea": true } }));
    for x in [0.8, 2.5] {
        model.send(json!({ "drag": { "at": [x, 0.5], "inView": [[0, 0], [0.8, 1]] } }));
    }
    model.run("release");
    assert_eq!(model.grid().0[7], ".......#####...");
}

#[test]
fn land_that_is_typed_over_the_route_gives_the_new_island() {
    let mut model = island(&[("map", "....../....../..##../....../......")]);
    model.send(json!({ "panel": { "panel": "size" } }));
    let text = model.seen("/tools/text");
    model.write(&text.as_str().unwrap().replacen("..oo..", "..#o..", 1));
    model.run("useText");
    assert_eq!(model.rows(), "....../..#.../..##../....../......");
    assert_eq!(model.seen("/stage/review"), Value::Null);
}

#[test]
fn a_click_in_the_close_up_changes_the_cell_that_is_seen_there() {
    let mut model = island(&[("show", "proof"), ("step", "3")]);
    assert!(model.seen("/stage/magnification").as_f64().unwrap() > 1.2);
    let view_box = model.stage().figure(&Labels::default()).view_box;
    let view: Vec<i32> = view_box.split(' ').flat_map(str::parse).collect();
    let middle = ((view[1] + view[3] / 2) / 20, (view[0] + view[2] / 2) / 20);
    let before = model.grid();
    model.send(json!({ "press": { "at": [0.501, 0.501], "erases": false } }));
    model.run("release");
    let symbol = if before.is_water(middle) { "#" } else { "." };
    assert_eq!(model.grid().text(), before.with(&[middle], symbol).text());
}
