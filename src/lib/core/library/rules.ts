/** `evil-hangman-lab/rules`: exactly what a rule may import in the sandbox, so that Node can run the same file. */
export {
  arrange,
  dominationNumber,
  edgeDominationNumber,
  fewestTouching,
  independenceNumber,
  matchingNumber,
  order,
  size,
  totalDominationNumber,
  vertexCoverNumber,
} from '../rules/toolkit.ts';
export type { RuleSets } from '../rules/toolkit.ts';
