// Joins the page to the emulator, the class Emulator of the script before this one.
(() => {
  'use strict';
  const MARGIN = 4;
  const FRAME_MILLIS = 16;
  // The machine's clock skips a longer stall, which would turn a tap into a long press.
  const LONGEST_SLICE_MILLIS = 50;

  const $ = selector => document.querySelector(selector);
  const [frame, canvas, status, restart] = ['#screen', 'canvas', '[role=status]', '#restart'].map($);
  const keys = [...document.querySelectorAll('#keys button')];
  const shift = keys.find(key => key.value === 'SHIFT');
  const program = Int8Array.from(atob($('#downloads a').href.split(',')[1]), it => it.charCodeAt(0));
  const style = name => getComputedStyle(frame).getPropertyValue(name);
  const shortcuts = new Map(keys.flatMap(key =>
    key.getAttribute('aria-keyshortcuts').split(' ').map(name => [name.toUpperCase(), key])));

  // The screen

  [canvas.width, canvas.height] = [style('--width'), style('--height')];
  const pen = canvas.getContext('2d');
  pen.fillStyle = style('--ink');

  function draw(pixels) {
    pen.clearRect(0, 0, canvas.width, canvas.height);
    for (let index = 0; index < pixels.length; index++) {
      if (pixels[index]) pen.fillRect(index % canvas.width, Math.floor(index / canvas.width), 1, 1);
    }
  }

  // Whole numbers of the display's pixels, unless they are too fine to tell and much room would be lost.
  function fit() {
    const [width, height] = [frame.clientWidth, frame.clientHeight].map(room => room - 2 * MARGIN);
    const most = devicePixelRatio * Math.min(width / canvas.width, height / canvas.height);
    const whole = Math.floor(most);
    const scale = whole === 0 || devicePixelRatio >= 2 && whole < 0.85 * most ? most : whole;
    canvas.style.width = canvas.width * scale / devicePixelRatio + 'px';
  }

  function say(state, text) {
    frame.className = state;
    if (status.textContent !== text) status.textContent = text;
  }

  // The machine

  let machine;

  function start() {
    restart.hidden = true;
    machine = new Emulator(program, Math.floor(Math.random() * 0x10000));
    tick(performance.now());
  }

  function tick(before) {
    const now = performance.now();
    try {
      const state = machine.run(Math.min(Math.round(now) - Math.round(before), LONGEST_SLICE_MILLIS));
      const pixels = machine.picture();
      if (pixels) draw(pixels);
      if (state === 'ended') return end('The program has ended.');
      say(state, state === 'thinking' ? 'Thinking…' : '');
      setTimeout(tick, state === 'running' ? FRAME_MILLIS : 0, now);
    } catch (error) {
      end('Stopped: ' + error.message);
    }
  }

  function end(reason) {
    say('ended', reason);
    restart.hidden = false;
    restart.focus();
  }

  // The keys. One is down at a time, since neither game reads a key that overlaps the last.

  let held;
  const isShifted = () => shift?.getAttribute('aria-pressed') === 'true';

  /** The source is the finger or the keyboard's key that will let it go. */
  function press(key, source, withShift) {
    release();
    const id = key !== shift && !key.value.includes('+') && (withShift && shift || isShifted())
      ? 'SHIFT+' + key.value : key.value;
    shift?.setAttribute('aria-pressed', key === shift && !isShifted());
    if (key === shift) return;
    held = {key, id, source};
    key.classList.add('down');
    machine.setKey(id, true);
  }

  function release(source = held?.source) {
    if (!held || held.source !== source) return;
    held.key.classList.remove('down');
    machine.setKey(held.id, false);
    held = undefined;
  }

  for (const key of keys) {
    key.addEventListener('pointerdown', event => {
      if (event.button !== 0) return;
      key.setPointerCapture(event.pointerId);
      press(key, event.pointerId);
    });
    key.addEventListener('lostpointercapture', event => release(event.pointerId));
    // A screen reader clicks without a pointer.
    key.addEventListener('click', event => {
      if (event.detail !== 0 || event.pointerType) return;
      press(key, 'click');
      release();
    });
  }
  $('#keys').addEventListener('contextmenu', event => event.preventDefault());

  addEventListener('keydown', event => {
    const name = event.key === ' ' ? 'SPACE' : event.key.toUpperCase();
    const isForControl = ['ENTER', 'SPACE'].includes(name) && event.target.matches('a, summary, #restart');
    if (event.ctrlKey || event.altKey || event.metaKey || isForControl) return;
    // Some keyboards need Shift for a digit, so what was typed counts before the key's place.
    const key = shortcuts.get(name) ?? shortcuts.get(event.code.replace(/^(Digit|Key)(.)$|.*/, '$2') || undefined);
    if (!key) return;
    event.preventDefault();
    if (event.target !== restart) event.target.blur();
    if (!event.repeat) press(key, event.code, event.shiftKey && !/^\d$/.test(name));
  });
  addEventListener('keyup', event => release(event.code));
  // The release goes to whoever has the focus by then.
  addEventListener('blur', () => release());
  // After a click on a link, Enter still belongs to the game.
  addEventListener('click', event => event.detail > 0 && document.activeElement.blur());

  shift?.setAttribute('aria-pressed', false);
  restart.addEventListener('click', start);
  new ResizeObserver(fit).observe(frame);
  start();
})();
