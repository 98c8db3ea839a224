//! Writes the OpenGL 1.1 bindings that `src/gl` includes.
//!
//! The `gl` crate binds the core profile, which has no selection. Commands that it has are
//! taken from it, the others are generated, and each becomes a method of `Gl`.

use gl_generator::{Api, Binding, Cmd, Fallbacks, GlobalGenerator, Profile, Registry};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// One row of [`COMMANDS`].
struct Row {
    /// Names with spaces between them. `Color` stands for `Color3f`, `Color4ubv` and so on.
    families: &'static str,
    /// How a watcher is told of it: as a call of this `Kind`, or as this part of a vertex.
    /// Both are in `src/gl/seen.rs`.
    kind: &'static str,
    /// The method's body, where `CALL` is the GL call itself. The other functions are in `src/gl`.
    body: &'static str,
}

const fn row(families: &'static str, kind: &'static str, body: &'static str) -> Row {
    Row { families, kind, body }
}

/// What each GL command is. Any other is a `Query` or an `Other`, and its body is `CALL`.
#[rustfmt::skip]
const COMMANDS: &[Row] = &[
    row("Vertex",                     "Vertex",   "CALL"),
    row("Normal",                     "Normal",   "CALL"),
    row("Color",                      "Color",    "self.note_color(); CALL"),
    row("TexCoord",                   "TexCoord", "self.note(Note::TextureCoordinates); CALL"),
    row("Material",                   "Material", "CALL"),

    row("Begin",                      "Draw",     "self.before_begin(mode); CALL"),
    row("Rect",                       "Draw",     "self.before_shape(QUADS); CALL"),
    row("RasterPos",                  "Draw",     "CALL"),
    row("EvalMesh",                   "Draw",     "CALL"),
    row("DrawArrays DrawElements",    "Draw",     "self.before_shape(mode); if self.may_read_arrays() { CALL }"),
    row("End",                        "InShape",  "self.before_end(); CALL"),
    row("ArrayElement",               "InShape",  "if self.may_read_arrays() { CALL }"),
    row("EdgeFlag Index",             "InShape",  "CALL"),
    row("EvalCoord EvalPoint",        "InShape",  "CALL"),

    row("InitNames LoadName",         "Name",     "self.note_name(); CALL"),
    row("PushName PopName",           "Name",     "self.note_name(); CALL"),

    row("LoadIdentity LoadMatrix",    "Matrix",   "self.note_matrix_load(); CALL"),
    row("MultMatrix Ortho Frustum",   "Matrix",   "CALL"),
    row("Translate Rotate Scale",     "Matrix",   "CALL"),
    row("PushMatrix PopMatrix",       "Matrix",   "CALL"),

    // This comes first, or its s would be taken for the suffix of a type.
    row("CallLists",                  "List",     "self.check_arrays(); self.note_list_call(None); CALL"),
    row("CallList",                   "List",     "self.check_arrays(); self.note_list_call(Some(list)); CALL"),
    row("NewList",                    "Other",    "self.note_new_list(list); self.keep_list(list, mode); CALL"),
    row("EndList",                    "Other",    "self.note_end_list(); self.end_list(); CALL"),
    row("DeleteLists",                "Other",    "self.forget_lists(list, range); CALL"),

    row("EnableClientState",          "Array",    "self.note_array(array); CALL"),
    row("InterleavedArrays",          "Array",    "self.note_interleaved(format); CALL"),
    row("PopClientAttrib",            "Array",    "self.note_arrays_restored(); CALL"),
    row("PushClientAttrib",           "Array",    "CALL"),
    row("DisableClientState",         "Array",    "CALL"),
    row("VertexPointer ColorPointer", "Array",    "CALL"),
    row("NormalPointer IndexPointer", "Array",    "CALL"),
    row("TexCoordPointer",            "Array",    "CALL"),
    row("EdgeFlagPointer",            "Array",    "CALL"),

    row("Enable",                     "Other",    "self.note_enable(cap); if self.may_enable(cap) { CALL }"),
    row("Disable",                    "Other",    "self.note_test(cap, false); CALL"),
    row("Clear",                      "Other",    "self.note_clear(mask); self.before_clear(); CALL"),
    row("ColorMask",                  "Other",    "self.note_color_mask([red, green, blue]); CALL"),
    row("DepthFunc",                  "Other",    "self.note_depth_function(func); CALL"),
    row("DepthMask",                  "Other",    "self.note_depth_mask(flag); CALL"),
    row("MatrixMode",                 "Other",    "self.note_matrix_mode(mode); CALL"),
    row("RenderMode",                 "Other",    "self.note(Note::RenderMode); CALL"),
    row("Scissor",                    "Other",    "self.note(Note::Scissor); CALL"),
    row("Viewport",                   "Other",    "self.note_viewport([x, y, width, height]); CALL"),
    row("DrawBuffer",                 "Other",    "let buf = self.color_buffer(buf); CALL"),
    row("ReadBuffer",                 "Other",    "let src = self.color_buffer(src); CALL"),
    row("GetError",                   "Query",    "self.next_error(|| CALL)"),
];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let all = Registry::new(Api::Gl, (1, 1), Profile::Compatibility, Fallbacks::None, []);
    let core = Registry::new(Api::Gl, (4, 6), Profile::Core, Fallbacks::None, []);
    write_legacy(&all, &core, &out.join("legacy.rs"))?;
    write_constants(&all, &out.join("constants.rs"))?;
    write_methods(&all, &core, &out.join("methods.rs"))
}

