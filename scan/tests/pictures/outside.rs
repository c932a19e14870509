//! The outside pictures that were not trained on, against their labels.

use nonet_scan::{Picture, scan};
use nonet_testkit::data;

const TRAINED_ON: &str = include_str!("../../train/photos.txt");

#[test]
#[ignore = "needs ../shared/data"]
fn unseen_pictures_are_read_as_often_as_the_targets_ask() {
    let table = data::lines("pictures/expected.tsv");
    let rows: Vec<Vec<&str>> = table[1..].iter().map(|row| row.split('\t').collect()).collect();
    let (trained, unseen): (Vec<_>, Vec<_>) =
        rows.iter().partition(|row| TRAINED_ON.contains(row[0]));
    assert!(unseen.iter().all(|row| trained.iter().all(|other| other[1] != row[1])));

    let mut unmarked = 0;
    for (kind, target) in [("photo", 0.95), ("screenshot", 0.9), ("handwritten", 0.75)] {
        let (mut right, mut count) = (0, 0);
        for row in unseen.iter().filter(|row| row[3] == kind) {
            count += 1;
            let picture =
                Picture::from_file(&data::bytes(&format!("pictures/{}", row[0]))).unwrap();
            let Ok(scan) = scan(&picture) else { continue };
            let is_right = scan.reading.digits().to_string() == row[1];
            right += u32::from(is_right);
            unmarked += u32::from(!is_right && scan.reading.doubtful().count() == 0);
        }
        assert!(
            count > 0 && f64::from(right) >= target * f64::from(count),
            "{kind}: {right} of {count}"
        );
    }
    assert!(f64::from(unmarked) <= 0.02 * unseen.len() as f64, "{unmarked} wrong and unmarked");
}
