//! Any input reads the same whole as in pieces, and every board in it can be judged and written.
#![no_main]

#[path = "../../../tests/common/arrival.rs"]
mod arrival;

use std::io::sink;

use ktour::{Format, Reader, Report, Rules, TableFormat, is_valid, write};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    arrival::assert_same_however_it_arrives(text, &[1]);
    for board in Reader::new(text, &Rules::ANY).flatten().map(|reading| reading.board) {
        let report = Report::new(&board, &Rules::ANY).unwrap();
        assert_eq!(report.verdict().valid, is_valid(&board, &Rules::ANY));
        assert_eq!(report.verdict().valid, report.verdict().faults.is_empty());
        assert!(report.to_string().len() < 10_000);
        report.write_steps(sink(), TableFormat::Text, false).unwrap();
        report.write_svg(sink()).unwrap();
        for format in [Format::Grid, Format::Squares, Format::Pairs] {
            let mut written = Vec::new();
            if write(&mut written, &board, format, None).is_ok() {
                let back: Vec<_> = Reader::new(&written[..], &Rules::ANY).collect();
                assert!(
                    matches!(&back[..], [Ok(back)] if back.board.size() == board.size()),
                    "{format:?}: {back:?}"
                );
            }
        }
    }
});
