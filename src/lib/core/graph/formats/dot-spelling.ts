/** Rewrites the parts of DOT that Graphviz accepts and our parser does not. Every line keeps its number. */

const TOKEN = /"(?:[^"\\]|\\[^])*"|\/\/.*|#.*|\/\*[^]*?(?:\*\/|$)|\s+|--|->|-?[\p{L}\p{N}_.]+|[^]/gu;

const isBlank = (token: string) => /^(\s|\/[/*]|#)/.test(token);
const isName = (token = '') => /^(["<]|-?[\p{L}\p{N}_.])/u.test(token);
const isLink = (token?: string) => token === '--' || token === '->';

/** An HTML label is one token, whatever it holds. */
function tokensOf(text: string): string[] {
  const tokens = [];
  for (TOKEN.lastIndex = 0; TOKEN.lastIndex < text.length;) {
    const start = TOKEN.lastIndex;
    const [token] = TOKEN.exec(text) ?? [];
    // A quote that never closes is left to the parser, with all that follows.
    if (token === '"') return [...tokens, text.slice(start)];
    for (let depth = Number(token === '<'); depth > 0 && TOKEN.lastIndex < text.length;) {
      const mark = text[TOKEN.lastIndex++];
      depth += Number(mark === '<') - Number(mark === '>');
    }
    tokens.push(text.slice(start, TOKEN.lastIndex));
  }
  return tokens;
}

/**
 * Removes comments, merges `[w=1][c=2]` into one list, and turns `a, b -- c` into `{a b} -- c` and `"a" + "b"` into
 * `"ab"`.
 */
export function respelled(text: string): string {
  const words: string[] = [];
  const gaps = [''];
  /** The quoted texts that make up the last word. */
  let parts: string[] = [];
  const joinParts = () => {
    if (parts.length > 1) words[words.length - 1] = `"${parts.map((part) => part.slice(1, -1)).join('')}"`;
    parts = [];
  };
  for (const token of tokensOf(text)) {
    if (isBlank(token)) gaps[words.length] += token.replace(/.+/g, ' ');
    else if (token.startsWith('"') && words.at(-1) === '+' && parts.length > 0) {
      parts.push(token);
      words.pop();
      gaps.push(gaps.splice(-2).reduce((before, after) => before + after));
    } else {
      if (token !== '+') joinParts();
      if (token.startsWith('"')) parts = [token];
      gaps[words.push(token)] = '';
    }
  }
  joinParts();
  let isInAttributes = false;
  for (let i = 0; i < words.length; i++) {
    if (words[i] === ']' && words[i + 1] === '[') [words[i], words[++i]] = [' ', ' '];
    else if (words[i] === '[' || words[i] === ']') isInAttributes = words[i] === '[';
    else if (!isInAttributes && isName(words[i])) {
      const first = i;
      const commas = [];
      for (; [',', ':'].includes(words[i + 1]) && isName(words[i + 2]); i += 2) {
        if (words[i + 1] === ',') commas.push(i + 1);
      }
      for (const comma of commas) words[comma] = ' ';
      if (commas.length > 0 && (isLink(words[first - 1]) || isLink(words[i + 1]))) {
        words[first] = `{${words[first]}`;
        words[i] += '}';
      }
    }
  }
  return gaps.map((gap, i) => gap + (words[i] ?? '')).join('');
}
