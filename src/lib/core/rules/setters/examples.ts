/** Setters to start from. Their lines are short enough for the editor on the Find tab. */
import type { RuleExample } from '../rule.ts';

const FAMILY = `// A family has words: ['bill', 'fill'],
// and the letter's positions: [2, 3].`;

/** A setter that keeps the family with the highest score, or the first of several. */
const byScore = (score: string) => `${FAMILY}
export function keep(families, letter) {
  const scores = families.map(score);
  const best = Math.max(...scores);
  return families[scores.indexOf(best)];
}

${score}
`;

export const SETTER_EXAMPLES: readonly RuleExample[] = [
  {
    name: 'Miss whenever possible',
    source: `${FAMILY}
export function keep(families, letter) {
  let best = families[0];
  for (const f of families) {
    // With no positions, it is a miss.
    if (f.positions.length === 0) return f;
    if (f.words.length > best.words.length)
      best = f;
  }
  return best;
}
`,
  },
  {
    name: 'Most different letters',
    source: byScore(`function score({ words }) {
  return new Set(words.join('')).size;
}`),
  },
  {
    name: 'Look one guess ahead',
    source: byScore(`// How many words can stay, whatever
// letter is guessed next.
function score({ words }) {
  let fewest = words.length;
  for (const c of new Set(words.join(''))) {
    const most = largestFamily(words, c);
    fewest = Math.min(fewest, most);
  }
  return fewest;
}

function largestFamily(words, letter) {
  const sizes = {};
  for (const word of words) {
    let key = '';
    for (const c of word) {
      key += c === letter ? c : '-';
    }
    sizes[key] = (sizes[key] ?? 0) + 1;
  }
  return Math.max(...Object.values(sizes));
}`),
  },
  {
    name: 'Most words, as greedy does',
    source: byScore(`function score({ words }) {
  return words.length;
}`),
  },
];
