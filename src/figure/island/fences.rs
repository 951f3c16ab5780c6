//! The eight fences, drawn alike in figures, hints, challenges and the proof.

use super::paths::{arriving, centre, dots, trail};
use super::{Overlay, ProofStep, UNIT};
use crate::figure::shape::{Path, Shape, Spot};
use crate::island::fences::Fences;
use crate::island::{Board, Cell, Map, Offset};

/// The tinted octagon, which goes under the land, and the fences, which go over it.
pub(super) fn shapes(map: &Map, overlay: &Overlay) -> (Shape, Shape) {
    let land = overlay.fenced.as_ref().map_or(map, Board::map);
    let mut inside = Vec::new();
    let mut rails = Vec::new();
    if let Some(class) = class(overlay)
        && let Some(fences) = Fences::around(&land.row_ends())
    {
        let corners: Vec<Cell> = (0..8).map(|fence| fences.corner(fence)).collect();
        inside.push(Shape::group(class, vec![trail(&corners).close().shape("octagon")]));
        rails.push(Shape::group(class, (0..8).map(|fence| rail(&fences, fence)).collect()));
        if has_posts(overlay) {
            rails.extend(posts(&fences));
        }
    }
    (Shape::group("inside", inside), Shape::group("fences", rails))
}

/// `None` if no fences are shown. The class says how they move, and another class makes a new
/// element, which starts its motion anew.
fn class(overlay: &Overlay) -> Option<&'static str> {
    match overlay.proof {
        Some(ProofStep::Fences) => Some("fence closing"),
        Some(_) => Some("fence"),
        None if overlay.fenced.is_some() => Some("fence moving"),
        None if overlay.fences => Some("fence closing"),
        None => None,
    }
}

fn has_posts(overlay: &Overlay) -> bool {
    match overlay.proof {
        Some(step) => matches!(step, ProofStep::Fences | ProofStep::Touches),
        None => overlay.fenced.is_none(),
    }
}

fn moved((x, y): Spot, way: Offset) -> Spot {
    (x + way.right, y + way.down)
}

/// One fence. It ends just past its two corners: by half a cell, and by more round a large island,
/// whose cells are tiny on screen.
fn rail(fences: &Fences, fence: usize) -> Shape {
    let perimeter = fences.length().value() as i32;
    let overhang = (UNIT / 2).max(perimeter * UNIT / 80);
    let step = Offset::step(fence);
    // A diagonal step is √2 long, and 7/10 is about 1/√2.
    let past = step * if step.is_diagonal() { overhang * 7 / 10 } else { overhang };
    let (from, to) = fences.side(fence);
    let ends = [moved(centre(from), past * -1), moved(centre(to), past)];
    let wire = Path::default().line(&ends).shape("wire");
    // It slides in from outside, after the fences before it.
    let start = Fences::outward(fence) * (2 + perimeter / 12);
    arriving("rail", start, f64::from(fence as u32) / 8.0, vec![wire])
}

/// A dot on the cell that stops each fence, and a tie from there to the fence.
fn posts(fences: &Fences) -> [Shape; 2] {
    let cells: Vec<Cell> = (0..8).map(|fence| fences.post(fence)).collect();
    let mut ties = Path::default();
    for (fence, &post) in cells.iter().enumerate() {
        let outward = Fences::outward(fence);
        let way = outward * if outward.is_diagonal() { UNIT / 2 } else { UNIT };
        ties.line(&[centre(post), moved(centre(post), way)]);
    }
    [ties.shape("tie"), dots(&cells).shape("post")]
}
