//! The chance behind generated exercises.
//!
//! A seed must mean the same on every machine and in every release, so the generator is spelled
//! out here in integers: a library's stream may change with its version.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::Error;

/// How hard a generated exercise is. The order is part of every seed, and of stored assignments.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// Whether the seed belongs to the second generators.
pub(crate) fn is_v2(seed: &str) -> bool {
    seed.starts_with("v2:")
}

/// Whether the seed starts with `v`, a number and a colon.
fn has_version(seed: &str) -> bool {
    let Some(after_v) = seed.strip_prefix('v') else { return false };
    let digits = after_v.bytes().take_while(u8::is_ascii_digit).count();
    digits > 0 && after_v[digits..].starts_with(':')
}

/// A stream of numbers from repeated [`scramble`].
pub(crate) struct Random {
    state: u64,
}

impl Random {
    /// Other seeds that start like `v2:` are refused, which keeps them free for later generators.
    pub(crate) fn new(seed: &str, difficulty: Difficulty) -> Result<Self, Error> {
        if has_version(seed) && !is_v2(seed) {
            return Err(Error::BadSeed);
        }
        let mut state = difficulty as u64;
        for byte in seed.bytes() {
            state = scramble(state) ^ u64::from(byte);
        }
        Ok(Self { state })
    }

    /// A number from `low` to `high`, both included.
    pub(crate) fn between(&mut self, low: i32, high: i32) -> i32 {
        self.state = scramble(self.state);
        low + (self.state % (high - low + 1) as u64) as i32
    }

    /// One of the choices, of which there must be some.
    pub(crate) fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        let last = choices.len() as i32 - 1;
        &choices[self.between(0, last) as usize]
    }
}

/// Spreads any change of `value` over all bits, with the constants of `SplitMix64`.
pub(crate) fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}
