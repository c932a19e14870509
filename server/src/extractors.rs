//! Lets a handler take the origin, the device or the player of its request as an argument.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use crate::error::{Error, Result};
use crate::identity::Device;
use crate::origin::Origin;
use crate::state::App;
use crate::store::Player;

impl FromRequestParts<App> for Origin {
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, app: &App) -> Result<Self, Infallible> {
        Ok(Self::of(&request.headers, &app.config))
    }
}

impl FromRequestParts<App> for Device {
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, app: &App) -> Result<Self, Infallible> {
        Ok(Self::of(request, &app.config))
    }
}

/// A handler that takes a player refuses devices that have none.
impl FromRequestParts<App> for Player {
    type Rejection = Error;

    async fn from_request_parts(request: &mut Parts, app: &App) -> Result<Self> {
        let device = Device::of(request, &app.config);
        app.store.player(device.visitor.token).await?.ok_or(Error::NoPlayer)
    }
}
