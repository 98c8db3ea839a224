//! Plays a script with no window.

use super::{New, Runner};
use crate::tools::host::Frame;
use crate::tools::host::context::CoreHeadless;
use crate::tools::host::script::{Command, Script, screenshot};
use crate::tools::output;
use anyhow::{Context, Result, anyhow};
use std::path::Path;

pub(crate) fn play<C>(script: Script<C>, size: [u32; 2], new: New) -> Result<()> {
    if let Some((line, _)) = script.iter().find(|(_, it)| matches!(it, Command::Own(_))) {
        let error = anyhow!("line {line}: a core profile has no inspector; take this line out");
        return Err(output::refused(error));
    }
    let mut context = CoreHeadless::new(size)?;
    let mut runner = Runner { lesson: new(), frame: Frame::new(size, false) };
    for (line, command) in script {
        run(&mut runner, &mut context, command).with_context(|| format!("line {line}"))?;
        if runner.frame.quit {
            break;
        }
    }
    Ok(())
}

fn run<C>(runner: &mut Runner, context: &mut CoreHeadless, command: Command<C>) -> Result<()> {
    match command {
        Command::Event(event) => runner.handle(event, 1.0),
        Command::Resize(size) => {
            context.resize(size)?;
            runner.frame.resize(size);
        }
        Command::Screenshot(path) => {
            runner.draw()?;
            save_frame(runner.frame.size, &path).map_err(output::refused)?;
        }
        // The rest are for text, panels and Shift, and the step uses none of those.
        _ => {}
    }
    while runner.lesson.is_waiting() {
        runner.draw()?;
        // In place of the swap, so that a script takes the same frames on every machine.
        // SAFETY: the context is current.
        unsafe { gl::Finish() };
    }
    runner.print_said()?;
    Ok(())
}

fn save_frame(size: [u32; 2], path: &Path) -> Result<()> {
    let [width, height] = size.map(|side| side as i32);
    let row = 3 * width as usize;
    let mut pixels = vec![0u8; row * height as usize];
    // SAFETY: with an alignment of 1, `pixels` is the size of the frame.
    unsafe {
        gl::PixelStorei(gl::PACK_ALIGNMENT, 1);
        gl::ReadPixels(0, 0, width, height, gl::RGB, gl::UNSIGNED_BYTE, pixels.as_mut_ptr().cast());
    }
    let top_first = Vec::from_iter(pixels.rchunks(row)).concat();
    screenshot::write(&top_first, size, &[], path)
}
