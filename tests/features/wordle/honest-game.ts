const ownList = (words) => ({
  list: {
    name: 'Mine',
    dictionaries: [
      {
        length: words[0].length,
        count: words.length,
        symbols: [...new Set(words.join(''))],
        words: words.join(' '),
      },
    ],
  },
  length: words[0].length,
});

/** The Wordle page's state for a game on these words, of which the first is the secret. */
export const honestGame = (words, turns = []) => ({
  tab: 'play',
  play: {
    words: ownList(words),
    feasibleOnly: false,
    showWords: true,
    match: { setter: 'honest', secret: 0, turns, step: turns.length, showHint: false },
  },
});
