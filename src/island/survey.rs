//! Finds what the original puzzle excludes: several islands, lakes and corner contacts.

use std::ops::Range;

use super::cell::Cell;
use super::map::Map;
use super::note::Note;

impl Map {
    /// Notes on land that the original puzzle excludes. Land joined at a corner is one island.
    pub fn survey(&self) -> Vec<Note> {
        [
            self.second_region(true).map(Note::SeveralIslands),
            self.second_region(false).map(Note::Lake),
            self.corner_contact().map(Note::CornerContact),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn corner_contact(&self) -> Option<Cell> {
        (0..self.height() - 1).find_map(|row| {
            let below = |column| self.is_land(Cell::new(row + 1, column));
            self.runs(row, true).find_map(|run| {
                [(run.start, run.start - 1), (run.end - 1, run.end)]
                    .into_iter()
                    .find(|&(end, beyond)| below(beyond) && !below(end))
                    .map(|(end, _)| Cell::new(row, end))
            })
        })
    }

    /// The first cell of the second connected region of land, or of water, by joining the runs of
    /// each row to those above. Land joins at corners; water then cannot.
    fn second_region(&self, land: bool) -> Option<Cell> {
        let slack = i32::from(land);
        let mut regions = Regions(Vec::new());
        let mut above: Vec<Range<i32>> = Vec::new();
        for row in 0..self.height() {
            let runs: Vec<_> = self.runs(row, land).collect();
            let first_above = regions.0.len() - above.len();
            let mut passed = 0;
            for run in &runs {
                let own = regions.add();
                passed += above[passed..].iter().take_while(|a| a.end + slack <= run.start).count();
                let touching = above[passed..].iter().take_while(|a| a.start < run.end + slack);
                for other in passed..passed + touching.count() {
                    regions.join(own, first_above + other);
                }
            }
            above = runs;
        }
        let second = (1..regions.0.len()).find(|&run| regions.0[run] == run)?;
        (0..self.height())
            .flat_map(|row| self.runs(row, land).map(move |run| Cell::new(row, run.start)))
            .nth(second)
    }
}

/// Union-find over runs in reading order. A region is named by its first run.
struct Regions(Vec<usize>);

impl Regions {
    fn add(&mut self) -> usize {
        self.0.push(self.0.len());
        self.0.len() - 1
    }

    fn first_run(&mut self, mut run: usize) -> usize {
        while self.0[run] != run {
            self.0[run] = self.0[self.0[run]];
            run = self.0[run];
        }
        run
    }

    fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.first_run(one), self.first_run(other));
        self.0[one.max(other)] = one.min(other);
    }
}
