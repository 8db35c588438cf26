//! Who can open the links that the page makes. They all start with its own address.

use std::net::IpAddr;

use leptos::prelude::*;

const REMEDY: &str = "For links that anyone can open, put maximin.html on a web site or in your course system, and make \
                      them there. Or send your game or handout as a file.";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Reach {
    /// A file on a disk, which no server offers.
    File,
    ThisComputer,
    ThisNetwork,
    Anyone,
}

impl Reach {
    /// Takes the parts of an address as `Location` gives them, such as `http:` and `[::1]`.
    fn of(protocol: &str, host: &str) -> Self {
        if !matches!(protocol, "http:" | "https:") {
            return Self::File;
        }
        match host.trim_matches(['[', ']']).parse::<IpAddr>().map(|address| address.to_canonical()) {
            Ok(address) if address.is_loopback() || address.is_unspecified() => Self::ThisComputer,
            Ok(IpAddr::V4(address)) if address.is_private() || address.is_link_local() => Self::ThisNetwork,
            Ok(IpAddr::V6(address)) if address.is_unique_local() || address.is_unicast_link_local() => {
                Self::ThisNetwork
            }
            Ok(_) => Self::Anyone,
            Err(_) => match host.trim_end_matches('.').rsplit_once('.') {
                Some((_, "localhost")) => Self::ThisComputer,
                Some((_, "local" | "internal" | "lan")) => Self::ThisNetwork,
                Some(_) => Self::Anyone,
                None if host.trim_end_matches('.') == "localhost" => Self::ThisComputer,
                None => Self::ThisNetwork,
            },
        }
    }

    fn warning(self) -> Option<&'static str> {
        match self {
            Self::File => Some("These links work only on this computer, because they point at a file on it."),
            Self::ThisComputer => Some("These links work only on this computer, because it serves the page to itself."),
            Self::ThisNetwork => Some("These links work only on this network."),
            Self::Anyone => None,
        }
    }
}

/// Stands beside links that are meant for other people, and warns if those cannot open them.
#[component]
pub fn ReachNote() -> impl IntoView {
    let location = window().location();
    let reach = Reach::of(&location.protocol().unwrap_or_default(), &location.hostname().unwrap_or_default());
    reach.warning().map(|warning| view! { <p class="note">{warning} " " {REMEDY}</p> })
}

#[cfg(test)]
mod tests {
    use super::Reach;

    #[test]
    fn an_address_says_who_can_open_it() {
        for protocol in ["file:", "content:", "blob:"] {
            assert_eq!(Reach::of(protocol, ""), Reach::File);
        }
        for (reach, hosts) in [
            (
                Reach::ThisComputer,
                "localhost localhost. games.localhost 127.0.0.1 127.8.0.1 0.0.0.0 [::1] [::ffff:7f00:1]",
            ),
            (Reach::ThisNetwork, "192.168.1.5 10.0.0.2 172.16.0.9 [fd00::1] [fe80::1] laptop laptop.local"),
            (Reach::Anyone, "example.org localhost.example.org 127.example.org 172.32.0.1 [2001:db8::1]"),
        ] {
            for host in hosts.split(' ') {
                assert_eq!(Reach::of("http:", host), reach, "{host}");
            }
        }
    }
}
