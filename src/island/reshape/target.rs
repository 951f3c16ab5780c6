//! Which of the lengths that can be reached makes a good puzzle.

use super::{Change, Outcome, Reshaping, beside};
use crate::island::{Cell, Length};

/// A length is rare if at most one in so many sets of cells gives it.
const RARE: usize = 50;

impl Reshaping {
    /// For an island that somebody chose: a good target, or else the rarest that changes the
    /// length.
    pub(crate) fn target<'a>(&self, outcomes: &'a [Outcome]) -> Option<&'a Outcome> {
        let good = self.good_targets(outcomes);
        if !good.is_empty() {
            return good.into_iter().min_by_key(|outcome| outcome.ways);
        }
        let candidates = match self.change {
            Change::Grow => outcomes,
            // A storm always asks for the shortest route.
            Change::Storm => outcomes.get(..1)?,
        };
        let changing = candidates.iter().filter(|outcome| self.changes_length(outcome));
        changing.min_by_key(|outcome| outcome.ways)
    }

    /// The targets that make a good puzzle, of all the `outcomes`, which have the shortest first.
    pub(crate) fn good_targets<'a>(&self, outcomes: &'a [Outcome]) -> Vec<&'a Outcome> {
        match (self.change, outcomes) {
            (Change::Storm, [shortest, ..]) if self.is_good_storm(shortest) => vec![shortest],
            (Change::Grow, [_shortest, between @ .., _longest]) => {
                let sets: usize = outcomes.iter().map(|outcome| outcome.ways).sum();
                let is_hard_to_guess =
                    |outcome: &&Outcome| outcome.ways == 1 || RARE * outcome.ways <= sets;
                between.iter().filter(is_hard_to_guess).collect()
            }
            _ => Vec::new(),
        }
    }

    fn changes_length(&self, outcome: &Outcome) -> bool {
        Some(outcome.length) != self.board.length()
    }

    /// A good storm has one answer, which the two obvious ideas miss: chopping off a peninsula, and
    /// washing away the best cell each time.
    fn is_good_storm(&self, best: &Outcome) -> bool {
        if best.ways != 1 || !self.changes_length(best) {
            return false;
        }
        let touches_another =
            |cell: &Cell| beside(*cell).iter().any(|side| best.cells.contains(side));
        let is_peninsula = self.count >= 2 && best.cells.iter().all(touches_another);
        if is_peninsula {
            return false;
        }
        let is_found_greedily = self.count >= 3 && self.greed_reaches(best.length);
        !is_found_greedily
    }

    /// Whether washing away the best cell each time can end at `target`, by any choice among ties.
    fn greed_reaches(&self, target: Length) -> bool {
        if self.count == 0 {
            return self.board.length() == Some(target);
        }
        let mut moves = Vec::new();
        let one_cell = Self { count: 1, ..self.clone() };
        one_cell.each_set(&mut |cells, length| moves.push((cells[0], length.value())));
        let least = moves.iter().map(|&(_, length)| length).fold(f64::INFINITY, f64::min);
        moves.retain(|&(_, length)| length <= least);
        moves.iter().any(|&(cell, _)| {
            let next = Self::new(self.changed(&[cell]), Change::Storm, self.count - 1);
            next.is_ok_and(|next| next.greed_reaches(target))
        })
    }
}
