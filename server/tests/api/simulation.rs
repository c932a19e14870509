//! Core's simulation of three devices, against the real server. The seeds run side by side, so
//! their saves share commits.

use futures_util::future::join_all;
use nonet_core::game::{Game, GameId};

use crate::harness::{TestApp, game, sync_path};
use crate::three_devices::{self, Request};

const AT_ONCE: usize = 50;

async fn simulate(app: &TestApp, seed: u64) {
    let first = app.browser();
    first.pairing_code().await;
    let devices = [app.linked_to(&first).await, app.linked_to(&first).await, first];
    let path = sync_path(&Game { id: GameId::new(seed.into()), ..game(0, 0) });
    let server = async |request: Request| {
        let answer = devices[request.device].post(&path, &request.upload).await;
        // Once the faults are over, nothing may go missing between the commit and the list.
        if request.is_calm && !request.upload.events.is_empty() {
            let listed = devices[request.device].games().await["games"][0]["digest"].take();
            assert_eq!(listed, answer.ok::<serde_json::Value>()["digest"], "seed {seed}");
        }
        answer.ok()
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
