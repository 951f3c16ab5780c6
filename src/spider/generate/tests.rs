//! Generated jumps.

use std::collections::HashSet;

use serde::Deserialize;

use super::{generate_jump, mistake_values};
use crate::Web;
use crate::common::json;
use crate::random::Difficulty::{self, Easy, Hard, Medium};
use crate::spider::jump::Arrangement;

/// Teachers have handed these seeds out. If this fails, the generator must change back.
#[test]
fn seeds_keep_their_meaning() {
    for sample in json("seeds.json").as_array().unwrap() {
        let seed = sample["seed"].as_str().unwrap();
        let level = Difficulty::deserialize(&sample["difficulty"]).unwrap();
        let jump = generate_jump(seed, level, None).unwrap();
        let [spider, fly] = jump.ends();
        let size = |name: &str, usual| sample[name].as_i64().map_or(usual, |size| size as i32);
        assert_eq!(Ok(jump.web), Web::new(size("rings", 4), size("radials", 8)));
        assert_eq!(spider.to_string(), sample["spider"]);
        assert_eq!(fly.to_string(), sample["fly"]);
    }
}

#[test]
fn jumps_get_harder_and_exist_on_every_web() {
    for seed in (0..50).flat_map(|seed: i32| [seed.to_string(), format!("v2:{seed}")]) {
        let jump = |web: Web, level| generate_jump(&seed, level, Some(web)).unwrap();
        let [easy, medium, hard] = [Easy, Medium, Hard].map(|level| jump(Web::default(), level));
        assert!([0, 2, 4].contains(&easy.gaps()));
        assert!([&medium, &hard].iter().all(|jump| [1, 3].contains(&jump.gaps())));
        assert!(hard.crosses_the_top() && !medium.crosses_the_top());
        for radials in 3..=5 {
            for level in [Easy, Medium, Hard] {
                let on_tiny_web = jump(Web::new(1, radials).unwrap(), level);
                assert_ne!(on_tiny_web.arrangement(), Arrangement::SamePoint);
            }
        }
    }
}

#[test]
fn v2_jumps_vary_and_tell_the_mistakes_apart() {
    let hundredths = |value: f64| (value * 100.0).round() as i32;
    for (level, least) in [(Easy, 30), (Medium, 100), (Hard, 100)] {
        let mut answers = HashSet::new();
        for seed in (0..300).map(|n| format!("v2:{n}/0/week 3")) {
            let jump = generate_jump(&seed, level, None).unwrap();
            let Web { rings, radials } = jump.web;
            assert!(rings <= 7 && radials <= 12 && 360 % radials == 0);
            assert_eq!(generate_jump(&seed, level, Some(jump.web)), Ok(jump));
            assert_eq!(4 * jump.gaps() % radials == 0, level == Easy);
            assert!(level == Easy || jump.crosses_the_top() == (level == Hard));
            let values = mistake_values(jump);
            for &(mistake, value) in &values {
                let mut others = values.iter().filter(|&&(other, _)| other != mistake);
                assert!(others.all(|&(_, other)| hundredths(other) != hundredths(value)), "{seed}");
                assert_ne!(hundredths(value), hundredths(jump.distance()), "{seed}");
            }
            answers.insert(hundredths(jump.distance()));
        }
        assert!(answers.len() >= least, "{level:?}: {}", answers.len());
    }
}
