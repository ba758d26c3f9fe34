/** The example in docs/library.md, and what it prints according to the comment after each console.log. */
export function libraryExample(markdown) {
  const [, code] = /```js\n(.*?)```/s.exec(markdown);
  const output = Array.from(code.matchAll(/console\.log\(.*\); \/\/ (.*\n)/g), ([, line]) => line).join('');
  return { code, output };
}
