//! `ktour view` without a browser: the server's guards, and the exported file.
#![cfg(feature = "cli")]

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Output, Stdio};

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
        for request in ["GET /", "GET /file", "POST /check"] {
            assert_eq!(server.send(request, &headers, "").0, expected, "{request} with {headers}");
        }
    }
}

#[test]
fn serves_no_file_but_the_one_named() {
    let (server, place) = serve();
    fs::write(place.0.path().join("other.txt"), "private").unwrap();
    assert_eq!(server.ask("GET /file?path=other.txt", ""), (200, BAD_3X3.into()));
    for path in ["/other.txt", "/tour.txt", "/file/../other.txt", "/%2e%2e/other.txt"] {
        assert_eq!(server.ask(&format!("GET {path}"), "").0, 404, "{path}");
    }
    assert_eq!(Server::start(&mut place.view(&[]), "").ask("GET /file", "").0, 404);
}

#[test]
fn limits_the_size_of_a_request() {
    let (server, _place) = serve();
    assert_eq!(server.ask("POST /check", &" ".repeat((16 << 20) + 2)).0, 413);
}

#[test]
fn keeps_standard_input_for_every_reload() {
    let place = Place::with("unused", "");
    let server = Server::start(&mut place.view(&["-"]), BAD_3X3);
    assert_eq!([(); 2].map(|()| server.ask("GET /file", "").1), [BAD_3X3; 2]);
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
    assert_eq!(data(&page)["listing"]["entries"][0]["replay"]["checks"]["results"], "lllllllli");
    assert!(page.contains("connect-src 'none'"));
    assert!(!page.contains(directory) && !page.contains("private remark"));
}

#[test]
fn unreadable_input_leaves_the_old_page() {
    let place = Place::with("ragged.txt", "[[0,1],[2]]");
    fs::write(place.0.path().join("page.html"), "old").unwrap();
    let (output, page) = place.export("ragged.txt");
    assert_eq!((output.status.code(), page.as_deref()), (Some(2), Some("old")));
    assert!(stderr(&output).contains("ragged.txt:1:8: ragged rows"));
}

#[test]
fn good_boards_are_exported_beside_an_unreadable_one_whose_text_stays_text() {
    let text = format!("[[0,3,6],[5,</script><!--,1],[2,7,4]]\n\n{BAD_3X3}");
    let (output, page) = Place::with("mixed.txt", &text).export("mixed.txt");
    let entries = &data(&page.unwrap())["listing"]["entries"];
    assert_eq!(output.status.code(), Some(2));
    assert!(entries[0]["problem"].as_str().unwrap().contains('<'), "{entries}");
    assert_eq!(entries[1]["valid"], false);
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
