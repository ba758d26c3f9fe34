/** What a slide's text shows after each click. */
import type { Block, Question } from './document.ts';

/** First the right options are explained, and then each wrong one that has a reason. */
function explanations({ options }: Question): number[][] {
  const all = [...options.keys()];
  return [
    all.filter((i) => options[i].isRight),
    ...all.filter((i) => !options[i].isRight && options[i].why.length > 0).map((i) => [i]),
  ];
}

/**
 * The text at each step, without the figure. Text and figure move together, a step at each click, and whichever
 * ends first stays as it is. `figureLast` is the figure's last step.
 */
export function textAtEachStep(blocks: readonly Block[], figureLast = 0): Block[][] {
  const steps: Block[][] = [[]];
  const now = () => steps[steps.length - 1];
  const holdUntil = (step: number) => {
    while (steps.length <= step) steps.push([...now()]);
  };
  // The answer waits until everything in the question's step has been shown.
  let question: Question | undefined;
  const answer = () => {
    const [asked, open] = [question, now()];
    if (!asked) return;
    for (const explained of explanations(asked))
      steps.push(open.map((block) => (block === asked ? { ...asked, explained } : block)));
    question = undefined;
  };
  for (const block of blocks) {
    if (block.type === 'figure') continue;
    if (block.type === 'question' || block.type === 'step') answer();
    if (block.type === 'question') question = block;
    if (block.type !== 'step') now().push(block);
    else {
      if (block.waitsForFigure) holdUntil(figureLast);
      steps.push(block.clears ? [] : [...now()]);
    }
  }
  answer();
  holdUntil(figureLast);
  return steps;
}
