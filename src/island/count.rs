//! Counting and numbering the shortest routes.
//!
//! Dynamic programming, backwards through the whole corridor.

use num_bigint::BigUint;

use super::cell::Cell;
use super::corridor::{Corridor, Gate};
use crate::{Error, Limit};

/// Checkpointing: numbering keeps one layer in this many and recomputes the rest, to bound memory.
const BLOCK: usize = 64;

static ZERO: BigUint = BigUint::ZERO;

/// The number of ways to finish from each cell of one gate.
#[derive(Clone)]
struct Layer {
    /// The inward steps that lead to the gate's first cell. Each next cell takes one more.
    fewest: i32,
    ways: Vec<BigUint>,
}

impl Layer {
    /// The layer of the last gate, or an error if the corridor is too large to count through.
    fn at_finish(corridor: &Corridor) -> Result<Self, Error> {
        let widths = corridor.gates.iter().map(|gate| (gate.most - gate.fewest + 1) as usize);
        if widths.sum::<usize>() > Limit::POSITIONS {
            return Err(Error::TooLarge(Limit::Counting));
        }
        let fewest = corridor.gates.last().map_or(0, |gate| gate.fewest);
        Ok(Self { fewest, ways: vec![BigUint::from(1_u8)] })
    }

    /// The ways for a route that has passed this gate with `inward` inward steps. 0 outside the
    /// gate.
    fn ways_from(&self, inward: i32) -> &BigUint {
        self.ways.get((inward - self.fewest) as usize).unwrap_or(&ZERO)
    }

    /// The ways for a route that has taken `inward` inward steps and has yet to pass this gate.
    fn ways_into(&self, inward: i32) -> BigUint {
        self.ways_from(inward) + self.ways_from(inward + 1)
    }

    /// The layer of the gate before this one.
    fn back_to(&self, gate: &Gate) -> Self {
        let ways = (gate.fewest..=gate.most).map(|inward| self.ways_into(inward)).collect();
        Self { fewest: gate.fewest, ways }
    }

    /// The layer of the first of `gates`, if this is the layer of the last.
    fn back_through(self, gates: &[Gate]) -> Self {
        gates.iter().rev().skip(1).fold(self, |layer, gate| layer.back_to(gate))
    }

    /// The layers of all `gates` in their order, if this is the layer of the last.
    fn all_layers_of(self, gates: &[Gate]) -> Vec<Self> {
        let mut layers = vec![self];
        for gate in gates.iter().rev().skip(1) {
            layers.push(layers[layers.len() - 1].back_to(gate));
        }
        layers.reverse();
        layers
    }
}

impl Corridor {
    /// `None` where the corridor meets itself, since some of its loops are then no routes.
    pub(crate) fn count(&self) -> Result<Option<BigUint>, Error> {
        if self.meets_itself() {
            return Ok(None);
        }
        let first = Layer::at_finish(self)?.back_through(&self.gates);
        Ok(Some(first.ways_into(0)))
    }

    /// Routes are ordered by their first different step, inward first, so route 0 is the closest.
    pub(crate) fn nth_route(&self, index: &BigUint) -> Result<Vec<Cell>, Error> {
        if *index == ZERO {
            return Ok(self.first_route());
        }
        let out_of_range =
            || Error::BadOption("The index must be less than the number of routes.".into());
        if self.meets_itself() {
            return Err(out_of_range());
        }

        let mut index = index.clone();
        let mut inward = 0;
        let mut totals = Vec::new();
        for (gates, end) in self.gates.chunks(BLOCK).zip(self.block_ends()?) {
            let layers = end.all_layers_of(gates);
            let is_first_block = totals.is_empty();
            if is_first_block && index >= layers[0].ways_into(0) {
                return Err(out_of_range());
            }
            for layer in &layers {
                let by_inward_step = layer.ways_from(inward + 1);
                if index < *by_inward_step {
                    inward += 1;
                } else {
                    index -= by_inward_step;
                }
                totals.push(inward);
            }
        }
        Ok(self.route(&totals))
    }

    /// The layer of the last gate in each block, in the order of the blocks.
    fn block_ends(&self) -> Result<Vec<Layer>, Error> {
        let mut ends = vec![Layer::at_finish(self)?];
        for start in (BLOCK..self.gates.len()).step_by(BLOCK).rev() {
            // Back through one block, to the last gate of the block before it.
            let gates = &self.gates[start - 1..self.gates.len().min(start + BLOCK)];
            let later = ends[ends.len() - 1].clone();
            ends.push(later.back_through(gates));
        }
        ends.reverse();
        Ok(ends)
    }
}
