//! What `nonet_core::logic` made public in 0.1.0.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Deref;
use std::str::FromStr;

use nonet_core::grid::{Candidate, Cell, Clash, Digit, Grid, House, Symbols};
use nonet_core::logic::{
    Branch, Claim, Contradiction, Explained, HouseRole, Ladder, Level, Link, LogicSolver, Move,
    Path, Position, Reason, Role, Shown, Step, Technique, Trial, UnknownName,
};
use nonet_core::solve::{Budget, Outcome, Solver, Undecided};

use crate::{Json, Plain};

functions! { nonet_core::logic:
    all_steps(
        technique: Technique, position: &Position, budget: &mut Budget
    ) -> Result<Vec<Step>, Undecided>;
    smallest_step(
        technique: Technique, position: &Position, budget: &mut Budget
    ) -> Result<Option<Step>, Undecided>;
    trial_and_error(ladder: &Ladder, position: Position, budget: &mut Budget) -> Trial;
}

exhaustive_struct! { Branch: suppose: Claim, links: Vec<Link> }
implements! { Branch: Json + Plain + Clone }
functions! { Branch: opening(it: &Branch, symbols: Symbols) -> String; }

exhaustive_struct! { Claim: candidates: Vec<Candidate>, holds: bool }
implements! { Claim: Json + Plain + Clone + Hash }
functions! { Claim: text(it: &Claim, symbols: Symbols) -> String; }

exhaustive_enum! { Contradiction:
    Clash(Clash), EmptyCell(Cell), NoPlace { house: House, digit: Digit }
}
implements! { Contradiction: Json + Plain + Copy }
functions! { Contradiction: text(it: &Contradiction, symbols: Symbols) -> String; }

exhaustive_struct! { Explained: text: String, step: Step }
implements! { Explained: Json + Plain + Clone }

exhaustive_enum! { HouseRole: Base, Cover }
implements! { HouseRole: Json + Plain + Copy }

implements! { Ladder: Json + Plain + Copy }
functions! { Ladder:
    teaching() -> Ladder as const;
    up_to(it: Ladder, level: Level) -> Ladder;
    techniques(it: &Ladder) -> impl Iterator<Item = Technique> + use<>;
    teaches(it: &Ladder, technique: Technique) -> bool;
    next_step(
        it: &Ladder, position: &Position, budget: &mut Budget
    ) -> Result<Option<Step>, Undecided>;
    path(it: &Ladder, position: Position, budget: &mut Budget) -> Path;
}

exhaustive_enum! { Level: Beginner, Easy, Medium, Hard, Expert, Master, Extreme }
implements! { Level:
    Json + Send + Sync + Copy + Debug + Ord + Hash + Display + FromStr<Err = UnknownName>
}
const _: [Level; 7] = Level::ALL;
functions! { Level:
    id(it: Level) -> &'static str as const;
    name(it: Level) -> &'static str as const;
}

exhaustive_struct! { Link: from: Vec<Claim>, to: Claim, reason: Reason }
implements! { Link: Json + Plain + Clone }
functions! { Link: text(it: &Link, symbols: Symbols) -> String; }

exhaustive_struct! { LogicSolver: ladder: Ladder, unique: bool }
implements! { LogicSolver: Json + Plain + Copy + Solver }

exhaustive_enum! { Move:
    Step(Step), Guess(Candidate), Backtrack { guess: Candidate, contradiction: Contradiction }
}
implements! { Move: Json + Plain + Clone }
functions! { Move: text(it: &Move, symbols: Symbols) -> String; }

exhaustive_struct! { Path: steps: Vec<Step>, outcome: Result<Outcome, Undecided> }
implements! { Path: Json + Plain + Clone }
functions! { Path: level(it: &Path) -> Option<Level>; }

implements! { Position: Send + Sync + Clone + Debug + Deref<Target = Grid> }
functions! { Position:
    contradiction(it: &Position) -> Option<Contradiction>;
    new(grid: Grid, unique: bool) -> Position;
    grid(it: &Position) -> &Grid;
    is_unique(it: &Position) -> bool;
    apply(it: &mut Position, step: &Step);
    place(it: &mut Position, candidate: Candidate);
    remove(it: &mut Position, candidate: Candidate);
}

exhaustive_enum! { Reason:
    Cell(Cell), House { house: House, digit: Digit }, Set(Vec<Cell>), Step(Box<Step>)
}
implements! { Reason: Json + Plain + Clone }

exhaustive_enum! { Role: Placed, RuledOut, Pattern, Pivot, Extra, Set(u8) }
implements! { Role: Json + Plain + Copy }

type ShownHouse = Shown<House, HouseRole>;
exhaustive_struct! { ShownHouse: item: House, role: HouseRole }
implements! { ShownHouse: Json + Plain + Copy }

open_struct! { Step:
    technique: Technique, place: Vec<Candidate>, remove: Vec<Candidate>,
    houses: Vec<Shown<House, HouseRole>>, candidates: Vec<Shown<Candidate, Role>>,
    branches: Vec<Branch>
}
implements! { Step: Json + Plain + Clone }
functions! { Step:
    explained(it: Step, symbols: Symbols) -> Explained;
    level(it: &Step) -> Level;
    apply(it: &Step, grid: &mut Grid);
    text(it: &Step, symbols: Symbols) -> String;
}

open_enum! { Technique:
    FullHouse, HiddenSingle, NakedSingle, Pointing, Claiming, NakedPair, HiddenPair, NakedTriple,
    HiddenTriple, XWing, Skyscraper, TwoStringKite, TurbotFish, EmptyRectangle, XyWing, XyzWing,
    WWing, Swordfish, NakedQuad, HiddenQuad, UniqueRectangle1, UniqueRectangle2, UniqueRectangle3,
    UniqueRectangle4, UniqueRectangle5, UniqueRectangle6, HiddenRectangle, AvoidableRectangle,
    UniqueLoop, BugPlusOne, FinnedXWing, SashimiXWing, SimpleColouring, FinnedSwordfish,
    SashimiSwordfish, Jellyfish, FinnedJellyfish, SashimiJellyfish, WxyzWing, RemotePair,
    MultiColouring, XChain, XyChain, SueDeCoq, Medusa, ContinuousLoop, Aic, AlignedPairExclusion,
    AlsXz, GroupedLoop, GroupedAic, AlsXyWing, DeathBlossom, AlsChain, AlsLoop, AlsAic,
    FrankenXWing, FrankenSwordfish, FrankenJellyfish, MutantXWing, MutantSwordfish,
    MutantJellyfish, Template, Nishio, CellForcingChain, HouseForcingChain, ForcingNet,
    NestedForcingNet
}
implements! { Technique:
    Json + Send + Sync + Copy + Debug + Ord + Hash + Display + FromStr<Err = UnknownName>
}
const _: &[Technique] = Technique::ALL;
functions! { Technique:
    summary(it: Technique) -> &'static str as const;
    id(it: Technique) -> &'static str as const;
    name(it: Technique) -> &'static str as const;
    level(it: Technique) -> Level as const;
    needs_uniqueness(it: Technique) -> bool;
}

exhaustive_struct! { Trial: moves: Vec<Move>, outcome: Result<Outcome, Undecided> }
implements! { Trial: Json + Plain + Clone }
const _: usize = Trial::MOVE_LIMIT;
functions! { Trial: grid_before(it: &Trial, start: &Grid, index: usize) -> Grid; }

implements! { UnknownName: Send + Sync + Clone + Eq + Error }
