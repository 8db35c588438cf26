//! What a program can learn from an error without reading its message.

use maximin_exact::Rational;
use maximin_notation::ReadErrorKind::{AmbiguousComma, BadNumber, Malformed, NotText, OverLimit};
use maximin_notation::{ReadOptions, read, read_with};

#[test]
fn errors_have_a_kind_a_line_and_a_cell() {
    let faults: [(&[u8], _, _, _); 18] = [
        (b"PK\x03\x04\0\0", NotText, None, None),
        (b"\xff\xfe1", NotText, None, None),
        (b"title: T\n1 2 3\n4 5 6x", BadNumber, Some(3), Some((1, 2))),
        (b"\tL\tR\nU\t1\t1/0\nD\t3\t4", BadNumber, Some(2), Some((0, 1))),
        (b"1\t1,500\n3\t4", AmbiguousComma, Some(1), Some((0, 1))),
        (b"1 2\n1e9999 4", OverLimit, Some(2), Some((1, 0))),
        (b"(1, 2) (3, 4)\n(5, 6) 7", Malformed, Some(2), Some((1, 1))),
        (b"1 2\n3", Malformed, Some(2), None),
        (b"[[1, 2],\n[3, x]]", BadNumber, Some(2), Some((1, 1))),
        (b"NFG 1 R \"\" { \"A\" \"B\" }\n{ 9999 9999 }", OverLimit, Some(2), None),
        (b"EFG 2 R \"\" { \"A\" }\nt \"\" 1 \"\" { x }", BadNumber, Some(2), None),
        (b"Ann\n  a -> 1, 2\n  b -> 3, 1/0", BadNumber, Some(3), None),
        (b"Ann\n  a -> 1, 2\n  b -> 3, 1e9999", OverLimit, Some(3), None),
        (b"chance\n  a 1/2 -> 1, 2\n  b 1/3 -> 3, 4", Malformed, Some(1), None),
        (b"graph TD\nA -->|a| B[1, 1/0]", BadNumber, Some(2), None),
        (b"board: hex 99", OverLimit, Some(1), None),
        (b"board: hex 0", Malformed, Some(1), None),
        (b"board: hex 3\nplayed: a1 a1", Malformed, Some(2), None),
    ];
    for (bytes, kind, line, cell) in faults {
        let error = read_with(bytes, &ReadOptions::default()).unwrap_err();
        assert_eq!((error.kind(), error.line(), error.cell()), (kind, line, cell), "{error}");
    }
}

#[test]
fn a_lone_number_has_a_kind_and_no_place() {
    for (text, kind) in [("one", BadNumber), ("1e9999", OverLimit)] {
        let error = text.parse::<Rational>().unwrap_err();
        assert_eq!((error.kind(), error.line(), error.cell()), (kind, None, None));
    }
}

#[test]
fn one_number_is_singular() {
    assert!(read("matrix(c(1), nrow = 2)").unwrap_err().to_string().contains("has 1 number. "));
}
