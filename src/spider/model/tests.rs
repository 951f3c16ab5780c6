//! The rules of the spider's model, one by one and in any order.

use proptest::prelude::*;
use proptest::sample::select;

use super::view::AnswerView;
use super::*;
use crate::common::seeded;
use crate::model::Arrow;
use crate::spider::steps::{Light, WorkStep};
use crate::words::Word;

fn spider(attributes: &[(Attribute, &str)]) -> SpiderModel {
    let mut model = SpiderModel::default();
    for &(name, value) in attributes {
        model.set(name, Some(value));
    }
    model.settle();
    model
}

impl SpiderModel {
    fn points(&self) -> String {
        format!("{} {}", self.view().spider, self.view().fly)
    }

    fn answer(&mut self, text: &str) -> Effects {
        self.apply(Action::Type(text.into()));
        self.apply(Action::Check)
    }
}

#[test]
fn a_v2_seed_chooses_the_web_unless_the_host_does() {
    let seed = (Attribute::Seed, "v2:x");
    let own = spider(&[seed]);
    let generated = crate::spider::generate::generate_jump(seed.1, own.settings.difficulty, None);
    assert_eq!(Ok(own.jump()), generated);
    let classic = spider(&[seed, (Attribute::Rings, "4"), (Attribute::Radials, "8")]);
    assert_eq!(classic.jump().web, Web::default());
    for model in [own, classic] {
        let scene = model.scene().attributes;
        let attributes: Vec<_> = scene.iter().map(|(name, text)| (*name, text.as_str())).collect();
        assert_eq!(spider(&attributes).jump(), model.jump());
    }
}

#[test]
fn a_bad_attribute_blocks_no_other() {
    let mut shown = spider(&[]);
    shown.set(Attribute::Spider, Some("Z9"));
    let never_shown = spider(&[(Attribute::Spider, "Z9")]);
    assert_eq!(never_shown.view().frame.mode, None);
    for mut model in [shown, never_shown] {
        model.set(Attribute::Fly, Some("B1"));
        assert_eq!(
            (model.points().as_str(), model.view().frame.mode),
            ("H3 B1", Some(Mode::Explore))
        );
        assert!(matches!(model.view().frame.fault, Some(Fault::BadPoint { .. })));
    }
}

#[test]
fn attributes_count_in_any_order() {
    let mut attributes =
        [(Attribute::Spider, "L6"), (Attribute::Rings, "6"), (Attribute::Radials, "12")];
    for _ in 0..3 {
        attributes.rotate_left(1);
        let model = spider(&attributes);
        assert_eq!((model.points().as_str(), model.view().frame.fault), ("L6 G2", None));
        assert!(!spider(&attributes).apply(Action::Undo).edited);
    }
}

#[test]
fn a_verdict_stands_only_beside_its_answer_and_the_best_score_stays() {
    let mut model = spider(&[(Attribute::Mode, "practice")]);
    assert_eq!(model.score(), None);
    assert_eq!(model.answer("21.49").answer.unwrap().mistake.as_deref(), Some("no-root"));
    model.answer("4.64");
    assert_eq!(model.view().practice.unwrap().verdict, Some(AnswerView::Right));
    assert!(model.apply(Action::Type("9".into())).progressed);
    assert_eq!(model.view().practice.unwrap().verdict, None);
    model.apply(Action::Check);
    assert_eq!((model.score(), model.state().unwrap().record.unwrap().tries), (Some(1.0), 3));
}

#[test]
fn a_cover_holds_back_only_the_result() {
    let shown = |step, fly| {
        let covered = [(Attribute::Covered, ""), (Attribute::Show, "working")];
        spider(&[covered[0], covered[1], (Attribute::Step, step), (Attribute::Fly, fly)])
    };
    let page = |model: &SpiderModel| model.view().working.map(|page| (page.step, page.last));
    assert_eq!(page(&shown("3", "E2")), Some((2, 4)));
    assert_eq!(page(&shown("6", "E2")), Some((4, 4)));
    assert_eq!(page(&shown("2", "H1")), Some((0, 0)));

    let mut model = shown("7", "E2");
    assert_eq!(model.view().lit, Some(Light::Altitude));
    model.apply(Action::Step(5));
    model.apply(Action::Cover(false));
    assert_eq!(page(&model), Some((4, 6)));
}

#[test]
fn hints_run_out_without_revealing_and_are_saved() {
    let mut model = spider(&[(Attribute::Mode, "practice")]);
    assert_eq!(model.state().unwrap().hints, None);
    let given = [(); 4].map(|()| model.apply(Action::Hint).progressed);
    assert_eq!((given, model.result()), ([true, true, true, false], None));

    let mut reloaded = spider(&[(Attribute::Mode, "practice")]);
    reloaded.restore(SpiderState { hints: 200.try_into().ok(), ..model.state().unwrap() });
    let hints = reloaded.view().practice.unwrap().hints;
    assert_eq!(hints, [WorkStep::Sides, WorkStep::Angle, WorkStep::Law]);
    assert!(reloaded.answer("4.64").answer.unwrap().correct);
}

