//! `localStorage`, under keys that belong to this copy of the site alone.

use std::cell::Cell;

use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use super::embed::Embed;
use super::outside;
use crate::formats::fingerprint;
use crate::store::{Change, Key, Store};
use crate::web::dom;

/// Begins the names in `sessionStorage` of what `localStorage` has refused.
const UNSAVED: &str = "unsaved:";

pub struct Storage {
    /// `None` where the browser blocks it, and on a museum's screen, which stores nothing.
    local: Option<web_sys::Storage>,
    /// Remembers which game is this tab's own, so that a reload does not bring up another tab's.
    session: Option<web_sys::Storage>,
    prefix: String,
    embed: Option<Embed>,
    /// Set when something unreadable could not be moved out of the way.
    read_only: Cell<bool>,
}

/// Sites on one github.io origin share their storage, so names in it carry the site's folder.
pub fn prefix() -> String {
    format!("senet:{}/{}:", outside::folder(), if outside::is_embedded() { "?embed" } else { "" })
}

impl Storage {
    pub fn open() -> Self {
        let window = dom::window();
        let is_kiosk = outside::is_kiosk();
        let [local, session] = [window.local_storage(), window.session_storage()]
            .map(|it| it.ok().flatten().filter(|_| !is_kiosk));
        let prefix = prefix();
        let embed = outside::is_embedded().then(|| Embed::find(session.as_ref(), &prefix));
        Self { local, session, prefix, embed, read_only: Cell::new(false) }
    }

    /// The store's name for a key of the browser's, if the key is ours.
    fn own_key<'a>(&self, full_key: &'a str) -> Option<&'a str> {
        let key = full_key.strip_prefix(self.prefix.as_str())?.split('@').next()?;
        (self.full_key(key) == full_key).then_some(key)
    }

    /// Hears each change that another tab makes under our keys, or `None` if it has cleared the whole storage.
    pub fn on_change(&'static self, handler: impl Fn(Option<Change>) + 'static) {
        dom::on(dom::window(), "storage", move |event| {
            let event: &StorageEvent = event.unchecked_ref();
            match event.key().as_deref().map(|key| self.own_key(key)) {
                // Frames of one page hear of each other's `sessionStorage` too.
                _ if event.storage_area() != self.local => {}
                Some(Some(key)) => handler(Some(Change::Put(key.to_owned(), event.new_value()))),
                Some(None) => {}
                None => handler(None),
            }
        });
    }

    pub fn read_all(&self) -> Store {
        let Some(local) = &self.local else { return Store::default() };
        let entry = |index| {
            let full_key = local.key(index).ok()??;
            Some((self.own_key(&full_key)?.to_owned(), local.get_item(&full_key).ok()??))
        };
        let mut store = Store::new((0..local.length().unwrap_or(0)).filter_map(entry).collect());
        let current = Key::Current.to_string();
        let settings = Key::Settings.to_string();
        // The first release stored these once for all frames.
        let shared = |key: &str| local.get_item(&(self.prefix.clone() + key)).ok()?;
        for key in [&settings, &current]
            .into_iter()
            .take(self.embed.as_ref().map_or(0, |it| 1 + usize::from(it.is_first)))
        {
            if store.get_named(key).is_none() {
                store.follow(&Change::Put(key.clone(), shared(key)));
            }
        }
        let own =
            self.session.as_ref().and_then(|session| session.get_item(&self.full_key(&current)).ok()?);
        if own.as_ref().is_some_and(|own| store.get_named(own).is_some()) {
            store.follow(&Change::Put(current, own));
        }
        store
    }

    /// Whether this tab has yet to follow the link in the address.
    pub fn is_new_link(&self) -> bool {
        self.embed.as_ref().is_none_or(|embed| embed.has_new_link)
    }

    /// Makes a change, and returns whether that worked.
    pub fn change(&self, change: &Change) -> bool {
        match change {
            Change::Put(key, text) => self.put(key, text.as_deref()),
            Change::SetAside { key, to } => {
                let text = self.local.as_ref().and_then(|local| local.get_item(&self.full_key(key)).ok()?);
                if text.is_some_and(|text| !self.put(to, Some(&text))) {
                    self.read_only.set(true);
                }
                self.put(key, None)
            }
        }
    }

    fn put(&self, key: &str, text: Option<&str>) -> bool {
        let put = |storage: &web_sys::Storage| match text {
            Some(text) => storage.set_item(&self.full_key(key), text).is_ok(),
            None => storage.remove_item(&self.full_key(key)).is_ok(),
        };
        if let Some(session) = self.session.as_ref().filter(|_| key == Key::Current.to_string()) {
            put(session);
        }
        let is_saved = self.local.as_ref().filter(|_| !self.read_only.get()).is_some_and(put);
        self.keep_for_reload(key, text.filter(|_| !is_saved));
        is_saved
    }

    /// Keeps a refused text in the tab's own storage, which has room of its own, or drops the one that was kept.
    /// With it goes a fingerprint of the text that it is to replace.
    fn keep_for_reload(&self, key: &str, refused: Option<&str>) {
        let Some(session) = &self.session else { return };
        let name = format!("{UNSAVED}{}", self.full_key(key));
        // If this fails too, the player has been told to keep the page open.
        let _ = match refused {
            Some(text) => session.set_item(&name, &format!("{} {text}", self.stored_fingerprint(key))),
            None => session.remove_item(&name),
        };
    }

    fn stored_fingerprint(&self, key: &str) -> String {
        let stored = self.local.as_ref().and_then(|local| local.get_item(&self.full_key(key)).ok()?);
        fingerprint(&stored.unwrap_or_default()).to_string()
    }

    /// Makes the changes again that were refused before a reload, unless another tab has stored something newer.
    pub fn restore_unsaved(&self, store: &mut Store) {
        let Some(session) = &self.session else { return };
        let change = |index| {
            let name = session.key(index).ok()??;
            let key = self.own_key(name.strip_prefix(UNSAVED)?)?;
            let kept = session.get_item(&name).ok()??;
            let (replaces, text) = kept.split_once(' ')?;
            (replaces == self.stored_fingerprint(key))
                .then(|| Change::Put(key.to_owned(), Some(text.to_owned())))
        };
        for change in (0..session.length().unwrap_or(0)).filter_map(change) {
            store.change(change);
        }
    }

    /// The browser's name for a key of the store. Embedded games share their kept games, but each has its own table and
    /// its own settings.
    pub fn full_key(&self, key: &str) -> String {
        match self
            .embed
            .as_ref()
            .filter(|_| [Key::Current, Key::Settings].iter().any(|own| own.to_string() == key))
        {
            Some(embed) => format!("{}{key}@{}", self.prefix, embed.id),
            None => self.prefix.clone() + key,
        }
    }
}
