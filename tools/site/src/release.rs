//! A release's files, in a folder that is named after their contents.

use std::fs;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::result::Result;

/// Browsers and link previews come back to these addresses, so they stay where they are.
const FIXED: [&str; 7] = [
    "index.html",
    "invitation.html",
    "service-worker.js",
    "download.js",
    "manifest.webmanifest",
    "icons",
    "preview.jpg",
];
/// A first game waits for these, so they are fetched first.
const URGENT: [&str; 3] = ["worker.js", "engine-simd", "weights/classic.bin"];
/// These are kept only on a device that plays their rules.
const NETWORKS: &str = "weights/";

/// A hash in the form that `integrity` and a Content-Security-Policy take.
pub fn hash(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

pub struct Release {
    pub folder: String,
    /// Each file as `NAME:BYTES`, by which the page shows a download's progress.
    pub sizes: Vec<String>,
}

/// Moves the files into their folder, and lists them there for the service worker.
pub fn gather(site: &Path, page: &str) -> Result<Release> {
    let is_among = |starts: &[&str], name: &str| starts.iter().any(|start| name.starts_with(start));
    let mut names = names_in(site, "")?;
    names.retain(|name| !is_among(&FIXED, name));
    names.sort_by_key(|name| (!is_among(&URGENT, name), name.clone()));
    let mut files = Vec::new();
    let mut sizes = Vec::new();
    for name in names {
        let bytes = fs::read(site.join(&name))?;
        sizes.push(format!("{name}:{}", bytes.len()));
        let is_on_demand = name.starts_with(NETWORKS) && !is_among(&URGENT, &name);
        files.push((hash(&bytes), name, is_on_demand));
    }
    let list = serde_json::to_string(&files)?;
    let id: String =
        Sha256::digest([page, &list].concat())[..6].iter().map(|byte| format!("{byte:02x}")).collect();
    let folder = format!("release/{id}/");

    let entries = fs::read_dir(site)?.collect::<std::io::Result<Vec<_>>>()?;
    fs::create_dir_all(site.join(&folder))?;
    for entry in entries.iter().filter(|entry| !is_among(&FIXED, &entry.file_name().to_string_lossy())) {
        fs::rename(entry.path(), site.join(&folder).join(entry.file_name()))?;
    }
    fs::write(site.join(&folder).join("files.json"), list)?;
    Ok(Release { folder, sizes })
}

/// Every file below a folder of the site, by its address.
fn names_in(site: &Path, folder: &str) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(site.join(folder))? {
        let entry = entry?;
        let name = format!("{folder}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            names.extend(names_in(site, &format!("{name}/"))?);
        } else {
            names.push(name);
        }
    }
    Ok(names)
}
