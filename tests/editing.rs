//! The editor's board, its figure and its proof.

mod common;

use common::search::{all_routes, cost};
use common::{Grid, Place, scattered, seeded};
use proptest::prelude::*;
use shortway::widget::{Board, Overlay, Shape, island_figure};
use shortway::{Cell, Length};

fn board(rows: &str) -> Board {
    Board::from_rows(rows.replace('/', "\n"))
}

fn sea(height: usize, width: usize) -> Board {
    Board::from_rows(vec![".".repeat(width); height].join("\n"))
}

fn land_of(board: &Board) -> Vec<Place> {
    Grid::parse(&board.to_string()).all(b'#')
}

#[test]
fn a_stroke_on_the_border_grows_that_side_only() {
    let painted = sea(3, 3).painted(Cell::new(1, 1), Cell::new(1, 0), true);
    assert_eq!(painted.grown(), (board("...../..##./....."), Cell::new(0, 2)));
}

#[test]
fn the_sea_stops_growing_at_its_limit_and_its_border_stays_water() {
    for width in 252..=256 {
        let (grown, _) = sea(3, width).painted(Cell::new(1, -5), Cell::new(1, 300), true).grown();
        assert!(grown.map().width() <= 256);
        assert_eq!(Board::import(grown.to_string().as_bytes()).unwrap().notes, []);
        assert!(land_of(&grown).len() >= width.min(254));
    }
}

#[test]
fn an_import_is_padded_only_if_it_cannot_be_read_without() {
    let import = |text: &str| {
        let import = Board::import(text.replace('/', "\n").as_bytes()).unwrap();
        (import.board, import.notes.iter().map(|note| note.code()).collect::<Vec<_>>())
    };
    assert_eq!(import("###/#.#/###"), (board(".../.#./..."), vec!["swapped"]));
    assert_eq!(import("#"), (board(".../.#./..."), vec!["padded"]));
    assert_eq!(import("..../..../...."), (sea(3, 4), vec![]));
}

#[test]
fn a_change_of_length_shows_its_sign() {
    let signed = |straight, diagonal| Length { straight, diagonal }.signed();
    assert_eq!([signed(0, 0), signed(0, 1), signed(-2, 0)], ["+0", "+√2", "−2"]);
    assert_eq!(
        [signed(2, -1), signed(-2, 2), signed(-2, 1)],
        ["+(2 − √2)", "+(2√2 − 2)", "−(2 − √2)"]
    );
}

/// The cells in which the parts of a path of this class start.
fn cells_of(shapes: &[Shape], class: &str) -> Vec<Place> {
    let all = shapes.iter().flat_map(|shape| &shape.children);
    let path = &all.into_iter().find(|shape| shape.class == class).unwrap().attributes[0].1;
    let start = |part: &str| {
        let (x, y) = part.split('h').next().unwrap().split_once(' ').unwrap();
        (y.parse::<i32>().unwrap() / 20, x.parse::<i32>().unwrap() / 20)
    };
    let mut cells: Vec<Place> = path.split('M').skip(1).map(start).collect();
    cells.sort_unstable();
    cells
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_fast_stroke_leaves_no_gaps(from in (1..30, 1..30), to in (1..30, 1..30)) {
        let painted = sea(31, 31).painted(Cell::new(from.0, from.1), Cell::new(to.0, to.1), true);
        let (land, notes) = (land_of(&painted), painted.map().survey());
        prop_assert!(land.contains(&from) && land.contains(&to));
        prop_assert!(notes.iter().all(|note| note.code() == "corner-contact"));
    }

    #[test]
    fn resizing_keeps_all_land_off_the_border(grid in scattered(8), rows in -2..300, columns in 0..14) {
        let resized = Board::from_rows(grid.text()).resized(rows, columns);
        let shape = |land: Vec<Place>| land.iter().map(|p| (p.0 - land[0].0, p.1 - land[0].1)).collect::<Vec<_>>();
        prop_assert_eq!(shape(land_of(&resized)), shape(grid.all(b'#')));
        prop_assert_eq!(Grid::parse(&resized.to_string()).island().notes().len(), 0);
        prop_assert!(rows < 10 || resized.map().height() == rows.min(256));
    }

    #[test]
    fn the_shadings_hold_exactly_their_cells(grid in scattered(4)) {
        let island = grid.island();
        let overlay = Overlay { corridor: true, free_land: true, ..Overlay::default() };
        let shapes = island_figure(&Board::from_rows(grid.text()), &overlay).shapes;

        let is_free = |place: &Place| {
            let filled = Board::import(grid.with(&[*place], "#").text().as_bytes()).unwrap();
            Grid::parse(&filled.board.to_string()).island().length() == island.length()
        };
        let free: Vec<Place> = grid.all(b'.').into_iter().filter(is_free).collect();
        prop_assert_eq!(cells_of(&shapes, "plot"), free);

        prop_assume!(island.count_routes().unwrap().is_some());
        let mut used = all_routes(&grid, cost(island.length())).concat();
        used.sort_unstable();
        used.dedup();
        prop_assert_eq!(cells_of(&shapes, "shade"), used);
    }

    #[test]
    fn the_octagons_sides_add_up_to_the_answer(grid in scattered(12)) {
        let sides = Board::from_rows(grid.text()).proof().unwrap().sides;
        prop_assert!(sides.iter().all(|side| side.straight * side.diagonal == 0));
        prop_assert_eq!(sides.into_iter().fold(Length::default(), |a, b| a + b), grid.island().length());
    }
}
