//! The part of the web that the picture shows. An exercise leaves out what plays no part in it.

use kurbo::{Rect, Vec2};

use super::geometry::{LETTER_RADIUS, location_of, polar};
use crate::figure::Position;
use crate::spider::search::{Clue, Search};
use crate::spider::{Jump, Web};

/// Half the side of the picture of a whole web.
pub(super) const HALF_SIDE: f64 = 1290.0;
/// Round a sector: room for the spider's legs, and for a letter.
const MARGIN: f64 = 150.0;
/// A narrow sector is widened to this, so that it is still seen to be part of a web.
const LEAST_SIDE: f64 = 1100.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Crop {
    /// The web with only the rings that are drawn. The outermost has the same radius whatever their
    /// number.
    pub(super) web: Web,
    pub(super) frame: Rect,
}

impl Crop {
    pub(crate) fn whole(web: Web) -> Self {
        Self { web, frame: Rect::new(-HALF_SIDE, -HALF_SIDE, HALF_SIDE, HALF_SIDE) }
    }

    /// The web out to this ring, but with at least two, since a single ring would not look like a
    /// web.
    fn up_to(web: Web, ring: i32) -> Self {
        Self::whole(Web { rings: ring.max(2).min(web.rings), ..web })
    }

    pub(crate) fn of_jump(jump: Jump) -> Self {
        Self::up_to(jump.web, jump.spider.ring.max(jump.fly.ring))
    }

    /// On a radial the fly may be on any ring, so there it is the other radials that are left out.
    pub(crate) fn of_search(Search { web, spider, clue, .. }: Search) -> Self {
        let radial = match clue {
            Clue::Ring(ring) => return Self::up_to(web, ring.max(spider.ring)),
            Clue::Radial(radial) => radial,
        };
        let turn = if spider.ring == 0 { 0 } else { web.turn(web.at(radial, 1), spider) };
        // The sector holds the centre, the spider, and the letters from the clue's radial to the
        // spider's.
        let mut sector = Rect::ZERO;
        for gaps in turn.min(0)..=turn.max(0) {
            let letter = polar(web, f64::from(radial + gaps), LETTER_RADIUS - 50.0);
            sector = sector.union_pt(letter.to_point());
        }
        let sector = sector.union_pt(location_of(web, spider).to_point()).inflate(MARGIN, MARGIN);
        let size = (sector.width().max(LEAST_SIDE), sector.height().max(LEAST_SIDE));
        Self { web, frame: Rect::from_center_size(sector.center(), size).round() }
    }

    /// The jump on the web that is drawn.
    pub(super) fn drawn(self, jump: Jump) -> Jump {
        Jump { web: self.web, ..jump }
    }

    /// The picture's width divided by its height.
    pub(super) fn aspect_ratio(self) -> f64 {
        self.frame.width() / self.frame.height()
    }

    pub(super) fn view_box(self) -> String {
        let frame = self.frame;
        let [x, y, width, height] =
            [frame.x0, frame.y0, frame.width(), frame.height()].map(|units| units as i32);
        format!("{x} {y} {width} {height}")
    }

    pub(super) fn location_at(self, (x, y): Position) -> Vec2 {
        let frame = self.frame;
        Vec2::new(frame.x0 + x * frame.width(), frame.y0 + y * frame.height())
    }
}
