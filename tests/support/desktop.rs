//! The real binary in a real window, on a private X server. Needs Xvfb, xdotool and a Vulkan driver.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use bevy::math::Vec2;
use x11rb::{
    connection::Connection,
    protocol::xproto::{ConnectionExt, ImageFormat, InputFocus},
    rust_connection::RustConnection,
};

/// Colours to look for: the brightest button, a panel, and a yellow city.
pub const GO: u32 = 0x5fe0b7;
pub const PANEL: u32 = 0x1f1a1c;
pub const YELLOW: u32 = 0xffd04d;

/// A process that is killed when this is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desktop {
    connection: RustConnection,
    display: String,
    _server: Running,
}

/// Polls until `done`, and returns how long that took. `None` if it never was.
pub fn wait_until(patience: Duration, mut done: impl FnMut() -> bool) -> Option<Duration> {
    let start = Instant::now();
    while !done() {
        if start.elapsed() > patience {
            return None;
        }
        sleep(Duration::from_millis(10));
    }
    Some(start.elapsed())
}

impl Desktop {
    /// A screen of 1600 x 900, on which the window lies exactly.
    pub fn start() -> Self {
        let mut command = Command::new("Xvfb");
        command.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1600x900x24",
            "-nolisten",
            "tcp",
        ]);
        let mut server = Running(
            command
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb is installed"),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap())
            .read_line(&mut number)
            .unwrap();
        let display = format!(":{}", number.trim());
        Self {
            connection: x11rb::connect(Some(&display)).unwrap().0,
            display,
            _server: server,
        }
    }

    pub fn cordon(&self, home: &Path) -> Command {
        self.command(Path::new(env!("CARGO_BIN_EXE_cordon")), home)
    }

    pub fn command(&self, program: &Path, home: &Path) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env("CORDON_HOME", home)
            .env("XDG_RUNTIME_DIR", home)
            .env("LANGUAGE", "en")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    /// Moves the pointer and clicks at once, as a quick player does.
    pub fn click(&self, at: Vec2) {
        self.click_and_hold(at, Duration::ZERO);
    }

    pub fn click_and_hold(&self, at: Vec2, held: Duration) {
        let [x, y] = at
            .to_array()
            .map(|coordinate| coordinate.round().to_string());
        let status = Command::new("xdotool")
            .args([
                "mousemove",
                &x,
                &y,
                "mousedown",
                "1",
                "sleep",
                &held.as_secs_f32().to_string(),
                "mouseup",
                "1",
            ])
            .env("DISPLAY", &self.display)
            .status();
        assert!(status.expect("xdotool is installed").success());
    }

    /// Slides the pointer there from a little to the left, as a hand does.
    pub fn glide_to(&self, at: Vec2) {
        let (root, at) = (self.connection.setup().roots[0].root, at.as_i16vec2());
        for short in (0..12).rev() {
            let warp =
                self.connection
                    .warp_pointer(x11rb::NONE, root, 0, 0, 0, 0, at.x - 2 * short, at.y);
            warp.unwrap().check().unwrap();
            std::thread::sleep(Duration::from_millis(25));
        }
    }

    /// Puts the pointer in the middle of the screen, clear of the menu's buttons.
    pub fn centre_the_pointer(&self) {
        let root = self.connection.setup().roots[0].root;
        let warp = self
            .connection
            .warp_pointer(x11rb::NONE, root, 0, 0, 0, 0, 800, 450);
        warp.unwrap().check().unwrap();
    }

    /// By xdotool's name for it.
    pub fn key(&self, key: &str) {
        // With no window manager, nothing else gives the keyboard to the window under the pointer.
        let root = self.connection.setup().roots[0].root;
        let pointer = self.connection.query_pointer(root).unwrap().reply();
        let window = pointer.unwrap().child;
        let focus =
            self.connection
                .set_input_focus(InputFocus::PARENT, window, x11rb::CURRENT_TIME);
        // It fails while the window is not yet on the screen.
        focus.unwrap().check().ok();
        let status = Command::new("xdotool")
            .args(["key", key])
            .env("DISPLAY", &self.display)
            .status();
        assert!(status.expect("xdotool is installed").success());
    }

    /// Whether the area around `at` has a patch of the colour `0xRRGGBB`.
    pub fn shows(&self, at: Vec2, colour: u32) -> bool {
        let root = self.connection.setup().roots[0].root;
        let corner = (at - 8.0).as_i16vec2();
        let image = self
            .connection
            .get_image(ImageFormat::Z_PIXMAP, root, corner.x, corner.y, 16, 16, !0)
            .unwrap()
            .reply()
            .unwrap();
        let near = |pixel: &&[u8]| {
            (0..3).all(|channel| pixel[channel].abs_diff(colour.to_le_bytes()[channel]) < 6)
        };
        image.data.chunks(4).filter(near).count() >= 12
    }
}
