//! Request bodies: JSON, or a multipart form of JSON and files.

use serde_json::Value;

use crate::File;

#[derive(Default)]
pub struct Payload {
    pub json: Value,
    /// Each has as its id the `n` of its field `files[n]`.
    pub files: Vec<File>,
    /// The length of the JSON.
    pub bytes: usize,
}

impl Payload {
    pub fn parse(content_type: &str, body: &[u8]) -> Option<Self> {
        if body.is_empty() {
            return Some(Self::default());
        }
        if content_type.starts_with("application/json") {
            return Some(Self { json: serde_json::from_slice(body).ok()?, files: Vec::new(), bytes: body.len() });
        }
        let (_, boundary) = content_type.strip_prefix("multipart/form-data")?.split_once("boundary=")?;
        let delimiter = format!("\r\n--{}", boundary.trim_matches('"'));
        // The first delimiter has no line break before it.
        let (_, mut rest) = split(body, &delimiter[2..])?;
        let mut payload = Self::default();
        while !rest.starts_with(b"--") {
            let (part, after) = split(rest, &delimiter)?;
            let (head, bytes) = split(part, "\r\n\r\n")?;
            let head = str::from_utf8(head).ok()?;
            match parameter(head, "name")? {
                "payload_json" => payload.json = serde_json::from_slice(bytes).ok()?,
                field => payload.files.push(File {
                    id: field.strip_prefix("files[")?.strip_suffix(']')?.parse().ok()?,
                    name: parameter(head, "filename")?.to_owned(),
                    bytes: bytes.into(),
                }),
            }
            rest = after;
        }
        Some(payload)
    }
}

fn split<'a>(bytes: &'a [u8], at: &str) -> Option<(&'a [u8], &'a [u8])> {
    let start = bytes.windows(at.len()).position(|window| window == at.as_bytes())?;
    Some((&bytes[..start], &bytes[start + at.len()..]))
}

fn parameter<'a>(head: &'a str, name: &str) -> Option<&'a str> {
    head.split_once(&format!("; {name}=\""))?.1.split('"').next()
}
