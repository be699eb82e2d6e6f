/// <reference path="emscripten.d.ts" />
// The call of to_utf8_web.cpp.
addToLibrary({
  decodeInBrowser__deps: ['$UTF8ToString'],
  /** @type {(encoding: number, bytes: number, size: number, text: number, room: number) => number} */
  decodeInBrowser: (encoding, bytes, size, text, room) => {
    const decoder = new TextDecoder(UTF8ToString(encoding), {fatal: true, ignoreBOM: true});
    try {
      const decoded = decoder.decode(HEAPU8.subarray(bytes, bytes + size));
      return new TextEncoder().encodeInto(decoded, HEAPU8.subarray(text, text + room)).written;
    } catch {
      return -1;
    }
  },
});
