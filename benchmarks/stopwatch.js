// Times from a finger leaving the glass to the end of the first frame that shows the result.
(() => {
  const seen = (window.stopwatch = { keys: [], saves: [], totals: [], shifts: [] });
  const clock = (time = performance.now()) => performance.timeOrigin + time;
  const totals = () => document.querySelector("#scorepad:not([hidden]) .total")?.textContent;

  // A message posted while a frame is being made arrives once that frame is painted.
  function afterPaint(then) {
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = then;
      port2.postMessage(null);
    });
  }

  let before, lifted;
  const typed = () => document.querySelector(".number.selected")?.value;
  addEventListener("pointerdown", () => (before = typed()), true);
  addEventListener("pointerup", ({ timeStamp }) => (lifted = timeStamp), true);
  addEventListener("click", ({ target }) => {
    const from = lifted;
    if (target.matches("[data-save]")) seen.saves.push(clock(from));
    if (/^\d$/.test(target.dataset.key) && typed() !== before) afterPaint(() => seen.keys.push(performance.now() - from));
  });

  let shown;
  new MutationObserver(() => {
    const total = totals();
    if (!total || total === shown) return;
    shown = total;
    afterPaint(() => seen.totals.push([total, clock()]));
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["hidden"] });

  new PerformanceObserver((list) => {
    for (const { value, hadRecentInput, sources } of list.getEntries()) {
      const moved = sources.map(({ node }) => node?.id || node?.className || node?.nodeName || "a part since replaced");
      seen.shifts.push({ value, touched: hadRecentInput, moved });
    }
  }).observe({ type: "layout-shift", buffered: true });
})();
