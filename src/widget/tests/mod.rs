//! The models, driven as their elements drive them: by attributes, actions and states as plain data.

mod actions;
mod challenges;
mod claims;
mod class;
mod deliveries;
mod drawing;
mod island;
mod program;
mod quiz;
mod second_chance;
mod spider;
mod storm;
mod strict;
mod values;

use serde::Deserialize;
use serde_json::{Value, json, to_value};

use super::{Puzzle, Quiz};
use crate::action::Effects;
use crate::figure::Stage;
use crate::figure::island::IslandStage;
use crate::figure::shape::Shape;
use crate::figure::web::Labels;
use crate::saved::State;
use crate::scene::{AttributeChange, Tag};
use crate::score::Answer;

type Given<'a> = &'a [(&'a str, &'a str)];
type Place = (i32, i32);

const ROCK: &str = "...../...../..#../...../.....";
const DIAMOND: [Place; 4] = [(1, 2), (2, 3), (3, 2), (2, 1)];
const SQUARE: [Place; 4] = [(1, 1), (1, 3), (3, 3), (3, 1)];

fn changes(attributes: Given) -> Vec<AttributeChange> {
    attributes.iter().map(|&(name, value)| (name.parse().unwrap(), Some(value.into()))).collect()
}

fn puzzle(tag: Tag, attributes: Given) -> Puzzle {
    let mut puzzle = Puzzle::new(tag);
    puzzle.configure(changes(attributes), false);
    puzzle
}

fn island(attributes: Given) -> Puzzle {
    puzzle(Tag::Island, attributes)
}

fn spider(attributes: Given) -> Puzzle {
    puzzle(Tag::Spider, attributes)
}

#[expect(clippy::needless_pass_by_value, reason = "callers write `json!(…)`")]
impl Quiz {
    fn send(&mut self, action: Value) -> Effects {
        self.dispatch(&action.to_string()).unwrap()
    }
}

#[expect(clippy::needless_pass_by_value, reason = "callers write `json!(…)`")]
impl Puzzle {
    fn set(&mut self, attributes: Given) {
        self.configure(changes(attributes), true);
    }

    fn send(&mut self, action: Value) -> Effects {
        self.dispatch(&action.to_string()).unwrap()
    }

    /// Actions without fields, with spaces between them. Gives the effects of the last.
    fn run(&mut self, actions: &str) -> Effects {
        actions
            .split(' ')
            .map(|action| self.send(json!(action)))
            .fold(Effects::default(), |_, last| last)
    }

    /// A part of the view, such as `/frame/mode`. Null if there is none.
    fn seen(&self, path: &str) -> Value {
        to_value(self.view()).unwrap().pointer(path).cloned().unwrap_or_default()
    }

    fn saved(&self) -> Value {
        to_value(self.state()).unwrap()
    }

    fn load(&mut self, state: Value) {
        if let Ok(state) = State::deserialize(&state) {
            self.restore(state);
        }
    }

    /// What a link and the saved state give.
    fn reloaded(&self) -> Self {
        let scene = crate::scene::Scene::from_fragment(&self.scene().to_fragment()).unwrap();
        let mut reloaded = Self::of(&scene);
        reloaded.load(self.saved());
        reloaded
    }

    fn on_board(&self) -> IslandStage {
        let Stage::Island(island) = self.stage() else { panic!("no island") };
        *island
    }

    fn rows(&self) -> String {
        self.on_board().board.to_string().replace('\n', "/")
    }

    fn picture(&self) -> String {
        let labels = Labels { length: "secret".into(), ..Default::default() };
        format!("{:?}", self.stage().figure(&labels))
    }

    fn drag(&mut self, cells: &[Place]) -> Effects {
        let board = self.on_board().board;
        let fraction = |place: i32, side: i32| (f64::from(place) + 0.5) / f64::from(side);
        let at = |&(row, column): &Place| {
            [fraction(column, board.map().width()), fraction(row, board.map().height())]
        };
        self.send(json!({ "press": { "at": at(&cells[0]), "erases": false } }));
        for cell in &cells[1..] {
            self.send(json!({ "drag": { "at": at(cell) } }));
        }
        self.run("release")
    }

    /// Gives the answers that the clicks led to.
    fn click(&mut self, cells: &[Place]) -> Vec<Answer> {
        cells.iter().filter_map(|&cell| self.drag(&[cell]).answer).collect()
    }

    /// Where the picture shows a point of the web.
    fn tap_point(&mut self, name: &str) {
        let figure = self.stage().figure(&Labels::default());
        let view: Vec<f64> = figure.view_box.split(' ').flat_map(str::parse).collect();
        let mut shapes = figure.shapes.iter().flat_map(|layer| &layer.children);
        let is_it = |shape: &&Shape| shape.attributes.contains(&("data-point", name.into()));
        let centre = &shapes.find(is_it).unwrap().attributes;
        let along = |axis: usize| centre[axis].1.parse::<f64>().unwrap();
        let at = [0, 1].map(|axis| (along(axis) - view[axis]) / view[axis + 2]);
        self.send(json!({ "press": { "at": at } }));
        self.run("release");
    }

    fn click_round(&mut self, cells: &[Place]) -> Vec<Answer> {
        self.click(&[cells, &cells[..1]].concat())
    }

    fn write(&mut self, text: &str) -> Effects {
        self.send(json!({ "write": { "text": text } }))
    }

    fn paste(&mut self, text: &str) -> Effects {
        self.send(json!({ "paste": { "text": text } }))
    }

    fn open(&mut self, name: &str, text: &str) -> Effects {
        self.send(json!({ "open": { "name": name, "text": text } }))
    }

    fn answer(&mut self, text: &str) -> Effects {
        self.write(text);
        self.run("check")
    }

    fn turn_to(&mut self, step: usize) -> Effects {
        self.send(json!({ "step": { "step": step } }))
    }

    fn cover(&mut self, covered: bool) {
        self.send(json!({ "cover": { "covered": covered } }));
    }
}
