//! A program with bindings of its own, and OpenGL from after 1.1.
#![cfg(target_os = "linux")]

use crate::common::shapes::METHODS;
use crate::own_bindings::{address, is_old, own};
use crate::squares::*;
use glpick::Method::{Color, Select};
use glpick::picking::select;
use glpick::{Error, Gl, Names, gl, pick};
use glutin::api::egl::{device::Device, display::Display};
use glutin::config::{Api, ConfigSurfaceTypes, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, GlProfile, Version};
use glutin::prelude::*;
use std::ffi::{CString, c_char};

fn use_shader(position: &str, color: &str) {
    let program = own!(glCreateProgram() -> u32);
    for (kind, body) in [
        (::gl::VERTEX_SHADER, format!("gl_Position = {position}; gl_FrontColor = gl_Color;")),
        (::gl::FRAGMENT_SHADER, format!("gl_FragColor = {color};")),
    ] {
        let text = CString::new(format!("void main() {{ {body} }}")).unwrap();
        let shader = own!(glCreateShader(kind => u32) -> u32);
        own!(glShaderSource(shader => u32, 1 => i32, &text.as_ptr() => &*const c_char, 0 => usize));
        own!(glCompileShader(shader => u32));
        own!(glAttachShader(program => u32, shader => u32));
    }
    own!(glLinkProgram(program => u32));
    own!(glUseProgram(program => u32));
}

#[test]
fn a_shader_is_named_only_if_it_changes_the_color() {
    let context = context();
    let gl = context.gl();
    if is_old(gl) {
        return assert_picks_rightly(gl);
    }
    use_shader("ftransform()", "gl_Color");
    assert_picks_rightly(gl);
    for color in ["vec4(1, 0, 0, 1)", "vec4(0, 0, 0, 1)", "gl_Color * 0.6", "gl_Color.grba"] {
        use_shader("ftransform()", color);
        assert_says(click(gl, Color, on(3), |names| draw(gl, names)), "shader");
    }
    use_shader("vec4(gl_Vertex.xy / 400.0, 0, 1)", "gl_Color");
    assert_says(pick(gl, Select, on(2), |names| draw(gl, names)), "a shader that has a matrix");
}

#[test]
fn other_texture_units_and_newer_switches_spoil_nothing() {
    const COLOR_SUM: u32 = 0x8458;
    let context = context();
    let gl = context.gl();
    if is_old(gl) {
        return assert_picks_rightly(gl);
    }
    own!(glActiveTexture(::gl::TEXTURE1 => u32));
    grey_texture(gl);
    own!(glActiveTexture(::gl::TEXTURE0 => u32));
    own!(glSecondaryColor3f(0.1 => f32, 0.0 => f32, 0.0 => f32));
    gl.Enable(COLOR_SUM);
    gl.Enable(::gl::RASTERIZER_DISCARD);
    assert_picks_rightly(gl);
    own!(glActiveTexture(::gl::TEXTURE1 => u32));
    assert_eq!(gl.IsEnabled(gl::TEXTURE_2D), gl::TRUE);
}

