//! Line icons on a 24-unit square. They never stand without a label.

use leptos::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Analyse,
    Back,
    Cage,
    Calendar,
    Camera,
    Candidates,
    Check,
    Close,
    Cloud,
    CloudDone,
    CloudOff,
    Corners,
    Devices,
    Erase,
    Fill,
    First,
    Flag,
    Forward,
    Games,
    Grid,
    Hint,
    Keys,
    Last,
    Learn,
    Menu,
    New,
    Notes,
    Open,
    Paste,
    Pause,
    Picture,
    Play,
    Print,
    Redo,
    Restart,
    Reveal,
    Review,
    Save,
    Settings,
    Share,
    Tools,
    Trash,
    Undo,
    Warning,
    Ways,
    Why,
    Worksheet,
    ZoomIn,
    ZoomOut,
}

pub fn icon(icon: Icon) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=outline(icon) />
        </svg>
    }
}

fn outline(icon: Icon) -> &'static str {
    match icon {
        Icon::Analyse => "M4 20h16M7 16v-4M12 16V5M17 16V9",
        Icon::Back => "m15 5-7 7 7 7",
        Icon::Cage => "M4 4h2v5M12 4h2M18 4h2v2M20 11v2M20 18v2h-2M13 20h-2M6 20H4v-2M4 14v-1",
        Icon::Calendar => "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M8 14h.1M12 14h.1",
        Icon::Camera => "M3 7h4l2-3h6l2 3h4v12H3zM12 9.5a3.2 3.2 0 1 0 .1 0",
        Icon::Candidates => {
            "M4 4h16v16H4zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1"
        }
        Icon::Check => "m4 13 5 5L20 7",
        Icon::Close => "m6 6 12 12M18 6 6 18",
        Icon::Cloud => "M7 19a4.5 4.5 0 0 1-.6-9 6 6 0 0 1 11.6 1.1A4 4 0 0 1 17.5 19z",
        Icon::CloudDone => {
            "M7 19a4.5 4.5 0 0 1-.6-9 6 6 0 0 1 11.6 1.1A4 4 0 0 1 17.5 19zM9.5 13.5l2 2 3.5-4"
        }
        Icon::CloudOff => {
            "M7 19a4.5 4.5 0 0 1-.6-9 6 6 0 0 1 11.6 1.1A4 4 0 0 1 17.5 19zM4 4l16 17"
        }
        Icon::Corners => "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
        Icon::Devices => "M11 16H3V5h16v3M6 20h5M15 11h6v10h-6z",
        Icon::Erase => "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
        Icon::Fill => "M4 4h16v16H4zM8 9h8M8 12h8M8 15h4",
        Icon::First => "M6 5v14M18 5l-7 7 7 7",
        Icon::Flag => "M6 21V4h12l-3 4 3 4H6",
        Icon::Forward => "m9 5 7 7-7 7",
        Icon::Games => "M4 8h12v12H4zM8 8V4h12v12h-4M4 14h12M10 8v12",
        Icon::Grid => "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
        Icon::Hint => "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
        Icon::Keys => "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14.5h8",
        Icon::Last => "M18 5v14M6 5l7 7-7 7",
        Icon::Learn => "M12 7v13M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2z",
        Icon::Menu => "M4 7h16M4 12h16M4 17h16",
        Icon::New => "M12 5v14M5 12h14",
        Icon::Notes => "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
        Icon::Open => "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
        Icon::Paste => "M9 5H5v16h14V5h-4M9 3h6v4H9zM9 12h6M9 16h4",
        Icon::Pause => "M9 6v12M15 6v12",
        Icon::Picture => "M3 5h18v14H3zM3 16l5-5 8 8M13 16l3-3 5 5M16 9h.1",
        Icon::Play => "M8 5v14l11-7z",
        Icon::Print => "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
        Icon::Redo => "m15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h4",
        Icon::Restart => "M4 4v5h5M4.6 9A8 8 0 1 1 4 13",
        Icon::Reveal => "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 .1 0",
        Icon::Review => "M3 17h18M7 17v-5M7 9v.1M12 17V8M12 5v.1M17 17v-3M17 11v.1",
        Icon::Save => "M12 4v11M7 11l5 5 5-5M5 20h14",
        Icon::Settings => "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 .1 0M9 15a2 2 0 1 0 .1 0",
        Icon::Share => "M12 15V4M8 7.5 12 4l4 3.5M7 11H5v9h14v-9h-2",
        Icon::Tools => "M3 9h18v11H3zM8 9V5h8v4M3 14h18M9 12.5v3M15 12.5v3",
        Icon::Trash => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
        Icon::Undo => "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
        Icon::Warning => "M12 4 2.5 20h19zM12 10v4M12 17v.1",
        Icon::Ways => "M12 21v-8L5 6m7 7 7-7M4 10V5h5m6 0h5v5",
        Icon::Why => "M12 3a9 9 0 1 0 .1 0M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-1 .6-1.3 1-1.3 2M12 17v.1",
        Icon::Worksheet => "M5 3h14v18H5zM8 7h4M8 10h8v8H8zM12 10v8M8 14h8",
        Icon::ZoomIn => "M11 4a7 7 0 1 0 .1 0M16 16l5 5M8 11h6M11 8v6",
        Icon::ZoomOut => "M11 4a7 7 0 1 0 .1 0M16 16l5 5M8 11h6",
    }
}
