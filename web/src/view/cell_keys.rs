//! The arrow keys, among a table's cells.

use yew::prelude::*;

use crate::model::table::TableAction;

/// The cell that an arrow key leads to, among `count` that stand in rows of `columns`.
pub fn arrow(
    event: &KeyboardEvent,
    from: Option<u64>,
    columns: u64,
    count: u64,
) -> Option<TableAction> {
    if count == 0 || event.alt_key() || event.ctrl_key() || event.meta_key() {
        return None;
    }
    let step = match &*event.key() {
        "ArrowLeft" => -1,
        "ArrowRight" => 1,
        "ArrowUp" => -(columns as i64),
        "ArrowDown" => columns as i64,
        _ => return None,
    };
    event.prevent_default();
    event.stop_propagation();
    let cell = from.map_or(Some(0), |from| from.checked_add_signed(step))?;
    (cell < count).then_some(TableAction::Pick(Some(cell)))
}
