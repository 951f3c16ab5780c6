//! Which line of an output answers which case, when lines may be missing or extra.

/// The most lines by which an answer may be out of its place.
pub(super) const REACH: usize = 32;
/// A right answer gains 2, so a shift must bring more than 25 of them. Many jumps have the same
/// length, and at a lower cost shuffled answers earn credit by chance.
const SHIFT_COST: i32 = 50;

/// Whether a case has its right answer on a line.
type IsRight<'a> = &'a dyn Fn(usize, usize) -> bool;

/// For each case, its line.
pub(super) fn align(cases: usize, lines: usize, is_right: IsRight) -> Vec<Option<usize>> {
    let lost = lost_start(cases, lines, is_right);
    let rest = follow_shifts(cases - lost, lines, &|case, line| is_right(lost + case, line));
    [vec![None; lost], rest].concat()
}

/// The number of answers that a terminal has dropped, if many more are right that way. A few
/// missing lines may be anywhere, and are found as shifts.
fn lost_start(cases: usize, lines: usize, is_right: IsRight) -> usize {
    let lost = cases.saturating_sub(lines);
    let right = |first: usize| {
        (0..lines.min(cases - first)).filter(|&line| is_right(first + line, line)).count()
    };
    // Lines that are no answers may follow the last one.
    let most = if lost == 0 { 0 } else { cases.min(lost + REACH) };
    let best = (REACH + 1..=most).max_by_key(|&first| right(first));
    best.filter(|&first| right(first) > right(0) + SHIFT_COST as usize).unwrap_or(0)
}

/// For each case, its line. It is the assignment with the most right answers, less a cost for each
/// place where the lines shift, found by Viterbi's method. No line answers two cases.
fn follow_shifts(cases: usize, lines: usize, is_right: IsRight) -> Vec<Option<usize>> {
    // Shift number `REACH` is none at all.
    let line_of =
        |case: usize, shift: usize| (case + shift).checked_sub(REACH).filter(|&line| line < lines);
    let best_of = |scores: &[i32]| {
        (0..scores.len())
            .fold(REACH, |best, shift| if scores[shift] > scores[best] { shift } else { best })
    };
    let mut scores = [-SHIFT_COST; 2 * REACH + 1];
    scores[REACH] = 0;
    let mut came_from = vec![[0; 2 * REACH + 1]; cases];
    for (case, origins) in came_from.iter_mut().enumerate() {
        let best = best_of(&scores);
        let shifted = scores[best] - SHIFT_COST;
        for (shift, score) in scores.iter_mut().enumerate() {
            origins[shift] = if shifted > *score { best } else { shift };
            let gain = line_of(case, shift).is_some_and(|line| is_right(case, line));
            *score = shifted.max(*score) + 2 * i32::from(gain);
        }
    }
    // A shift that makes the output end with the last case needs hardly any other evidence.
    if let Some(score) = (REACH + lines).checked_sub(cases).and_then(|shift| scores.get_mut(shift))
    {
        *score += SHIFT_COST - 1;
    }

    let (mut shift, mut found) = (best_of(&scores), vec![None; cases]);
    for case in (0..cases).rev() {
        found[case] = line_of(case, shift);
        shift = came_from[case][shift];
    }
    let mut is_taken = vec![false; lines];
    for right_ones in [true, false] {
        for (case, line) in found.iter_mut().enumerate() {
            line.take_if(|&mut line| {
                is_right(case, line) == right_ones && std::mem::replace(&mut is_taken[line], true)
            });
        }
    }
    found
}
