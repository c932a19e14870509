//! Three devices play one game over a bad network, and must end with every event and one board.
//!
//! Each syncs by the `Syncer` that the page runs. The server is the caller's, so the server's tests
//! run this too, against the real thing.

use std::collections::BTreeSet;

use nonet_core::game::sync::{Answer, Failure, Fault, Listed, Next, Offer, State, Syncer, Task};
use nonet_core::game::{Action, Actor, Digest, Event, Game, GameId, Layer, Moment, Play};
use nonet_core::grid::{Cell, Digit, Grid};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

/// Few cells are open, so that devices often meet in one, and sometimes finish.
const PUZZLE: &str = "4.133.422.311.24";
const SOLUTION: &str = "4213314224311324";
const OPEN_COLUMN: usize = 1;

const STEPS: usize = 300;

/// The most requests that a device may need to catch up on a good network.
const CALM_REQUESTS: usize = 20;

/// A request as the server gets it.
pub struct Request {
    /// 0, 1 or 2.
    pub device: usize,
    pub question: Question,
    /// Whether the faults are over, and the devices are catching up.
    pub is_calm: bool,
}

#[derive(Clone)]
pub enum Question {
    List,
    Exchange(Offer),
}

#[derive(Clone)]
pub enum Response {
    List(Vec<Listed>),
    Exchange(Answer),
}

/// Runs one seed, checks its ending, and returns the game that every device then has.
pub async fn run(seed: u64, mut server: impl AsyncFnMut(Request) -> Response) -> Game {
    let mut world = World::new(seed);
    for _ in 0..STEPS {
        if let Some(Message { device, number, content }) = world.step() {
            world.reach_server(&content);
            let content = server(Request { device, question: content, is_calm: false }).await;
            world.responses.push(Message { device, number, content });
        }
        world.check_signs(seed);
    }
    // One round brings every event to the server, a second back, and a third spreads a finish.
    for device in [0, 1, 2].repeat(3) {
        world.time_out(device);
        world.devices[device].syncer.catch_up();
        for _ in 0..CALM_REQUESTS {
            world.now += 1000;
            let Some(Message { number, content, .. }) = world.ask(device) else { continue };
            let content = server(Request { device, question: content, is_calm: true }).await;
            world.receive(Message { device, number, content });
        }
        assert_eq!(world.devices[device].syncer.state(), State::Synced, "seed {seed}");
    }
    world.check(seed)
}

struct World {
    random: Pcg32,
    now: u64,
    devices: [Device; 3],
    /// What is on the wire. Anything may arrive next, twice or never.
    questions: Vec<Message<Question>>,
    responses: Vec<Message<Response>>,
    news: Vec<(usize, Vec<Event>, Digest)>,
    requests_made: u32,
    /// The JSON of every event as it was written, and as the server got it, apart from any log.
    written: BTreeSet<String>,
    delivered: BTreeSet<String>,
}

#[derive(Clone)]
struct Message<T> {
    device: usize,
    /// Which request it is, or answers.
    number: u32,
    content: T,
}

struct Device {
    actor: Actor,
    game: Game,
    syncer: Syncer,
    awaited: Option<u32>,
}

impl Device {
    fn open(game: Game, random: &mut Pcg32) -> Self {
        let mut syncer = Syncer::default();
        syncer.catch_up();
        Self { actor: Actor::new(random.next_u64()), game, syncer, awaited: None }
    }
}

impl World {
    fn new(seed: u64) -> Self {
        let mut random = Pcg32::seed_from_u64(seed);
        let game = Game::new(GameId::new(seed.into()), PUZZLE.parse().unwrap());
        Self {
            devices: [(); 3].map(|()| Device::open(game.clone(), &mut random)),
            random,
            now: 0,
            questions: Vec::new(),
            responses: Vec::new(),
            news: Vec::new(),
            requests_made: 0,
            written: BTreeSet::new(),
            delivered: BTreeSet::new(),
        }
    }

    /// One thing happens. If a request reaches the server, it is returned.
    fn step(&mut self) -> Option<Message<Question>> {
        self.now += below(&mut self.random, 1000) as u64;
        let device = below(&mut self.random, 3);
        match below(&mut self.random, 40) {
            0..6 => self.play(device),
            6..16 => {
                let message = self.ask(device)?;
                self.questions.push(message);
            }
            16..24 => return arrival(&mut self.questions, &mut self.random),
            24..32 => {
                let message = arrival(&mut self.responses, &mut self.random)?;
                self.receive(message);
            }
            32..36 => {
                let (device, events, digest) = arrival(&mut self.news, &mut self.random)?;
                let Device { game, syncer, .. } = &mut self.devices[device];
                syncer.heard(game, events, digest);
                self.finish_if_solved(device);
            }
            36..38 => self.time_out(device),
            38 => self.devices[device].syncer.catch_up(),
            _ => self.reload(device),
        }
        None
    }

    /// Starts the device's next task. Settings are not part of this, and are done at once.
    fn ask(&mut self, device: usize) -> Option<Message<Question>> {
        let Device { game, syncer, awaited, .. } = &mut self.devices[device];
        let content = match syncer.next(self.now) {
            Next::Start(Task::List) => Question::List,
            Next::Start(Task::Exchange(_)) => Question::Exchange(syncer.offer(game).unwrap()),
            Next::Start(Task::Settings) => {
                syncer.finish(Ok(()), self.now);
                return self.ask(device);
            }
            Next::WaitUntil(_) | Next::Nothing => return None,
        };
        self.requests_made += 1;
        *awaited = Some(self.requests_made);
        Some(Message { device, number: self.requests_made, content })
    }

    /// The stream tells every device of a save, with or without its events.
    fn reach_server(&mut self, question: &Question) {
        let Question::Exchange(offer) = question else { return };
        self.delivered.extend(offer.events.iter().map(|event| event.json().to_owned()));
        if offer.events.is_empty() {
            return;
        }
        for device in 0..3 {
            let is_large = below(&mut self.random, 4) == 0;
            let events = if is_large { Vec::new() } else { offer.events.clone() };
            self.news.push((device, events, offer.digest));
        }
    }

    fn receive(&mut self, Message { device, number, content }: Message<Response>) {
        let Device { game, syncer, awaited, .. } = &mut self.devices[device];
        if awaited.take_if(|awaited| *awaited == number).is_none() {
            return;
        }
        match content {
            Response::List(theirs) => syncer.listed(vec![listed(game)], theirs),
            Response::Exchange(answer) => drop(syncer.answered(game, answer, self.now)),
        }
        syncer.finish(Ok(()), self.now);
        self.finish_if_solved(device);
    }

    fn time_out(&mut self, device: usize) {
        let Device { syncer, awaited, .. } = &mut self.devices[device];
        if awaited.take().is_some() {
            let failure = Failure { message: String::new(), kind: Fault::Unreachable };
            syncer.finish(Err(failure), self.now);
        }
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
        device.syncer.send(&device.game, vec![event], self.now);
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
        let game = serde_json::from_str(&stored).unwrap();
        self.devices[device] = Device::open(game, &mut self.random);
    }

    /// A device that says "Synced" has no event that never reached the server.
    fn check_signs(&self, seed: u64) {
        for device in self.devices.iter().filter(|device| device.syncer.state() == State::Synced) {
            let mut events = device.game.log.events().iter();
            assert!(events.all(|event| self.delivered.contains(event.json())), "seed {seed}");
        }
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

pub fn listed(game: &Game) -> Listed {
    Listed { id: game.id, puzzle: game.puzzle.clone(), digest: game.log.digest() }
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
