/** Gives the program the mouse, a pen, fingers and the wheel. */
function listenToPointer(surface, frames, keyboard) {
  let held = 0;
  // A second button that goes down or up comes as a move, so each event is read for all three.
  const followButtons = (program, buttons) => {
    for (const button of [0, 1, 2]) {
      if ((held ^ buttons) & (1 << button)) program.changeButton(button, (buttons & (1 << button)) !== 0);
    }
    held = buttons;
  };
  const listen = (type, finger, mouse) => surface.addEventListener(
      type, (event) => frames.send(event, (program) => (event.pointerType === 'touch' ? finger : mouse)(program, event)));
  const follow = (program, event) => {
    program.movePointer(event.clientX, event.clientY);
    followButtons(program, event.buttons);
  };
  const lift = (program, event) => program.liftFinger(event.pointerId);

  listen('pointerdown', (program, event) => program.landFinger(event.pointerId, event.clientX, event.clientY), follow);
  listen('pointerup', lift, follow);
  listen('pointercancel', lift, (program) => followButtons(program, 0));
  listen('pointerleave', lift, (program) => held || program.leavePointer());
  surface.addEventListener('pointermove', (merged) => {
    // A browser merges the moves of one frame, which would cut the corners of a quick drag.
    const moves = merged.getCoalescedEvents?.() ?? [];
    for (const event of moves.length > 0 ? moves : [merged]) {
      frames.send(event, (program) => {
        if (merged.pointerType === 'touch') return program.moveFinger(merged.pointerId, event.clientX, event.clientY);
        program.movePointer(event.clientX, event.clientY);
      });
    }
    // A drag that began outside the page presses nothing here.
    if (held !== 0) frames.call((program) => followButtons(program, merged.buttons));
  });
  surface.addEventListener('pointerdown', (event) => {
    surface.setPointerCapture(event.pointerId);
    keyboard.focus();
  });
  surface.addEventListener('pointerup', () => frames.respond());

  surface.addEventListener('wheel', (event) => {
    event.preventDefault();
    // A trackpad's pinch comes as a wheel with Ctrl, in much smaller steps.
    const pinch = event.ctrlKey && Math.abs(event.deltaY) < 50;
    const perNotch = pinch ? 15 : [100, 3, 1][event.deltaMode];
    frames.send(event, (program) => {
      program.movePointer(event.clientX, event.clientY);
      program.turnWheel(-event.deltaY / perNotch);
    });
  }, {passive: false});
  // These would take the focus from the keyboard's field, open a menu, or start the middle button's scrolling.
  for (const type of ['mousedown', 'contextmenu']) surface.addEventListener(type, (event) => event.preventDefault());
}
