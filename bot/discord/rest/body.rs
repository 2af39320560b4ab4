//! The body of a request: JSON, with any files.

use reqwest::RequestBuilder;
use reqwest::header::{CONTENT_TYPE, HeaderValue};
use reqwest::multipart::{Form, Part};
use serde::Serialize;

use crate::base::reply::File;

pub struct Body<'a> {
    pub json: String,
    pub files: &'a [File],
}

impl Body<'_> {
    pub fn json(value: &impl Serialize) -> Self {
        // Serialisation fails only for a map whose keys are not strings, and no body has one.
        Self { json: serde_json::to_string(value).unwrap_or_default(), files: &[] }
    }

    pub(super) fn attach_to(&self, request: RequestBuilder) -> RequestBuilder {
        if self.files.is_empty() {
            return request.header(CONTENT_TYPE, HeaderValue::from_static("application/json")).body(self.json.clone());
        }
        let mut form = Form::new().text("payload_json", self.json.clone());
        for (index, file) in self.files.iter().enumerate() {
            form = form.part(format!("files[{index}]"), Part::bytes(file.bytes.clone()).file_name(file.name.clone()));
        }
        request.multipart(form)
    }
}
