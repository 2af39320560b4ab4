//! Drawing a page with headless Chromium.

use std::fs::{self, File};
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Pixels in the picture for each of the page's.
const SCALE: f32 = 1.5;
/// The width of a phone, and more height than any scene needs.
const WINDOW: (u32, u32) = (400, 1200);
/// The empty space that is kept under the last message, in the picture's pixels.
const MARGIN: u32 = 24;

/// Flags that keep the browser from reaching for the network.
const OFFLINE: [&str; 5] = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
];

pub struct Screenshot {
    frame: png::OutputInfo,
    pixels: Vec<u8>,
}

pub fn draw(browser: &str, html: &str) -> Result<Screenshot> {
    let folder = tempfile::tempdir()?;
    let [page, shot, profile] = ["page.html", "shot.png", "profile"].map(|name| folder.path().join(name));
    fs::write(&page, html)?;

    let mut command = Command::new(browser);
    command.args(["--headless", "--disable-gpu", "--disable-lcd-text", "--hide-scrollbars"]).args(OFFLINE);
    // Chromium refuses to start as root with its sandbox on. The folder belongs to whoever runs this.
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&folder.path().metadata()?) == 0 {
        command.arg("--no-sandbox");
    }
    command.arg(format!("--user-data-dir={}", profile.display()));
    command.arg(format!("--window-size={},{}", WINDOW.0, WINDOW.1));
    command.arg(format!("--force-device-scale-factor={SCALE}"));
    command.arg(format!("--screenshot={}", shot.display())).arg(page);
    let ran = command.output().with_context(|| format!("{browser} cannot be run: install it, or give --browser"))?;
    ensure!(shot.exists(), "{browser} drew nothing:\n{}", String::from_utf8_lossy(&ran.stderr));

    let mut reader = png::Decoder::new(File::open(shot)?).read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size()];
    let frame = reader.next_frame(&mut pixels)?;
    Ok(Screenshot { frame, pixels })
}

impl Screenshot {
    /// The height down to the last row that differs from the top one, which is empty, and a margin.
    pub fn used_height(&self) -> u32 {
        let empty = &self.pixels[..self.frame.line_size];
        let last = self.pixels.chunks(self.frame.line_size).rposition(|row| row != empty).unwrap_or_default();
        (last as u32 + MARGIN).min(self.frame.height)
    }

    /// The top `height` rows as a PNG file.
    pub fn png(&self, height: u32) -> Result<Vec<u8>> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.frame.width, height);
        encoder.set_color(self.frame.color_type);
        encoder.set_compression(png::Compression::Best);
        // Flat colours and repeated tiles compress best unfiltered.
        encoder.set_filter(png::FilterType::NoFilter);
        encoder.write_header()?.write_image_data(&self.pixels[..height as usize * self.frame.line_size])?;
        Ok(file)
    }
}
