//! Strokes, resizing and imports.

use proptest::prelude::*;

use super::Board;
use crate::common::{Grid, Place, scattered, seeded};
use crate::island::cell::line_by_sides;
use crate::read::Import;
use crate::{Cell, Error, Limit};

fn board(rows: &str) -> Board {
    Board::from_rows(rows.replace('/', "\n"))
}

fn sea(height: usize, width: usize) -> Board {
    Board::from_rows(vec![".".repeat(width); height].join("\n"))
}

fn with_line(board: Board, from: Cell, to: Cell) -> Board {
    line_by_sides(from, to).chain([from]).fold(board, |board, cell| board.painted(cell, true))
}

fn land_of(board: &Board) -> Vec<Place> {
    Grid::parse(&board.to_string()).all(b'#')
}

/// The cells, counted from the first of them.
fn shape_of(land: &[Place]) -> Vec<Place> {
    let (first_row, first_column) = land[0];
    land.iter().map(|(row, column)| (row - first_row, column - first_column)).collect()
}

#[test]
fn a_stroke_on_the_border_grows_that_side_only() {
    let painted = with_line(sea(3, 3), Cell::new(1, 1), Cell::new(1, 0));
    assert_eq!(painted.grown(), (board("...../..##./....."), Cell::new(0, 2)));
}

#[test]
fn the_sea_stops_growing_at_its_limit_and_its_border_stays_water() {
    for width in 252..=256 {
        let (grown, _) = with_line(sea(3, width), Cell::new(1, -5), Cell::new(1, 300)).grown();
        assert!(grown.map().width() <= 256);
        assert_eq!(Import::read(&grown.to_string()).unwrap().notes, []);
        assert!(land_of(&grown).len() >= width.min(254));
    }
}

#[test]
fn an_import_is_padded_only_if_it_cannot_be_read_without() {
    let import = |text: &str| {
        let import = Import::read(&text.replace('/', "\n")).unwrap();
        (import.board, import.notes.iter().map(|note| note.code()).collect::<Vec<_>>())
    };
    assert_eq!(import("###/#.#/###"), (board(".../.#./..."), vec!["swapped"]));
    assert_eq!(import("#"), (board(".../.#./..."), vec!["padded"]));
    assert_eq!(import("..../..../...."), (sea(3, 4), vec![]));
}

#[test]
fn an_import_fits_up_to_the_editors_limit() {
    let strip = |height: usize| format!("...\n.#.{}", "\n...".repeat(height - 2));
    assert!(Import::read(&strip(256)).is_ok());
    assert_eq!(Import::read(&strip(257)), Err(Error::TooLarge(Limit::Side(256))));
}

#[test]
fn the_editor_takes_no_prose_for_an_island() {
    assert_eq!(Import::read("Some notes\n\n##\nand a few more words"), Err(Error::NoLand));
    assert!(Import::read("##").is_ok());
    assert!(Import::read("My island\n##\n#.").is_ok());
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_fast_stroke_joins_its_cells_by_their_sides(from in (1..30_i32, 1..30_i32), to in (1..30_i32, 1..30_i32)) {
        let painted = with_line(sea(31, 31), from.into(), to.into());
        let land = land_of(&painted);
        prop_assert!(land.contains(&from) && land.contains(&to));
        prop_assert_eq!(painted.map().survey(), []);
        let way = Cell::from(to) - Cell::from(from);
        prop_assert_eq!(land.len() as i32, way.down.abs() + way.right.abs() + 1);
    }

    #[test]
    fn resizing_keeps_all_land_off_the_border(grid in scattered(8), rows in -2..300, columns in 0..14) {
        let resized = Board::from_rows(grid.text()).resized(rows, columns);
        prop_assert_eq!(shape_of(&land_of(&resized)), shape_of(&grid.all(b'#')));
        prop_assert!(!Grid::parse(&resized.to_string()).has_land_on_border(), "{resized}");
        // The size asked for, or else the land with one ring of water.
        let land = grid.all(b'#');
        let least = |along: fn(&Place) -> i32| {
            land.iter().map(along).max().unwrap() - land.iter().map(along).min().unwrap() + 3
        };
        prop_assert_eq!(resized.map().height(), rows.clamp(least(|&(row, _)| row), 256));
        prop_assert_eq!(resized.map().width(), columns.max(least(|&(_, column)| column)));
    }
}
