/**
 * Keeps the program's files in IndexedDB, by owner and path. All tabs share the settings. The rest is owned by one tab,
 * which holds a lock on that owner, so an owner that can be locked is the work of a tab that was closed.
 */
class Store {
  constructor() {
    this.database = null;
    this.owner = Math.random().toString(36).slice(2);
    this.changes = new Map();
    this.writing = 0;
    this.failed = false;
    this.onFailure = () => {};
    /** The bytes of the last autosave, to offer as a download if all else fails. */
    this.scene = null;
    /** Whether this tab had unsaved work when it was reloaded. */
    this.resumes = false;
  }

  /** Whether a reload would lose nothing. */
  get safe() {
    return !this.failed && this.writing === 0 && this.changes.size === 0;
  }

  /** Resolves to the files to start with. It gives none where the browser forbids storage. */
  async load() {
    try {
      const opening = indexedDB.open('ballrig', 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore('files');
      this.database = await Store.resultOf(opening);
      await this.chooseOwner();
      const filesOf = (owner) => Store.resultOf(this.table().getAll(IDBKeyRange.bound([owner], [owner, []])));
      const files = (await Promise.all(['', this.owner].map(filesOf))).flat();
      return files.map((file) => ({...file, ageMs: Date.now() - file.time}));
    } catch (failure) {
      console.warn(failure);
      this.database = null;
      return [];
    }
  }

  async chooseOwner() {
    const last = sessionStorage.getItem('ballrig.owner');
    const keys = await Store.resultOf(this.table().getAllKeys());
    const owners = new Set(keys.map(([owner]) => owner).filter((owner) => owner !== ''));
    // Without locks, as on a plain http site, nothing tells a closed tab from an open one.
    const candidates = [...(owners.has(last) ? [last] : []), ...(navigator.locks ? owners : []), this.owner];
    for (const owner of candidates) {
      // The page that is being reloaded may still hold its lock for a moment.
      if (navigator.locks && !await Store.lock(owner, owner === last ? 1000 : 0)) continue;
      this.owner = owner;
      break;
    }
    this.resumes = this.owner === last && sessionStorage.getItem('ballrig.unsaved') === 'true';
    sessionStorage.setItem('ballrig.owner', this.owner);
  }

  noteUnsaved(unsaved) {
    if (!unsaved) this.scene = null;
    if (this.database) sessionStorage.setItem('ballrig.unsaved', unsaved);
  }

  /** With no bytes, removes the file. */
  change(path, bytes) {
    if (bytes && /^\/\.state\/.*\/(scene|class)\.json$/.test(path)) this.scene = bytes;
    // The files of one autosave go in one transaction.
    if (this.changes.size === 0) queueMicrotask(() => this.commit());
    this.changes.set(path, bytes);
  }

  async commit() {
    const changes = this.changes;
    this.changes = new Map();
    ++this.writing;
    try {
      const table = this.table('readwrite');
      for (const [path, bytes] of changes) {
        const key = [path.startsWith('/.settings/') ? '' : this.owner, path];
        bytes ? table.put({path, bytes, time: Date.now()}, key) : table.delete(key);
      }
      await new Promise((oncomplete, onabort) => Object.assign(table.transaction, {oncomplete, onabort}));
    } catch (failure) {
      if (!this.failed) this.onFailure();
      this.failed = true;
    }
    --this.writing;
  }

  table(mode = 'readonly') {
    return this.database.transaction('files', mode).objectStore('files');
  }

  static resultOf(request) {
    return new Promise((resolve, onerror) => Object.assign(request, {onsuccess: () => resolve(request.result), onerror}));
  }

  /** Resolves to whether the lock was had. It is held until the page closes. */
  static lock(owner, patienceMs) {
    const options = patienceMs > 0 ? {signal: AbortSignal.timeout(patienceMs)} : {ifAvailable: true};
    return new Promise((resolve) => {
      const hold = (lock) => {
        resolve(lock !== null);
        return lock && new Promise(() => {});
      };
      navigator.locks.request(`ballrig.${owner}`, options, hold).catch(() => resolve(false));
    });
  }
}
