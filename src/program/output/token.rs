//! The numbers, points and words in a line. An output may have megabytes, so this goes by bytes.

use std::ops::Range;

/// Further digits make no difference.
const LONGEST_NUMBER: usize = 64;

pub(super) enum Token {
    /// Such as `4`, `4.635`, `.765` or `-4.635e+00`, or a word like `NaN`, which holds a number's place.
    Number(Range<usize>),
    Point(Range<usize>),
    /// Its hash. Whatever is not ASCII counts as a word.
    Word(u64),
}

pub(super) struct Tokens<'a> {
    line: &'a [u8],
    /// The first byte that is not yet read.
    offset: usize,
    decimal_mark: u8,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(line: &'a [u8], decimal_mark: u8) -> Self {
        Self { line, offset: 0, decimal_mark }
    }

    /// Reads a number. `unsigned` is the rest of the line after any minus sign.
    fn number(&mut self, unsigned: &[u8]) -> Token {
        let mut rest = after_digits(unsigned);
        if let &[mark, b'0'..=b'9', ref after @ ..] = rest
            && (mark == b'.' || mark == self.decimal_mark)
        {
            rest = after_digits(after);
        }
        if let [b'e' | b'E', b'0'..=b'9', after @ ..]
        | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', after @ ..] = rest
        {
            rest = after_digits(after);
        }
        let start = self.offset;
        self.offset = self.line.len() - rest.len();
        let is_long = self.offset > start + LONGEST_NUMBER;
        let end = if is_long { start + LONGEST_NUMBER } else { self.offset };
        Token::Number(start..end)
    }

    /// Reads a word or a point. Digits belong to a word, as in `float64` and `v20.1.0`. `H3E2` is two points.
    fn word_or_point(&mut self, mut rest: &[u8]) -> Token {
        let start = self.offset;
        if let [b'A'..=b'H' | b'a'..=b'h', b'0'..=b'4', after @ ..] = rest
            && ends_point(after)
        {
            self.offset += 2;
            return Token::Point(start..self.offset);
        }
        let mut hash = 0;
        loop {
            match rest {
                [digit @ b'0'..=b'9', b'.', b'0'..=b'9', ..] => {
                    hash = hash_step(hash, *digit);
                    rest = &rest[2..];
                }
                [letter @ (b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_'), after @ ..] => {
                    hash = hash_step(hash, *letter);
                    rest = after;
                }
                _ => break,
            }
        }
        self.offset = self.line.len() - rest.len();
        // Short words are common, and none of them needs looking up.
        let is_number = self.offset - start > 2 && is_no_value(hash);
        if is_number { Token::Number(start..self.offset) } else { Token::Word(hash) }
    }

    fn non_ascii_word(&mut self, mut rest: &[u8]) -> Token {
        let mut hash = 0;
        while let [byte @ 0x80..=0xff, after @ ..] = rest {
            hash = hash_step(hash, *byte);
            rest = after;
        }
        self.offset = self.line.len() - rest.len();
        Token::Word(hash)
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        // A `-` or `.` starts a number only if it stands free, and not right after an ASCII token or
        // another such sign. In `H3-E2-4.6` and `...4.6` they are only punctuation.
        let mut stands_free = self.offset == 0 || self.line[self.offset - 1] >= 0x80;
        let mut rest = &self.line[self.offset..];
        while let [byte, after @ ..] = rest {
            // As in `.765`.
            let may_lack_zero = stands_free && self.decimal_mark == b'.';
            match (byte, after) {
                (b'0'..=b'9', _) => return Some(self.number(rest)),
                (b'a'..=b'z' | b'A'..=b'Z', _) => return Some(self.word_or_point(rest)),
                (0x80.., _) => return Some(self.non_ascii_word(rest)),
                (b'-', [b'0'..=b'9', ..]) if stands_free => return Some(self.number(after)),
                (b'-', [b'.', b'0'..=b'9', ..]) if may_lack_zero => {
                    return Some(self.number(after));
                }
                (b'.', [b'0'..=b'9', ..]) if may_lack_zero => return Some(self.number(rest)),
                _ => {}
            }
            stands_free = !matches!(byte, b'-' | b'.' | b',');
            self.offset += 1;
            rest = after;
        }
        None
    }
}

fn after_digits(mut text: &[u8]) -> &[u8] {
    while let [b'0'..=b'9', after @ ..] = text {
        text = after;
    }
    text
}

/// Whether a letter and a digit before this text are a point, and not the start of a word.
fn ends_point(after: &[u8]) -> bool {
    match after {
        [b'A'..=b'H' | b'a'..=b'h', b'0'..=b'4', ..] => true,
        [b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_', ..] | [b'.', b'0'..=b'9', ..] => false,
        _ => true,
    }
}

/// FNV-1a's step. It ignores the case of letters.
const fn hash_step(hash: u64, byte: u8) -> u64 {
    (hash ^ byte.to_ascii_lowercase() as u64).wrapping_mul(0x100_0000_01b3)
}

const fn hash_of(word: &[u8]) -> u64 {
    match word {
        [] => 0,
        [start @ .., last] => hash_step(hash_of(start), *last),
    }
}

/// What languages print where a calculation gave no number.
fn is_no_value(hash: u64) -> bool {
    const WORDS: [u64; 7] = [
        hash_of(b"nan"),
        hash_of(b"inf"),
        hash_of(b"infinity"),
        hash_of(b"none"),
        hash_of(b"null"),
        hash_of(b"nil"),
        hash_of(b"undefined"),
    ];
    WORDS.contains(&hash)
}
