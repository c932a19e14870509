//! A stamp at the end of its range, from a damaged file or another program, stops nothing.

use nonet_core::game::{Actor, Event, Preferences};
use serde_json::json;

use crate::{Device, cell};

const LAST_IDS: [&str; 6] = [
    "4294967294-00000000000000ab",
    "4294967295-0000000000000000",
    "4294967295-0000000000000001",
    "4294967295-ffffffff00000000",
    "4294967295-fffffffffffffffe",
    "4294967295-ffffffffffffffff",
];

/// A device that has been given an edit with this id, which writes a 3 in r1c2.
fn given(id: &str, actor: u64) -> Device {
    let mut writer = Device::new(9);
    writer.enter(cell(1, 2), 3);
    let json = writer.game.log.events()[0].json().replace("1-0000000000000009", id);
    let mut device = Device::new(actor);
    device.game.log.merge([json.parse::<Event>().unwrap()]);
    assert_eq!(device.line(), "431....22....3.4");
    device
}

fn enter(device: &mut Device, row: usize, col: usize, value: usize) {
    for action in device.game.make_room(device.actor) {
        device.act(action);
    }
    device.enter(cell(row, col), value);
}

#[test]
fn moves_after_the_last_counter_show_in_order_and_can_be_undone_and_redone() {
    for id in LAST_IDS {
        let mut device = given(id, 1);
        for value in [1, 4, 2] {
            enter(&mut device, 1, 2, value);
            assert_eq!(device.line(), format!("4{value}1....22....3.4"), "{id}");
        }
        enter(&mut device, 1, 4, 3);
        assert_eq!(device.line(), "4213...22....3.4", "{id}");
        device.undo();
        device.undo();
        assert_eq!(device.line(), "441....22....3.4", "{id}");
        device.redo();
        assert_eq!(device.line(), "421....22....3.4", "{id}");
    }
}

#[test]
fn two_devices_past_the_last_counter_keep_all_of_each_others_moves() {
    for id in LAST_IDS {
        let (mut first, mut second) = (given(id, 1), given(id, 2));
        for turn in 0..200 {
            first.enter(cell(2, 1), 1 + turn % 4);
            second.enter(cell(3, 2), 1 + turn % 4);
        }
        first.meet(&mut second);
        assert_eq!(first.game.log.len(), 401, "{id}");
    }
}

#[test]
fn a_setting_with_the_last_counter_can_be_changed_and_so_can_the_others() {
    for actor in ["0000000000000000", "ffffffffffffffff"] {
        let stuck = json!({ "theme": { "value": "z", "counter": u32::MAX, "actor": actor } });
        let mut server: Preferences = serde_json::from_value(stuck).unwrap();
        let mut device = server.clone();
        for value in ["c", "b", "a"] {
            device.set("theme", json!(value), Actor::new(1));
            device.set("sound", json!(value), Actor::new(1));
            server.merge(&serde_json::from_value(json!(device)).unwrap());
            device.merge(&server);
            assert!(server.values().all(|(_, kept)| kept == value));
            assert_eq!(device, server);
        }
    }
}
