//! The description of what a picture shows besides the land and the sea.

use std::rc::Rc;

use super::{ProofStep, Window};
use crate::island::cell_set::CellSet;
use crate::island::review::Review;
use crate::island::{Board, Cell, Offset, Verdict};

/// What a click on a cell does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    /// Adds land, or takes it away.
    Draw,
    Erase,
    /// In a challenge: adds land, or takes a change back.
    Add,
    /// In a challenge: washes land away, or takes a change back.
    Wash,
    /// Leads a route there.
    Steer,
}

/// What to show on top of the land and the sea.
#[derive(Clone, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is an independent layer")]
pub struct Overlay {
    /// A shortest route.
    pub route: Vec<Cell>,
    /// Shade the cells that some shortest route uses.
    pub corridor: bool,
    /// Shade the water that could be land without lengthening the route.
    pub free_land: bool,
    pub fences: bool,
    /// In a challenge: the board whose fences stand in the background.
    pub fenced: Option<Board>,
    /// In a challenge: the cells that were changed.
    pub changed: Vec<Cell>,
    /// One stretch of a shortest route, as a hint.
    pub stretch: bool,
    pub proof: Option<ProofStep>,
    /// Somebody's own route. It ends on its first cell once it is closed.
    pub attempt: Vec<Cell>,
    /// Whether the page counts that route's steps, which then have the two colours of the count.
    pub is_attempt_counted: bool,
    /// A part of that route which waits to be joined again.
    pub rest: Vec<Cell>,
    /// The cell from which that route goes on.
    pub head: Option<Cell>,
    /// The marks of a drawing that could not be put in order.
    pub marks: Vec<Cell>,
    /// A stretch of that route which can be shortened.
    pub detour: Vec<Cell>,
    /// The cell at which that route breaks a rule.
    pub fault: Option<Cell>,
    /// The cell that the keys act on.
    pub cursor: Option<Cell>,
    pub click: Option<Click>,
    /// The cell under the mouse.
    pub pointer: Option<Cell>,
    /// The rows and columns on each side that lie outside the picture.
    pub margin: Offset,
    /// What the picture shows, not counting that margin. Left out, it is the whole board.
    pub(crate) window: Option<Window>,
    /// Land that has just been filled in, which the page may animate.
    pub(crate) fill: Option<Rc<CellSet>>,
}

impl Overlay {
    pub(crate) fn of(review: &Review) -> Self {
        let mut attempt = review.check.route.clone();
        // A route of three or more cells whose ends are neighbours is drawn closed.
        if let [first, _, .., last] = attempt[..]
            && (first - last).steps() == 1
        {
            attempt.push(first);
        }
        Self {
            attempt,
            marks: review.unordered.as_ref().map_or(Vec::new(), |drawing| drawing.marks.clone()),
            detour: review.advice.as_ref().map_or(Vec::new(), |advice| advice.detour.clone()),
            fault: match review.check.verdict {
                Verdict::Invalid(_, cell) => cell,
                _ => None,
            },
            ..Self::default()
        }
    }
}
