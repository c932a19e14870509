//! A list of any length that holds only the rows in view. Its rows are all of one height.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use leptos::html;
use leptos::prelude::*;

use crate::browser;
use crate::navigation::entry_note;

/// Rows beyond each edge of the window, for quick scrolling and for the Tab key.
const SPARE_ROWS: usize = 6;

/// Rows that come quicker than this cannot be read, and may leave out what is slow to draw.
const FLUNG_ROW_MS: f64 = 40.0;
const REST_MS: u32 = 120;

/// It starts at the row that this entry of the history has noted, if there is one. `row` is given
/// its place, and whether the list is being flung.
pub fn list(
    places: Memo<Vec<usize>>,
    row: impl Fn(usize, Signal<bool>) -> AnyView + Clone + Send + 'static,
) -> AnyView {
    let (list, drawn) = (NodeRef::<html::Ul>::new(), RwSignal::new(0..SPARE_ROWS));
    // Where the first row is from the top of the window, and the height of each.
    let measure = move || {
        let area = list.get_untracked()?.get_bounding_client_rect();
        let count = places.read_untracked().len();
        (count > 0 && area.height() > 0.0).then(|| (area.top(), area.height() / count as f64))
    };
    let window_height =
        || window().inner_height().ok().and_then(|it| it.as_f64()).unwrap_or_default();
    let (is_flung, rest) = (RwSignal::new(false), StoredValue::new_local(None));
    Effect::new(move |before: Option<(usize, f64)>| {
        let (first, now) = (drawn.read().start, browser::steady_time());
        if before.is_some_and(|(was, then)| now - then < FLUNG_ROW_MS * first.abs_diff(was) as f64)
        {
            is_flung.set(true);
            rest.set_value(Some(Timeout::new(REST_MS, move || is_flung.set(false))));
        }
        (first, now)
    });
    let follow = move || {
        let Some((top, height)) = measure() else { return };
        let row_at = |y: f64| ((y - top) / height) as usize;
        let range = row_at(0.0).saturating_sub(SPARE_ROWS)..row_at(window_height()) + SPARE_ROWS;
        if drawn.get_untracked() != range {
            drawn.set(range);
        }
    };
    StoredValue::new_local(
        ["scroll", "resize"].map(|event| EventListener::new(&window(), event, move |_| follow())),
    );
    Effect::new(move |before: Option<()>| {
        drop(places.read());
        request_animation_frame(move || {
            if drawn.is_disposed() {
                return;
            }
            let noted = entry_note()
                .and_then(|note| note.parse::<usize>().ok())
                .filter(|_| before.is_none());
            let index =
                noted.and_then(|noted| places.read_untracked().iter().position(|&it| it == noted));
            if let (Some(index), Some((top, height))) = (index, measure()) {
                window().scroll_by_with_x_and_y(
                    0.0,
                    top + (index as f64 + 0.5) * height - window_height() / 2.0,
                );
            }
            follow();
        });
    });
    let in_view = move || -> Vec<usize> {
        places.read().iter().take(drawn.read().end).skip(drawn.read().start).copied().collect()
    };
    let count = Memo::new(move |_| places.read().len());
    let item = move |place: usize| {
        let number = move || {
            places
                .read()
                .iter()
                .skip(drawn.read().start)
                .position(|&it| it == place)
                .map(|at| drawn.read().start + at + 1)
        };
        view! { <li aria-setsize=move || count.get() aria-posinset=number>{row(place, is_flung.into())}</li> }
    };
    view! {
        <ul
            class="games long"
            node_ref=list
            style=("--rows", move || count.get().to_string())
            style=("--above", move || drawn.read().start.min(count.get()).to_string())
        >
            <For each=in_view key=|&place| place children=item />
        </ul>
    }
    .into_any()
}
