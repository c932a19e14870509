//! Draws a step's evidence on a scene.

use nonet_core::grid::{Candidate, DigitSet, Grid, RuleKind};
use nonet_core::hint::Lesson;
use nonet_core::logic::{Area, AreaRole, Claim, HouseRole, Reason, Role, Step};
use nonet_messages::t;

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
    /// Lights where to look, and gives nothing away.
    pub fn draw_look(lesson: &Lesson, scene: &mut Scene) {
        lesson.look.houses.iter().for_each(|&house| scene.shade_house(house, Shade::Base));
        let rule = lesson.step.areas.first().filter(|_| lesson.look.houses.is_empty());
        rule.into_iter().filter(|it| it.rule.is_some()).for_each(|area| shade_area(area, scene));
    }

    pub fn draw(&self, scene: &mut Scene) {
        let step = &self.lesson.step;
        scene.is_numbered = true;
        shade_houses_and_areas(step, scene);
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
            if !is_past && !scene.rules.is_classic() {
                let inner = step_behind(&self.lesson.step, &next.from, &next.to);
                inner.into_iter().for_each(|step| shade_houses_and_areas(step, scene));
            }
            if standing.len() - index <= MAX_ARROWS {
                scene.arrows.extend(next.from.iter().map(|from| arrow(from, &next.to, is_past)));
            }
        }
    }
}

fn shade_houses_and_areas(step: &Step, scene: &mut Scene) {
    for shown in &step.houses {
        let shade = if shown.role == HouseRole::Base { Shade::Base } else { Shade::Cover };
        scene.shade_house(shown.item, shade);
    }
    step.areas.iter().for_each(|area| shade_area(area, scene));
}

fn shade_area(area: &Area, scene: &mut Scene) {
    let (shade, remark, other_side) = match area.role {
        AreaRole::Cage => (Shade::Base, t!(board_in_hint_cage), ""),
        AreaRole::Counted => (Shade::Cover, t!(board_in_counted_cage), ""),
        AreaRole::Innies | AreaRole::Difference => (Shade::Area, t!(board_innie), t!(board_outie)),
        AreaRole::Outies => (Shade::Area, t!(board_outie), ""),
        AreaRole::Leftovers => (Shade::Area, t!(board_leftover), t!(board_other_leftover)),
        AreaRole::HiddenWindow => (Shade::Area, t!(board_in_hidden_window), ""),
        AreaRole::Rule => (Shade::Base, t!(board_on_hint_rule), ""),
        _ => (Shade::Area, t!(board_in_hint_area), ""),
    };
    let is_cage = area.rule.as_ref().is_none_or(|used| used.rule.kind() == RuleKind::Cage);
    if shade < Shade::Area && is_cage {
        scene.lit_cages.push(area.cells.clone());
    }
    scene.lit_rules.extend(area.rule.iter().map(|used| used.rule.clone()));
    let sides = [(&area.cells, shade, remark), (&area.against, Shade::Against, other_side)];
    for (cells, shade, remark) in sides {
        for &cell in cells {
            let look = scene.at(cell);
            if look.remark.is_empty() || look.shade <= Some(shade) {
                look.remark = remark;
            }
        }
        scene.shade(cells, shade);
    }
}

/// The whole step that is the reason for one link of a net, however deep that link lies.
fn step_behind<'a>(step: &'a Step, from: &[Claim], to: &Claim) -> Option<&'a Step> {
    // One piece of evidence may join the denials of several links, and starts with the first of them.
    let starts_it =
        |own: &Claim| own.holds == to.holds && own.candidates.first() == to.candidates.first();
    step.branches.iter().flat_map(|branch| &branch.links).find_map(|link| match &link.reason {
        Reason::Step(inner) if link.from == from && starts_it(&link.to) => Some(&**inner),
        Reason::Step(inner) => step_behind(inner, from, to),
        _ => None,
    })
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
