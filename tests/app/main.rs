//! The app without a browser: its state, links, camera and listings.

mod camera;
mod course;
mod exercises;
mod frozen;
mod links;
mod listing;
mod play;
mod share;
mod state;
mod study;

use std::rc::Rc;

use mexlab::{Error, Exploration, Lang};
use mexlab_web::protocol::{Reply, Request, Runner};
use mexlab_web::state::{Action, Mode, State, read_link};

/// Applies an action, then answers what it asked as the worker would.
fn act(state: &mut State, action: Action) {
    state.apply(action);
    while let Some(pending) = &state.pending {
        let mut runner = Runner::default();
        runner.receive(Request::Ask(1, pending.settings.question()));
        let part = |reply| match reply {
            Reply::Part(1, _, bytes) | Reply::Answer(1, bytes) => bytes,
            other => panic!("{other:?}"),
        };
        let bytes: &Vec<u8> = &runner.run(|| false).into_iter().flat_map(part).collect();
        let answer: Result<Exploration, Error> = postcard::from_bytes(bytes).unwrap();
        state.apply(Action::Answer(Some(answer.map(Rc::new))));
    }
}

fn open(link: &str) -> State {
    let (mut state, (settings, trouble)) = (State::new(Mode::App, Lang::En), read_link(link));
    act(&mut state, Action::Load(Box::new(settings), trouble));
    state
}
