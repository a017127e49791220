//! Finding a task's function in a source file, in any of the languages.

use ktour::Task;
use regex_lite::Regex;

/// A string, a class's opening, a brace, or a task's function with its parameters or an `=`.
const TOKENS: &str = r#"(?x)
    (?s:""".*?"""|'''.*?''') | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'
    | \b(?:class|struct|impl)\s+(?<class>\w+)[^;{}()]*\{ | [{}]
    | \b(?<name>(?i:check_?valid_?grid|tour_?of_?knight|knight_?tour))\s*
      (?: (?:=\s*(?:function\s*\w*\s*)?)? \((?<parameters>[^()]*)\) | = )"#;

pub struct Function {
    pub task: Task,
    /// As the file spells it.
    pub name: String,
    /// The class that it is in. In Python, the harness finds that.
    pub class: Option<String>,
}

impl Function {
    /// `comment` is the pattern of the language's comments.
    pub fn find(source: &str, comment: &str) -> Option<Self> {
        let tokens = Regex::new(&format!("{comment}|{TOKENS}")).ok()?;
        // For each brace that is open, the class that it opened.
        let (mut scopes, mut found) = (Vec::new(), Vec::new());
        for token in tokens.captures_iter(source) {
            let part = |name| token.name(name).map(|part| part.as_str().to_owned());
            if part("class").is_some() || &token[0] == "{" {
                scopes.push(part("class"));
            } else if &token[0] == "}" {
                scopes.pop();
            } else if let Some(name) = part("name").filter(|_| scopes.last() != Some(&None)) {
                let count = part("parameters").map_or(1, |list| required_parameters(&list));
                let class = scopes.last().cloned().flatten();
                found.extend(Task::of(&name, count).map(|task| Self { task, name, class }));
            }
        }
        found.into_iter().min_by_key(|it| Task::ALL.iter().position(|&task| task == it.task))
    }
}

fn required_parameters(list: &str) -> usize {
    let is_required = |it: &&str| !["", "self", "&self", "cls"].contains(it) && !it.contains('=');
    list.split(',').map(str::trim).filter(is_required).count()
}