#[test]
fn buffers_that_a_color_pass_cannot_read_are_named() {
    let context = context();
    let gl = context.gl();
    if is_old(gl) {
        return assert_picks_rightly(gl);
    }
    let by_color = || click(gl, Color, on(2), |names| draw(gl, names));
    own!(glBindBuffer(::gl::PIXEL_PACK_BUFFER => u32, 1 => u32));
    assert_says(by_color(), "pack buffer");
    own!(glBindBuffer(::gl::PIXEL_PACK_BUFFER => u32, 0 => u32));

    let (target, storage) = (::gl::FRAMEBUFFER, ::gl::RENDERBUFFER);
    own!(glBindFramebufferEXT(target => u32, 1 => u32));
    assert_says(pick(gl, Color, on(2), |names| draw(gl, names)), "framebuffer");
    for samples in [0, crate::integer(gl, ::gl::MAX_SAMPLES).min(4)] {
        for (name, format, place) in [
            (1, gl::RGBA8, ::gl::COLOR_ATTACHMENT0),
            (2, ::gl::DEPTH_COMPONENT24, ::gl::DEPTH_ATTACHMENT),
        ] {
            own!(glBindRenderbufferEXT(storage => u32, name => u32));
            own!(glRenderbufferStorageMultisample(
                storage => u32, samples => i32, format => u32, 400 => i32, 300 => i32
            ));
            own!(glFramebufferRenderbuffer(target => u32, place => u32, storage => u32, name => u32));
        }
        match crate::integer(gl, gl::SAMPLES) {
            0 => assert_picks_rightly(gl),
            _ => assert_eq!(by_color(), Err(Error::Multisampled)),
        }
    }
    own!(glBindFramebufferEXT(::gl::DRAW_FRAMEBUFFER => u32, 0 => u32));
    assert_says(by_color(), "read framebuffer");
}

#[test]
fn rules_hold_for_calls_through_other_bindings() {
    let context = context();
    let gl = context.gl();
    let by_color = |spoil: &dyn Fn()| {
        click(gl, Color, on(3), |names| {
            draw_with(names, |name| {
                spoil();
                square(gl, name);
            })
        })
    };
    assert_says(by_color(&|| own!(glColor3ub(2 => u8, 0 => u8, 0 => u8))), "colours");
    assert_says(by_color(&|| own!(glEnable(gl::LIGHTING => u32))), "lighting");

    let by_select = |fault: &dyn Fn()| {
        click(gl, Select, on(3), |names| {
            fault();
            draw(gl, names);
        })
    };
    let loads_projection = || {
        own!(glMatrixMode(gl::PROJECTION => u32));
        own!(glLoadIdentity());
        own!(glScalef(0.001 => f32, 0.001 => f32, 1.0 => f32));
        own!(glMatrixMode(gl::MODELVIEW => u32));
    };
    assert_says(by_select(&loads_projection), "projection");
    assert_says(
        by_select(&|| own!(glViewport(0 => i32, 0 => i32, 9 => i32, 9 => i32))),
        "viewport",
    );

    let name_inside_begin = |names: &mut Names| {
        own!(glBegin(gl::TRIANGLES => u32));
        names.with(2, |_| {
            [[160.0, 110.0], [240.0, 110.0], [200.0, 190.0]].iter().for_each(|p| gl.Vertex2fv(p))
        });
        own!(glEnd());
    };
    assert_says(click(gl, Select, on(2), name_inside_begin), "glBegin");
    assert_hits(click(gl, Color, on(2), name_inside_begin), &[2]);
}

#[test]
fn running_out_of_memory_is_named_unless_it_was_before_the_pick() {
    let context = context();
    let gl = context.gl();
    if is_old(gl) {
        return assert_picks_rightly(gl);
    }
    let ask_too_much = || {
        let (target, usage) = (::gl::COPY_READ_BUFFER, ::gl::STATIC_DRAW);
        own!(glBindBuffer(target => u32, 1 => u32));
        own!(glBufferData(target => u32, isize::MAX => isize, 0 => usize, usage => u32));
    };
    for method in METHODS {
        assert_eq!(pick(gl, method, on(2), |_| ask_too_much()), Err(Error::OutOfMemory));
        ask_too_much();
        assert_hits(pick(gl, method, on(2), |names| draw(gl, names)), &[2]);
        assert_eq!(gl.GetError(), gl::OUT_OF_MEMORY);
    }
}

/// No query could see this, so only the spread IDs give it away.
#[test]
fn a_color_that_other_bindings_set_and_take_back_is_caught() {
    let context = context();
    let gl = context.gl();
    let outcome = pick(gl, Color, on(3), |names| {
        draw_with(names, |name| {
            own!(glPushAttrib(gl::CURRENT_BIT => u32));
            own!(glColor3ub(2 => u8, 0 => u8, 0 => u8));
            square(gl, name);
            own!(glPopAttrib());
        })
    });
    assert_says(outcome, "colour");
}

