//! The picture of a board, and of all that can be shown on it.

mod coast;
mod fences;
mod labels;
mod layers;
mod overlay;
mod paths;
mod proof;
mod reorder;
mod routes;
mod stage;
mod window;

pub use overlay::{Click, Overlay};
pub use proof::ProofStep;
pub(crate) use stage::{IslandStage, IslandView};
pub(crate) use window::{InView, Window};

use crate::figure::shape::{Figure, Path, Shape};
use crate::island::Board;
use crate::island::corridor::Corridor;
use paths::{squares, trail};

/// The side of a cell.
const UNIT: i32 = 20;

/// Layers that are off stay as empty groups, so that a redraw keeps every element in its place.
pub fn island_figure(board: &Board, overlay: &Overlay) -> Figure {
    let map = board.map();
    let window = match overlay.window {
        Some(window) => window.shifted(overlay.margin),
        None => Window::whole(map),
    };

    let mut shading = Vec::new();
    let mut free_land = Vec::new();
    let mut proof = Vec::new();
    let mut hint = Vec::new();
    // These four layers need land.
    if let Some(corridor) = Corridor::around(map) {
        if overlay.corridor {
            shading.push(layers::shaded_corridor(&corridor));
        }
        if overlay.free_land {
            free_land.push(layers::free_land(map, &corridor));
        }
        if let Some(step) = overlay.proof {
            proof = proof::shapes(&corridor, step, window);
        }
        if overlay.stretch {
            let stretch = reorder::widest_part(&corridor, &corridor.first_route());
            hint.push(trail(&stretch).shape("stretch"));
        }
    }

    let (shallows, land) = coast::shapes(map);
    let (inside, rails) = fences::shapes(map, overlay);
    let filling = overlay.fill.as_deref().map(layers::enclosed_water);
    let shapes = vec![
        Path::default().rectangle(window.corner, window.size).shape("sea"),
        inside,
        shallows,
        Shape::group("corridor", shading),
        Shape::group("free-land", free_land),
        land,
        Shape::group("filling", Vec::from_iter(filling)),
        layers::grid(map, 0).shape("grid"),
        Shape::group("open-sea", layers::open_sea(map, overlay.click)),
        rails,
        Shape::group("challenge", layers::changed_cells(map, &overlay.changed)),
        Shape::group("answer", routes::answer(&overlay.route)),
        Shape::group("proof", proof),
        Shape::group("own", routes::attempt(overlay)),
        Shape::group("hint", hint),
        squares(overlay.cursor.as_slice(), 1).shape("cursor"),
        Shape::group("pointer", Vec::from_iter(layers::click_preview(map, overlay))),
    ];
    Figure { view_box: window.view_box(), shapes }
}

#[cfg(test)]
mod tests;
