//! The command line.

use std::num::{NonZeroU16, NonZeroUsize};
use std::path::PathBuf;

use crate::Result;

pub const USAGE: &str = "\
usage: peer-bench IN.svg|IN.glyphs [options]
  -w, --width N        the picture's width in pixels (2048)
  -o, --output FILE    save the picture as PNG
  --reference FILE     report how far the picture is from this PNG
  --renderer NAME      gpu for vello, cpu for vello_cpu, or cairo (gpu)
  --device NAME        the Vulkan device whose name holds NAME (the fastest)
  --threads N          worker threads of vello_cpu (its own choice)
  --runs N             frames to time (51)
  --json               accepted for symmetry with `smalti bench`; the output is always JSON";

pub enum Renderer {
    Gpu,
    Cpu,
    Cairo,
}

pub struct Options {
    pub input: PathBuf,
    pub width: u16,
    pub output: Option<PathBuf>,
    pub reference: Option<PathBuf>,
    pub renderer: Renderer,
    pub device: Option<String>,
    pub threads: Option<u16>,
    pub runs: usize,
}

impl Options {
    pub fn parse(mut arguments: impl Iterator<Item = String>) -> Result<Self> {
        let mut options = Self {
            input: PathBuf::new(),
            width: 2048,
            output: None,
            reference: None,
            renderer: Renderer::Gpu,
            device: None,
            threads: None,
            runs: 51,
        };
        let mut inputs = Vec::new();
        while let Some(argument) = arguments.next() {
            if !argument.starts_with('-') {
                inputs.push(argument);
            } else if argument != "--json" {
                let value = arguments.next().ok_or("the last option lacks its value")?;
                options
                    .set(&argument, value)
                    .map_err(|error| format!("{argument}: {error}"))?;
            }
        }
        let [input] = &inputs[..] else {
            return Err("give one input file".into());
        };
        options.input = input.into();
        Ok(options)
    }

    fn set(&mut self, name: &str, value: String) -> Result<()> {
        match (name, value.as_str()) {
            ("-w" | "--width", _) => self.width = value.parse::<NonZeroU16>()?.get(),
            ("-o" | "--output", _) => self.output = Some(value.into()),
            ("--reference", _) => self.reference = Some(value.into()),
            ("--renderer", "gpu") => self.renderer = Renderer::Gpu,
            ("--renderer", "cpu") => self.renderer = Renderer::Cpu,
            ("--renderer", "cairo") => self.renderer = Renderer::Cairo,
            ("--device", _) => self.device = Some(value),
            ("--threads", _) => self.threads = Some(value.parse()?),
            ("--runs", _) => self.runs = value.parse::<NonZeroUsize>()?.get(),
            _ => return Err("unknown option or value".into()),
        }
        Ok(())
    }
}
