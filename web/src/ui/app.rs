//! Owns the state, and carries out what it calls for: jobs, timers, the address and reports.

use std::rc::Weak;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use mexlab::Lang;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::jobs::Jobs;
use super::{Cx, find, flights, keys, page, projector, rules, share, widget};
use crate::FULL;
use crate::browser::address::Address;
use crate::browser::mount::Report;
use crate::browser::{storage, window};
use crate::drafts::Draft;
use crate::record;
use crate::state::{Action, END, Mode, Motion, Settings, State, Trouble, Turn, View, read_link};

/// How long typing must pause before the draft is tried.
const PREVIEW_MS: u32 = 450;

#[derive(PartialEq, Properties)]
pub struct AppProps {
    pub mode: Mode,
    /// The language to speak unless told otherwise.
    pub lang: Lang,
    pub report: Callback<Report>,
}

pub enum Message {
    Act(Action),
    /// An action of the host page, which waits for a report.
    Command(Action),
    /// The element's attributes, or the state that a script set.
    Configure(Box<Settings>, Option<Trouble>),
    AddressChanged,
    /// News from the engine, and whether its question is still open.
    Heard(Action, Weak<()>),
}

pub struct App {
    state: State,
    send: Callback<Action>,
    root: NodeRef,
    /// A widget in someone else's page has none.
    address: Option<Address>,
    /// What a page shows while its address names nothing.
    home: Option<Settings>,
    jobs: Jobs,
    /// Where the text in the rule editor is stored, once it has been edited.
    draft_key: Option<String>,
    /// The timer that ends a step, and the step that it is for.
    tick: Option<(u32, Timeout)>,
    preview: Option<Timeout>,
    /// The timer for the computer's move, and the turn that it is for.
    reply: Option<(usize, Timeout)>,
    /// The step whose values last took flight.
    flown: Option<u32>,
    /// Whether a reason has just been added, which should come into view.
    revealing: bool,
    /// The last report; `None` when one is owed whatever has changed.
    reported: Option<Report>,
    listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Message;
    type Properties = AppProps;

