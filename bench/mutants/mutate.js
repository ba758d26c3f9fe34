// Makes every program that differs from a given one by one small change. Nothing here knows Hangman.
import ts from 'typescript';

/** Each member of a group may stand for any other. */
const ALIKE = [
  '< <= > >= === !==',
  '+ - *',
  '&& ||',
  '= += -= *=',
  '>> <<',
  '% /',
  'indexOf lastIndexOf',
  'includes startsWith endsWith',
  'sort reverse slice',
  'push unshift',
  'find findLast',
].map((group) => group.split(' '));
const alike = (text) => ALIKE.find((group) => group.includes(text))?.filter((each) => each !== text) ?? [];

/** The texts that may replace a node. `names` are the program's variables. */
function replacements(node, names) {
  const { parent } = node;
  const text = node.getText();
  const condition = ts.isIfStatement(parent) ? parent.expression : parent.condition;
  const found = node === condition ? ['true', 'false', `!(${text})`] : [];
  if (ts.isExpressionStatement(node)) found.push(';', `{ ${text} ${text} }`);
  if (ts.isBlock(node) && ts.isIterationStatement(parent)) found.push(`${text.slice(0, -1)} break; }`);
  if (ts.isBlock(node) && ts.isIfStatement(parent)) found.push(`${text.slice(0, -1)} break; }`);
  if (ts.isNumericLiteral(node)) found.push(`(${text} + 1)`, `(${text} - 1)`, `(${text} + 2)`);
  if (ts.isBinaryExpression(node)) found.push(node.left.getText(), node.right.getText());
  if (ts.isPostfixUnaryExpression(node))
    found.push(text.replace(/..$/, (sign) => (sign === '++' ? '--' : '++')));
  if (node === parent.operatorToken || node === parent.name) found.push(...alike(text));
  else if (ts.isIdentifier(node) && names.includes(text))
    found.push(
      ...names.filter((name) => name !== text),
      `(${text} + 1)`,
      `(${text} - 1)`,
      `${text}.slice(1)`,
      `${text}.slice(0, -1)`,
    );
  return found;
}

/** Gives `{ change, code }` for each mutant. Many do not compile, or use a variable that they cannot see. */
export function mutantsOf(code) {
  const file = ts.createSourceFile('program.js', code, ts.ScriptTarget.Latest, true);
  const nodes = [];
  const visit = (node) => void (nodes.push(node), ts.forEachChild(node, visit));
  ts.forEachChild(file, visit);
  const declared = nodes.filter((node) => ts.isVariableDeclaration(node) || ts.isParameter(node));
  const names = [
    ...new Set(declared.filter(({ name }) => ts.isIdentifier(name)).map(({ name }) => name.text)),
  ];
  return nodes.flatMap((node) =>
    replacements(node, names).map((text) => ({
      change: `line ${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}: ${node.getText()} → ${text}`,
      code: code.slice(0, node.getStart()) + text + code.slice(node.getEnd()),
    })),
  );
}
