//! The band of water that holds every shortest route.
//!
//! From one fence to the next, a shortest route takes two kinds of step: outward ones along the
//! fence behind it and inward ones along the fence ahead, in any order that keeps the land inside.
//! So a route is fixed by how many inward steps it has taken after each step. The octagon takes
//! them as late as it can, and the route that keeps closest to the land as early as it can.
//!
//! From the north fence at A to the north-east fence at B, outward is east and inward south-east:
//!
//! ```text
//! A o o o . . .      o  the octagon: three outward steps, then three inward
//! # c + + o . .      c  the closest route: it turns inward wherever the land allows
//! # # c c + o .      +  the other cells of the corridor
//! # # # # c c B      #  land
//! # # # # # # #
//! ```
//!
//! Here each column is one [`Gate`], and its cells run from `fewest` to `most` inward steps.

use std::ops::Range;

use super::cell::{Cell, Offset, line};
use super::fences::Fences;
use super::map::Map;

/// A cross-section of the corridor: where a shortest route can be after a given number of steps.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gate {
    /// The heading of the outward step. The inward step has the next heading.
    heading: usize,
    /// The inward steps that the octagon has taken, this one included.
    pub(crate) fewest: i32,
    /// The inward steps that the closest route has taken, this one included.
    pub(crate) most: i32,
}

#[derive(Clone, Debug)]
pub(crate) struct Corridor {
    pub(crate) fences: Fences,
    /// One for each step of a route, clockwise from where it touches the northern fence.
    pub(crate) gates: Vec<Gate>,
}

impl Corridor {
    /// `None` without land. Round land on the border, the corridor leaves the map.
    pub(crate) fn around(map: &Map) -> Option<Self> {
        let land = map.row_ends();
        let mut corridor = Self { fences: Fences::around(&land)?, gates: Vec::new() };
        for fence in 0..8 {
            corridor.add_stretch(fence, &land);
        }
        Some(corridor)
    }

    /// Adds the steps from where routes touch `fence` to where they touch the next.
    fn add_stretch(&mut self, fence: usize, land: &[Cell]) {
        // The inward steps of the earlier stretches, which are the same for every route.
        let earlier = self.gates.last().map_or(0, |gate| gate.most);
        let mut start = self.fences.touch(fence);
        if fence % 2 == 1 {
            // The diagonal step past the post is forced.
            self.gates.push(Gate { heading: fence, fewest: earlier, most: earlier });
            start = start + Offset::step(fence);
        }
        // How many steps lead from the start to a cell, and how many of them are inward.
        let steps_to = |cell: Cell| {
            let way = cell - start;
            let outward = way.cross(Offset::step(fence + 1));
            let inward = Offset::step(fence).cross(way);
            (outward + inward, inward)
        };
        let (steps, inward) = steps_to(self.fences.touch(fence + 1));

        // The most inward steps that a route may have taken after each step, with the land still
        // inside.
        let mut allowed = vec![inward; steps as usize + 1];
        for &cell in land {
            let (step, inward_to_land) = steps_to(cell);
            if (0..=steps).contains(&step) {
                allowed[step as usize] = allowed[step as usize].min(inward_to_land - 1);
            }
        }
        // An inward step cannot be taken back, so later land limits earlier steps too.
        for step in (0..steps as usize).rev() {
            allowed[step] = allowed[step].min(allowed[step + 1]);
        }

        let mut most = 0;
        for step in 1..=steps {
            most = allowed[step as usize].min(most + 1);
            let steps_left = steps - step;
            let fewest = (inward - steps_left).max(0);
            self.gates.push(Gate {
                heading: fence,
                fewest: earlier + fewest,
                most: earlier + most,
            });
        }
    }

    /// The route with these totals of inward steps. Cell `n` is the one before gate `n`.
    pub(crate) fn route(&self, totals: &[i32]) -> Vec<Cell> {
        let mut cell = self.fences.touch(0);
        let mut taken = 0;
        let mut route = Vec::with_capacity(self.gates.len());
        for (gate, &total) in self.gates.iter().zip(totals) {
            route.push(cell);
            let is_inward = total > taken;
            cell = cell + Offset::step(gate.heading + usize::from(is_inward));
            taken = total;
        }
        route
    }

    fn route_by(&self, total: fn(&Gate) -> i32) -> Vec<Cell> {
        self.route(&self.gates.iter().map(total).collect::<Vec<_>>())
    }

    /// Takes each inward step as late as it can, and so follows the fences.
    pub(crate) fn octagon(&self) -> Vec<Cell> {
        self.route_by(|gate| gate.fewest)
    }

    /// Takes each inward step as early as it can. Between several islands it may meet itself.
    pub(crate) fn closest(&self) -> Vec<Cell> {
        self.route_by(|gate| gate.most)
    }

    /// The route to show by default: the closest, or else the octagon.
    pub(crate) fn first_route(&self) -> Vec<Cell> {
        if self.meets_itself() { self.octagon() } else { self.closest() }
    }

    /// Whether some order of steps lets the way south touch or cross the way back north.
    pub(crate) fn meets_itself(&self) -> bool {
        let top = self.fences.post(0).row;
        let rows = self.fences.post(4).row - top + 1;
        // For each row with land, the westernmost column of the way south.
        let mut east_side = vec![i32::MAX; rows as usize];
        for (cell, gate) in self.closest().into_iter().zip(&self.gates) {
            let Some(east) = east_side.get_mut((cell.row - top) as usize) else { continue };
            let is_on_the_way_south = gate.heading < 4;
            if is_on_the_way_south {
                *east = cell.column.min(*east);
            } else if cell.column >= *east {
                return true;
            }
        }
        false
    }

    /// Every cell of every route in the corridor.
    pub(crate) fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (outer, inner) in self.octagon().into_iter().zip(self.closest()) {
            cells.push(outer);
            cells.extend(line(outer, inner));
        }
        cells
    }

    /// The gates of the stretch with the most room to reorder steps, and of those the longest.
    pub(crate) fn widest_stretch(&self) -> Range<usize> {
        let mut widest = 0..0;
        let mut most_room = 0;
        let mut start = 0;
        for stretch in self.gates.chunk_by(|a, b| a.heading == b.heading) {
            let room: i32 = stretch.iter().map(|gate| gate.most - gate.fewest).sum();
            if (room, stretch.len()) > (most_room, widest.len()) {
                widest = start..start + stretch.len();
                most_room = room;
            }
            start += stretch.len();
        }
        widest
    }
}
