//! The cost of wrong answers under strict marking.

use crc::{CRC_16_IBM_SDLC, Crc};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Further wrong answers are not kept. By then a right one earns less than a thousandth of the point.
const MOST_MISSES: usize = 10;

/// What strict marking remembers of the exercise on screen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Ledger {
    /// A checksum of each wrong answer, so that the same one again is free, also after a reload.
    misses: Vec<u16>,
    pub(crate) is_solved: bool,
}

impl Ledger {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn is_possible(&self) -> bool {
        self.misses.len() <= MOST_MISSES
    }

    /// What a right answer earns now.
    pub(crate) fn worth(&self, hints: u8) -> f64 {
        0.5_f64.powi(self.halvings(hints).into())
    }

    /// Each wrong answer and each hint halves the point.
    pub(crate) fn halvings(&self, hints: u8) -> u8 {
        self.misses.len() as u8 + hints
    }

    /// False if that answer has been tried before.
    pub(crate) fn add_miss(&mut self, fingerprint: &str) -> bool {
        let checksum = Crc::<u16>::new(&CRC_16_IBM_SDLC).checksum(fingerprint.as_bytes());
        self.add_checksum(checksum)
    }

    fn add_checksum(&mut self, checksum: u16) -> bool {
        let is_new = !self.misses.contains(&checksum);
        if is_new && self.misses.len() < MOST_MISSES {
            self.misses.push(checksum);
        }
        is_new
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        self.is_solved |= other.is_solved;
        for &miss in &other.misses {
            self.add_checksum(miss);
        }
    }
}
