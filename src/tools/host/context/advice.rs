//! What an error advises on each system.

pub(super) const GET_DISPLAY: &str = if cfg!(windows) {
    "Run this while logged in at a desktop, not as a service."
} else if cfg!(target_os = "macos") {
    "Run this from a terminal on the Mac's own desktop."
} else {
    "Run this on a desktop, over `ssh -X`, or under `xvfb-run`."
};

pub(crate) const GET_DRIVER: &str = if cfg!(windows) {
    "Install the driver from your GPU's maker. On Windows on ARM, install Microsoft's \"OpenCL, \
     OpenGL, and Vulkan Compatibility Pack\" from the Microsoft Store. For software rendering, \
     put Mesa's opengl32.dll, and the DLLs that come with it, beside the program, and set \
     GALLIUM_DRIVER=llvmpipe."
} else if cfg!(target_os = "macos") {
    "OpenGL and a software renderer come with macOS. Run this while logged in at the Mac's \
     desktop; in a virtual machine, turn on its graphics acceleration."
} else {
    "Set LIBGL_ALWAYS_SOFTWARE=1 to use Mesa's software renderer, which needs no GPU. To get \
     Mesa: `sudo apt install libegl1 libgl1-mesa-dri` on Debian or Ubuntu, \
     `sudo dnf install mesa-libEGL mesa-dri-drivers` on Fedora, `sudo pacman -S mesa` on Arch."
};
