//! No chat and no code makes the class's reader panic.

#![no_main]

use data_encoding::BASE32_NOPAD;
use libfuzzer_sys::fuzz_target;
use shortway::fuzzing::{Class, find_codes};

fuzz_target!(|bytes: &[u8]| {
    // Without a right checksum, nothing would get past the first check.
    let letters = BASE32_NOPAD.encode(&[bytes, &crc32fast::hash(bytes).to_be_bytes()].concat());
    let chat = format!(
        "SHORTWAY1X{:06}{letters} SHORTWAY1X{}",
        letters.len(),
        String::from_utf8_lossy(bytes)
    );
    Class::of(&find_codes(&chat));
});
