//! The rules of the island's model, one by one. `storm.rs` tries them in any order.

mod storm;

use super::view::{NoticeView, Offer};
use super::*;
use crate::model::plain::Verdict;
use crate::model::{Answer, Fault};

const ROCK: &str = "...../...../..#../...../.....";
const DIAMOND: [(i32, i32); 4] = [(1, 2), (2, 3), (3, 2), (2, 1)];
const SQUARE: [(i32, i32); 4] = [(1, 1), (1, 3), (3, 3), (3, 1)];

fn island(attributes: &[(Attribute, &str)]) -> IslandModel {
    let mut model = IslandModel::default();
    for &(name, value) in attributes {
        model.set(name, Some(value));
    }
    model.settle();
    model
}

fn exercise() -> IslandModel {
    island(&[(Attribute::Map, ROCK), (Attribute::Mode, "practice")])
}

impl IslandModel {
    fn position(&self, (row, column): (i32, i32)) -> (f64, f64) {
        let view = self.view();
        let fraction = |place: i32, side: i32| (f64::from(place) + 0.5) / f64::from(side);
        (fraction(column, view.columns), fraction(row, view.rows))
    }

    fn drag(&mut self, cells: &[(i32, i32)]) -> Effects {
        self.apply(Action::Press(self.position(cells[0]), false));
        for &cell in &cells[1..] {
            self.apply(Action::Drag(self.position(cell)));
        }
        self.apply(Action::Release)
    }

    /// Gives the answers that the clicks led to.
    fn click(&mut self, cells: &[(i32, i32)]) -> Vec<Answer> {
        cells.iter().filter_map(|&cell| self.drag(&[cell]).answer).collect()
    }

    fn click_round(&mut self, cells: &[(i32, i32)]) -> Vec<Answer> {
        self.click(&[cells, &cells[..1]].concat())
    }

    fn verdict(&self) -> Option<Verdict> {
        self.view().review.map(|review| review.check.verdict)
    }

    fn rows(&self) -> String {
        self.map().replace('\n', "/")
    }
}

#[test]
fn the_start_cell_closes_an_open_route_that_was_checked() {
    let mut model = exercise();
    model.click(&DIAMOND[..3]);
    model.apply(Action::Check);
    assert_eq!(model.verdict(), Some(Verdict::Invalid));
    assert_eq!(model.click(&DIAMOND[..1]).len(), 1);
    assert_eq!(model.state().unwrap().route, [(1, 2), (2, 3), (3, 2), (2, 2)]);
}

#[test]
fn a_double_click_on_the_start_closes_the_loop_once() {
    let mut model = exercise();
    model.click(&SQUARE);
    assert_eq!(model.click(&[SQUARE[0], SQUARE[0]]).len(), 1);
    assert_eq!((model.verdict(), model.state().unwrap().route.len()), (Some(Verdict::Longer), 8));
}

#[test]
fn corners_are_mended_in_either_direction_and_across_the_start() {
    let mut model = exercise();
    model.click_round(&SQUARE);
    let corners = [[(1, 2), (2, 3)], [(3, 2), (2, 3)], [(2, 1), (1, 2)]];
    for (corner, length) in corners.iter().zip(["6 + √2", "4 + 2√2", "2 + 3√2"]) {
        assert_eq!(model.click(corner)[0].answer, length);
    }
    assert!(model.drag(&[(2, 1), (3, 2)]).answer.unwrap().correct);
}

#[test]
fn an_open_route_is_mended_without_drawing_its_end_again() {
    let mut model = exercise();
    model.click(&SQUARE);
    model.click(&[(1, 2), (2, 3)]);
    assert_eq!(model.state().unwrap().route, [(1, 1), (1, 2), (2, 3), (3, 3), (3, 2), (3, 1)]);
}

#[test]
fn an_open_route_is_mended_backwards_too() {
    let mut model = exercise();
    model.click(&[(0, 0), (0, 4), (4, 4)]);
    model.click(&[(2, 4), (1, 3), (0, 2)]);
    assert_eq!(
        model.state().unwrap().route,
        [(0, 0), (0, 1), (0, 2), (1, 3), (2, 4), (3, 4), (4, 4)]
    );
}

#[test]
fn a_restored_route_is_undone_step_by_step() {
    let (mut model, mut later) = (exercise(), exercise());
    model.click(&DIAMOND[..3]);
    later.restore(model.state().unwrap());
    later.apply(Action::Undo);
    assert_eq!(later.state().unwrap().route, DIAMOND[..2]);
}

