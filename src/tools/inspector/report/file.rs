//! A report's file: a line of JSON, then the picture's bytes, then the triangles' bytes. A debug
//! build would take too long over those two as text.

use super::click::ClickReport;
use super::common::Picture;
use super::frame::FrameReport;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Path, PathBuf};

/// A program prints this line after each report, so that what it says can be told apart by step.
pub(crate) const MARK: &str = "glpick has reported";

#[derive(Serialize, Deserialize)]
pub(crate) enum Report {
    Frame(Box<FrameReport>),
    Click(Box<ClickReport>),
}

/// A script can replace no other kind of file.
fn file(name: &Path) -> PathBuf {
    name.with_extension("report")
}

impl Report {
    pub fn picture(&self) -> &Picture {
        match self {
            Report::Frame(frame) => &frame.picture,
            Report::Click(click) => &click.picture,
        }
    }

    pub fn write(&self, name: &Path) -> Result<()> {
        let mut bytes = serde_json::to_vec(self)?;
        bytes.push(b'\n');
        bytes.extend_from_slice(&self.picture().bytes);
        if let Report::Frame(frame) = self {
            bytes.extend_from_slice(bytemuck::cast_slice(&frame.triangles));
        }
        let file = file(name);
        fs::write(&file, bytes).with_context(|| format!("cannot write {}", file.display()))
    }

    pub fn read(name: &Path) -> Result<Report> {
        let file = file(name);
        let bytes = fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
        Report::parse(&bytes).with_context(|| format!("{} is damaged: delete it", file.display()))
    }

    fn parse(bytes: &[u8]) -> Option<Report> {
        let line_end = bytes.iter().position(|&byte| byte == b'\n')?;
        let mut report: Report = serde_json::from_slice(&bytes[..line_end]).ok()?;
        let [width, height] = report.picture().size.map(|side| side as usize);
        let (picture, triangles) = bytes[line_end + 1..].split_at_checked(3 * width * height)?;
        match &mut report {
            Report::Frame(frame) => {
                frame.picture.bytes = picture.to_vec();
                frame.triangles = bytemuck::pod_collect_to_vec(triangles);
            }
            Report::Click(click) => click.picture.bytes = picture.to_vec(),
        }
        Some(report)
    }
}
