//! An arrow between two nodes.

use mexlab::scene::{Cubic, Point, Rect, decimal};
use yew::prelude::*;

/// What an arrow is there for.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum ArrowRole {
    /// It shows the monoid's shape.
    Resting,
    /// So does this, and it goes both ways.
    Mutual,
    /// It leaves the element that is pointed at.
    Pointed,
    /// An earlier step took it.
    Past,
    /// This step takes it.
    Present,
}

pub struct ArrowCurve(Cubic);

impl ArrowCurve {
    pub fn straight(from: Rect, to: Rect) -> Self {
        Self(Cubic::line(exit(from, to.centre()), exit(to, from.centre())))
    }

    /// It bends to its left, so that one coming back keeps apart, and enough to clear a row of nodes.
    pub fn bent(from: Rect, to: Rect) -> Self {
        let chord = to.centre() - from.centre();
        let is_along_row = chord.x == 0.0 || chord.y == 0.0;
        let clearance = 1.5 * from.size().y.max(20.0);
        let height = if is_along_row { clearance } else { (0.15 * chord.length()).min(22.0) };
        let peak =
            from.centre() + chord * 0.5 + Point::new(chord.y, -chord.x) * (height / chord.length());
        let [start, tip] = [from, to].map(|area| exit(area, peak));
        Self(Cubic([start, start.towards(peak, 0.67), tip.towards(peak, 0.67), tip]))
    }

    /// From a node to itself.
    pub fn lasso(area: Rect) -> Self {
        let foot = Point::new(area.centre().x, area.max.y);
        let offsets = [(-6.0, 0.0), (-24.0, 28.0), (24.0, 28.0), (6.0, 0.0)];
        Self(Cubic(offsets.map(|(x, y)| foot + Point::new(x, y))))
    }

    pub fn view(&self, role: ArrowRole, name: String) -> Html {
        let [start, first, second, tip] = self.0.0;
        let length = if role == ArrowRole::Present { 11.0 } else { 7.0 };
        let (mut heads, end) = head(tip, second, length);
        if role == ArrowRole::Mutual {
            heads += &head(start, first, length).0;
        }
        let shaft = format!("M{}C{} {} {}", at(start), at(first), at(second), at(end));
        // A name would hide a short arrow, and so stands beside it.
        let chord = tip - start;
        let is_short = chord.length() < 40.0;
        let aside = if chord.x.abs() > chord.y.abs() {
            Point::new(0.0, -10.0)
        } else {
            Point::new(10.0, 0.0)
        };
        let middle = self.0.at(0.5) + if is_short { aside } else { Point::default() };
        html! {
            <g class={classes!("arrow", <&str>::from(role))}>
                <path class="shaft" pathLength="1" d={shaft}/>
                <path class="head" d={heads}/>
                <text class="by" x={decimal(middle.x)} y={decimal(middle.y)}>{name}</text>
            </g>
        }
    }
}

/// Where the line from a box's centre to `target` leaves the box.
fn exit(area: Rect, target: Point) -> Point {
    let out = target - area.centre();
    let half = area.size() * 0.5;
    area.centre() + out * (half.x / out.x.abs()).min(half.y / out.y.abs()).min(0.8)
}

/// The path of a head that points away from `behind`, and where its shaft ends.
fn head(tip: Point, behind: Point, length: f32) -> (String, Point) {
    let back = (behind - tip) * (length / (behind - tip).length().max(0.1));
    let side = Point::new(back.y, -back.x) * 0.45;
    (format!("M{}L{} {}z", at(tip), at(tip + back + side), at(tip + back - side)), tip + back * 0.7)
}

fn at(point: Point) -> String {
    format!("{} {}", decimal(point.x), decimal(point.y))
}
