//! The chance behind generated exercises.
//!
//! A seed must mean the same on every machine and in every release, so the generator is spelled
//! out here in integers: a library's stream may change with its version.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::Error;

/// How hard a generated exercise is. The order is part of every seed.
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

/// A stream of numbers from repeated [`scramble`].
pub(crate) struct Random(u64);

impl Random {
    /// Other seeds that start like `v2:` are refused, which keeps them free for later generators.
    pub(crate) fn new(seed: &str, difficulty: Difficulty) -> Result<Self, Error> {
        let after_v = seed.strip_prefix('v').unwrap_or_default().as_bytes();
        let digits = after_v.iter().take_while(|byte| byte.is_ascii_digit()).count();
        if digits > 0 && after_v.get(digits) == Some(&b':') && !is_v2(seed) {
            return Err(Error::BadSeed);
        }
        let start = difficulty as u64;
        Ok(Self(seed.bytes().fold(start, |state, byte| scramble(state) ^ u64::from(byte))))
    }

    /// A number from `low` to `high`, both included.
    pub(crate) fn between(&mut self, low: i32, high: i32) -> i32 {
        self.0 = scramble(self.0);
        low + (self.0 % (high - low + 1) as u64) as i32
    }

    /// One of the choices, of which there must be some.
    pub(crate) fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.between(1, choices.len() as i32) as usize - 1]
    }
}

/// Spreads any change of `value` over all bits, with the constants of `SplitMix64`.
pub(crate) fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}
