//! Which games a client can read. A page fails on its whole list of games if one code is of a later
//! version, so it is told only of those that it asks for.

use axum::extract::{FromRequestParts, Query};
use axum::http::request::Parts;
use serde::Deserialize;
use utoipa::IntoParams;

use super::extract::cause_of;
use crate::error::{Error, Result};
use crate::state::App;

#[derive(Clone, Copy, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Readable {
    /// The newest generation of rules that the client reads: 1 for diagonal, jigsaw, killer and
    /// windoku, and 2 for the setters' other rules and for a title, a setter or a rules text.
    /// Without it, only classic games are given.
    #[serde(default, rename = "rules")]
    #[param(maximum = 4294967295_u32)]
    pub generation: u32,
}

impl FromRequestParts<App> for Readable {
    type Rejection = Error;

    async fn from_request_parts(request: &mut Parts, _: &App) -> Result<Self> {
        let query = Query::try_from_uri(&request.uri);
        query.map(|Query(it)| it).map_err(|rejection| Error::BadQuery(cause_of(&rejection)))
    }
}
