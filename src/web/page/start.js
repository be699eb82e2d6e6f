/** Says why the program cannot go on, and what becomes of the work. */
function showFailure(textId, messages, store) {
  const reload = () => location.reload();
  if (store.unsaved.size === 0) return messages.show([textId], {reload});
  messages.show(
      [textId, store.failed ? 'work_at_risk' : 'work_kept'],
      {reload, download: () => store.unsaved.forEach((bytes, name) => download(`unsaved-${name}`, bytes))});
}

/** The answers to the calls of page.h. */
function hostOf(frames, keyboard, store, recorder, pickers) {
  return {
    wake: () => frames.wake(),
    ...pickers,
    download,
    source: () => `<!DOCTYPE html>\n${document.documentElement.outerHTML}`,
    copy: (text) => keyboard.copy(text),
    graphics: () => describeGraphics(frames.canvas),
    store: (path, bytes) => store.change(path, bytes.slice()),
    unstore: (path) => store.change(path, null),
    record: (rgba, width, height, fps) => recorder.record(rgba, width, height, fps),
    recorderIsBehind: () => recorder.isBehind(),
    stopRecording: () => void recorder.stop(),
    takeRecording: () => recorder.take(),
    showInAddress: (fragment) => {
      try {
        history.replaceState(null, '', location.href.split('#')[0] + fragment);
      } catch (refusal) {
        // A sandboxed iframe has no address of its own, and the link is on the clipboard anyway.
      }
    },
  };
}

/** Opens what the tab had before a reload, or else what its address names, without showing the opening scene first. */
function openFirstScene(frames, store, ownClass) {
  const openAddress = () => {
    frames.call((program) => program.openLink(location.hash || (ownClass && `#scene=${ownClass}`)));
    frames.request();
  };
  addEventListener('hashchange', openAddress);
  const reloaded = performance.getEntriesByType('navigation')[0]?.type !== 'navigate';
  // A page that was handed out never starts without its class. Any other work is then offered on a card.
  const resumes = reloaded && (!ownClass || ['class.json', 'answers.json'].some((name) => store.lastSlotHas(name)));
  if (!(resumes && frames.call((program) => program.resume(store.lastSlot ?? '')))) openAddress();
  frames.draw();
}

async function start(messages) {
  const canvas = document.querySelector('canvas');
  const ownClass = document.getElementById('class').textContent;
  // A teacher may replace the class at the same address.
  let classHash = 0;
  for (let i = 0; i < ownClass.length; ++i) classHash = (31 * classHash + ownClass.charCodeAt(i)) | 0;
  const store = new Store(`${location.pathname} ${classHash}`);
  const stored = store.load();
  // It compiles on other threads while the context is made.
  const loading = Promise.all([startProgram(await unpackProgram(), loadProgram), stored]);
  const gl = createContext(canvas);
  if (!gl) return messages.show(['no_webgl']);
  const [module, files] = await loading;
  // No extension is used, and turning each on would take a quarter of the time to the first frame.
  module.GL.makeContextCurrent(module.GL.registerContext(gl, {majorVersion: 2, enableExtensionsByDefault: false}));

  const showState = (state, before) => {
    if (state.title !== before.title) document.title = state.title;
    if (state.language !== before.language) document.documentElement.lang = state.language;
    if (state.cursor !== before.cursor) canvas.parentElement.style.cursor = ['default', 'text', 'pointer'][state.cursor];
    if (state.fullScreen !== before.fullScreen) setFullScreen(state.fullScreen);
    if (state.typing !== before.typing) keyboard.setTyping(state.typing);
    controls.update(state.nextFrameInS === 0 && !frames.responding, state.typing);
  };
  const frames = new Frames(canvas, showState, () => showFailure('crashed', messages, store));
  const setFullScreen = watchFullScreen(frames);
  const keyboard = new Keyboard(frames);
  const recorder = new Recorder(loadMuxer);
  listenToPointer(canvas.parentElement, frames, keyboard);
  const pickers = listenForFiles(frames, module.mostFileBytes);
  frames.program = new module.Program(hostOf(frames, keyboard, store, recorder, pickers), {
    files,
    language: document.documentElement.lang,
    address: location.href.split('#')[0],
    encodesVideo: 'VideoEncoder' in window,
    touchScreen: matchMedia('(pointer: coarse)').matches,
  });

  const controls = new Controls(frames);

  let warned = false;
  store.onFailure = () => {
    // Someone who only looks has nothing to lose.
    if (warned || store.unsaved.size === 0) return;
    warned = true;
    frames.call((program) => program.warn('error.no_storage'));
    frames.request();
  };
  addEventListener('beforeunload', (event) => frames.state.unsaved && !store.safe && event.preventDefault());
  canvas.addEventListener('webglcontextlost', (event) => {
    // Without this the browser never gives the context back.
    event.preventDefault();
    frames.paints = false;
    showFailure('context_lost', messages, store);
  });
  canvas.addEventListener('webglcontextrestored', () => frames.call((program) => {
    program.restoreGraphics();
    frames.paints = true;
    messages.hide();
    frames.request();
  }));

  messages.hide();
  openFirstScene(frames, store, ownClass);
  // For the tests and the benchmark.
  window.ballrig = frames;
}

const messages = new Messages();
messages.show(['loading']);
start(messages).catch((failure) => {
  console.error(failure);
  messages.show(['no_start']);
});
