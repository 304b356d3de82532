//! A flat list of drawing commands, from which each renderer is fed.

use vello::Glyph;
use vello::kurbo::{Affine, BezPath, Stroke};
use vello::peniko::{Brush, Fill, FontData};

pub struct Drawing {
    pub width: u16,
    pub height: u16,
    pub commands: Vec<Command>,
}

pub struct Shape {
    pub path: BezPath,
    /// From the path's units to pixels.
    pub transform: Affine,
}

pub struct Paint {
    pub brush: Brush,
    /// From a gradient's units to the path's.
    pub transform: Option<Affine>,
}

pub enum Command {
    Fill(Shape, Paint, Fill),
    Stroke(Shape, Paint, Stroke),
    /// In black, at a size in pixels.
    Glyphs(FontData, f32, Vec<Glyph>),
    PushClip(Shape, Fill),
    /// The shape holds everything that the layer draws.
    PushOpacity(Shape, f32),
    Pop,
}
