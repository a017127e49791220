//! `ktour view` without a browser: the server's guards, the exported file, and its answers.
#![cfg(feature = "cli")]

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Output, Stdio};
use std::sync::{Arc, Weak};

use ktour::page::answer_for;
use serde_json::{Value, json};
use tempfile::TempDir;

const BAD_3X3: &str = "[[0,3,6],[5,8,1],[2,7,4]]";

/// A directory to run in, with one file.
struct Place(TempDir);

impl Place {
    fn with(name: &str, text: &str) -> Self {
        let directory = TempDir::new().unwrap();
        fs::write(directory.path().join(name), text).unwrap();
        Self(directory)
    }

    fn view(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ktour"));
        command.current_dir(&self.0).args(["view", "--no-open"]).args(args);
        command
    }

    fn export(&self, name: &str) -> (Output, Option<String>) {
        let output = self.view(&[name, "--out", "page.html"]).output().unwrap();
        (output, fs::read_to_string(self.0.path().join("page.html")).ok())
    }
}

struct Server {
    process: Child,
    host: String,
}

impl Server {
    fn start(command: &mut Command, piped: &str) -> Self {
        command.args(["--port", "0"]).stdin(Stdio::piped());
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        process.stdin.take().unwrap().write_all(piped.as_bytes()).unwrap();
        let address = BufReader::new(process.stdout.take().unwrap()).lines().next();
        let host = address.unwrap().unwrap().replace("http://", "").replace('/', "");
        Self { process, host }
    }

    /// The status and body of the answer.
    fn send(&self, request: &str, headers: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let length = body.len();
        write!(stream, "{request} HTTP/1.0\r\n{headers}Content-Length: {length}\r\n\r\n{body}")
            .unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        (answer[9..12].parse().unwrap(), answer.split_once("\r\n\r\n").unwrap().1.into())
    }

