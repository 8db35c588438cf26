//! Any fragment decodes, and the link to any text gives the text back, or a shorter one for the same game.

#![cfg_attr(feature = "engine", no_main)]

use maximin_notation::link::{Link, decode, encode};
use maximin_notation::read;

maximin_fuzz::target!(check);

fn check(bytes: &[u8]) {
    let fragment = String::from_utf8_lossy(bytes);
    let decoded = decode(&fragment);
    let link = Link { text: decoded.text.unwrap_or_else(|| fragment.into()), options: decoded.options };
    let again = decode(&encode(&link));
    assert_eq!((again.damage, again.options), (None, link.options));
    let text = again.text.expect("the link holds a game");
    if text != link.text {
        assert_eq!(read(&text), Ok(read(&link.text).expect("only a game is shortened")), "{text:?}");
    }
}
