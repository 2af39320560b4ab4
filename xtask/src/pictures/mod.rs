//! `cargo xtask pictures`: the README's pictures.
//!
//! The text, the buttons and the board emoji are those that the bot sent to the stand-in. A style sheet lays them out as
//! Discord does, and a headless browser draws that page without the network.

mod browser;
mod page;
mod scenes;

use std::fs;
use std::path::Path;

use anyhow::Result;
use menagerie_harness::World;

pub async fn write(binary: &str, browser: &str, folder: &Path) -> Result<()> {
    let mut world = World::new(binary);
    let scenes = scenes::play(&mut world).await;

    let mut shots = Vec::new();
    for scene in &scenes {
        shots.push(browser::draw(browser, &page::html(scene, &world.discord))?);
    }

    // The pictures stand side by side, so all get the height of the tallest.
    let height = shots.iter().map(browser::Screenshot::used_height).max().unwrap_or_default();
    fs::create_dir_all(folder)?;
    for (scene, shot) in scenes.iter().zip(shots) {
        let file = folder.join(scene.name).with_extension("png");
        fs::write(&file, shot.png(height)?)?;
        println!("Wrote {}.", file.display());
    }
    Ok(())
}
