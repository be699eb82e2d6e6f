/** Makes a video of pictures as they come, with the browser's own recorder. */
class Recorder {
  constructor() {
    // Only H.264 makes an MP4 that slides and editors play.
    const types = ['video/mp4;codecs=avc1', 'video/webm;codecs=vp9', 'video/webm;codecs=vp8'];
    this.type = types.find((type) => window.MediaRecorder?.isTypeSupported(type));
    this.extension = this.type?.replace(/video\/(\w+).*/, '.$1') ?? '';
    this.running = null;
    this.video = null;
  }

  record(rgba, width, height) {
    this.running ??= this.start(width, height);
    this.running.context.putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
  }

  start(width, height) {
    const canvas = Object.assign(document.createElement('canvas'), {width, height});
    const running = {context: canvas.getContext('2d', {alpha: false}), parts: []};
    this.video = null;
    try {
      const options = {mimeType: this.type, videoBitsPerSecond: 8 * width * height};
      running.recorder = new MediaRecorder(canvas.captureStream(), options);
      running.recorder.ondataavailable = (event) => running.parts.push(event.data);
      running.recorder.start();
      running.stopped = new Promise((resolve) => running.recorder.onstop = resolve);
    } catch (failure) {
      console.warn(failure);
    }
    return running;
  }

  async stop() {
    const {recorder, stopped, parts = []} = this.running ?? {};
    this.running = null;
    // The last picture reaches the recorder only with the browser's next frames.
    await new Promise((resolve) => setTimeout(resolve, 250));
    if (recorder?.state === 'recording') recorder.stop();
    await stopped;
    const buffer = await new Blob(parts).arrayBuffer().catch(() => new ArrayBuffer(0));
    if (!this.running) this.video = new Uint8Array(buffer);
  }

  take() {
    const video = this.video;
    this.video = null;
    return video;
  }
}
