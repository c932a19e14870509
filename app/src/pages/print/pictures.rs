//! Saves a worksheet's puzzles as picture files, in one ZIP file.

use leptos::prelude::*;
use nonet_core::worksheet::{MOST_GRIDS, PictureFormat};
use nonet_jobs::DrawPictures;
use nonet_messages::t;

use super::builder::WorksheetBuilder;
use super::order::Order;
use crate::browser::{files, worker::Task};
use crate::ui::{Progress, button, notice};

pub fn pictures(order: Order, builder: WorksheetBuilder) -> AnyView {
    let (task, failure) = (Task::new(), RwSignal::new(None));
    let save = move |format: PictureFormat| {
        let (Some((exercises, count)), Ok(mut options)) = (builder.exercises(), order.options())
        else {
            return;
        };
        if count > MOST_GRIDS {
            return failure.set(Some(t!(print_too_many_pictures, most = MOST_GRIDS)));
        }
        failure.set(None);
        options.font = None;
        let name = format!("{}-{}.zip", order.file_stem(), format.extension());
        task.start(DrawPictures { exercises, options, format }, move |packed| {
            let saved = packed
                .flatten()
                .and_then(|it| files::download_bytes(&name, &it.decoded(), "application/zip"));
            failure.set(saved.err());
        });
    };
    let about = move || t!(print_pictures_about, has_answers = order.layout.read().options.answers);
    view! {
        <p class="quiet">{about}</p>
        <div class="actions">
            {button("button", t!(print_save_svg), move || untrack(|| save(PictureFormat::Svg)))}
            {button("button", t!(print_save_png), move || untrack(|| save(PictureFormat::Png)))}
        </div>
        <Progress task label=t!(print_drawing) />
        {move || failure.get().map(notice)}
    }
    .into_any()
}
