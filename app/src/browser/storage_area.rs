//! Small JSON values in the browser's synchronous storage, which may be blocked or full.

use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::site::{is_embedded, under_base};

/// Where a value lives.
#[derive(Clone, Copy)]
pub enum StorageArea {
    /// For good, and for every tab.
    Browser,
    /// For this tab, across reloads.
    Tab,
}

impl StorageArea {
    fn storage(self) -> Option<web_sys::Storage> {
        match self {
            _ if is_embedded() => None,
            Self::Browser => window().local_storage().ok()?,
            Self::Tab => window().session_storage().ok()?,
        }
    }

    pub fn read<T: DeserializeOwned>(self, key: &str) -> Option<T> {
        serde_json::from_str(&self.text(key)?).ok()
    }

    fn text(self, key: &str) -> Option<String> {
        self.storage()?.get_item(&under_base(key)).ok()?
    }

    /// Nothing kept here is the only copy of a move, so a failure is let pass.
    pub fn write(self, key: &str, value: &impl Serialize) {
        if let (Some(storage), Ok(json)) = (self.storage(), serde_json::to_string(value)) {
            let _ = storage.set_item(&under_base(key), &json);
        }
    }

    /// Puts an entry first in a list of at most so many, in place of those that it `replaces`.
    pub fn put_first<T: Serialize + DeserializeOwned>(
        self,
        key: &str,
        most: usize,
        entry: T,
        replaces: impl Fn(&T) -> bool,
    ) {
        let mut list: Vec<T> = self.read(key).unwrap_or_default();
        list.retain(|other| !replaces(other));
        list.insert(0, entry);
        list.truncate(most);
        self.write(key, &list);
    }

    /// Removes every value of Nonet's. Other programs may share the host.
    pub fn clear(self) {
        let Some(storage) = self.storage() else { return };
        let keys =
            (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        let ours: Vec<String> = keys.filter(|key| key.starts_with(&under_base("nonet."))).collect();
        ours.iter().for_each(|key| drop(storage.remove_item(key)));
    }

    pub fn remove(self, key: &str) {
        if let Some(storage) = self.storage() {
            let _ = storage.remove_item(&under_base(key));
        }
    }
}
