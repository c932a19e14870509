//! Syncing many games in one request.

use std::fmt;

use axum::Json;
use axum::extract::State;
use futures_util::future::join_all;
use nonet_api::Failure;
use nonet_core::game::Log;
use nonet_core::game::sync::{Answer, Batch, MOST_GAMES, Offer};
use nonet_messages::t;
use serde::de::{IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::extract::Body;
use super::games;
use crate::error::{Error, Result};
use crate::identity::Device;
use crate::limits;
use crate::reservation::Reservation;
use crate::state::App;

// The schemas of these two have names of their own, which `utoipa::path` finds only by an alias.
type Offers = Batch<Offer>;
type Answers = Batch<Answer>;

/// Adds events to up to 200 games, and tells the device what it lacks of each.
///
/// The answers are in the order of the offers. They stop once 4 MiB of logs have been read for
/// them: offer the other games again. A game that is refused does not hold back the rest.
#[utoipa::path(post, path = "/api/v1/games/batch/sync", operation_id = "sync_batch", tag = "games",
    request_body = Offers,
    security((), ("device" = [])),
    responses(
        (status = OK, description = "Each offer is committed, or has an error.", body = Answers),
        (status = "default", description = "410 for a revoked device, 422 for too many games.",
            body = Failure),
    ),
)]
pub async fn sync(
    State(app): State<App>,
    device: Device,
    reservation: Reservation,
    Body(FirstOffers { games: offers }): Body<FirstOffers, { limits::SYNC_BODY_BYTES }>,
) -> Result<(Device, Json<Answers>)> {
    if offers.len() > MOST_GAMES {
        return Err(Error::BadField(t!(error_cause_batch_too_long, count = MOST_GAMES)));
    }
    // The saves are queued together, so that they share a commit.
    let saving = offers.into_iter().map(async |Offer { id, puzzle, events, digest, last }| {
        (games::save(&app, &device, id, puzzle, events).await, digest, last)
    });
    let mut outcomes = join_all(saving).await;

    let mut bytes = 0;
    outcomes.retain(|(saved, digest, _)| {
        let has_room = bytes < limits::BATCH_ANSWER_BYTES;
        if let (true, Ok(Some(game))) = (has_room, saved) {
            bytes += if game.digest == *digest { 0 } else { game.event_bytes };
        }
        has_room
    });
    reservation.for_answer(bytes).await?;

    let mut answers = Vec::with_capacity(outcomes.len());
    for (saved, digest, last) in outcomes {
        answers.push(match saved {
            Ok(Some(game)) => {
                let answer = match game.digest == digest {
                    true => Answer::default(),
                    false => Answer::to(digest, last, &app.store.log(&game).await?),
                };
                Answer { saved_at: Some(game.updated_at.unsigned_abs() * 1000), ..answer }
            }
            Ok(None) => Answer::to(digest, last, &Log::default()),
            Err(error) => Answer { error: Some(error.into_game_refusal()?), ..Answer::default() },
        });
    }
    Ok((device, Json(Batch { games: answers })))
}

/// A batch that is read no further than one offer past the limit. A puzzle with rules can take a
/// hundred times the memory of its code.
#[derive(Deserialize)]
pub struct FirstOffers {
    #[serde(deserialize_with = "first_offers")]
    games: Vec<Offer>,
}

fn first_offers<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Offer>, D::Error> {
    struct ListVisitor;

    impl<'de> Visitor<'de> for ListVisitor {
        type Value = Vec<Offer>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a sequence")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<Offer>, A::Error> {
            let mut offers = Vec::new();
            while let Some(offer) = list.next_element()? {
                offers.push(offer);
                if offers.len() > MOST_GAMES {
                    while list.next_element::<IgnoredAny>()?.is_some() {}
                    break;
                }
            }
            Ok(offers)
        }
    }

    deserializer.deserialize_seq(ListVisitor)
}
