//! Jumps for practice.
//!
//! A seed's points never change, and tests pin samples. A better generator takes a new prefix.

use super::answer::mistake_values;
use super::jump::Jump;
use super::web::{Point, Web};
use crate::Error;
use crate::random::{Difficulty, Random, is_v2};

/// How many jumps a `v2:` seed tries for one that tells the mistakes apart. Some webs have none.
const TRIES_FOR_DISTINCT_MISTAKES: i32 = 2000;
/// How many more are tried for one of the difficulty asked for. Small webs may have none.
const TRIES_FOR_DIFFICULTY: i32 = 500;

/// Easy jumps have a right angle or a straight line. Medium ones need the law of cosines, and
/// hard ones also pass from the last radial to A. Without a `web`, a `v2:` seed chooses one and any
/// other seed has the default. Naming that very web gives the same jump.
///
/// # Errors
///
/// If the seed has the prefix of a later generator.
pub(crate) fn generate_jump(
    seed: &str,
    difficulty: Difficulty,
    web: Option<Web>,
) -> Result<Jump, Error> {
    let mut random = Random::new(seed, difficulty)?;
    // The seed's web is drawn even if another is named, so that the same draws follow.
    let seeds_web = if is_v2(seed) { choose_web(&mut random, difficulty) } else { Web::default() };
    let web = web.unwrap_or(seeds_web);
    let choosy_tries = if is_v2(seed) { TRIES_FOR_DISTINCT_MISTAKES } else { 0 };
    let mut tries = 0;
    loop {
        let spider = random_point(&mut random, web, 1);
        let fly = random_point(&mut random, web, 1);
        let jump = Jump { web, spider, fly };
        tries += 1;
        let is_good_enough = if tries <= choosy_tries {
            suits(jump, difficulty) && tells_mistakes_apart(jump)
        } else if tries <= choosy_tries + TRIES_FOR_DIFFICULTY {
            suits(jump, difficulty)
        } else {
            true
        };
        if spider != fly && is_good_enough {
            return Ok(jump);
        }
    }
}

/// A point on `first_ring` or further out.
pub(super) fn random_point(random: &mut Random, web: Web, first_ring: i32) -> Point {
    let radial = random.between(0, web.radials - 1);
    let ring = random.between(first_ring, web.rings);
    web.at(radial, ring)
}

fn suits(jump: Jump, difficulty: Difficulty) -> bool {
    match difficulty {
        Difficulty::Easy => !jump.needs_cosine(),
        Difficulty::Medium => jump.needs_cosine() && !jump.crosses_the_top(),
        Difficulty::Hard => jump.needs_cosine() && jump.crosses_the_top(),
    }
}

/// A web with whole angles that is legible on a phone.
///
/// Six and eight radials are no use for the law of cosines: on them, a miscounted angle always
/// gives the same length as another mistake. Nine come up most, as they have the most angles.
fn choose_web(random: &mut Random, difficulty: Difficulty) -> Web {
    let radials: &[i32] =
        if difficulty == Difficulty::Easy { &[8, 12] } else { &[5, 9, 9, 10, 12] };
    let radials = *random.pick(radials);
    Web { rings: random.between(5, 7), radials }
}

/// Whether the right length and those of different mistakes stay apart, however they are rounded
/// to two decimals. Seeds depend on this, so a mistake that is added later must be left out here.
fn tells_mistakes_apart(jump: Jump) -> bool {
    let values = mistake_values(jump);
    let is_apart = |one: f64, other: f64| (one - other).abs() > 0.02;
    values.iter().all(|&(mistake, value)| {
        let mut others = values.iter().filter(|&&(other, _)| other != mistake);
        is_apart(value, jump.distance()) && others.all(|&(_, other)| is_apart(value, other))
    })
}

#[cfg(test)]
mod tests;
