//! The page as one HTML document, the same whether it is served or saved.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde::Serialize;
use serde_json::{Map, json};

use super::examples::{self, Example};
use super::listing::Listing;
use super::rule_form::RuleForm;
use super::text::MAX_BYTES;
use crate::Rules;

macro_rules! embed {
    ($directory:literal: $($name:literal),+) => {
        [$(($name, include_str!(concat!("../../web/", $directory, "/", $name)))),+]
    };
}

const TEMPLATE: &str = include_str!("../../web/index.html");
const SOLUTION: &str = include_str!("../../examples/leetcode.rs");
const STYLES: &[(&str, &str)] = &embed!("styles":
    "base.css", "frame.css", "validator.css", "stage.css", "analysis.css", "sources.css",
    "narrow.css", "lesson.css"
);
const MODULES: &[(&str, &str)] = &embed!("src":
    "batch.js", "board.js", "boards.js", "camera.js", "check.js", "clamp.js", "controls.js",
    "data.js", "dom.js", "edit.js", "editor.js", "examples.js", "faults.js", "files.js", "keys.js",
    "lesson.js", "library.js", "lines.js", "main.js", "names.js", "notebook.js", "notes.js",
    "notices.js", "numbers.js", "overview.js", "painter.js", "player.js", "queue.js", "readout.js",
    "rules.js", "scroller.js", "send.js", "source.js", "steps.js", "text.js", "timeline.js",
    "tools.js", "tour.js", "worker.js", "workspace.js"
);

/// Where the page finds the library.
#[derive(Serialize)]
#[serde(tag = "place", rename_all = "lowercase")]
pub enum Library {
    /// Behind the server that it came from.
    Server,
    /// In itself.
    Inside {
        /// The WebAssembly module, gzipped, in base64.
        wasm: String,
    },
    /// Nowhere, so it only plays what it holds.
    Absent {
        /// The boards of its file.
        listing: Option<Listing>,
    },
}

/// What the page starts from. `web/src/data.js` describes it from the other side.
#[derive(Serialize)]
pub struct Page {
    library: Library,
    file: Option<String>,
    rules: RuleForm,
    default_rules: RuleForm,
    examples: Vec<Example>,
    solution: &'static str,
    max_bytes: usize,
}

impl Page {
    /// A page that opens the named file, or else the examples.
    pub fn new(library: Library, file: Option<String>, rules: &Rules) -> Self {
        Self {
            library,
            file,
            rules: rules.clone().into(),
            default_rules: Rules::default().into(),
            examples: examples::all(),
            solution: solution(),
            max_bytes: MAX_BYTES,
        }
    }

    /// The document. Its scripts and styles are allowed by a nonce made of these random bytes.
    pub fn render(&self, random: [u8; 16]) -> serde_json::Result<String> {
        let styles: String = STYLES.iter().map(|(_, css)| *css).collect();
        let reach = match self.library {
            Library::Server => "; connect-src 'self'",
            Library::Inside { .. } => " 'wasm-unsafe-eval'; worker-src data:; connect-src 'none'",
            Library::Absent { .. } => "; connect-src 'none'",
        };
        // The data goes in last, so that nothing in it is taken for a slot.
        Ok(TEMPLATE
            .replace("{{nonce}}", &format!("{:032x}", u128::from_le_bytes(random)))
            .replace("{{reach}}", reach)
            .replace("/* styles */", &styles)
            .replace(r#"{ "slot": "modules" }"#, &script_json(&import_map())?)
            .replace(r#"{ "slot": "data" }"#, &script_json(self)?))
    }
}

/// The `impl` block, which is what LeetCode takes.
fn solution() -> &'static str {
    let from_impl = &SOLUTION[SOLUTION.find("impl Solution").unwrap_or(0)..];
    from_impl.split("fn main").next().unwrap_or(from_impl).trim_end()
}

/// Each module as a `data:` URL. Those have no directory, so imports go by bare name.
fn import_map() -> impl Serialize {
    const RESERVED: &AsciiSet = &CONTROLS.add(b'#').add(b'%').add(b'?');
    let url = |&(name, source): &(&str, &str)| {
        let source = source.replace(r#" from "./"#, r#" from ""#) + "//# sourceURL=" + name;
        let encoded = utf8_percent_encode(&source, RESERVED);
        (name.into(), format!("data:text/javascript,{encoded}").into())
    };
    json!({ "imports": MODULES.iter().map(url).collect::<Map<_, _>>() })
}

/// JSON that cannot end the `<script>` it stands in.
fn script_json(value: &impl Serialize) -> serde_json::Result<String> {
    Ok(serde_json::to_string(value)?.replace('<', "\\u003c"))
}
