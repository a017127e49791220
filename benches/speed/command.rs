//! The command, timed as a whole process on files in the page cache.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, iter};

use ktour::Format;

use crate::baselines::position_table;
use crate::inputs::{self, Damage, Rows};
use crate::timing::{heading, race, show};

const KTOUR: &str = env!("CARGO_BIN_EXE_ktour");
const MILLION: usize = 1_000_000;

/// This program as a rival process: it checks a file of JSON lines, or only reads or writes.
pub fn play_baseline(role: &str, operand: &str) {
    let mut buffer = vec![0; 128 << 10];
    if role == "write" {
        let mut file = File::create(scratch("written")).unwrap();
        let pieces = operand.parse::<usize>().unwrap() / buffer.len();
        return (0..pieces).for_each(|_| file.write_all(&buffer).unwrap());
    }
    let mut file = BufReader::with_capacity(buffer.len(), File::open(operand).unwrap());
    while role == "read" && file.read(&mut buffer).unwrap() > 0 {}
    while (buffer.clear(), file.read_until(b'\n', &mut buffer).unwrap()).1 > 0 {
        std::hint::black_box(position_table(&serde_json::from_slice::<Rows>(&buffer).unwrap()));
    }
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Boards in a file that lasts as long as this value.
struct Sample {
    path: PathBuf,
    bytes: u64,
}

impl Sample {
    /// `count` boards: one of its own, or a thousand different 8×8 tours over and over.
    fn new(boards: &[Rows], count: usize, format: Format) -> Self {
        let mut text = Vec::new();
        for rows in boards {
            ktour::write(&mut text, &inputs::board(rows), format, None).unwrap();
            text.extend((format != Format::Json).then_some(b'\n'));
        }
        Self::of_text(&format!("{count}-{format:?}"), &text, count / boards.len())
    }

    fn of_text(name: &str, text: &[u8], times: usize) -> Self {
        let path = scratch(&format!("{name}-{}", text.len()));
        let mut file = BufWriter::new(File::create(&path).unwrap());
        iter::repeat_n(text, times).for_each(|text| file.write_all(text).unwrap());
        file.into_inner().unwrap().sync_all().unwrap();
        Self { bytes: fs::metadata(&path).unwrap().len(), path }
    }

    /// A shell command with `{}` for the file, `KTOUR` for the command and `RIVAL` for the baseline.
    fn script(&self, template: &str) -> String {
        let quoted = |path: &Path| format!("'{}'", path.display());
        (template.replace("{}", &quoted(&self.path)).replace("KTOUR", &quoted(KTOUR.as_ref())))
            .replace("RIVAL", &quoted(&env::current_exe().unwrap()))
            .replace("OUT", &quoted(&scratch("written")))
    }

    fn run(&self, template: &str) {
        let script = format!("exec >/dev/null 2>&1; {}", self.script(template));
        let status = Command::new("sh").args(["-c", &script]).status().unwrap();
        assert!(matches!(status.code(), Some(0 | 1)), "{script}: {status}");
        let _ = fs::remove_file(scratch("written"));
    }

    /// Peak resident memory, by GNU time.
    fn peak(&self, template: &str) -> String {
        let script =
            self.script(&template.replace("KTOUR", "env time -f %M KTOUR")) + " >/dev/null";
        let report = Command::new("sh").args(["-c", &script]).output().unwrap().stderr;
        let kibibytes =
            String::from_utf8_lossy(&report).lines().last().and_then(|line| line.parse().ok());
        kibibytes.map_or("?".into(), |kibibytes: u64| format!("{} MiB", kibibytes / 1024))
    }
}

impl Drop for Sample {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

fn small_tours(damage: Damage) -> Vec<Rows> {
    (0..1000).map(|seed| damage.apply(inputs::generated(8, 8, seed))).collect()
}

const QUIET: &str = "KTOUR check --quiet --any {}";
const SERDE: &str = "RIVAL check {}";

pub fn reading() {
    heading(&[
        "`check --quiet`",
        "MB",
        "ktour",
        "Only reading",
        "Baseline on JSON",
        "Baseline ÷ ktour",
        "ns a byte",
        "Peak",
    ]);
    let inputs = [
        ("4000×4000", vec![inputs::warnsdorff(4000)], 1),
        ("10⁶ of 8×8", small_tours(Damage::None), MILLION),
        ("3×10⁶", vec![inputs::generated(3, MILLION, 3)], 1),
        ("10⁶×3", vec![inputs::generated(MILLION, 3, 3)], 1),
    ];
    for (name, boards, count) in inputs {
        let json = Sample::new(&boards, count, Format::Json);
        let row = |form: &str, sample: &Sample, ours: &str, read: &str| {
            let times @ [time, _, serde] =
                race([&|| sample.run(ours), &|| sample.run(read), &|| json.run(SERDE)]);
            let (times, per_byte) = (times.map(show).join(" | "), time * 1e9 / sample.bytes as f64);
            let (megabytes, peak) = (sample.bytes / 1_000_000, sample.peak(ours));
            println!(
                "| {name}, {form} | {megabytes} | {times} | {:.1}× | {per_byte:.2} | {peak} |",
                serde / time
            );
        };
        row("json", &json, QUIET, "RIVAL read {}");
        if boards[0].len() == boards[0][0].len() {
            row(
                "json, piped",
                &json,
                "cat {} | KTOUR check --quiet --any",
                "cat {} | RIVAL read /dev/stdin",
            );
            for format in [Format::Grid, Format::Csv, Format::Pairs, Format::Squares] {
                let form = format!("{format:?}").to_lowercase();
                row(&form, &Sample::new(&boards, count, format), QUIET, "RIVAL read {}");
            }
        }
    }
}

pub fn layouts() {
    heading(&["200,000 of 8×8, as", "MB", "ktour", "Baseline on JSON", "Baseline ÷ ktour", "Peak"]);
    let tours = small_tours(Damage::None);
    let json = Sample::new(&tours, 200_000, Format::Json);
    for (name, print) in inputs::LAYOUTS {
        let text: String = tours.iter().enumerate().map(|(id, rows)| print(id, rows)).collect();
        let sample = Sample::of_text("layout", text.as_bytes(), 200_000 / tours.len());
        let times @ [time, serde] = race([&|| sample.run(QUIET), &|| json.run(SERDE)]);
        let (times, megabytes) = (times.map(show).join(" | "), sample.bytes / 1_000_000);
        println!(
            "| {name} | {megabytes} | {times} | {:.1}× | {} |",
            serde / time,
            sample.peak(QUIET)
        );
    }
}

pub fn reports() {
    heading(&[
        "JSON input",
        "`check --quiet`",
        "`check`",
        "`check --json`",
        "`steps --faults`",
        "Baseline",
    ]);
    let large = inputs::generated(4000, 4000, 4);
    for damage in [Damage::None, Damage::OneFault, Damage::Shuffled] {
        let inputs = [
            ("4000×4000", vec![damage.apply(large.clone())], 1),
            ("10⁵ of 8×8", small_tours(damage), 100_000),
        ];
        for (name, boards, count) in inputs {
            let sample = Sample::new(&boards, count, Format::Json);
            let times = race([
                &|| sample.run(QUIET),
                &|| sample.run("KTOUR check {}"),
                &|| sample.run("KTOUR check --json {}"),
                &|| sample.run("KTOUR steps --faults {}"),
                &|| sample.run(SERDE),
            ]);
            println!("| {name}, {} | {} |", damage.name(), times.map(show).join(" | "));
        }
    }
}

pub fn writing() {
    heading(&[
        "4000×4000, to a file",
        "MB",
        "ktour",
        "Only writing",
        "Baseline reading the JSON",
        "Peak",
    ]);
    let sample = Sample::new(&[inputs::generated(4000, 4000, 5)], 1, Format::Json);
    let generate = ["json", "grid", "pairs", "squares", "svg"]
        .map(|form| format!("generate 4000 --format {form} --out OUT"));
    let others = [
        "convert {} --format csv --out OUT",
        "convert {} --format squares --out OUT",
        "steps {} --format csv >OUT",
        "steps {} >OUT",
    ];
    for arguments in generate.iter().map(String::as_str).chain(others) {
        let ours = format!("KTOUR {arguments}");
        let peak = sample.peak(&format!("({ours})"));
        let bytes = fs::metadata(scratch("written")).unwrap().len();
        let write = format!("RIVAL write {bytes}");
        let times = race([&|| sample.run(&ours), &|| sample.run(&write), &|| sample.run(SERDE)]);
        let name = arguments.replace(" {}", "").replace(" --out OUT", "").replace(" >OUT", "");
        println!("| `{name}` | {} | {} | {peak} |", bytes / 1_000_000, times.map(show).join(" | "));
    }
}

pub fn growth() {
    heading(&["Squares", "`generate`", "ns a square", "Peak", "`check`", "ns a square", "Peak"]);
    for side in [1265, 4000, 12_650] {
        let sample = Sample::new(&[inputs::generated(side, side, 6)], 1, Format::Json);
        let generate = format!("KTOUR generate {side} --format json");
        let commands = [&generate[..], "KTOUR check {}"];
        let times = race([&|| sample.run(commands[0]), &|| sample.run(commands[1])]);
        let squares = (side * side) as f64;
        let cells = [0, 1].map(|at| {
            format!(
                "{} | {:.1} | {}",
                show(times[at]),
                times[at] * 1e9 / squares,
                sample.peak(commands[at])
            )
        });
        println!("| {:.1} million | {} |", squares / 1e6, cells.join(" | "));
    }
}

pub fn start_up() {
    heading(&["One 8×8", "`ktour check`", "`cat`"]);
    let sample = Sample::new(&[inputs::generated(8, 8, 7)], 1, Format::Grid);
    let run = |command: &[&str]| {
        let output = Command::new(command[0]).args(&command[1..]).arg(&sample.path).output();
        assert!(output.unwrap().status.success());
    };
    let times = race([&|| run(&[KTOUR, "check"]), &|| run(&["cat"])]);
    println!("| Whole process | {} |", times.map(show).join(" | "));
}