#[test]
fn a_verdict_goes_with_its_route_and_comes_back_on_undo() {
    let mut model = exercise();
    model.click_round(&SQUARE);
    let checked = model.view();
    for change in [Action::Clear, Action::StepBack] {
        model.apply(change);
        assert_eq!(model.verdict(), None);
        model.apply(Action::Undo);
        assert_eq!(
            (model.view().review, model.view().practice),
            (checked.review.clone(), checked.practice.clone())
        );
    }
    assert_eq!(model.practice().unwrap().record.tries, 1);
}

#[test]
fn hints_never_reveal() {
    let mut model = exercise();
    for _ in 0..9 {
        assert_eq!(model.apply(Action::Hint).answer, None);
    }
    assert_eq!((model.state().unwrap().hints, model.result(), model.score()), (3, None, None));
}

#[test]
fn the_score_is_the_best_one_and_survives_saving() {
    let mut model = exercise();
    assert_eq!(model.click_round(&SQUARE)[0].mistake.as_deref(), Some("box"));
    model.apply(Action::Reveal);
    model.apply(Action::Clear);
    assert!(!model.click_round(&DIAMOND)[0].correct);
    let mut later = exercise();
    later.restore(model.state().unwrap());
    assert!((later.score().unwrap() - 0.5_f64.sqrt()).abs() < 1e-12);
}

#[test]
fn state_may_come_before_or_between_the_attributes() {
    let mut played = exercise();
    played.click(&DIAMOND[..2]);
    let attributes =
        [(Attribute::Mode, "practice"), (Attribute::Seed, "7"), (Attribute::Map, ROCK)];
    for place in 0..=attributes.len() {
        let mut model = island(&attributes[..place]);
        model.restore(played.state().unwrap());
        for &(name, value) in &attributes[place..] {
            model.set(name, Some(value));
        }
        assert_eq!(model.state(), played.state());
    }
}

#[test]
fn text_in_the_map_box_outlasts_other_edits() {
    let mut model = island(&[(Attribute::Map, ROCK)]);
    model.apply(Action::Panel(Some(Panel::Size)));
    model.apply(Action::Type("...\n.#".into()));
    model.click(&[(1, 1)]);
    for action in [Action::Resize(9, 9), Action::Undo, Action::Clear] {
        model.apply(action);
    }
    assert_eq!(model.view().text.as_deref(), Some("...\n.#"));
    model.apply(Action::DiscardText);
    assert_eq!(model.view().text, Some(model.map()));
}

#[test]
fn changing_a_mark_to_land_in_the_map_box_edits_the_land() {
    let mut model = island(&[(Attribute::Map, ROCK)]);
    model.apply(Action::Type(model.text().replacen('o', "#", 1)));
    model.apply(Action::UseText);
    assert_eq!((model.rows().as_str(), model.verdict()), ("...../..#../..#../...../.....", None));
}

#[test]
fn a_pasted_word_or_number_leaves_the_drawing() {
    for text in ["100", "1", "#", "x", "1/10", "10.11", "Hello"] {
        let mut model = island(&[(Attribute::Map, ROCK)]);
        model.apply(Action::Paste(text.into()));
        assert!(matches!(model.view().notice, Some(NoticeView::Refused { .. })), "{text}");
        assert_eq!(model.rows(), ROCK);
    }
}

#[test]
fn the_text_has_the_route_that_is_on_screen() {
    let square = "...../.ooo./.o#o./.ooo./.....";
    let (mut learner, mut pasted) = (exercise(), island(&[(Attribute::Map, ROCK)]));
    learner.click_round(&SQUARE);
    pasted.apply(Action::Paste(square.into()));
    assert_eq!([learner.text(), pasted.text()], [0, 1].map(|_| square.replace('/', "\n")));
    pasted.apply(Action::Cover(true));
    assert_eq!(pasted.text(), pasted.map());
}

#[test]
fn a_file_opens_and_a_paste_is_checked_and_each_offers_the_other() {
    let edited = "...../..#../..#../...../.....";
    let saved = island(&[(Attribute::Map, ROCK)]).text();
    let ways = [
        (Action::Open("rock.txt".into(), saved.clone()), Offer::Answer, [ROCK, edited]),
        (Action::Paste(saved), Offer::Map, [edited, ROCK]),
    ];
    for (action, offer, maps) in ways {
        let mut model = island(&[(Attribute::Map, edited)]);
        model.apply(action);
        assert_eq!(
            model.view().notice,
            Some(NoticeView::Read { notes: vec![], offer: Some(offer) })
        );
        for map in maps {
            let verdict = if map == ROCK { Verdict::Shortest } else { Verdict::Invalid };
            assert_eq!((model.rows().as_str(), model.verdict()), (map, Some(verdict)));
            model.apply(Action::TakeOffer);
        }
    }
}

