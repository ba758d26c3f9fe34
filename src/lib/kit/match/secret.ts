/** A random number that picks the honest setter's word in either game. `secretOf` wraps it round the dictionary. */
export const anySecret = (): number => Math.floor(Math.random() * 1e6);
