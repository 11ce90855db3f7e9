const PYTHON_2 =
  /Missing parentheses in call to '(print|exec)'|name '(raw_input|xrange|unicode|basestring|long)' is not defined|no attribute '(iteritems|iterkeys|itervalues|has_key|maxint)'|multiple exception types must be parenthesized/;

/** Errors that are about the surroundings rather than the code, each with its cause and its mend. */
const ADVICE: readonly (readonly [error: RegExp, advice: string])[] = [
  [
    PYTHON_2,
    "This looks like Python 2, and it was run with Python 3. Write print(…), input, range and items for print, raw_input, xrange and iteritems. A whole program can also run as it is, after --, as in: -- python2 main.py",
  ],
  [
    /atcoder\/\w+(\.hpp)?(: No such file|' file not found)/,
    "The AtCoder Library is not installed here. Get it from github.com/atcoder/ac-library and put the folder that holds atcoder/ on $CPLUS_INCLUDE_PATH, or drop the #include and its namespace if they are unused.",
  ],
  [
    /error\[E04(32|33|63)\].*`(proconio|itertools|ac_library)\b/,
    "It uses a crate, and rustc alone has none. Build it with cargo, and test the program after --, as in: -- target/release/main",
  ],
];

export function adviceOn(stderr: string): string | undefined {
  return ADVICE.find(([error]) => error.test(stderr))?.[1];
}
