//! Writes the OpenGL 1.1 bindings that `src/gl/mod.rs` includes.
//!
//! The `gl` crate binds the core profile, which has no selection. Commands that it has are
//! taken from it, the others are generated, and each becomes a method of `Gl`.

use gl_generator::{Api, Binding, Cmd, Fallbacks, GlobalGenerator, Profile, Registry};
use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let all = Registry::new(Api::Gl, (1, 1), Profile::Compatibility, Fallbacks::None, []);
    let core = Registry::new(Api::Gl, (4, 6), Profile::Core, Fallbacks::None, []);
    let in_core = |cmd: &Cmd| {
        // Left out of the core profile until 4.3 brought it back.
        cmd.proto.ident != "GetPointerv" && core.cmds.iter().any(|c| c.proto == cmd.proto)
    };

    let mut legacy = all.clone();
    legacy.cmds.retain(|cmd| !in_core(cmd));
    legacy.enums.clear();
    let mut bindings = Vec::new();
    legacy.write_bindings(GlobalGenerator, &mut bindings)?;
    // The generator's one example would count as an ignored test of ours.
    fs::write(
        out.join("legacy.rs"),
        String::from_utf8_lossy(&bindings).replace("~~~ignore", "~~~text"),
    )?;

    let (mut constants, mut names) = (String::new(), String::new());
    for item in &all.enums {
        let (name, ty, value) = (&item.ident, &item.ty, &item.value);
        constants += &format!("/// `GL_{name}`\npub const {name}: {ty} = {value};\n");
        names += &format!("({value}, \"GL_{name}\"),\n");
    }
    let (mut loads, mut methods) = (String::new(), String::new());
    for cmd in &all.cmds {
        let home = if in_core(cmd) { "::gl" } else { "legacy" };
        let path = format!("{home}::{}", cmd.proto.ident);
        loads += &format!("{path}::load_with(&mut *loader); all &= {path}::is_loaded();\n");
        methods += &method(cmd, &path);
    }
    let code = format!(
        "{constants}
        const ENUM_NAMES: &[(GLenum, &str)] = &[{names}];
        fn load_all(loader: &mut dyn FnMut(&'static str) -> *const c_void) -> bool {{
            let mut all = true; {loads} all
        }}
        #[allow(non_snake_case, clippy::all, clippy::undocumented_unsafe_blocks)]
        impl Gl {{ {methods} }}"
    );
    fs::write(out.join("commands.rs"), code)
}

/// One command as a method. It is safe unless it takes a pointer of unknown length.
fn method(cmd: &Cmd, path: &str) -> String {
    let name = &cmd.proto.ident;
    let (mut params, mut args, mut logged) = (String::new(), String::new(), String::new());
    let mut numbers = Vec::new();
    for Binding { ident, ty, .. } in &cmd.params {
        let mut ty = plain(ty);
        let (mut arg, mut log) = (ident.clone(), format!("Arg::Number({ident} as f64)"));
        numbers.push(format!("{ident} as f64"));
        if let Some(length) = array_length(name) {
            ty = format!("&[{}; {length}]", ty.trim_start_matches("*const "));
            arg = format!("{ident}.as_ptr()");
            log = format!("Arg::Numbers({ident}.map(f64::from).into())");
            numbers = (0..length).map(|index| format!("{ident}[{index}] as f64")).collect();
        } else if ty.contains('*') {
            log = format!("Arg::Pointer({ident} as *const c_void)");
        } else if ty == "GLenum" {
            log = format!("Arg::Enum({ident})");
        } else if ty == "GLbitfield" {
            log = format!("Arg::Bits({ident})");
        }
        params += &format!("{ident}: {ty}, ");
        args += &format!("{arg}, ");
        logged += &format!("{log}, ");
    }
    let told = format!("self.tell_call(\"gl{name}\", vec![{logged}])");
    let mut tell = if draws(name) { format!("self.tell_geometry(&{told});") } else { told + ";" };
    if let Some((seen, divisor)) = vertex_part(name) {
        let part =
            format!("self.tell(|| Seen::{seen}(padded(&[{}], {divisor:?})));", numbers.join(", "));
        // A colour outside glBegin has a line of its own in the inspector.
        tell = if seen == "Color" {
            format!("if !self.is_inside_begin() {{ {tell} }} {part}")
        } else {
            part
        };
    }
    let returns = plain(&cmd.proto.ty);
    let call = match name.as_str() {
        "GetError" => format!("self.next_error(|| unsafe {{ {path}() }})"),
        "ArrayElement" | "DrawArrays" | "DrawElements" => {
            format!("if self.may_read_arrays() {{ unsafe {{ {path}({args}) }} }}")
        }
        "DrawBuffer" => format!("unsafe {{ {path}(self.color_buffer(buf)) }}"),
        "ReadBuffer" => format!("unsafe {{ {path}(self.color_buffer(src)) }}"),
        "Enable" => format!("if self.may_enable(cap) {{ unsafe {{ {path}({args}) }} }}"),
        _ => format!("unsafe {{ {path}({args}) }}"),
    };
    let note = note(name);
    let tell_result =
        if returns.starts_with("GL") { "self.tell(|| Seen::Returned(result as i64));" } else { "" };
    let (safety, qualifier) = if params.contains('*') {
        (
            "\n///\n/// # Safety\n/// Each pointer must be valid for all that GL does with it, now or later.",
            "unsafe",
        )
    } else {
        ("", "")
    };
    format!(
        "/// `gl{name}`{safety}
        #[inline]
        pub {qualifier} fn {name}(&self, {params}) -> {returns} {{
            if self.is_watched() {{ {tell} }}
            {note}
            let result = {call};
            {tell_result}
            result
        }}\n"
    )
}

