//! Reading text from files and streams, with a limit on how much is held in memory.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Decodes UTF-8, or UTF-16 that starts with a byte order mark. Bytes that are not text become U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    UTF_8.decode(bytes).0.into_owned()
}

/// Reads and [decodes](decode) a file, and gives up as soon as it proves larger than `most_mib`.
pub fn read_file(path: &Path, most_mib: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take((most_mib << 20) + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most_mib << 20 {
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, format!("it is larger than {most_mib} MiB")));
    }
    Ok(decode(&bytes))
}

/// A line of a stream, without its ending.
#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    Text(String),
    /// The line's bytes are not UTF-8.
    Garbled,
    TooLong,
}

impl Line {
    fn new(mut bytes: Vec<u8>, most_bytes: usize) -> Self {
        bytes.pop_if(|last| *last == b'\r');
        if bytes.len() > most_bytes {
            Self::TooLong
        } else {
            String::from_utf8(bytes).map_or(Self::Garbled, Self::Text)
        }
    }
}

/// Splits a UTF-8 protocol stream into lines, which end in LF or CRLF.
pub fn protocol_lines(reader: impl BufRead, most_bytes: usize) -> impl Iterator<Item = io::Result<Line>> {
    split(reader, most_bytes, b"\n")
}

/// Splits a script that a person saved into lines. The script is decoded like a file, and a lone CR also ends a line.
pub fn script_lines(reader: impl Read, most_bytes: usize) -> impl Iterator<Item = io::Result<Line>> {
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader);
    split(BufReader::new(decoded), most_bytes, b"\r\n")
}

/// Splits a stream at each of the bytes in `endings`. CRLF counts as one ending.
fn split(reader: impl BufRead, most_bytes: usize, endings: &[u8]) -> impl Iterator<Item = io::Result<Line>> {
    let mut bytes = reader.bytes();
    let mut follows_cr = false;
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        for byte in bytes.by_ref() {
            let completes_crlf = std::mem::take(&mut follows_cr);
            match byte {
                Err(error) => return Some(Err(error)),
                Ok(b'\n') if completes_crlf => {}
                Ok(ending) if endings.contains(&ending) => {
                    follows_cr = ending == b'\r';
                    return Some(Ok(Line::new(line, most_bytes)));
                }
                // Two bytes beyond the limit show that a line is too long even without a final CR.
                Ok(byte) if line.len() < most_bytes + 2 => line.push(byte),
                Ok(_) => {}
            }
        }
        (!line.is_empty()).then(|| Ok(Line::new(line, most_bytes)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(bytes: &[u8], most: usize) -> Vec<Line> {
        protocol_lines(bytes, most).map(Result::unwrap).collect()
    }

    fn text(text: &str) -> Line {
        Line::Text(text.to_owned())
    }

    #[test]
    fn the_limit_does_not_count_the_line_ending() {
        let read = lines(b"abc\r\nabcd\nabc\rd\nabc", 3);
        assert_eq!(read, [text("abc"), Line::TooLong, Line::TooLong, text("abc")]);
    }

    #[test]
    fn a_marked_file_reads_the_same_in_any_encoding_and_with_any_line_ending() {
        // In UTF-16, U+4E0A holds the byte of a line feed.
        let source = "\u{feff}a\r上\r\nc\n\r\rd\r\n";
        let wide = |order: fn(u16) -> [u8; 2]| source.encode_utf16().flat_map(order).collect();
        for bytes in [source.as_bytes().to_vec(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
            assert_eq!(decode(&bytes), source[3..]);
            let read: Vec<_> = script_lines(&bytes[..], 3).map(Result::unwrap).collect();
            assert_eq!(read, ["a", "上", "c", "", "", "d"].map(text));
        }
    }

    #[test]
    fn stray_bytes_spoil_one_line_only() {
        assert_eq!(lines(b"\xff\xfe\n\nok\n", 9), [Line::Garbled, text(""), text("ok")]);
    }
}
