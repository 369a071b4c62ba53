//! The bot's application, with the settings that its owner sees in the Developer Portal.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::error::{ApiResult, require, require_count};
use crate::{Id, Permissions};

const GUILD_INSTALL: &str = "0";
const USER_INSTALL: &str = "1";
/// Discord ignores any other field of an edit.
const EDITABLE: [&str; 5] = [
    "custom_install_url",
    "description",
    "install_params",
    "interactions_endpoint_url",
    "tags",
];

#[derive(Serialize, Deserialize)]
struct InstallContext {
    #[serde(skip_serializing_if = "Option::is_none")]
    oauth2_install_params: Option<InstallParams>,
}

#[derive(Serialize, Deserialize)]
struct InstallParams {
    scopes: Vec<String>,
    permissions: Permissions,
}

pub(crate) struct Application {
    pub json: Value,
}

impl Application {
    pub fn new(id: Id, name: &str) -> Self {
        let json = json!({
            "id": id,
            "name": name,
            "description": "",
            "bot_public": true,
            "bot_require_code_grant": false,
            "verify_key": "",
            "flags": 0,
            "interactions_endpoint_url": null,
            "integration_types_config": { GUILD_INSTALL: {}, USER_INSTALL: {} },
        });
        Self { json }
    }

    pub fn supports(&self, install_context: u8) -> bool {
        self.json["integration_types_config"][install_context.to_string()].is_object()
    }

    /// Discord then sends interactions to that address, and not over the gateway.
    pub fn has_endpoint_url(&self) -> bool {
        self.json["interactions_endpoint_url"].is_string()
    }

    /// Replaces each field that is given, as a whole.
    pub fn edit(&mut self, changes: &Value) -> ApiResult<Value> {
        if let Some(contexts) = changes.get("integration_types_config") {
            let contexts: BTreeMap<String, InstallContext> = Deserialize::deserialize(contexts)?;
            require_count("install contexts", contexts.len(), 1..=2)?;
            for (kind, context) in &contexts {
                self.check(kind, context)?;
            }
            self.json["integration_types_config"] = json!(contexts);
        }
        for field in EDITABLE {
            if let Some(value) = changes.get(field) {
                self.json[field] = value.clone();
            }
        }
        Ok(self.json.clone())
    }

    fn check(&self, kind: &str, context: &InstallContext) -> ApiResult {
        require(
            [GUILD_INSTALL, USER_INSTALL].contains(&kind),
            format_args!("{kind} is no install context"),
        )?;
        let Some(InstallParams { scopes, .. }) = &context.oauth2_install_params else {
            return Ok(());
        };
        require(
            self.json["bot_public"] == true,
            "a private application cannot have a default authorization link",
        )?;
        require_count("scopes", scopes.len(), 1..=2)?;
        let is_allowed = |scope: &String| {
            scope == "applications.commands" || (scope == "bot" && kind == GUILD_INSTALL)
        };
        require(
            scopes.iter().all(is_allowed),
            format_args!("install context {kind} cannot have the scopes {scopes:?}"),
        )
    }
}
