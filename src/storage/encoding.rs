//! Turns a file's bytes into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

use super::{Cause, MAX_BYTES};

pub struct Decoded {
    /// With plain line ends and composed accents.
    pub text: String,
    /// Some bytes could not be read, and stand as U+FFFD.
    pub is_lossy: bool,
}

pub fn decode(bytes: &[u8]) -> Result<Decoded, Cause> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge);
    }
    // Every file starts with an ASCII character, so a zero beside it means UTF-16.
    let unless_marked: &'static Encoding = match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_err() && is_windows_1252(bytes) => WINDOWS_1252,
        _ => UTF_8,
    };
    let (text, _, is_lossy) = unless_marked.decode(bytes);
    if text.starts_with(r"{\rtf") {
        return Err(Cause::RichText);
    }
    if text.contains('\0') {
        return Err(Cause::NotText);
    }
    let plain = |letter| match letter {
        '\r' => '\n',
        '\u{a0}' | '\u{feff}' | '\u{200b}' => ' ',
        other => other,
    };
    let text = text.replace("\r\n", "\n").nfc().map(plain).collect();
    Ok(Decoded { text, is_lossy })
}

/// Version 1 opens this one legacy encoding, so every later version must. A scenario has too few
/// letters to tell the others apart, and they are refused.
fn is_windows_1252(bytes: &[u8]) -> bool {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, false);
    let guess = |domain| detector.guess(domain, Utf8Detection::Allow);
    // Told nothing, the detector may take a lone accent for Central European.
    guess(None).is_single_byte()
        && guess(Some(b"es")).decode(bytes).0 == WINDOWS_1252.decode(bytes).0
        && !is_damaged_utf8(bytes)
}

/// The detector rules UTF-8 out at the first stray byte, however much of the file is UTF-8.
fn is_damaged_utf8(bytes: &[u8]) -> bool {
    let strays: usize = bytes.utf8_chunks().map(|run| run.invalid().len()).sum();
    let sound: String = bytes
        .utf8_chunks()
        .flat_map(|run| run.valid().chars().filter(|letter| !letter.is_ascii()))
        .collect();
    // Two Western bytes can spell one UTF-8 letter by chance, as `ß“` does, but not a Western one.
    let is_western = |letter: char| !WINDOWS_1252.encode(letter.encode_utf8(&mut [0; 4])).2;
    sound.chars().count() > strays || sound.chars().any(is_western)
}
