//! The changes to `index.html`. Each fails if the page is not as expected, minified or not.

use crate::release::{Release, hash};
use crate::result::Result;

/// The page without the element that told Trunk how to build the table's program, which Trunk leaves in it.
pub fn without_recipe(page: &str) -> Result<String> {
    let recipe =
        page.find("data-bin=").and_then(|it| Some((page[..it].rfind('<')?, it + page[it..].find('>')?)));
    let (start, end) = recipe.ok_or("index.html names no program")?;
    Ok([&page[..start], &page[end + 1..]].concat())
}

/// The page with these relays, with spaces between, in place of the one for development.
pub fn with_relays(page: &str, relays: &str) -> Result<String> {
    let local = ["\"ws://127.0.0.1:7447\"", "ws://127.0.0.1:7447"].into_iter().find(|it| page.contains(it));
    Ok(page.replacen(local.ok_or("index.html names no relay")?, &format!("\"{relays}\""), 1))
}

/// The page with its release's folder and sizes. The service workers of all releases look for the folder in this place.
pub fn of_release(page: &str, Release { folder, sizes }: &Release) -> String {
    page.replacen("<html", &format!("<html data-folder=\"{folder}\" data-sizes=\"{}\"", sizes.join(" ")), 1)
}

/// A page with its policy, which lets it reach these relays. With the site's address, its link preview has a picture.
pub fn finished(page: &str, address: Option<&str>, relays: &str) -> Result<String> {
    let charset = page.find("<meta charset").and_then(|start| Some(start + page[start..].find('>')? + 1));
    let (head, rest) = page.split_at(charset.ok_or("a page names no charset")?);
    let mut rest = rest.to_owned();
    let sources = format!("'self' {relays}").trim_end().to_owned();
    if let Some(address) = address {
        if !address.starts_with("http") || address.contains(['"', '\'', '<', '>', ' ', '=', '`']) {
            return Err(format!("SENET_ADDRESS must be the site's web address, not {address}").into());
        }
        rest = rest.replace("preview.jpg", &format!("{}/preview.jpg", address.trim_end_matches('/')));
    }
    let scripts = hashes(&rest, "script");
    let styles = hashes(&rest, "style");
    Ok(format!(
        "{head}<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; \
         script-src 'self' 'wasm-unsafe-eval'{scripts}; style-src 'self'{styles}; img-src 'self' data:; \
         connect-src {sources}; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'\">{rest}"
    ))
}

/// The sources that allow the page's own inline elements of one kind, and no others.
fn hashes(page: &str, tag: &str) -> String {
    let opening = format!("<{tag}>");
    let closing = format!("</{tag}>");
    let texts = page.split(&opening).skip(1).filter_map(|part| part.split_once(&closing));
    // A browser reads every line break as a line feed before it takes the hash.
    texts.map(|(text, _)| format!(" '{}'", hash(text.replace("\r\n", "\n").as_bytes()))).collect()
}
