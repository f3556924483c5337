//! Wires the model to its views and to the browser.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use js_sys::Date;
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, File, HtmlElement};
use yew::prelude::*;

use crate::browser::address::Address;
use crate::browser::jobs::Jobs;
use crate::browser::timers::Timers;
use crate::browser::{effects, files, keys, scheme, storage};
use crate::model::action::{Change, Origin};
use crate::model::alert::Alert;
use crate::model::editor::EditorAction;
use crate::model::report::Report;
use crate::model::settings::{Settings, Theme, read_link};
use crate::model::{Action, Effect, Host, Mode, Model};
use crate::view::context::Cx;
use crate::view::screen;

/// After an update this long, such as unpacking a large graph, drawing gets a task of its own.
const LONG_UPDATE_MS: f64 = 16.0;

/// What an element brings to the app that runs in it.
pub struct ElementHost {
    pub host: Host,
    pub report: Callback<Report>,
}

pub enum AppMessage {
    /// Start afresh for this element, or stop.
    Let(Option<ElementHost>),
    Act(Action),
    /// An action of the host page, which waits for a report.
    Command(Action),
    /// The element's attributes, or the state that a script set.
    Configure(Box<Settings>, Option<Alert>),
    AddressChanged,
    Draw,
}

/// A root of Yew's, which runs one element's app at a time.
pub struct App(Option<Wiring>);

struct Wiring {
    model: Model,
    report: Callback<Report>,
    send: Callback<Action>,
    open_file: Callback<File>,
    root: NodeRef,
    /// A widget in someone else's page has none.
    address: Option<Address>,
    /// What a page shows while its address names nothing.
    home: Option<Settings>,
    jobs: Jobs,
    timers: Timers,
    /// What is to be done once the page is drawn.
    effects: Vec<Effect>,
    late_drawing: Option<Timeout>,
    /// The step whose values last took flight.
    flown: Option<u32>,
    /// The theme under which the surroundings' scheme was last read.
    probed_theme: Option<Option<Theme>>,
    reported: Report,
    /// Whether a report is owed, whatever has changed.
    owes_report: bool,
    listeners: Vec<EventListener>,
    _watch: storage::Watch,
}

impl Component for App {
    type Message = AppMessage;
    type Properties = ();

    fn create(_: &Context<Self>) -> Self {
        Self(None)
    }

    fn update(&mut self, ctx: &Context<Self>, message: AppMessage) -> bool {
        if let AppMessage::Let(element_host) = message {
            self.0 = element_host.map(|element_host| Wiring::new(ctx, element_host));
            return true;
        }
        self.0.as_mut().is_some_and(|wiring| wiring.update(ctx, message))
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.0.as_ref().map(Wiring::view).unwrap_or_default()
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        if let Some(wiring) = &mut self.0 {
            wiring.rendered(ctx);
        }
    }
}

impl Wiring {
    fn new(ctx: &Context<App>, ElementHost { host, report }: ElementHost) -> Self {
        let mut model = Model::new(host);
        for stored in storage::everything() {
            model.update(stored);
        }
        let send = ctx.link().callback(AppMessage::Act);
        let link = ctx.link().clone();
        let address = match model.host.mode {
            Mode::Element => None,
            _ => Some(Address::new(move || link.send_message(AppMessage::AddressChanged))),
        };
        Self {
            model,
            report,
            open_file: file_opener(send.clone()),
            root: NodeRef::default(),
            address,
            home: None,
            jobs: Jobs::default(),
            timers: Timers::default(),
            effects: Vec::new(),
            late_drawing: None,
            flown: None,
            probed_theme: None,
            reported: Report::default(),
            owes_report: false,
            listeners: Vec::new(),
            _watch: storage::Watch::new(send.clone()),
            send,
        }
    }

