//! What version 1 wrote, every release must open whole.

use mexlab_web::drafts::Draft;
use mexlab_web::record;
use mexlab_web::state::write_link;

use crate::open;

#[test]
fn links() {
    for row in include_str!("../frozen/links.tsv").lines().skip(1) {
        let (link, expected) = row.split_once('\t').unwrap();
        let state = open(link);
        let solution = &state.shown.as_ref().unwrap().solution;
        assert_eq!(
            (&state.trouble, format!("{} {}", solution.setup, solution.outcome)),
            (&None, expected.into()),
            "{link}"
        );
        let written = write_link(&state.shareable()).unwrap();
        for pair in link.split('&').filter(|pair| !pair.contains("-z=")) {
            assert!(written.split('&').any(|own| own == pair), "{pair} is not in {written}");
        }
    }
}

#[test]
fn progress_and_drafts() {
    assert_eq!(
        record::lines(include_str!("../frozen/progress.txt")).unwrap(),
        ["lesson mex", "exercise move 7 nim(1,3)"]
    );
    let stored = include_str!("../frozen/draft.txt");
    let draft = Draft::read(stored).unwrap();
    assert_eq!(
        (&*draft.setup, &*draft.rules),
        ("take(5)", "def take(n):\n    # 取石子\n    yield from range(n)\n")
    );
    assert_eq!((draft.write(), Draft::read("mexlab-rules 2\na\nb")), (stored.into(), None));
}
