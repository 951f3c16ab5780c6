//! The cosine. In the browser it is JavaScript's, since Rust's own adds 3 KB to the bundle.

pub(super) fn cos(radians: f64) -> f64 {
    #[cfg(all(feature = "wasm", target_arch = "wasm32"))]
    return crate::wasm::cos(radians);
    #[cfg(not(all(feature = "wasm", target_arch = "wasm32")))]
    radians.cos()
}

pub(super) fn sin(radians: f64) -> f64 {
    cos(radians - std::f64::consts::FRAC_PI_2)
}
