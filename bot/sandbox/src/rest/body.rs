//! A request's body: JSON, or `payload_json` with `files[n]`.

use axum::extract::multipart::MultipartError;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::{StatusCode, header, request::Parts};
use bytes::Bytes;
use serde_json::Value;

use crate::error::{ApiError, ApiResult, Code};
use crate::message::{Draft, Upload};

#[derive(Default)]
pub(super) struct Body {
    pub json: Value,
    pub uploads: Vec<Upload>,
}

impl Body {
    pub async fn read(parts: Parts, body: axum::body::Body) -> ApiResult<Self> {
        // Reading it whole tells a bot that was killed in mid-upload from one that sent nonsense.
        let bytes = Bytes::from_request(Request::from_parts(parts.clone(), body), &()).await;
        let bytes = bytes.map_err(|rejection| match rejection.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Code::TOO_LARGE.violation("the body is over 25 MiB"),
            _ => Code::INVALID_BODY.into(),
        })?;
        let content_type = parts.headers.get(header::CONTENT_TYPE);
        if content_type.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/")) {
            let multipart =
                Multipart::from_request(Request::from_parts(parts, bytes.into()), &()).await;
            Self::from_parts(multipart.map_err(|it| Code::INVALID_BODY.violation(it.body_text()))?)
                .await
        } else if bytes.is_empty() {
            Ok(Self::default())
        } else {
            Ok(Self {
                json: serde_json::from_slice(&bytes)?,
                uploads: Vec::new(),
            })
        }
    }

    async fn from_parts(mut multipart: Multipart) -> ApiResult<Self> {
        let mut body = Self::default();
        while let Some(field) = multipart.next_field().await? {
            let name = field.name().unwrap_or_default();
            let index = name
                .strip_prefix("files[")
                .and_then(|rest| rest.strip_suffix(']')?.parse().ok());
            if let (Some(index), Some(name)) = (index, field.file_name().map(str::to_owned)) {
                // A copy, since a slice would keep the parser's whole buffer alive.
                let bytes = Bytes::copy_from_slice(&field.bytes().await?);
                body.uploads.push(Upload { index, name, bytes });
            } else if name == "payload_json" {
                body.json = serde_json::from_slice(&field.bytes().await?)?;
            } else {
                return Err(Code::INVALID_BODY.violation(format!("the part {name:?} is unknown")));
            }
        }
        Ok(body)
    }

    pub fn draft(self) -> ApiResult<Draft> {
        Draft::new(self.json, self.uploads)
    }
}

impl From<MultipartError> for ApiError {
    fn from(error: MultipartError) -> Self {
        Code::INVALID_BODY.violation(error.body_text())
    }
}
