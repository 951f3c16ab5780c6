//! Find the fly: mark every point that fits the clue and the length of the jump.

use serde::Serialize;
use tsify::Tsify;

use super::{Help, Input, Key, Rules, Task, TaskView, Work};
use crate::action::Arrow;
use crate::error::excerpt;
use crate::fault::Fault;
use crate::figure::Stage;
use crate::figure::web::{Crop, Hunt, WebStage, chosen_point};
use crate::island::Cell;
use crate::random::Difficulty;
use crate::read::expression::evaluate;
use crate::scene::{Attribute, Attributes, Kind, Scene, Shown, Tag, jump_attributes, word};
use crate::score::Answer;
use crate::spider::backwards::Approach;
use crate::spider::jump::Working;
use crate::spider::search::{Clue, Search, hundredths};
use crate::spider::{Jump, Point, Web};

/// The last hint, which draws the circle on which the flies lie.
const CIRCLE_HINT: u8 = 3;

#[derive(Clone)]
pub(crate) struct FindTask {
    search: Search,
    /// In the order in which they were marked.
    marks: Vec<Point>,
    is_checked: bool,
    cursor: Point,
    /// Whether the last tap was too far from the clue to mark anything.
    has_strayed: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct FindView {
    length: f64,
    clue: String,
    is_ring: bool,
    spider_ring: i32,
    /// From the spider's radial to that of the clue. 0 if the clue is a ring.
    gaps: i32,
    /// What the hints advise, once one is on screen.
    approach: Option<Approach>,
    marks: Vec<Point>,
    cursor: Point,
    has_strayed: bool,
    verdict: Option<FindVerdict>,
    /// Once the answer is known: each point with the numbers that show that it fits.
    flies: Vec<(Point, Working)>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum FindVerdict {
    Right,
    Unfinished,
    OffClue {
        point: Point,
    },
    Distance {
        point: Point,
        length: f64,
    },
    OneMore,
    /// Two or more.
    More {
        count: usize,
    },
    /// All that strict marking says.
    Wrong,
}

impl FindTask {
    pub(super) fn from_attributes(
        attributes: &Attributes,
        difficulty: Difficulty,
    ) -> Result<Self, Fault> {
        let is_set_by_author = [Attribute::Spider, Attribute::Clue, Attribute::Target]
            .iter()
            .any(|&name| attributes.get(name).is_some());
        let search = if is_set_by_author {
            read_search(attributes)?
        } else {
            Search::generate(attributes.seed().unwrap_or_default(), difficulty)?
        };
        let cursor = search.candidates().next().unwrap_or(search.spider);
        Ok(Self { search, marks: Vec::new(), is_checked: false, cursor, has_strayed: false })
    }

    fn with_marks(&self, marks: &[Point]) -> Self {
        Self { marks: marks.to_vec(), is_checked: false, has_strayed: false, ..self.clone() }
    }

    /// Saved work can have marks off the clue. They can be taken away, and are in the picture until then.
    fn stray_marks(&self) -> impl Iterator<Item = Point> {
        self.marks.iter().copied().filter(|&point| !self.search.clue.fits(point))
    }

    /// The points that a tap or the cursor can reach.
    fn choices(&self) -> Vec<Point> {
        self.search.candidates().chain(self.stray_marks()).collect()
    }

    fn crop(&self) -> Crop {
        let has_stray_marks = self.stray_marks().next().is_some();
        if has_stray_marks { Crop::whole(self.search.web) } else { Crop::of_search(self.search) }
    }

    /// Up and right lead outwards or clockwise, and the two ends of the clue are joined.
    fn move_cursor(&mut self, key: Arrow) {
        let choices = self.choices();
        let place = choices.iter().position(|&point| point == self.cursor).unwrap_or(0);
        let step = if matches!(key, Arrow::Up | Arrow::Right) { 1 } else { choices.len() - 1 };
        self.cursor = choices[(place + step) % choices.len()];
    }

    fn toggle(&mut self, point: Point) {
        self.is_checked = false;
        match self.marks.iter().position(|&other| other == point) {
            Some(place) => {
                self.marks.remove(place);
            }
            None => self.marks.push(point),
        }
    }

    fn verdict(&self) -> FindVerdict {
        if self.marks.is_empty() {
            return FindVerdict::Unfinished;
        }
        let flies = self.search.flies();
        if let Some(&point) = self.marks.iter().find(|point| !flies.contains(point)) {
            return if self.search.clue.fits(point) {
                FindVerdict::Distance { point, length: self.search.jump_to(point).distance() }
            } else {
                FindVerdict::OffClue { point }
            };
        }
        match flies.len() - self.marks.len() {
            0 => FindVerdict::Right,
            1 => FindVerdict::OneMore,
            count => FindVerdict::More { count },
        }
    }

    fn verdict_on_screen(&self, help: Help) -> Option<FindVerdict> {
        if !self.is_checked {
            return None;
        }
        let verdict = self.verdict();
        let gives_nearness_away = matches!(
            verdict,
            FindVerdict::Distance { .. } | FindVerdict::OneMore | FindVerdict::More { .. }
        );
        Some(if gives_nearness_away && !help.tells_nearness { FindVerdict::Wrong } else { verdict })
    }

    fn flies_on_screen(&self, help: Help) -> Vec<Point> {
        if help.shows_answer { self.search.flies() } else { Vec::new() }
    }

    fn is_solved(&self) -> bool {
        self.answer().is_some_and(|answer| answer.correct)
    }
}

/// What the author leaves out comes from the jump to `fly`, or else from the worked example.
fn read_search(attributes: &Attributes) -> Result<Search, Fault> {
    let size = |name, usual| match attributes.get(name) {
        // Anything but a whole number becomes 0, which `Web::new` refuses.
        Some(text) => text.trim().parse().unwrap_or(0),
        None => usual,
    };
    let usual = Web::default();
    let web =
        Web::new(size(Attribute::Rings, usual.rings), size(Attribute::Radials, usual.radials))?;

    let point = |name, example| match attributes.get(name) {
        Some(text) => web.point(text),
        None => Ok(example),
    };
    let [example_spider, example_fly] = web.example();
    let spider = point(Attribute::Spider, example_spider)?;
    let fly = point(Attribute::Fly, example_fly)?;

    let clue = match attributes.get(Attribute::Clue) {
        Some(text) => {
            Clue::read(web, text).ok_or_else(|| Fault::BadClue { value: excerpt(text) })?
        }
        None => Clue::Ring(fly.ring),
    };
    let length = match attributes.get(Attribute::Target) {
        Some(text) => evaluate(text).map_err(|_| Fault::BadTarget { value: excerpt(text) })?,
        None => Jump { web, spider, fly }.distance(),
    };
    let search = Search { web, spider, clue, hundredths: hundredths(length) };
    if search.flies().is_empty() {
        return Err(Fault::NoFly {
            clue: clue.to_string(),
            value: format!("{:.2}", search.length()),
        });
    }
    Ok(search)
}

fn sorted_names(points: &[Point]) -> String {
    let mut names: Vec<String> = points.iter().map(Point::to_string).collect();
    names.sort();
    names.join(" ")
}

impl Rules for FindTask {
    fn scene(&self) -> Scene {
        let search = self.search;
        let mut attributes = vec![(Attribute::Task, word(Kind::Find).into())];
        let on_web = jump_attributes(search.jump_to(search.spider), Web::default());
        attributes.extend(on_web.into_iter().filter(|(name, _)| *name != Attribute::Fly));
        attributes.push((Attribute::Clue, search.clue.to_string()));
        attributes.push((Attribute::Target, format!("{:.2}", search.length())));
        Scene { tag: Tag::Spider, attributes }
    }

    fn length(&self) -> Option<f64> {
        Some(self.search.length())
    }

    fn key(&self) -> Key {
        let search = self.search;
        let Search { spider, clue, .. } = search;
        Key {
            question: format!("find_{spider}_{:.2}_on_{clue}", search.length()),
            answer: sorted_names(&search.flies()),
        }
    }

    /// That there may be two points, the equation, and the circle on which they lie.
    fn hint_count(&self) -> u8 {
        CIRCLE_HINT
    }

    fn play(&mut self, input: &Input) {
        if !matches!(input, Input::Drag { .. } | Input::Release) {
            self.has_strayed = false;
        }
        match *input {
            Input::Arrow { key } => self.move_cursor(key),
            Input::Clear => *self = self.with_marks(&[]),
            // Solved work can be cleared, but not edited.
            _ if self.is_solved() => {}
            Input::Press { at } => {
                match chosen_point(self.search, self.crop(), &self.choices(), at) {
                    Some(point) => {
                        self.cursor = point;
                        self.toggle(point);
                    }
                    None => self.has_strayed = true,
                }
            }
            Input::Toggle if self.choices().contains(&self.cursor) => self.toggle(self.cursor),
            _ => {}
        }
    }

    fn check(&mut self) -> bool {
        self.is_checked = true;
        self.has_strayed = false;
        true
    }

    fn answer(&self) -> Option<Answer> {
        if !self.is_checked || self.marks.is_empty() {
            return None;
        }
        let correct = matches!(self.verdict(), FindVerdict::Right);
        Some(Answer {
            correct,
            score: correct.into(),
            answer: sorted_names(&self.marks),
            mistake: None,
        })
    }

    fn awaits_check(&self) -> bool {
        !self.is_checked && !self.marks.is_empty()
    }

    fn fingerprint(&self) -> String {
        sorted_names(&self.marks)
    }

    fn reveal(&mut self) {
        *self = self.with_marks(&self.search.flies());
    }

    fn one_step_back(&self) -> Option<Task> {
        let (_, earlier_marks) = self.marks.split_last()?;
        Some(Task::Find(self.with_marks(earlier_marks)))
    }

    fn work(&self) -> Work {
        let marks = self.marks.iter().map(|point| Cell::new(point.ring, point.radial)).collect();
        Work { marks, checked: self.is_checked, ..Work::default() }
    }

    fn resume(&mut self, work: &Work) -> bool {
        *self = self.with_marks(&[]);
        for &Cell { row: ring, column: radial } in &work.marks {
            let point = Point { radial, ring };
            if !self.search.web.points().any(|other| other == point) {
                return false;
            }
            self.toggle(point);
        }
        self.is_checked = work.checked;
        true
    }

    fn stage(&self, _: Shown, help: Help) -> Stage {
        let search = self.search;
        let flies = self.flies_on_screen(help);
        // A stage needs a jump. While the flies are secret, it is one of no length.
        let jump = search.jump_to(flies.first().copied().unwrap_or(search.spider));
        let hunt = Hunt {
            search,
            marks: self.marks.clone(),
            flies,
            has_circle: help.hints >= CIRCLE_HINT || help.shows_answer,
            cursor: self.cursor,
        };
        let stage = WebStage::new(jump, Shown::default(), help.shows_answer);
        WebStage { hunt: Some(hunt), crop: self.crop(), has_length: false, ..stage }.into()
    }

    fn view(&self, help: Help) -> TaskView {
        let search = self.search;
        let flies = self.flies_on_screen(help).into_iter();
        TaskView::Find(FindView {
            length: search.length(),
            clue: search.clue.to_string(),
            is_ring: matches!(search.clue, Clue::Ring(_)),
            spider_ring: search.spider.ring,
            gaps: match search.clue {
                Clue::Ring(_) => 0,
                Clue::Radial(radial) => search.jump_to(search.web.at(radial, 1)).gaps(),
            },
            approach: (help.hints > 0).then(|| search.approach()),
            marks: self.marks.clone(),
            cursor: self.cursor,
            has_strayed: self.has_strayed,
            verdict: self.verdict_on_screen(help),
            flies: flies.map(|fly| (fly, search.jump_to(fly).working())).collect(),
        })
    }
}
