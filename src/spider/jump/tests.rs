//! Jumps against plain coordinates, and their working.

use super::Arrangement;
use crate::Web;
use crate::common::web::{apart, each_pair, points, webs};
use crate::spider::expression::evaluate;

#[test]
fn all_jumps_and_their_exact_forms_agree_with_coordinates() {
    assert_eq!(points(Web::default()).len(), 33);
    for web in webs() {
        each_pair(web, |spider, fly, jump| {
            let expected = apart(web, spider, fly);
            assert!((jump.distance() - expected).abs() < 1e-12, "{jump:?}");
            assert!((evaluate(&jump.exact()).unwrap() - expected).abs() < 1e-9, "{}", jump.exact());
            let substituted = format!("sqrt({})", jump.working().substituted);
            assert!((evaluate(&substituted).unwrap() - expected).abs() < 1e-6, "{substituted}");
        });
    }
}

#[test]
fn the_working_follows_the_textbook() {
    let working = |spider, fly| Web::default().jump(spider, fly).unwrap().working();
    let example = working("H3", "E2");
    assert_eq!(example.difference, "315° − 180° = 135°");
    assert_eq!(example.substituted, "3² + 2² − 2·3·2·(−√2/2)");
    assert_eq!(working("H3", "B2").difference, "360° − (315° − 45°) = 90°");
    assert_eq!(working("C0", "B2").arrangement, Arrangement::Centre);
    assert_eq!(working("B4", "B2").arrangement, Arrangement::SameRadial);
    assert_eq!(working("B4", "F2").arrangement, Arrangement::Opposite);
    assert_eq!(working("C0", "D0").arrangement, Arrangement::SamePoint);
}
