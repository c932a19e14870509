//! The report beside the board.

use leptos::prelude::*;
use nonet_core::analyse::{Report, SolutionCount, Symmetry};
use nonet_core::grid::Size;
use nonet_routes::Route;

use super::controls::Sizes;
use super::examiner::{Findings, Stage, Verdict};
use super::marks::{Mark, legend};
use super::{Bench, plot, wording};
use crate::navigation::puzzle_path;
use crate::ui::{Choice, Progress, button, choices, notice, symmetry_icon, words};

/// The verdict, which stays in view however the report is scrolled.
#[component]
pub fn Headline(bench: Bench) -> impl IntoView {
    let headline = Memo::new(move |_| wording::headline(bench.examiner.findings.read().verdict()));
    // Each verdict is spoken once, not again after every digit that leaves it as it was.
    Effect::new(move |spoken: Option<&'static str>| match (headline.get(), spoken) {
        (now, Some(spoken)) if now == spoken || now == wording::headline(Verdict::Awaited) => {
            spoken
        }
        (now, _) => {
            bench.announcer.say(words::sentence(now));
            now
        }
    });
    view! {
        <div class="status">
            <p class="level">
                <b>{headline}</b> " " <small>{move || words::count(bench.puzzle.read().clue_count(), "clue")}</small>
            </p>
        </div>
    }
}

#[component]
pub fn Facts(bench: Bench) -> impl IntoView {
    let (examiner, findings) = (bench.examiner, bench.examiner.findings);
    let is_empty = Memo::new(move |_| findings.read().verdict() == Verdict::Empty);
    let is_proper = Memo::new(move |_| findings.read().verdict() == Verdict::PROPER);
    let keep = RwSignal::new(Symmetry::None);
    let stopped = move || {
        let Stage::Stopped(cause) = findings.read().stage.clone() else { return None };
        let again = button("button", "Analyse again", move || examiner.start());
        Some(view! { <div class="fact">{notice(cause)} {again}</div> })
    };
    let cancelled = move || examiner.stop("The analysis was cancelled.".to_owned());
    view! {
        {stopped}
        <Show when=move || !is_empty.get()>
            {fact("Solutions", move || solutions(bench, &findings.read()))}
            <p class="actions onward">
                <a class="button" class:primary=is_proper href=move || puzzle_path(&bench.puzzle.read())>"Play"</a>
                <a class="button" href=move || Route::Watch.with(bench.puzzle.read().code())>"Watch the solver"</a>
            </p>
            {fact("Minimal", move || minimality(bench, keep))}
            {fact("Difficulty", move || of_proper(&findings.read(), difficulty))}
            {fact("Symmetry", move || symmetries(bench))}
        </Show>
        <Sizes bench />
        {move || is_empty.get().then(instructions)}
        <div class="searches">
            <Progress task=examiner.task label="Analysing" on_cancel=cancelled />
            <Progress task=bench.minimising label="Minimising" />
        </div>
    }
}

fn fact(title: &'static str, content: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let content: Box<dyn FnMut() -> AnyView + Send> = Box::new(content);
    view! { <div class="fact" role="group" aria-label=title><h2>{title}</h2> {content}</div> }
        .into_any()
}

fn line(text: impl Into<String>) -> AnyView {
    view! { <p>{text.into()}</p> }.into_any()
}

fn aside(text: &'static str) -> AnyView {
    view! { <p class="quiet">{text}</p> }.into_any()
}

fn instructions() -> AnyView {
    let parts = vec![
        line("Type the puzzle in row by row, or paste it. A digit or a blank moves on."),
        aside(
            "On a keyboard, Space, 0 or a full stop is a blank, Enter starts the next row, and Backspace goes back.",
        ),
        aside("To edit a generated puzzle, start a game and choose “Analyse or edit” in its menu."),
    ];
    view! { <div class="fact">{parts}</div> }.into_any()
}

fn solutions(bench: Bench, findings: &Findings) -> AnyView {
    let (symbols, report) = (bench.symbols.get(), findings.report.as_ref());
    let mut parts = vec![line(wording::solutions(findings, symbols))];
    let conflict = report.and_then(|report| report.conflict.as_ref()).map(Vec::len);
    match (findings.verdict(), conflict, report.and_then(|report| report.ambiguity.as_ref())) {
        (Verdict::Clash(_), ..) => parts.push(legend("clash", "Givens that clash.".to_owned())),
        (_, Some(0), _) => parts.push(line(wording::conflict(0))),
        (_, Some(givens), _) => parts.push(Mark::Conflict.legend(wording::conflict(givens))),
        (.., Some(ambiguity)) => {
            let clue = ambiguity.suggestion.clue;
            let label = format!("Add {} at {}", symbols.show(clue.digit), clue.cell);
            parts.extend([
                Mark::Differs.legend(wording::differing(ambiguity)),
                legend("suggested", wording::suggestion(ambiguity)),
                button("button", label, move || bench.add_clue(clue)),
            ]);
        }
        (Verdict::Found(SolutionCount::None | SolutionCount::Multiple), ..) => {
            parts.push(aside(findings.unknown()));
        }
        _ => {}
    }
    let removed = findings.puzzle.removed().len();
    if removed > 0 {
        let plain = findings.puzzle.clone().with_removed([]);
        parts.extend([
            line(format!("It starts with {} removed.", words::count(removed, "candidate"))),
            button("button", "Put them back", move || bench.replace(plain.clone())),
        ]);
    }
    parts.into_any()
}

