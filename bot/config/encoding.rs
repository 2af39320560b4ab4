//! Text as editors and shells save it: UTF-8 or UTF-16, with or without a byte order mark.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
}

impl Encoding {
    /// Judges by the mark, or else by the zeros that UTF-16 puts between ASCII characters.
    fn of(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe, ..] | [1..=127, 0, 1..=127, 0, ..] => Self::Utf16Little,
            [0xfe, 0xff, ..] | [0, 1..=127, 0, 1..=127, ..] => Self::Utf16Big,
            _ => Self::Utf8,
        }
    }

    /// The bytes of an ASCII character.
    fn encode(self, ascii: u8) -> Vec<u8> {
        match self {
            Self::Utf8 => vec![ascii],
            Self::Utf16Little => vec![ascii, 0],
            Self::Utf16Big => vec![0, ascii],
        }
    }

    /// The text without its mark, and with U+FFFD for whatever is not in this encoding.
    fn decode(self, bytes: &[u8]) -> String {
        let wide = |unit: fn([u8; 2]) -> u16| {
            String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
        };
        let text = match self {
            Self::Utf8 => String::from_utf8_lossy(bytes).into_owned(),
            Self::Utf16Little => wide(u16::from_le_bytes),
            Self::Utf16Big => wide(u16::from_be_bytes),
        };
        text.trim_start_matches('\u{feff}').to_owned()
    }
}

/// The text of a whole file, with U+FFFD for whatever cannot be read.
pub fn decode(bytes: &[u8]) -> String {
    Encoding::of(bytes).decode(bytes)
}

/// Reads a text file, and gives up as soon as it proves larger than `most_mib`.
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
    /// Its bytes are not text.
    Garbled,
    TooLong,
}

/// The lines of a stream. One that is too long is skipped without being held in memory.
pub struct Lines<R> {
    reader: R,
    most_bytes: usize,
    encoding: Option<Encoding>,
    cr_ends_lines: bool,
    /// The last line ended in a CR, so an LF that comes next belongs to it.
    after_cr: bool,
}

impl<R: BufRead> Lines<R> {
    /// Lines that end in LF or CRLF. To a protocol in JSON, a CR alone is only a space.
    pub fn new(reader: R, most_bytes: usize) -> Self {
        Self { reader, most_bytes, encoding: None, cr_ends_lines: false, after_cr: false }
    }

    /// Lines that a person saved, which may also end in a CR alone.
    pub fn of_script(reader: R, most_bytes: usize) -> Self {
        Self { cr_ends_lines: true, ..Self::new(reader, most_bytes) }
    }

    fn read(&mut self) -> io::Result<Option<Line>> {
        let encoding = match self.encoding {
            Some(known) => known,
            // A line of stray bytes must not switch the whole stream to UTF-16, so a mark alone is not enough.
            None => *self.encoding.insert(match self.reader.fill_buf()? {
                start if start.iter().take(64).any(|&byte| byte == 0) => Encoding::of(start),
                _ => Encoding::Utf8,
            }),
        };
        let (newline, cr) = (encoding.encode(b'\n'), encoding.encode(b'\r'));
        let (mut line, mut length) = (Vec::new(), 0);
        let mut unit = [0; 2];
        let unit = &mut unit[..newline.len()];
        loop {
            let after_cr = std::mem::take(&mut self.after_cr);
            match self.reader.read_exact(unit) {
                Ok(()) if *unit == newline && after_cr => continue,
                Ok(()) if *unit == newline => break,
                Ok(()) if *unit == cr && self.cr_ends_lines => {
                    self.after_cr = true;
                    break;
                }
                Ok(()) => length += unit.len(),
                Err(error) if error.kind() != io::ErrorKind::UnexpectedEof => return Err(error),
                Err(_) if length == 0 => return Ok(None),
                Err(_) => break,
            }
            if length <= self.most_bytes + unit.len() {
                line.extend_from_slice(unit);
            }
        }
        let mut text = encoding.decode(&line);
        if text.ends_with('\r') {
            text.pop();
            length -= newline.len();
        }
        Ok(Some(if length > self.most_bytes {
            Line::TooLong
        } else if encoding == Encoding::Utf8 && str::from_utf8(&line).is_err() {
            Line::Garbled
        } else {
            Line::Text(text)
        }))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(bytes: &[u8], most: usize) -> Vec<Line> {
        Lines::new(bytes, most).map(Result::unwrap).collect()
    }

    fn text(text: &str) -> Line {
        Line::Text(text.to_owned())
    }

    #[test]
    fn utf16_is_read_in_both_orders_with_or_without_a_mark() {
        // U+4E0A holds the byte of a newline.
        for source in ["\u{feff}up 上\r\nb", "up 上\r\nb"] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = source.encode_utf16().flat_map(order).collect();
                assert_eq!(decode(&bytes), "up 上\r\nb");
                assert_eq!(lines(&bytes, 99), [text("up 上"), text("b")]);
            }
        }
    }

    #[test]
    fn the_limit_does_not_count_the_line_ending() {
        let read = lines(b"abc\r\nabcd\nabc\rd\nabc", 3);
        assert_eq!(read, [text("abc"), Line::TooLong, Line::TooLong, text("abc")]);
    }

    #[test]
    fn a_script_may_end_its_lines_in_any_way_in_any_encoding() {
        let source = "a\rb\r\nc\n\r\rd\r\n";
        let wide = |order: fn(u16) -> [u8; 2]| source.encode_utf16().flat_map(order).collect();
        for bytes in [source.as_bytes().to_vec(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
            let read: Vec<_> = Lines::of_script(&bytes[..], 2).map(Result::unwrap).collect();
            assert_eq!(read, ["a", "b", "c", "", "", "d"].map(text));
        }
    }

    #[test]
    fn stray_bytes_spoil_one_line_only() {
        assert_eq!(lines(b"\xff\xfe\n\nok\n", 9), [Line::Garbled, text(""), text("ok")]);
    }
}
