//! Jumps for practice.
//!
//! A seed's points never change, and tests pin samples. A better generator takes a new prefix.

use super::answer::mistake_values;
use super::jump::Jump;
use super::web::Web;
use crate::Error;
use crate::random::{Difficulty, Random, is_v2};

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
    let own = if is_v2(seed) { choose_web(&mut random, difficulty) } else { Web::default() };
    let web = web.unwrap_or(own);
    let suits = |jump: &Jump| {
        let needs_cosine = jump.needs_cosine();
        match difficulty {
            Difficulty::Easy => !needs_cosine,
            Difficulty::Medium => needs_cosine && !jump.crosses_the_top(),
            Difficulty::Hard => needs_cosine && jump.crosses_the_top(),
        }
    };
    let mut point = || web.at(random.between(0, web.radials - 1), random.between(1, web.rings));
    let choosy_tries = if is_v2(seed) { 2000 } else { 0 };
    let mut tries = 0;
    loop {
        let jump = Jump { web, spider: point(), fly: point() };
        tries += 1;
        // On some webs no jump tells the mistakes apart, and small ones lack the kind asked for.
        let is_good = suits(&jump) && (tries > choosy_tries || tells_mistakes_apart(jump));
        if jump.spider != jump.fly && (is_good || tries > choosy_tries + 500) {
            return Ok(jump);
        }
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
        is_apart(value, jump.distance())
            && values.iter().all(|other| other.0 == mistake || is_apart(value, other.1))
    })
}

#[cfg(test)]
mod tests;
