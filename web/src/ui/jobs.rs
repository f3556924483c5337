//! Keeps the engine at work on what the state is waiting for, and on nothing else.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use js_sys::Date;
use yew::Callback;

use super::Message;
use crate::browser::pool::{self, News, Ticket};
use crate::protocol::Question;
use crate::share::Offer;
use crate::state::{Action, Dialog, Judged, State, Studied, Trouble};

/// An answer that takes this long to unpack is drawn in a task of its own.
const LONG_UNPACKING_MS: f64 = 8.0;

/// An open question. News of it may already be queued when it is dropped, and must then be ignored,
/// or one game's values would be shown as another's.
struct Job {
    question: Question,
    _ticket: Ticket,
    _wanted: Rc<()>,
}

/// The picture's question, the dialog's, and the table view's four.
#[derive(Default)]
pub struct Jobs([Option<Job>; 6]);

type Hear = fn(News, &str) -> Option<Action>;

fn answer<T: serde::de::DeserializeOwned>(
    news: News,
    setup: &str,
) -> Option<Result<Rc<T>, Trouble>> {
    let News::Answer(answer) = news else { return None };
    Some(Trouble::of(answer.unpack(), setup).map(Rc::new))
}

fn picture(news: News, _: &str) -> Option<Action> {
    match news {
        News::Progress(progress) => Some(Action::Progress(progress)),
        News::Cells(_) => None,
        News::Answer(answer) => {
            Some(Action::Answer(answer.unpack().map(|answer| answer.map(Rc::new))))
        }
    }
}

fn table(news: News, _: &str) -> Option<Action> {
    Some(Action::Study(match news {
        News::Cells(cells) => Studied::Cells(Rc::new(cells)),
        News::Progress(_) => Studied::Slow,
        news => Studied::Patterns(answer(news, "")?),
    }))
}

const STUDY: [Hear; 4] = [
    table,
    |news, _| Some(Action::Study(Studied::Options(answer(news, "")?))),
    |news, _| Some(Action::Study(Studied::Check(answer(news, "")?))),
    |news, _| Some(Action::Study(Studied::Counts(answer(news, "")?))),
];

impl Jobs {
    pub fn follow(&mut self, state: &State, send: &Callback<Message>) {
        let mut keep = |slot: usize, question: Option<Question>, hear: Hear| {
            let job = &mut self.0[slot];
            job.take_if(|job| Some(&job.question) != question.as_ref());
            let (None, Some(question)) = (&job, question) else { return };
            let (wanted, send, setup) = (Rc::new(()), send.clone(), state.shareable().game);
            let still_wanted = Rc::downgrade(&wanted);
            let ticket = pool::ask(question.clone(), move |news| {
                let (last, since) = (matches!(news, News::Answer(_)), Date::now());
                let Some(action) = hear(news, &setup) else { return };
                let (send, message) = (send.clone(), Message::Heard(action, still_wanted.clone()));
                if last && Date::now() - since > LONG_UNPACKING_MS {
                    Timeout::new(0, move || send.emit(message)).forget();
                } else {
                    send.emit(message);
                }
            });
            *job = Some(Job { question, _ticket: ticket, _wanted: wanted });
        };
        keep(0, state.pending.as_ref().map(|pending| pending.settings.question()), picture);
        match state.dialog {
            Some(Dialog::Share(Offer::File(format))) if state.exported.is_none() => keep(
                1,
                Some(state.shareable().export(format, Some(state.step()), state.lang())),
                |news, setup| {
                    Some(Action::Exported(
                        answer::<String>(news, setup)?.map(|file| (**file).into()),
                    ))
                },
            ),
            dialog => keep(
                1,
                (dialog == Some(Dialog::Judge)).then(|| state.judging.question()).flatten(),
                |news, _| Some(Action::Judge(Judged::Review(answer(news, "")?))),
            ),
        }
        if crate::FULL {
            for (index, question) in state.study.open_questions().into_iter().enumerate() {
                keep(2 + index, question.cloned(), STUDY[index]);
            }
        }
    }
}
