// A test taps faster than anyone, and a busy machine slower. So the clock of taps is wound by hand:
// each comes two seconds after the last, unless `nextTapIn` says otherwise.
(() => {
  if (window.isPaced) return;
  window.isPaced = true;
  let [now, last] = [0, null];
  const wind = (event) => {
    if (event.type !== "pointerdown" || event === last) return;
    last = event;
    window.lastTap = [event.clientX, event.clientY];
    now += window.nextTapIn ?? 2000;
    delete window.nextTapIn;
  };
  addEventListener("pointerdown", wind, true);
  Object.defineProperty(MouseEvent.prototype, "timeStamp", {
    configurable: true,
    get() {
      wind(this); // the page's own listener may have come first
      return now;
    },
  });
})();
