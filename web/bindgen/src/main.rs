//! Writes the engine's JavaScript bindings. The `wasm-bindgen` command does the same, but must be
//! installed apart and at the engine's exact version, which the shared lock file gives this.

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: arrowmaze-bindgen MODULE.wasm FOLDER".into());
    };
    let mut module = walrus::Module::from_file(module)?;
    // printpdf exports a JavaScript interface of its own, which would keep all of it in the download.
    let unwanted = module.exports.iter().filter(|export| export.name.contains("Pdf_"));
    for id in unwanted.map(|export| export.id()).collect::<Vec<_>>() {
        module.exports.delete(id);
    }
    let mut bindgen = Bindgen::new();
    bindgen.input_module("engine", module).web(true)?.typescript(true);
    bindgen.omit_default_module_path(true).remove_name_section(true);
    Ok(bindgen.generate(folder)?)
}
