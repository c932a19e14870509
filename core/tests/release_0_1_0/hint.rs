//! What `nonet_core::hint` made public in 0.1.0.

use nonet_core::game::{Board, Change, Game};
use nonet_core::grid::{Candidate, Cell, Grid, House, Puzzle, Symbols};
use nonet_core::hint::{
    Beat, Hint, Inference, Knowledge, Lesson, Look, Marking, Mistake, MistakeKind,
};
use nonet_core::logic::{Claim, Step};
use nonet_core::solve::{Budget, Undecided};

use crate::{Json, Plain};

functions! { nonet_core::hint:
    before_mistakes(
        game: &Game, mistakes: &[Mistake], solution: Option<&Grid>
    ) -> Option<(Board, Cell)>;
    hint(
        puzzle: &Puzzle, known: &Knowledge, symbols: Symbols, budget: &mut Budget
    ) -> Result<Hint, Undecided>;
}

exhaustive_struct! { Beat: text: String, cell: Cell, reasoning: Option<Inference> }
implements! { Beat: Json + Plain + Clone }

exhaustive_enum! { Hint:
    Solved, NoSolution, Mistakes(Vec<Mistake>), Steps(Vec<Lesson>), Choice(Candidate)
}
implements! { Hint: Json + Plain + Clone }

exhaustive_struct! { Inference: from: Vec<Claim>, to: Claim, is_supposition: bool, depth: usize }
implements! { Inference: Json + Plain + Clone }

exhaustive_struct! { Knowledge: board: Board, marking: Marking, taught: Vec<Candidate> }
implements! { Knowledge: Json + Plain + Clone }
functions! { Knowledge:
    grid(it: &Knowledge, puzzle: &Puzzle) -> Grid;
    changes_for(it: &Knowledge, lessons: &[Lesson]) -> Vec<Change>;
}

open_struct! { Lesson:
    step: Step, look: Look, technique: String, text: String, needs_candidates: bool,
    walk: Vec<Beat>
}
implements! { Lesson: Json + Plain + Clone }
functions! { Lesson:
    of(step: Step, symbols: Symbols) -> Lesson;
    standing_at(it: &Lesson, beat: usize) -> Vec<&Inference>;
}

exhaustive_struct! { Look: text: String, houses: Vec<House> }
implements! { Look: Json + Plain + Clone }

exhaustive_enum! { Marking: None, CompleteNotes, Candidates }
implements! { Marking: Json + Plain + Copy }

exhaustive_struct! { Mistake: candidate: Candidate, kind: MistakeKind }
implements! { Mistake: Json + Plain + Copy }
functions! { Mistake: mend(it: Mistake, board: &Board) -> Vec<Change>; }

exhaustive_enum! { MistakeKind: WrongDigit, RuledOut }
implements! { MistakeKind: Json + Plain + Copy }
