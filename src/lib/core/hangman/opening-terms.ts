/** No guesser beats greedy with these settings, which a unit test proves. */
export const OPENING = { list: 'everyday', length: 4, d: 6 } as const;
