//! A Wayland program to drag a file from. Its window covers the kiosk until the drag has begun.

use crate::common::x11::Window;
use std::fs::File;
use std::io::Write;
use std::os::{fd::AsFd, unix::net::UnixStream};
use std::path::Path;
use std::time::Duration;
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_data_device_manager::{DndAction, WlDataDeviceManager};
use wayland_client::protocol::{wl_buffer::WlBuffer, wl_compositor::WlCompositor};
use wayland_client::protocol::{
    wl_data_device::WlDataDevice, wl_data_offer::WlDataOffer, wl_seat::WlSeat,
};
use wayland_client::protocol::{wl_data_source as source, wl_pointer as pointer, wl_registry};
use wayland_client::protocol::{wl_shm, wl_shm_pool::WlShmPool, wl_surface::WlSurface};
use wayland_client::{Connection, Dispatch, Proxy, QueueHandle, delegate_noop};
use wayland_protocols::xdg::shell::client::{xdg_surface, xdg_toplevel, xdg_wm_base};

#[derive(Default)]
struct Seen {
    uri: String,
    configure: Option<u32>,
    entered: bool,
    press: Option<u32>,
    accepted: bool,
    finished: bool,
}

/// Drags `file` onto `window`, in a compositor of 400×240 that listens at `socket`.
pub fn drop_on(window: &Window, socket: &Path, file: &Path) {
    let connection = Connection::from_socket(UnixStream::connect(socket).unwrap()).unwrap();
    let (globals, mut events) = registry_queue_init(&connection).unwrap();
    let queue = &events.handle();
    let mut seen = Seen { uri: crate::x_client::uri_line(file), ..Seen::default() };
    // The pointer keeps moving meanwhile, as Weston looks at what is under it only when it moves.
    let mut wait = |until: fn(&Seen) -> Option<u32>| {
        let found = (0..600).find_map(|turn| {
            events.roundtrip(&mut seen).unwrap();
            window.xdotool(&format!("mousemove {} 100", 100 + turn % 2));
            std::thread::sleep(Duration::from_millis(20));
            until(&seen)
        });
        found.expect("the drag went no further")
    };

    let surface =
        globals.bind::<WlCompositor, _, _>(queue, 1..=1, ()).unwrap().create_surface(queue, ());
    let shell: xdg_wm_base::XdgWmBase = globals.bind(queue, 1..=1, ()).unwrap();
    let role = shell.get_xdg_surface(&surface, queue, ());
    let toplevel = role.get_toplevel(queue, ());
    surface.commit();
    role.ack_configure(wait(|seen| seen.configure));
    let pixels = tempfile::tempfile().unwrap();
    pixels.set_len(400 * 240 * 4).unwrap();
    let memory: wl_shm::WlShm = globals.bind(queue, 1..=1, ()).unwrap();
    let pool = memory.create_pool(pixels.as_fd(), 400 * 240 * 4, queue, ());
    let buffer = pool.create_buffer(0, 400, 240, 400 * 4, wl_shm::Format::Xrgb8888, queue, ());
    surface.attach(Some(&buffer), 0, 0);
    surface.commit();

    let seat: WlSeat = globals.bind(queue, 1..=1, ()).unwrap();
    seat.get_pointer(queue, ());
    let manager: WlDataDeviceManager = globals.bind(queue, 3..=3, ()).unwrap();
    let dragged = manager.create_data_source(queue, ());
    dragged.offer("text/uri-list".into());
    dragged.set_actions(DndAction::Copy);
    wait(|seen| seen.entered.then_some(0));
    window.xdotool("mousedown 1");
    let press = wait(|seen| seen.press);
    let device = manager.get_data_device(&seat, queue, ());
    device.start_drag(Some(&dragged), &surface, None, press);
    toplevel.destroy();
    role.destroy();
    wait(|seen| seen.accepted.then_some(0));
    window.xdotool("mouseup 1");
    wait(|seen| seen.finished.then_some(0));
}

/// Says what `Seen` does with one kind of object's events.
macro_rules! on {
    ($object:ty, $data:ty, |$seen:ident| $($event:pat => $action:expr),*) => {
        impl Dispatch<$object, $data> for Seen {
            fn event(
                $seen: &mut Self,
                _: &$object,
                event: <$object as Proxy>::Event,
                _: &$data,
                _: &Connection,
                _: &QueueHandle<Self>,
            ) {
                match event { $($event => $action,)* _ => {} }
            }
        }
    };
}

on!(xdg_surface::XdgSurface, (), |seen|
    xdg_surface::Event::Configure { serial } => seen.configure = Some(serial));
on!(pointer::WlPointer, (), |seen|
    pointer::Event::Enter { .. } => seen.entered = true,
    pointer::Event::Button { serial, .. } => seen.press = Some(serial));
on!(source::WlDataSource, (), |seen|
    source::Event::Target { mime_type } => seen.accepted = mime_type.is_some(),
    source::Event::Send { fd, .. } => File::from(fd).write_all(seen.uri.as_bytes()).unwrap(),
    source::Event::DndFinished => seen.finished = true);
on!(wl_registry::WlRegistry, GlobalListContents, |_seen|);

impl Dispatch<WlDataDevice, ()> for Seen {
    fn event(
        _: &mut Self,
        _: &WlDataDevice,
        _: <WlDataDevice as Proxy>::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }

    wayland_client::event_created_child!(Seen, WlDataDevice, [0 => (WlDataOffer, ())]);
}

macro_rules! ignore {
    ($($object:ty),*) => { $(delegate_noop!(Seen: ignore $object);)* };
}
ignore!(WlCompositor, WlSurface, wl_shm::WlShm, WlShmPool, WlBuffer, WlSeat);
ignore!(WlDataDeviceManager, WlDataOffer, xdg_wm_base::XdgWmBase, xdg_toplevel::XdgToplevel);
