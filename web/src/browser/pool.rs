//! The one worker that all the widgets of a page share, or the page's own thread if none will start.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Date, Function};
use mexlab::{Cell, Error, Progress};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::Worker;

use super::worker::{Driver, envelope, message};
use crate::protocol::{Question, Reply, Request};

/// A worker never gives memory back, so one that has run a job this long is ended once it is idle.
const HEAVY_JOB_MS: f64 = 1500.0;
const MAIN_THREAD_SLICE_MS: f64 = 12.0;

/// News of a question.
pub enum News {
    Progress(Progress),
    Cells(Vec<Cell>),
    Answer(Packed),
}

/// An answer's bytes, of which there are none if the worker died.
pub struct Packed(Vec<u8>);

impl Packed {
    pub fn unpack<T: DeserializeOwned>(&self) -> Option<Result<T, Error>> {
        postcard::from_bytes(&self.0).ok()
    }
}

struct Open {
    id: u32,
    /// Kept until a thread has it.
    question: Option<Question>,
    since: f64,
    listener: Rc<dyn Fn(News)>,
    /// The parts of its answer so far.
    bytes: Vec<u8>,
    /// As much memory again, touched a part at a time and freed for the answer to be unpacked into.
    /// Fresh memory is slow to write to, and would all be paid for in one task.
    room: Vec<u8>,
}

#[derive(Default)]
enum Thread {
    #[default]
    None,
    Worker {
        worker: Worker,
        started: bool,
        _listeners: [EventListener; 2],
    },
    Main(Rc<Driver>),
}

#[derive(Default)]
struct Pool {
    spawn: Option<Function>,
    thread: Thread,
    open: Vec<Open>,
    last_id: u32,
    worn: bool,
}

thread_local! {
    static POOL: RefCell<Pool> = RefCell::default();
}

/// Tells the pool how to make a worker that runs `serve`.
#[wasm_bindgen(js_name = setWorkerFactory)]
pub fn set_worker_factory(spawn: Function) {
    POOL.with_borrow_mut(|pool| pool.spawn = Some(spawn));
}

/// An open question. Dropping it cancels the work.
pub struct Ticket(u32);

impl Drop for Ticket {
    fn drop(&mut self) {
        POOL.with_borrow_mut(|pool| {
            if pool.close(self.0).is_some() {
                pool.send(Request::Cancel(self.0));
            }
        });
    }
}

/// Asks the engine. `listener` is never called before this returns.
pub fn ask(question: Question, listener: impl Fn(News) + 'static) -> Ticket {
    POOL.with_borrow_mut(|pool| {
        pool.last_id += 1;
        let (id, question) = (pool.last_id, Some(question));
        let (since, listener) = (Date::now(), Rc::new(listener));
        pool.open.push(Open { id, question, since, listener, bytes: Vec::new(), room: Vec::new() });
        if matches!(pool.thread, Thread::None) {
            pool.thread = pool.start_worker().unwrap_or_else(main_thread);
        }
        pool.hand_over();
        Ticket(id)
    })
}

fn main_thread() -> Thread {
    Thread::Main(Driver::new(MAIN_THREAD_SLICE_MS, deliver))
}

impl Pool {
    fn start_worker(&self) -> Option<Thread> {
        let worker: Worker = self.spawn.as_ref()?.call0(&JsValue::NULL).ok()?.unchecked_into();
        let on_message = EventListener::new(&worker, "message", |event| match message(event) {
            Some(reply) => deliver(reply),
            None => POOL.with_borrow_mut(|pool| {
                if let Thread::Worker { started, .. } = &mut pool.thread {
                    *started = true;
                }
                pool.hand_over();
            }),
        });
        let options = gloo_events::EventListenerOptions::enable_prevent_default();
        let on_error = EventListener::new_with_options(&worker, "error", options, |event| {
            // Left alone, the error would reach the host page's own handlers.
            event.prevent_default();
            let lost = POOL.with_borrow_mut(Self::lose_worker);
            lost.iter().for_each(|open| (open.listener)(News::Answer(Packed(Vec::new()))));
        });
        Some(Thread::Worker { worker, started: false, _listeners: [on_message, on_error] })
    }

    /// Returns the questions that died with the worker. If it never started, none did.
    fn lose_worker(&mut self) -> Vec<Open> {
        let started = matches!(self.thread, Thread::Worker { started: true, .. });
        self.stop_worker();
        if started {
            return std::mem::take(&mut self.open);
        }
        self.thread = main_thread();
        self.hand_over();
        Vec::new()
    }

    fn stop_worker(&mut self) {
        if let Thread::Worker { worker, .. } = &self.thread {
            worker.terminate();
            (self.thread, self.worn) = (Thread::None, false);
        }
    }

    fn hand_over(&mut self) {
        if matches!(self.thread, Thread::Worker { started: false, .. }) {
            return;
        }
        let waiting = |open: &mut Open| Some(Request::Ask(open.id, open.question.take()?));
        let requests: Vec<Request> = self.open.iter_mut().filter_map(waiting).collect();
        requests.into_iter().for_each(|request| self.send(request));
    }

    fn send(&self, request: Request) {
        match &self.thread {
            Thread::Worker { worker, started: true, .. } => {
                worker.post_message(&envelope(request)).unwrap_throw();
            }
            Thread::Main(driver) => driver.receive(request),
            _ => {}
        }
    }

    fn close(&mut self, id: u32) -> Option<Open> {
        let open = self.open.remove(self.open.iter().position(|open| open.id == id)?);
        self.worn |= Date::now() - open.since > HEAVY_JOB_MS;
        if self.worn && self.open.is_empty() {
            self.stop_worker();
        }
        Some(open)
    }
}

/// Listeners run with the pool released, since they may ask again.
fn deliver(reply: Reply) {
    let delivery = POOL.with_borrow_mut(|pool| match reply {
        Reply::Part(id, length, part) => {
            let Open { bytes, room, .. } = pool.open.iter_mut().find(|open| open.id == id)?;
            for buffer in [bytes, room] {
                buffer.reserve_exact(length - buffer.len());
                buffer.extend_from_slice(&part);
            }
            None
        }
        Reply::Answer(id, last) => {
            let Open { listener, mut bytes, .. } = pool.close(id)?;
            bytes.extend_from_slice(&last);
            Some((listener, News::Answer(Packed(bytes))))
        }
        Reply::Cells(id, cells) => Some((
            pool.open.iter().find(|open| open.id == id)?.listener.clone(),
            News::Cells(cells),
        )),
        Reply::Progress(id, progress) => {
            let open = pool.open.iter().find(|open| open.id == id)?;
            // Quick work should not flash a progress bar.
            (Date::now() - open.since > 250.0)
                .then(|| (open.listener.clone(), News::Progress(progress)))
        }
    });
    if let Some((listener, news)) = delivery {
        listener(news);
    }
}
