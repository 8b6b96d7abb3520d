// Runs a widget's jobs one at a time, and marks its element while any is waiting.

export class Jobs {
  #queue = Promise.resolve();
  #waiting = 0;
  #redrawQueued = false;
  #pending = new Set();

  constructor(element, onError) {
    Object.assign(this, { element, onError });
  }

  add(job) {
    const count = (change) => this.element.classList.toggle("rb-waiting", (this.#waiting += change));
    count(1);
    this.#queue = this.#queue.then(job).catch(this.onError).finally(() => count(-1));
    return this.#queue;
  }

  /** A button that is tapped again before it has answered acts once. */
  addOnce(name, job) {
    if (this.#pending.has(name)) return;
    this.#pending.add(name);
    this.add(() => job().finally(() => this.#pending.delete(name)));
  }

  /** One redraw serves all the edits that are made before it starts. */
  addRedraw(draw) {
    if (this.#redrawQueued) return;
    this.#redrawQueued = true;
    this.add(() => {
      this.#redrawQueued = false;
      return draw();
    });
  }
}
