//! The parts that only a browser has, and what the loader may call.

pub mod address;
mod api;
pub mod files;
pub mod mount;
pub mod pool;
pub mod storage;
mod worker;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;
use web_sys::Window;

pub fn window() -> Window {
    web_sys::window().expect_throw("the interface runs in a window")
}

/// A value as plain JavaScript. Every `u64` becomes a BigInt, so that none is rounded.
fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = Serializer::json_compatible().serialize_large_number_types_as_bigints(true);
    value.serialize(&serializer).unwrap_throw()
}
