use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use mexlab::Lang;
use mexlab_web::state::{MAX_LINK_TEXT, Settings, Trouble, read_link, write_link};

use crate::open;

const FULL: &str = "v=1&game=misere%20nim(1,2)+subtraction[2,5](3)&step=12&order=recursive&labels=outcome\
                    &merge=0&select=0,2,3&speed=0.5&code=cpp&lang=zh&theme=dark";

#[test]
fn a_link_holds_the_whole_state() {
    let state = open(FULL);
    assert_eq!(state.trouble, None);
    assert!(state.selected().is_some());
    assert_eq!(write_link(&state.shareable()).unwrap(), FULL);
}

#[test]
fn defaults_are_left_out_and_the_last_step_is_named() {
    assert_eq!(write_link(&open("").shareable()).unwrap(), "v=1&game=nim(1,2,3)");
    assert_eq!(
        write_link(&open("#game=NIM 2&step=999").shareable()).unwrap(),
        "v=1&game=nim(2)&step=end"
    );
}

#[test]
fn links_as_people_write_them() {
    let clean = read_link("game=nim(1)&step=end&lang=zh&order=bottom-up");
    assert_eq!(
        read_link("#game=nim%281%29&amp;STEP=End&lang=zh-CN&order=Bottom_Up&&utm_source=x"),
        clean
    );
}

#[test]
fn any_text_survives_a_link() {
    for graph in ["a&b=c #1%\n\"+ 甲\" <b>".to_string(), "start end\n".repeat(9000)] {
        let settings =
            Settings { game: "graph(\"a, b\")".into(), graph: Some(graph), ..Settings::default() };
        let link = write_link(&settings).unwrap();
        assert!(
            link.len() < 600 && link.is_ascii() && !link.contains(['"', '<', ' ', '#']),
            "{link}"
        );
        assert_eq!(read_link(&link), (settings, None));
    }
}

#[test]
fn broken_links_say_what_is_wrong_and_keep_the_rest() {
    for (link, words) in [
        ("step=soon", "“soon” is not a value for step"),
        ("theme=pink", "light, dark, auto"),
        ("v=2", "version “2”"),
        ("graph=%E7%94", "damaged at “graph=%E7%94”"),
        ("graph-z=AAAA", "damaged"),
        ("nonsense", "damaged at “nonsense”"),
    ] {
        let (settings, trouble) = read_link(&format!("{link}&game=nim(7)"));
        assert!(trouble.unwrap().words(Lang::En).join(" ").contains(words), "{link}");
        assert_eq!(settings.game, "nim(7)");
    }
}

#[test]
fn a_link_cannot_unpack_past_its_limit() {
    let link = |length| {
        let packed = miniz_oxide::deflate::compress_to_vec(&vec![b'a'; length], 6);
        format!("graph-z={}", URL_SAFE_NO_PAD.encode(packed))
    };
    assert_eq!(read_link(&link(MAX_LINK_TEXT)).1, None);
    assert_eq!(read_link(&link(MAX_LINK_TEXT + 1)).1, Some(Trouble::LinkTooLong));
    assert_eq!(
        write_link(&Settings { graph: Some("a".repeat(MAX_LINK_TEXT + 1)), ..Settings::default() }),
        None
    );
}

#[test]
fn mangled_links_always_leave_a_picture() {
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..400 {
        let mut link: Vec<char> = FULL.chars().collect();
        for _ in 0..3 {
            let at = random.usize(..link.len());
            link[at] = random.choice("%&=#-z(9é".chars().collect::<Vec<_>>()).unwrap();
        }
        assert!(open(&link.iter().collect::<String>()).shown.is_some(), "{link:?}");
    }
}
