// Times projections that are large, ambiguous or refused. Run `npm run build` first.
import { InputError, projectLanguage } from '../dist/index.js';
import { timed } from './measure.js';

const SAME_ENDS = `type: bounded
input: a b c
accept: yes
${[...'abc'].map((x) => `first ${x} -> ${x} ${x} R\n${x} * -> ${x} * R\n${x} ⊣ -> is${x} ⊣ L\nis${x} ${x} -> yes ${x} S`).join('\n')}`;

const CASES = [
  ['expression', '\\d*', 5],
  ['expression', 'a*b*c*', 100],
  ['expression', '[a-z]*', 100],
  ['grammar', 'S -> SS | (S) | ε', 22],
  ['grammar', 'S -> aSa | bSb | ε', 32],
  ['grammar', 'S -> aSa | bSb | ε', 100],
  ['automaton', SAME_ENDS, 11],
];

function outcome(request) {
  try {
    return { result: `${projectLanguage(request).dictionary.words.length} words` };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { result: 'refused' };
  }
}

for (const [notation, text, length] of CASES) {
  const { result, seconds } = timed(() => outcome({ notation, text, length }));
  console.log(`${text.split('\n')[0]} at length ${length}: ${result}, ${seconds.toFixed(2)} s`);
}
