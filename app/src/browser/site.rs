//! Where this page stands: under which path, and whether in a frame on another site.

use leptos::prelude::document;

/// Tells the routes the path that the server has put in the HTML.
pub fn read_base() {
    let base = document().document_element().and_then(|root| root.get_attribute("data-base"));
    nonet_routes::set_base(&base.unwrap_or_default());
}

/// A path or a name in storage, with the site's path before it. Several sites may share one host.
pub fn under_base(name: &str) -> String {
    [nonet_routes::base(), name].concat()
}

/// The front page's URL, without its last slash.
pub fn url() -> String {
    super::absolute_url(nonet_routes::base())
}

/// Whether this is the page that other sites may frame. It reads and stores nothing of a player's.
pub fn is_embedded() -> bool {
    document().body().is_some_and(|body| body.has_attribute("data-embedded"))
}
