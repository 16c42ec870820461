//! IndexedDB, which holds the archive: a text for each key. It is open only for the time of one task.

use js_sys::futures::JsFuture;
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{IdbDatabase, IdbObjectStore, IdbTransactionMode};

use super::storage;
use crate::store::archive::ArchiveChange;
use crate::web::dom;

const VERSION: u32 = 1;
const GAMES: &str = "games";

/// Every key with its text.
pub async fn read() -> Result<Vec<(String, String)>, JsValue> {
    let requests =
        transact(IdbTransactionMode::Readonly, |games| Ok([games.get_all_keys()?, games.get_all()?]));
    let [keys, texts] = requests.await?.map(|request| request.result().map(<Array>::unchecked_from_js));
    let entry = |(key, text): (JsValue, JsValue)| key.as_string().zip(text.as_string());
    Ok(keys?.iter().zip(texts?.iter()).filter_map(entry).collect())
}

/// Makes all the changes, or none.
pub async fn write(changes: Vec<ArchiveChange>) -> Result<(), JsValue> {
    transact(IdbTransactionMode::Readwrite, |games| {
        for (key, text) in changes {
            match text {
                Some(text) => games.put_with_key(&text.into(), &key.into())?,
                None => games.delete(&key.into())?,
            };
        }
        Ok(())
    })
    .await
}

/// Makes requests in one transaction, and waits until that is complete.
async fn transact<T>(
    mode: IdbTransactionMode,
    ask: impl FnOnce(&IdbObjectStore) -> Result<T, JsValue>,
) -> Result<T, JsValue> {
    let database = open().await?;
    let transaction = database.transaction_with_str_and_mode(GAMES, mode)?;
    // It closes once the transaction has ended.
    database.close();
    let asked = ask(&transaction.object_store(GAMES)?).inspect_err(|_| _ = transaction.abort())?;
    let ended = Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    });
    JsFuture::from(ended).await?;
    Ok(asked)
}

async fn open() -> Result<IdbDatabase, JsValue> {
    let request =
        dom::window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(&storage::prefix(), VERSION)?;
    let creating = request.clone();
    let create = Closure::<dyn Fn() -> Result<(), JsValue>>::new(move || {
        creating.result()?.unchecked_into::<IdbDatabase>().create_object_store(GAMES).map(drop)
    });
    request.set_onupgradeneeded(Some(create.as_ref().unchecked_ref()));
    let opened = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    JsFuture::from(opened).await?;
    Ok(request.result()?.unchecked_into())
}
