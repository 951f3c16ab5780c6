//! Verdicts on other people's routes.

use crate::common::legality::{broken_rule, is_diagonal, length_of};
use crate::common::search::{best_reading, cost};
use crate::common::{
    Grid, NAMES, Place, cells, file, grid_in, json, length_in, places, scattered, seeded,
};
use proptest::prelude::*;
use shortway::{BigUint, Cell, Length, MapOptions, Problem, Verdict, read_map};

/// The verdict on a drawing. In both texts `/` ends a row.
fn drawn(map: &str, drawing: &str) -> Verdict {
    let options = MapOptions::default();
    let island = read_map(map.replace('/', "\n"), &options).unwrap();
    island.check_drawing(drawing.replace('/', "\n"), &options).unwrap().verdict
}

fn at(problem: Problem, row: i32, column: i32) -> Verdict {
    Verdict::Invalid(problem, Some(Cell::new(row, column)))
}

const ROCK: &str = "...../...../..#../...../.....";

#[test]
fn each_broken_rule_is_named_with_its_cell() {
    let check = |route: &[Place]| Grid::parse(ROCK).island().check_route(&cells(route)).verdict;
    assert_eq!(check(&[(1, 2), (2, 3), (3, 2), (2, 1)]), Verdict::Shortest);
    assert_eq!(check(&[(2, 1), (3, 2), (2, 3), (1, 2), (2, 1)]), Verdict::Shortest);
    assert_eq!(check(&[(2, 2), (i32::MIN, i32::MAX)]), at(Problem::OffMap, i32::MIN, i32::MAX));
    assert_eq!(check(&[(0, 0), (2, 2), (4, 4)]), at(Problem::OnLand, 2, 2));
    assert_eq!(check(&[(1, 2), (2, 3), (3, 2)]), at(Problem::Gap, 3, 2));
    assert_eq!(check(&[]), Verdict::Invalid(Problem::Gap, None));
    assert_eq!(check(&[(1, 2), (2, 3), (2, 3), (3, 2), (2, 1)]), at(Problem::Repeats, 2, 3));
    assert_eq!(check(&[(0, 0), (1, 1), (0, 1), (1, 0)]), at(Problem::Crosses, 0, 1));
    assert_eq!(check(&[(0, 0), (0, 1), (1, 1)]), at(Problem::MissesLand, 2, 2));
}

#[test]
fn the_puzzles_own_drawings_are_read() {
    let example = &json("cases/puzzle.json")["example"];
    let check = |rows| drawn(&grid_in(&example["map"]).text(), &grid_in(rows).text());
    assert_eq!(check(&example["oneShortest"]), Verdict::Shortest);
    let longer = &example["oneLonger"];
    assert_eq!(check(&longer["drawn"]), Verdict::Longer(length_in(longer)));
}

#[test]
fn faulty_drawings_get_a_verdict_and_no_error() {
    let rock = ".../.#./...";
    assert_eq!(drawn(rock, "ooo/o#o/ooo"), Verdict::Longer(Length { straight: 8, diagonal: 0 }));
    assert_eq!(drawn(rock, ".o./ooo/.o."), at(Problem::OnLand, 1, 1));
    assert_eq!(drawn(rock, ".o./o#o/..."), at(Problem::Gap, 1, 0));
    assert_eq!(drawn(rock, rock), Verdict::Invalid(Problem::Gap, None));
    assert_eq!(drawn(rock, ".o./o.o/.o."), at(Problem::MapChanged, 1, 1));
    assert_eq!(drawn(rock, ".o#/o#o/.o."), at(Problem::MapChanged, 0, 2));
    assert_eq!(drawn(rock, ".o./o#o/.o?"), at(Problem::MapChanged, 2, 2));
    assert_eq!(drawn(rock, ".o./o#o/.o"), at(Problem::MapChanged, 2, 0));
    assert_eq!(drawn(rock, ".o./o#o/.o./..."), Verdict::Invalid(Problem::MapChanged, None));
    assert_eq!(drawn(rock, ""), Verdict::Invalid(Problem::MapChanged, None));
    assert_eq!(drawn("..../.#../..#./....", ".o../o#o./.o#./...."), at(Problem::MissesLand, 2, 2));
}

