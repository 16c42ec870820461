//! Which file of the crate uses which, found by parsing the source.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};

/// The names from the crate's root to a module or an item.
pub type Path = Vec<String>;

/// What one file mentions.
#[derive(Default)]
struct Mentions {
    /// Every path, as it is written.
    paths: Vec<Path>,
    /// The names that `use` brings in, each with its path.
    imported: BTreeMap<String, Path>,
}

impl Mentions {
    fn add_tree(&mut self, tree: &syn::UseTree, mut path: Path) {
        let (name, alias) = match tree {
            syn::UseTree::Path(step) => {
                return self.add_tree(&step.tree, [path, vec![step.ident.to_string()]].concat());
            }
            syn::UseTree::Group(group) => {
                for item in &group.items {
                    self.add_tree(item, path.clone());
                }
                return;
            }
            syn::UseTree::Glob(_) => return self.paths.push(path),
            syn::UseTree::Name(it) => (&it.ident, None),
            syn::UseTree::Rename(it) => (&it.ident, Some(it.rename.to_string())),
        };
        if name != "self" {
            path.push(name.to_string());
        }
        self.imported.insert(alias.unwrap_or_else(|| path.last().unwrap().clone()), path.clone());
        self.paths.push(path);
    }

    /// A macro's arguments are not parsed, so any names joined by colons count as a path.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let mut path = Path::new();
        let mut colons = 0;
        for token in tokens {
            match token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => colons += 1,
                token => {
                    if std::mem::take(&mut colons) != 2 || !matches!(token, TokenTree::Ident(_)) {
                        self.add_path(std::mem::take(&mut path));
                    }
                    match token {
                        TokenTree::Ident(name) => path.push(name.to_string()),
                        TokenTree::Group(group) => self.add_tokens(group.stream()),
                        _ => {}
                    }
                }
            }
        }
        self.add_path(path);
    }

    /// A single name is a local one, or has been imported.
    fn add_path(&mut self, path: Path) {
        if path.len() > 1 {
            self.paths.push(path);
        }
    }
}

impl Visit<'_> for Mentions {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree(&item.tree, Path::new());
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add_path(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.add_tokens(call.tokens.clone());
    }

    /// `pub(in path)` uses nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    /// Unit tests stand outside the layers.
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }
}

/// The files of one crate, each under the path of its module.
pub struct Crate(BTreeMap<Path, Mentions>);

impl Crate {
    /// Each file comes with its place under the crate's folder, such as `play/table.rs`.
    pub fn parse<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let parse = |(name, text): (&str, &str)| {
            let names =
                name.trim_end_matches(".rs").split('/').filter(|name| !["mod", "lib", "main"].contains(name));
            let mut mentions = Mentions::default();
            mentions.visit_file(&syn::parse_file(text).unwrap());
            (names.map(str::to_owned).collect(), mentions)
        };
        Self(files.into_iter().map(parse).collect())
    }

    /// For each module, the others that it uses. A re-export leads to the module that defines the item.
    pub fn uses(&self) -> BTreeMap<&Path, BTreeSet<Path>> {
        let used = |from: &Path, mentions: &Mentions| {
            mentions
                .paths
                .iter()
                .filter_map(|path| self.resolve(from, path, 0))
                .filter(|to| to != from)
                .collect()
        };
        self.0.iter().map(|(from, mentions)| (from, used(from, mentions))).collect()
    }

    /// The paths that lead out of the crate, each with the module that mentions it.
    pub fn outside_paths(&self) -> impl Iterator<Item = (&Path, String)> {
        self.0.iter().flat_map(move |(from, mentions)| {
            mentions
                .paths
                .iter()
                .filter(move |path| self.resolve(from, path, 0).is_none())
                .map(move |path| (from, path.join("::")))
        })
    }

    /// The module that a path ends in, unless it leaves the crate.
    fn resolve(&self, from: &Path, path: &[String], depth: usize) -> Option<Path> {
        let mut at = from.clone();
        for (index, name) in path.iter().enumerate() {
            let child = [&at[..], &[name.to_owned()]].concat();
            match (name.as_str(), self.0[&at].imported.get(name)) {
                ("crate", _) => at.clear(),
                ("super", _) => drop(at.pop()),
                ("self", _) => {}
                _ if self.0.contains_key(&child) => at = child,
                // `use serde_json::json` and the like import a name that their own path holds.
                (_, Some(imported)) if depth < 9 => {
                    return self.resolve(&at, &[imported, &path[index + 1..]].concat(), depth + 1);
                }
                _ => return (index > 0).then_some(at),
            }
        }
        Some(at)
    }

    /// The modules that lie on a circle, or between two.
    pub fn circles(&self) -> Vec<String> {
        let mut uses = self.uses();
        let is_end = |uses: &BTreeMap<&Path, BTreeSet<Path>>, module: &Path| {
            uses[module].iter().all(|used| !uses.contains_key(used))
                || uses.values().all(|used| !used.contains(module))
        };
        while let Some(end) = uses.keys().copied().find(|module| is_end(&uses, module)) {
            uses.remove(end);
        }
        uses.keys().map(|module| module.join("::")).collect()
    }
}
