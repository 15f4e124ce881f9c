// Lends the hunt's record to the hunt's own script, which is bundled apart from these.
/* global thisPage, puzzleIn, myWork, keep, watchWork, placeTime */

/** @param {CoursePage} page @returns {HuntWork} */
const huntWorkOf = (page) => ({
  of: (id) => puzzleIn(myWork("hunt", page.name).puzzles, id),
  change(id, change) {
    keep("hunt", page.name, ({ puzzles }) => {
      const old = puzzleIn(puzzles, id);
      const changed = { ...old, ...change(old) };
      return { puzzles: puzzles.includes(old) ? puzzles.with(puzzles.indexOf(old), changed) : [...puzzles, changed] };
    });
  },
  watch: watchWork,
  visit(id) {
    const heading = page.puzzles.find(({ anchor }) => anchor === id)?.title ?? "";
    keep("place", page.name, () => ({ section: id, heading, block: 0, time: placeTime() }));
  },
  lastVisited: () => myWork("place", page.name).section,
});

if (thisPage?.puzzles.length) window.huntWork = huntWorkOf(thisPage);
