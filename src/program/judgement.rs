//! What is wrong with each answer of an output, and the one mistake that may explain it all.

use super::output::Caveat;
use crate::Problem;
use crate::island::note::Remark;
use crate::scene::word;

pub(super) const MISSING: Remark = Remark { code: "missing", cell: None };
pub(super) const LONGER: Remark = Remark { code: "longer", cell: None };
pub(super) const WRONG: Remark = Remark { code: "wrong", cell: None };
/// The check of a route reports a drawing without marks as a gap at no cell.
pub(super) const UNDRAWN: Remark = Remark { code: "gap", cell: None };
pub(super) const UNREADABLE: Remark = Remark { code: "unreadable", cell: None };

pub(super) struct Judgement {
    /// One for each case, and `None` where it passes.
    pub(super) problems: Vec<Option<Remark>>,
    pub(super) mistake: Option<&'static str>,
    /// Whether the output answers the cases of another seed.
    pub(super) is_for_other_input: bool,
    pub(super) caveat: Option<Caveat>,
}

impl Judgement {
    /// Takes on a caveat if it could explain a failure. What may be misread is then not called wrong.
    pub(super) fn heed(&mut self, caveat: &Caveat) {
        if self.is_for_other_input || !self.could_be_explained_by(caveat) {
            return;
        }
        self.caveat = Some(caveat.clone());
        match caveat {
            Caveat::Unsure { .. } | Caveat::NotLast { .. } => {
                self.mistake = None;
                self.call_unreadable(WRONG);
            }
            Caveat::Unrecognised { .. } => self.call_unreadable(UNDRAWN),
            Caveat::Cut { .. } => {}
        }
    }

    fn could_be_explained_by(&self, caveat: &Caveat) -> bool {
        let has_failures = self.problems.iter().any(Option::is_some);
        let lacks_route =
            |&problem: &Option<Remark>| lacks_map(problem) || problem == Some(UNDRAWN);
        match caveat {
            // Numbers that fit a known mistake are the program's true answers, and not misread.
            Caveat::Unsure { .. } => has_failures && self.mistake.is_none(),
            Caveat::NotLast { .. } | Caveat::Cut { .. } => has_failures,
            Caveat::Unrecognised { .. } => self.problems.iter().any(lacks_route),
        }
    }

    fn call_unreadable(&mut self, doubted: Remark) {
        for problem in &mut self.problems {
            if *problem == Some(doubted) {
                *problem = Some(UNREADABLE);
            }
        }
    }

    pub(super) fn passed(&self) -> usize {
        self.problems.iter().filter(|problem| problem.is_none()).count()
    }

    pub(super) fn score(&self) -> f64 {
        f64::from(self.passed() as u32) / f64::from(self.problems.len() as u32)
    }
}

/// Whether a case's problem is that the output has no drawing of its map.
pub(super) fn lacks_map(problem: Option<Remark>) -> bool {
    problem
        .is_some_and(|problem| [Problem::MapChanged.code(), MISSING.code].contains(&problem.code))
}

/// The first of the `mistakes` that explains every failure.
pub(super) fn common_mistake<Mistake: Copy + Into<&'static str>, Failure>(
    mistakes: &[Mistake],
    failures: &[Failure],
    explains: impl Fn(Mistake, &Failure) -> bool,
) -> Option<&'static str> {
    // One failure alone could fit by chance.
    if failures.len() < 2 {
        return None;
    }
    let explains_all = |&mistake: &Mistake| failures.iter().all(|one| explains(mistake, one));
    mistakes.iter().copied().find(explains_all).map(word)
}
