//! The part of the page's wasm that the first picture does not wait for.
//!
//! `scripts/split-page` moves the code of every panel but the dance into a second file, and names it
//! on the `body`. It shares this module's memory, and plugs its functions in as it is instantiated.
//! Until then, opening one of those panels would trap, so the shell asks [`Later::allows`] first.

use super::{Shell, change, document, window};
use crate::web::app::{Awaited, is_later_panel};
use js_sys::{Object, Reflect, WebAssembly};
use wasm_bindgen::prelude::*;
use web_sys::Response;

/// How long the first picture has the connection to itself.
pub const HEAD_START_MS: i32 = 1000;

pub struct Later {
    /// None once the page is whole.
    file: Option<String>,
    is_fetching: bool,
}

impl Later {
    pub fn new() -> Self {
        let body = document().body();
        Self {
            file: body.and_then(|body| body.get_attribute("data-later")),
            is_fetching: false,
        }
    }

    /// Whether the code for this address is here.
    pub fn allows(&self, address: &str) -> bool {
        self.file.is_none() || !is_later_panel(address)
    }

    pub fn fetch(&mut self) {
        if let (Some(file), false) = (self.file.clone(), self.is_fetching) {
            self.is_fetching = true;
            js_sys::futures::spawn_local(async move {
                let has_come = plug_in(&file).await.is_ok();
                change(|shell| shell.later_fetched(has_come));
            });
        }
    }
}

async fn plug_in(file: &str) -> Result<JsValue, JsValue> {
    let response: Response = window().fetch_with_str(file).await?.unchecked_into();
    let bytes = js_sys::Uint8Array::new(&response.array_buffer()?.await?);
    let imports = Object::new();
    Reflect::set(&imports, &"page".into(), &wasm_bindgen::exports())?;
    WebAssembly::instantiate_buffer(&bytes.to_vec(), &imports).await
}

impl Shell {
    fn later_fetched(&mut self, has_come: bool) {
        self.later.is_fetching = false;
        if has_come {
            self.later.file = None;
            self.follow();
        } else if let Some(awaited) = &mut self.app.chrome.awaited {
            *awaited = Awaited::Failed;
        }
    }
}
