// Calls a solution to LeetCode 1275 on each line of stdin, and prints a verdict a line.

#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// The file may have a program of its own, to try the function by hand.
#define main gridjudge_unused_main
#include "solution.c"
#undef main

int main(void) {
  FILE* verdicts = fdopen(dup(STDOUT_FILENO), "w");
  dup2(STDERR_FILENO, STDOUT_FILENO);
  char game[64];
  for (bool isFirst = true; scanf("%63s ", game) == 1; isFirst = false) {
    // What the solution prints is only ever shown for a game that is run alone, and must survive a crash.
    if (isFirst && feof(stdin)) setbuf(stdout, NULL);
    int cells[9][2], *moves[9], sizes[9], count = 0;
    for (size_t at = 2; at < strlen(game); at += sizeof "[0,0]", count++) {
      cells[count][0] = game[at] - '0';
      cells[count][1] = game[at + 2] - '0';
      moves[count] = cells[count];
      sizes[count] = 2;
    }
    const char* verdict = tictactoe(moves, count, sizes);
    if (verdict == NULL) verdict = "NULL";
    bool isWord = *verdict != '\0';
    for (const char* letter = verdict; *letter; letter++) isWord &= isalpha((unsigned char)*letter) != 0;
    fprintf(verdicts, isWord ? "%s\n" : "\"%s\"\n", verdict);
  }
}
