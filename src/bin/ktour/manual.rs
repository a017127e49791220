//! `ktour man`: one page that covers every command.

use std::io::Write;

use clap::Command;
use clap_mangen::Man;

use crate::status::{Outcome, Status};

pub fn write(command: Command, out: &mut dyn Write) -> Outcome {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let page = Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_extra_section(out)?;
    for subcommand in command.get_subcommands() {
        let (part, mut text) = (Man::new(subcommand.clone()), Vec::new());
        part.render_synopsis_section(&mut text)?;
        part.render_description_section(&mut text)?;
        part.render_options_section(&mut text)?;
        part.render_extra_section(&mut text)?;
        writeln!(out, ".SH \"KTOUR {}\"", subcommand.get_name().to_uppercase())?;
        out.write_all(String::from_utf8_lossy(&text).replace("\n.SH ", "\n.SS ").as_bytes())?;
    }
    Ok(Status::Success)
}