/// Whether the `gl` crate has this command.
fn is_in_core(cmd: &Cmd, core: &Registry) -> bool {
    // This one was left out of the core profile until 4.3 brought it back.
    cmd.proto.ident != "GetPointerv" && core.cmds.iter().any(|other| other.proto == cmd.proto)
}

/// Bindings for the commands that the `gl` crate lacks.
fn write_legacy(all: &Registry, core: &Registry, path: &Path) -> io::Result<()> {
    let mut legacy = all.clone();
    legacy.cmds.retain(|cmd| !is_in_core(cmd, core));
    legacy.enums.clear();
    let mut code = Vec::new();
    legacy.write_bindings(GlobalGenerator, &mut code)?;
    // The generator's one example would count as an ignored test of ours.
    fs::write(path, String::from_utf8_lossy(&code).replace("~~~ignore", "~~~text"))
}

fn write_constants(all: &Registry, path: &Path) -> io::Result<()> {
    let mut constants = String::new();
    let mut names = String::new();
    for item in &all.enums {
        let (name, ty, value) = (&item.ident, &item.ty, &item.value);
        constants += &format!("/// `GL_{name}`\npub const {name}: {ty} = {value};\n");
        names += &format!("({value}, \"GL_{name}\"),\n");
    }
    fs::write(path, format!("{constants}const NAMES: &[(GLenum, &str)] = &[{names}];"))
}

fn write_methods(all: &Registry, core: &Registry, path: &Path) -> io::Result<()> {
    let mut loads = String::new();
    let mut methods = String::new();
    for cmd in &all.cmds {
        let module = if is_in_core(cmd, core) { "::gl" } else { "legacy" };
        let function = format!("{module}::{}", cmd.proto.ident);
        loads += &format!("{function}::load_with(&mut *loader); all &= {function}::is_loaded();\n");
        methods += &method(cmd, &function);
    }
    let code = format!(
        "/// Finds every function, and says whether the driver has them all.
        pub(super) fn load_all(loader: &mut dyn FnMut(&'static str) -> *const c_void) -> bool {{
            let mut all = true; {loads} all
        }}
        #[allow(non_snake_case, clippy::all, clippy::undocumented_unsafe_blocks)]
        impl Gl {{ {methods} }}"
    );
    fs::write(path, code)
}

/// What the table and its name say of a command.
struct Command<'a> {
    name: &'a str,
    family: &'a str,
    kind: &'static str,
    body: &'static str,
    suffix: Suffix,
}

/// The end of a name, such as the `3ubv` of `Color3ubv`.
#[derive(Default)]
struct Suffix {
    /// How many numbers the command takes.
    count: Option<u32>,
    /// The value of their type that stands for a full colour.
    full_color: f64,
}

impl Command<'_> {
    fn named(name: &str) -> Command<'_> {
        for row in COMMANDS {
            for family in row.families.split(' ') {
                if let Some(suffix) = name.strip_prefix(family).and_then(Suffix::parse) {
                    return Command { name, family, kind: row.kind, body: row.body, suffix };
                }
            }
        }
        let is_query = name.starts_with("Get") || name.starts_with("Is");
        let kind = if is_query { "Query" } else { "Other" };
        Command { name, family: name, kind, body: "CALL", suffix: Suffix::default() }
    }

    /// How many numbers it reads through a pointer, where its name tells.
    fn array_length(&self) -> Option<u32> {
        match self.family {
            "LoadMatrix" | "MultMatrix" => Some(16),
            "Vertex" | "Normal" | "Color" | "TexCoord" | "RasterPos" => self.suffix.count,
            _ => None,
        }
    }
}

