/** The pixels that the canvas covers. */
function surfaceOf(canvas) {
  const density = devicePixelRatio;
  const {width, height} = canvas.getBoundingClientRect();
  return {width: Math.round(width * density), height: Math.round(height * density), density};
}

/** The canvas's WebGL 2 context, or null. */
function createContext(canvas) {
  // Sized first, since resizing a canvas that has a context waits for the browser's graphics process.
  const {width, height} = surfaceOf(canvas);
  Object.assign(canvas, {width, height});
  // The buffer is preserved, so that a frame need draw only those parts of the panels that have changed.
  const gl = canvas.getContext('webgl2', {alpha: false, antialias: false, stencil: true, preserveDrawingBuffer: true});
  if (!gl) return null;
  // Dear ImGui 1.86 asks for medium precision, which on a tablet cannot tell apart the pixels past 2048.
  const setSource = gl.shaderSource.bind(gl);
  gl.shaderSource = (shader, source) => setSource(shader, source.replace('precision mediump', 'precision highp'));
  skipStateQueries(gl);
  return gl;
}

/**
 * Dear ImGui reads this state whenever it draws, to restore it afterwards, and Chromium finishes all drawing before each answer.
 * Our renderer sets it before every use, so the initial values will do.
 */
function skipStateQueries(gl) {
  const initial = new Map([
    [gl.SCISSOR_BOX, new Int32Array(4)], [gl.BLEND_EQUATION_RGB, gl.FUNC_ADD], [gl.BLEND_EQUATION_ALPHA, gl.FUNC_ADD],
    [gl.BLEND_SRC_RGB, gl.ONE], [gl.BLEND_SRC_ALPHA, gl.ONE], [gl.BLEND_DST_RGB, gl.ZERO], [gl.BLEND_DST_ALPHA, gl.ZERO],
  ]);
  const getParameter = gl.getParameter.bind(gl);
  gl.getParameter = (name) => initial.get(name) ?? getParameter(name);
}

/** Returns the function that enters or leaves full screen. */
function watchFullScreen(frames) {
  document.addEventListener('fullscreenchange', () => {
    if (!document.fullscreenElement) frames.call((program) => program.leaveFullScreen());
    frames.request();
  });
  return async (wanted) => {
    if (wanted === !!document.fullscreenElement) return;
    try {
      await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch (refusal) {
      frames.call((program) => program.warn('error.no_full_screen'));
      frames.request();
    }
  };
}
