//! The online program in the page. It alone has the sockets.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use wasm_bindgen::UnwrapThrowExt;

use super::platform::locks::Locks;
use super::platform::socket::{Socket, SocketEvent};
use super::platform::{crash, outside};
use super::runtime::{Program, Runtime};
use super::{bridge, dom};
use crate::online::client::{Moment, OnlineClient, OnlineEffect, OnlineMessage};
use crate::online::relay::SocketCommand;
use crate::ui::Request;

struct OnlineProgram {
    runtime: Runtime<OnlineMessage>,
    online: RefCell<OnlineClient>,
    sockets: OnceCell<Vec<Socket>>,
    locks: Locks,
    /// The table answers at once, so effects wait until this program can hear it. They keep their order.
    pending: RefCell<Vec<OnlineEffect>>,
}

/// Starts the online client, and tells the table that it is ready.
pub fn start() {
    // In a release a panic is still a crash, and its words are not worth their download.
    if cfg!(debug_assertions) {
        crash::report_panics();
    }
    let addresses = outside::relays();
    let program: &'static OnlineProgram = Box::leak(Box::new(OnlineProgram {
        runtime: Runtime::default(),
        online: RefCell::new(OnlineClient::new(&addresses)),
        sockets: OnceCell::new(),
        locks: Locks::default(),
        pending: RefCell::default(),
    }));
    let socket = |(relay, address)| {
        Socket::new(address, move |news| {
            program.send(match news {
                SocketEvent::Opened => OnlineMessage::Opened(relay),
                SocketEvent::Heard(frame) => OnlineMessage::Heard(relay, frame),
                SocketEvent::Closed => OnlineMessage::Closed(relay),
            });
        })
    };
    program.sockets.get_or_init(|| addresses.into_iter().enumerate().map(socket).collect());
    bridge::on_online_message(|news| program.send(OnlineMessage::FromTable(news)));
    for name in ["online", "focus", "visibilitychange"] {
        dom::on(dom::window(), name, |_| {
            if !dom::document().hidden() {
                program.send(OnlineMessage::Woken);
            }
        });
    }
    for name in ["pointerdown", "keydown"] {
        dom::on(dom::window(), name, |_| program.send(OnlineMessage::Touched));
    }
    program.run(outside::now());
    bridge::ask_table(&Request::OnlineReady);
}

impl OnlineProgram {
    fn carry_out(&'static self, effect: OnlineEffect) {
        match effect {
            OnlineEffect::Request(request) => bridge::ask_table(&request),
            OnlineEffect::ClaimActiveTab { steals } => {
                // Tabs of every release ask for the lock by this name.
                let name = format!("senet:{}:courier", outside::folder());
                self.locks.ask(name, steals, Rc::new(|is_held| self.send(OnlineMessage::Active(is_held))));
            }
            OnlineEffect::Relay(relay, command) => {
                match (self.sockets.get().and_then(|all| all.get(relay)), command) {
                    (Some(socket), SocketCommand::Open) if !socket.open() => {
                        self.send(OnlineMessage::Closed(relay))
                    }
                    (Some(socket), SocketCommand::Send(frame)) => socket.send(&frame),
                    (Some(socket), SocketCommand::Close) => socket.close(),
                    _ => {}
                }
            }
        }
    }
}

impl Program for OnlineProgram {
    type Message = OnlineMessage;

    const TICK: OnlineMessage = OnlineMessage::Tick;

    fn runtime(&self) -> &Runtime<OnlineMessage> {
        &self.runtime
    }

    fn update(&'static self, message: OnlineMessage, now: f64) {
        let mut moment = Moment {
            now,
            id: outside::next_game().id,
            random: [0; 32],
            is_visible: !dom::document().hidden(),
        };
        getrandom::fill(&mut moment.random).ok().expect_throw("no Web Crypto");
        let mut effects = self.online.borrow_mut().update(message, moment);
        self.pending.borrow_mut().append(&mut effects);
    }

    fn show(&'static self) {}

    fn after_work(&'static self) {
        let next =
            || Some(self.pending.borrow_mut()).filter(|all| !all.is_empty()).map(|mut all| all.remove(0));
        while let Some(effect) = next() {
            self.carry_out(effect);
        }
    }

    fn paint(&'static self, _now: f64) -> bool {
        false
    }

    fn wake_at(&self) -> Option<f64> {
        self.online.borrow().wake_at()
    }
}