/// What a method notes before its call. See `src/gl/notes.rs` and `src/gl/arrays.rs`.
fn note(name: &str) -> &'static str {
    match name {
        _ if name.starts_with("Color3") || name.starts_with("Color4") => "self.note_color();",
        _ if name.starts_with("TexCoord") => "self.note(notes::Notes::TEXTURE_COORDINATES);",
        _ if name.starts_with("Rect") => "self.note_geometry(TRIANGLES);",
        _ if name.starts_with("RasterPos") => "self.note_geometry(POINTS);",
        "Begin" => "self.check_arrays(); self.note_geometry(mode); self.note_begin(true);",
        "End" => "self.note_begin(false);",
        "DrawArrays" | "DrawElements" => "self.note_geometry(mode);",
        "CallList" => "self.check_arrays(); self.note_list_call(Some(list));",
        "CallLists" => "self.check_arrays(); self.note_list_call(None);",
        "NewList" => "self.note_new_list(list); self.keep_list(list, mode);",
        "EndList" => "self.note_end_list(); self.end_list();",
        "DeleteLists" => "self.forget_lists(list, range);",
        "Enable" => "self.note_array(cap); self.note_switch(cap, true);",
        "Disable" => "self.note_switch(cap, false);",
        "EnableClientState" => "self.note_array(array);",
        "InterleavedArrays" => {
            "if format >= T2F_V3F { self.note(notes::Notes::TEXTURE_COORDINATES); }"
        }
        "PopClientAttrib" => "self.note_arrays_restored();",
        "DepthMask" => "self.note_depth_mask(flag);",
        "DepthFunc" => "self.note_depth_function(func);",
        "ColorMask" => "self.note_color_mask([red, green, blue]);",
        "Clear" => "self.note_clear(mask);",
        "Scissor" => "self.note_scissor([x, y, width, height]);",
        "InitNames" | "LoadName" | "PopName" | "PushName" => "self.note_name();",
        "LoadIdentity" | "LoadMatrixd" | "LoadMatrixf" => "self.note_matrix_load();",
        "MatrixMode" => "self.note_matrix_mode(mode);",
        "RenderMode" => "self.note(notes::Notes::RENDER_MODE);",
        "Viewport" => "self.note_viewport([x, y, width, height]);",
        _ => "",
    }
}

/// Whether a command begins, ends or draws geometry, other than by one vertex.
fn draws(name: &str) -> bool {
    let starts = ["Rect", "RasterPos", "Eval", "DrawArrays", "DrawElements", "ArrayElement"];
    ["Begin", "End", "CallLists"].contains(&name) || starts.iter().any(|it| name.starts_with(it))
}

/// For a command that gives a vertex or one of its attributes: which, and the number that means 1.
fn vertex_part(name: &str) -> Option<(&'static str, f64)> {
    let part =
        ["Vertex", "Normal", "Color", "TexCoord"].into_iter().find(|it| name.starts_with(it))?;
    let kind = name[part.len()..].strip_prefix(['1', '2', '3', '4'])?.trim_end_matches('v');
    let one = match kind {
        _ if part != "Color" => 1.0,
        "b" => i8::MAX.into(),
        "ub" => u8::MAX.into(),
        "s" => i16::MAX.into(),
        "us" => u16::MAX.into(),
        "i" => i32::MAX.into(),
        "ui" => u32::MAX.into(),
        _ => 1.0,
    };
    Some((part, one))
}

/// How many numbers a command reads through its one pointer, where its name tells.
fn array_length(name: &str) -> Option<u32> {
    if name.starts_with("LoadMatrix") || name.starts_with("MultMatrix") {
        return Some(16);
    }
    let rest = ["Vertex", "Normal", "Color", "TexCoord", "RasterPos"]
        .iter()
        .find_map(|prefix| name.strip_prefix(prefix))?;
    rest.strip_suffix('v')?.chars().next()?.to_digit(10)
}

fn plain(ty: &str) -> String {
    ty.replace("types::", "").replace("__gl_imports::raw::", "")
}
