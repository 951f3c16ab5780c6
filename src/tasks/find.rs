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
use crate::spider::{Point, Web};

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
    /// The spider's ring, and the gaps from its radial to that of the clue.
    spider_ring: i32,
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
    pub(super) fn set(given: &Attributes, difficulty: Difficulty) -> Result<Self, Fault> {
        let is_given = [Attribute::Spider, Attribute::Clue, Attribute::Target]
            .map(|name| given.get(name).is_some());
        let search = if is_given.contains(&true) {
            read_search(given)?
        } else {
            Search::generate(given.seed().unwrap_or_default(), difficulty)?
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

    fn choices(&self) -> Vec<Point> {
        self.search.candidates().chain(self.stray_marks()).collect()
    }

    fn crop(&self) -> Crop {
        match self.stray_marks().next() {
            Some(_) => Crop::whole(self.search.web),
            None => Crop::of_search(self.search),
        }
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
            Some(place) => _ = self.marks.remove(place),
            None => self.marks.push(point),
        }
    }

    fn verdict(&self) -> FindVerdict {
        let flies = self.search.flies();
        match self.marks.iter().copied().find(|point| !flies.contains(point)) {
            Some(point) if !self.search.clue.fits(point) => FindVerdict::OffClue { point },
            Some(point) => {
                FindVerdict::Distance { point, length: self.search.jump_to(point).distance() }
            }
            None if self.marks.is_empty() => FindVerdict::Unfinished,
            None => match flies.len() - self.marks.len() {
                0 => FindVerdict::Right,
                1 => FindVerdict::OneMore,
                count => FindVerdict::More { count },
            },
        }
    }
}

/// What the author leaves out comes from the jump to `fly`, or else from the worked example.
fn read_search(given: &Attributes) -> Result<Search, Fault> {
    let size = |name, usual| given.get(name).map_or(usual, |text| text.trim().parse().unwrap_or(0));
    let usual = Web::default();
    let web =
        Web::new(size(Attribute::Rings, usual.rings), size(Attribute::Radials, usual.radials))?;
    let point =
        |name, end: usize| given.get(name).map_or(Ok(web.example()[end]), |text| web.point(text));
    let (spider, fly) = (point(Attribute::Spider, 0)?, point(Attribute::Fly, 1)?);
    let clue = given.get(Attribute::Clue).map_or(Ok(Clue::Ring(fly.ring)), |text| {
        Clue::read(web, text).ok_or_else(|| Fault::BadClue { value: excerpt(text) })
    })?;
    let mut search = Search { web, spider, clue, hundredths: 0 };
    let length =
        given.get(Attribute::Target).map_or(Ok(search.jump_to(fly).distance()), |text| {
            evaluate(text).map_err(|_| Fault::BadTarget { value: excerpt(text) })
        })?;
    search.hundredths = hundredths(length);
    let no_fly =
        || Fault::NoFly { clue: clue.to_string(), value: format!("{:.2}", search.length()) };
    if search.flies().is_empty() { Err(no_fly()) } else { Ok(search) }
}

fn names(points: &[Point]) -> String {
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
        let search @ Search { spider, clue, .. } = self.search;
        Key {
            question: format!("find_{spider}_{:.2}_on_{clue}", search.length()),
            answer: names(&search.flies()),
        }
    }

    /// That there may be two points, the equation, and the circle on which they lie.
    fn hints(&self) -> u8 {
        3
    }

    fn play(&mut self, input: &Input) {
        if !matches!(input, Input::Drag { .. } | Input::Release) {
            self.has_strayed = false;
        }
        match *input {
            Input::Arrow { key } => self.move_cursor(key),
            Input::Clear => *self = self.with_marks(&[]),
            _ if self.answer().is_some_and(|answer| answer.correct) => {}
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
        (self.is_checked, self.has_strayed) = (true, false);
        true
    }

    fn answer(&self) -> Option<Answer> {
        (self.is_checked && !self.marks.is_empty()).then_some(())?;
        let correct = matches!(self.verdict(), FindVerdict::Right);
        Some(Answer { correct, score: correct.into(), answer: names(&self.marks), mistake: None })
    }

    fn awaits_check(&self) -> bool {
        !self.is_checked && !self.marks.is_empty()
    }

    fn fingerprint(&self) -> String {
        names(&self.marks)
    }

    fn reveal(&mut self) {
        *self = self.with_marks(&self.search.flies());
    }

    fn earlier(&self) -> Option<Task> {
        Some(Task::Find(self.with_marks(self.marks.split_last()?.1)))
    }

    fn work(&self) -> Work {
        let marks = self.marks.iter().map(|point| Cell::new(point.ring, point.radial)).collect();
        Work { marks, checked: self.is_checked, ..Work::default() }
    }

    fn resume(&mut self, work: &Work) -> Option<()> {
        *self = self.with_marks(&[]);
        for &Cell { row: ring, column: radial } in &work.marks {
            self.toggle(self.search.web.points().find(|&point| point == Point { radial, ring })?);
        }
        self.is_checked = work.checked;
        Some(())
    }

    fn stage(&self, _: Shown, Help { hints, shows_answer, .. }: Help) -> Stage {
        let search = self.search;
        let flies = if shows_answer { search.flies() } else { Vec::new() };
        let jump = search.jump_to(flies.first().copied().unwrap_or(search.spider));
        let (marks, has_circle) = (self.marks.clone(), hints > 2 || shows_answer);
        let hunt = Some(Hunt { search, marks, flies, has_circle, cursor: self.cursor });
        let stage = WebStage::new(jump, Shown::default(), shows_answer);
        WebStage { hunt, crop: self.crop(), has_length: false, ..stage }.into()
    }

    fn view(&self, help: Help) -> TaskView {
        let search = self.search;
        let verdict = match self.verdict() {
            FindVerdict::Distance { .. } | FindVerdict::OneMore | FindVerdict::More { .. }
                if !help.tells_nearness =>
            {
                FindVerdict::Wrong
            }
            verdict => verdict,
        };
        let flies = search.flies().into_iter().filter(|_| help.shows_answer);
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
            verdict: self.is_checked.then_some(verdict),
            flies: flies.map(|fly| (fly, search.jump_to(fly).working())).collect(),
        })
    }
}
