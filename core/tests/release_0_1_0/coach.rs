//! What `nonet_core::coach` made public in 0.1.0.

use nonet_core::coach::drill::{Answer, Drill, Marked, Record, Setting};
use nonet_core::coach::review::{Frame, Mark, MarkKind, Review, Suggestion};
use nonet_core::coach::{Guide, Objection, Proof};
use nonet_core::game::Game;
use nonet_core::grid::{Candidate, Grid, Puzzle, Symbols};
use nonet_core::hint::{Knowledge, Lesson};
use nonet_core::logic::{Level, Technique};
use nonet_core::solve::{Budget, Undecided};

use crate::{Json, Plain};

functions! { nonet_core::coach::drill:
    choose(record_of: &dyn Fn(Technique) -> Record, dice: u32) -> Technique;
    drill(
        technique: Technique, seed: u64, symbols: Symbols, budget: &mut Budget
    ) -> Result<Drill, Undecided>;
    mark(
        drill: &Drill, answer: &Answer, symbols: Symbols, budget: &mut Budget
    ) -> Result<Marked, Undecided>;
}
functions! { nonet_core::coach:
    guide(technique: Technique) -> Option<Guide>;
    why_not(
        puzzle: &Puzzle, known: &Knowledge, target: Candidate, symbols: Symbols,
        budget: &mut Budget
    ) -> Result<Objection, Undecided>;
}
functions! { nonet_core::coach::review:
    review(game: &Game, budget: &mut Budget) -> Result<Option<Review>, Undecided>;
}

exhaustive_struct! { Guide: why: String, how: String }
implements! { Guide: Json + Plain + Clone }

exhaustive_enum! { Objection: None, NoSolution, Excluded, Clash(Candidate), Proof(Proof) }
implements! { Objection: Json + Plain + Clone }

open_struct! { Proof: start: Knowledge, left_out: usize, lessons: Vec<Lesson> }
implements! { Proof: Json + Plain + Clone }

exhaustive_struct! { Answer: place: Vec<Candidate>, remove: Vec<Candidate> }
implements! { Answer: Json + Plain + Clone + Default }

open_struct! { Drill: puzzle: Puzzle, known: Knowledge, setting: Setting, lesson: Lesson }
implements! { Drill: Json + Plain + Clone }
functions! { Drill:
    technique(it: &Drill) -> Technique;
    grid(it: &Drill) -> Grid;
}

exhaustive_enum! { Marked:
    Right(Box<Lesson>), Incomplete(usize), Unproved(Candidate), Wrong(Candidate)
}
implements! { Marked: Json + Plain + Clone }

exhaustive_struct! { Record: tried: u32, latest: Vec<bool> }
implements! { Record: Json + Plain + Clone + Default }
const _: usize = Record::RUN;
functions! { Record:
    add(it: &mut Record, is_right: bool);
    run(it: &Record) -> usize;
    is_mastered(it: &Record) -> bool;
}

exhaustive_enum! { Setting: NothingEasier, NoSingle }
implements! { Setting: Json + Plain + Copy }

exhaustive_struct! { Frame: events: usize, time: u64 }
implements! { Frame: Json + Plain + Copy }
functions! { Frame: of(it: Frame, game: &Game) -> Game; }

open_struct! { Mark:
    kind: MarkKind, time: u64, frame: usize, known: Knowledge, wrong_digits: usize,
    way_on: Option<Technique>
}
implements! { Mark: Json + Plain + Clone }

exhaustive_enum! { MarkKind:
    Stall(u64), WrongDigit(Candidate), LostCandidate(Candidate), Hint, Check, Reveal,
    Leap(Candidate)
}
implements! { MarkKind: Json + Plain + Copy }

open_struct! { Review:
    level: Option<Level>, time: u64, frames: Vec<Frame>, marks: Vec<Mark>, unchecked: usize,
    suggestions: Vec<Suggestion>
}
implements! { Review: Json + Plain + Clone }

exhaustive_struct! { Suggestion: text: String, drill: Technique }
implements! { Suggestion: Json + Plain + Clone }
