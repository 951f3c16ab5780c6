//! Which line of an output answers which case, when lines may be missing or extra.
//!
//! A missing or extra line *shifts* all the answers after it.

/// The most lines by which an answer may be out of its place.
pub(super) const MOST_SHIFT: usize = 32;
/// Shifts are numbered from 0, which is `MOST_SHIFT` lines early, to as many lines late.
const SHIFTS: usize = 2 * MOST_SHIFT + 1;
const NO_SHIFT: usize = MOST_SHIFT;

const RIGHT_ANSWER_GAIN: i32 = 2;
/// A shift must bring more than 25 right answers. Many jumps have the same length, and at a lower
/// cost shuffled answers earn credit by chance.
const SHIFT_COST: i32 = 25 * RIGHT_ANSWER_GAIN;
/// An output has lost its start only if that makes more than so many further answers right.
const LOST_START_COST: usize = 50;

/// Whether a case, the first argument, has its right answer on a line, the second.
type IsRight<'a> = &'a dyn Fn(usize, usize) -> bool;

/// For each case, its line. No line answers two cases.
pub(super) fn align(cases: usize, lines: usize, is_right: IsRight) -> Vec<Option<usize>> {
    let lost = lost_start(cases, lines, is_right);
    let is_right_in_rest = |case, line| is_right(lost + case, line);
    let mut rest = follow_shifts(cases - lost, lines, &is_right_in_rest);
    give_each_line_once(&mut rest, lines, &is_right_in_rest);
    [vec![None; lost], rest].concat()
}

/// The number of first answers that a terminal has dropped. It is 0 if only a few lines are
/// missing: those may be anywhere, and are found as shifts.
fn lost_start(cases: usize, lines: usize, is_right: IsRight) -> usize {
    if lines >= cases {
        return 0;
    }
    let right_answers = |lost: usize| {
        (0..lines.min(cases - lost)).filter(|&line| is_right(lost + line, line)).count()
    };
    // Lines that are no answers may follow the last one, and hide that more are lost.
    let most_lost = cases.min(cases - lines + MOST_SHIFT);
    let likeliest = (MOST_SHIFT + 1..=most_lost).max_by_key(|&lost| right_answers(lost));
    match likeliest {
        Some(lost) if right_answers(lost) > right_answers(0) + LOST_START_COST => lost,
        _ => 0,
    }
}

/// For each case, its line. Viterbi's method finds the matching with the most right answers, less a
/// cost for each change of shift.
fn follow_shifts(cases: usize, lines: usize, is_right: IsRight) -> Vec<Option<usize>> {
    let line_of = |case: usize, shift: usize| {
        (case + shift).checked_sub(NO_SHIFT).filter(|&line| line < lines)
    };

    // For each shift, the best score of the cases so far if the last of them has that shift.
    let mut scores = [-SHIFT_COST; SHIFTS];
    scores[NO_SHIFT] = 0;
    // For each case and shift, the shift of the case before it on the way to that score.
    let mut came_from = vec![[0; SHIFTS]; cases];
    for (case, origins) in came_from.iter_mut().enumerate() {
        let best = best_shift(&scores);
        let score_after_change = scores[best] - SHIFT_COST;
        for (shift, score) in scores.iter_mut().enumerate() {
            if score_after_change > *score {
                origins[shift] = best;
                *score = score_after_change;
            } else {
                origins[shift] = shift;
            }
            if line_of(case, shift).is_some_and(|line| is_right(case, line)) {
                *score += RIGHT_ANSWER_GAIN;
            }
        }
    }
    // A shift that makes the output end with the last case needs hardly any other evidence.
    if let Some(shift) = (NO_SHIFT + lines).checked_sub(cases)
        && shift < SHIFTS
    {
        scores[shift] += SHIFT_COST - 1;
    }

    let mut found = vec![None; cases];
    let mut shift = best_shift(&scores);
    for case in (0..cases).rev() {
        found[case] = line_of(case, shift);
        shift = came_from[case][shift];
    }
    found
}

/// In a tie, no shift wins, or else the first.
fn best_shift(scores: &[i32; SHIFTS]) -> usize {
    let mut best = NO_SHIFT;
    for (shift, &score) in scores.iter().enumerate() {
        if score > scores[best] {
            best = shift;
        }
    }
    best
}

/// Where lines are missing, the cases on both sides of the gap claim the same ones. A line goes to
/// the first case for which it is right, or else to the first that claims it.
fn give_each_line_once(found: &mut [Option<usize>], lines: usize, is_right: IsRight) {
    let mut is_taken = vec![false; lines];
    for is_turn_of_right_answers in [true, false] {
        for (case, claim) in found.iter_mut().enumerate() {
            let Some(line) = *claim else { continue };
            if is_right(case, line) != is_turn_of_right_answers {
                continue;
            }
            if is_taken[line] {
                *claim = None;
            } else {
                is_taken[line] = true;
            }
        }
    }
}
