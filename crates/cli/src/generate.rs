//! `maximin generate`: a sheet of exercises and its key.

use maximin_notation::link::{self, Link};
use maximin_teach::sheet::Sheet;
use serde_json::json;

use crate::arguments::{Generate, Target};
use crate::paper;
use crate::terminal::Failure;

pub fn run(request: &Generate) -> Result<String, Failure> {
    request.figures.check(request.to)?;
    let sheet = Sheet::new(request.kind, request.seed.into(), request.count as usize);
    if request.to != Target::Json {
        return paper::write(&sheet.handout(request.part), request.to.markup(), &request.figures);
    }
    let variant = |text: String| {
        let options = vec![("exercise".into(), request.kind.questions().into())];
        let fragment = link::encode(&Link { text: text.clone(), options });
        json!({ "text": text, "link": format!("#{fragment}") })
    };
    Ok(format!("{}\n", json!({ "variants": sheet.texts().into_iter().map(variant).collect::<Vec<_>>() })))
}