#[test]
fn names_through_other_bindings_are_selected_though_no_color_pass_sees_them() {
    let context = context();
    let gl = context.gl();
    let raw = |names: &mut Names| {
        names.with(5, |_| {
            own!(glLoadName(2 => u32));
            square(gl, 2);
        })
    };
    assert_hits(click(gl, Select, on(2), raw), &[2]);
}

#[test]
fn a_programs_own_vertex_buffers_change_no_hit_of_draw_vertices() {
    let context = context();
    let gl = context.gl();
    if is_old(gl) {
        return assert_picks_rightly(gl);
    }
    let draw = |names: &mut Names| {
        for (name, x) in [(1, 9000.0), (2, 200.0)] {
            let triangle = [[x - 40.0, 110.0], [x + 40.0, 110.0], [x, 190.0]];
            names.with(name, |_| gl.draw_vertices(gl::TRIANGLES, &triangle));
        }
    };
    let check = || {
        assert_hits(select::pick(gl, on(2), draw), &[2]);
        assert_hits(select::pick(gl, on(1), draw), &[]);
        for method in METHODS {
            assert_hits(click(gl, method, on(2), draw), &[2]);
        }
    };
    // A triangle that covers the whole view.
    let large = [[-999f32, -999.0], [9999.0, -999.0], [-999.0, 9999.0]];
    let (target, usage) = (::gl::ARRAY_BUFFER, ::gl::STATIC_DRAW);
    own!(glBindBuffer(target => u32, 1 => u32));
    own!(glBufferData(target => u32, 24 => isize, large.as_ptr() => *const [f32; 2], usage => u32));
    check();
    own!(glVertexAttribPointer(0 => u32, 2 => i32, gl::FLOAT => u32, 0 => u8, 0 => i32, 0 => usize));
    own!(glEnableVertexAttribArray(0 => u32));
    check();
    let mut vertex_array = 0;
    own!(glGenVertexArrays(1 => i32, &mut vertex_array => &mut u32));
    own!(glBindVertexArray(vertex_array => u32));
    check();
}

#[test]
fn selection_puts_the_pixels_back_though_a_shader_and_an_unpack_buffer_are_bound() {
    let context = context();
    let gl = context.gl();
    if is_old(gl) {
        return assert_picks_rightly(gl);
    }
    gl.ClearColor(1.0, 1.0, 1.0, 1.0);
    gl.Clear(gl::COLOR_BUFFER_BIT);
    use_shader("ftransform()", "vec4(1, 0, 0, 1)");
    own!(glBindBuffer(::gl::PIXEL_UNPACK_BUFFER => u32, 1 => u32));
    assert_hits(click(gl, Select, on(2), |names| draw(gl, names)), &[2]);
    let mut pixel = [0u8; 4];
    let (x, y) = (on(2).x, on(2).y);
    // SAFETY: one RGBA pixel is four bytes.
    unsafe { gl.ReadPixels(x, y, 1, 1, gl::RGBA, gl::UNSIGNED_BYTE, pixel.as_mut_ptr().cast()) };
    assert_eq!(pixel, [255; 4]);
}