    fn ask(&self, request: &str, body: &str) -> (u16, String) {
        self.send(request, &format!("Host: {}\r\n", self.host), body)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn serve() -> (Server, Place) {
    let place = Place::with("tour.txt", BAD_3X3);
    (Server::start(&mut place.view(&["tour.txt"]), ""), place)
}

/// The data in a page, up to where a browser would end it.
fn data(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"id="data">"#).unwrap();
    serde_json::from_str(rest.split('<').next().unwrap()).unwrap()
}

fn stderr(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into()
}

#[test]
fn serves_the_page_on_loopback() {
    let (server, _place) = serve();
    assert!(server.host.starts_with("127.0.0.1:"));
    let (status, page) = server.ask("GET /", "");
    assert_eq!((status, &data(&page)["file"]), (200, &json!("tour.txt")));
    assert!(page.contains("default-src 'none'") && !page.contains("unsafe-"));
}

#[test]
fn refuses_other_hosts_and_origins() {
    let (server, _place) = serve();
    let (host, local) = (&server.host, server.host.replace("127.0.0.1", "localhost"));
    for (headers, expected) in [
        (format!("Host: {local}\r\nOrigin: http://{local}\r\n"), 200),
        (String::new(), 403),
        (format!("Host: {}\r\n", host.replace("127.0.0.1", "other.example")), 403),
        (format!("Host: {}\r\n", host.replace(':', ".other.example:")), 403),
        ("Host: 127.0.0.1:1\r\n".into(), 403),
        (format!("Host: {host}\r\nOrigin: http://other.example\r\n"), 403),
        (format!("Host: {host}\r\nOrigin: http://127.0.0.1:1\r\n"), 403),
        (format!("Host: {host}\r\nOrigin: null\r\n"), 403),
    ] {
        for request in ["GET /", "GET /file", "POST /ask"] {
            assert_eq!(server.send(request, &headers, "").0, expected, "{request} with {headers}");
        }
    }
}

#[test]
fn serves_no_file_but_the_one_named() {
    let (server, place) = serve();
    fs::write(place.0.path().join("other.txt"), "private").unwrap();
    assert_eq!(server.ask("GET /file?path=other.txt", ""), (200, format!("+{BAD_3X3}")));
    for path in ["/other.txt", "/tour.txt", "/file/../other.txt", "/%2e%2e/other.txt"] {
        assert_eq!(server.ask(&format!("GET {path}"), "").0, 404, "{path}");
    }
    assert_eq!(Server::start(&mut place.view(&[]), "").ask("GET /file", "").0, 404);
}

#[test]
fn limits_the_size_of_a_request() {
    let (server, _place) = serve();
    assert_eq!(server.ask("POST /ask", &" ".repeat((20 << 20) + 1)).0, 413);
}

#[test]
fn keeps_standard_input_for_every_reload() {
    let place = Place::with("unused", "");
    let server = Server::start(&mut place.view(&["-"]), BAD_3X3);
    assert_eq!([(); 2].map(|()| server.ask("GET /file", "").1[1..].to_owned()), [BAD_3X3; 2]);
}

#[test]
fn a_taken_port_is_a_clear_error() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let output = Place::with("unused", "").view(&["--port", &port]).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert!(stderr(&output).contains(&format!("port {port} is taken")));
}

#[test]
fn a_missing_file_is_an_error_before_serving() {
    let output = Place::with("unused", "").view(&["absent.txt", "--port", "0"]).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert!(stderr(&output).contains("absent.txt"));
}

#[test]
fn exports_an_invalid_tour_without_its_directory_or_other_text() {
    let place = Place::with("run.log", &format!("a private remark\n{BAD_3X3}"));
    let directory = place.0.path().to_str().unwrap();
    let (output, page) = place.export(&format!("{directory}/run.log"));
    let page = page.unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(
        data(&page)["library"]["listing"]["entries"][0]["replay"]["checks"]["results"],
        "lllllllli"
    );
    assert!(page.contains("connect-src 'none'"));
    assert!(!page.contains(directory) && !page.contains("private remark"));
}

#[test]
fn unreadable_input_leaves_the_old_page() {
    let place = Place::with("ragged.txt", "[[0,1],[2]]");
    fs::write(place.0.path().join("page.html"), "old").unwrap();
    let (output, page) = place.export("ragged.txt");
    assert_eq!((output.status.code(), page.as_deref()), (Some(2), Some("old")));
    assert!(stderr(&output).contains("ragged.txt:1:"));
}

#[test]
fn good_boards_are_exported_beside_an_unreadable_one_whose_text_stays_text() {
    let text = format!("[[0,3,6],[5,</script><!--,1],[2,7,4]]\n\n{BAD_3X3}");
    let (output, page) = Place::with("mixed.txt", &text).export("mixed.txt");
    let entries = &data(&page.unwrap())["library"]["listing"]["entries"];
    assert_eq!(output.status.code(), Some(2));
    assert!(entries[0]["problem"].as_str().unwrap().contains("!--"), "{entries}");
    assert_eq!(entries[1]["grade"], "fault");
}

#[test]
fn an_export_reads_a_pipe_unless_it_is_empty() {
    let place = Place::with("unused", "");
    for (piped, status, file) in [(BAD_3X3, 0, json!("<stdin>")), ("", 0, Value::Null)] {
        let mut process = place.view(&["-o", "page.html"]).stdin(Stdio::piped()).spawn().unwrap();
        process.stdin.take().unwrap().write_all(piped.as_bytes()).unwrap();
        assert_eq!(process.wait().unwrap().code(), Some(status));
        let data = data(&fs::read_to_string(place.0.path().join("page.html")).unwrap());
        assert_eq!(data["file"], file);
        assert_eq!(data["library"]["listing"].is_null(), piped.is_empty());
    }
}

#[test]
fn an_export_never_replaces_its_input() {
    let place = Place::with("t.txt", BAD_3X3);
    let path = place.0.path().join("t.txt");
    for args in [&["t.txt", "--out", "./t.txt"][..], &["--out", "t.txt"]] {
        let output = place.view(args).stdin(fs::File::open(&path).unwrap()).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(stderr(&output).contains("t.txt is an input"));
        assert_eq!(fs::read_to_string(&path).unwrap(), BAD_3X3);
    }
    let output = Place::with("shape", "...").view(&["--board", "shape", "-o", "shape"]).output();
    assert!(stderr(&output.unwrap()).contains("shape is an input"));
}

#[test]
fn a_search_gives_up_when_nobody_waits_for_it() {
    let rules = json!({ "size": "10", "moves": "2,3" });
    let line = json!({ "question": { "generate": { "seed": 0 } }, "rules": rules, "lengths": [] });
    let sign = |asker| answer_for(asker, format!("{line}\n").as_bytes())[0];
    let waiting = Arc::new(());
    assert_eq!([sign(Weak::new()), sign(Arc::downgrade(&waiting))], *b"-+");
}

#[test]
fn a_recording_has_no_form_and_so_advises_flags() {
    let place = Place::with("tour.txt", "[[0,3,6,9],[11,8,1,4],[2,5,10,7]]");
    let listing = data(&place.export("tour.txt").1.unwrap())["library"]["listing"].to_string();
    assert!(listing.contains("--size 3x4"), "{listing}");
}

#[test]
fn every_module_and_style_sheet_is_embedded() {
    let page = Place::with("tour.txt", BAD_3X3).export("tour.txt").1.unwrap();
    let files = |name| fs::read_dir(format!("{}/web/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    for module in files("src").map(|file| file.unwrap().file_name()) {
        assert!(page.contains(&format!("{module:?}:\"data:")), "{module:?}");
    }
    for sheet in files("styles").map(|file| file.unwrap().path()) {
        assert!(page.contains(&fs::read_to_string(&sheet).unwrap()), "{sheet:?}");
    }
}
