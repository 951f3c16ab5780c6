//! The eight fences round the land, which fix the length of a shortest route.
//!
//! Every route reaches all eight, and the octagon that they bound is itself a route. The proof
//! that nothing beats it is in `docs/teaching.md`.

use super::cell::{Cell, Offset};
use super::length::Length;

/// Fence `k` is the one that a clockwise route follows in heading `k`, so fence 0 is the northern.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fences {
    /// For each fence, a land cell that reaches furthest towards it.
    posts: [Cell; 8],
}

impl Fences {
    /// `None` without land.
    pub(crate) fn around(land: &[Cell]) -> Option<Self> {
        let mut posts = [*land.first()?; 8];
        for (fence, post) in posts.iter_mut().enumerate() {
            let outward = Self::outward(fence);
            *post = *land.iter().max_by_key(|&&cell| outward.reach(cell))?;
        }
        Some(Self { posts })
    }

    /// The direction from the land to a fence.
    pub(crate) fn outward(fence: usize) -> Offset {
        Offset::step(fence + 6)
    }

    pub(crate) fn post(&self, fence: usize) -> Cell {
        self.posts[fence % 8]
    }

    /// How far out a fence stands: one past the land.
    fn distance(&self, fence: usize) -> i32 {
        Self::outward(fence).reach(self.post(fence)) + 1
    }

    pub(crate) fn length(&self) -> Length {
        Self::length_round(std::array::from_fn(|fence| self.distance(fence) - 1))
    }

    /// How many lines the straight fences and the diagonal ones move out in all, for this change of length.
    pub(crate) fn moves_for(change: Length) -> (i32, i32) {
        (change.diagonal + change.straight / 2, change.diagonal + change.straight)
    }

    /// The length round land that reaches so far towards each fence.
    pub(crate) fn length_round(reaches: [i32; 8]) -> Length {
        let sum = |first: usize| (0..4).map(|n| reaches[first + 2 * n] + 1).sum::<i32>();
        let (along_axes, along_diagonals) = (sum(0), sum(1));
        Length {
            straight: 2 * (along_diagonals - along_axes),
            diagonal: 2 * along_axes - along_diagonals,
        }
    }

    /// Whether land in this cell would leave every fence where it is.
    pub(crate) fn enclose(&self, cell: Cell) -> bool {
        (0..8).all(|fence| Self::outward(fence).reach(cell) < self.distance(fence))
    }

    /// The cell where every shortest route first has to be on a fence.
    pub(crate) fn touch(&self, fence: usize) -> Cell {
        self.post(fence) + Self::outward(fence - fence % 2)
    }

    /// The corner of the octagon at which a fence's side ends.
    pub(crate) fn corner(&self, fence: usize) -> Cell {
        let touch = self.touch(fence);
        let to_go = self.distance(fence + 1) - Self::outward(fence + 1).reach(touch);
        // Each step along a fence comes exactly one nearer to the next fence.
        touch + Offset::step(fence) * to_go
    }

    /// The two ends of the octagon's side along a fence. They may be one cell.
    pub(crate) fn side(&self, fence: usize) -> (Cell, Cell) {
        (self.corner(fence + 7), self.corner(fence))
    }
}
