//! Generated jumps.

use super::generate_points;
use crate::Web;
use crate::common::json;
use crate::random::Difficulty::{self, Easy, Hard, Medium};
use crate::spider::jump::Arrangement;

const LEVELS: [(&str, Difficulty); 3] = [("easy", Easy), ("medium", Medium), ("hard", Hard)];

/// Teachers have handed these seeds out. If this fails, the generator must change back.
#[test]
fn seeds_keep_their_meaning() {
    for sample in json("seeds.json").as_array().unwrap() {
        let seed = sample["seed"].as_str().unwrap();
        let level = LEVELS.iter().find(|level| level.0 == sample["difficulty"]).unwrap().1;
        let [spider, fly] = generate_points(Web::default(), seed, level).unwrap();
        assert_eq!(spider.to_string(), sample["spider"]);
        assert_eq!(fly.to_string(), sample["fly"]);
    }
}

#[test]
fn jumps_get_harder_and_exist_on_every_web() {
    for seed in (0..50).map(|seed: i32| seed.to_string()) {
        let jump = |web: Web, level| {
            let [spider, fly] = generate_points(web, &seed, level).unwrap();
            web.jump(&spider.to_string(), &fly.to_string()).unwrap()
        };
        let [easy, medium, hard] = [Easy, Medium, Hard].map(|level| jump(Web::default(), level));
        assert!([0, 2, 4].contains(&easy.gaps()));
        assert!([&medium, &hard].iter().all(|jump| [1, 3].contains(&jump.gaps())));
        assert!(hard.crosses_the_top() && !medium.crosses_the_top());
        for (radials, (_, level)) in
            (3..=5).flat_map(|radials| LEVELS.map(|level| (radials, level)))
        {
            assert_ne!(
                jump(Web::new(1, radials).unwrap(), level).arrangement(),
                Arrangement::SamePoint
            );
        }
    }
}
