//! Draws a step's evidence on a scene.

use nonet_core::grid::{Candidate, DigitSet, Grid};
use nonet_core::hint::Lesson;
use nonet_core::logic::{Claim, HouseRole, Role, Step};

use super::lines::Arrow;
use super::{Paint, Scene, Shade, Zoom};

/// With more links than this, all the arrows at once would hide the board. They are still walked.
const MAX_ARROWS: usize = 40;

pub struct Evidence<'a> {
    pub lesson: &'a Lesson,
    /// The position that the step starts from.
    pub grid: &'a Grid,
    /// The piece of evidence that is being walked, or `None` for all of it.
    pub beat: Option<usize>,
}

impl Evidence<'_> {
    pub fn draw(&self, scene: &mut Scene) {
        let step = &self.lesson.step;
        scene.is_numbered = true;
        for shown in &step.houses {
            let shade = if shown.role == HouseRole::Base { Shade::Base } else { Shade::Cover };
            scene.shade_house(shown.item, shade);
        }
        let beat = self.beat.and_then(|index| Some((index, self.lesson.walk.get(index)?)));
        match beat {
            Some((index, beat)) if beat.reasoning.is_some() => self.draw_inferences(index, scene),
            _ => draw_whole(step, scene),
        }
        if let Some((_, beat)) = beat {
            scene.at(beat.cell).shade = Some(Shade::Focus);
        }
        if self.lesson.needs_candidates {
            scene.show_candidates(self.grid);
            for gone in step.candidates.iter().filter(|shown| shown.role == Role::RuledOut) {
                scene.at(gone.item.cell).candidates.set(gone.item.digit, true);
            }
        } else if Zoom::is_offered(scene.size) {
            // As a large digit, the answer can be read from as far out as the digits that force it.
            for placed in &step.place {
                scene.at(placed.cell).candidates = DigitSet::EMPTY;
            }
        }
    }

    fn draw_inferences(&self, beat: usize, scene: &mut Scene) {
        let standing = self.lesson.standing_at(beat);
        for (index, next) in standing.iter().enumerate() {
            let is_past = index + 1 < standing.len();
            paint_claim(&next.to, scene);
            if standing.len() - index <= MAX_ARROWS {
                scene.arrows.extend(next.from.iter().map(|from| arrow(from, &next.to, is_past)));
            }
        }
    }
}

fn draw_whole(step: &Step, scene: &mut Scene) {
    let links = step.branches.iter().flat_map(|branch| &branch.links);
    let arrows =
        links.clone().flat_map(|link| link.from.iter().map(|from| arrow(from, &link.to, false)));
    if arrows.clone().count() <= MAX_ARROWS {
        scene.arrows.extend(arrows);
    }
    for link in links {
        paint_claim(&link.to, scene);
    }
    for branch in &step.branches {
        paint_claim(&branch.suppose, scene);
    }
    for shown in &step.candidates {
        let role = match shown.role {
            Role::Placed | Role::Pattern => Paint::Evidence,
            Role::RuledOut => Paint::Remove,
            Role::Pivot => Paint::Pivot,
            Role::Extra => Paint::Extra,
            Role::Set(set) => Paint::Set(set),
        };
        let is_in_chain = scene.look(shown.item.cell).paint_of(shown.item.digit).is_some();
        if !(is_in_chain && role == Paint::Evidence) {
            paint(&[shown.item], role, scene);
        }
    }
    paint(&step.remove, Paint::Remove, scene);
    paint(&step.place, Paint::Place, scene);
}

fn arrow(from: &Claim, to: &Claim, is_past: bool) -> Arrow {
    Arrow { from: from.candidates.clone(), to: to.candidates.clone(), is_strong: to.holds, is_past }
}

fn paint_claim(claim: &Claim, scene: &mut Scene) {
    paint(&claim.candidates, if claim.holds { Paint::True } else { Paint::False }, scene);
}

fn paint(candidates: &[Candidate], paint: Paint, scene: &mut Scene) {
    candidates.iter().for_each(|candidate| scene.at(candidate.cell).paint(candidate.digit, paint));
}