#[test]
fn the_proof_and_the_route_browser_change_the_picture_of_an_opened_solution() {
    let plain = island(&[]);
    for actions in
        [vec![Action::Panel(Some(Panel::Explanation)), Action::Step(2)], vec![Action::NextRoute]]
    {
        let (mut opened, mut drawn) = (plain.clone(), plain.clone());
        opened.apply(Action::Open("example.txt".into(), plain.text()));
        assert_ne!(opened.figure(), drawn.figure());
        for action in actions {
            opened.apply(action.clone());
            drawn.apply(action);
        }
        assert_eq!((opened.figure(), opened.verdict()), (drawn.figure(), None));
    }
}

#[test]
fn clearing_a_large_map_leaves_cells_to_draw_on() {
    let mut model = island(&[(Attribute::Map, ROCK)]);
    model.apply(Action::Resize(256, 100));
    model.apply(Action::Clear);
    assert_eq!((model.view().rows, model.view().columns), (13, 15));
}

#[test]
fn space_erases_while_the_eraser_is_on() {
    let mut model = island(&[(Attribute::Map, ROCK)]);
    model.apply(Action::Eraser(true));
    assert!(!model.apply(Action::Toggle).edited);
    model.apply(Action::Arrow(crate::model::Arrow::Down, false));
    model.apply(Action::Arrow(crate::model::Arrow::Right, false));
    model.apply(Action::Toggle);
    assert!(!model.view().has_land);
}

#[test]
fn edits_keep_the_drawings_number_and_other_maps_get_a_new_one() {
    let mut model = island(&[(Attribute::Map, ROCK)]);
    let mut numbers = vec![model.drawing()];
    model.click(&[(1, 1)]);
    model.apply(Action::Resize(8, 8));
    assert_eq!(model.drawing(), numbers[0]);
    for action in [Action::Clear, Action::Paste(".../.#./...".into())] {
        model.apply(action);
        assert!(!numbers.contains(&model.drawing()));
        numbers.push(model.drawing());
    }
    model.apply(Action::Undo);
    model.apply(Action::Undo);
    assert_eq!(model.drawing(), numbers[0]);
}

#[test]
fn a_batch_of_attributes_is_one_step_to_undo() {
    let mut model = island(&[(Attribute::Seed, "1"), (Attribute::Map, ROCK)]);
    assert!(!model.view().can_undo);
    model.set(Attribute::Map, None);
    model.set(Attribute::Seed, Some("2"));
    model.set(Attribute::Difficulty, Some("hard"));
    model.apply(Action::Undo);
    assert_eq!(model.rows(), ROCK);
}

#[test]
fn an_index_or_a_route_may_come_before_its_map_and_a_bad_one_is_named() {
    let two = "...../.#.../.###./.....";
    let model = island(&[(Attribute::Index, "1"), (Attribute::Map, two)]);
    assert_eq!((model.on_screen().index.as_str(), model.view().frame.fault), ("1", None));
    let model = island(&[(Attribute::Route, "1,2 2,3 3,2 2,1"), (Attribute::Map, ROCK)]);
    assert_eq!(model.verdict(), Some(Verdict::Shortest));
    let fault = |name, value| island(&[(Attribute::Map, two), (name, value)]).view().frame.fault;
    assert_eq!(fault(Attribute::Index, "2"), Some(Fault::BadIndex { value: "2".into() }));
    assert_eq!(fault(Attribute::Route, "0,1 2;2"), Some(Fault::BadRoute { value: "2;2".into() }));
    assert_eq!(fault(Attribute::Step, "-1"), Some(Fault::BadStep { value: "-1".into() }));
}

#[test]
fn a_refused_exercise_is_refused_again_from_its_scene() {
    let given = [(Attribute::Seed, "v3:1"), (Attribute::Mode, "practice")];
    assert_eq!(island(&given).scene().attributes, given.map(|(name, value)| (name, value.into())));
}

#[test]
fn a_step_that_the_cover_holds_back_is_not_turned_to() {
    let mut model = island(&[(Attribute::Show, "proof"), (Attribute::Covered, "")]);
    assert!(!model.apply(Action::Step(1)).turned);
    model.apply(Action::Cover(false));
    assert_eq!(model.proof_step(), Some(0));
}
