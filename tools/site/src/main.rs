//! Trunk's last step in a release build: it makes the site one that can be kept offline and never mixes
//! two releases, and gives it its Content-Security-Policy.

mod imports;
mod page;
mod relays;
mod release;
mod result;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use result::Result;

fn main() -> ExitCode {
    let Some(site) = env::var_os("TRUNK_STAGING_DIR") else {
        eprintln!("Trunk runs this program. Build the site with scripts/build or `trunk build --release`.");
        return ExitCode::FAILURE;
    };
    match finish(Path::new(&site)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("The site could not be finished: {cause}");
            ExitCode::FAILURE
        }
    }
}

fn finish(site: &Path) -> Result<()> {
    let page = fs::read_to_string(site.join("index.html"))?;
    // `trunk serve` adds a script that it rewrites as it serves it, and must never be answered from a cache.
    if env::var("TRUNK_PROFILE")? != "release" || page.contains("__TRUNK_WS_BASE__") {
        return Ok(());
    }
    let page = page::without_recipe(&page)?;
    let relays = relays::chosen()?.join(" ");
    let page = page::with_relays(&page, &relays)?;
    for program in ["table", "screens", "online"] {
        imports::renumber(site, program)?;
    }
    let release = release::gather(site, &page)?;
    let address = env::var("SENET_ADDRESS").ok().filter(|address| !address.is_empty());
    let invitation = fs::read_to_string(site.join("invitation.html"))?;
    fs::write(site.join("invitation.html"), page::finished(&invitation, address.as_deref(), "")?)?;
    let page = page::finished(&page::of_release(&page, &release), address.as_deref(), &relays)?;
    Ok(fs::write(site.join("index.html"), page)?)
}
