// The two calls of fiber_web.cpp. `context` is the address of a FiberContext, whose third word is the fiber's stack
// pointer, and whose fourth says whether it has yielded.
addToLibrary({
  resumeFiber__deps: ['$stackSave', '$stackRestore'],
  resumeFiber: (context, enter, fiber) => {
    const callerStack = stackSave();
    stackRestore(HEAPU32[(context >>> 2) + 2]);
    if (HEAPU32[(context >>> 2) + 3]) wasmExports['asyncify_start_rewind'](context);
    {{{ makeDynCall('vp', 'enter') }}}(fiber);
    const unwinding = 1;
    if (wasmExports['asyncify_get_state']() === unwinding) wasmExports['asyncify_stop_unwind']();
    stackRestore(callerStack);
  },

  yieldFiber__deps: ['$stackSave'],
  yieldFiber: (context) => {
    // A resume replays the calls as far as this one.
    const rewinding = 2;
    if (wasmExports['asyncify_get_state']() === rewinding) return wasmExports['asyncify_stop_rewind']();
    HEAPU32[(context >>> 2) + 2] = stackSave();
    HEAPU32[(context >>> 2) + 3] = 1;
    wasmExports['asyncify_start_unwind'](context);
  },
});
