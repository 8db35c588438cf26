/**
 * Opens the lecture at `fragment` in the page that runs this, and steps through it. Returns each slide's title, the
 * sizes of its type, and what is clipped or has to be scrolled to. It runs in the browser, so it stands alone.
 */
export async function measureSlides(fragment) {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const find = (selector) => document.querySelector(selector);
  const visible = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const scrolls = (one) => one.scrollHeight > one.clientHeight || one.scrollWidth > one.clientWidth;
  const sticksOut = (one) => {
    const [own, part] = [one, one.closest(".shown, .said")].map((element) => element.getBoundingClientRect());
    const isOffScreen = own.left < 0 || own.top < 0 || own.right > innerWidth || own.bottom > innerHeight;
    return isOffScreen || own.left < part.left - 1 || own.right > part.right + 1 || own.bottom > part.bottom + 1;
  };
  const type = (selector) => Math.min(...visible(selector).map((one) => parseFloat(getComputedStyle(one).fontSize)));

  location.hash = fragment;
  do await painted();
  while (!find('.said[aria-busy="false"]') || !find(".lecture .count").textContent.startsWith("0 /"));
  const last = Number(find(".lecture .count").textContent.split("/")[1]);
  const slides = [];
  for (let step = 0; step <= last; step++) {
    await painted();
    const faults = [
      ...visible("html, .lecture, .lecture :is(.shown, .said, .display, .scroller, .elements)").filter(scrolls),
      ...visible(".slide :is(table, canvas, p, li, .site, .formulas > div)").filter(sticksOut),
    ];
    slides.push({
      step,
      title: find(".said h2").textContent,
      words: find(".slide").dataset.words,
      type: Math.min(type(".said .prose"), type(".display table")),
      faults: faults.map((one) => one.className || one.tagName),
    });
    dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
  }
  return slides;
}
