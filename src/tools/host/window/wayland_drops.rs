//! Files dropped on a Wayland window. winit 0.30 reports drops on every system but this one.

use percent_encoding::percent_decode_str;
use std::ffi::OsString;
use std::io::Read;
use std::os::fd::AsFd;
use std::os::unix::{ffi::OsStringExt, net::UnixStream};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::JoinHandle;
use std::time::Duration;
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_callback::{self, WlCallback};
use wayland_client::protocol::wl_data_device::{self, WlDataDevice};
use wayland_client::protocol::wl_data_device_manager::{DndAction, WlDataDeviceManager};
use wayland_client::protocol::wl_data_offer::{self, WlDataOffer};
use wayland_client::protocol::{wl_registry, wl_registry::WlRegistry, wl_seat::WlSeat};
use wayland_client::{Connection, Dispatch, Proxy, QueueHandle, backend::Backend};
use winit::event_loop::{EventLoop, EventLoopProxy, OwnedDisplayHandle};
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

const URI_LIST: &str = "text/uri-list";
/// Limits on the program that the drag came from.
const MAX_WAIT: Duration = Duration::from_secs(5);
const MAX_LIST_BYTES: u64 = 1024 * 1024;

/// While this lives, a thread sends each dropped file to the event loop.
pub(super) struct FileDrops {
    thread: Option<JoinHandle<()>>,
    queue: Queue,
    connection: Connection,
    // Fields drop in order, and this keeps winit's connection open for the others.
    _desktop: OwnedDisplayHandle,
}

type Queue = QueueHandle<Listener>;

impl FileDrops {
    /// Gives `None` on X11, and on a compositor that has no drag and drop.
    pub fn listen(events: &EventLoop<PathBuf>) -> Option<FileDrops> {
        let _desktop = events.owned_display_handle();
        let RawDisplayHandle::Wayland(handle) = _desktop.display_handle().ok()?.as_raw() else {
            return None;
        };
        // SAFETY: `_desktop` keeps the display alive until the thread and `connection` are gone.
        let backend = unsafe { Backend::from_foreign_display(handle.display.as_ptr().cast()) };
        let connection = Connection::from_backend(backend);
        let (globals, mut incoming) = registry_queue_init(&connection).ok()?;
        let queue = incoming.handle();
        let seat: WlSeat = globals.bind(&queue, 1..=1, ()).ok()?;
        let manager: WlDataDeviceManager = globals.bind(&queue, 3..=3, ()).ok()?;
        manager.get_data_device(&seat, &queue, ());

        let mut listener = Listener { events: events.create_proxy(), offer: None, done: false };
        let listen = move || {
            while !listener.done {
                if incoming.blocking_dispatch(&mut listener).is_err() {
                    break;
                }
            }
        };
        Some(FileDrops { thread: Some(std::thread::spawn(listen)), queue, connection, _desktop })
    }
}

impl Drop for FileDrops {
    fn drop(&mut self) {
        // The compositor's answer to this wakes the thread, and ends it.
        self.connection.display().sync(&self.queue, ());
        let _ = self.connection.flush();
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

struct Listener {
    events: EventLoopProxy<PathBuf>,
    /// What is being dragged over the window.
    offer: Option<WlDataOffer>,
    done: bool,
}

impl Listener {
    fn set_offer(&mut self, offer: Option<WlDataOffer>) {
        if let Some(old) = std::mem::replace(&mut self.offer, offer) {
            old.destroy();
        }
    }

    fn send_dropped_files(&self, connection: &Connection) {
        if let Some(offer) = &self.offer
            && has_files(offer)
        {
            for file in receive(offer, connection).unwrap_or_default() {
                let _ = self.events.send_event(file);
            }
        }
    }
}

impl Dispatch<WlDataDevice, ()> for Listener {
    fn event(
        this: &mut Self,
        _: &WlDataDevice,
        event: wl_data_device::Event,
        _: &(),
        connection: &Connection,
        _: &Queue,
    ) {
        match event {
            wl_data_device::Event::Enter { serial, id: Some(offer), .. } => {
                offer.accept(serial, has_files(&offer).then(|| URI_LIST.into()));
                offer.set_actions(DndAction::Copy, DndAction::Copy);
                this.set_offer(Some(offer));
            }
            wl_data_device::Event::Drop => {
                this.send_dropped_files(connection);
                this.set_offer(None);
            }
            wl_data_device::Event::Leave => this.set_offer(None),
            // The clipboard is offered here too.
            wl_data_device::Event::Selection { id: Some(clipboard) } => clipboard.destroy(),
            _ => {}
        }
    }

    wayland_client::event_created_child!(Listener, WlDataDevice, [
        wl_data_device::EVT_DATA_OFFER_OPCODE => (WlDataOffer, AtomicBool::new(false)),
    ]);
}

/// An offer's flag says whether it holds files.
impl Dispatch<WlDataOffer, AtomicBool> for Listener {
    fn event(
        _: &mut Self,
        _: &WlDataOffer,
        event: wl_data_offer::Event,
        files: &AtomicBool,
        _: &Connection,
        _: &Queue,
    ) {
        if let wl_data_offer::Event::Offer { mime_type } = event {
            files.fetch_or(mime_type == URI_LIST, Relaxed);
        }
    }
}

impl Dispatch<WlCallback, ()> for Listener {
    fn event(
        this: &mut Self,
        _: &WlCallback,
        _: wl_callback::Event,
        _: &(),
        _: &Connection,
        _: &Queue,
    ) {
        this.done = true;
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for Listener {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &Queue,
    ) {
    }
}

wayland_client::delegate_noop!(Listener: ignore WlSeat);
wayland_client::delegate_noop!(Listener: WlDataDeviceManager);

fn has_files(offer: &WlDataOffer) -> bool {
    offer.data::<AtomicBool>().is_some_and(|files| files.load(Relaxed))
}

/// Asks the program that the drag came from for its files.
fn receive(offer: &WlDataOffer, connection: &Connection) -> Option<Vec<PathBuf>> {
    // Unlike a pipe, a socket can give up on a program that hangs.
    let (reader, writer) = UnixStream::pair().ok()?;
    reader.set_read_timeout(Some(MAX_WAIT)).ok()?;
    offer.receive(URI_LIST.into(), writer.as_fd());
    connection.flush().ok()?;
    drop(writer);
    let mut list = Vec::new();
    reader.take(MAX_LIST_BYTES).read_to_end(&mut list).ok()?;
    offer.finish();
    Some(String::from_utf8_lossy(&list).lines().filter_map(path_from_uri).collect())
}

/// The path in `file:///my%20cat.png`.
fn path_from_uri(uri: &str) -> Option<PathBuf> {
    let host_and_path = uri.strip_prefix("file://")?;
    let path = percent_decode_str(&host_and_path[host_and_path.find('/')?..]).collect();
    Some(OsString::from_vec(path).into())
}

#[test]
fn only_the_uri_of_a_file_gives_a_path() {
    assert_eq!(path_from_uri("file:///my%20f%C3%B6to.png"), Some("/my föto.png".into()));
    assert_eq!(path_from_uri("file://localhost/ö%25"), Some("/ö%".into()));
    assert_eq!(path_from_uri("file:///100%.png"), Some("/100%.png".into()));
    for uri in ["# a comment", "data:image/png", "file://"] {
        assert_eq!(path_from_uri(uri), None, "{uri}");
    }
}
