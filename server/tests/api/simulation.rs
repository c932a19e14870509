//! Core's simulation of three devices, against the real server. The seeds run side by side, so
//! their saves share commits.

use futures_util::future::join_all;
use nonet_core::game::Game;
use nonet_core::game::sync::{Batch, Listed};

use crate::harness::TestApp;
use crate::three_devices::{self, Question, Request, Response};

const AT_ONCE: usize = 50;

async fn simulate(app: &TestApp, seed: u64) {
    let first = app.browser();
    first.pairing_code().await;
    let devices = [app.linked_to(&first).await, app.linked_to(&first).await, first];
    let server = async |Request { device, question, is_calm }| {
        let list = async || devices[device].get("/api/v1/games").await.ok::<Batch<Listed>>().games;
        let Question::Exchange(offer) = question else { return Response::List(list().await) };
        let answer = devices[device].offer(std::slice::from_ref(&offer)).await.remove(0);
        // Once the faults are over, nothing may go missing between the commit and the list.
        if is_calm && !answer.is_whole && answer.events.is_empty() && !offer.events.is_empty() {
            assert_eq!(list().await[0].digest, offer.digest, "seed {seed}");
        }
        Response::Exchange(answer)
    };
    let game = three_devices::run(seed, server).await;
    assert_eq!(devices[0].download(&game).await.ok::<Game>(), game, "seed {seed}");
}

#[tokio::test]
async fn three_devices_on_a_bad_network_end_level_with_the_server() {
    let flags = ["--no-stock", "--requests-per-minute", "0", "--new-players-per-hour", "0"];
    let app = TestApp::with(&flags).await;
    let seeds: Vec<u64> = (0..nonet_testkit::data::count(20, 1000) as u64).collect();
    for seeds in seeds.chunks(AT_ONCE) {
        join_all(seeds.iter().map(|&seed| simulate(&app, seed))).await;
    }
}
