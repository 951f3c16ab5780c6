//! Square roots written the way a textbook does.

/// `times·√radicand` for a positive `times`: `3√2`, `√2`, or `3` if the radicand is 1.
pub(crate) fn multiple(times: u32, radicand: &str) -> String {
    match (times, radicand) {
        (_, "1") => times.to_string(),
        (1, _) => format!("√{radicand}"),
        _ => format!("{times}√{radicand}"),
    }
}

/// `whole + times·√radicand`, without a part that is zero and with a positive part first.
pub(crate) fn sum(whole: i32, times: i32, radicand: i32) -> String {
    let magnitude = whole.unsigned_abs();
    let root = multiple(times.unsigned_abs(), &radicand.to_string());
    let minus = if whole < 0 { "−" } else { "" };
    match (whole.signum(), times.signum()) {
        (_, 0) => format!("{minus}{magnitude}"),
        (0, 1) => root,
        (0, _) => format!("−{root}"),
        (-1, 1) => format!("{root} − {magnitude}"),
        (_, 1) => format!("{magnitude} + {root}"),
        _ => format!("{minus}{magnitude} − {root}"),
    }
}
