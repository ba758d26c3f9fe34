/** Labels and weights as the cells of a spreadsheet. */

export const numberIn = (cell: string): number => Number(cell.replace(',', '.'));
export const isNumeric = (cell: string): boolean => cell !== '' && Number.isFinite(numberIn(cell));
export const isWhole = (cell: string): boolean => /^\d+$/.test(cell);
export const quoted = (label: string): string => `"${label.replaceAll('"', '""')}"`;

/** A spreadsheet runs a cell that starts with one of = + - @, unless an apostrophe comes first. */
export const asCell = (label: string): string => {
  const text = label.replace(/^'*[=+\-@]/, "'$&");
  return /^(?!'.*'$)[\p{L}\p{N}_'=+]+$/u.test(text) && !/^(source|target)$/i.test(text) ? text : quoted(text);
};
export const fromCell = (cell: string): string => cell.replace(/^'(?='*[=+\-@])/, '');
