//! Writes the engine's JavaScript bindings. The `wasm-bindgen` command does the same, but must be
//! installed apart and at the engine's exact version, which the shared lock file gives this.

use std::error::Error;
use walrus::{Module, ModuleConfig};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: arrowmaze-bindgen MODULE.wasm FOLDER".into());
    };
    let mut module = ModuleConfig::new().generate_name_section(false).parse_file(module)?;
    drop_printpdf_exports(&mut module);
    blank_press_profile(&mut module);
    let mut bindgen = Bindgen::new();
    bindgen.input_module("engine", module).web(true)?.typescript(true);
    Ok(bindgen.omit_default_module_path(true).generate(folder)?)
}

/// printpdf has a JavaScript interface of its own, which would keep all of it in the download.
fn drop_printpdf_exports(module: &mut Module) {
    let unwanted = module.exports.iter().filter(|export| export.name.contains("Pdf_"));
    for id in unwanted.map(|export| export.id()).collect::<Vec<_>>() {
        module.exports.delete(id);
    }
}

/// printpdf carries a colour profile for PDF/X, half a megabyte even when zipped. It would go only
/// into printpdf's own catalogue, which arrowmaze never keeps. Zeros zip to nothing.
fn blank_press_profile(module: &mut Module) {
    /// An ICC profile begins with its length in four bytes, and then, in this one, these.
    const HEADER: &[u8] = b"ADBE\x02\x10\0\0prtrCMYKLab ";
    for id in module.data.iter().map(|data| data.id()).collect::<Vec<_>>() {
        let bytes = &mut module.data.get_mut(id).value;
        let found = bytes.windows(4 + HEADER.len()).enumerate().find_map(|(start, window)| {
            let (length, header) = window.split_first_chunk()?;
            (header == HEADER).then(|| start..start + u32::from_be_bytes(*length) as usize)
        });
        found.into_iter().for_each(|profile| bytes[profile].fill(0));
    }
}
