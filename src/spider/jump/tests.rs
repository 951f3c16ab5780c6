//! Jumps against plain coordinates, and their working.

use super::Arrangement;
use crate::Web;
use crate::common::web::{apart, each_pair, points, webs};
use crate::read::expression::evaluate;

#[test]
fn all_jumps_and_their_exact_forms_agree_with_coordinates() {
    assert_eq!(points(Web::default()).len(), 33);
    for web in webs() {
        each_pair(web, |spider, fly, jump| {
            let expected = apart(web, spider, fly);
            assert!((jump.distance() - expected).abs() < 1e-12, "{jump:?}");
            assert!((evaluate(&jump.exact()).unwrap() - expected).abs() < 1e-9, "{}", jump.exact());
            let root = format!("sqrt({})", jump.square());
            assert!((evaluate(&root).unwrap() - expected).abs() < 1e-6, "{root}");
        });
    }
}

#[test]
fn the_working_follows_the_textbook() {
    let working = |spider, fly| Web::default().jump(spider, fly).unwrap().working();
    let example = working("H3", "E2");
    assert_eq!(example.gaps, 3);
    assert_eq!(example.exact_cosine.as_deref(), Some("−√2/2"));
    assert_eq!(working("H3", "B2").gaps, 2);
    assert_eq!(working("C0", "B2").arrangement, Arrangement::Centre);
    assert_eq!(working("B4", "B2").arrangement, Arrangement::SameRadial);
    assert_eq!(working("B4", "F2").arrangement, Arrangement::Opposite);
    assert_eq!(working("C0", "D0").arrangement, Arrangement::SamePoint);
}
