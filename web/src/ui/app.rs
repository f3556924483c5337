//! Owns the state, and carries out what it calls for: jobs, timers, the address and reports.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use mexlab::Lang;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::{Cx, find, flights, keys, page, projector, rules, share, widget};
use crate::FULL;
use crate::browser::address::Address;
use crate::browser::mount::Report;
use crate::browser::pool::{self, News, Ticket};
use crate::browser::{storage, window};
use crate::drafts::Draft;
use crate::protocol::Question;
use crate::record;
use crate::share::Offer;
use crate::state::{
    Action, Dialog, Judged, Mode, Settings, State, Studied, Trouble, Turn, View, read_link,
};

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
}

pub struct App {
    state: State,
    send: Callback<Action>,
    root: NodeRef,
    /// A widget in someone else's page has none.
    address: Option<Address>,
    /// What a page shows while its address names nothing.
    home: Option<Settings>,
    job: Option<(Settings, Ticket)>,
    dialog_job: Option<Ticket>,
    /// The table view's open questions.
    study_jobs: [Option<(Question, Ticket)>; 4],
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
        let (root, home, job, dialog_job, tick, preview, reply, flown, reported, listeners) =
            Default::default();
        Self {
            state,
            send,
            root,
            address,
            home,
            job,
            dialog_job,
            tick,
            preview,
            reply,
            flown,
            revealing: false,
            study_jobs: Default::default(),
            reported,
            listeners,
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        if matches!(message, Message::Command(_) | Message::Configure(..)) {
            self.reported = None;
        }
        let action = match message {
            Message::Act(action) | Message::Command(action) => action,
            Message::Configure(settings, trouble) if self.home.is_none() => {
                self.home = Some((*settings).clone());
                self.linked().unwrap_or(Action::Load(settings, trouble))
            }
            Message::Configure(settings, trouble) => Action::Load(settings, trouble),
            Message::AddressChanged => self
                .linked()
                .unwrap_or(Action::Load(Box::new(self.home.clone().unwrap_or_default()), None)),
        };
        let action = match action {
            Action::Set("view", view) if view == "rules" && self.state.wanted().rules.is_none() => {
                rules::resume(&self.state)
            }
            other => other,
        };
        self.prepare_for(&action);
        let was_projecting = self.state.wanted().projector;
        let judging = matches!(action, Action::Judge(_) | Action::Open(Some(Dialog::Judge)));
        self.state.apply(action);
        if judging {
            self.run_judge();
        }
        if let Some(root) =
            self.root.cast().filter(|_| self.state.wanted().projector != was_projecting)
        {
            projector::fill_screen(&root, !was_projecting);
        }
        if FULL
            && self.state.wanted().view == View::Rules
            && self.state.wanted().rules.is_none()
            && self.state.rules_draft.is_empty()
            && self.state.trouble.is_none()
        {
            self.state.apply(rules::resume(&self.state));
        }
        self.run_job();
        if FULL {
            self.run_study();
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
                    storage::save_draft(
                        &self.state.rules_draft,
                        &Draft { setup: self.state.draft.clone(), rules: rules.clone() },
                    );
                }
            }
            Action::Submit | Action::Choose(_) | Action::Load(..) => self.preview = None,
            Action::Play(true) => self.root.cast().iter().for_each(page::reveal_working),
            Action::Open(Some(Dialog::Share(Offer::File(format)))) => {
                let (settings, send) = (self.state.shareable(), self.send.clone());
                let question = settings.export(*format, Some(self.state.step()), self.state.lang());
                self.dialog_job = Some(pool::ask(question, move |news| {
                    if let News::Answer(answer) = news {
                        send.emit(Action::Exported(
                            Trouble::of(answer.unpack::<String>(), &settings.game).map(Rc::from),
                        ));
                    }
                }));
            }
            Action::Open(_) => self.dialog_job = None,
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

    fn run_job(&mut self) {
        let wanted = self.state.pending.as_ref().map(|pending| &pending.settings);
        self.job.take_if(|(asked, _)| wanted.is_none_or(|wanted| !wanted.asks_the_same(asked)));
        if let (Some(wanted), None) = (wanted, &self.job) {
            let send = self.send.clone();
            let ticket = pool::ask(wanted.question(), move |news| {
                send.emit(match news {
                    News::Progress(progress) => Action::Progress(progress),
                    News::Cells(_) => return,
                    News::Answer(answer) => {
                        Action::Answer(answer.unpack().map(|answer| answer.map(Rc::new)))
                    }
                });
            });
            self.job = Some((wanted.clone(), ticket));
        }
    }

    fn run_study(&mut self) {
        for (slot, (job, wanted)) in
            self.study_jobs.iter_mut().zip(self.state.study.open_questions()).enumerate()
        {
            job.take_if(|(asked, _)| Some(&*asked) != wanted);
            let (None, Some(question), send) = (&job, wanted, self.send.clone()) else { continue };
            let hear = move |news| {
                send.emit(Action::Study(match (news, slot) {
                    (News::Cells(cells), _) => Studied::Cells(Rc::new(cells)),
                    (News::Progress(_), 0) => Studied::Slow,
                    (News::Progress(_), _) => return,
                    (News::Answer(answer), 0) => {
                        Studied::Patterns(Trouble::of(answer.unpack(), "").map(Rc::new))
                    }
                    (News::Answer(answer), 1) => {
                        Studied::Options(Trouble::of(answer.unpack(), "").map(Rc::new))
                    }
                    (News::Answer(answer), 2) => {
                        Studied::Check(Trouble::of(answer.unpack(), "").map(Rc::new))
                    }
                    (News::Answer(answer), _) => {
                        Studied::Counts(Trouble::of(answer.unpack(), "").map(Rc::new))
                    }
                }));
            };
            *job = Some((question.clone(), pool::ask(question.clone(), hear)));
        }
    }

    fn run_judge(&mut self) {
        let send = self.send.clone();
        let hear = move |news| {
            if let News::Answer(answer) = news {
                send.emit(Action::Judge(Judged::Review(
                    Trouble::of(answer.unpack(), "").map(Rc::new),
                )));
            }
        };
        self.dialog_job = self.state.judging.question().map(|question| pool::ask(question, hear));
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
