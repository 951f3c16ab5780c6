//! What a puzzle tells the prose round it: single values, and whether its result has changed.

use num_bigint::BigUint;
use serde::Serialize;
use strum::IntoStaticStr;
use tsify::Tsify;

use super::Puzzle;
use crate::error::excerpt;
use crate::fault::Fault;
use crate::figure::Stage;
use crate::island::{Board, Length};
use crate::scene::{Tag, word, words};
use crate::spider::Jump;

/// What `<shortway-value of>` takes.
#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Quantity {
    Length,
    Decimal,
    Straight,
    Diagonal,
    A,
    B,
    Angle,
    /// a² + b²
    SumOfSquares,
    /// 2ab·cos θ
    CosineTerm,
    /// d²
    Square,
    Walk,
}

impl Quantity {
    fn all_of(tag: Tag) -> &'static [Self] {
        use Quantity::{
            A, Angle, B, CosineTerm, Decimal, Diagonal, Length, Square, Straight, SumOfSquares,
            Walk,
        };
        match tag {
            Tag::Island => &[Length, Decimal, Straight, Diagonal],
            Tag::Spider => &[Length, Decimal, A, B, Angle, SumOfSquares, CosineTerm, Square, Walk],
            Tag::Quiz => &[],
        }
    }

    /// Whether the answer is worked out from it, so that it shows under a cover.
    fn is_given(self) -> bool {
        matches!(self, Self::A | Self::B | Self::Angle | Self::SumOfSquares)
    }
}

/// The part of the figure whose colour a value has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Colour {
    Text,
    Route,
    Diagonal,
    Triangle,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum ProseValue {
    /// It would give the answer away.
    Hidden,
    /// There is no land, or nothing on the board.
    Missing,
    Steps {
        text: String,
    },
    Formula {
        text: String,
    },
    Number {
        value: f64,
        colour: Colour,
    },
    Degrees {
        value: f64,
    },
    Refused {
        fault: Fault,
    },
}

/// All that the property `result` is made from.
#[derive(PartialEq)]
pub(super) enum ResultKey {
    Island { board: Board, index: Option<BigUint> },
    Spider { rings: [i32; 2], degrees: f64 },
}

impl Puzzle {
    /// The value that the attribute `of` names.
    pub(crate) fn value(&self, of: &str) -> ProseValue {
        let choices = Quantity::all_of(self.tag);
        let named = choices.iter().find(|&&choice| word(choice).eq_ignore_ascii_case(of.trim()));
        let Some(&quantity) = named else {
            let choices = words(choices, ", ");
            let fault = Fault::BadAttribute { name: "of", value: excerpt(of), choices };
            return ProseValue::Refused { fault };
        };
        if self.mode().is_none() {
            return ProseValue::Missing;
        }
        let is_covered = self.session().is_none() && self.settings.shown.covered;
        if !self.has_result() || (is_covered && !quantity.is_given()) {
            return ProseValue::Hidden;
        }
        match self.stage() {
            Stage::Island(island) => match island.board.length() {
                Some(length) => route_value(length, quantity),
                None => ProseValue::Missing,
            },
            Stage::Web(web) => jump_value(web.jump, quantity),
        }
    }

    /// Whether `result` is another than when this was last asked.
    pub(crate) fn has_new_result(&mut self) -> bool {
        let key = self.result_key();
        let is_new = key != self.last_result;
        self.last_result = key;
        is_new
    }

    fn result_key(&self) -> Option<ResultKey> {
        if !self.has_result() {
            return None;
        }
        match self.stage() {
            Stage::Island(island) if !island.board.map().has_land() => None,
            Stage::Island(island) => {
                let index = island.chosen.as_deref().map(|(index, _)| index.clone());
                Some(ResultKey::Island { board: island.board_with_border(), index })
            }
            Stage::Web(web) => {
                Some(ResultKey::Spider { rings: web.jump.rings(), degrees: web.jump.degrees() })
            }
        }
    }
}

fn number(value: impl Into<f64>, colour: Colour) -> ProseValue {
    ProseValue::Number { value: value.into(), colour }
}

fn route_value(length: Length, quantity: Quantity) -> ProseValue {
    match quantity {
        Quantity::Decimal => number(length.value(), Colour::Text),
        Quantity::Straight => number(length.straight, Colour::Route),
        Quantity::Diagonal => number(length.diagonal, Colour::Diagonal),
        _ => ProseValue::Steps { text: length.to_string() },
    }
}

fn jump_value(jump: Jump, quantity: Quantity) -> ProseValue {
    let [a, b] = jump.rings();
    let sum_of_squares = f64::from(a * a + b * b);
    let cosine_term = f64::from(2 * a * b) * jump.cosine();
    match quantity {
        Quantity::Decimal => number(jump.distance(), Colour::Route),
        Quantity::A => number(a, Colour::Triangle),
        Quantity::B => number(b, Colour::Triangle),
        Quantity::Angle => ProseValue::Degrees { value: jump.degrees() },
        Quantity::SumOfSquares => number(sum_of_squares, Colour::Triangle),
        Quantity::CosineTerm => number(cosine_term, Colour::Text),
        Quantity::Square => number(sum_of_squares - cosine_term, Colour::Route),
        Quantity::Walk => number(jump.walk().distance, Colour::Text),
        _ => ProseValue::Formula { text: jump.exact() },
    }
}
