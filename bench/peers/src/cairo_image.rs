//! Times cairo's image backend, which has one thread. A frame is commands to pixels.

use std::time::Instant;

use cairo::{Context, Format, ImageSurface, LinearGradient, Matrix, Operator, RadialGradient};
use vello::kurbo::{Affine, Cap, Join, PathEl, PathSeg, Point, QuadBez, Stroke};
use vello::peniko::color::Srgb;
use vello::peniko::{Brush, Extend, Fill, Gradient, GradientKind};

use crate::Result;
use crate::drawing::{Command, Drawing, Paint, Shape};
use crate::options::Options;
use crate::picture::Picture;
use crate::report::{Report, Samples, microseconds_since};

pub fn measure(drawing: &Drawing, options: &Options, report: &mut Report) -> Result<Picture> {
    report.set("renderer", "cairo");
    report.set("device", format!("cairo {}", cairo::version_string()));
    let (width, height) = (drawing.width, drawing.height);
    let mut surface = ImageSurface::create(Format::ARgb32, width.into(), height.into())?;
    let frame = || {
        let start = Instant::now();
        draw(&Context::new(&surface)?, drawing)?;
        surface.flush();
        Ok(microseconds_since(start))
    };
    frame()?;
    report.set_samples("wall", &Samples::of_runs(options.runs, frame)?);
    let bytes = surface.data()?.chunks(4).flat_map(straight_rgba).collect();
    Ok(Picture {
        width: width.into(),
        height: height.into(),
        bytes,
    })
}

fn straight_rgba(pixel: &[u8]) -> [u8; 4] {
    let word = u32::from_ne_bytes([pixel[0], pixel[1], pixel[2], pixel[3]]);
    let [alpha, red, green, blue] = word.to_be_bytes();
    let straight = |channel| (u32::from(channel) * 255 / u32::from(alpha.max(1))) as u8;
    [straight(red), straight(green), straight(blue), alpha]
}

fn draw(context: &Context, drawing: &Drawing) -> Result<()> {
    context.set_operator(Operator::Clear);
    context.paint()?;
    context.set_operator(Operator::Over);
    let mut opacities = Vec::new();
    for command in &drawing.commands {
        match command {
            Command::Fill(shape, paint, rule) => {
                trace(context, shape, *rule);
                set_paint(context, paint)?;
                context.fill()?;
            }
            Command::Stroke(shape, paint, style) => {
                trace(context, shape, Fill::NonZero);
                set_paint(context, paint)?;
                set_stroke(context, style);
                context.stroke()?;
            }
            Command::Glyphs(..) => unreachable!("main refuses glyph runs for the CPU"),
            Command::PushClip(shape, rule) => {
                context.save()?;
                trace(context, shape, *rule);
                context.clip();
                opacities.push(None);
            }
            Command::PushOpacity(bounds, opacity) => {
                context.save()?;
                clip_to_whole_pixels(context, bounds)?;
                context.push_group();
                opacities.push(Some(f64::from(*opacity)));
            }
            Command::Pop => {
                if let Some(opacity) = opacities.pop().flatten() {
                    context.pop_group_to_source()?;
                    context.paint_with_alpha(opacity)?;
                }
                context.restore()?;
            }
        }
    }
    Ok(())
}

/// A group is as large as the clip.
fn clip_to_whole_pixels(context: &Context, bounds: &Shape) -> Result<()> {
    trace(context, bounds, Fill::NonZero);
    context.identity_matrix();
    let (left, top, right, bottom) = context.path_extents()?;
    let (left, top) = (left.floor(), top.floor());
    context.new_path();
    context.rectangle(left, top, right.ceil() - left, bottom.ceil() - top);
    context.clip();
    Ok(())
}

fn matrix(transform: Affine) -> Matrix {
    let [xx, yx, xy, yy, x0, y0] = transform.as_coeffs();
    Matrix::new(xx, yx, xy, yy, x0, y0)
}

fn trace(context: &Context, shape: &Shape, rule: Fill) {
    context.set_matrix(matrix(shape.transform));
    context.set_fill_rule(match rule {
        Fill::NonZero => cairo::FillRule::Winding,
        Fill::EvenOdd => cairo::FillRule::EvenOdd,
    });
    let curve_to = |a: Point, b: Point, c: Point| context.curve_to(a.x, a.y, b.x, b.y, c.x, c.y);
    for element in shape.path.iter() {
        match element {
            PathEl::MoveTo(end) => context.move_to(end.x, end.y),
            PathEl::LineTo(end) => context.line_to(end.x, end.y),
            PathEl::QuadTo(control, end) => {
                let start = context.current_point().map_or(control, Point::from);
                let cubic = PathSeg::Quad(QuadBez::new(start, control, end)).to_cubic();
                curve_to(cubic.p1, cubic.p2, end);
            }
            PathEl::CurveTo(first, second, end) => curve_to(first, second, end),
            PathEl::ClosePath => context.close_path(),
        }
    }
}

fn set_stroke(context: &Context, style: &Stroke) {
    context.set_line_width(style.width);
    context.set_miter_limit(style.miter_limit);
    context.set_dash(&style.dash_pattern, style.dash_offset);
    context.set_line_join(match style.join {
        Join::Bevel => cairo::LineJoin::Bevel,
        Join::Miter => cairo::LineJoin::Miter,
        Join::Round => cairo::LineJoin::Round,
    });
    context.set_line_cap(match style.start_cap {
        Cap::Butt => cairo::LineCap::Butt,
        Cap::Square => cairo::LineCap::Square,
        Cap::Round => cairo::LineCap::Round,
    });
}

fn set_paint(context: &Context, paint: &Paint) -> Result<()> {
    match &paint.brush {
        Brush::Solid(color) => {
            let [red, green, blue, alpha] = color.components.map(f64::from);
            context.set_source_rgba(red, green, blue, alpha);
        }
        Brush::Gradient(gradient) => {
            let pattern = gradient_pattern(gradient);
            pattern.set_matrix(matrix(paint.transform.unwrap_or_default().inverse()));
            context.set_source(&pattern)?;
        }
        Brush::Image(_) => unreachable!("a drawing holds no images"),
    }
    Ok(())
}

fn gradient_pattern(gradient: &Gradient) -> cairo::Gradient {
    let pattern = match gradient.kind {
        GradientKind::Linear(line) => {
            (*LinearGradient::new(line.start.x, line.start.y, line.end.x, line.end.y)).clone()
        }
        GradientKind::Radial(circles) => {
            let (start, end) = (circles.start_center, circles.end_center);
            let (first, last) = (circles.start_radius.into(), circles.end_radius.into());
            (*RadialGradient::new(start.x, start.y, first, end.x, end.y, last)).clone()
        }
        GradientKind::Sweep(_) => unreachable!("SVG has no sweep gradients"),
    };
    for stop in gradient.stops.iter() {
        let color = stop.color.to_alpha_color::<Srgb>();
        let [red, green, blue, alpha] = color.components.map(f64::from);
        pattern.add_color_stop_rgba(stop.offset.into(), red, green, blue, alpha);
    }
    pattern.set_extend(match gradient.extend {
        Extend::Pad => cairo::Extend::Pad,
        Extend::Reflect => cairo::Extend::Reflect,
        Extend::Repeat => cairo::Extend::Repeat,
    });
    pattern
}
