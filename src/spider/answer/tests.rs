//! Typed answers, and the mistakes that are named for them.

use std::f64::consts::{PI, TAU};

use strum::VariantArray;

use super::Mistake::{Miscount, NoRoot, Pythagoras, Radians, Rings, Rounding, Sign, Walk};
use super::{Landing, Mistake, judge};
use crate::Web;
use crate::common::json;
use crate::common::web::{Point, apart, each_pair};
use crate::read::expression::evaluate;

#[test]
fn typed_answers_are_right_wrong_or_unreadable() {
    let cases = json("cases/answers.json");
    let [spider, fly] = ["spider", "fly"].map(|key| cases[key].as_str().unwrap());
    let jump = Web::default().jump(spider, fly).unwrap();
    for (kind, expected) in [("right", Some(true)), ("wrong", Some(false)), ("unreadable", None)] {
        for text in cases[kind].as_array().unwrap() {
            let value = evaluate(text.as_str().unwrap()).ok();
            let is_right = value.map(|value| judge(jump, value).landing == Landing::Right);
            assert_eq!(is_right, expected, "{text}");
        }
    }
}

#[test]
fn the_likeliest_mistake_comes_first() {
    let cases: &[(_, _, _, &[Mistake])] = &[
        ("H3", "E2", 4.635, &[]),
        ("H3", "E2", 4.63, &[Rounding]),
        ("H3", "E2", 4.6, &[Rounding]),
        ("H3", "E2", 4.626, &[Rounding]),
        ("H3", "E2", 4.67, &[]),
        ("H3", "E2", 21.484, &[NoRoot]),
        ("H3", "E2", 5.0, &[Walk, Radians, Miscount]),
        ("H3", "E2", 5.01, &[]),
        ("H3", "E2", 4.995, &[Radians]),
        ("H3", "E2", 4.99, &[Radians]),
        ("H3", "E2", 3.61, &[Pythagoras, Miscount]),
        ("H3", "E2", 2.12, &[Sign]),
        ("G1", "B2", 3.0, &[Walk, Miscount, Radians]),
        ("A3", "A2", 5.0, &[Rings]),
        ("A3", "E2", 1.0, &[Rings]),
        ("A3", "E2", 5.01, &[]),
    ];
    for &(spider, fly, answer, expected) in cases {
        let jump = Web::default().jump(spider, fly).unwrap();
        assert_eq!(judge(jump, answer).mistakes, expected, "{spider} {fly} {answer}");
    }
}

/// What each slip gives, from points in the plane and without the law of cosines.
fn slips(web: Web, spider: Point, fly: Point, walk: f64) -> Vec<(Mistake, f64)> {
    let mut slips = vec![(NoRoot, apart(web, spider, fly).powi(2)), (Walk, walk)];
    let (spider_radial, spider_ring) = spider;
    let (fly_radial, fly_ring) = fly;
    if spider == fly || spider_ring == 0 || fly_ring == 0 {
        return slips;
    }
    let (a, b) = (f64::from(spider_ring), f64::from(fly_ring));
    let at = |angle: f64| (a * angle.cos() - b).hypot(a * angle.sin());
    let spacing = TAU / f64::from(web.radials());
    let letters = (spider_radial - fly_radial).abs();
    let difference = spacing * f64::from(letters);
    let theta = difference.min(TAU - difference);
    let is_line = 2 * letters % web.radials() == 0;
    let wrong_sign = if is_line { Rings } else { Sign };
    slips.extend([(Pythagoras, a.hypot(b)), (wrong_sign, at(PI - theta))]);
    if letters > 0 {
        slips.extend([theta, difference].map(|angle| (Radians, at(angle.to_degrees()))));
        slips.extend([-spacing, spacing].map(|off| (Miscount, at(theta + off))));
    }
    slips
}

#[test]
fn a_mistake_is_named_exactly_where_it_gives_the_answer() {
    for web in [Web::default(), Web::new(3, 7).unwrap(), Web::new(3, 12).unwrap()] {
        each_pair(web, |spider, fly, jump| {
            let distance = apart(web, spider, fly);
            let mut slips = slips(web, spider, fly, jump.walk().distance);
            slips.retain(|(_, value)| (value - distance).abs() > 1e-6);
            let near = |value: f64| (-2..=2).map(move |off| (value * 100.0).round() as i32 + off);
            let values = slips.iter().map(|&(_, value)| value).chain([distance]);
            for hundredths in values.flat_map(near).filter(|&hundredths| hundredths >= 0) {
                let answer = f64::from(hundredths) / 100.0;
                let case = format!("{spider:?} {fly:?} {answer}");
                let judged = judge(jump, answer);
                let is_right = (answer - distance).abs() < 0.005;
                let side = if answer < distance { Landing::Short } else { Landing::Long };
                assert_eq!(judged.landing, if is_right { Landing::Right } else { side }, "{case}");
                // Rounded, or cut off.
                let gives = |value: f64| (-0.005..0.009_999_99).contains(&(value - answer));
                for &mistake in Mistake::VARIANTS.iter().filter(|&&mistake| mistake != Rounding) {
                    let is_true =
                        slips.iter().any(|&(slip, value)| slip == mistake && gives(value));
                    let named = judged.mistakes.iter().filter(|&&named| named == mistake).count();
                    assert_eq!(named, usize::from(is_true && !is_right), "{case} {mistake:?}");
                }
                let is_whole = (distance - distance.round()).abs() < 1e-9;
                assert!(!(is_whole && judged.mistakes.contains(&Rounding)), "{case}");
            }
        });
    }
}