#[test]
fn a_drawing_with_an_extra_row_that_holds_a_mark_is_of_another_map() {
    let solved = "...../..o../.o#o./..o../.....";
    for extra in ["..o..", "o....", "ooooo", "oooo.", "o"] {
        for drawing in [format!("{extra}/{solved}"), format!("{solved}/{extra}")] {
            for (water, mark) in [(".", "o"), (".", "*"), (" ", "o")] {
                let drawing = drawing.replace('.', water).replace('o', mark);
                let verdict = drawn(&ROCK.replace('.', water), &drawing);
                assert!(matches!(verdict, Verdict::Invalid(Problem::MapChanged, _)), "{drawing}");
            }
        }
    }
}

#[test]
fn a_drawing_may_use_other_symbols_and_forms() {
    assert_eq!(drawn(".../.#./...", ".*./*#*/.*."), Verdict::Shortest);
    assert_eq!(drawn(".../.#./...", "Answer:\r\n.o.\r\no#o\r\n.o.\r\n"), Verdict::Shortest);
    assert_eq!(drawn("0,0,0/0,1,0/0,0,0", ".o./o#o/.o."), Verdict::Shortest);
    assert_eq!(drawn("0,0,0/0,1,0/0,0,0", "0,o,0/o,1,o/0,o,0"), Verdict::Shortest);
    assert_eq!(drawn(".../.o./...", ".*./*o*/.*."), Verdict::Shortest);
}

#[test]
fn a_scribble_is_unknown_and_not_a_guess() {
    let sea = Grid(vec![".".repeat(21); 21]).with(&[(10, 10), (10, 11)], "#");
    // An odd number of marks needs a diagonal, and proving that means trying everything.
    assert_eq!(drawn(&sea.text(), &sea.text().replace('.', "o")), Verdict::Unknown);
}

#[test]
fn many_ambiguous_corners_do_not_multiply() {
    let britain =
        Grid::parse(&String::from_utf8(file("www/app/coasts/great-britain-256.txt")).unwrap());
    let island = britain.island();
    let shortest = places(&island.circumnavigate().route);
    // Every second diagonal step gets its outer corner, which can be joined up in two ways.
    let outer_corner = |step: &[Place]| {
        let ((from_row, from_column), (to_row, to_column)) = (step[0], step[1]);
        let is_south_east_or_north_west = to_row - from_row == to_column - from_column;
        if is_south_east_or_north_west { (from_row, to_column) } else { (to_row, from_column) }
    };
    let diagonals = shortest.windows(2).filter(|step| is_diagonal(step[0], step[1]));
    let corners: Vec<Place> = diagonals.step_by(2).map(outer_corner).collect();
    let added = corners.len() as i32;
    let drawing = britain.with(&shortest, "o").with(&corners, "o").text();
    let expected = island.length() + Length { straight: 2 * added, diagonal: -added };
    assert_eq!(drawn(&britain.text(), &drawing), Verdict::Longer(expected));
}

/// One cell of a route is taken out (kind 0), moved (kind 1), or gets a new one before it (the
/// other kinds).
#[derive(Debug)]
struct Edit {
    index: usize,
    kind: u8,
    down: i32,
    right: i32,
}

fn edits(most: usize) -> impl Strategy<Value = Vec<Edit>> {
    let edit = (0..99_usize, 0..6_u8, -1..=1, -1..=1).prop_map(|(index, kind, down, right)| Edit {
        index,
        kind,
        down,
        right,
    });
    prop::collection::vec(edit, 0..most)
}

