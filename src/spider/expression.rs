//! A learner's typed length, parsed as arithmetic and never run as code.
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = signed { ["*" | "/"] signed }          6√2 is a product
//! signed  = "-" signed | atom [ "²" | "^" signed ]
//! atom    = number ["°"] | "(" sum ")" | ("sqrt" | "wurzel" | "√" | "cos") atom
//! ```
//!
//! A number has a point or a comma. `cos` takes degrees.

/// Bounds the recursion too.
const MOST_CHARACTERS: usize = 200;

/// Why a text is no length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// Something else was expected at this character, counted from 0.
    At(usize),
    /// The sum is negative or has no value.
    NotALength,
}

/// # Errors
///
/// If the text is no arithmetic, or its value is no length.
pub fn evaluate(text: &str) -> Result<f64, Unreadable> {
    if text.chars().nth(MOST_CHARACTERS).is_some() {
        return Err(Unreadable::At(MOST_CHARACTERS));
    }
    let mut parser = Parser(text);
    parser.take(&["d"]);
    parser.take(&["=", "≈"]);
    match parser.sum().filter(|_| parser.0.trim().is_empty()) {
        Some(value) if value.is_finite() && value >= 0.0 => Ok(value),
        Some(_) => Err(Unreadable::NotALength),
        None => Err(Unreadable::At(text.chars().count() - parser.0.trim_start().chars().count())),
    }
}

/// The text that is left.
struct Parser<'a>(&'a str);

const ROOT: &[&str] = &["sqrt", "wurzel", "√"];
const MINUS: &[&str] = &["-", "−", "–"];

impl Parser<'_> {
    fn take(&mut self, words: &[&str]) -> bool {
        let text = self.0.trim_start();
        let starts =
            |word: &&&str| text.get(..word.len()).is_some_and(|s| s.eq_ignore_ascii_case(word));
        let found = words.iter().find(starts);
        self.0 = &text[found.map_or(0, |word| word.len())..];
        found.is_some()
    }

    fn sum(&mut self) -> Option<f64> {
        let mut value = self.product()?;
        loop {
            if self.take(&["+"]) {
                value += self.product()?;
            } else if self.take(MINUS) {
                value -= self.product()?;
            } else {
                return Some(value);
            }
        }
    }

    fn product(&mut self) -> Option<f64> {
        let mut value = self.signed()?;
        loop {
            let is_implied = [ROOT, &["cos", "("]].iter().any(|words| Parser(self.0).take(words));
            if is_implied || self.take(&["*", "·", "×"]) {
                value *= self.signed()?;
            } else if self.take(&["/", "÷", ":"]) {
                value /= self.signed()?;
            } else {
                return Some(value);
            }
        }
    }

    fn signed(&mut self) -> Option<f64> {
        if self.take(MINUS) {
            return Some(-self.signed()?);
        }
        let base = self.atom()?;
        if self.take(&["²"]) {
            Some(base * base)
        } else if self.take(&["^", "**"]) {
            Some(base.powf(self.signed()?))
        } else {
            Some(base)
        }
    }

    fn atom(&mut self) -> Option<f64> {
        if self.take(ROOT) {
            Some(self.atom()?.sqrt())
        } else if self.take(&["cos"]) {
            Some(self.atom()?.to_radians().cos())
        } else if self.take(&["("]) {
            self.sum().filter(|_| self.take(&[")"]))
        } else {
            let number = self.number()?;
            self.take(&["°"]);
            Some(number)
        }
    }

    /// By hand, because the standard float parser would add 17 KB to the bundle.
    fn number(&mut self) -> Option<f64> {
        let (mut digits, mut scale, mut after_point) = (None, 1.0, false);
        while let Some(character) = self.0.chars().next() {
            if let Some(digit) = character.to_digit(10) {
                digits = Some(digits.unwrap_or(0.0) * 10.0 + f64::from(digit));
                scale *= if after_point { 10.0 } else { 1.0 };
            } else if matches!(character, '.' | ',') && !after_point {
                after_point = true;
            } else {
                break;
            }
            self.0 = &self.0[1..];
        }
        Some(digits? / scale)
    }
}

#[cfg(test)]
mod tests {
    use super::{Unreadable, evaluate};

    #[test]
    fn answers_are_arithmetic_and_nothing_else() {
        let root = (13.0 + 6.0 * 2_f64.sqrt()).sqrt();
        let cases = [
            ("4.64", 4.64),
            (" 4,64 ", 4.64),
            ("d = .5", 0.5),
            ("sqrt(13+6*sqrt(2))", root),
            ("√(13 + 6√2)", root),
            ("Wurzel(3^2+2^2-2*3*2*cos(135))", root),
            ("(13+6*2^0.5)^(1/2)", root),
            ("8^(1/3)", 2.0),
            ("10-2-3", 5.0),
            ("12/2/3", 2.0),
            ("5+-2^2", 1.0),
        ];
        for (text, value) in cases {
            assert!((evaluate(text).unwrap() - value).abs() < 1e-12, "{text}");
        }
        for (text, place) in
            [("", 0), ("alert(1)", 0), ("4.6.4", 3), ("4 64", 2), ("√(2", 3), ("2+", 2)]
        {
            assert_eq!(evaluate(text), Err(Unreadable::At(place)), "{text}");
        }
        for text in ["-1", "1/0", "sqrt(-1)", "9^9^9", "(-4)^0.5"] {
            assert_eq!(evaluate(text), Err(Unreadable::NotALength), "{text}");
        }
        assert_eq!(evaluate(&"(".repeat(100_000)), Err(Unreadable::At(200)));
    }
}
