/**
 * The part of Mediabunny that tools/web bundles.
 * @typedef {{add(packet: object, metadata?: EncodedVideoChunkMetadata): Promise<void>}} PacketSource
 * @typedef {{buffer: ArrayBuffer}} Mp4Bytes
 * @typedef {{
 *   addVideoTrack(source: PacketSource, options: {frameRate: number}): void,
 *   start(): Promise<void>,
 *   finalize(): Promise<void>,
 * }} Mp4Output
 * @typedef {{
 *   BufferTarget: new () => Mp4Bytes,
 *   EncodedPacket: {fromEncodedChunk(chunk: EncodedVideoChunk): object},
 *   EncodedVideoPacketSource: new (codec: string) => PacketSource,
 *   Mp4OutputFormat: new () => object,
 *   Output: new (options: {format: object, target: Mp4Bytes}) => Mp4Output,
 * }} Muxer
 * @typedef {{chunk: EncodedVideoChunk, metadata?: EncodedVideoChunkMetadata}} EncodedFrame
 */

/**
 * Mediabunny's name and WebCodecs' for H.264 High, H.264 Baseline and VP9, each at level 5.2.
 * Slides and editors play H.264, so VP9 is only for a browser that cannot encode it.
 */
const CODECS = [['avc', 'avc1.640034'], ['avc', 'avc1.42E034'], ['vp9', 'vp09.00.52.08']];
const MOST_WAITING_FRAMES = 4;
const KEY_FRAME_INTERVAL_S = 1;

/** One video, from its first picture to its file. Each picture lasts one frame, however long it took to draw. */
class Recording {
  /** @type {EncodedFrame[]} */
  encoded = [];
  added = 0;
  /** Those of the added frames that have gone to the encoder. The others wait for it to be configured. */
  submitted = 0;

  /** @param {number} width @param {number} height @param {number} fps */
  constructor(width, height, fps) {
    // This makes WebKitGTK start GStreamer. If an encoder is the first to need that, the tab crashes.
    document.createElement('video').canPlayType('video/mp4');
    this.fps = fps;
    // H.264 needs even sides.
    this.canvas = new OffscreenCanvas(width + width % 2, height + height % 2);
    this.encoder = new VideoEncoder({
      output: (chunk, metadata) => this.encoded.push({chunk, metadata}),
      error: (failure) => console.warn(failure),
    });
    this.codec = this.configure();
  }

  /** @returns {Promise<string | null>} Mediabunny's name for the codec, or null if the browser has none. */
  async configure() {
    const {width, height} = this.canvas;
    for (const [name, codec] of CODECS) {
      const config = {codec, width, height, framerate: this.fps, bitrate: 8 * width * height};
      if (!(await VideoEncoder.isConfigSupported(config)).supported) continue;
      this.encoder.configure(config);
      return name;
    }
    return null;
  }

  /** @param {ImageData} picture */
  async add(picture) {
    const index = this.added++;
    const frameUs = 1e6 / this.fps;
    let frame;
    try {
      this.canvas.getContext('2d', {alpha: false})?.putImageData(picture, 0, 0);
      frame = new VideoFrame(this.canvas, {timestamp: Math.round(index * frameUs), duration: Math.round(frameUs)});
      await this.codec;
      this.encoder.encode(frame, {keyFrame: index % Math.ceil(KEY_FRAME_INTERVAL_S * this.fps) === 0});
    } catch (failure) {
      // finish() refuses a video that lacks a frame.
      console.warn(failure);
    } finally {
      frame?.close();
      ++this.submitted;
    }
  }

  /** @returns {number} */
  waitingFrames() {
    return this.added - this.submitted + this.encoder.encodeQueueSize;
  }

  /** @param {Muxer} muxer @returns {Promise<ArrayBuffer>} */
  async finish(muxer) {
    const codec = await this.codec;
    await this.encoder.flush();
    this.encoder.close();
    if (!codec || this.encoded.length !== this.added) throw new Error('The encoder has left frames out.');
    const target = new muxer.BufferTarget();
    const output = new muxer.Output({format: new muxer.Mp4OutputFormat(), target});
    const packets = new muxer.EncodedVideoPacketSource(codec);
    output.addVideoTrack(packets, {frameRate: this.fps});
    await output.start();
    for (const {chunk, metadata} of this.encoded)
      await packets.add(muxer.EncodedPacket.fromEncodedChunk(chunk), metadata);
    await output.finalize();
    return target.buffer;
  }
}

/** Answers the calls of page.h that make a video, none of which may wait. */
class Recorder {
  /** @type {Recording | null} */
  running = null;
  /** @type {{video: Uint8Array | null}} A new one for each recording, so that a cancelled one cannot answer for it. */
  result = {video: null};

  /** @param {() => Muxer} loadMuxer */
  constructor(loadMuxer) {
    this.loadMuxer = loadMuxer;
  }

  /** @param {Uint8Array} rgba @param {number} width @param {number} height @param {number} fps */
  record(rgba, width, height, fps) {
    this.running ??= new Recording(width, height, fps);
    void this.running.add(new ImageData(new Uint8ClampedArray(rgba), width, height));
  }

  /** @returns {boolean} */
  isBehind() {
    return (this.running?.waitingFrames() ?? 0) >= MOST_WAITING_FRAMES;
  }

  async stop() {
    const result = this.result = {video: /** @type {Uint8Array | null} */ (null)};
    const finishing = this.running?.finish(this.loadMuxer()).catch((failure) => console.warn(failure));
    this.running = null;
    result.video = new Uint8Array(await finishing ?? new ArrayBuffer(0));
  }

  /** @returns {Uint8Array | null} */
  take() {
    return this.result.video;
  }
}
