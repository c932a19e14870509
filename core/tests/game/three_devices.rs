//! Three devices play one game over a bad network, and must end with every event and one board.
//!
//! The server is the caller's, so the server's tests run this too, against the real thing.

use std::collections::BTreeSet;
use std::mem::take;

use nonet_core::game::sync::{Reply, Upload};
use nonet_core::game::{Action, Actor, Event, Game, GameId, Layer, Moment, Play};
use nonet_core::grid::{Cell, Digit, Grid};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

/// Few cells are open, so that devices often meet in one, and sometimes finish.
const PUZZLE: &str = "4.133.422.311.24";
const SOLUTION: &str = "4213314224311324";
const OPEN_COLUMN: usize = 1;

const STEPS: usize = 150;

/// A request as the server gets it.
pub struct Request {
    /// 0, 1 or 2.
    pub device: usize,
    pub upload: Upload,
    /// Whether the faults are over, and the devices are catching up.
    pub is_calm: bool,
}

/// Runs one seed, checks its ending, and returns the game that every device then has.
pub async fn run(seed: u64, mut server: impl AsyncFnMut(Request) -> Reply) -> Game {
    let mut world = World::new(seed);
    for _ in 0..STEPS {
        if let Some(request) = world.step() {
            let device = request.device;
            let reply = server(request).await;
            world.replies.push((device, reply));
        }
    }
    // Two rounds bring every event to the server and back, and a third spreads a finish.
    for device in [0, 1, 2].repeat(3) {
        for _ in 0..2 {
            let upload = world.devices[device].upload();
            let reply = server(Request { device, upload, is_calm: true }).await;
            world.receive(device, reply);
        }
    }
    world.check(seed)
}

struct World {
    random: Pcg32,
    devices: [Device; 3],
    /// What is on the wire. Anything may arrive next, twice or never.
    uploads: Vec<(usize, Upload)>,
    replies: Vec<(usize, Reply)>,
    /// The JSON of every event as it was written, kept apart from any log.
    written: BTreeSet<String>,
}

struct Device {
    actor: Actor,
    game: Game,
    /// It is forgotten on sending, so only digests can show what was lost.
    outbox: Vec<Event>,
}

impl Device {
    fn upload(&mut self) -> Upload {
        Upload::of(&self.game, take(&mut self.outbox))
    }
}

impl World {
    fn new(seed: u64) -> Self {
        let mut random = Pcg32::seed_from_u64(seed);
        let game = Game::new(GameId::new(seed.into()), PUZZLE.parse().unwrap());
        let devices = [(); 3].map(|()| Device {
            actor: Actor::new(random.next_u64()),
            game: game.clone(),
            outbox: Vec::new(),
        });
        Self { random, devices, uploads: Vec::new(), replies: Vec::new(), written: BTreeSet::new() }
    }

    /// One thing happens. If a request reaches the server, it is returned.
    fn step(&mut self) -> Option<Request> {
        let device = below(&mut self.random, 3);
        match below(&mut self.random, 20) {
            0..6 => self.play(device),
            6..10 => self.uploads.push((device, self.devices[device].upload())),
            10..15 => {
                let (device, upload) = arrival(&mut self.uploads, &mut self.random)?;
                return Some(Request { device, upload, is_calm: false });
            }
            15..19 => {
                let (device, reply) = arrival(&mut self.replies, &mut self.random)?;
                self.receive(device, reply);
            }
            _ => self.reload(device),
        }
        None
    }

    fn play(&mut self, device: usize) {
        let (game, random) = (&self.devices[device].game, &mut self.random);
        let play = game.replay();
        let cells = [Cell::new(below(random, 4), OPEN_COLUMN)];
        let digit = Digit::from_index(below(random, 4));
        let action = match below(random, 16) {
            0..5 => {
                let solution: Grid = SOLUTION.parse().unwrap();
                Some(Action::edit(play.enter(&cells, solution.value(cells[0]))))
            }
            5..7 => Some(Action::edit(play.enter(&cells, Some(digit)))),
            7..9 => Some(Action::edit(play.toggle(&play.tidy, &cells, Layer::Corner, digit))),
            9 => Some(Action::edit(play.erase(&cells))),
            10..12 => game.undo(),
            12 => game.redo(),
            13 => Some(Action::Checkpoint { name: "Guess".into(), board: play.board }),
            _ => Some(game.delete()),
        };
        self.record(device, action.unwrap_or(Action::Time));
        self.finish_if_solved(device);
    }

    fn record(&mut self, device: usize, action: Action) {
        // The clock jumps about, by anything up to thousands of years.
        let at = self.random.next_u64() >> 16;
        let moment = Moment { at, played: self.random.next_u32() % 5000 };
        let device = &mut self.devices[device];
        let event = device.game.record(device.actor, moment, action);
        self.written.insert(event.json().to_owned());
        device.outbox.push(event);
    }

    fn receive(&mut self, device: usize, reply: Reply) {
        let Device { game, outbox, .. } = &mut self.devices[device];
        outbox.extend(reply.merge_into(&mut game.log).to_send);
        self.finish_if_solved(device);
    }

    fn finish_if_solved(&mut self, device: usize) {
        let play = self.devices[device].game.replay();
        if let Some(finish) = play.finishing(play.time, "2026-01-01") {
            self.record(device, finish);
        }
    }

    /// The tab is killed, and only what it stored comes back.
    fn reload(&mut self, device: usize) {
        let stored = serde_json::to_string(&self.devices[device].game).unwrap();
        let (actor, game) = (Actor::new(self.random.next_u64()), serde_json::from_str(&stored));
        self.devices[device] = Device { actor, game: game.unwrap(), outbox: Vec::new() };
        self.replies.retain(|&(to, _)| to != device);
    }

    fn check(self, seed: u64) -> Game {
        let plays: [Play; 3] = self.devices.each_ref().map(|device| device.game.replay());
        for (device, play) in self.devices.iter().zip(&plays) {
            let events = device.game.log.events().iter().map(|event| event.json().to_owned());
            assert_eq!(events.collect::<BTreeSet<_>>(), self.written, "seed {seed}");
            assert_eq!(*play, plays[0], "seed {seed}");
            assert!(play.finish.is_some() || play.grid().to_string() != SOLUTION, "seed {seed}");
        }
        let [first, ..] = self.devices;
        first.game
    }
}

/// Takes any message off the wire. One in five is lost, and one in five will come again.
fn arrival<T: Clone>(wire: &mut Vec<T>, random: &mut Pcg32) -> Option<T> {
    let at = (!wire.is_empty()).then(|| below(random, wire.len()))?;
    match below(random, 5) {
        0 => {
            wire.swap_remove(at);
            None
        }
        1 => Some(wire[at].clone()),
        _ => Some(wire.swap_remove(at)),
    }
}

fn below(random: &mut Pcg32, end: usize) -> usize {
    random.next_u32() as usize % end
}
