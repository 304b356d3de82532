//! Times Vello or cairo on one SVG file or run of glyphs, and prints the medians as JSON.

mod cairo_image;
mod cpu;
mod device;
mod drawing;
mod glyphs;
mod gpu;
mod options;
mod paint;
mod picture;
mod report;
mod svg;

use std::process::ExitCode;

use options::{Options, Renderer};
use report::Report;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

fn measure(options: &Options) -> Result<Report> {
    let has_glyphs = options.input.extension().is_some_and(|end| end == "glyphs");
    let drawing = match (has_glyphs, &options.renderer) {
        (false, _) => svg::load(&options.input, options.width)?,
        (true, Renderer::Gpu) => glyphs::load(&options.input)?,
        (true, _) => return Err("glyph runs are timed only on the GPU".into()),
    };
    let mut report = Report::default();
    let name = options.input.file_stem().unwrap_or_default();
    report.set("scene", name.to_string_lossy());
    report.set("width", drawing.width);
    report.set("height", drawing.height);
    let picture = match options.renderer {
        Renderer::Gpu => gpu::measure(&drawing, options, &mut report)?,
        Renderer::Cairo => Some(cairo_image::measure(&drawing, options, &mut report)?),
        Renderer::Cpu => Some(cpu::measure(&drawing, options, &mut report)?),
    };
    if let (Some(picture), Some(path)) = (&picture, &options.output) {
        picture.write_png(path)?;
    }
    if let (Some(picture), Some(path)) = (&picture, &options.reference) {
        let difference = picture.difference(&picture::Picture::read_png(path)?)?;
        report.set("mean_difference", difference.mean);
        report.set("worst_block_difference", difference.worst_block);
    }
    Ok(report)
}

fn main() -> ExitCode {
    let options = match Options::parse(std::env::args().skip(1)) {
        Ok(options) => options,
        Err(error) => {
            eprintln!("peer-bench: {error}\n{}", options::USAGE);
            return ExitCode::from(2);
        }
    };
    match measure(&options) {
        Ok(report) => {
            println!("{report}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{}: {error}", options.input.display());
            ExitCode::from(3)
        }
    }
}
