// What every page shows of the reader's progress, and what this one adds to it.
import { showOverview } from "./overview.js";
import { thisPage } from "./pages.js";
import { followPlace } from "./place.js";
import { offerQuiz } from "./quiz.js";
import { followReading } from "./reading.js";

showOverview();
if (thisPage && !thisPage.puzzles.length) {
  followPlace(thisPage);
  if (thisPage.questions.length) offerQuiz(thisPage);
  else followReading(thisPage);
}
