// Includes a solution whose function is to be called, with the lines of stdin and a stream for the answers.

// LeetCode includes the whole standard library, which only libstdc++ has one header for.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <functional>
#include <iomanip>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif
#include <unistd.h>
using namespace std;

// The file may have a program of its own, to try the function by hand.
#define main gridjudge_unused_main
#include "solution.cpp"
#undef main

// Read before any of the solution's own start-up code, which often unties or prints to the standard streams.
struct GridjudgeChannels {
  vector<string> questions;
  FILE* answers = fdopen(dup(STDOUT_FILENO), "w");

  GridjudgeChannels() {
    for (char line[2048]; scanf(" %2047[^\n]", line) == 1;) questions.push_back(line);
    dup2(STDERR_FILENO, STDOUT_FILENO);
  }

  // What the solution prints is only ever shown for a question that is asked alone, and must survive a crash.
  void unbufferIfAlone() const {
    if (questions.size() != 1) return;
    setbuf(stdout, nullptr);
    cout << unitbuf;
  }
};
__attribute__((init_priority(101))) GridjudgeChannels gridjudge;
