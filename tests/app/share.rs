use mexlab::Lang;
use mexlab_web::share::{element, file_stem, iframe, link};
use mexlab_web::state::{Action, END, Mode, Motion, Panel, Settings, State};

use crate::{act, open};

fn widget(pairs: &[[&str; 2]]) -> State {
    let pairs: Vec<[String; 2]> = pairs.iter().map(|pair| pair.map(String::from)).collect();
    let (mut state, (settings, trouble)) =
        (State::new(Mode::Element, Lang::En), Settings::read(&pairs));
    act(&mut state, Action::Load(Box::new(settings), trouble));
    state
}

#[test]
fn snippets_hold_the_state_as_text() {
    let settings = Settings {
        game: "graph(\"<b>\")".into(),
        graph: Some("<b> &\n".into()),
        ..open("panels=mex").settings
    };
    assert_eq!(
        element("https://a.example/m/", &settings),
        "<script src=\"https://a.example/m/mexlab.js\"></script>\n\
         <mex-lab game=\"graph(&quot;&lt;b&gt;&quot;)\" panels=\"mex\" graph=\"&lt;b&gt; &amp;&#10;\"></mex-lab>",
    );
    assert!(iframe("m/", &settings).unwrap().starts_with(
        "<iframe src=\"m/embed.html#v=1&amp;game=graph(%22%3Cb%3E%22)&amp;panels=mex"
    ));
    assert!(!link("m/", &settings).unwrap().contains("panels"));
    assert_eq!(file_stem("misere team_nim[1, 2](../3)"), "misere-team_nim-1-2-3");
}

#[test]
fn a_range_bounds_every_motion() {
    let mut state = widget(&[["steps", "4..9"]]);
    assert_eq!(state.step(), 4);
    for (motion, step) in [
        (Motion::Back, 4),
        (Motion::Next, 5),
        (Motion::To(END), 9),
        (Motion::NextPosition, 9),
        (Motion::To(0), 4),
    ] {
        act(&mut state, Action::Go(motion));
        assert_eq!(state.step(), step);
    }
    assert!(widget(&[["steps", "9-4"]]).trouble.is_some());
}

#[test]
fn panels_are_chosen_by_name() {
    let shown = |list| {
        Panel::ALL.iter().filter(|p| widget(&[["panels", list]]).settings.panels.has(p.1)).count()
    };
    assert_eq!(["graph", "Mex, code", "all"].map(shown), [0, 2, 8]);
    assert!(widget(&[["panels", "mex kode"]]).trouble.is_some());
}

#[test]
fn autoplay_plays_unless_there_is_nothing_left() {
    assert!(widget(&[["autoplay", ""]]).playing);
    assert!(!widget(&[["autoplay", "1"], ["step", "end"]]).playing);
}

#[test]
fn a_widget_shows_no_game_but_its_own() {
    let state = widget(&[["game", "nim(-1)"], ["panels", "setup"]]);
    assert!(state.settings.panels.has(Panel::Setup));
    assert!(state.shown.is_none() && state.trouble.is_some());
}
