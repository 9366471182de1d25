//! Taking things out of the page: the clipboard, and downloads.

use super::dom::{self, El, by_id};
use super::shell;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, HtmlTextAreaElement, Url};

/// Copies `text`, calling it `what`. If the browser refuses, shows it ready to copy by hand.
pub fn copy(what: &'static str, text: &str) {
    let clipboard = dom::window().navigator().clipboard();
    // Plain HTTP pages have no clipboard at all.
    if clipboard.is_undefined() {
        return offer_by_hand(text);
    }
    let kept = text.to_owned();
    let settle = Closure::once_into_js(move |refusal: JsValue| {
        if refusal.is_undefined() {
            shell::toast(&format!("{what} copied"));
        } else {
            offer_by_hand(&kept);
        }
    });
    #[wasm_bindgen]
    extern "C" {
        type Thenable;
        #[wasm_bindgen(method)]
        fn then(this: &Thenable, fulfilled: &JsValue, rejected: &JsValue);
    }
    clipboard
        .write_text(text)
        .unchecked_into::<Thenable>()
        .then(&settle, &settle);
}

fn offer_by_hand(text: &str) {
    let field = by_id("by-hand-text");
    field.set_value(text);
    let _ = by_id("by-hand")
        .unchecked_ref::<web_sys::HtmlDialogElement>()
        .show_modal();
    field.unchecked_ref::<HtmlTextAreaElement>().select();
}

/// Saves `bytes` as a file.
pub fn download(name: &str, media_type: &str, bytes: &[u8]) {
    download_array(name, media_type, &js_sys::Uint8Array::from(bytes));
}

/// Saves bytes that are already outside the wasm memory.
pub fn download_array(name: &str, media_type: &str, bytes: &js_sys::Uint8Array) {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_u8_array_sequence_and_options(&js_sys::Array::of1(bytes), &options);
    let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else {
        return shell::notify("The browser could not make the file. It may be short of memory.");
    };
    El::new("a")
        .attr("href", &url)
        .attr("download", name)
        .click();
    // The download reads the blob after the click has returned.
    dom::later(60_000, Box::new(move || drop(Url::revoke_object_url(&url))));
}
