//! The board as a picture. One unit is one square, and a square's centre is its (col, row).

use std::io::{self, BufWriter, Write};

use super::marks::{self, Mark};
use super::pen::Pen;
use super::{Report, WriteError};
use crate::board::{Board, First, Grid, Shape, Square};
use crate::explain::{Fault, MoveResult};

const LIGHT: &str = "#f6f3ec";
const DARK: &str = "#ddd6c6";
const INK: &str = "#26303b";
const HOLE: &str = "#4a5561";
const PATH: &str = "#2f6391";
const START: &str = "#1f7a4d";
const REASON: &str = "#c77700";
const FAULT: &str = "#c4271c";

/// Pixels for a square of a small board, and for the whole of a large one.
const SQUARE_PIXELS: f64 = 56.0;
const BOARD_PIXELS: f64 = 1100.0;

/// Numbers need squares of this many pixels.
const LEGIBLE_PIXELS: f64 = 34.0;

/// Renderers stumble on one very long path.
const MOVES_PER_PATH: usize = 10_000;

pub(super) fn picture(
    out: &mut dyn Write,
    report: &Report,
    first: Option<First>,
) -> Result<(), WriteError> {
    let report = &report.clone().with_why_if_small()?;
    let shape = report.shape().map_err(WriteError::from_layout)?;
    let out = &mut BufWriter::new(out);
    let size = report.board.size();
    let (rows, cols) = (size.rows() as f64, size.cols() as f64);
    let pixels = (BOARD_PIXELS / rows.max(cols)).clamp(3.0, SQUARE_PIXELS).floor();
    let legible = pixels >= LEGIBLE_PIXELS;
    let margin = 28.0 / pixels;
    let (width, height) = (cols + 2.0 * margin, rows + 2.0 * margin);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{:.0}" height="{:.0}" viewBox="{corner:.3} {corner:.3} {width:.3} {height:.3}" role="img" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">
<title>{}</title>
<defs><pattern id="ktour-squares" x="-.5" y="-.5" width="2" height="2" patternUnits="userSpaceOnUse"><path d="M0 0h2v2H0z" fill="{LIGHT}"/><path d="M1 0h1v1H0v1h1z" fill="{DARK}"/></pattern></defs>
<rect x="{corner:.3}" y="{corner:.3}" width="{width:.3}" height="{height:.3}" fill="white"/>
<rect x="-.5" y="-.5" width="{cols}" height="{rows}" fill="url(#ktour-squares)" stroke="{INK}" stroke-width="{:.3}"/>"#,
        width * pixels,
        height * pixels,
        report.summary(),
        1.0 / pixels,
        corner = -0.5 - margin,
    )?;
    coordinates(out, report.board, pixels)?;
    shape.iter().try_for_each(|shape| holes(out, shape))?;
    let marked: Vec<Square> = report.verdict.faults.iter().flat_map(Fault::squares).collect();
    for Square { row, col } in &marked {
        writeln!(
            out,
            r#"<path d="M{col} {row}m-.5-.5h1v1h-1z" fill="{FAULT}" fill-opacity=".2"/>"#
        )?;
    }
    let stroke = if legible { 0.045 } else { (1.0 / pixels).max(0.07) };
    let end = moves(out, report, stroke)?;
    let start = report.verdict.start;
    if let (true, Some(from), Some(to)) = (report.verdict.closed, end, start) {
        let (dash, [x1, y1, x2, y2]) = (2.0 * stroke, [from.col, from.row, to.col, to.row]);
        writeln!(
            out,
            r#"<path d="M{x1} {y1}L{x2} {y2}" stroke="{PATH}" stroke-width="{stroke:.3}" stroke-dasharray="{dash:.3}"/>"#
        )?;
    }
    let radius = 6.0 / pixels;
    let disc = |square: Square| match Some(square) {
        at if at == start => Some(START),
        at if at == end => Some(INK),
        _ => None,
    };
    if legible {
        numbers(out, report, first, |square| (disc(square), marked.contains(&square)))?;
    } else {
        let rings = marked.iter().take(Fault::MAX_SQUARES).map(|&square| (square, "none", FAULT));
        let ends =
            [start, end].into_iter().flatten().filter_map(|at| Some((at, disc(at)?, "white")));
        for (Square { row, col }, fill, edge) in ends.chain(rings) {
            writeln!(
                out,
                r#"<circle cx="{col}" cy="{row}" r="{radius:.3}" fill="{fill}" stroke="{edge}" stroke-width="{:.3}"/>"#,
                2.0 / pixels
            )?;
        }
    }
    fatal_move(out, report, stroke, radius.max(0.34))?;
    writeln!(out, "</svg>")?;
    Ok(out.flush()?)
}

