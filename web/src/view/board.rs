//! The boards of a match, under pointer, finger and keyboard.

use std::rc::Rc;

use mexlab::scene::board::{Board, BoardView, DrawnBoard, Purpose, Spot};
use mexlab::scene::{Figure, Ink, Mark, Pen, Point, Rect, decimal};
use mexlab::{Hand, Lang, Move, Part, Standing};
use yew::prelude::*;

use super::context::Cx;
use super::{measured, svg};
use crate::model::Action;
use crate::model::play::PlayAction;
use crate::texts;

/// One part's board. `hint` is a move to show in place of the one aimed at.
pub fn view(cx: Cx, standing: &Rc<Standing>, part: usize, hint: Option<&Move>) -> Html {
    let play = &cx.model.play;
    let is_open = cx.model.can_move() && !cx.model.awaits_computer();
    let aim = play.aim.filter(|(own, _)| *own == part).map(|(_, spot)| spot);
    let aimed = aim.filter(|_| is_open).and_then(|spot| standing.preview(&play.hand, part, spot));
    let previewed =
        hint.or(aimed.or(standing.held_move(&play.hand)).map(|index| &standing.moves[index]));
    let board = PlayedBoard {
        standing: standing.clone(),
        part,
        hand: play.hand.clone(),
        aim,
        after: previewed.filter(|legal| legal.part == part).map(|legal| legal.after.clone()),
        is_open,
        lang: cx.lang,
        send: cx.send.clone(),
    };
    measured::view("board-room", move |size| board.view(size))
}

/// Whether a part's squares would be too small to touch in a room of this height.
pub fn outgrows(part: &Part, room: Point) -> bool {
    BoardView::new(&part.board).draw(room, Purpose::Play).bounds.size().y > room.y + 1.0
}

struct PlayedBoard {
    standing: Rc<Standing>,
    part: usize,
    hand: Hand,
    aim: Option<Spot>,
    /// The board after the move that is previewed.
    after: Option<Board>,
    /// Whether it is the reader's turn.
    is_open: bool,
    lang: Lang,
    send: Callback<Action>,
}

impl PlayedBoard {
    /// It fills its room, and scrolls if its spots would be too small to touch.
    fn view(&self, size: Point) -> Html {
        let drawn = self.draw(size);
        let room = Rect { min: Point::default(), max: size }.union(drawn.bounds);
        let cursor = self.aim.and_then(|aim| drawn.area(aim)).map(|area| Mark {
            figure: Figure::Box(area, 8.0),
            fill: None,
            pen: Some(Pen { ink: Ink::Text, width: 2.0, dashed: false }),
        });
        html! {
            <div
                class="game-board" role="application" tabindex="0"
                aria-label={texts::BOARD.get(self.lang)}
                onkeydown={self.keys(&drawn)}
                onpointerleave={self.send.reform(|_| PlayAction::Aim(None).into())}
            >
                <div class="scroller" tabindex="-1">
                    <svg viewBox={svg::view_box(room)} width={decimal(room.size().x)} height={decimal(room.size().y)} aria-hidden="true">
                        {svg::board(&drawn)}
                        <g class="cursor">{svg::marks(cursor)}</g>
                        <g>{for drawn.spots.iter().map(|spot| self.spot(spot))}</g>
                    </svg>
                </div>
                <span class="unseen" aria-live="polite">{self.aim.and_then(|aim| self.spot_name(aim))}</span>
            </div>
        }
    }

    fn draw(&self, size: Point) -> DrawnBoard {
        let part = &self.standing.parts[self.part];
        let targets =
            if self.is_open { self.standing.targets(&self.hand, self.part) } else { Vec::new() };
        let own_moves = self.standing.moves.iter().filter(|legal| legal.part == self.part);
        let touchable: Vec<Spot> = own_moves.flat_map(|legal| legal.gestures.concat()).collect();
        let view = BoardView {
            board: &part.board,
            before: part.before.as_ref(),
            after: self.after.as_ref(),
            lit: self.hand.spots(self.part),
            targets: &targets,
            touchable: &touchable,
        };
        let mut drawn = view.draw(size, Purpose::Play);
        // A whole heap is a stop for the keys only where a move can use it.
        drawn.spots.retain(|(spot, _)| !matches!(spot, Spot::Heap(_)) || touchable.contains(spot));
        drawn.spots.retain(|(spot, _)| {
            self.standing.is_touchable(self.part) && self.spot_name(*spot).is_some()
        });
        drawn
    }

    fn spot_name(&self, spot: Spot) -> Option<String> {
        Some(self.standing.spot_name(self.part, spot)?.get(self.lang).into())
    }

    fn spot(&self, &(spot, area): &(Spot, Rect)) -> Html {
        let part = self.part;
        let [x, y, width, height] =
            [area.min.x, area.min.y, area.size().x, area.size().y].map(decimal);
        let send = self.send.clone();
        // A finger has no hover: its touch is the move itself.
        let aim = Callback::from(move |event: PointerEvent| {
            if event.pointer_type() == "mouse" {
                send.emit(PlayAction::Aim(Some((part, spot))).into());
            }
        });
        let onpointermove = (self.aim != Some(spot)).then_some(aim);
        let onclick = self.send.reform(move |_| PlayAction::Touch(part, spot).into());
        html! { <rect class="spot" data-spot={self.spot_name(spot)} {x} {y} {width} {height} {onclick} {onpointermove}/> }
    }

    fn keys(&self, drawn: &DrawnBoard) -> Callback<KeyboardEvent> {
        let part = self.part;
        let send = self.send.clone();
        let spots: Rc<[(Spot, Point)]> =
            drawn.spots.iter().map(|(spot, area)| (*spot, area.centre())).collect();
        Callback::from(move |event: KeyboardEvent| {
            let steer = |x: f32, y: f32| PlayAction::Steer(part, Point::new(x, y), spots.clone());
            let action = match &*event.key() {
                "Enter" | " " => PlayAction::TouchAim,
                "ArrowLeft" => steer(-1.0, 0.0),
                "ArrowRight" => steer(1.0, 0.0),
                "ArrowUp" => steer(0.0, -1.0),
                "ArrowDown" => steer(0.0, 1.0),
                _ => return,
            };
            event.prevent_default();
            event.stop_propagation();
            send.emit(action.into());
        })
    }
}
