//! Acts as a file manager and as a settings panel on X11, which xdotool cannot do.

use crate::common::x11::{Window, Xvfb};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::time::{Duration, Instant};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, ClientMessageEvent, ConnectionExt, CreateWindowAux, EventMask, ImageFormat, PropMode,
    SELECTION_NOTIFY_EVENT, SelectionNotifyEvent, SelectionRequestEvent, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT, CURRENT_TIME};

const XDND_VERSION: u32 = 5;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        _XSETTINGS_S0,
        _XSETTINGS_SETTINGS,
        XdndActionCopy,
        XdndDrop,
        XdndEnter,
        XdndFinished,
        XdndPosition,
        XdndSelection,
        uri_list: b"text/uri-list",
    }
}

pub struct XClient {
    x: RustConnection,
    atoms: Atoms,
    pub root: u32,
    own_window: u32,
}

impl XClient {
    pub fn connect(server: &Xvfb) -> XClient {
        let (x, screen) = RustConnection::connect(Some(&server.display)).unwrap();
        let atoms = Atoms::new(&x).unwrap().reply().unwrap();
        let root = x.setup().roots[screen].root;
        // It is one pixel large, and is never shown.
        let own_window = x.generate_id().unwrap();
        let (depth, class, visual) =
            (COPY_DEPTH_FROM_PARENT, WindowClass::INPUT_ONLY, COPY_FROM_PARENT);
        let plain = CreateWindowAux::new();
        x.create_window(depth, own_window, root, 0, 0, 1, 1, 0, class, visual, &plain).unwrap();
        XClient { x, atoms, root, own_window }
    }

    /// What a desktop does when the user chooses another scale. 96 is a factor of 1.
    pub fn set_dpi(&self, dpi: u32) {
        const NAME: &str = "Xft/DPI";
        // In the XSETTINGS format. The serial number must change each time.
        let (little_endian, serial, count) = (0, dpi, 1);
        let mut bytes = [little_endian, serial, count].map(u32::to_le_bytes).concat();
        // The setting: its type, an integer; its name, padded; its serial number; its value.
        bytes.extend([0, 0, NAME.len() as u8, 0]);
        bytes.extend(NAME.bytes().chain([0]));
        bytes.extend([serial, dpi * 1024].map(u32::to_le_bytes).concat());

        let settings = self.atoms._XSETTINGS_SETTINGS;
        let owner = self.own_window;
        self.x.change_property8(PropMode::REPLACE, owner, settings, settings, &bytes).unwrap();
        self.x.set_selection_owner(owner, self.atoms._XSETTINGS_S0, CURRENT_TIME).unwrap();
        self.x.sync().unwrap();
    }

    /// Drags files onto a window by the XDND protocol, and waits until it has taken them.
    pub fn drop_on(&self, window: &Window, files: &[&Path]) {
        let (atoms, source) = (self.atoms, self.own_window);
        let target = window.id.parse().unwrap();
        let (x, y) = (50, 50);
        self.x.set_selection_owner(source, atoms.XdndSelection, CURRENT_TIME).unwrap();
        self.send(target, atoms.XdndEnter, [source, XDND_VERSION << 24, atoms.uri_list, 0, 0]);
        self.send(target, atoms.XdndPosition, [source, 0, x << 16 | y, 0, atoms.XdndActionCopy]);
        loop {
            match self.next_event() {
                Event::SelectionRequest(request) => {
                    self.answer(request, &String::from_iter(files.iter().copied().map(uri_line)));
                    self.send(target, atoms.XdndDrop, [source, 0, 0, 0, 0]);
                }
                Event::ClientMessage(message) if message.type_ == atoms.XdndFinished => return,
                Event::Error(error) => panic!("the X server refused a request: {error:?}"),
                _ => {}
            }
        }
    }

    /// The colour of a window's pixel on a 24-bit screen.
    pub fn color_at(&self, window: &Window, [x, y]: [i16; 2]) -> [u8; 3] {
        let (id, all_planes) = (window.id.parse().unwrap(), u32::MAX);
        let image = self.x.get_image(ImageFormat::Z_PIXMAP, id, x, y, 1, 1, all_planes).unwrap();
        let [blue, green, red, _] = image.reply().unwrap().data.try_into().unwrap();
        [red, green, blue]
    }

    fn send(&self, window: u32, kind: Atom, data: [u32; 5]) {
        let message = ClientMessageEvent::new(u32::BITS as u8, window, kind, data);
        self.x.send_event(false, window, EventMask::NO_EVENT, message).unwrap();
        self.x.flush().unwrap();
    }

    /// Gives a window the text that it has asked for.
    fn answer(&self, request: SelectionRequestEvent, text: &str) {
        let SelectionRequestEvent { time, requestor, selection, target, property, .. } = request;
        let bytes = text.as_bytes();
        self.x.change_property8(PropMode::REPLACE, requestor, property, target, bytes).unwrap();
        let notice = SelectionNotifyEvent {
            response_type: SELECTION_NOTIFY_EVENT,
            sequence: 0,
            time,
            requestor,
            selection,
            target,
            property,
        };
        self.x.send_event(false, requestor, EventMask::NO_EVENT, notice).unwrap();
    }

    fn next_event(&self) -> Event {
        let began = Instant::now();
        loop {
            if let Some(event) = self.x.poll_for_event().unwrap() {
                return event;
            }
            assert!(began.elapsed() < crate::common::x11::TIMEOUT, "the window does not answer");
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

/// A file as a line of a `text/uri-list`.
pub fn uri_line(file: &Path) -> String {
    let mut line = String::from("file://");
    for &byte in file.as_os_str().as_bytes() {
        line += &if byte == b'/' { "/".into() } else { format!("%{byte:02X}") };
    }
    line + "\r\n"
}
