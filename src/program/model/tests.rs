use super::*;
use crate::model::{Answer, Fault};
use crate::program::pattern::Pattern;
use crate::program::sheet::SheetView;
use crate::program::test_input;

fn program<P: Puzzle>(seed: &str) -> Programmable<P> {
    let mut model = Programmable::<P>::default();
    model.set(Attribute::Mode, Some("program"));
    model.set(Attribute::Seed, Some(seed));
    model
}

/// The output of a program that is given each pair's letters, rings and true distance.
fn jumps(seed: &str, formula: impl Fn(u8, [u8; 2], f64) -> f64) -> String {
    let line = |pair: &str| {
        let &[letter, ring, _, other_letter, other_ring] = pair.as_bytes() else { panic!() };
        let (gaps, rings) = (letter.abs_diff(other_letter), [ring - b'0', other_ring - b'0']);
        let (sin, cos) = (45.0 * f64::from(gaps)).to_radians().sin_cos();
        let [a, b] = rings.map(f64::from);
        formula(gaps, rings, (a - b * cos).hypot(b * sin)).to_string() + "\n"
    };
    test_input(Tag::Spider, seed).unwrap().lines().map(line).collect()
}

fn right(seed: &str) -> String {
    jumps(seed, |_, _, right| right)
}

fn opposite_wrong() -> String {
    jumps("", |gaps, _, right| if gaps == 4 { 0.5 } else { right })
}

fn paste<P: Puzzle>(model: &mut Programmable<P>, output: &str) -> Option<Answer> {
    model.apply(Action::Paste(output.into())).answer
}

fn sheet<P: Puzzle>(model: &Programmable<P>) -> SheetView {
    model.program_view().unwrap().sheet.unwrap()
}

#[test]
fn failures_are_told_what_they_have_in_common() {
    type IsWrong = fn(u8, [u8; 2]) -> bool;
    let programs: [(IsWrong, _); 6] = [
        (|gaps, [a, b]| gaps == 0 && a == b, Some(Pattern::SamePoint)),
        (|_, [a, b]| a * b == 0, Some(Pattern::Centre)),
        (|gaps, _| gaps == 0, Some(Pattern::SameRadial)),
        (|gaps, _| gaps == 4, Some(Pattern::Opposite)),
        (|gaps, _| gaps > 4, Some(Pattern::PastLastRadial)),
        (|gaps, _| gaps == 1 || gaps == 4, None),
    ];
    let mut model = program::<SpiderModel>("");
    for (is_wrong, pattern) in programs {
        paste(
            &mut model,
            &jumps("", |gaps, rings, right| if is_wrong(gaps, rings) { 9.5 } else { right }),
        );
        assert_eq!(sheet(&model).pattern, pattern);
    }
    let with_rough_pi = |gaps: u8, rings: [u8; 2], _| {
        let ((sin, cos), [a, b]) = ((0.785 * f64::from(gaps)).sin_cos(), rings.map(f64::from));
        (a - b * cos).hypot(b * sin)
    };
    paste(&mut model, &jumps("", with_rough_pi));
    assert_eq!(sheet(&model).pattern, Some(Pattern::NearMiss));
    paste(&mut model, &right("other"));
    assert_eq!(sheet(&model).pattern, Some(Pattern::OtherInput));

    let mut model = program::<IslandModel>("");
    paste(&mut model, &test_input(Tag::Island, "").unwrap());
    assert_eq!(sheet(&model).pattern, Some(Pattern::Undrawn));
    assert_eq!(sheet(&model).failure.unwrap().code, "undrawn");
    assert_eq!(model.shown().text(), "...\n.#.\n...", "our route must not stand in for theirs");
}

#[test]
fn the_best_score_stays_and_the_same_output_is_one_try() {
    let mut model = program::<SpiderModel>("");
    assert_eq!(model.score(), None);
    assert!(paste(&mut model, &right("")).unwrap().correct);
    paste(&mut model, &right("").replace('\n', "\r\n"));
    // 8 · 16 pairs on opposite radials, and the centre with the 4 points of E, both ways round.
    assert_eq!(paste(&mut model, &opposite_wrong()).unwrap().answer, "953/1089");
    assert_eq!((model.score(), model.program_view().unwrap().best), (Some(1.0), Some(1089)));
    assert_eq!(model.assignment().unwrap().record.tries, 2);
}

