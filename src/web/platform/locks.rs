//! Web Locks, by which the tabs that show one game learn which of them is in use.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;

use crate::web::dom;

#[wasm_bindgen]
extern "C" {
    // A page that is served over plain HTTP has no locks, so this throws.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"])]
    fn request(name: &str, options: &JsValue, granted: &JsValue) -> Result<LockRequest, JsValue>;

    /// The promise of a request, which is rejected if the lock is refused, or is taken away later.
    type LockRequest;
    #[wasm_bindgen(method, js_name = catch)]
    fn on_rejection(this: &LockRequest, handler: &JsValue);
}

/// A tab wants at most one lock at a time.
#[derive(Default)]
pub struct Locks {
    /// Counts the requests, so that the answer to an earlier one is passed over.
    latest: Cell<u32>,
    /// Lets go of the lock, while it is held.
    let_go: RefCell<Option<Function>>,
}

impl Locks {
    /// Asks for a lock in place of any other, and tells each time that it comes or goes. With `steals`, a tab that holds
    /// it loses it. Where there are no locks, nothing is ever told.
    pub fn ask(&'static self, name: String, steals: bool, tell: Rc<dyn Fn(bool)>) {
        self.release();
        let number = self.latest.get();
        let on_grant = tell.clone();
        let options = dom::object(&[("steal", steals.into())]);
        let granted = Closure::once_into_js(move |_: JsValue| -> JsValue {
            if self.latest.get() != number {
                return JsValue::UNDEFINED;
            }
            let held = Promise::new(&mut |resolve, _| drop(self.let_go.replace(Some(resolve))));
            on_grant(true);
            held.into()
        });
        let Ok(asked) = request(&name, &options, &granted) else { return };
        asked.on_rejection(&Closure::once_into_js(move |_: JsValue| -> JsValue {
            if self.latest.get() == number && self.let_go.borrow().is_some() {
                self.ask(name, false, tell.clone());
                tell(false);
            }
            JsValue::UNDEFINED
        }));
    }

    pub fn release(&self) {
        self.latest.set(self.latest.get() + 1);
        if let Some(let_go) = self.let_go.take() {
            // Settling a promise does not throw.
            let _ = let_go.call0(&JsValue::UNDEFINED);
        }
    }
}
