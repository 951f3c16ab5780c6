//! The island as its host sees it: from attributes, and back to them.

use super::import::Notice;
use super::{Drawing, EXAMPLE, IslandExplorer};
use crate::Error;
use crate::error::excerpt;
use crate::explore::{Explore, GENERATING, Tools};
use crate::fault::Fault;
use crate::figure::Stage;
use crate::island::Board;
use crate::island::generate::generate_island;
use crate::island::review::Review;
use crate::read::{Import, route};
use crate::scene::Attribute::{self, Index, Map, Mode, Route, Seed};
use crate::scene::{self, Attributes, Settings};
use crate::tasks::Task;

/// More digits than the count of any board has.
const MOST_DIGITS: usize = 400;

/// The author's map, or else the seed's island, or else the example.
fn read_board(map: Option<&str>, settings: &Settings) -> Result<Import, Error> {
    match (map, &settings.seed) {
        (Some(map), _) => Import::read(map),
        (None, Some(seed)) => {
            let board = generate_island(seed, settings.difficulty)?;
            Ok(Import { board, notes: Vec::new(), marks: Vec::new() })
        }
        (None, None) => Import::read(EXAMPLE),
    }
}

fn read_route(board: &Board, text: &str) -> Result<Review, Fault> {
    let best = board.length().ok_or(Fault::NoLand)?;
    route::review(board, best, text).map_err(|word| Fault::BadRoute { value: excerpt(word) })
}

impl IslandExplorer {
    /// `index` or `route`. They also apply to a map that the host sets later, unless the user has
    /// overruled them.
    fn given<'a>(&self, attributes: &'a Attributes, name: Attribute) -> Option<&'a str> {
        if self.overrules.is_overruled(name) { None } else { attributes.get(name) }
    }

    fn choose_given_route(&mut self, attributes: &Attributes) {
        let text = self.given(attributes, Index).unwrap_or("0").trim();
        let index = if text.len() <= MOST_DIGITS { text.parse().ok() } else { None };
        self.chosen = None;
        let exists = match index {
            Some(index) => self.choose_route(index),
            None => false,
        };
        let fault = (!exists).then(|| Fault::BadIndex { value: excerpt(text) });
        self.overrules.set_fault(Index, fault);
    }
}

impl Explore for IslandExplorer {
    fn configure(&mut self, attributes: &Attributes, settings: &Settings, was_on_screen: bool) {
        let map = attributes.get(Map);
        let was_shown = was_on_screen && !self.is_refused;
        self.overrules.yield_to(attributes);
        if attributes.has_changed(&[Mode]) {
            self.stroke = None;
            self.forget_last_action();
        }
        // A seed says nothing while a map is given, so it must not undo the user's drawing.
        let is_regenerated = map.is_none() && attributes.has_changed(GENERATING);
        let import = if attributes.has_changed(&[Map]) || is_regenerated {
            self.overrules.note_result(Map, read_board(map, settings))
        } else {
            None
        };
        self.is_refused = !was_shown && self.overrules.is_faulty(Map);

        let board = import.as_ref().map_or(self.board(), |import| &import.board).clone();
        let is_new = board != *self.board();
        if is_new || attributes.has_changed(&[Route]) {
            let route = self.given(attributes, Route).map(|text| read_route(&board, text));
            let route = self.overrules.note_result(Route, route.transpose()).flatten();
            let drawing = Drawing { route, ..self.new_drawing(board) };
            if was_shown { self.add_undo_step(drawing) } else { self.history.amend(drawing) }
        }
        if is_new {
            self.stroke = None;
            self.forget_board();
        }
        if is_new || attributes.has_changed(&[Index]) {
            self.choose_given_route(attributes);
        }
        if let Some(import) = import
            && !import.notes.is_empty()
        {
            self.notice = Some(Notice::read(&import.notes, None));
        }
    }

    fn fault(&self) -> Option<&Fault> {
        self.overrules.fault()
    }

    fn is_refused(&self) -> bool {
        self.is_refused
    }

    fn scene(&self, attributes: &Attributes, settings: &Settings) -> Vec<(Attribute, String)> {
        let is_exercise = settings.mode == Some(scene::Mode::Practice);
        let is_refused_seed = is_exercise && self.is_refused && attributes.get(Map).is_none();
        let board = match &settings.seed {
            Some(seed) if is_refused_seed => (Seed, seed.clone()),
            _ => (Map, self.board().to_string()),
        };
        let mut scene = vec![board];
        scene.extend(settings.attributes());
        // A misspelt mode may be meant as an exercise, whose route must not be given away.
        if settings.mode.is_some() && !is_exercise {
            if let Some(index) = self.chosen_index() {
                scene.push((Index, index.to_string()));
            }
            if let Some(route) = &self.history.present().route {
                scene.push((Route, route.to_text()));
            }
        }
        scene
    }

    fn task(&self) -> Option<Task> {
        Task::on_island(self.board().clone())
    }

    fn figure(&self, settings: &Settings) -> Stage {
        self.stage(settings).into()
    }

    fn tools(&self, settings: &Settings) -> Tools {
        Tools::Island(self.tools(settings))
    }
}
