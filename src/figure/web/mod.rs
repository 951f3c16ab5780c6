//! The picture of the web, its two creatures and the working.

mod creatures;
mod crop;
mod garden;
mod geometry;
mod hunt;
mod labeller;
mod labels;
mod leap;
mod names;
mod pointing;
mod seats;
mod stage;
pub(crate) mod steps;
mod threads;
mod triangle;

pub(crate) use crop::Crop;
pub(crate) use hunt::Hunt;
pub(crate) use pointing::{chosen_point, creature_at, nearest_point};
pub(crate) use stage::{WebStage, WebView};

use serde::Deserialize;
use tsify::Tsify;

use super::shape::{Figure, Shape};
use crate::spider::Jump;
use geometry::{ends, line};
use leap::leap_offset;
use seats::Seat;
use steps::Light;
use triangle::{Altitude, triangle};

/// The figure's words, which depend on the language.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
pub(crate) struct Labels {
    /// The jump's length, such as `4.64`, or `d ≈ 4.64` beside the triangle.
    pub(crate) length: String,
    /// The name of the jump as a side of the triangle.
    pub(crate) side: String,
    /// The name of the angle at the centre.
    pub(crate) angle: String,
}

/// What to show on the web.
#[derive(Clone, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "the layers are independent")]
pub struct WebOverlay {
    /// The jump as a line.
    pub jump: bool,
    /// Its length beside it.
    pub length: bool,
    /// The shortest walk along the threads.
    pub walk: bool,
    /// The triangle with the names of its parts.
    pub triangle: bool,
    /// The part that the step or the hint on screen speaks of.
    pub lit: Option<Light>,
    /// Ring the spider (0) or the fly (1).
    pub selected: Option<usize>,
    /// Mark where a jump of this length lands.
    pub miss: Option<f64>,
    pub(crate) hunt: Option<Hunt>,
}

/// Layers that are off stay as empty groups, so that a redraw keeps every element in its place.
fn spider_figure(jump: Jump, crop: Crop, overlay: &WebOverlay, words: &Labels) -> Figure {
    let jump = crop.drawn(jump);
    let hunt = overlay.hunt.as_ref();
    let seats = match hunt {
        Some(_) => Seat::in_search(jump),
        None => Seat::of_both(jump, overlay.triangle),
    };
    let [spider, fly] = seats;

    let altitude = (overlay.lit == Some(Light::Altitude)).then(|| Altitude::of(jump).shapes());
    let working = overlay.triangle.then(|| triangle(jump));
    let walk = overlay.walk.then(|| vec![line("walk", &threads::walk(jump, overlay.triangle))]);
    let answer = overlay.jump.then(|| vec![line("jump", &ends(jump))]);
    let selection = overlay.selected.map(|end| vec![seats[end].selection()]);
    let miss = overlay.miss.map(|length| leap::miss(jump, length));
    let is_fly_hidden = hunt.is_some_and(|hunt| hunt.flies.is_empty());
    let fly_body = if is_fly_hidden { Vec::new() } else { creatures::fly() };
    // In a search the labels leave no room for the fly, which would give it away.
    let kept_clear = if hunt.is_some() { &seats[..1] } else { &seats[..] };

    let layer = |class, shapes: Option<Vec<Shape>>| Shape::group(class, shapes.unwrap_or_default());
    let shapes = vec![
        Shape::group("garden", garden::garden(crop)),
        Shape::group("web", threads::threads(jump.web)),
        layer("proof", altitude),
        layer("working", working),
        layer("walking", walk),
        layer("answer", answer),
        layer("selection", selection),
        layer("hunt", hunt.map(|hunt| hunt.shapes(crop, fly.percent))),
        fly.creature("fly", fly_body),
        spider.creature("spider", creatures::spider()),
        layer("leaping", miss),
        Shape::group("names", labels::labels(jump, crop, overlay, words, kept_clear)),
        Shape::group("targets", threads::targets(jump.web)),
    ];
    Figure { view_box: crop.view_box(), shapes }
}

#[cfg(test)]
mod tests;
