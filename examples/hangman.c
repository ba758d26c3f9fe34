/* Greedy Evil Hangman behind the line protocol.
   Try: gcc -o hangman hangman.c && hangman-lab test -- ./hangman */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef char Word[64];

/* Replace everything from here to main with the student's code. It must not print to standard output. */
typedef struct {
  Word word, pattern;
} Entry;

static Entry *entries;
static int left, misses;

static void start(Word *words, int count, int length) {
  entries = realloc(entries, count * sizeof(Entry));
  left = misses = 0;
  for (int i = 0; i < count; i++) {
    if ((int)strlen(words[i]) != length) continue;
    strcpy(entries[left].word, words[i]);
    memset(entries[left].pattern, '-', length);
    entries[left++].pattern[length] = '\0';
  }
}

static int by_pattern(const void *a, const void *b) {
  return strcmp(((const Entry *)a)->pattern, ((const Entry *)b)->pattern);
}

/* Returns the new pattern. */
static const char *guess(char letter) {
  for (int i = 0; i < left; i++)
    for (int p = 0; entries[i].word[p]; p++)
      if (entries[i].word[p] == letter) entries[i].pattern[p] = letter;
  /* Sorting makes each family a run, and '-' sorts before any letter. A tie goes to the first run. */
  qsort(entries, left, sizeof(Entry), by_pattern);
  int best = 0, most = 0;
  for (int from = 0, to = 0; from < left; from = to) {
    while (to < left && by_pattern(&entries[from], &entries[to]) == 0) to++;
    if (to - from > most) {
      best = from;
      most = to - from;
    }
  }
  memmove(entries, entries + best, most * sizeof(Entry));
  left = most;
  if (!strchr(entries[0].pattern, letter)) misses++;
  return entries[0].pattern;
}

/* This speaks the protocol. */
int main(void) {
  Word command, *words = NULL;
  int length, count;
  char letter;
  while (scanf("%63s", command) == 1) {
    if (strcmp(command, "game") == 0 && scanf("%d %d", &length, &count) == 2) {
      words = realloc(words, count * sizeof(Word));
      for (int i = 0; i < count; i++)
        if (scanf("%63s", words[i]) != 1) return 1;
      start(words, count, length);
    } else if (scanf(" %c", &letter) == 1) {
      const char *pattern = guess(letter);
      printf("%s %d\n", pattern, misses);
      fflush(stdout); /* Without this, the answer waits in a buffer. */
    }
  }
  free(words);
  return 0;
}
