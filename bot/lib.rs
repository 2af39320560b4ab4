mod encoding;
mod settings;
