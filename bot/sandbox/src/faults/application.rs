//! Changing the application, and what Discord says of itself.

use serde_json::Value;

use crate::Sandbox;

impl Sandbox {
    /// Sets a field of the application, as its owner would in the Developer Portal.
    pub fn set_in_application(&self, field: &str, value: Value) {
        self.shared
            .write(|state| state.application.json[field] = value);
    }

    /// The application, as the bot would read it.
    pub fn application(&self) -> Value {
        self.shared.read(|state| state.application.json.clone())
    }

    /// Gives this `Date` header in every answer, as if the clocks disagreed.
    pub fn set_date(&self, header: String) {
        self.shared.write(|state| state.faults.date = Some(header));
    }

    /// An edit by the channel route then adds its files to the old ones, as if it listed none.
    pub fn keep_files_on_edit(&self) {
        self.shared.write(|state| state.faults.keeps_files = true);
    }
}
