const LEAST_SCALE = 0.6;
const SCALE_STEP = 0.04;
/** Glyphs may stand out of their line by this many pixels. */
const SLACK = 4;

/**
 * An attachment that lowers `--fit` until the element's content fits in it. `report` is told whether even the
 * smallest type overflows.
 */
export const fitting = (report?: (overflows: boolean) => void) => (box: HTMLElement) => {
  const overflows = () =>
    box.scrollHeight > box.clientHeight + SLACK || box.scrollWidth > box.clientWidth + SLACK;

  function fit() {
    box.style.removeProperty('--fit');
    for (let scale = 1 - SCALE_STEP; scale >= LEAST_SCALE && overflows(); scale -= SCALE_STEP)
      box.style.setProperty('--fit', scale.toFixed(2));
    report?.(overflows());
  }

  // A printed page is copied before any observer is called.
  fit();
  let frame = 0;
  const observer = new ResizeObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(fit);
  });
  for (const part of [box, ...box.children]) observer.observe(part);
  return () => (observer.disconnect(), cancelAnimationFrame(frame));
};
