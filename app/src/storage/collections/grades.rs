//! The levels and ratings of a collection's puzzles. Each device finds its own, and keeps them.

use nonet_core::collection::Grade;
use nonet_core::game::GameId;
use serde::{Deserialize, Serialize};

use super::{CollectionStore, GRADES};

/// Every level is found first, and then every rating, which takes longer.
#[derive(Clone)]
pub struct Grades {
    /// One for each puzzle.
    pub list: Vec<Option<Grade>>,
    /// How many steps are done, of two for each puzzle.
    pub done: usize,
}

/// The grades of some puzzles in a row. Each is a record of its own, so that none is written twice.
#[derive(Serialize, Deserialize)]
pub struct Graded {
    /// The steps that were done before it.
    pub after: usize,
    pub grades: Vec<Option<Grade>>,
}

impl Grades {
    /// The place of the next puzzle to grade, and whether its rating is wanted.
    pub fn next(&self) -> Option<(usize, bool)> {
        let count = self.list.len();
        (self.done < 2 * count).then(|| (self.done % count, self.done >= count))
    }

    /// A record that would leave a gap is passed over, and so is graded again.
    pub fn add(&mut self, Graded { after, grades }: &Graded) {
        if *after <= self.done {
            let first = after % self.list.len().max(1);
            let slots = self.list.iter_mut().skip(first);
            slots.zip(grades).for_each(|(slot, grade)| *slot = *grade);
            self.done = self.done.max(after + grades.len());
        }
    }
}

impl CollectionStore {
    pub async fn grades(self, id: GameId, count: usize) -> Grades {
        let mut grades = Grades { list: vec![None; count], done: 0 };
        self.read(&format!("{GRADES}{id}/")).await.iter().for_each(|graded| grades.add(graded));
        grades
    }

    /// A failure is let pass, since grades can be found again.
    pub async fn keep_grades(self, id: GameId, graded: Graded) {
        let _ = self.write(&format!("{GRADES}{id}/{:06}", graded.after), &graded).await;
    }
}
