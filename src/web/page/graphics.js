/** The canvas's WebGL 2 context, or null. */
function createContext(canvas) {
  // The buffer is preserved, so that a frame need draw only those parts of the panels that have changed.
  const gl = canvas.getContext('webgl2', {alpha: false, antialias: false, stencil: true, preserveDrawingBuffer: true});
  if (!gl) return null;
  // Dear ImGui 1.86 asks for medium precision, which on a tablet cannot tell apart the pixels past 2048.
  const setSource = gl.shaderSource.bind(gl);
  gl.shaderSource = (shader, source) => setSource(shader, source.replace('precision mediump', 'precision highp'));
  rememberScissorBox(gl);
  return gl;
}

/** Dear ImGui asks for the scissor box whenever it draws, and Chromium would finish all drawing before it answered. */
function rememberScissorBox(gl) {
  const [scissor, getParameter] = [gl.scissor.bind(gl), gl.getParameter.bind(gl)];
  let box = [0, 0, 0, 0];
  gl.scissor = (...given) => scissor(...(box = given));
  gl.getParameter = (name) => (name === gl.SCISSOR_BOX ? Int32Array.from(box) : getParameter(name));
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
