//! Random rounds and classes. Whatever the views claim is held against a diary that the test keeps
//! of what each pupil did.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::class::{assignment, generated, pupil, table};
use super::quiz::quiz;
use super::*;
use crate::common::{Grid, seeded};
use crate::scene::Attribute;
use crate::widget::Quiz;

#[derive(Clone, Copy, Debug)]
enum Move {
    Right,
    /// A legal answer. The number chooses between several.
    Wrong(usize),
    /// A closed route over land, or else any wrong answer.
    Illegal,
    Hint,
    Reveal,
    Restart,
    Renew,
    Reload,
}

fn any_moves(most: usize) -> impl Strategy<Value = Vec<(usize, Move)>> {
    let any_move = prop_oneof![
        4 => Just(Move::Right),
        4 => (0..3_usize).prop_map(Move::Wrong),
        1 => Just(Move::Illegal),
        2 => Just(Move::Hint),
        2 => Just(Move::Reveal),
        1 => Just(Move::Restart),
        4 => Just(Move::Renew),
        1 => Just(Move::Reload),
    ];
    prop::collection::vec((0..3_usize, any_move), 0..most)
}

/// One exercise, as the pupil remembers it.
#[derive(Default)]
struct Sitting {
    wrong: Vec<String>,
    hints: u32,
    is_won: bool,
    /// Before it was won, if it was.
    is_given_up: bool,
    has_seen_answer: bool,
}

impl Sitting {
    fn is_open(&self) -> bool {
        !self.is_won && !self.is_given_up
    }

    fn worth(&self) -> f64 {
        1.0 / f64::from(1 << (self.wrong.len() as u32 + self.hints))
    }
}

/// One place of a round.
#[derive(Default)]
struct Diary {
    now: Sitting,
    score: f64,
    renewals: u32,
    hints: u32,
    gave_up: bool,
    /// Whether it took anything but one right answer.
    had_trouble: bool,
    /// For each wrong answer, the code that it was given.
    mistakes: Vec<Option<String>>,
}

struct Pupil {
    round: Quiz,
    is_strict: bool,
    diaries: [Diary; 3],
}

impl Puzzle {
    /// Puts an answer on the board, and gives a name for it that tells it from others.
    fn enter_answer(&mut self, kind: Move) -> String {
        self.run("clear");
        match self.scene().get(Attribute::Task) {
            Some("find") => self.enter_points(kind),
            Some(_) => self.enter_cells(kind),
            None if self.scene().tag == Tag::Island => self.enter_route(kind),
            None => {
                let length = self.session().unwrap().borrow().task().rules().length().unwrap();
                let typed = match kind {
                    Move::Right => length,
                    Move::Wrong(0) if length > 1.5 => length * length,
                    Move::Wrong(number) => 90.0 + f64::from(number as u32),
                    _ => 99.0,
                };
                self.write(&format!("{typed:.2}"));
                format!("{typed:.2}")
            }
        }
    }

    fn enter_route(&mut self, kind: Move) -> String {
        let board = self.on_board().board;
        let (bottom, right) = (board.map().height() - 1, board.map().width() - 1);
        let (row, _) = Grid::parse(&self.rows()).all(b'#')[0];
        let route = match kind {
            Move::Right => crate::common::places(&board.first_route()),
            Move::Illegal => vec![(0, 0), (0, right), (row, right), (row, 0)],
            _ => vec![(0, 0), (0, right), (bottom, right), (bottom, 0)],
        };
        self.click_round(&route);
        format!("{route:?}")
    }

    fn enter_cells(&mut self, kind: Move) -> String {
        let target = self.target();
        let wanted = matches!(kind, Move::Right);
        let mut sets = self.legal_sets().into_iter();
        let (_, sets) = sets.find(|(length, _)| (*length == target) == wanted).unwrap();
        self.click(&sets[0]);
        format!("{:?}", sets[0])
    }

    fn enter_points(&mut self, kind: Move) -> String {
        if matches!(kind, Move::Right) {
            self.enter_solution();
            return String::new();
        }
        let (point, _) = self.suspects().into_iter().find(|suspect| suspect.1 > 0.01).unwrap();
        self.tap_point(&point);
        point
    }
}

impl Pupil {
    fn new(round: Quiz) -> Self {
        let is_strict = round.seen("/frame/marking") == "strict";
        Self { round, is_strict, diaries: Default::default() }
    }

    fn may_renew(&self, place: usize) -> bool {
        let Diary { now, score, renewals, .. } = &self.diaries[place];
        !now.is_open() && *score < 1.0 && (*renewals == 0 || !self.is_strict)
    }

