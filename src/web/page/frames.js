/** Runs the program's frames and slices of work when they are due, and nothing while it rests. */
class Frames {
  /** `onState` is given what each frame wants of the page. */
  constructor(canvas, onState, onCrash) {
    Object.assign(this, {canvas, onState, onCrash});
    this.program = null;
    this.state = {};
    this.paints = true;
    this.painted = 0;
    this.requested = false;
    this.woken = false;
    this.responding = false;
    this.timer = 0;
    // A message, unlike a timer, comes with no delay and also in a hidden tab.
    this.channel = new MessageChannel();
    this.channel.port1.onmessage = () => {
      this.woken = false;
      if (this.call((program) => program.work())) this.request();
    };
    addEventListener('resize', () => this.request());
    this.watchDensity();
  }

  /** Every call into the program goes through here, since after one has failed its memory cannot be trusted. */
  call(action) {
    if (!this.program) return undefined;
    try {
      return action(this.program);
    } catch (failure) {
      console.error(failure);
      this.program = null;
      this.onCrash();
      return undefined;
    }
  }

  /** Has `action` give the program the input of a browser's `event`. */
  send(event, action) {
    // Windows reports AltGr as Ctrl and Alt.
    const altGr = event.getModifierState?.('AltGraph') ?? false;
    const command = event.ctrlKey || (event.metaKey && /Mac|iP/.test(navigator.platform));
    this.request();
    return this.call((program) => {
      program.beginEvent(!!command && !altGr, !!event.shiftKey, !!event.altKey && !altGr, event.timeStamp / 1000);
      return action(program);
    });
  }

  /** Handles the waiting input now. Only during a click or a key may a page copy, pick files or go full screen. */
  respond() {
    this.responding = true;
    for (let frames = 0; frames < 16 && this.update()?.inputWaiting; ++frames) continue;
    this.responding = false;
  }

  request() {
    if (this.requested) return;
    this.requested = true;
    requestAnimationFrame(() => {
      this.requested = false;
      this.draw();
    });
  }

  wake() {
    if (!this.woken) this.channel.port2.postMessage(null);
    this.woken = true;
  }

  draw() {
    clearTimeout(this.timer);
    const surface = surfaceOf(this.canvas);
    const state = this.update();
    if (!state || !this.paints) return;
    // Giving a canvas a size clears it, even if it is the same size.
    if (this.canvas.width !== surface.width) this.canvas.width = surface.width;
    if (this.canvas.height !== surface.height) this.canvas.height = surface.height;
    this.call((program) => program.paint(surface));
    ++this.painted;
    if (state.nextFrameInS === 0) {
      this.request();
    } else if (Number.isFinite(state.nextFrameInS)) {
      this.timer = setTimeout(() => this.request(), 1000 * state.nextFrameInS);
    }
  }

  update() {
    const surface = surfaceOf(this.canvas);
    if (surface.width === 0 || surface.height === 0) return undefined;
    const state = this.call((program) => program.update(surface, performance.now() / 1000));
    if (!state) return undefined;
    const before = this.state;
    this.state = state;
    this.onState(state, before);
    return state;
  }

  /** A window that is moved to a projector changes its density, but not its size. */
  watchDensity() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => {
      this.request();
      this.watchDensity();
    }, {once: true});
  }
}
