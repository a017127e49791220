//! The page as one HTML document, the same whether it is served or saved.

use ktour::Rules;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde::Serialize;
use serde_json::{Map, json};

use super::examples::{self, Example};
use super::input::Input;
use super::listing::{Listing, MAX_BYTES};
use super::rule_form::RuleForm;
use crate::status::Error;

macro_rules! embed {
    ($directory:literal: $($name:literal),+) => {
        [$(($name, include_str!(concat!("../../../../web/", $directory, "/", $name)))),+]
    };
}

const TEMPLATE: &str = include_str!("../../../../web/index.html");
const SOLUTION: &str = include_str!("../../../../examples/leetcode.rs");
const STYLES: &[(&str, &str)] = &embed!("styles": "base.css", "validator.css", "stage.css", "analysis.css", "sources.css", "narrow.css", "lesson.css");
const MODULES: &[(&str, &str)] = &embed!("src":
    "board.js", "camera.js", "clamp.js", "controls.js", "data.js", "dom.js", "editor.js",
    "faults.js", "keys.js", "lesson.js", "main.js", "notebook.js", "notes.js", "overview.js",
    "painter.js", "player.js", "readout.js", "rules.js", "scroller.js", "server.js", "sources.js",
    "steps.js", "text.js", "tools.js", "tour.js", "workspace.js"
);

/// What the page starts from. `web/src/data.js` describes it from the other side.
#[derive(Serialize)]
pub struct Page {
    served: bool,
    file: Option<String>,
    /// The file's boards, when there is no server to ask for them.
    listing: Option<Listing>,
    rules: RuleForm,
    default_rules: RuleForm,
    examples: Vec<Example>,
    solution: &'static str,
    max_bytes: usize,
}

impl Page {
    pub fn new(input: Option<&Input>, rules: &Rules) -> Self {
        Self {
            served: true,
            file: input.map(|input| input.name().into()),
            listing: None,
            rules: rules.clone().into(),
            default_rules: Rules::default().into(),
            examples: examples::all(),
            solution: solution(),
            max_bytes: MAX_BYTES,
        }
    }

    pub fn exported(self, listing: Option<Listing>) -> Self {
        Self { served: false, listing, ..self }
    }

    pub fn render(&self) -> Result<String, Error> {
        let nonce = format!("{:016x}{:016x}", getrandom::u64()?, getrandom::u64()?);
        let styles: String = STYLES.iter().map(|(_, css)| *css).collect();
        // The data goes in last, so that nothing in it is taken for a slot.
        Ok(TEMPLATE
            .replace("{{nonce}}", &nonce)
            .replace("{{connect}}", if self.served { "'self'" } else { "'none'" })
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
