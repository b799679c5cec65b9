//! Reads a `FILE` argument, where `-` is standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use indicatif::BinaryBytes;
use parlour_game::Refusal;

/// The bytes of a file. One longer than `max_bytes` is refused without reading the rest.
pub(crate) fn read_bytes(path: &Path, max_bytes: u64) -> Result<Vec<u8>, Refusal> {
    let about = |refusal: Refusal| refusal.with("path", path.display());
    match read_within(path, max_bytes) {
        Ok(Some(bytes)) => Ok(bytes),
        Ok(None) => Err(about(Refusal::new("file-oversize")).with("max", BinaryBytes(max_bytes))),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Err(about(Refusal::new("file-missing"))),
        Err(cause) => Err(about(Refusal::new("file-unreadable")).with("cause", cause)),
    }
}

/// The text of a file in UTF-8 or marked UTF-16, with `\n` line ends and no byte-order mark.
pub(crate) fn read_text(path: &Path, max_bytes: u64) -> Result<String, Refusal> {
    read_bytes(path, max_bytes).map(|bytes| decode(&bytes))
}

fn read_within(path: &Path, max_bytes: u64) -> io::Result<Option<Vec<u8>>> {
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        let file = File::open(path)?;
        if file.metadata()?.len() > max_bytes {
            return Ok(None);
        }
        Box::new(file)
    };
    let mut bytes = Vec::new();
    source.take(max_bytes + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= max_bytes).then_some(bytes))
}

fn decode(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_read_as_windows_saves_it() {
        assert_eq!(decode(b"\xef\xbb\xbfa\r\nb"), "a\nb");
        assert_eq!(decode(b"\xff\xfea\0\r\0\n\0"), "a\n");
        assert_eq!(decode(b"\xfe\xff\0a"), "a");
    }

    #[test]
    fn the_limit_is_exact() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "12345").unwrap();
        assert_eq!(read_bytes(file.path(), 5).unwrap(), b"12345");
        assert_eq!(read_bytes(file.path(), 4).unwrap_err().code(), "file-oversize");
    }
}