#[test]
fn a_core_context_and_one_that_is_not_current_are_recognised() {
    let is_old = is_old(context().gl());
    let devices = Device::query_devices().unwrap();
    // SAFETY: no native display is passed.
    let mut displays = devices.filter_map(|it| unsafe { Display::with_device(&it, None) }.ok());
    let display = displays.next().unwrap();
    let template = ConfigTemplateBuilder::new().with_api(Api::OPENGL);
    let template = template.with_surface_type(ConfigSurfaceTypes::PBUFFER).build();
    // SAFETY: the template names no window.
    let config = unsafe { display.find_configs(template) }.unwrap().next().unwrap();
    let make_current = |profile, major, minor| {
        let api = ContextApi::OpenGl(Some(Version::new(major, minor)));
        let wish = ContextAttributesBuilder::new().with_profile(profile).with_context_api(api);
        // SAFETY: there is no window.
        let context = unsafe { display.create_context(&config, &wish.build(None)) };
        context.unwrap().make_current_surfaceless().unwrap()
    };
    if !is_old {
        let _core = make_current(GlProfile::Core, 3, 3);
        // SAFETY: the addresses are the driver's.
        let refusal = unsafe { Gl::load(address) }.err();
        assert!(matches!(refusal, Some(Error::NoCompatibility { .. })), "{refusal:?}");
    }
    let context = make_current(GlProfile::Compatibility, 1, 1);
    // SAFETY: the addresses are the driver's, and with no context they do nothing.
    let gl = unsafe { Gl::load(address) }.unwrap();
    let _released = context.make_not_current().unwrap();
    for method in METHODS {
        assert_eq!(pick(&gl, method, on(2), |_| {}), Err(Error::NoContext));
    }
}

#[test]
fn a_slip_through_other_bindings_in_one_object_of_300_never_names_another() {
    let context = context();
    let gl = context.gl();
    let with_slip = |slip: &'static dyn Fn(&Gl)| {
        move |names: &mut Names| {
            for name in 1..=300 {
                names.with(name, |_| {
                    if name == 50 {
                        slip(gl)
                    }
                });
            }
        }
    };
    let color = with_slip(&|gl| {
        own!(glPushAttrib(gl::CURRENT_BIT => u32));
        own!(glColor3ub(199 => u8, 0 => u8, 0 => u8));
        square(gl, 2);
        own!(glPopAttrib());
    });
    assert_says(pick(gl, Color, on(2), color), "no object has");
    let label = with_slip(&|gl| {
        own!(glMatrixMode(gl::PROJECTION => u32));
        own!(glPushMatrix());
        own!(glLoadIdentity());
        gl.Rectf(-0.9, -0.9, -0.8, -0.8);
        own!(glPopMatrix());
        own!(glMatrixMode(gl::MODELVIEW => u32));
    });
    for side in [1, 3] {
        let both = |names: &mut Names| {
            draw(gl, names);
            label(names);
        };
        let region = glpick::Region { width: side, height: side, ..on(2) };
        assert_says(pick(gl, Select, region, both), "a projection of its own");
    }
}

#[test]
fn depth_clamp_and_a_high_texture_unit_do_no_harm_and_an_integer_target_is_named() {
    let context = context();
    let gl = context.gl();
    if is_old(gl) {
        return assert_picks_rightly(gl);
    }
    gl.Enable(::gl::DEPTH_CLAMP);
    own!(glActiveTexture(::gl::TEXTURE8 => u32));
    for method in METHODS {
        assert_hits(pick(gl, method, on(2), |names| draw(gl, names)), &[2]);
    }
    assert_eq!(crate::integer(gl, ::gl::ACTIVE_TEXTURE), ::gl::TEXTURE8 as i32);

    let [mut frame, mut buffer] = [0, 0];
    own!(glGenFramebuffers(1 => i32, &mut frame => &mut u32));
    own!(glGenRenderbuffers(1 => i32, &mut buffer => &mut u32));
    own!(glBindFramebuffer(::gl::FRAMEBUFFER => u32, frame => u32));
    own!(glBindRenderbuffer(::gl::RENDERBUFFER => u32, buffer => u32));
    own!(glRenderbufferStorage(::gl::RENDERBUFFER => u32, ::gl::R32UI => u32, 400 => i32, 300 => i32));
    own!(glFramebufferRenderbuffer(::gl::FRAMEBUFFER => u32, ::gl::COLOR_ATTACHMENT0 => u32, ::gl::RENDERBUFFER => u32, buffer => u32));
    for method in METHODS {
        assert_says(pick(gl, method, on(2), |names| draw(gl, names)), "integer format");
    }
}
