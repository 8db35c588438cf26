//! Any workbook gives a short message, or a text with short notes, in little time and memory.
//!
//! A changed archive nearly always fails its checksums. So an input that is no archive is a list of parts, each
//! after a line `==NAME`, and is packed here.

#![cfg_attr(feature = "engine", no_main)]

use std::io::{Cursor, Write};

use maximin_workbook::{first_sheet, is_archive};
use zip::CompressionMethod;
use zip::result::ZipResult;
use zip::write::{SimpleFileOptions, ZipWriter};

const LONGEST_MESSAGE: usize = 600;

maximin_fuzz::target!(check);

fn check(bytes: &[u8]) {
    let Ok(archive) = (if is_archive(bytes) { Ok(bytes.into()) } else { pack(&String::from_utf8_lossy(bytes)) }) else {
        return;
    };
    for message in first_sheet(&archive).map_or_else(|error| vec![error.to_string()], |sheet| sheet.notes) {
        assert!(message.chars().count() <= LONGEST_MESSAGE && !message.contains(char::is_control), "{message:?}");
    }
}

fn pack(parts: &str) -> ZipResult<Vec<u8>> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts.split("==").filter_map(|part| part.split_once('\n')) {
        writer.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored))?;
        writer.write_all(content.as_bytes())?;
    }
    Ok(writer.finish()?.into_inner())
}
