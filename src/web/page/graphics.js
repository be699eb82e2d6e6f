/** The canvas's WebGL 2 context, or null. */
function createContext(canvas) {
  const gl = canvas.getContext('webgl2', {alpha: false, antialias: false, stencil: true});
  if (!gl) return null;
  // Dear ImGui 1.86 asks for medium precision, which on a tablet cannot tell apart the pixels past 2048.
  const setSource = gl.shaderSource.bind(gl);
  gl.shaderSource = (shader, source) => setSource(shader, source.replace('precision mediump', 'precision highp'));
  return gl;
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
