use super::*;
use crate::testing::{Random, levels};

#[test]
fn every_cpu_level_reads_as_the_plain_lexer_does() {
    const SCRAPS: &str = "7_42 _42,_-1 _123456789 _2.00,_ . _X _b3 _abc12 _[3,4],_],[5,_(_)_ | _\n";
    let (mut random, scraps) = (Random(1), Vec::from_iter(SCRAPS.split('_')));
    for _ in 0..3000 {
        let mut piece = || scraps[random.below(scraps.len())].repeat(1 + random.below(3).pow(4));
        let text = String::from_iter((0..6).map(|_| piece())).repeat(4);
        let read = |level| {
            let mut reader = Reader::new(text.as_bytes(), &Rules::ANY);
            reader.lexer.runs.level = level;
            Vec::from_iter(reader)
        };
        levels().into_iter().for_each(|it| assert_eq!(read(Some(it)), read(None), "{text:?}"));
    }
}
