/**
 * @typedef {object} Control One of the program's, as controls_json.cpp writes it.
 * @property {string} name
 * @property {'button' | 'toggle' | 'item' | 'slider' | 'handle' | 'text' | 'status'} role
 * @property {string} label
 * @property {string} help
 * @property {number[]} box Left, top, width and height, in CSS pixels.
 * @property {boolean} enabled
 * @property {boolean} on
 * @property {number} fraction
 * @property {string} value
 */

/**
 * @typedef {object} ControlCalls The part of bindings_web.cpp that is used here.
 * @property {() => string} controls
 * @property {(name: string) => void} focusControl
 * @property {(name: string) => void} pressControl
 * @property {(reduced: boolean) => void} reduceMotion
 */

/** Lays an unseen element over each control that the program has painted, for Tab and for screen readers. */
class Controls {
  /** @param {Frames} frames */
  constructor(frames) {
    this.frames = frames;
    this.layer = /** @type {HTMLElement} */ (document.getElementById('controls'));
    /** @type {Map<string, HTMLElement>} */
    this.elements = new Map();
    this.shown = '';
    this.shownAtMs = -Infinity;
    this.updating = false;
    this.liftedAtMs = -Infinity;

    this.layer.addEventListener('focusin', (event) => this.tellFocus(Controls.nameOf(event)));
    this.layer.addEventListener('focusout', () => this.tellFocus(''));
    addEventListener('pointerup', (event) => { this.liftedAtMs = event.timeStamp; });
    this.layer.addEventListener('click', (event) => {
      // The program has had a pointer's click already. A screen reader's comes alone.
      if (event.timeStamp - this.liftedAtMs < 100) return;
      this.call((program) => program.pressControl(Controls.nameOf(event)));
      frames.request();
      frames.respond();
    });
    const calm = matchMedia('(prefers-reduced-motion: reduce)');
    const tellCalm = () => this.call((program) => program.reduceMotion(calm.matches));
    calm.addEventListener('change', tellCalm);
    tellCalm();
  }

  /**
   * @template Result
   * @param {(program: ControlCalls) => Result} action
   * @returns {Result | undefined}
   */
  call(action) {
    return this.frames.call(action);
  }

  /** @param {Event} event */
  static nameOf(event) {
    return /** @type {HTMLElement} */ (event.target).dataset.name ?? '';
  }

  /** @param {string} name */
  tellFocus(name) {
    if (this.updating) return;
    this.call((program) => program.focusControl(name));
    this.frames.request();
  }

  /**
   * Call after each frame. While the picture moves, the elements follow a few times a second.
   * @param {boolean} moving
   * @param {boolean} typing A text field of the program's has the keyboard.
   */
  update(moving, typing) {
    if (moving && performance.now() - this.shownAtMs < 200) return;
    this.shownAtMs = performance.now();
    const text = this.call((program) => program.controls());
    if (!text || text + moving === this.shown) return;
    this.shown = text + moving;
    /** @type {{focus: string, controls: Control[]}} */
    const {focus, controls} = JSON.parse(text);
    this.updating = true;
    this.arrange(controls);
    for (const control of controls) this.describe(control, moving);
    // An iframe must not take the keyboard from the page around it.
    if (document.hasFocus() && !typing) this.elements.get(focus)?.focus({preventScroll: true});
    this.updating = false;
  }

  /**
   * Keeps each element that stays, so that a screen reader keeps its place.
   * @param {Control[]} controls
   */
  arrange(controls) {
    const before = this.elements;
    this.elements = new Map(controls.map(({name, role}) => [name, before.get(name) ?? Controls.make(name, role)]));
    for (const [name, element] of before) {
      if (!this.elements.has(name)) element.remove();
    }
    [...this.elements.values()].forEach((element, index) => {
      if (this.layer.children[index] !== element) this.layer.insertBefore(element, this.layer.children[index] ?? null);
    });
  }

  /**
   * @param {string} name
   * @param {Control['role']} role
   */
  static make(name, role) {
    const element = document.createElement(['button', 'toggle', 'item'].includes(role) ? 'button' : 'div');
    element.dataset.name = name;
    if (role === 'text') element.setAttribute('aria-live', 'polite');
    if (role === 'status') element.setAttribute('role', 'status');
    // A screen reader passes the arrows on only to an application.
    if (role === 'slider' || role === 'handle') element.setAttribute('role', role === 'slider' ? role : 'application');
    if (role !== 'text' && role !== 'status') element.tabIndex = 0;
    return element;
  }

  /**
   * @param {Control} control
   * @param {boolean} moving
   */
  describe({name, role, label, help, box, enabled, on, fraction, value}, moving) {
    const element = /** @type {HTMLElement} */ (this.elements.get(name));
    const [left, top, width, height] = box.map((length) => `${length}px`);
    Object.assign(element.style, {left, top, width, height});
    if (role === 'text' || role === 'status') {
      // A status that changed with every frame would never be heard to its end.
      const waits = role === 'status' && moving && element.textContent;
      if (!waits && element.textContent !== label) element.textContent = label;
      return;
    }
    const attributes = {
      'aria-label': label,
      'aria-description': help && help !== label ? help : null,
      'aria-pressed': role === 'toggle' || (role === 'item' && on) ? String(on) : null,
      'aria-valuenow': role === 'slider' ? (100 * fraction).toFixed(1) : null,
      'aria-valuetext': role === 'slider' ? value : null,
      'disabled': enabled ? null : '',
    };
    for (const [attribute, text] of Object.entries(attributes)) {
      if (element.getAttribute(attribute) === text) continue;
      if (text === null) element.removeAttribute(attribute);
      else element.setAttribute(attribute, text);
    }
  }
}
