//! The answer to "Why not?" in words and on the board, for its own page and for a review.

use nonet_core::coach::Objection;
use nonet_core::grid::{Candidate, Puzzle, Symbols};

use super::reasoning::Reasoning;
use crate::board::{Paint, Scene, Shade};
use crate::ui::words;

/// A candidate in words: `5 in r1c2`.
pub fn name(target: Candidate, symbols: Symbols) -> String {
    format!("{} in {}", symbols.show(target.digit), target.cell)
}

/// Puts a proof on show, and returns all else that there is to say.
pub fn present(
    objection: &Objection,
    target: Candidate,
    puzzle: &Puzzle,
    symbols: Symbols,
    reasoning: Reasoning,
) -> String {
    let (digit, cell) = (symbols.show(target.digit), target.cell);
    match objection {
        Objection::None => format!("{digit} in {cell} cannot be ruled out."),
        Objection::NoSolution => "This puzzle has no solution, whatever is played.".to_owned(),
        Objection::Excluded => format!("The puzzle rules out {digit} in {cell} from the start."),
        Objection::Clash(rival) => {
            let house = puzzle.size().geometry().shared_house(cell, rival.cell);
            let house = house.map(|house| house.to_string()).unwrap_or_default();
            words::sentence(format!("{house} already has its {digit}, at {}", rival.cell))
        }
        Objection::Proof(proof) => {
            reasoning.show(proof.start.grid(puzzle), proof.lessons.clone());
            match proof.left_out {
                0 => String::new(),
                1 => "One other digit of yours is wrong too, and is left off the board.".to_owned(),
                more => {
                    format!("{more} other digits of yours are wrong, and are left off the board.")
                }
            }
        }
    }
}

/// The last link of a proof that ends by placing a rival of the target.
pub fn conclusion(objection: &Objection, target: Candidate, symbols: Symbols) -> Option<String> {
    let Objection::Proof(proof) = objection else { return None };
    (!proof.lessons.last()?.step.remove.contains(&target))
        .then(|| format!("So {} cannot be {}.", target.cell, symbols.show(target.digit)))
}

/// Strikes out the target, unless the evidence has a part for it or for its cell.
pub fn draw(objection: &Objection, target: Candidate, is_concluded: bool, scene: &mut Scene) {
    match objection {
        Objection::Clash(rival) => {
            let house = scene.size.geometry().shared_house(target.cell, rival.cell);
            house.into_iter().for_each(|house| scene.shade_house(house, Shade::Base));
            scene.at(rival.cell).paint(rival.digit, Paint::Evidence);
        }
        Objection::Proof(_) if is_concluded => {}
        _ => return,
    }
    let look = scene.at(target.cell);
    if look.value.is_none() && look.paints.is_empty() {
        look.candidates.set(target.digit, true);
        look.paint(target.digit, Paint::Remove);
    }
}
