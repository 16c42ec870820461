//! Puts the table's elements where the layout has them.

use crate::board::geometry::rect;
use crate::board::layout::Layout;
use crate::rules::Side;
use crate::web::dom;

/// Places what stays where it is, whoever's turn it is.
pub fn place(layout: &Layout) {
    for id in ["table", "canvas"] {
        dom::set_pixels(&dom::by_id(id), "width", layout.size.x);
        dom::set_pixels(&dom::by_id(id), "height", layout.size.y);
    }
    let [light, dark] = layout.trays.0;
    let [light_name, dark_name] = layout.names.0;
    for (shadow, under) in dom::all("#shadows div").zip([layout.board.bounds(), layout.mat, light, dark]) {
        dom::place(&shadow, under.inset(1.5));
    }
    for (id, at) in [
        ("title", Some(layout.title.unwrap_or(layout.tools))),
        ("status", Some(layout.status)),
        ("far-status", layout.far_edge.map(|edge| edge.status)),
        ("tools", Some(layout.tools)),
        ("open-menu", Some(layout.menu)),
        ("chance", layout.chance_bar),
        ("languages", layout.languages),
        ("mat", Some(layout.mat)),
        ("exit", Some(layout.board.doorway())),
        ("tray-light", Some(light)),
        ("tray-dark", Some(dark)),
        ("seat-light", Some(light_name)),
        ("seat-dark", Some(dark_name)),
        ("aside", Some(layout.aside)),
    ] {
        let element = dom::by_id(id);
        element.set_hidden(at.is_none());
        dom::place(&element, at.unwrap_or(rect(0.0, 0.0, 0.0, 0.0)));
    }
    let table = dom::by_id("table");
    dom::flag(&table, "data-has-title", layout.title.is_some());
    dom::flag(&table, "data-facing", layout.far_edge.is_some());
    dom::flag(&table, "data-low-aside", layout.aside.height < 120.0);
    dom::flag(&table, "data-long-aside", layout.aside.width > 2.4 * layout.aside.height);
}

/// Lights the seat of the side whose turn it is. Face to face it lights that side's whole edge, and the throw button
/// goes there.
pub fn follow_turn(layout: &Layout, side: Side) {
    dom::set(&dom::by_id("table"), "data-turn", side.key());
    let edge = layout.far_edge.map(|far| {
        if side == Side::Light { layout.status.union(layout.throw) } else { far.status.union(far.throw) }
    });
    dom::place(
        &dom::by_id("lamp"),
        edge.map_or(layout.seat(side).inset(-3.0), |edge| edge.union(layout.seat(side)).inset(-6.0)),
    );
    let far = layout.far_edge.map_or(layout.throw, |edge| edge.throw);
    let (own, other) = if side == Side::Light { (layout.throw, far) } else { (far, layout.throw) };
    for (id, at) in [("throw", own), ("entry", own), ("resting-throw", other)] {
        dom::place(&dom::by_id(id), at);
    }
}
