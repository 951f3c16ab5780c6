//! The code that a pupil hands in. It has only letters and digits, since chats change all else.
//!
//! After the prefix come six digits for the length, and then, in Base32, the value in `postcard`'s
//! format with its CRC-32. That format has no names: it stores fields and variants by their position.

use crc::{CRC_32_ISO_HDLC, Crc};
use data_encoding::BASE32_NOPAD;
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::packing::{cells_along, headings};
use crate::island::Cell;
use crate::round::Assignment;
use crate::score::Exhibit;
use crate::tasks::Work;

/// Base32 has no 1, so this never turns up inside a code.
const PREFIX: &str = "SHORTWAY1X";
const LENGTH_DIGITS: usize = 6;
pub(crate) const LONGEST_NAME: usize = 40;
/// Base32 writes five bytes as a block of eight letters.
const BLOCK_LETTERS: usize = 8;
/// A `ShortExhibit` has room for fewer halvings than this.
const HALVINGS_LIMIT: u32 = 16;
/// More than the longest route of the largest board.
const MOST_STEP_BYTES: usize = 100_000;

/// All that a code holds. The order of the fields is part of the format.
#[derive(Serialize, Deserialize)]
pub(crate) struct HandIn {
    /// It comes first, so that a code which is cut off still tells whose it is.
    pub(crate) name: String,
    /// The quiz's own. It tells a later hand-in of the same work from a namesake's.
    pub(crate) seed: u32,
    pub(crate) round: Source,
    pub(crate) exercises: Vec<Entry>,
}

/// Where the round comes from. The order of the variants is part of the format, and of the keys of
/// tables.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Source {
    Assignment(Assignment),
    /// A generated quiz, as a link's fragment.
    Quiz(String),
    /// A quiz's children as the items of an assignment, and whether the quiz is strict.
    Children(Assignment, bool),
}

/// The position of `Source::Assignment`.
const ASSIGNMENT_VARIANT: u32 = 0;

/// The work at one place of the round. The order of the fields is part of the format.
#[derive(Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(crate) draw: u32,
    pub(crate) tries: u32,
    /// Twice the hints, plus 1 if the answer was revealed. Each byte counts in a chat.
    pub(crate) help: u32,
    /// The best answer and the first wrong one.
    pub(crate) exhibits: [ShortExhibit; 2],
}

impl Entry {
    /// The value of the field `help`.
    pub(crate) fn help(hints: u32, was_revealed: bool) -> u32 {
        hints.saturating_mul(2) | u32::from(was_revealed)
    }

    pub(crate) fn hints(&self) -> u32 {
        self.help / 2
    }

    pub(crate) fn was_revealed(&self) -> bool {
        self.help % 2 == 1
    }
}

/// An exhibit, or the lack of one. The order of the fields is part of the format.
#[derive(Serialize, Deserialize)]
pub(crate) struct ShortExhibit {
    work: ShortWork,
    /// The halvings, plus `HALVINGS_LIMIT` × (draw + 1) if the exercise has been replaced since.
    halvings_and_draw: u32,
}

impl ShortExhibit {
    const NONE: Self = Self { work: ShortWork::Nothing, halvings_and_draw: 0 };

    pub(crate) fn of(exhibit: Option<Exhibit<Work>>) -> Self {
        let Some(Exhibit { work, halvings, draw }) = exhibit else { return Self::NONE };
        let Some(work) = ShortWork::of(work) else { return Self::NONE };
        let halvings = u32::from(halvings) % HALVINGS_LIMIT;
        let draw = draw.map_or(0, |draw| draw.saturating_add(1).saturating_mul(HALVINGS_LIMIT));
        Self { work, halvings_and_draw: draw | halvings }
    }

    pub(crate) fn open(self) -> Option<Exhibit<Work>> {
        Some(Exhibit {
            work: self.work.open()?,
            halvings: (self.halvings_and_draw % HALVINGS_LIMIT) as u8,
            draw: (self.halvings_and_draw / HALVINGS_LIMIT).checked_sub(1),
        })
    }
}

/// The order of the variants and of their fields is part of the format.
#[derive(Clone, Serialize, Deserialize)]
enum ShortWork {
    Nothing,
    /// From the first cell on.
    Route {
        row: u8,
        column: u8,
        /// The bytes of one number, whose digits in base 8 are a 1 and then the headings.
        /// Without the 1, headings of 0 at the start would be lost.
        steps: Vec<u8>,
    },
    /// Each as row and column.
    Marks(Vec<(u8, u8)>),
    Text(String),
}

