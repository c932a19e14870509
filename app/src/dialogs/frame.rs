//! A modal dialog. The browser's own element traps the focus and gives it back.

use leptos::html;
use leptos::prelude::*;
use nonet_messages::t;

use super::open::use_dialogs;
use crate::browser;
use crate::ui::{Icon, icon};

#[component]
pub fn Dialog(
    title: &'static str,
    #[prop(optional)] class: &'static str,
    /// What stands beside Close.
    #[prop(optional)]
    extra: Option<AnyView>,
    children: Children,
) -> impl IntoView {
    let (dialogs, element) = (use_dialogs(), NodeRef::<html::Dialog>::new());
    Effect::new(move |_| {
        if let Some(dialog) = element.get() {
            let _ = dialog.show_modal();
            // Firefox gives a new dialog the scroll position of the one that it replaces.
            dialog.set_scroll_top(0);
        }
    });
    // A press on the backdrop lands on the dialog itself; one inside lands on its body.
    let began_outside = StoredValue::new(false);
    view! {
        <dialog
            node_ref=element
            class=class
            aria-labelledby="dialog-title"
            on:cancel=move |_: web_sys::Event| dialogs.close()
            on:pointerdown=move |e| began_outside.set_value(!browser::came_from(&e, ".dialog-body"))
            on:click=move |event| {
                if event.detail() > 0 && began_outside.try_get_value() == Some(true) {
                    dialogs.close();
                }
            }
        >
            <div class="dialog-body">
                <div class="dialog-head">
                    <h2 id="dialog-title">{title}</h2>
                    {extra}
                    <button class="bare" type="button" aria-label=t!(ui_close) on:click=move |_| dialogs.close()>
                        {icon(Icon::Close)}
                    </button>
                </div>
                {children()}
            </div>
        </dialog>
    }
}
