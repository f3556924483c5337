use mexlab::scene::{Point, Rect};
use mexlab_web::camera::Camera;

const BOUNDS: Rect = Rect { min: Point::new(0.0, 0.0), max: Point::new(2000.0, 1000.0) };

fn camera() -> Camera {
    Camera::fit(BOUNDS, Point::new(500.0, 500.0))
}

#[test]
fn zooming_keeps_the_anchor_still() {
    let anchor = Point::new(400.0, 200.0);
    let zoomed = camera().zoomed(3.0, Some(anchor));
    assert!((zoomed.to_layout(anchor) - camera().to_layout(anchor)).length() < 0.01);
    assert_eq!((zoomed.scale(), zoomed.zoomed(0.1, None)), (0.75, camera()));
}

#[test]
fn the_picture_cannot_be_lost() {
    let lost = camera().zoomed(4.0, None).panned(Point::new(1e6, -1e6));
    assert_eq!(lost.view().centre(), Point::new(0.0, 1000.0));
    assert!(lost.showing(BOUNDS.centre()).view().contains(BOUNDS.centre()));
}
