//! Errors and messages as the page takes them.

use arrowmaze::{Error, Message};
use serde::Serialize;
use serde_json::{Value, json};

pub type Reply = Result<Value, Box<Fault>>;

#[derive(Serialize)]
pub struct Fault {
    /// The option whose value could not be read.
    field: Option<String>,
    file: Option<String>,
    place: Option<String>,
    cause: Value,
    fix: Value,
    warnings: Vec<Value>,
}

/// Text and the names of options by turns. No message holds a control character of its own.
pub fn message(message: &Message) -> Value {
    json!(
        message.worded(|setting| format!("\0{}\0", setting.name())).split('\0').collect::<Vec<_>>()
    )
}

impl From<Error> for Box<Fault> {
    fn from(error: Error) -> Self {
        Box::new(Fault {
            field: None,
            file: error.place().map(|place| place.name().into()),
            place: error.place().map(ToString::to_string),
            cause: message(error.cause()),
            fix: message(error.fix()),
            warnings: error.warnings().iter().map(message).collect(),
        })
    }
}

pub fn in_field(field: &str, error: Error) -> Box<Fault> {
    let mut fault = Box::<Fault>::from(error);
    fault.field = Some(field.into());
    fault
}
