/** How long the lecturer's buttons stay after the mouse has stopped. */
const MS_SHOWN = 2500;

/** The window that the class sees. */
class Projector {
  isBlank = $state(false);
  isPointedAt = $state(false);
  /** Some browsers fill the screen only for a key in this window, and not for one in the notes. */
  refusedFullScreen = $state(false);
  #timer?: ReturnType<typeof setTimeout>;

  point(): void {
    this.isPointedAt = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.isPointedAt = false), MS_SHOWN);
  }

  /** The whole document goes full screen, so that it stays so when the lecturer opens another page. */
  async toggleFullScreen(): Promise<void> {
    try {
      await (document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen());
      this.refusedFullScreen = false;
    } catch {
      this.refusedFullScreen = true;
    }
  }
}

export const projector = new Projector();
