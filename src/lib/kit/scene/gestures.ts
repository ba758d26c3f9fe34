/** Moves a camera by wheel, touch and keys, while still letting the page scroll. */
import type cytoscape from 'cytoscape';
import { ARROWS, isPlainKey } from '../ui/keys';
import type { Camera } from './camera.svelte';

export const ZOOM_STEP = 1.5;
const PAN_STEP_PIXELS = 80;

function isInScrollingPage(element: Element): boolean {
  for (let outer = element.parentElement; outer; outer = outer.parentElement) {
    const mayScroll =
      outer === document.scrollingElement || /auto|scroll/.test(getComputedStyle(outer).overflowY);
    if (mayScroll && outer.scrollHeight > outer.clientHeight + 1) return true;
  }
  return false;
}

/** `area` lies around Cytoscape's container, and so sees each event first. */
export function followGestures(area: HTMLElement, cy: cytoscape.Core, camera: Camera): void {
  function onwheel(event: WheelEvent) {
    // Cytoscape's own wheel zoom is slow, and would stop the page from scrolling.
    event.stopPropagation();
    // A pinch on a touchpad arrives as the wheel with Ctrl, in small steps.
    const isMeant = event.ctrlKey || event.metaKey;
    if (!camera.canZoom || (!isMeant && isInScrollingPage(area))) return;
    event.preventDefault();
    const pixels =
      event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30) * (isMeant ? 4 : 1);
    const { x, y } = area.getBoundingClientRect();
    const steps = Math.max(-1, Math.min(1, -pixels / 150));
    camera.zoomBy(ZOOM_STEP ** steps, { x: event.clientX - x, y: event.clientY - y });
  }
  area.addEventListener('wheel', onwheel, { capture: true, passive: false });

  // Until the picture is magnified, one finger scrolls the page. Cytoscape pinches only while it may pan.
  const press = (fingers: number) => cy.userPanningEnabled(fingers > 1 ? camera.canZoom : camera.isMagnified);
  area.addEventListener('mousedown', () => press(1), { capture: true });
  area.addEventListener('touchstart', ({ touches }) => press(touches.length), {
    capture: true,
    passive: true,
  });

  // Cytoscape would hold the page still under a finger that lands on a vertex or an edge, even with nothing to drag.
  function letScroll(event: TouchEvent) {
    const isIdle = event.type === 'touchmove' && !cy.userPanningEnabled() && cy.$(':grabbed').empty();
    if (isIdle || !event.cancelable) event.preventDefault = () => {};
  }
  area.addEventListener('touchmove', letScroll, { passive: true });
  area.addEventListener('touchend', letScroll, { passive: true });
}

/** + and − zoom, 0 shows everything, and Shift with an arrow pans. */
export function followKey(event: KeyboardEvent, camera: Camera): void {
  if (!camera.canZoom || !isPlainKey(event)) return;
  const arrow = event.shiftKey && ARROWS[event.key];
  // The vertex that has the focus stays in its place.
  const { dataset, offsetLeft, offsetTop } = event.target as HTMLElement;
  const about = dataset.vertex ? { x: offsetLeft, y: offsetTop } : undefined;
  if (arrow) camera.panBy({ x: -arrow.x * PAN_STEP_PIXELS, y: -arrow.y * PAN_STEP_PIXELS });
  else if (event.key === '+' || event.key === '=') camera.zoomBy(ZOOM_STEP, about);
  else if (event.key === '-') camera.zoomBy(1 / ZOOM_STEP, about);
  else if (event.key === '0') camera.showAll();
  else return;
  event.preventDefault();
}
