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

fn read_board(map: Option<&str>, settings: &Settings) -> Result<Import, Error> {
    match (map, &settings.seed) {
        (None, Some(seed)) => generate_island(seed, settings.difficulty).map(|board| Import {
            board,
            notes: Vec::new(),
            marks: Vec::new(),
        }),
        _ => Import::read(map.unwrap_or(EXAMPLE)),
    }
}

fn read_route(board: &Board, text: &str) -> Result<Review, Fault> {
    let best = board.length().ok_or(Fault::NoLand)?;
    route::review(board, best, text).map_err(|word| Fault::BadRoute { value: excerpt(word) })
}

impl IslandExplorer {
    /// An index or a route waits for its map, until the user changes the board.
    fn given<'a>(&self, attributes: &'a Attributes, name: Attribute) -> Option<&'a str> {
        attributes.get(name).filter(|_| !self.overrules.has(name))
    }

    fn choose_given_route(&mut self, attributes: &Attributes) {
        let text = self.given(attributes, Index).unwrap_or("0").trim();
        let index = Some(text).filter(|text| text.len() <= MOST_DIGITS);
        self.chosen = None;
        let exists =
            index.and_then(|text| text.parse().ok()).is_some_and(|index| self.choose_route(index));
        let fault = Fault::BadIndex { value: excerpt(text) };
        self.overrules.check(Index, exists.then_some(()).ok_or(fault));
    }
}

impl Explore for IslandExplorer {
    fn configure(&mut self, attributes: &Attributes, settings: &Settings, was_on_screen: bool) {
        let (map, was_shown) = (attributes.get(Map), was_on_screen && !self.is_refused);
        self.overrules.yield_to(attributes);
        if attributes.has_changed(&[Mode]) {
            self.stroke = None;
            self.forget_last_action();
        }
        // A seed says nothing while a map is given, so it must not undo the user's drawing.
        let is_set =
            attributes.has_changed(&[Map]) || map.is_none() && attributes.has_changed(GENERATING);
        let import = is_set.then(|| self.overrules.check(Map, read_board(map, settings))).flatten();
        self.is_refused = !was_shown && self.overrules.is_faulty(Map);

        let board = import.as_ref().map_or(self.board(), |import| &import.board).clone();
        let is_new = board != *self.board();
        if is_new || attributes.has_changed(&[Route]) {
            let route = self.given(attributes, Route).map(|text| read_route(&board, text));
            let route = self.overrules.check(Route, route.transpose()).flatten();
            let drawing = Drawing { route, ..self.new_drawing(board) };
            if was_shown { self.push(drawing) } else { self.history.amend(drawing) }
        }
        if is_new {
            self.stroke = None;
            self.forget_board();
        }
        if is_new || attributes.has_changed(&[Index]) {
            self.choose_given_route(attributes);
        }
        if let Some(import) = import.filter(|import| !import.notes.is_empty()) {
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
        let mut scene = vec![match &settings.seed {
            Some(seed) if is_refused_seed => (Seed, seed.clone()),
            _ => (Map, self.board().to_string()),
        }];
        scene.extend(settings.attributes());
        if settings.mode.is_some() && !is_exercise {
            scene.extend(self.chosen.as_ref().map(|chosen| (Index, chosen.0.to_string())));
            scene.extend(
                self.history.present().route.as_ref().map(|route| (Route, route.to_text())),
            );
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