    fn update(&mut self, ctx: &Context<App>, message: AppMessage) -> bool {
        self.owes_report |= matches!(message, AppMessage::Command(_) | AppMessage::Configure(..));
        let action = match message {
            AppMessage::Let(_) | AppMessage::Draw => return true,
            AppMessage::Act(action) | AppMessage::Command(action) => action,
            AppMessage::Configure(settings, alert) if self.home.is_none() => {
                self.home = Some((*settings).clone());
                self.linked(alert)
            }
            AppMessage::Configure(settings, alert) => Action::Load(settings, alert, Origin::Host),
            AppMessage::AddressChanged => self.linked(None),
        };
        let is_reply = matches!(action, Action::Heard(..));
        let start = Date::now();
        self.effects.extend(self.model.update(action));
        self.jobs.follow(self.model.wanted(), &self.send);
        self.timers.follow(&self.model.timers(), &self.send);
        if is_reply && Date::now() - start > LONG_UPDATE_MS {
            let link = ctx.link().clone();
            self.late_drawing = Some(Timeout::new(0, move || link.send_message(AppMessage::Draw)));
            return false;
        }
        true
    }

    fn view(&self) -> Html {
        let cx = Cx {
            model: &self.model,
            lang: self.model.lang(),
            send: &self.send,
            open_file: &self.open_file,
        };
        // The key keeps the next element host from inheriting what this one has drawn.
        html! { <><key={self.model.host.seed}>{screen::view(cx, &self.root)}</></> }
    }

    fn rendered(&mut self, ctx: &Context<App>) {
        let Some(root) = self.root.cast::<HtmlElement>() else { return };
        if self.listeners.is_empty() {
            self.listen(ctx, &root);
        }
        // Reading the scheme lays the page out, so it is not read after every change.
        if self.probed_theme.replace(self.model.settings.theme) != Some(self.model.settings.theme) {
            self.send.emit(Action::Dark(scheme::is_dark(&root)));
        }
        screen::finish(&root, &self.model, &mut self.flown);
        for effect in std::mem::take(&mut self.effects) {
            let _ = effects::perform(effect, &root, self.address.as_ref(), &self.send);
        }
        if self.model.is_at_rest() {
            let report = Report::new(&self.model);
            if std::mem::take(&mut self.owes_report) || report != self.reported {
                self.report.emit(report.since(&self.reported));
                self.reported = report;
            }
        }
    }
}

fn file_opener(send: Callback<Action>) -> Callback<File> {
    Callback::from(move |file: File| {
        let send = send.clone();
        let open = move |text: String| send.emit(EditorAction::Open(text.into()).into());
        files::read_text(&file, open).expect("a new reader takes any file");
    })
}

impl Wiring {
    /// Opens the link in the address or, without one, the element's own attributes.
    fn linked(&self, home_alert: Option<Alert>) -> Action {
        let (fragment, origin) =
            self.address.as_ref().map_or((String::new(), Origin::Host), Address::open);
        if fragment.len() <= 1 {
            return Action::Load(
                Box::new(self.home.clone().unwrap_or_default()),
                home_alert,
                origin,
            );
        }
        let (settings, alert) = read_link(&fragment);
        Action::Load(Box::new(settings), alert, origin)
    }

    fn listen(&mut self, ctx: &Context<App>, root: &HtmlElement) {
        // A page of its own hears every key; a widget only those pressed inside it.
        let window = gloo_utils::window();
        let keyboard: &EventTarget =
            if self.model.host.mode == Mode::Element { root } else { &window };
        for kind in ["keydown", "keypress", "keyup"] {
            let link = ctx.link().clone();
            let on_key = move |event: &Event| {
                let app = link.get_component();
                let action =
                    app.and_then(|app| keys::press(event.unchecked_ref(), &app.0.as_ref()?.model));
                if let Some(action) = action {
                    link.send_message(AppMessage::Act(action));
                }
            };
            let options = EventListenerOptions::enable_prevent_default();
            self.listeners.push(EventListener::new_with_options(keyboard, kind, options, on_key));
        }

        let send = self.send.clone();
        self.listeners.extend(scheme::watch(root, move |is_dark| send.emit(Action::Dark(is_dark))));

        // The browser keeps Esc for itself in full screen, and says afterwards that it has left.
        let element = root.clone();
        let send = self.send.clone();
        self.listeners.push(EventListener::new(root, "fullscreenchange", move |_| {
            if element.matches(":fullscreen") == Ok(false) {
                send.emit(Change::Projector(false).into());
            }
        }));
    }
}
