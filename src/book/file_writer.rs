//! Writes the book file of a book that was asked for without one.

use super::BookFile;
use crate::generate::Recipe;
use std::path::Path;
use toml::{Table, Value};

fn table<const N: usize>(entries: [(&str, Option<Value>); N]) -> Table {
    entries.into_iter().filter_map(|(key, value)| Some((key.into(), value?))).collect()
}

fn text(value: Option<impl ToString>) -> Option<Value> {
    value.map(|value| value.to_string().into())
}

fn unless_empty(value: String) -> Option<Value> {
    (!value.is_empty()).then(|| value.into())
}

fn number(value: usize, usual: usize) -> Option<Value> {
    (value != usual).then(|| (value as i64).into())
}

impl BookFile {
    /// `relative` gives a path as seen from the folder that the file is for.
    pub fn to_text(&self, seed: u64, relative: &dyn Fn(&Path) -> String) -> String {
        let (options, flag) = (&self.options, |is_set: bool| is_set.then_some(Value::from(true)));
        let path = |path: &Option<std::path::PathBuf>| text(path.as_deref().map(relative));
        let printer = &options.printer.name;
        let printer =
            if printer.ends_with(".toml") { relative(Path::new(printer)) } else { printer.clone() };
        let excluded: Vec<String> = self.exclude.iter().map(|path| relative(path)).collect();
        let mut keys = table([
            ("title", text(options.title.as_ref())),
            ("subtitle", text(options.subtitle.as_ref())),
            ("author", text(options.author.as_ref())),
            ("year", options.year.map(|year| i64::from(year).into())),
            ("printer", text(Some(printer))),
            ("trim", text(options.trim.map(|trim| trim.exact_label()))),
            ("booklet", flag(options.booklet)),
            ("large_print", flag(options.large_print)),
            ("hide", unless_empty(options.hide.to_string())),
            ("theme", text(options.theme)),
            ("font", path(&self.font)),
            ("bold_font", path(&self.bold_font)),
            ("wording", path(&self.wording)),
            ("language", text(self.language)),
            ("link", text(options.link.as_ref())),
            ("exclude", (!excluded.is_empty()).then(|| excluded.into())),
        ]);
        keys.extend(self.own.keys(options, relative));
        // A TOML value cannot hold the largest seeds, though a file can.
        let mut file = format!(
            "# Keep this file with the book's .maze file, which holds its puzzles.\nseed = {seed}\n{keys}"
        );
        for section in &self.sections {
            let Some(ramp) = section.ramp() else { continue };
            let Recipe { kind, moves, switchers, circles, count, effort, .. } = ramp.recipe;
            let keys = table([
                ("kind", text(Some(kind))),
                ("level", text(ramp.levels.as_ref())),
                ("size", unless_empty(ramp.sizes.to_string())),
                ("moves", text(moves)),
                ("switchers", number(switchers, 0)),
                ("circles", flag(circles)),
                ("count", number(count, 0)),
                ("warm_up", number(ramp.warm_up, 0)),
                ("effort", number(effort as usize, 1)),
                ("per_page", number(section.per_page, 1)),
            ]);
            file += &format!("\n[[section]]\n{keys}");
        }
        file
    }
}
