// Calls a solution to LeetCode 1275 on each line of stdin, and prints a verdict a line.

use std::io::{BufWriter, Read, Write};
use std::os::unix::io::FromRawFd;

mod solution;

/// LeetCode declares this for every solution.
pub struct Solution;

extern "C" {
    fn dup(descriptor: i32) -> i32;
    fn dup2(from: i32, to: i32) -> i32;
}

fn main() {
    let mut games = String::new();
    std::io::stdin().read_to_string(&mut games).unwrap();
    // What the solution prints goes to stderr.
    let mut verdicts = BufWriter::new(unsafe { std::fs::File::from_raw_fd(dup(1)) });
    unsafe { dup2(2, 1) };
    for game in games.lines() {
        let digits: Vec<i32> = game.chars().filter_map(|c| c.to_digit(10)).map(|d| d as i32).collect();
        let verdict = solution::gridjudge(digits.chunks(2).map(|pair| pair.to_vec()).collect());
        if !verdict.is_empty() && verdict.chars().all(char::is_alphabetic) {
            writeln!(verdicts, "{}", verdict).unwrap();
        } else {
            writeln!(verdicts, "{:?}", verdict).unwrap();
        }
    }
}