/// Rings the fatal move, the square to go to instead and the squares that the move dooms.
fn fatal_move(out: &mut dyn Write, report: &Report, stroke: f64, radius: f64) -> io::Result<()> {
    let Some((why, message)) = report.why().zip(report.why_message()) else { return Ok(()) };
    writeln!(out, r#"<g fill="none" stroke-width="{:.3}"><title>{message}</title>"#, 1.5 * stroke)?;
    for (to, mark) in marks::of_why(why) {
        let (class, colour, from) = match mark {
            Mark::Fatal => ("fatal", FAULT, why.from),
            Mark::Instead => ("instead", START, why.from),
            _ => ("reason", REASON, None),
        };
        let (x, y) = (f64::from(to.col), f64::from(to.row));
        writeln!(
            out,
            r#"<circle class="{class}" cx="{x}" cy="{y}" r="{radius:.3}" stroke="{colour}"/>"#
        )?;
        if let Some(from) = from {
            // From rim to rim, so that it crosses neither number.
            let (across, down) = (f64::from(from.col) - x, f64::from(from.row) - y);
            let length = across.hypot(down);
            let [near, far] = [radius.min(length / 2.0) / length, 1.0 - 0.27 / length];
            let [x1, y1, x2, y2] =
                [x + across * near, y + down * near, x + across * far, y + down * far];
            writeln!(out, r#"<path d="M{x1:.2} {y1:.2}L{x2:.2} {y2:.2}" stroke="{colour}"/>"#)?;
        }
    }
    writeln!(out, "</g>")
}

fn holes(out: &mut dyn Write, shape: &Shape) -> io::Result<()> {
    for (row, places) in shape.holes().chunks(shape.size().cols()).enumerate() {
        let mut col = 0;
        for run in places.chunk_by(PartialEq::eq) {
            if let (true, length) = (run[0], run.len()) {
                writeln!(
                    out,
                    r#"<path d="M{col} {row}m-.5-.5h{length}v1h-{length}z" fill="{HOLE}"/>"#
                )?;
            }
            col += run.len();
        }
    }
    Ok(())
}

fn coordinates(out: &mut dyn Write, board: &Board, pixels: f64) -> io::Result<()> {
    let (size, offset) = (board.size(), 0.5 + 14.0 / pixels);
    let longest = size.rows().max(size.cols());
    // Round numbers, far enough apart to read and few enough to list.
    let every = (0..)
        .flat_map(|power| [1, 2, 5].map(|unit| unit * 10_usize.pow(power)))
        .find(|&every| every as f64 * pixels >= LEGIBLE_PIXELS && longest / every <= 40)
        .unwrap_or(1);
    let label = |row, col| board.notation().labels(Square::new(row as i32, col as i32), size);
    writeln!(
        out,
        r#"<g transform="scale({})" font-size="11" fill="{INK}" fill-opacity=".7">"#,
        1.0 / pixels
    )?;
    for row in (0..size.rows()).step_by(every) {
        let (x, y) = (-offset * pixels, row as f64 * pixels + 4.0);
        writeln!(out, r#"<text x="{x:.1}" y="{y}">{}</text>"#, label(row, 0)[0])?;
    }
    for col in (0..size.cols()).step_by(every) {
        let (x, y) = (col as f64 * pixels, (size.rows() as f64 - 1.0 + offset) * pixels + 4.0);
        writeln!(out, r#"<text x="{x}" y="{y:.1}">{}</text>"#, label(0, col)[1])?;
    }
    writeln!(out, "</g>")
}

/// Draws the legal moves, then the illegal ones over them, and gives the last square reached.
fn moves(out: &mut dyn Write, report: &Report, stroke: f64) -> Result<Option<Square>, WriteError> {
    let mut end = None;
    let dashes = format!(r#" stroke-dasharray="{:.3} {:.3}""#, 2.0 * stroke, 3.0 * stroke);
    let layers = [
        (MoveResult::Legal, PATH, stroke, ""),
        (MoveResult::Illegal, FAULT, 1.5 * stroke, &dashes),
    ];
    for (kind, colour, width, dashes) in
        layers.into_iter().take(1 + report.verdict.illegal_moves.min(1))
    {
        write!(
            out,
            r#"<g fill="none" stroke="{colour}" stroke-width="{width:.3}" stroke-linecap="round" stroke-linejoin="round"{dashes}><path d=""#
        )?;
        let (mut pen, mut at, mut drawn) = (Pen::new(out), None, 0);
        for step in report.path()?.into_steps(report.rules.piece) {
            end = step.to.filter(|&to| Some(to) != report.verdict.start).or(end);
            let (true, Some(from), Some(to)) = (step.result == kind, step.from, step.to) else {
                continue;
            };
            pen.make_room()?;
            drawn += 1;
            if drawn % MOVES_PER_PATH == 0 {
                pen.text("\"/>\n<path d=\"");
                at = None;
            }
            if at.replace(to) != Some(from) {
                pen.text("M").number(from.col).text(" ").number(from.row).text("l");
            }
            for delta in [to.col.saturating_sub(from.col), to.row.saturating_sub(from.row)] {
                pen.text([if delta < 0 { b'-' } else { b' ' }]).number(delta.saturating_abs());
            }
        }
        pen.text("\"/></g>\n").flush()?;
    }
    Ok(end)
}

/// Draws each step's number on a disc. `look` gives a square's fill, if any, and whether it is at fault.
fn numbers(
    out: &mut dyn Write,
    report: &Report,
    first: Option<First>,
    look: impl Fn(Square) -> (Option<&'static str>, bool),
) -> Result<(), WriteError> {
    let (size, found) = (report.board.size(), report.verdict.first.number());
    let shift = first.map_or(0, |first| first.number() - found);
    let cells = report.board.cells(report.verdict.first)?;
    let texts = cells.iter().map(|&cell| match cell {
        _ if Grid::is_unvisited(cell, report.verdict.first) => None,
        -999..0 => Some(cell.to_string()),
        0..=9998 => Some((cell + shift).to_string()),
        _ => Some("…".into()),
    });
    // Scaled, because renderers mishandle type that is a fraction of a unit high.
    writeln!(out, r#"<g transform="scale(.01)" stroke-width="3">"#)?;
    for (index, text) in texts.enumerate() {
        let Some(text) = text else { continue };
        let square = size.square(index);
        let (fill, at_fault) = look(square);
        let (edge, plain_ink) = if at_fault { (FAULT, FAULT) } else { (fill.unwrap_or(PATH), INK) };
        let ink = if fill.is_some() { "white" } else { plain_ink };
        let font = [27, 27, 27, 24, 20][text.len().min(4)];
        let (x, y, fill) = (100 * square.col, 100 * square.row, fill.unwrap_or("white"));
        writeln!(
            out,
            r#"<circle cx="{x}" cy="{y}" r="26" fill="{fill}" stroke="{edge}"/><text x="{x}" y="{}" font-size="{font}" fill="{ink}">{text}</text>"#,
            y + font * 36 / 100,
        )?;
    }
    Ok(writeln!(out, "</g>")?)
}
