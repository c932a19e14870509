//! How a player has done at each technique, and which one to drill next.

use serde::{Deserialize, Serialize};

use crate::logic::{Ladder, Technique};

/// How many of the latest results are kept, and must all be right for mastery.
const REMEMBERED: usize = 5;
/// A mixed drill brings in a new technique while fewer than this many are being learnt.
const AT_A_TIME: usize = 3;

/// A player's results at one technique.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// How many drills they have done.
    pub tried: u32,
    /// Whether each of the latest was right without help, oldest first.
    pub latest: Vec<bool>,
}

impl Record {
    /// How many drills in a row must be right for mastery.
    pub const RUN: usize = REMEMBERED;

    /// Takes in one more result.
    pub fn add(&mut self, is_right: bool) {
        self.tried = self.tried.saturating_add(1);
        self.latest.push(is_right);
        self.latest.drain(..self.latest.len().saturating_sub(REMEMBERED));
    }

    /// How many of the latest were right in a row.
    pub fn run(&self) -> usize {
        self.latest.iter().rev().take_while(|&&is_right| is_right).count()
    }

    /// Whether the last [`RUN`](Self::RUN) were all right.
    pub fn is_mastered(&self) -> bool {
        self.run() >= REMEMBERED
    }

    fn weight(&self) -> u32 {
        let misses = self.latest.iter().filter(|&&is_right| !is_right).take(REMEMBERED).count();
        if self.is_mastered() { 1 } else { 4 + 3 * misses as u32 }
    }
}

/// The next technique of a mixed drill: one that the player has tried, or the next classic one to learn.
/// Each recent miss makes a technique likelier, and mastery makes it rare. `random` makes the choice.
pub fn choose(record_of: &dyn Fn(Technique) -> Record, random: u32) -> Technique {
    let all = Technique::ALL.iter().map(|&technique| (technique, record_of(technique)));
    let (mut pool, untried): (Vec<_>, Vec<_>) = all.partition(|(_, record)| record.tried > 0);
    let learning = pool.iter().filter(|(_, record)| !record.is_mastered()).count();
    // A player who began further up is not sent back to the singles.
    let easiest = pool.first().map(|&(technique, _)| technique);
    let is_due = |&(technique, _): &(Technique, Record)| {
        Some(technique) > easiest
            && Ladder::teaching().teaches(technique)
            && technique.variant().is_none()
    };
    if learning < AT_A_TIME {
        pool.extend(untried.into_iter().find(is_due));
    }
    let mut roll = random % pool.iter().map(|(_, record)| record.weight()).sum::<u32>();
    let is_hit = |(_, record): &&(Technique, Record)| {
        roll.checked_sub(record.weight()).map(|left| roll = left).is_none()
    };
    pool.iter().find(is_hit).map_or(Technique::FullHouse, |&(technique, _)| technique)
}
