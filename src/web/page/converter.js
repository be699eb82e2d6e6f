/** Runs in the worker, after the program's own script. Its first message is the compiled WebAssembly. */
function serveConversions() {
  let program;
  onmessage = async ({data}) => {
    if (!program) {
      const instantiateWasm = (imports, use) => void instantiateProgram(data, imports).then(use);
      program = loadProgram({instantiateWasm});
      return;
    }
    try {
      postMessage((await program).convertFbx(data));
    } catch (crash) {
      postMessage(null);
    }
  };
}

/** Reads FBX files in a second copy of the program, so that a file that crashes or hangs it harms nothing else. */
class Converter {
  constructor(compiled, mostSeconds) {
    Object.assign(this, {compiled, mostSeconds, worker: null, last: Promise.resolve(), started: 0, results: new Map()});
  }

  start(fbx) {
    const number = ++this.started;
    this.last = this.last.then(() => this.convert(fbx)).catch(() => null).then((bytes) => {
      this.results.set(number, bytes ?? new Uint8Array());
      if (bytes) return;
      this.worker?.terminate();
      this.worker = null;
    });
    return number;
  }

  take(number) {
    const bytes = this.results.get(number) ?? null;
    this.results.delete(number);
    return bytes;
  }

  convert(fbx) {
    if (!this.worker) {
      const source = [document.getElementById('program').textContent, `;${instantiateProgram}(${serveConversions})();`];
      this.worker = new Worker(URL.createObjectURL(new Blob(source, {type: 'text/javascript'})));
      this.worker.postMessage(this.compiled);
    }
    return new Promise((resolve) => {
      setTimeout(() => resolve(null), 1000 * this.mostSeconds);
      this.worker.onmessage = ({data}) => resolve(data);
      this.worker.onerror = () => resolve(null);
      this.worker.postMessage(fbx, [fbx.buffer]);
    });
  }
}