    fn play(&mut self, place: usize, kind: Move) {
        let may_renew = self.may_renew(place);
        let mut exercise = self.round.enter(place);
        let diary = &mut self.diaries[place];
        match kind {
            Move::Right | Move::Wrong(_) | Move::Illegal => self.answer(place, kind),
            Move::Hint => {
                let is_counted = exercise.run("hint").topic.is_some() && diary.now.is_open();
                diary.now.hints += u32::from(is_counted);
                diary.hints += u32::from(is_counted);
                diary.had_trouble |= is_counted;
            }
            Move::Reveal => {
                diary.now.has_seen_answer |= exercise.run("reveal").topic.is_some();
                diary.now.is_given_up |= !diary.now.is_won;
                diary.gave_up |= diary.now.is_given_up;
                diary.had_trouble |= diary.gave_up;
            }
            Move::Restart => _ = exercise.run("clear"),
            Move::Renew => {
                assert_eq!(self.round.send(json!("renew")).progressed, may_renew);
                if may_renew {
                    diary.now = Sitting::default();
                    diary.renewals += 1;
                }
            }
            Move::Reload => {
                let state = self.round.saved();
                self.round.load(&state);
            }
        }
    }

    fn answer(&mut self, place: usize, kind: Move) {
        let mut exercise = self.round.enter(place);
        let name = exercise.enter_answer(kind);
        exercise.run("check");
        let diary = &mut self.diaries[place];
        if !diary.now.is_open() {
            return;
        }
        if matches!(kind, Move::Right) {
            diary.now.is_won = true;
            diary.score = diary.score.max(if self.is_strict { diary.now.worth() } else { 1.0 });
            return;
        }
        let is_route = exercise.scene().kind() == crate::scene::Kind::Route;
        if is_route && matches!(kind, Move::Wrong(_)) && !self.is_strict {
            let length = |name| exercise.seen(&format!("/stage/review/{name}/value"));
            let share = length("best").as_f64().unwrap() / length("length").as_f64().unwrap();
            diary.score = diary.score.max(share);
        }
        let named = [
            exercise.seen("/session/task/habit"),
            exercise.seen("/session/task/verdict/mistakes/0"),
        ];
        let mistake = match kind {
            Move::Illegal if is_route => Some("on-land"),
            _ => named.iter().find_map(Value::as_str),
        };
        diary.mistakes.push(mistake.map(Into::into));
        diary.had_trouble = true;
        if !diary.now.wrong.contains(&name) {
            diary.now.wrong.push(name);
        }
    }

    fn check_exercise(&mut self, place: usize) {
        let exercise = self.round.enter(place);
        let Diary { now, score, .. } = &self.diaries[place];
        let claim = |kind, share: f64| json!({ "kind": kind, "share": share });
        let reveal_cost = match *score {
            share if now.is_won => claim("free", share),
            0.0 => json!({ "kind": "zero" }),
            share => claim("capped", share),
        };
        assert_eq!(exercise.seen("/session/revealCost"), reveal_cost);
        let stake = match *score {
            _ if !self.is_strict || now.has_seen_answer => Value::Null,
            1.0 => Value::Null,
            share if now.is_won => claim("earned", share),
            share if now.worth() <= share => claim("outdone", share),
            _ => claim("worth", now.worth()),
        };
        assert_eq!(exercise.seen("/session/stake"), stake);

        if exercise.seen("/session/task/kind") == "reshape" {
            let marks = Vec::<Place>::deserialize(&exercise.saved()["marks"]).unwrap();
            let is_it = |set: &Vec<Place>| BTreeSet::from_iter(set) == BTreeSet::from_iter(&marks);
            let is_right = exercise.legal_sets()[&exercise.target()].iter().any(is_it);
            match exercise.seen("/session/task/verdict").as_str() {
                Some("right" | "shown") => assert!(is_right),
                Some(_) => assert!(!is_right),
                None => assert!(!is_right || !now.has_seen_answer),
            }
        }
    }

    fn check_summary(&self, at: usize) {
        let places = |holds: &dyn Fn(usize) -> bool| {
            json!((0..3).filter(|&place| holds(place)).collect::<Vec<_>>())
        };
        let is_open = |place: usize| self.diaries[place].now.is_open();
        let has_second_chance = |place| self.is_strict && self.may_renew(place);
        let can_earn = |place: usize| {
            let Diary { now, score, .. } = &self.diaries[place];
            if self.is_strict { now.is_open() && now.worth() > *score } else { *score < 1.0 }
        };
        assert_eq!(self.round.seen("/open"), places(&can_earn));
        assert_eq!(self.round.seen("/secondChances"), places(&has_second_chance));
        assert_eq!(self.round.seen("/solved"), places(&|place| self.diaries[place].now.is_won));
        let is_last_chance = self.is_strict && is_open(at) && self.diaries[at].renewals > 0;
        assert_eq!(self.round.seen("/isLastChance"), is_last_chance);

        for (diary, report) in self.diaries.iter().zip(self.round.reports()) {
            let report = to_value(report).unwrap();
            let result = &report["result"];
            assert_eq!(
                json!([result["score"], result["hints"], result["revealed"]]),
                json!([diary.score, diary.hints, diary.gave_up])
            );
            let story = report["story"].as_array().unwrap();
            let tells = |kind: &str| story.iter().any(|episode| episode["kind"] == kind);
            assert_eq!(tells("revealed"), diary.now.is_given_up);
            assert_eq!(tells("renewed") || tells("revealed-and-renewed"), diary.renewals > 0);
            assert_eq!(tells("first-wrong"), !diary.now.wrong.is_empty());
            let has_answered = diary.gave_up || diary.score > 0.0 || !diary.mistakes.is_empty();
            assert_eq!(tells("not-answered"), !has_answered);
            for episode in story {
                assert_ne!(episode["answer"]["text"], report["key"]["answer"]);
            }
        }
    }
}

