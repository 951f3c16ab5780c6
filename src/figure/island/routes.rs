//! Routes, with their straight and their diagonal steps in two colours.

use super::Overlay;
use super::paths::{centre, dots, trail};
use crate::figure::shape::{Path, Shape};
use crate::island::Cell;
use crate::island::cell::loop_steps;

/// The diagonal steps alone. They lie on top of the whole route, which has the colour of the
/// straight ones.
fn diagonals(steps: impl Iterator<Item = (Cell, Cell)>) -> Shape {
    let mut path = Path::default();
    let mut end = None;
    for (from, to) in steps.filter(|&(from, to)| (to - from).is_diagonal()) {
        if end != Some(from) {
            let (x, y) = centre(from);
            path.add('M', &[x, y]);
        }
        let (x, y) = centre(to);
        path.add('L', &[x, y]);
        end = Some(to);
    }
    path.shape("diagonal")
}

/// A bead between every two steps, so that they can be counted.
pub(super) fn beads(cells: &[Cell]) -> [Shape; 2] {
    let rims = dots(cells).shape("rims");
    [rims.clone(), Shape { class: "beads", ..rims }]
}

pub(super) fn closed_route(cells: &[Cell]) -> Vec<Shape> {
    let line = trail(cells).close().shape("route");
    vec![Shape { class: "halo", ..line.clone() }, line, diagonals(loop_steps(cells))]
}

/// A shortest route, with the boat on its first cell.
pub(super) fn answer(cells: &[Cell]) -> Vec<Shape> {
    let Some((x, y)) = cells.first().copied().map(centre) else { return Vec::new() };
    let boat = Shape::group(
        "vessel",
        vec![
            Shape::path("sail", "M1-1V-14Q7-9 8-1ZM-1-1V-10L-7-1Z"),
            Shape::path("hull", "M-9 1H9Q8 6 4 6H-5Q-8 5-9 1Z"),
        ],
    );
    let mut shapes = closed_route(cells);
    shapes.extend(beads(cells));
    shapes.push(Shape::group("boat", vec![boat]).with("transform", format!("translate({x} {y})")));
    shapes
}

/// Somebody's own route.
pub(super) fn attempt(overlay: &Overlay) -> Vec<Shape> {
    let cells = &overlay.attempt;
    let line = trail(cells).shape("attempt");
    let steps = cells.windows(2).map(|pair| (pair[0], pair[1]));
    let route = if overlay.is_attempt_counted {
        Shape::group("counted", [[line, diagonals(steps)], beads(cells)].concat())
    } else {
        let marked = dots(&[cells.as_slice(), &overlay.marks].concat()).shape("steps");
        Shape::group("uncounted", vec![line, marked])
    };
    let mut shapes = vec![
        trail(&overlay.detour).shape("detour"),
        trail(&overlay.rest).shape("rest"),
        dots(&overlay.rest).shape("rest-steps"),
        route,
    ];
    if let Some(&first) = cells.first() {
        shapes.push(Shape::circle("start", centre(first), 6));
    }
    if let Some(head) = overlay.head {
        shapes.push(Shape::circle("head", centre(head), 5));
    }
    if let Some((x, y)) = overlay.fault.map(centre) {
        shapes.push(Shape::circle("fault", (x, y), 8));
        let mut cross = Path::default();
        cross.line(&[(x - 3, y - 3), (x + 3, y + 3)]).line(&[(x - 3, y + 3), (x + 3, y - 3)]);
        shapes.push(cross.shape("cross"));
    }
    shapes
}