/// A legal route with some cells put in, taken out or moved.
fn spoiled(grid: &Grid, edits: &[Edit]) -> Vec<Place> {
    let mut route = places(&grid.island().circumnavigate().route);
    for edit in edits {
        let index = edit.index % route.len();
        let (row, column) = route[index];
        let near = (row + edit.down, column + edit.right);
        match edit.kind {
            0 if route.len() > 1 => {
                route.remove(index);
            }
            1 => route[index] = near,
            _ => route.insert(index, near),
        }
    }
    route
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn verdicts_on_cells_match_the_plain_rules(grid in scattered(4), edits in edits(3)) {
        let route = spoiled(&grid, &edits);
        prop_assume!(route.first() != route.last());
        let check = grid.island().check_route(&cells(&route));
        match (check.verdict, broken_rule(&grid, &route)) {
            (Verdict::Invalid(problem, _), rule) => prop_assert_eq!(Some(problem.code()), rule),
            (verdict, rule) => {
                prop_assert_eq!((rule, check.length()), (None, Some(length_of(&route))));
                prop_assert_eq!(verdict == Verdict::Shortest, length_of(&route) == check.best);
            }
        }
    }

    #[test]
    fn a_drawing_is_read_as_its_shortest_legal_loop(grid in scattered(3), edits in edits(6)) {
        let mut route = spoiled(&grid, &edits);
        route.retain(|&cell| grid.is_water(cell));
        prop_assume!(!route.is_empty());
        let drawing = grid.with(&route, "o");
        let marks = drawing.all(b'o');
        let check = grid.island().check_drawing(drawing.text(), &MapOptions::default()).unwrap();
        prop_assert_ne!(check.verdict, Verdict::Unknown);
        prop_assert_eq!(check.length().map(cost), best_reading(&grid, &mut vec![marks[0]], &marks));
    }

    #[test]
    fn every_shortest_route_is_accepted_as_a_drawing(grid in scattered(12), pick: u64) {
        let island = grid.island();
        let index = island.count_routes().unwrap().map_or(BigUint::ZERO, |count| pick % count);
        let text = island.nth_route(&index).unwrap().text;
        prop_assert_eq!(drawn(&grid.text(), &text), Verdict::Shortest);
    }
}

/// Widths of 3 to 8, so that most names are as long as the rows of one map.
fn maps_to_draw_on() -> Vec<String> {
    let strip = |land: usize| format!("{0}\n.{1}.\n{0}", ".".repeat(land + 2), "#".repeat(land));
    let clean = String::from_utf8(file("tests/data/maps/clean.txt")).unwrap();
    let with_margin = ".......\n.......\n...#...\n..##...\n.......\n.......".into();
    (1..=3).map(strip).chain([clean.trim_end().into(), with_margin]).collect()
}

/// Solves the map, rewrites the answer and has it checked.
fn assert_still_shortest(map: &str, rewrite: impl Fn(&str) -> String) {
    let options = MapOptions::default();
    let island = read_map(map, &options).unwrap();
    let drawing = rewrite(&island.circumnavigate().text);
    let verdict = island.check_drawing(&drawing, &options).map(|check| check.verdict);
    assert_eq!(verdict, Ok(Verdict::Shortest), "{drawing:?}");
}

#[test]
fn a_right_drawing_under_a_name_is_shortest() {
    for map in maps_to_draw_on() {
        for name in NAMES {
            assert_still_shortest(&map, |drawing| format!("{name}\n{drawing}"));
        }
    }
}

#[test]
fn a_right_drawing_on_spaces_is_shortest_with_its_line_ends_trimmed() {
    let trimmed = |text: &str| text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
    for map in maps_to_draw_on() {
        assert_still_shortest(&map.replace('.', " "), trimmed);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_right_drawing_in_symbols_of_its_own_is_shortest(
        grid in scattered(8),
        symbols in prop::sample::select(vec!["10o", "102", "X~o", "X~*"]),
        between in prop::sample::select(vec!["", " ", ","]),
    ) {
        // With a margin, the first and the last row have no symbol in common with the map.
        let sea = ".".repeat(grid.0[0].len());
        for map in [grid.text(), format!("{sea}\n{}\n{sea}", grid.text())] {
            let own = |cell| {
                let index = "#.o".find(cell).unwrap();
                &symbols[index..=index]
            };
            let row = |row: &str| row.chars().map(own).collect::<Vec<_>>().join(between);
            assert_still_shortest(&map, |text| text.lines().map(row).collect::<Vec<_>>().join("\n"));
        }
    }
}