fn check_advice(class: &[Pupil], advice: &Value) {
    let diaries = || class.iter().flat_map(|pupil| &pupil.diaries);
    if diaries().all(|diary| !diary.had_trouble) {
        let is_flawless = diaries().all(|diary| diary.now.is_won);
        return assert_eq!(advice["kind"], if is_flawless { "flawless" } else { "unfinished" });
    }
    let column = |place: usize| class.iter().map(move |pupil| &pupil.diaries[place]);
    let gave_trouble = |place| column(place).any(|diary| diary.had_trouble);
    let lost = |place| column(place).map(|diary| 1.0 - diary.score).sum::<f64>();
    let hardest = Vec::<usize>::deserialize(&advice["exercises"]).unwrap();
    assert!(!hardest.is_empty() && hardest.iter().all(|&place| gave_trouble(place)));
    let mut others = (0..3).filter(|&place| gave_trouble(place));
    assert!(others.all(|other| hardest.iter().all(|&place| lost(place) >= lost(other))));

    let mut makers: BTreeMap<&str, (BTreeSet<usize>, BTreeSet<usize>)> = BTreeMap::new();
    for (number, pupil) in class.iter().enumerate() {
        for (place, diary) in pupil.diaries.iter().enumerate() {
            if let Some(Some(code)) = diary.mistakes.first() {
                let (pupils, places) = makers.entry(code).or_default();
                pupils.insert(number);
                places.insert(place);
            }
        }
    }
    let most = makers.values().map(|(pupils, _)| pupils.len()).max();
    makers.retain(|_, (pupils, _)| Some(pupils.len()) == most);
    let expected = match Vec::from_iter(&makers)[..] {
        [] => Value::Null,
        [(code, (_, places))] => {
            json!({ "kind": "commonest", "code": code, "pupils": most, "exercises": places })
        }
        _ => json!({ "kind": "tied", "codes": makers.keys().collect::<Vec<_>>(), "pupils": most }),
    };
    assert_eq!(advice["mistake"], expected);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn what_a_pupil_is_told_is_what_happened(
        task in prop::sample::select(vec!["route", "jump", "grow", "storm", "find"]),
        marking in prop::sample::select(vec!["strict", "generous"]),
        seed in "[a-z]{3}",
        moves in any_moves(40),
    ) {
        let puzzle = if matches!(task, "jump" | "find") { "spider" } else { "island" };
        let mut pupil = Pupil::new(quiz(&[
            ("puzzle", puzzle), ("task", task), ("marking", marking),
            ("seed", &seed), ("count", "3"), ("difficulty", "easy"),
        ]));
        for (place, kind) in moves {
            pupil.play(place, kind);
            pupil.check_exercise(place);
            pupil.check_summary(place);
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn what_a_teacher_is_told_is_what_happened(
        is_varied: bool,
        all_moves in prop::collection::vec((any_moves(3), any_moves(12), 0..4), 1..4),
    ) {
        let items = [("route", 1), ("jump", 2), ("jump", 3)].map(|(kind, seed)| generated(kind, "medium", seed));
        let assignment = assignment(&items, is_varied);
        let (mut class, mut chat) = (Vec::new(), String::new());
        for (seed, (few, many, diligence)) in (1..).zip(all_moves) {
            let mut one = Pupil::new(pupil(&assignment, seed));
            let all_right = (0..3).map(|place| (place, Move::Right));
            let moves = match diligence {
                0 => few,
                1 => all_right.chain(few).collect(),
                _ => many,
            };
            for (place, kind) in moves {
                one.play(place, kind);
            }
            chat += &one.round.hand_in(&format!("Pupil {seed}"));
            class.push(one);
        }
        let table = table(&chat);
        for (one, row) in class.iter().zip(table["rows"].as_array().unwrap()) {
            for (diary, cell) in one.diaries.iter().zip(row["exercises"].as_array().unwrap()) {
                prop_assert_eq!(
                    json!([cell["score"], cell["hints"], cell["revealed"], cell["renewed"]]),
                    json!([diary.score, diary.hints, diary.gave_up, diary.renewals > 0])
                );
            }
        }
        check_advice(&class, &table["advice"]);
    }
}
