// What Emscripten gives to a JavaScript library, for the type checker.
declare function addToLibrary(functions: Record<string, unknown>): void;
declare function UTF8ToString(address: number): string;
declare const HEAPU8: Uint8Array;
