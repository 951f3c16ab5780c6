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

    /// The direction from the land to a fence: to the left of its heading.
    pub(crate) fn outward(fence: usize) -> Offset {
        Offset::step(fence + 6)
    }

    pub(crate) fn post(&self, fence: usize) -> Cell {
        self.posts[fence % 8]
    }

    /// How far the land reaches towards a fence.
    pub(crate) fn reach(&self, fence: usize) -> i32 {
        Self::outward(fence).reach(self.post(fence))
    }

    /// How far out a fence stands: one past the land.
    fn distance(&self, fence: usize) -> i32 {
        self.reach(fence) + 1
    }

    pub(crate) fn length(&self) -> Length {
        Self::length_round(std::array::from_fn(|fence| self.reach(fence)))
    }

    /// The inverse of `length_round`: by how many lines in all the four straight fences move out,
    /// and by how many the four diagonal ones, if the length changes by this much.
    pub(crate) fn moves_for(change: Length) -> (i32, i32) {
        (change.diagonal + change.straight / 2, change.diagonal + change.straight)
    }

    /// The length round land that reaches so far towards each fence.
    pub(crate) fn length_round(reaches: [i32; 8]) -> Length {
        let distance = |fence: usize| reaches[fence] + 1;
        let along_axes = distance(0) + distance(2) + distance(4) + distance(6);
        let along_diagonals = distance(1) + distance(3) + distance(5) + distance(7);
        Length {
            straight: 2 * (along_diagonals - along_axes),
            diagonal: 2 * along_axes - along_diagonals,
        }
    }

    /// Whether land in this cell would leave every fence where it is.
    pub(crate) fn enclose(&self, cell: Cell) -> bool {
        (0..8).all(|fence| Self::outward(fence).reach(cell) <= self.reach(fence))
    }

    /// The cell where every shortest route first has to be on a fence.
    pub(crate) fn touch(&self, fence: usize) -> Cell {
        // It shares a side with the post, so a diagonal fence takes the direction of the one before
        // it.
        let straight_fence = fence - fence % 2;
        self.post(fence) + Self::outward(straight_fence)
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
        let previous = fence + 7;
        (self.corner(previous), self.corner(fence))
    }
}
