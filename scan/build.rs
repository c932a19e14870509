//! Compiles this crate's part of the catalogue.

fn main() {
    nonet_messages::compile::folder("scan");
}