#[test]
fn a_refused_output_leaves_the_marks() {
    let mut model = program::<SpiderModel>("");
    paste(&mut model, &opposite_wrong());
    let before = sheet(&model);
    for (action, fault) in [
        (Action::Paste("1\n".repeat(20_001)), Fault::TooMuchOutput),
        (Action::BadFile("big.txt".into(), 9e6), Fault::TooMuchOutput),
        (Action::Open("a.png".into(), "\u{fffd}PNG\n\0\0\n54".into()), Fault::BadFile),
        (Action::BadFile("folder".into(), 0.0), Fault::BadFile),
    ] {
        assert_eq!(model.apply(action), Effects::default());
        assert_eq!(model.program_view().unwrap().refused.unwrap().refusal, Some(fault));
        assert_eq!(sheet(&model), before);
    }
}

#[test]
fn a_state_gives_the_same_page_whenever_it_is_set() {
    let mut model = program::<SpiderModel>("7");
    paste(&mut model, &jumps("7", |_, _, right| right * right));
    model.apply(Action::Step(5));
    let attributes = [(Attribute::Mode, "program"), (Attribute::Seed, "7")];
    for moment in 0..=2 {
        let mut other = Programmable::<SpiderModel>::default();
        let (early, late) = attributes.split_at(moment);
        for &(name, value) in early {
            other.set(name, Some(value));
        }
        other.restore(model.state().unwrap());
        for &(name, value) in late {
            other.set(name, Some(value));
        }
        assert_eq!((sheet(&other), other.view()), (sheet(&model), model.view()));
        assert_eq!(other.score(), model.score());
    }

    let saved = model.state();
    model.set(Attribute::Seed, Some("8"));
    assert_eq!(model.score(), None);
    model.set(Attribute::Mode, Some("practice"));
    for (name, value) in attributes {
        model.set(name, Some(value));
    }
    assert_eq!(model.state(), saved);
}

#[test]
fn a_table_counts_for_nobody_and_keeps_equal_names_apart() {
    let mut model = program::<SpiderModel>("");
    let untouched = model.state();
    model.apply(Action::Table(true));
    for output in [right(""), opposite_wrong(), right("")] {
        let effects = model.apply(Action::Open("output.txt".into(), output));
        assert!(effects.answer.is_none() && !effects.progressed);
    }
    let table = model.program_view().unwrap().table.unwrap();
    assert_eq!(table.iter().map(|row| row.passed).collect::<Vec<_>>(), [1089, 953]);

    model.apply(Action::Row(1));
    assert!(!model.apply(Action::Step(3)).progressed);
    assert_eq!(sheet(&model).failure.unwrap().at, 3);
    assert_eq!(model.state(), untouched);
}

#[test]
fn a_crash_is_told_where_the_output_ends() {
    let mut model = program::<SpiderModel>("");
    let half: String = right("").split_inclusive('\n').take(500).collect();
    paste(&mut model, &(half + "Traceback (most recent call last):\nKeyError"));
    let SheetView { passed, end, failure, .. } = sheet(&model);
    assert_eq!((passed, end, failure.unwrap().number), (500, 500, 501));
}

#[test]
fn a_copy_from_a_terminal_is_told_where_the_output_starts() {
    let mut model = program::<SpiderModel>("");
    paste(&mut model, &right("").split_inclusive('\n').skip(89).collect::<String>());
    let SheetView { passed, start, end, .. } = sheet(&model);
    assert_eq!((passed, start, end), (1000, 90, 1089));
}

#[test]
fn a_refused_seed_shows_only_its_fault_and_travels_in_the_scene() {
    let model = program::<IslandModel>("v3:1");
    assert_eq!((model.program_view(), model.state()), (None, None));
    assert_eq!(model.settings().fault(), Some(&Fault::BadSeed));
    assert!(model.scene().attributes.contains(&(Attribute::Seed, "v3:1".into())));
}
