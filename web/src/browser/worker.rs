//! Runs jobs in slices, letting the thread's other events through between them.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{Date, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, Event, MessageEvent};

use crate::protocol::{Reply, Request, Runner, pack};

pub struct Driver {
    runner: RefCell<Runner>,
    scheduled: Cell<bool>,
    slice_ms: f64,
    reply: Box<dyn Fn(Reply)>,
}

impl Driver {
    pub fn new(slice_ms: f64, reply: impl Fn(Reply) + 'static) -> Rc<Self> {
        Rc::new(Self {
            runner: RefCell::default(),
            scheduled: Cell::new(false),
            slice_ms,
            reply: Box::new(reply),
        })
    }

    pub fn receive(self: &Rc<Self>, request: Request) {
        self.runner.borrow_mut().receive(request);
        self.schedule();
    }

    fn schedule(self: &Rc<Self>) {
        if self.runner.borrow().is_idle() || self.scheduled.replace(true) {
            return;
        }
        let driver = self.clone();
        let slice = move || {
            driver.scheduled.set(false);
            let deadline = Date::now() + driver.slice_ms;
            let replies = driver.runner.borrow_mut().run(|| Date::now() >= deadline);
            replies.into_iter().for_each(&driver.reply);
            driver.schedule();
        };
        Timeout::new(0, slice).forget();
    }
}

/// What a `message` event carries, if it is a `T`.
pub fn message<T: DeserializeOwned>(event: &Event) -> Option<T> {
    let bytes: Uint8Array = event.unchecked_ref::<MessageEvent>().data().unchecked_into();
    postcard::from_bytes(&bytes.to_vec()).ok()
}

/// A value as [`message`] reads it.
pub fn envelope(value: impl Serialize) -> JsValue {
    Uint8Array::from(&pack(value)[..]).into()
}

/// The worker's main function. An empty message tells the page that it has started.
#[wasm_bindgen]
pub fn serve() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope.post_message(&envelope(())).unwrap_throw();
    let outbox = scope.clone();
    let driver =
        Driver::new(80.0, move |reply| outbox.post_message(&envelope(reply)).unwrap_throw());
    let receive =
        move |event: &Event| message(event).into_iter().for_each(|request| driver.receive(request));
    EventListener::new(&scope, "message", receive).forget();
}
