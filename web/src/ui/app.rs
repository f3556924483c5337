//! Owns the state, and carries out what it calls for: jobs, timers and the address.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use mexlab::{Error, Exploration, Lang};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::{Cx, flights, keys, page};
use crate::browser::address::Address;
use crate::browser::pool::{self, News, Ticket};
use crate::browser::window;
use crate::state::{Action, Settings, State, read_link};

/// How long typing must pause before the draft is tried.
const PREVIEW_MS: u32 = 450;

#[derive(PartialEq, Properties)]
pub struct AppProps {}

pub enum Message {
    Act(Action),
    AddressChanged,
}

pub struct App {
    state: State,
    send: Callback<Action>,
    root: NodeRef,
    address: Address,
    job: Option<(Settings, Ticket)>,
    /// The timer that ends a step, and the step that it is for.
    tick: Option<(u32, Timeout)>,
    preview: Option<Timeout>,
    /// The step whose values last took flight.
    flown: Option<u32>,
    _keys: EventListener,
}

impl Component for App {
    type Message = Message;
    type Properties = AppProps;

    fn create(ctx: &Context<Self>) -> Self {
        let language = window().navigator().language().unwrap_or_default();
        let lang = if language.starts_with("zh") { Lang::Zh } else { Lang::En };
        let (send, link) = (ctx.link().callback(Message::Act), ctx.link().clone());
        let address = Address::new(move || link.send_message(Message::AddressChanged));
        let on_key = {
            let link = ctx.link().clone();
            move |event: &Event| {
                let playing = link.get_component().is_some_and(|app| app.state.playing);
                keys::stepper(event.unchecked_ref(), playing)
                    .into_iter()
                    .for_each(|a| link.send_message(Message::Act(a)));
            }
        };
        let options = EventListenerOptions::enable_prevent_default();
        let _keys = EventListener::new_with_options(&window(), "keydown", options, on_key);
        ctx.link().send_message(Message::AddressChanged);
        let (root, job, tick, preview, flown) = Default::default();
        Self { state: State::new(lang), send, root, address, job, tick, preview, flown, _keys }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let action = match message {
            Message::Act(action) => action,
            Message::AddressChanged => {
                let (settings, trouble) = read_link(&self.address.open());
                Action::Load(Box::new(settings), trouble)
            }
        };
        match action {
            Action::Type(_) | Action::TypeGraph(_) => {
                self.preview = Some(self.later(PREVIEW_MS, Action::Preview))
            }
            Action::Submit | Action::Choose(_) | Action::Load(..) => self.preview = None,
            Action::Play(true) => self.root.cast().iter().for_each(page::reveal_working),
            _ => {}
        }
        self.state.apply(action);
        self.run_job();
        self.run_clock();
        if self.state.pending.is_none() {
            self.address.show(self.state.shareable());
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let cx = Cx { state: &self.state, lang: self.state.lang(), send: &self.send };
        html! {
            <div class="root" ref={&self.root} lang={cx.lang.pick("en", "zh-CN")} data-theme={self.state.wanted().get("theme")}>
                {page::view(cx)}
                <div class="sky" aria-hidden="true"/>
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let Some(root) = self.root.cast::<HtmlElement>() else { return };
        let _ = root.style().set_property("--beat", &format!("{}ms", self.state.beat()));
        if let Ok(Some(dialog)) = root.query_selector("dialog") {
            let dialog: HtmlDialogElement = dialog.unchecked_into();
            match (dialog.open(), self.state.dialog.is_some()) {
                (false, true) => drop(dialog.show_modal()),
                (true, false) => dialog.close(),
                _ => {}
            }
        }
        let animated = self.state.frame().filter(|_| self.state.stepped);
        if std::mem::replace(&mut self.flown, animated.map(|frame| frame.step())) != self.flown {
            flights::launch(&root, animated);
        }
        page::describe_document(&self.state);
    }
}

impl App {
    fn later(&self, delay: u32, action: Action) -> Timeout {
        let send = self.send.clone();
        Timeout::new(delay, move || send.emit(action))
    }

    fn run_job(&mut self) {
        let wanted = self.state.pending.as_ref().map(|pending| &pending.settings);
        self.job.take_if(|(asked, _)| wanted.is_none_or(|wanted| !wanted.asks_the_same(asked)));
        if let (Some(wanted), None) = (wanted, &self.job) {
            let send = self.send.clone();
            let ticket = pool::ask(wanted.question(), move |news| {
                send.emit(match news {
                    News::Progress(progress) => Action::Progress(progress),
                    News::Answer(bytes) => {
                        let answer: Option<Result<Exploration, Error>> =
                            bytes.and_then(|bytes| postcard::from_bytes(&bytes).ok());
                        Action::Answer(answer.map(|answer| answer.map(Rc::new)))
                    }
                });
            });
            self.job = Some((wanted.clone(), ticket));
        }
    }

    fn run_clock(&mut self) {
        let step = self.state.settings.step;
        if !self.state.playing || self.state.pending.is_some() {
            self.tick = None;
        } else if self.tick.as_ref().is_none_or(|tick| tick.0 != step) {
            let delay = if step == 0 { 0 } else { self.state.beat() };
            self.tick = Some((step, self.later(delay, Action::Tick)));
        }
    }
}