/// Facts that only a proper puzzle has.
fn of_proper(findings: &Findings, show: impl Fn(&Findings, &Report) -> Vec<AnyView>) -> AnyView {
    match (findings.verdict(), &findings.report) {
        (Verdict::PROPER, Some(report)) => show(findings, report).into_any(),
        (Verdict::Awaited | Verdict::Found(SolutionCount::Undecided), _) => {
            aside(findings.unknown())
        }
        _ => aside("Only for a proper puzzle."),
    }
}

fn minimality(bench: Bench, keep: RwSignal<Symmetry>) -> AnyView {
    // Apart from the facts, so that the buttons stay as they are while more facts come in.
    let findings = bench.examiner.findings;
    let state = move || {
        of_proper(&findings.read(), |findings, Report { analysis, .. }| match analysis.minimal {
            None => vec![aside(findings.unknown())],
            Some(true) => vec![line("Yes: every clue is needed.")],
            Some(false) => {
                let clues = wording::redundant(analysis.redundant.len(), analysis.redundant_exact);
                vec![Mark::Redundant.legend(clues)]
            }
        })
    };
    let outcome = move || {
        let (puzzle, outcome) = bench.minimised.get()?;
        (puzzle == *bench.puzzle.read()).then(|| line(outcome))
    };
    let may_shrink = Memo::new(move |_| {
        let findings = findings.read();
        let analysis = findings.report.as_ref().map(|report| &report.analysis);
        analysis.is_some_and(|analysis| analysis.is_proper() && analysis.minimal != Some(true))
    });
    view! { {state} {outcome} {move || may_shrink.get().then(|| minimiser(bench, keep))} }
        .into_any()
}

fn minimiser(bench: Bench, keep: RwSignal<Symmetry>) -> AnyView {
    let held = held_symmetries(bench);
    let kept =
        move || Some(keep.get()).filter(|k| k.holds(&bench.puzzle.read())).unwrap_or_default();
    let choice = (!held.is_empty()).then(|| {
        let options = [Symmetry::None].into_iter().chain(held).map(|s| Choice::new(s, s.name()));
        choices("Symmetry to keep", options, kept, move |symmetry| keep.set(symmetry))
    });
    let minimise = button("button", "Minimise", move || bench.minimise(untrack(kept)));
    view! { <div class="actions minimiser">{choice} {minimise}</div> }.into_any()
}

fn difficulty(findings: &Findings, report: &Report) -> Vec<AnyView> {
    let analysis = &report.analysis;
    let unknown = || findings.unknown().to_owned();
    let level = analysis.level.map_or_else(unknown, |level| level.name().to_owned());
    let rating = match analysis.rating {
        Some(rating) => words::rating(rating, analysis.rating_exact),
        None if analysis.size == Size::NINE => unknown(),
        None => "Only 9×9 puzzles are rated.".to_owned(),
    };
    let grades =
        view! { <dl><dt>"Level"</dt><dd>{level}</dd><dt>"Rating"</dt><dd>{rating}</dd></dl> };
    let mut parts = vec![grades.into_any()];
    if report.path.is_empty() {
        parts.push(aside(if report.path_complete {
            "Nothing is left to solve."
        } else {
            findings.unknown()
        }));
        return parts;
    }
    let techniques = report.techniques.iter().rev().map(|uses| {
        view! { <li>{uses.technique.name()} " " <span>{format!("×{}", uses.count)}</span></li> }
    });
    let techniques = techniques.collect_view();
    parts.push(
        view! { <ul class="techniques" aria-label="Techniques needed">{techniques}</ul> }
            .into_any(),
    );
    parts.push(plot::plot(&report.path));
    if !report.path_complete {
        parts.push(aside("The search reached its limit here. The rest of the path is undecided."));
    }
    parts
}

fn symmetries(bench: Bench) -> AnyView {
    let held = held_symmetries(bench);
    if held.is_empty() {
        return line("The pattern of clues has none.");
    }
    let drawn = held.into_iter().map(|s| view! { <li>{symmetry_icon(s)} {s.name()}</li> });
    view! { <ul class="held">{drawn.collect_view()}</ul> }.into_any()
}

/// These need no search, so they never wait for the worker.
fn held_symmetries(bench: Bench) -> Vec<Symmetry> {
    let puzzle = bench.puzzle.read();
    Symmetry::ALL.into_iter().filter(|&s| s != Symmetry::None && s.holds(&puzzle)).collect()
}
