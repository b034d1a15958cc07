//! `minimax-lab marks` from a course system's ZIP to its gradebook and the students' feedback, and the SCORM package.
#![cfg(feature = "cli")]

mod common;

use std::io::{Cursor, Read, Write};

use common::{Ran, run, run_in};
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

const LESSON: &str = r#"{"format": "minimax-lab-lesson", "version": 2, "title": "Week <4>, again", "due": "2027-02-05T17:00:00Z", "pages": [
    {"id": "a", "link": "", "ask": "search", "points": 3},
    {"id": "b", "ask": "number", "right": 7, "points": 1.5},
    {"id": "c", "ask": "written", "points": 2}]}"#;
const CANVAS: &str = "\u{feff}Student,ID,SIS User ID,SIS Login ID,Section,Quiz (77),Current Score\r\n\
    ,,,,,Manual Posting,\r\n\
    \x20   Points Possible,,,,,10.00,(read only)\r\n\
    \"Byron, Ada\",11,00042,ada,AI 1,9.00,90\r\n\
    \"Li, Bo\",12,00043,bo@example.org,AI 1,,\r\n\
    \"Lee, Cy\",13,12,cy,AI 2,,\r\n";

fn hand_in(student: &str, time: &str, answers: &str) -> String {
    let heading = r#""format": "minimax-lab-answers", "version": 2"#;
    format!(r#"{{{heading}, "student": "{student}", "time": "2027-02-05T{time}:00Z", "answers": {{{answers}}}}}"#)
}

fn right(student: &str) -> String {
    hand_in(student, "16:00", r#""a": {"pruned": ["H", "M"]}, "b": {"number": "7"}"#)
}

fn zipped<B: AsRef<[u8]>>(files: impl IntoIterator<Item = (impl ToString, B)>) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name.to_string(), SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes.as_ref()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn marks(class: &[u8], roster: Option<&[u8]>) -> (Ran, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in
        [("lesson.json", LESSON.as_bytes()), ("class.zip", class), ("roster.csv", roster.unwrap_or_default())]
    {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let arguments = ["marks", "lesson.json", "class.zip", "--feedback", "out", "--roster", "roster.csv"];
    (run_in(folder.path(), &arguments[..if roster.is_some() { 7 } else { 5 }]), folder)
}

fn class(students: &[&str]) -> Vec<u8> {
    zipped(students.iter().enumerate().map(|(number, student)| (format!("{number}.json"), right(student))))
}

#[test]
fn a_course_systems_zip_reads_like_clean_files() {
    let pasted = right("bo").replace("answers\":", "ans<span lang=\"en\">wers</span>\":").replace(", ", ",</p><p>");
    let files = [
        ("Ada Byron_101_assignsubmission_file/answers.json", right("007").into_bytes()),
        (
            "Bo Li_102_assignsubmission_onlinetext/onlinetext.html",
            format!("<!DOCTYPE html><html><body><p>{pasted}</p></body></html>").into(),
        ),
        ("leecy_late_13_555_work.zip", zipped([("../../cy.json", right("cy"))])),
        ("leecy_late_13_556_essay.docx", zipped([("[Content_Types].xml", "")])),
        ("__MACOSX/._answers.json", vec![0, 5, 22, 7]),
    ];
    let (ran, _) = marks(&zipped(files), None);
    assert_eq!(ran.stderr.lines().filter(|line| line.starts_with("not marked")).count(), 1, "{}", ran.stderr);
    assert!(ran.stderr.contains("essay.docx: It is an office document"));
    assert_eq!(
        Vec::from_iter(ran.output().lines().skip(1)),
        ["007,4.5,3,1.5,0,", "bo,4.5,3,1.5,0,", "cy,4.5,3,1.5,0,"]
    );
}

#[test]
fn a_zip_past_a_limit_is_refused() {
    let refusal = |class: &[u8]| marks(class, None).0.refusal();
    assert!(refusal(&zipped((0..20_001).map(|number| (number, "")))).contains("more than 20,000 files"));
    assert!(refusal(&class(&["ada"])[..60]).contains("class.zip: This ZIP is damaged or cut short"));

    // The size of the one file is stated 24 bytes into its entry in the directory.
    let stating = |size: u32| {
        let mut bytes = class(&["ada"]);
        let entry = bytes.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
        bytes[entry + 24..entry + 28].copy_from_slice(&size.to_le_bytes());
        bytes
    };
    assert!(refusal(&stating(300 << 20)).contains("more than 256 MB"));
    assert!(marks(&stating(10), None).0.stderr.contains("0.json: It cannot be unpacked"));

    let nested = |depth| (1..depth).fold(class(&["ada"]), |inner, _| zipped([("inner.zip", inner)]));
    assert!(marks(&nested(3), None).0.output().contains("ada"));
    assert!(marks(&nested(4), None).0.stderr.contains("inner.zip/inner.zip/inner.zip: This ZIP is inside 3 others"));
}

#[test]
fn canvas_gets_its_own_rows_back_and_nobody_is_guessed() {
    let (ran, _) = marks(&class(&["00042", "BO@example.org", "12", "43", "Lee"]), Some(CANVAS.as_bytes()));
    for words in ["12, with 4.5 points in class.zip/2.json: 2 rows have this id", "43, with", "Lee, with"] {
        assert!(ran.stderr.contains(&format!("not in the gradebook: {words}")), "{}", ran.stderr);
    }
    let expected = "Student,ID,SIS User ID,SIS Login ID,Section,\"Week <4>, again\"\n,,,,,\n    Points Possible,,,,,6.5\n\
        \"Byron, Ada\",11,00042,ada,AI 1,4.5\n\"Li, Bo\",12,00043,bo@example.org,AI 1,4.5\n\"Lee, Cy\",13,12,cy,AI 2,\n";
    assert_eq!(ran.output(), expected);
    assert_eq!(marks(&class(&["ada", "00043"]), Some(expected.as_bytes())).0.output(), expected);
}

#[test]
fn moodle_gets_its_own_rows_back_in_any_language_and_encoding() {
    let english = "\"First name\",\"Last name\",\"ID number\",Institution,Department,\"Email address\",\"Quiz: One (Real)\",\"Course total (Real)\",\"Last downloaded from this course\"\n\
        Ada,Byron,0042,,,ada@example.org,-,-,1800000000\nBo,Li,,,,bo@example.org,-,-,1800000000\nCy,Lee,0044,,,cy@example.org,3,3,1800000000\n";
    let rows = marks(&class(&["0042", "bo@example.org", "cy"]), Some(english.as_bytes())).0.output();
    assert_eq!(
        Vec::from_iter(rows.lines().skip(1)),
        ["Ada,Byron,0042,,,ada@example.org,4.5", "Bo,Li,,,,bo@example.org,4.5", "Cy,Lee,0044,,,cy@example.org,"]
    );

    let german = b"Vorname;Nachname;ID-Nummer;E-Mail-Adresse;Kurs gesamt (Punkte)\r\nJ\xfcrgen;M\xfcller;0042;j@example.org;1,50\r\n";
    assert_eq!(
        marks(&class(&["0042"]), Some(german)).0.output(),
        "Vorname;Nachname;ID-Nummer;E-Mail-Adresse;Week <4>, again\nJürgen;Müller;0042;j@example.org;4.5\n"
    );
}

#[test]
fn of_one_students_two_ids_the_later_counts() {
    let files = [("1", right("ada")), ("2", hand_in("00042", "18:00", "")), ("3", right("cy")), ("4", right("13"))];
    let (ran, _) = marks(&zipped(files), Some(CANVAS.as_bytes()));
    assert!(ran.stdout.contains("ada,AI 1,0\n") && ran.stdout.contains("cy,AI 2,\n"), "{}", ran.stdout);
    assert!(ran.stderr.contains("late: 00042") && ran.stderr.contains("neither hand-in is later"), "{}", ran.stderr);
}

#[test]
fn a_file_that_is_no_gradebook_is_refused() {
    for (roster, words) in [
        ("Name,Mark\nAda,3\n", "no column of ids"),
        (&CANVAS[..CANVAS.len() - 16], "Line 6"),
        ("Student,ID,Section\n", "no students"),
    ] {
        let (ran, folder) = marks(&class(&["ada"]), Some(roster.as_bytes()));
        assert!(ran.refusal().contains(words) && !folder.path().join("out").exists(), "{words}");
    }
}

#[test]
fn feedback_has_one_students_work_and_no_name_is_a_path() {
    let wrong = hand_in("bo", "18:00", r#""a": {"pruned": []}, "c": {"text": "$x^2$ <script>alert(1)</script>"}"#);
    let files = [wrong, right("../../ada"), right("a/b"), right("a:b"), right("NUL"), right("<i>cy")];
    let (ran, folder) = marks(&zipped(files.iter().enumerate()), None);
    ran.output();
    let mut names: Vec<String> = folder
        .path()
        .join("out")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    assert_eq!(names, ["_NUL.html", "____ada.html", "_i_cy.html", "a_b-2.html", "a_b.html", "bo.html"]);
    let read = |name: &str| std::fs::read_to_string(folder.path().join("out").join(name)).unwrap();
    let html = read("bo.html");
    for words in [
        "0 of 6.5 points",
        "late",
        "<svg",
        "H should be pruned",
        "pruning nothing",
        "&lt;script&gt;",
        "<msup>",
        "Not marked",
    ] {
        assert!(html.contains(words), "{words}");
    }
    assert!(!html.contains("<script") && !html.contains("ada") && !read("_i_cy.html").contains("<i>"));
}

/// The page saved it, after the teacher had marked the written answer, changed a score and matched a row by hand.
#[test]
fn a_released_marking_keeps_its_marks() {
    let files = [("marking.json", include_str!("fixtures/v1/marking.json")), ("roster.csv", CANVAS)];
    assert!(run(&["marks", "marking.json"], &files).output().contains("\ns123,7,3,1,1,0.5,1.5,"));
    assert!(run(&["marks", "marking.json", "--roster", "roster.csv"], &files).output().contains("cy,AI 2,7\n"));
    let handed_in = run(&["marks", "homework", "marking.json"], &files);
    assert!(handed_in.stderr.contains("not marked: marking.json") && handed_in.stdout.lines().count() == 1);
}

#[test]
fn a_scorm_package_has_its_manifest_and_the_app() {
    let folder = tempfile::tempdir().unwrap();
    let app =
        r#"<html><head><meta charset="utf-8"></head><script id="manifest">"data:application/wasm"</script></html>"#;
    std::fs::write(folder.path().join("lesson.json"), LESSON).unwrap();
    std::fs::write(folder.path().join("app.html"), app).unwrap();
    let export =
        |app| run_in(folder.path(), &["lesson", "lesson.json", "--to", "scorm", "--output", "out.zip", "--app", app]);
    assert!(
        export("lesson.json").refusal().contains("not the one-file edition") && !folder.path().join("out.zip").exists()
    );
    let cautions = export("app.html").stderr;
    assert!(["holds the key", "leaves out page 3", "4,096"].iter().all(|words| cautions.contains(words)), "{cautions}");

    let mut archive = zip::ZipArchive::new(std::fs::File::open(folder.path().join("out.zip")).unwrap()).unwrap();
    let mut read = |name: &str| {
        let mut text = String::new();
        archive.by_name(name).unwrap().read_to_string(&mut text).unwrap();
        text
    };
    let manifest = read("imsmanifest.xml");
    let manifest = roxmltree::Document::parse(&manifest).unwrap();
    let element = |name: &str| manifest.descendants().find(|node| node.has_tag_name(name)).unwrap();
    assert_eq!((element("title").text(), element("schemaversion").text()), (Some("Week <4>, again"), Some("1.2")));
    assert!(read(element("resource").attribute("href").unwrap()).contains("content=\"lesson="));
}
