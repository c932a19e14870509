//! What devices do to a collection merges in any order, and an export brings it back.

use nonet_core::collection::{Collection, CollectionError, MOST_PUZZLES, Member};
use nonet_core::format::{SaveWriter, read_collections};
use nonet_core::game::GameId;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

fn of(count: usize, name: &str) -> Result<Collection, CollectionError> {
    let member = Member { code: "z1".to_owned(), title: Some("Zoë".to_owned()) };
    Collection::new(GameId::new(1), name, 5, vec![member; count])
}

#[test]
fn copies_agree_once_each_has_met_the_others() {
    for seed in 0..200 {
        let mut random = Pcg32::seed_from_u64(seed);
        let mut below = |bound: u32| (random.next_u32() % bound) as usize;
        let mut copies = [(); 3].map(|()| of(4, "First").unwrap());
        for _ in 0..30 {
            let other = copies[below(3)].clone();
            let copy = &mut copies[below(3)];
            match below(4) {
                0 => copy.rename(["A", "B", "C"][below(3)]).unwrap(),
                1 => copy.set_deleted(below(2) == 0),
                2 => copy.set_removed(below(4), below(2) == 0),
                _ => _ = copy.merge(&other),
            }
        }
        let merged = [[0, 1, 2], [2, 1, 0], [1, 2, 0]].map(|[first, second, third]| {
            let mut merged = copies[first].clone();
            merged.merge(&copies[second]);
            merged.merge(&copies[third]);
            merged
        });
        assert!(merged[0] == merged[1] && merged[1] == merged[2], "seed {seed}");
        assert!(copies.iter().all(|copy| !merged[0].clone().merge(copy)));
    }
}

#[test]
fn an_undone_removal_outlasts_a_copy_that_has_only_the_removal() {
    let mut here = of(3, "List").unwrap();
    here.set_removed(0, true);
    here.set_removed(1, true);
    let mut there = here.clone();
    here.set_removed(1, false);
    there.merge(&here);
    assert_eq!(Vec::from_iter(there.places()), [1, 2]);
}

#[test]
fn limits_are_named() {
    assert_eq!(of(1, " Two\n words\u{0}").unwrap().name(), "Two words");
    assert_eq!(of(1, "  "), Err(CollectionError::Name));
    assert_eq!(of(1, &"é".repeat(61)), Err(CollectionError::Name));
    assert_eq!(of(0, "List"), Err(CollectionError::Count(0)));
    assert!(of(MOST_PUZZLES, "List").is_ok());
    assert_eq!(of(10_001, "List"), Err(CollectionError::Count(10_001)));
}

#[test]
fn an_export_gives_its_collections_back_however_it_was_saved_again() {
    let collection = of(2, "Ελληνικά").unwrap();
    let export = SaveWriter::with_collections(&[], &[], std::slice::from_ref(&collection));
    let notepad = format!("\u{feff}{}", export.replace('\n', "\r\n"));
    let wide: Vec<u8> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [export.as_bytes(), notepad.as_bytes(), &wide] {
        assert_eq!(read_collections(bytes), [Ok(collection.clone())]);
    }
    let damaged = read_collections(export.replace("\"count\":2", "\"count\":3").as_bytes());
    assert!(damaged[0].as_ref().unwrap_err().to_string().contains("ollection 1"));
    assert_eq!(read_collections(b".321..3..4..21.."), []);
}
