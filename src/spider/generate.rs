//! Jumps for practice.
//!
//! A seed's points never change, and tests pin samples. A better generator takes a new prefix.

use super::jump::Jump;
use super::web::{Point, Web};
use crate::Error;
use crate::random::{Difficulty, Random};

/// Easy jumps have a right angle or a straight line. Medium ones need the law of cosines, and
/// hard ones also pass from the last radial to A.
///
/// # Errors
///
/// If the seed has the prefix of a later generator.
pub fn generate_points(web: Web, seed: &str, difficulty: Difficulty) -> Result<[Point; 2], Error> {
    let suits = |jump: &Jump| {
        let needs_cosine = 4 * jump.gaps() % web.radials != 0;
        match difficulty {
            Difficulty::Easy => !needs_cosine,
            Difficulty::Medium => needs_cosine && !jump.crosses_the_top(),
            Difficulty::Hard => needs_cosine && jump.crosses_the_top(),
        }
    };
    let mut random = Random::new(seed, difficulty)?;
    let mut point = || web.at(random.between(0, web.radials - 1), random.between(1, web.rings));
    let mut tries = 0;
    loop {
        let jump = Jump { web, spider: point(), fly: point() };
        tries += 1;
        // Some small webs have no jump of the kind asked for.
        if jump.spider != jump.fly && (suits(&jump) || tries > 500) {
            return Ok(jump.ends());
        }
    }
}

pub(crate) fn generate_jump(
    seed: &str,
    difficulty: Difficulty,
    web: Option<Web>,
) -> Result<Jump, Error> {
    let web = web.unwrap_or_default();
    let [spider, fly] = generate_points(web, seed.trim_start_matches("v2:"), difficulty)?;
    Ok(Jump { web, spider, fly })
}

#[cfg(test)]
mod tests;
