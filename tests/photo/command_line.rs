use std::{fs, io::Cursor, path::PathBuf, process::Command};

use image::{ImageEncoder, ImageFormat, RgbImage, codecs::jpeg::JpegEncoder, imageops};
use ninefold::generate::Variant;
use serde_json::Value;

use crate::{
    drawing::{MARGIN, blank_page, drawn, printed},
    support::{CLASSIC, CLASSIC_SOLUTION, MISPRINT},
    variants::{essence, general, made, with_lines},
};

fn encoded(page: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    page.write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// Exit status, standard output and standard error. The first file is also the standard input.
fn run(args: &str, files: &[(&str, &[u8])]) -> (i32, String, String) {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR"));
    for (name, bytes) in files {
        fs::write(folder.join(name), bytes).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command.args(args.split(' ')).current_dir(&folder).stdin(fs::File::open(folder.join(files[0].0)).unwrap());
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn every_format_is_scanned_whatever_the_files_name() {
    let formats = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif];
    let [png, jpeg, webp, gif] = formats.map(|format| encoded(&printed(CLASSIC), format));
    let files = [("a.jpg", &*png), ("b.txt", &jpeg), ("c", &webp), ("d.gif", &gif)];
    assert_eq!(run("scan a.jpg b.txt c d.gif -", &files), (0, format!("{CLASSIC}\n").repeat(5), String::new()));
}

#[test]
fn other_commands_take_an_image_among_texts_and_say_when_to_look_again() {
    let [proper, misprint] = [CLASSIC, MISPRINT].map(|puzzle| encoded(&printed(puzzle), ImageFormat::Png));
    let files = [("proper.png", &*proper), ("line.txt", CLASSIC.as_bytes()), ("misprint.png", &misprint)];
    assert_eq!(run("proper.png line.txt -", &files), (0, format!("{CLASSIC_SOLUTION}\n").repeat(3), String::new()));
    let (_, count, warning) = run("count misprint.png", &files);
    assert_eq!(count, "3\n");
    assert!(warning.starts_with("misprint.png: compare with the picture: the clues as read are not a proper puzzle"));
}

#[test]
fn corners_follow_the_exif_rotation_and_a_wrong_one_does_no_harm() {
    let turn_clockwise = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    for (page, is_tag_right) in [(imageops::rotate270(&printed(CLASSIC)), true), (printed(CLASSIC), false)] {
        let mut file = Vec::new();
        let mut encoder = JpegEncoder::new(&mut file);
        encoder.set_exif_metadata(turn_clockwise.to_vec()).unwrap();
        page.write_with_encoder(encoder).unwrap();
        let scan: Value = serde_json::from_str(&run("scan --json", &[("tagged.jpg", &file)]).1).unwrap();
        let fields: Vec<&String> = scan.as_object().unwrap().keys().collect();
        assert_eq!(fields, ["corners", "doubts", "entries", "puzzle", "verdict", "warnings"]);
        assert_eq!(scan["puzzle"], CLASSIC);
        assert_eq!(scan["corners"][0][0].as_u64().unwrap() < u64::from(2 * MARGIN), is_tag_right);
    }
}

#[test]
fn a_bad_image_names_its_cause_and_keeps_its_place() {
    let good = encoded(&printed(CLASSIC), ImageFormat::Png);
    let blank = encoded(&blank_page(), ImageFormat::Png);
    let huge = b"GIF89a\xff\xff\xff\xff\0\0\0,\0\0\0\0\x01\0\x01\0\x80\0\0\0\xff\xff\xff\x02\x02D\x01\0;";
    let cases: [(&[u8], &str); 5] = [
        (&good[..good.len() / 2], "the image is damaged"),
        (&blank, "found no Sudoku grid"),
        (huge, "65535×65535 pixels, over the limit of 67 million"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "not a PNG, JPEG, WebP or GIF image"),
        (b"BM6\0\0\0\0\0\0\x006\0\0\0", "not a PNG, JPEG, WebP or GIF image"),
    ];
    for (bad, cause) in cases {
        for (command, answer) in [("scan", CLASSIC), ("solve", CLASSIC_SOLUTION)] {
            let (status, out, causes) = run(&format!("{command} bad good"), &[("bad", bad), ("good", &good)]);
            assert_eq!((status, out), (2, format!("invalid\n{answer}\n")));
            assert!(causes.starts_with("bad: ") && causes.contains(cause), "{causes}");
        }
    }
    let refusal: Value = serde_json::from_str(&run("scan --json", &[("empty", b"")]).1).unwrap();
    assert_eq!(refusal["error"]["code"], "parse");
}

#[test]
fn a_variant_is_printed_with_its_rules_and_solved_under_them() {
    let [killer, six] = [made(9, Some(Variant::Killer)), made(6, None)];
    let [caged, small] = [&killer, &six].map(|puzzle| encoded(&drawn(puzzle), ImageFormat::Png));
    let files = [("killer.png", &*caged), ("six.png", &small)];
    assert_eq!(essence(&general(&run("scan killer.png", &files).1)), essence(&killer));
    assert_eq!(run("scan six.png", &files).1.trim(), six.line(&six.clues));
    assert_eq!(run("count killer.png six.png", &files).1, "1\n1\n");
}

#[test]
fn markings_that_were_not_read_are_a_warning_from_every_command() {
    let file = encoded(&with_lines(), ImageFormat::Png);
    for command in ["scan", "solve", "count", "check", "hint"] {
        let (_, _, warnings) = run(&format!("{command} lines.png"), &[("lines.png", &file)]);
        assert!(warnings.contains("markings that were not read"), "{command}: {warnings}");
    }
}