    fn create(ctx: &Context<Self>) -> Self {
        let (AppProps { mode, lang, .. }, link) = (ctx.props(), ctx.link().clone());
        let address = (*mode != Mode::Element)
            .then(|| Address::new(move || link.send_message(Message::AddressChanged)));
        let (state, send) = (State::new(*mode, *lang), ctx.link().callback(Message::Act));
        let (root, home, jobs, draft_key, tick, preview, reply, flown, reported, listeners) =
            Default::default();
        Self {
            state,
            send,
            root,
            address,
            home,
            jobs,
            draft_key,
            tick,
            preview,
            reply,
            flown,
            revealing: false,
            reported,
            listeners,
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        if matches!(message, Message::Command(_) | Message::Configure(..)) {
            self.reported = None;
        }
        let action = match message {
            Message::Heard(_, open) if open.strong_count() == 0 => return false,
            Message::Act(action) | Message::Command(action) | Message::Heard(action, _) => action,
            Message::Configure(settings, trouble) if self.home.is_none() => {
                self.home = Some((*settings).clone());
                self.linked().unwrap_or(Action::Load(settings, trouble))
            }
            Message::Configure(settings, trouble) => Action::Load(settings, trouble),
            Message::AddressChanged => self
                .linked()
                .unwrap_or(Action::Load(Box::new(self.home.clone().unwrap_or_default()), None)),
        };
        self.prepare_for(&action);
        let was_projecting = self.state.wanted().projector;
        let changes_view = matches!(action, Action::Set("view", _));
        let only_progress = matches!(action, Action::Progress(_));
        self.state.apply(action);
        if let Some(root) =
            self.root.cast().filter(|_| self.state.wanted().projector != was_projecting)
        {
            projector::fill_screen(&root, !was_projecting);
        }
        let wanted = self.state.wanted();
        let blank = self.state.rules_draft.is_empty() && self.state.trouble.is_none();
        if FULL && wanted.view == View::Rules && wanted.rules.is_none() && (changes_view || blank) {
            self.state.apply(rules::resume(&self.state));
        }
        // A question holds a copy of the graph, which may be large.
        if !only_progress {
            self.jobs.follow(&self.state, &ctx.link().callback(|message| message));
        }
        self.run_clock();
        if self.state.attempt.finished && self.state.attempt.mistakes == 0 {
            storage::add(record::exercise(&self.state.shareable()));
        }
        // A frame leaves its address alone, as it shares the host page's history.
        if let (Some(address), None, Mode::App) =
            (&mut self.address, &self.state.pending, self.state.mode)
        {
            address.show(self.state.addressed());
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let cx =
            Cx { state: &self.state, lang: self.state.lang(), send: &self.send, root: &self.root };
        let projecting = self.state.wanted().projector;
        let class = classes!(
            "root",
            projecting.then_some("projector"),
            self.state.blank.then_some("blank")
        );
        html! {
            <div {class} ref={&self.root} tabindex="-1" lang={cx.lang.tag()} data-theme={self.state.wanted().get("theme")}>
                {if self.state.mode == Mode::App && !projecting { page::view(cx) } else { widget::view(cx) }}
                <div class="sky" aria-hidden="true"/>
            </div>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, first: bool) {
        let Some(root) = self.root.cast::<HtmlElement>() else { return };
        if first {
            self.listen(ctx, &root);
        }
        let _ = root.style().set_property("--beat", &format!("{}ms", self.state.beat()));
        if let Some(dialog) = find::<HtmlDialogElement>(&root, "dialog") {
            match (dialog.open(), self.state.dialog.is_some()) {
                (false, true) => drop(dialog.show_modal()),
                (true, false) => dialog.close(),
                _ => {}
            }
            share::paint_preview(&dialog, &self.state);
        }
        let animated = self.state.frame().filter(|_| self.state.stepped);
        if std::mem::replace(&mut self.flown, animated.map(|frame| frame.step())) != self.flown {
            flights::launch(&root, animated);
        }
        if let Some(pane) = find::<web_sys::Element>(&root, ".argument")
            .filter(|_| std::mem::take(&mut self.revealing))
        {
            pane.set_scroll_top(pane.scroll_height());
        }
        if self.state.mode != Mode::Element {
            page::describe_document(&self.state);
        }
        if self.home.is_some() && self.state.pending.is_none() {
            let report = Report::new(&self.state);
            if self.reported.replace(report.clone()).as_ref() != Some(&report) {
                ctx.props().report.emit(report);
            }
        }
    }
}

impl App {
    /// The link in the address, if there is one.
    fn linked(&mut self) -> Option<Action> {
        let fragment = self.address.as_mut()?.open();
        let (settings, trouble) = read_link(&fragment);
        (fragment.len() > 1).then(|| Action::Load(Box::new(settings), trouble))
    }

    fn listen(&mut self, ctx: &Context<Self>, root: &HtmlElement) {
        // A page of its own hears every key; a widget only those pressed inside it.
        let keyboard: &web_sys::EventTarget =
            if self.state.mode == Mode::Element { root } else { &window() };
        for kind in ["keydown", "keypress", "keyup"] {
            let link = ctx.link().clone();
            let on_key = move |event: &Event| {
                let action = link
                    .get_component()
                    .and_then(|app| keys::press(event.unchecked_ref(), &app.state));
                action.into_iter().for_each(|action| link.send_message(Message::Act(action)));
            };
            let options = EventListenerOptions::enable_prevent_default();
            self.listeners.push(EventListener::new_with_options(keyboard, kind, options, on_key));
        }
        self.listeners.push(projector::on_leaving(root, self.send.clone()));
    }

    /// The effects that follow from an action itself, and not from the state after it.
    fn prepare_for(&mut self, action: &Action) {
        match action {
            Action::Type(_)
            | Action::TypeGraph(_)
            | Action::TypeFormula(_)
            | Action::TypeRules(_) => {
                self.preview = Some(self.later(PREVIEW_MS, Action::Preview));
                if let (Action::TypeRules(rules), Mode::App, true) = (action, self.state.mode, FULL)
                {
                    self.draft_key = storage::save_draft(
                        self.draft_key.as_deref(),
                        &self.state.rules_draft,
                        &Draft { setup: self.state.draft.clone(), rules: rules.clone() },
                    );
                }
            }
            Action::Submit | Action::Choose(_) => self.preview = None,
            Action::Load(..) | Action::OpenRules(..) => {
                (self.preview, self.draft_key) = (None, None)
            }
            Action::Play(true)
            | Action::Select(Some(_))
            | Action::Go(Motion::Next | Motion::To(END)) => {
                self.root.cast().iter().for_each(page::reveal_working)
            }
            Action::Reveal => self.revealing = true,
            Action::Set("lesson", _) if self.state.mode == Mode::App => {
                window().scroll_to_with_x_and_y(0.0, 0.0)
            }
            _ => {}
        }
    }

    fn later(&self, delay: u32, action: Action) -> Timeout {
        let send = self.send.clone();
        Timeout::new(delay, move || send.emit(action))
    }

    fn run_clock(&mut self) {
        let due = self.state.awaits_computer().then_some(self.state.settings.moves.len());
        self.reply.take_if(|reply| Some(reply.0) != due);
        if let (Some(turn), None) = (due, &self.reply) {
            let reply =
                Action::Turn(Turn::Reply((js_sys::Math::random() * f64::from(u32::MAX)) as u32));
            self.reply = Some((turn, self.later(self.state.beat() * 2 / 3, reply)));
        }
        let step = self.state.step();
        if !self.state.playing || self.state.pending.is_some() {
            self.tick = None;
        } else if self.tick.as_ref().is_none_or(|tick| tick.0 != step) {
            self.tick = Some((step, self.later(self.state.beat(), Action::Tick)));
        }
    }
}
