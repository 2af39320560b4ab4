//! The doctor's findings, printed as they come.

use std::fmt::Display;
use std::io::Write;

use crate::discord::rest::RestError;

#[derive(Default)]
pub struct Report {
    failures: usize,
}

impl Report {
    pub fn ok(&self, subject: &str, finding: impl Display) {
        print("ok", subject, finding);
    }

    pub fn note(&self, subject: &str, remark: impl Display) {
        print("note", subject, remark);
    }

    /// Prints something that should be put right, but does not stop the bot.
    pub fn warn(&self, subject: &str, advice: impl Display) {
        print("warning", subject, advice);
    }

    pub fn fail(&mut self, subject: &str, why: impl Display) {
        self.failures += 1;
        print("FAILED", subject, why);
    }

    /// Returns a check's result, or reports why the check failed.
    pub fn check<T>(&mut self, subject: &str, outcome: anyhow::Result<T>) -> Option<T> {
        outcome.inspect_err(|error| self.fail(subject, format_args!("{error:#}"))).ok()
    }

    /// Returns a request's result, or reports why it failed, with a line for each field that Discord refused.
    pub fn request<T>(&mut self, subject: &str, task: &str, outcome: Result<T, RestError>) -> Option<T> {
        match &outcome {
            Ok(_) => {}
            Err(RestError::Refused { status, code, message, fields }) => {
                let fields: String = fields.iter().map(|field| format!("\n          {field}")).collect();
                self.fail(
                    subject,
                    format_args!("Discord refused {task} (status {status}, code {code}): {message}{fields}"),
                );
            }
            Err(error) => self.fail(subject, format_args!("{task} failed, because {error}.")),
        }
        outcome.ok()
    }

    pub fn failures(&self) -> usize {
        self.failures
    }
}

/// Prints one finding. Write errors are ignored, so that a closed pipe does not stop the doctor from cleaning up.
fn print(mark: &str, subject: &str, text: impl Display) {
    let _ = writeln!(std::io::stdout(), "{mark:8}{subject}: {text}");
}
