//! The settings. Each takes effect at once.

use leptos::prelude::*;
use nonet_core::grid::Symbols;

use super::frame::Dialog;
use crate::settings::{Checking, Settings, Theme, use_settings};
use crate::ui::{Choice, Switch, choices};

#[component]
pub fn SettingsDialog() -> impl IntoView {
    let settings = use_settings();
    let switch = move |label: &'static str, field: fn(&mut Settings) -> &mut bool| {
        let on = Signal::derive(move || *field(&mut settings.get()));
        view! { <Switch label on set=move |on| settings.update(|all| *field(all) = on) /> }
    };
    view! {
        <Dialog title="Settings">
            {choice(
                "Theme",
                &[(Theme::System, "System"), (Theme::Light, "Light"), (Theme::Dark, "Dark"), (Theme::Contrast, "High contrast")],
                |all| &mut all.theme,
            )}
            {choice(
                "Mark mistakes",
                &[(Checking::Off, "Off"), (Checking::Clashes, "Clashes only"), (Checking::Solution, "Against the solution")],
                |all| &mut all.checking,
            )}
            {choice("Input", &[(false, "Cell first"), (true, "Digit first")], |all| &mut all.digit_first)}
            {choice("Digits above 9", &[(Symbols::Letters, "Letters"), (Symbols::Numbers, "Numbers")], |all| &mut all.symbols)}
            <div>
                {switch("Show the timer", |all| &mut all.show_timer)}
                <h3>"Candidates and notes"</h3>
                {switch("Show all candidates", |all| &mut all.show_candidates)}
                {switch("Strike out shown candidates with the note keys", |all| &mut all.strike_candidates)}
                {switch("Fill in the notes when a game starts", |all| &mut all.fill_notes_at_start)}
                {switch("Clear the peers' notes when a digit is placed", |all| &mut all.clear_peer_notes)}
                {switch("Keep each corner mark in its own place", |all| &mut all.fixed_marks)}
                <h3>"Highlight"</h3>
                {switch("The selected cell's row, column and box", |all| &mut all.light_houses)}
                {switch("Every instance of the selected digit", |all| &mut all.light_digit)}
                {switch("That digit among notes and candidates", |all| &mut all.light_notes)}
                {switch("Cells with two candidates", |all| &mut all.light_pairs)}
            </div>
        </Dialog>
    }
}

fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
    legend: &'static str,
    options: &[(T, &'static str)],
    field: fn(&mut Settings) -> &mut T,
) -> AnyView {
    let settings = use_settings();
    choices(
        legend,
        options.iter().map(|&(value, label)| Choice::new(value, label)),
        move || *field(&mut settings.get()),
        move |value| settings.update(|all| *field(all) = value),
    )
}
