//! Draws as much of a hint as the player has asked to see.

use nonet_core::grid::Puzzle;
use nonet_core::hint::{Hint, Mistake, MistakeKind, Stage, StagedHint};

use crate::board::{Evidence, Paint, Scene, Shade};

pub fn draw(staged: &StagedHint, puzzle: &Puzzle, scene: &mut Scene) {
    (scene.is_numbered, scene.shows_hint) = (true, true);
    if let Some(overview) = staged.overview() {
        return overview.house.into_iter().for_each(|house| scene.shade_house(house, Shade::Base));
    }
    match (staged.hint(), staged.lesson(), staged.stage()) {
        (Hint::Choice(choice), ..) => scene.at(choice.cell).paint(choice.digit, Paint::Place),
        (Hint::Mistakes(mistakes), _, Stage::Reason) => {
            mistakes.iter().for_each(|mistake| draw_mistake(mistake, scene));
        }
        (_, Some(lesson), Stage::Reason) => {
            Evidence { lesson, grid: &staged.grid(puzzle), beat: staged.walk().beat() }.draw(scene);
        }
        (_, Some(lesson), _) => {
            Evidence::draw_look(lesson, scene);
            if lesson.needs_candidates {
                scene.show_candidates(&staged.grid(puzzle));
            }
        }
        (_, None, _) => {}
    }
}

fn draw_mistake(mistake: &Mistake, scene: &mut Scene) {
    let (look, digit) = (scene.at(mistake.candidate.cell), mistake.candidate.digit);
    look.shade = Some(Shade::Focus);
    if mistake.kind == MistakeKind::WrongDigit {
        look.is_wrong = true;
    } else {
        look.candidates = look.marks().with(digit);
        look.paint(digit, Paint::Extra);
    }
}