impl ShortWork {
    fn of(Work { route, marks, answer, .. }: Work) -> Option<Self> {
        if let Some(first) = route.first() {
            let digits: Vec<u8> = std::iter::once(1).chain(headings(&route)).collect();
            let steps = BigUint::from_radix_be(&digits, 8)?.to_bytes_be();
            Some(Self::Route { row: first.row as u8, column: first.column as u8, steps })
        } else if marks.is_empty() {
            Some(Self::Text(answer))
        } else {
            Some(Self::Marks(
                marks.iter().map(|cell| (cell.row as u8, cell.column as u8)).collect(),
            ))
        }
    }

    fn open(self) -> Option<Work> {
        let cell = |(row, column): (u8, u8)| Cell::new(row.into(), column.into());
        let blank = Work { checked: true, ..Work::default() };
        Some(match self {
            Self::Nothing => return None,
            Self::Text(answer) => Work { draft: answer.clone(), answer, ..blank },
            Self::Marks(marks) => Work { marks: marks.into_iter().map(cell).collect(), ..blank },
            Self::Route { row, column, steps } => {
                if steps.len() > MOST_STEP_BYTES {
                    return None;
                }
                let digits = BigUint::from_bytes_be(&steps).to_radix_be(8);
                let (_leading_one, headings) = digits.split_first()?;
                Work { route: cells_along(cell((row, column)), headings), ..blank }
            }
        })
    }
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(bytes).to_be_bytes()
}

/// The codes in a message or a whole chat, also damaged ones, without what a chat has put into them.
pub(crate) fn find_codes(text: &str) -> Vec<String> {
    let letters: String = text.chars().filter(char::is_ascii_alphanumeric).collect();
    let code = |rest: &str| {
        let length = rest.get(..LENGTH_DIGITS).and_then(|digits| digits.parse::<usize>().ok());
        // If the length is damaged, keep enough letters to read the name from.
        let end = LENGTH_DIGITS + length.unwrap_or(4 * LONGEST_NAME);
        [PREFIX, rest.get(..end).unwrap_or(rest)].concat()
    };
    letters.to_ascii_uppercase().split(PREFIX).skip(1).map(code).collect()
}

impl HandIn {
    pub(crate) fn to_code(&self) -> String {
        let mut bytes = postcard::to_allocvec(self).unwrap_or_default();
        bytes.extend(checksum(&bytes));
        let letters = BASE32_NOPAD.encode(&bytes);
        format!("{PREFIX}{:0LENGTH_DIGITS$}{letters}", letters.len())
    }

    pub(crate) fn from_code(code: &str) -> Option<Self> {
        let bytes = BASE32_NOPAD.decode(letters_of(code)?).ok()?;
        let (body, sum) = bytes.split_last_chunk()?;
        if *sum != checksum(body) {
            return None;
        }
        postcard::from_bytes(body).ok()
    }
}

/// What can still be read of a damaged code. Its key is a hash of these fields, so their order must stay.
#[derive(Default, Serialize, Tsify)]
pub(crate) struct Remains {
    name: Option<String>,
    pub(crate) seed: Option<u32>,
    /// That of its assignment.
    id: Option<u32>,
}

impl Remains {
    pub(crate) fn of(code: &str) -> Self {
        let bytes = readable_start(code);
        let Ok((name, rest)) = postcard::take_from_bytes::<String>(&bytes) else {
            return Self::default();
        };
        let name = name.chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME).collect();
        // After the seed come the variant of `Source`, and the first field of `Assignment`.
        let id = match postcard::from_bytes::<(u32, u32, u32)>(rest) {
            Ok((_seed, ASSIGNMENT_VARIANT, id)) => Some(id),
            _ => None,
        };
        Self { name: Some(name), seed: postcard::from_bytes(rest).ok(), id }
    }
}

/// A code's first bytes, up to any damage that spoils its Base32.
fn readable_start(code: &str) -> Vec<u8> {
    let (blocks, _) = letters_of(code).unwrap_or_default().as_chunks::<BLOCK_LETTERS>();
    let mut bytes = Vec::new();
    // A character has at most four bytes and a block five, which leaves room for the seed and the id.
    for block in blocks.iter().take(LONGEST_NAME) {
        let Ok(decoded) = BASE32_NOPAD.decode(block) else { break };
        bytes.extend(decoded);
    }
    bytes
}

fn letters_of(code: &str) -> Option<&[u8]> {
    code.strip_prefix(PREFIX)?.as_bytes().get(LENGTH_DIGITS..)
}
