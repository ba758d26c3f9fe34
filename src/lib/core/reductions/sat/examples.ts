const ONE_MODEL = 'x or y\nnot x or z\nnot y or z\nnot x or not z\n';

/** Example formulas, as a user would type them. The first two differ by one clause. */
export const FORMULA_EXAMPLES = {
  'One model': ONE_MODEL,
  'One more clause, and no model': `${ONE_MODEL}x or not y or not z\n`,
  'The smallest contradiction': 'x ∧ ¬x\n',
  'Who comes to the party?':
    '# Ann comes only if Bo does.\n!Ann | Bo\n# Bo and Cy have quarrelled.\n!Bo | !Cy\n# Someone must bring the cake.\nAnn | Cy\n',
  'Three pigeons, two holes':
    '# a1 says that pigeon a is in hole 1.\n(a1 ∨ a2) ∧ (b1 ∨ b2) ∧ (c1 ∨ c2)\n(¬a1 ∨ ¬b1) ∧ (¬a1 ∨ ¬c1) ∧ (¬b1 ∨ ¬c1)\n(¬a2 ∨ ¬b2) ∧ (¬a2 ∨ ¬c2) ∧ (¬b2 ∨ ¬c2)\n',
  'A DIMACS file':
    'c Each clause ends with 0.\np cnf 4 5\n1 -2 3 0\n-1 2 4 0\n2 -3 -4 0\n-1 -2 -3 0\n1 3 -4 0\n',
};
