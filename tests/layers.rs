//! The library's modules form layers, as `docs/architecture.md` lists them.

use std::fs;
use std::path::Path;

/// The modules of each row of the manual's table, from the bottom layer up.
fn layers() -> Vec<Vec<String>> {
    let manual = include_str!("../docs/architecture.md");
    let table = manual.split("## Layers").nth(1).unwrap().split("\n## ").next().unwrap();
    let modules = |row: &str| {
        let names = row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2);
        names.map(|name| name.trim_end_matches('/').to_owned()).collect()
    };
    table.lines().filter(|line| line.starts_with("| `")).map(modules).collect()
}

/// The source of a file or folder, without its unit tests and doc comments.
fn source(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| source(&entry.unwrap().path())).collect();
    }
    let text =
        if path.ends_with("tests.rs") { String::new() } else { fs::read_to_string(path).unwrap() };
    let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
    lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_module_uses_only_those_listed_before_it() {
    let order = layers().concat();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if ["lib", "bin", "conformance"].contains(&name) {
            continue;
        }
        let place = order.iter().position(|listed| listed == name);
        let allowed = &order[..=place.unwrap_or_else(|| panic!("the manual lacks {name}"))];
        for path in source(&path).split("crate::").skip(1) {
            let used = path.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
            assert!(allowed.iter().any(|module| module == used), "{name} uses crate::{path:.30}");
        }
    }
}
