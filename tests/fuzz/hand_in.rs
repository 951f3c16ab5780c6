//! No chat and no code makes the class's reader panic.

#![no_main]

use data_encoding::BASE32_NOPAD;
use libfuzzer_sys::fuzz_target;
use shortway::fuzzing::{Marker, file_codes};

fuzz_target!(|bytes: &[u8]| {
    // Without a right checksum, nothing would get past the first check.
    let letters = BASE32_NOPAD.encode(&[bytes, &crc32fast::hash(bytes).to_be_bytes()].concat());
    let chat = format!(
        "SHORTWAY1X{:06}{letters} SHORTWAY1X{}",
        letters.len(),
        String::from_utf8_lossy(bytes)
    );
    for filed in file_codes(&chat, str::to_owned) {
        if let Some(mut marker) = Marker::new(&filed.code, str::to_owned) {
            marker.table(&[filed.code]);
        }
    }
});
