// What would be cut off, or too small for the back of a room. Every slide must be on show.
[...document.querySelectorAll(".slide")].flatMap((slide) => {
  const frame = slide.getBoundingClientRect();
  const faults = new Set();
  for (const part of slide.querySelectorAll("*:not(script, math *)")) {
    const box = part.getBoundingClientRect();
    const margin = part.closest(".tall, .run-bar") ? -1 : 30;
    if (box.width && (box.right > frame.right - margin || box.bottom > frame.bottom - margin)) faults.add("does not fit");
    if (parseFloat(getComputedStyle(part).fontSize) < 20) faults.add("text under 20 px");
    if (part.matches("img")) {
      // A figure's letters are 12 px as drawn, and a plot's 10 points on at most 4.15 inches.
      const drawn = part.matches("picture *") ? part.naturalWidth : 356;
      const shown = Math.min(box.width, (box.height * part.naturalWidth) / part.naturalHeight);
      if (!((12 * shown) / drawn >= 17)) faults.add("the figure's text is under 17 px");
    }
  }
  const prose = [...slide.querySelectorAll(":scope > :is(ul, ol, p)")].map((part) => part.textContent).join(" ");
  if (prose.split(/\s+/).length > 70) faults.add("over 70 words");
  return [...faults].map((fault) => `${slide.querySelector("h1, h2").textContent}: ${fault}`);
});
