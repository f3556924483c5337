//! The quotient view, the genus beside a table, and the atlas.

use mexlab::Status;
use mexlab_web::model::action::{Change, NumberKey};
use mexlab_web::model::atlas::AtlasAction;
use mexlab_web::model::settings::View;
use mexlab_web::model::setup::SetupAction;
use mexlab_web::model::stepper::{Motion, StepAction};

use crate::browser::{Page, open};

fn sentence(page: &Page) -> String {
    page.narration().unwrap()
}

#[test]
fn a_position_is_multiplied_out_beside_its_xor() {
    let mut page = open("game=misere kayles(5,4)&view=quotient");
    assert!(sentence(&page).contains("one of 12 elements"));
    page.act(StepAction::Go(Motion::To(2)));
    assert!(sentence(&page).contains("c × a = ac. Normal play would take 4 ⊕ 1 = 5"));
    page.act(StepAction::Go(Motion::Next));
    assert!(sentence(&page).contains("is in the P-portion") && sentence(&page).contains("misled"));
    assert_eq!(sentence(&page.reloaded()), sentence(&page));
}

#[test]
fn two_picked_elements_are_told_apart_and_kept_in_the_link() {
    let mut page = open("game=misere nim(3,2)&view=quotient");
    page.act(Change::Elements(Some("b,ab".into())));
    assert!(sentence(&page).contains("Add nim(2) to each: b becomes P and ab becomes N"));
    assert_eq!(sentence(&page.reloaded()), sentence(&page));
    page.act(Change::Elements(Some("zz".into())));
    assert!(sentence(&page).contains("one of 6 elements"));
}

#[test]
fn a_bound_takes_the_quotient_to_its_period() {
    let mut page = open("game=misere kayles(2)&view=quotient");
    page.act(Change::Number(NumberKey::Bound, "10^18".into()));
    let trace = page.misere.quotient.fresh().unwrap();
    assert_eq!((trace.quotient.order(), trace.period), (40, Some([71, 12])));
    let places: std::collections::HashSet<_> = trace.chart.cells.iter().collect();
    assert_eq!(places.len(), 40);
}

#[test]
fn only_a_misere_table_lists_the_genus() {
    let page = open("game=misere kayles(3)&view=table&to=6");
    assert_eq!(page.misere.genera.fresh().unwrap().heaps[5].1.genus, "4^146");
    assert!(open("game=kayles(3)&view=table&to=6").misere.genera.wanted().is_none());
}

#[test]
fn an_atlas_fills_in_and_opens_its_games() {
    let mut page = open("game=nim(1)");
    page.apply(SetupAction::Choose("subtraction[0..11, 12]".into()));
    assert!(page.settings.view == View::Atlas && page.alert().is_none());
    page.apply(AtlasAction::Cancel);
    assert!(page.wanted().is_empty() && page.atlas.done() == 0);
    page.act(AtlasAction::Resume);
    let atlas_entrys = page.atlas.games.iter().filter_map(|(_, finding)| finding.atlas_entry());
    let proved =
        atlas_entrys.filter(|atlas_entry| atlas_entry.member.status == Status::Proved).count();
    assert_eq!((page.atlas.done(), proved), (12, 11));
    assert_eq!(page.reloaded().atlas.done(), 12);

    page.act(AtlasAction::Open(3));
    assert_eq!((page.shown(), page.settings.view), ("subtraction[3, 12](12)", View::Table));
    page.back();
    assert!(page.settings.view == View::Atlas && page.atlas.done() == 12);
}

#[test]
fn a_typed_game_has_an_atlas() {
    let rules = "def%20take(n,*,most=3):%20yield%20from%20range(max(0,n-most),n)";
    let page = open(&format!("game=take[1..2]&to=40&rules={rules}"));
    let atlas_entrys = page.atlas.games.iter().filter_map(|(_, finding)| finding.atlas_entry());
    assert_eq!(Vec::from_iter(atlas_entrys.map(|own| own.member.period)), [Some(2), Some(3)]);
}