#[test]
fn a_creature_stays_until_the_pointer_leaves_it() {
    let mut model =
        spider(&[(Attribute::Rings, "10"), (Attribute::Spider, "A5"), (Attribute::Fly, "C5")]);
    // On radial C, so many rings from the centre.
    let at = |rings: f64| (0.5 + rings * 100.0 / 2580.0, 0.5);
    model.apply(Action::Press(at(5.7), false));
    for (rings, points) in [(5.8, "A5 C5"), (7.0, "A5 C7"), (5.8, "A5 C6")] {
        model.apply(Action::Drag(at(rings)));
        assert_eq!(model.points(), points);
    }
}

fn any_move() -> impl Strategy<Value = Result<Action, (Attribute, Option<&'static str>)>> {
    let position = || (-0.1..1.1, -0.1..1.1);
    let text = || select(vec!["4.64", "5", "B2", "z", ""]).prop_map(String::from);
    let plain = select(vec![
        Action::Release,
        Action::Release,
        Action::Cancel,
        Action::Toggle,
        Action::Undo,
        Action::Redo,
        Action::Leap,
        Action::Check,
        Action::Check,
        Action::Hint,
        Action::Reveal,
    ]);
    let action = prop_oneof![
        8 => plain,
        2 => position().prop_map(|at| Action::Press(at, false)),
        1 => position().prop_map(Action::Drag),
        1 => select(Arrow::ALL).prop_map(|arrow| Action::Arrow(arrow, false)),
        1 => (select(Creature::ALL), text()).prop_map(|(creature, name)| Action::Place(creature, name)),
        1 => (0..22, 2..28).prop_map(|(rings, radials)| Action::Resize(rings, radials)),
        1 => any::<bool>().prop_map(Action::Cover),
        1 => prop::option::of(select(Panel::ALL)).prop_map(Action::Panel),
        1 => (select(Tag::Spider.layers()), any::<bool>()).prop_map(|(layer, on)| Action::Layer(layer, on)),
        1 => (0..9_usize).prop_map(Action::Step),
        3 => text().prop_map(Action::Type),
    ];
    let attribute = select(vec![
        (Attribute::Mode, Some("practice")),
        (Attribute::Mode, None),
        (Attribute::Spider, Some("L6")),
        (Attribute::Spider, None),
        (Attribute::Fly, Some("A0")),
        (Attribute::Rings, Some("2")),
        (Attribute::Radials, Some("x")),
        (Attribute::Seed, Some("7")),
        (Attribute::Show, Some("working walk")),
    ]);
    prop_oneof![6 => action.prop_map(Ok), 1 => attribute.prop_map(Err)]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn promises_hold_after_every_move(moves in prop::collection::vec(any_move(), 80)) {
        let mut model = spider(&[]);
        for next in moves {
            let (jump, state, scene) = (model.jump(), model.state(), model.scene());
            match next {
                Ok(action) => {
                    let effects = model.apply(action);
                    prop_assert_eq!(effects.edited, model.jump() != jump);
                    prop_assert_eq!(effects.progressed, model.state() != state);
                    prop_assert!(effects.edited || effects.turned || model.scene() == scene);
                }
                Err((name, value)) => {
                    model.set(name, value);
                    model.settle();
                }
            }

            let view = model.view();
            let is_open = model.state().is_some_and(|state| !state.revealed && model.score() != Some(1.0));
            if is_open || view.frame.covered {
                prop_assert_eq!((view.jump, view.walk), (None, None));
                prop_assert_eq!(view.working.and_then(|working| working.square), None);
                let labels = Labels { length: "secret".into(), ..Labels::default() };
                let figure = format!("{:?}", model.figure(&labels));
                prop_assert!(!figure.contains("secret"));
            }

            let scene = Scene::from_fragment(&model.scene().to_fragment()).unwrap();
            let attributes: Vec<_> = scene.attributes.iter().map(|(name, value)| (*name, &value[..])).collect();
            let mut reloaded = spider(&attributes);
            model.state().into_iter().for_each(|state| reloaded.restore(state));
            prop_assert_eq!((reloaded.scene(), reloaded.state()), (scene, model.state()));
            prop_assert_eq!((reloaded.score(), reloaded.view().practice), (model.score(), view.practice));
        }
    }
}

#[test]
fn a_refused_exercise_is_refused_again_from_its_scene() {
    for bad in [(Attribute::Seed, "v3:1"), (Attribute::Fly, "Z9"), (Attribute::Rings, "0")] {
        let given = [bad, (Attribute::Mode, "practice")];
        let expected = given.map(|(name, value)| (name, value.into()));
        assert_eq!(spider(&given).scene().attributes, expected);
    }
}
