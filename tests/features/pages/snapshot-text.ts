/** An SVG file with its numbers rounded and each tag on a line of its own, so that a difference is easy to find. */
export const snapshotText = (svg) =>
  svg
    .replace(/-?\d+\.\d{4,}/g, (number) => `${Number(Number(number).toFixed(3))}`)
    .replace(/>\s*<(?!\/?tspan|\/text)/g, '>\n<');
