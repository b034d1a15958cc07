//! `minimax-lab serve`.

use std::fs::File;
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};

use clap::Args;
use tiny_http::{Header, Request, Response, Server};

use super::installed_app::installed_app;
use super::source::in_file;
use super::{CommandError, print};

#[derive(Args)]
pub(super) struct Serve {
    /// The browser keeps your work under this number, so keep to one. 0 takes any that is free
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// Print the address, and open no browser
    #[arg(long)]
    no_open: bool,
    /// The built site [default: the one that pip installed]
    #[arg(long, value_name = "FOLDER")]
    app: Option<PathBuf>,
}

impl Serve {
    pub fn run(&self) -> Result<(), CommandError> {
        let folder = self.app.clone().or_else(installed_app);
        let folder =
            folder.ok_or("This command was installed without the app. Name the built site, as in --app dist.")?;
        if !folder.join("index.html").is_file() {
            return Err(in_file(&folder, "It has no index.html, so it is not the built site."));
        }
        let server = Server::http((Ipv4Addr::LOCALHOST, self.port))
            .map_err(|error| format!("Port {} cannot be used: {error}. Choose another with --port.", self.port))?;
        let address = format!("http://{}/", server.server_addr());
        print(&mut format!("Minimax Lab is at {address} until you press Ctrl C.\n").as_bytes())?;
        if !self.no_open {
            // A computer with no browser still has the address.
            open::that_detached(&address).ok();
        }
        for request in server.incoming_requests() {
            // A browser that goes away in the middle of a file is no fault of ours.
            respond(request, &folder).ok();
        }
        Ok(())
    }
}

fn respond(request: Request, folder: &Path) -> std::io::Result<()> {
    let path = file_for(request.url()).map(|path| folder.join(path)).filter(|path| path.is_file());
    let Some(path) = path else {
        return request.respond(Response::from_string("There is no such file.").with_status_code(404));
    };
    let kind = Header::from_bytes("Content-Type", media_type(&path)).expect("the header is ASCII");
    request.respond(Response::from_file(File::open(&path)?).with_header(kind))
}

/// The site's files have plain names, so any other address is refused, and none can lead out of the folder.
fn file_for(url: &str) -> Option<String> {
    let path = url.split('?').next()?.strip_prefix('/')?;
    let path = if path.is_empty() || path.ends_with('/') { format!("{path}index.html") } else { path.into() };
    let is_plain = |name: &str| {
        name.starts_with(|c: char| c.is_ascii_alphanumeric())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
    };
    path.split('/').all(is_plain).then_some(path)
}

fn media_type(path: &Path) -> &'static str {
    match path.extension().and_then(|ending| ending.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("json") => "application/json",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::file_for;

    #[test]
    fn no_address_leads_out_of_the_site() {
        assert_eq!(
            ["/", "/manual/?x", "/code/a-1.js"].map(|url| file_for(url).unwrap()),
            ["index.html", "manual/index.html", "code/a-1.js"]
        );
        assert!(
            ["/../x", "//etc/x", "/a/../../x", "/%2e%2e/x", "/a\\..\\x", "/C:/x", "x"]
                .iter()
                .all(|url| file_for(url).is_none())
        );
    }
}