impl Suffix {
    /// `None` unless the text is a count, a type and a `v`, each of which may be missing.
    fn parse(text: &str) -> Option<Suffix> {
        let count = text.chars().next().and_then(|digit| digit.to_digit(10));
        let full_color = match text.trim_start_matches(char::is_numeric).trim_end_matches('v') {
            "" | "f" | "d" => 1.0,
            "b" => i8::MAX.into(),
            "ub" => u8::MAX.into(),
            "s" => i16::MAX.into(),
            "us" => u16::MAX.into(),
            "i" => i32::MAX.into(),
            "ui" => u32::MAX.into(),
            _ => return None,
        };
        Some(Suffix { count, full_color })
    }
}

/// One parameter, as Rust code for each place where it stands.
struct Parameter {
    /// In the method's signature.
    declared: String,
    /// In the GL call.
    passed: String,
    /// As an `Arg`, for a watcher.
    told: String,
    /// As a list of `f64`.
    numbers: String,
}

impl Parameter {
    fn new(binding: &Binding, array_length: Option<u32>) -> Parameter {
        let name = &binding.ident;
        let ty = plain_type(&binding.ty);
        if let Some(length) = array_length
            && let Some(number) = ty.strip_prefix("*const ")
        {
            // A reference to an array is safe, where a pointer is not.
            return Parameter {
                declared: format!("{name}: &[{number}; {length}]"),
                passed: format!("{name}.as_ptr()"),
                told: format!("Arg::Numbers({name}.map(f64::from).into())"),
                numbers: (0..length).map(|index| format!("{name}[{index}] as f64, ")).collect(),
            };
        }
        let told = match ty.as_str() {
            "GLenum" => format!("Arg::Enum({name})"),
            "GLbitfield" => format!("Arg::Bits({name})"),
            _ if ty.contains('*') => format!("Arg::Pointer({name} as *const c_void)"),
            _ => format!("Arg::Number({name} as f64)"),
        };
        let numbers = format!("{name} as f64");
        Parameter { declared: format!("{name}: {ty}"), passed: name.clone(), told, numbers }
    }
}

/// One part of each parameter, with commas between them.
fn list(parameters: &[Parameter], part: fn(&Parameter) -> &str) -> String {
    parameters.iter().map(part).collect::<Vec<_>>().join(", ")
}

/// One command as a method. It is safe unless it takes a pointer of unknown length.
fn method(cmd: &Cmd, function: &str) -> String {
    let command = Command::named(&cmd.proto.ident);
    let name = command.name;
    let parameters: Vec<_> =
        cmd.params.iter().map(|binding| Parameter::new(binding, command.array_length())).collect();
    let declared = list(&parameters, |parameter| &parameter.declared);
    let passed = list(&parameters, |parameter| &parameter.passed);
    let returns = plain_type(&cmd.proto.ty);

    let tell_call = tell_call(&command, &parameters);
    let body = command.body.replace("CALL", &format!("unsafe {{ {function}({passed}) }}"));
    let returns_number = returns.starts_with("GL");
    let tell_result =
        if returns_number { "self.tell(|| Seen::Returned(result as i64));" } else { "" };
    let visibility = if declared.contains('*') {
        "///\n/// # Safety\n\
         /// Each pointer must be valid for all that GL does with it, now or later.\n\
         pub unsafe"
    } else {
        "pub"
    };
    format!(
        "#[inline]\n/// `gl{name}`\n{visibility} fn {name}(&self, {declared}) -> {returns} {{
            if self.is_watched() {{ {tell_call} }}
            let result = {{ {body} }};
            {tell_result}
            result
        }}\n"
    )
}

/// The code that tells a watcher of the call.
fn tell_call(command: &Command, parameters: &[Parameter]) -> String {
    let Command { name, family, kind, .. } = command;
    let args = list(parameters, |parameter| &parameter.told);
    let call = format!(
        "self.tell_call(Call {{
            name: \"gl{name}\", family: \"{family}\", kind: Kind::{kind}, args: vec![{args}]
        }});"
    );
    let numbers = list(parameters, |parameter| &parameter.numbers);
    let part = |one: f64| format!("self.tell(|| Seen::{kind}(padded(&[{numbers}], {one:?})));");
    match *kind {
        "Vertex" | "Normal" | "TexCoord" => part(1.0),
        // A colour outside glBegin has a line of its own in the inspector.
        "Color" => {
            format!("if !self.is_inside_begin() {{ {call} }} {}", part(command.suffix.full_color))
        }
        _ => call,
    }
}

fn plain_type(ty: &str) -> String {
    ty.replace("types::", "").replace("__gl_imports::raw::", "")
}
