//! Imports point one way, as docs/architecture.md says.

mod sources;

use sources::Imports;
use std::path::Path;

/// A file or a folder of `src`, and the layers that it may use besides itself.
struct Layer {
    name: &'static str,
    uses: &'static [&'static str],
}

/// From the bottom up. A file belongs to the innermost layer that contains it.
const LAYERS: &[Layer] = &[
    Layer { name: "error", uses: &[] },
    Layer { name: "gl", uses: &["error"] },
    Layer { name: "picking", uses: &["error", "gl"] },
    Layer { name: "picking::more", uses: &["error", "gl", "picking"] },
    Layer { name: "scene", uses: &["error", "gl", "picking", "picking::more"] },
    Layer { name: "tools", uses: &[] },
    Layer { name: "tools::output", uses: &[] },
    Layer { name: "tools::inspector", uses: &["error", "gl", "picking", "picking::more"] },
    Layer { name: "load", uses: &["error", "gl", "tools::inspector"] },
    Layer {
        name: "tools::host",
        uses: &["error", "gl", "picking", "picking::more", "tools::output", "tools::inspector"],
    },
    Layer { name: "lesson", uses: &[] },
    Layer {
        name: "tools::learn",
        uses: &["gl", "picking", "scene", "tools::output", "tools::inspector"],
    },
    Layer {
        name: "program",
        uses: &["error", "gl", "picking", "picking::more", "scene", "tools::host"],
    },
    Layer {
        name: "tools::app",
        uses: &[
            "error",
            "gl",
            "picking",
            "picking::more",
            "scene",
            "tools::output",
            "tools::inspector",
            "tools::host",
            "tools::learn",
            "program",
        ],
    },
    Layer { name: "main", uses: &[] },
];

fn imports() -> Imports {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let imports = sources::imports(&sources::read_modules(&src, "crate"));
    assert!(imports.values().flatten().count() > 300, "the source was not understood");
    imports
}

fn layer_of(module: &str) -> &'static Layer {
    // lib.rs only passes names on, as tools/mod.rs does.
    let module = module.strip_prefix("crate::").unwrap_or("tools");
    let contains_module =
        |layer: &&Layer| format!("{module}::").starts_with(&format!("{}::", layer.name));
    let layer = LAYERS.iter().filter(contains_module).max_by_key(|layer| layer.name.len());
    layer.unwrap_or_else(|| panic!("{module} is in no layer: add it to LAYERS"))
}

#[test]
fn a_layer_uses_only_layers_below_it() {
    for (index, layer) in LAYERS.iter().enumerate() {
        for name in layer.uses {
            let is_below = LAYERS[..index].iter().any(|lower| lower.name == *name);
            assert!(is_below, "{} uses {name}", layer.name);
        }
    }
}

#[test]
fn every_file_uses_only_what_its_layer_may() {
    let mut faults = Vec::new();
    for (module, used) in imports() {
        let layer = layer_of(&module);
        for other in used {
            let other_layer = layer_of(&other).name;
            if other_layer != layer.name && !layer.uses.contains(&other_layer) {
                faults.push(format!("{module} uses {other}"));
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn no_two_files_import_each_other() {
    let imports = imports();
    let mut pairs = Vec::new();
    for (module, used) in &imports {
        for other in used {
            if module < other && imports[other].contains(module) {
                pairs.push(format!("{module} and {other}"));
            }
        }
    }
    assert!(pairs.is_empty(), "\n{}", pairs.join("\n"));
}
