use std::f64::consts::PI;

use proptest::prelude::*;

use super::{Unreadable, evaluate};
use crate::common::seeded;

fn assert_read(value: f64, texts: &[&str]) {
    for text in texts {
        let read = evaluate(text);
        assert!(read.is_ok_and(|read| (read - value).abs() < 1e-12), "{text}: {read:?}");
    }
}

#[test]
fn arithmetic_has_the_usual_order() {
    assert_read(2.0, &["8^(1/3)", "12/2/3", "10-5-3", "6+-2^2", "+2", "2.", "8:4", "1--1"]);
    assert_read(0.5, &[".5", "2⁻¹", "2**-1", "2¹⁰/2048", "cos 60", "cos(45)²"]);
    assert_read(9.28, &["4.64 x 2", "4.64×2", "2(4.64)"]);
    assert_read(2.0 * PI, &["2pi", "2 π", "4pi:2", "pi:0.5"]);
}

#[test]
fn names_units_and_earlier_parts_are_left_out() {
    assert_read(4.64, &[" 4,64 ", "4.64cm", "4,64 L.E.", "4,64 Längeneinheiten", "4.64 Units."]);
    assert_read(4.64, &["d 4.64", "|SF| = 4.64", "Länge: ca. 4,64", "distance: about 4.64"]);
    assert_read(4.64, &["d² = 21.49 => d ≈ 4.64…", "1 = 2 ~= 4.64", "4.64... cm"]);
    assert_read(4.64, &["ｄ＝４，６４\u{3000}ｃｍ", "\u{200E}4.64\u{A0}"]);
}

#[test]
fn an_angle_is_in_degrees_unless_it_holds_pi() {
    let root = (13.0 + 6.0 * 2_f64.sqrt()).sqrt();
    assert_read(root, &["Wurzel(3^2+2^2-2*3*2*cos(135))", "√[13 + 6√2]"]);
    let degrees = ["135", " 135˚", "(135⁰)", "(135 deg)", "(180°-45°)", "(3*45)°"];
    let radians = ["(3π/4)", " 3π/4", " 3*pi/4", "(135*PI/180)", "(π-π/4)", "(3/4π)"];
    for angle in degrees.iter().chain(&radians) {
        assert_read(root, &[&format!("√(13 – 12cos{angle})")]);
    }
    assert_read(1.0, &["cos(π/3) + cos(60)", "cos π/3 + cos 60", "2π·cos(60)/π"]);
}

#[test]
fn what_could_be_misread_is_refused_at_its_place() {
    let cases = [
        ("", 0),
        ("alert(1)", 0),
        ("2+", 2),
        ("4 64", 2),
        ("4.64.2", 4),
        ("1,234.5", 5),
        ("4.(6)", 1),
        ("2 1/2", 2),
        ("4.64e1", 4),
        ("4.64 k", 5),
        ("4.64%", 4),
        ("4.64 cm²", 7),
        ("4.64 million", 6),
        ("4 m 64", 4),
        ("4.64°", 4),
        ("2x-3", 2),
        ("minus 4.64", 0),
        ("sqrt: 21.49", 4),
        ("d <= 4.64", 3),
        ("d != 4.64", 3),
        ("４．６４ ＝", 6),
        ("√(13+8=21)", 9),
        ("cos(180°-π/4)", 9),
        ("cos π/4*2", 7),
        ("cos 3/4π", 5),
    ];
    for (text, place) in cases {
        assert_eq!(evaluate(text), Err(Unreadable::At(place)), "{text}");
    }
    for text in ["-1", "d = −4.64", "1/0", "sqrt(-1)", "9^9^9", "(-4)^0.5"] {
        assert_eq!(evaluate(text), Err(Unreadable::NotALength), "{text}");
    }
    assert_eq!(evaluate(&"(".repeat(100_000)), Err(Unreadable::TooLong));
    assert_eq!(evaluate(&("1+".repeat(100) + "11")), Err(Unreadable::TooLong));
    assert_eq!(evaluate(&("1+".repeat(99) + "11")), Ok(110.0));
}

#[test]
fn a_missing_bracket_is_named() {
    for text in ["√(2", "sqrt（13+6sqrt（2）", "d = (1+2 cm"] {
        assert_eq!(evaluate(text), Err(Unreadable::NoClosingBracket), "{text}");
    }
    for text in ["√2)", "sqrt13+6sqrt(2))"] {
        assert_eq!(evaluate(text), Err(Unreadable::NoOpeningBracket), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_gives_a_length_or_a_place_in_it(text in "(cos|pi|cm|[-+0-9 .,:=<()x^√π°²⁻…４äd𝜋]){0,12}") {
        match evaluate(&text) {
            Ok(value) => prop_assert!(value.is_finite() && value.is_sign_positive()),
            Err(Unreadable::At(place)) => prop_assert!(place <= text.chars().count()),
            Err(_) => {}
        }
    }
}
