//! The reference cases in `../shared`, which is not part of the project: `cargo test -- --ignored`.
#![cfg(feature = "cli")]

use std::fs;

use serde_json::{Value, json};

use crate::common;
use crate::common::command::{Ran, ktour};

fn cases(name: &str) -> Vec<Value> {
    let text = fs::read_to_string(format!("../shared/{name}")).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
#[ignore = "needs ../shared"]
fn grids_that_trip_checkers() {
    for case in cases("grids.jsonl") {
        if let Ok(rows) = serde_json::from_value::<common::Rows>(case["grid"].clone()) {
            assert_eq!(ktour::check_valid_grid(&rows), case["valid"], "{case}");
        }
        let ran = ktour("check --json", case["grid"].to_string());
        if case["rectangular"] == false {
            assert_eq!(ran.status, 2, "{case}");
            continue;
        }
        let verdict = &ran.json()[0];
        assert_eq!(
            (&verdict["valid"], &verdict["tour"]),
            (&case["valid"], &case["tour"]),
            "{case}"
        );
        assert_eq!(ran.status, i32::from(case["valid"] == false));
        let faults = verdict["faults"].as_array().unwrap();
        let illegal = faults.iter().filter(|fault| fault["kind"] == "illegal_move");
        let steps: Value = illegal.map(|fault| fault["step"].clone()).collect();
        assert!(case.get("illegal_steps").is_none_or(|expected| *expected == steps), "{case}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn outputs_of_other_programs() {
    for case in cases("wild.jsonl") {
        let file = case["file"].as_str().unwrap();
        let ran @ Ran { status, .. } =
            ktour(&format!("check --any --json ../shared/wild/{file}"), "");
        let brief = |v: &Value| json!({"rows": v["rows"], "cols": v["cols"], "tour": v["tour"], "closed": v["closed"]});
        let is_read = ran.json().iter().map(brief).collect::<Value>() == case["boards"];
        let is_right = match case["expect"].as_str().unwrap() {
            "read" => is_read,
            "read_or_refuse" => is_read || status == 2,
            _ => status != 0 && ran.json().iter().all(|verdict| verdict["tour"] != true),
        };
        assert!(is_right, "{file}: {}", ran.out);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn inputs_at_the_edges_of_reading() {
    for case in ["reading.jsonl", "reading-more.jsonl"].into_iter().flat_map(cases) {
        let flags: Vec<String> = serde_json::from_value(case["args"].clone()).unwrap();
        let ran = ktour(&format!("check {}", flags.join(" ")), case["input"].as_str().unwrap());
        let right = match case["expect"].as_str().unwrap() {
            "valid" => [0, 0],
            "invalid" => [1, 1],
            "not_valid" => [1, 2],
            _ => [0, 2],
        };
        assert!(right.contains(&ran.status), "{}: {}{}", case["name"], ran.out, ran.err);
    }
}
