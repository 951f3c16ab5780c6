//! A pupil's round as the code that they hand in.

use super::Quiz;
use crate::round::{Assignment, Earlier, Item};
use crate::saved::hand_in::{Entry, HandIn, LONGEST_NAME, ShortExhibit, Source};
use crate::scene::Marking;
use crate::score::Exhibit;
use crate::session::Progress;
use crate::tasks::Task;

impl Quiz {
    /// The code that holds the name, the round and the work.
    pub(crate) fn hand_in(&self, name: &str) -> String {
        let mut exercises = Vec::new();
        for (session, (earlier, progress)) in self.round.sessions().zip(self.round.progress()) {
            // An author's exercise that has no answer has no session.
            if session.is_some() {
                exercises.push(entry(earlier, progress));
            }
        }
        let seed = self.round.recipe.own_seed;
        HandIn { name: tidy_name(name), seed, round: self.source(), exercises }.to_code()
    }

    /// What the teacher's page makes the same round from.
    fn source(&self) -> Source {
        let recipe = &self.round.recipe;
        if self.has_children {
            let given = |task: &Task| Item::Given(task.rules().scene().to_fragment());
            let items = self.round.tasks().iter().map(given).collect();
            let children =
                Assignment { id: 0, title: String::new(), is_varied: false, program: None, items };
            return Source::Children(children, recipe.marking == Marking::Strict);
        }
        match &recipe.assignment {
            Some(assignment) => Source::Assignment(assignment.clone()),
            None => Source::Quiz(recipe.scene().to_fragment()),
        }
    }
}

fn entry(earlier: Earlier, progress: Progress) -> Entry {
    let was_revealed = earlier.was_revealed || progress.is_given_up();
    let Progress { work, hints, record, mut evidence, .. } = progress;
    // A state of an earlier release has no evidence but the work on screen.
    if record.score > 0.0 && record.strict.is_empty() {
        evidence.best.get_or_insert(Exhibit { work, halvings: 0, draw: None });
    }
    let hints = earlier.hints.saturating_add(hints.into());
    Entry {
        draw: earlier.draw,
        tries: record.tries,
        help: Entry::help(hints, was_revealed),
        exhibits: [evidence.best, evidence.first_wrong].map(ShortExhibit::of),
    }
}

fn tidy_name(name: &str) -> String {
    let words: Vec<&str> = name.split_whitespace().collect();
    words.join(" ").chars().take(LONGEST_NAME).collect()
}
