//! Tools: all that is not playing, learning or looking back.

use leptos::prelude::*;
use nonet_messages::t;
use nonet_routes::Route;

use crate::dialogs::{Open, use_dialogs};
use crate::shell::Shell;
use crate::ui::{Icon, icon};

#[component]
pub fn Tools() -> impl IntoView {
    let dialogs = use_dialogs();
    let content = |symbol: Icon, name: &'static str, about: &'static str| {
        view! { {icon(symbol)} <b>{name}</b> " " <span>{about}</span> }
    };
    let page = move |route: Route, symbol, name, about| {
        view! { <a class="card" href=route.path()>{content(symbol, name, about)}</a> }
    };
    let dialog = move |open: Open, symbol, name, about| {
        view! {
            <button class="card" type="button" on:click=move |_| dialogs.open(open)>
                {content(symbol, name, about)}
            </button>
        }
    };
    view! {
        <Shell title=t!(tools_title) layout="sheet">
            <h2>{t!(tools_puzzles)}</h2>
            <div class="tool-list">
                {page(Route::Paper, Icon::Hint, t!(paper_title), t!(tools_paper_about))}
                {page(Route::Scan, Icon::Camera, t!(scan_title), t!(tools_scan_about))}
                {page(Route::Open, Icon::Open, t!(shell_open), t!(tools_open_about))}
                {page(Route::Workbench, Icon::Notes, t!(tools_type_in), t!(tools_type_in_about))}
                {page(Route::Print, Icon::Worksheet, t!(tools_worksheets), t!(tools_worksheets_about))}
            </div>
            <h2>{t!(tools_app)}</h2>
            <div class="tool-list">
                {dialog(Open::Settings, Icon::Settings, t!(settings_title), t!(tools_settings_about))}
                {dialog(Open::Keys, Icon::Keys, t!(keys_title), t!(tools_keys_about))}
                {dialog(Open::Pairing(None), Icon::Devices, t!(tools_link_device), t!(tools_link_device_about))}
                {page(Route::Devices, Icon::Cloud, t!(tools_devices), t!(tools_devices_about))}
            </div>
        </Shell>
    }
}
