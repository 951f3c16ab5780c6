//! Any actions in any order, with the promises checked after each.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::common::legality::{broken_rule, length_of};
use crate::common::{Grid, seeded};
use crate::model::Arrow;
use crate::words::Word;

#[derive(Clone, Debug)]
enum Move {
    Act(Action),
    Stroke(Vec<(f64, f64)>),
    Set(Attribute, Option<&'static str>),
}

fn any_move() -> impl Strategy<Value = Move> {
    let position = || (-0.1..1.1, -0.1..1.1);
    let texts = || {
        let maps =
            [ROCK, "...../.ooo./.o#o./.ooo./.....", ".o.o./o#o#o/.o.o.", ".oo/o#./...", "#?!", ""];
        select(maps.to_vec()).prop_map(String::from)
    };
    let plain = select(vec![
        Action::Release,
        Action::Cancel,
        Action::Toggle,
        Action::Clear,
        Action::Undo,
        Action::Redo,
        Action::UseText,
        Action::DiscardText,
        Action::TakeOffer,
        Action::Dismiss,
        Action::NextRoute,
        Action::PreviousRoute,
        Action::CountRoutes,
        Action::StepBack,
        Action::Check,
        Action::Hint,
    ]);
    let action = prop_oneof![
        16 => plain,
        1 => Just(Action::Reveal),
        1 => (position(), any::<bool>()).prop_map(|(at, other)| Action::Press(at, other)),
        1 => position().prop_map(Action::Drag),
        3 => (select(Arrow::ALL), any::<bool>()).prop_map(|(arrow, draws)| Action::Arrow(arrow, draws)),
        1 => any::<bool>().prop_map(Action::Eraser),
        1 => any::<bool>().prop_map(Action::Cover),
        1 => (-1..12, -1..12).prop_map(|(rows, columns)| Action::Resize(rows, columns)),
        1 => texts().prop_map(Action::Type),
        1 => texts().prop_map(Action::Paste),
        1 => texts().prop_map(|text| Action::Open("map.txt".into(), text)),
        2 => prop::option::of(select(Panel::ALL)).prop_map(Action::Panel),
        1 => (select(Tag::Island.layers()), any::<bool>()).prop_map(|(layer, on)| Action::Layer(layer, on)),
        1 => (0..6_usize).prop_map(Action::Step),
        1 => any::<u32>().prop_map(Action::RandomRoute),
    ];
    let attribute = select(vec![
        (Attribute::Mode, Some("practice")),
        (Attribute::Mode, Some("practice")),
        (Attribute::Mode, None),
        (Attribute::Mode, None),
        (Attribute::Mode, Some("view")),
        (Attribute::Map, Some(ROCK)),
        (Attribute::Map, Some("?#!")),
        (Attribute::Map, None),
        (Attribute::Seed, Some("7")),
        (Attribute::Index, Some("1")),
        (Attribute::Route, Some("1,2 2,3 9,9")),
        (Attribute::Route, None),
        (Attribute::Show, Some("proof corridor")),
        (Attribute::Hide, Some("route")),
    ]);
    prop_oneof![
        5 => action.prop_map(Move::Act),
        3 => prop::collection::vec(position(), 1..4).prop_map(Move::Stroke),
        1 => attribute.prop_map(|(name, value)| Move::Set(name, value)),
    ]
}

/// What an action changes, it also reports.
fn act(model: &mut IslandModel, action: Action) {
    let name = format!("{action:?}");
    let (map, state, scene) = (model.map(), model.state(), model.scene());
    let effects = model.apply(action);
    assert_eq!(effects.edited, model.map() != map, "{name}");
    assert_eq!(effects.progressed, model.state() != state, "{name}");
    assert!(effects.edited || effects.turned || model.scene() == scene, "{name}");
    assert!(model.score() >= state.and_then(|state| Some(state.record?.score)));
}

/// The link and the saved state give the same picture again.
fn check_reload(model: &IslandModel) {
    let scene = Scene::from_fragment(&model.scene().to_fragment()).unwrap();
    let attributes: Vec<_> =
        scene.attributes.iter().map(|(name, value)| (*name, &value[..])).collect();
    let mut reloaded = island(&attributes);
    model.state().into_iter().for_each(|state| reloaded.restore(state));
    assert_eq!(reloaded.view().frame.fault, None);
    assert_eq!(
        (reloaded.scene(), reloaded.state(), reloaded.score()),
        (scene, model.state(), model.score())
    );
    if model.practice().is_none() {
        reloaded.cursor = model.cursor;
        assert_eq!((reloaded.figure(), reloaded.text()), (model.figure(), model.text()));
    }
}

/// By the tests' own rules, the verdict on screen is true of the route on screen.
fn check_verdict(model: &IslandModel) {
    let (Some(state), Some(verdict)) = (model.state(), model.verdict()) else { return };
    let grid = Grid::parse(&state.map);
    let expected = match broken_rule(&grid, &state.route) {
        Some(_) => Verdict::Invalid,
        None if length_of(&state.route) == grid.island().length() => Verdict::Shortest,
        None => Verdict::Longer,
    };
    // Stepping on the start cell last is the one thing that the oracle counts as a repeat.
    assert!(verdict == expected || state.route.first() == state.route.last());
}

fn check_secrecy(model: &IslandModel) {
    let view = model.view();
    let is_open = view.practice.as_ref().is_some_and(|work| !work.is_solved && !work.is_revealed);
    if is_open || view.frame.covered {
        assert_eq!((view.length, view.cost), (None, None));
        assert!(!format!("{:?}", model.figure()).contains("\"route\""));
        assert!(if is_open { model.result().is_none() } else { !model.text().contains('o') });
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn promises_hold_after_every_move(moves in prop::collection::vec(any_move(), 80)) {
        let mut model = island(&[(Attribute::Map, ROCK)]);
        let first = model.drawing();
        for next in moves {
            match next {
                Move::Act(action) => act(&mut model, action),
                Move::Stroke(positions) => {
                    act(&mut model, Action::Press(positions[0], false));
                    positions[1..].iter().for_each(|&at| act(&mut model, Action::Drag(at)));
                    act(&mut model, Action::Release);
                }
                Move::Set(name, value) => {
                    model.set(name, value);
                    model.settle();
                }
            }
            check_secrecy(&model);
            let mut at_rest = model.clone();
            at_rest.apply(Action::Cancel);
            check_reload(&at_rest);
            check_verdict(&at_rest);
        }
        model.set(Attribute::Mode, None);
        while model.view().can_undo {
            model.apply(Action::Undo);
        }
        prop_assert_eq!(model.drawing(), first);
    }
}
