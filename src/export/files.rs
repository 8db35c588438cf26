//! Handing a file, a picture or a printout to the browser.

use std::io::{Cursor, Write};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use itertools::Itertools;
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use maximin_worker::export::File;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, Event, HtmlAnchorElement, HtmlCanvasElement, HtmlImageElement, Url,
};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// How many times larger than its figure a PNG file is.
const SHARPNESS: f64 = 3.0;
/// The longest side of a canvas that every browser allows.
const LONGEST_SIDE: f64 = 4096.0;
/// Long enough for any browser to have read a file that it is saving.
const URL_LIFETIME_MS: u32 = 60_000;
/// File systems allow 255 bytes in a name, and a letter may take four.
const LONGEST_TITLE: usize = 48;

/// A file's name before its extension: the start of the `title`, and then what the file holds.
pub fn name(title: &str, content: &str) -> String {
    let whole = format!("{} {}", String::from_iter(title.chars().take(LONGEST_TITLE)), content.to_lowercase());
    let is_gap = |one: char| one.is_whitespace() || one.is_control() || (one.is_ascii() && !one.is_alphanumeric());
    let name = whole.split(is_gap).filter(|word| !word.is_empty()).join("-");
    if name.is_empty() { "Game".into() } else { name }
}

fn address_of(bytes: &[u8], kind: &str) -> Result<String, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(kind);
    let blob = Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let outdated = url.clone();
    Timeout::new(URL_LIFETIME_MS, move || drop(Url::revoke_object_url(&outdated))).forget();
    Ok(url)
}

fn download(name: &str, extension: &str, url: &str) -> Result<(), JsValue> {
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(url);
    anchor.set_download(&format!("{name}.{extension}"));
    anchor.click();
    Ok(())
}

pub fn save(name: &str, extension: &str, text: &str) -> Result<(), JsValue> {
    // Without a byte order mark, Excel takes a CSV file to be in the encoding of its own region.
    let mark = if extension == "csv" { "\u{feff}" } else { "" };
    download(name, extension, &address_of([mark, text].concat().as_bytes(), "application/octet-stream")?)
}

/// Saves a Markdown text and its figures as one folder in a zip file.
pub fn save_archive(name: &str, files: &[File]) -> Result<(), JsValue> {
    download(name, "zip", &address_of(&zipped(name, files).or(Err(JsValue::NULL))?, "application/zip")?)
}

fn zipped(name: &str, files: &[File]) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for File { title, content } in files {
        let path = if title.is_empty() { format!("{name}/{name}.md") } else { format!("{name}/{title}") };
        archive.start_file(path, SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored))?;
        archive.write_all(content.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}

pub async fn save_png(name: &str, svg: &str) -> Result<(), JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&address_of(svg.as_bytes(), "image/svg+xml")?);
    JsFuture::from(image.decode()).await?;
    let (width, height) = (f64::from(image.natural_width()), f64::from(image.natural_height()));
    let zoom = SHARPNESS.min(LONGEST_SIDE / width.max(height));
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width((width * zoom) as u32);
    canvas.set_height((height * zoom) as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width * zoom, height * zoom)?;
    download(name, "png", &canvas.to_data_url()?)
}

/// Prints `markup` in place of the page.
pub fn print(name: &str, markup: &str) -> Result<(), JsValue> {
    let handout = document().create_element("article")?;
    handout.set_class_name("handout prose");
    handout.set_inner_html(markup);
    // Not every browser tells when a printout has ended.
    window().dispatch_event(&Event::new("afterprint")?)?;
    document().body().ok_or(JsValue::NULL)?.append_child(&handout)?;
    // A browser that prints to a file names it after the tab.
    let title = document().title();
    document().set_title(name);
    let restore = move |_: &_| {
        handout.remove();
        document().set_title(&title);
    };
    EventListener::once(&window(), "afterprint", restore).forget();
    window().print()
}
