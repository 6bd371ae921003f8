//! Reads text files as editors and shells save them.

use std::path::Path;
use std::{fs, io};

/// Reads a file in UTF-8, or in the encoding that its byte-order mark names.
///
/// Malformed text is an error of the kind [`io::ErrorKind::InvalidData`], so that no damaged value is ever applied.
pub fn read_text(path: &Path) -> io::Result<String> {
    let bytes = fs::read(path)?;
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed {
        let readable = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        let line = readable.matches('\n').count() + 1;
        let message = format!("Line {line} is not {}. Save the file as UTF-8", encoding.name());
        return Err(io::Error::new(io::ErrorKind::InvalidData, message));
    }
    Ok(text.into_owned())
}

/// The bytes are those that the Unicode standard gives each encoding. 0xE9 alone is Latin-1.
#[test]
fn a_byte_order_mark_names_the_encoding_and_malformed_text_is_refused() {
    let read = |bytes: &[u8]| {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, bytes).unwrap();
        read_text(file.path()).map_err(|error| error.to_string())
    };
    assert_eq!(read(b"\xef\xbb\xbf\xc3\xa9").unwrap(), "é");
    assert_eq!(read(b"\xff\xfe\xe9\x00").unwrap(), "é");
    assert_eq!(read(b"\xfe\xff\xff\xfd").unwrap(), "\u{fffd}");
    assert!(read(b"a\ncaf\xe9").unwrap_err().starts_with("Line 2 is not UTF-8"));
    assert!(read(b"\xff\xfe\x00\xd8").unwrap_err().starts_with("Line 1 is not UTF-16LE"));
}
