// A study's accepted features: their names, and which of them rest on which.
/** @import { Feature, Study } from "./study.js" */

const QUOTED_NAME = /(?<=["'])oznitelik_\d+(?=["'])/g;

/** @param {Study} study @param {string} code */
export const featureOf = ({ features }, code) => features?.find((feature) => feature.code === code);

/** A name is never given to other code, so what reads it keeps its meaning. @param {Study} study @param {string} code @returns {Feature} */
export function named(study, code) {
  const known = featureOf(study, code);
  if (known) return known;
  const features = (study.features ??= []);
  const taken = [...(study.setup.columns ?? []), ...features.map(({ name }) => name)];
  let number = 1;
  while (taken.includes(`oznitelik_${number}`)) number += 1;
  return features[features.push({ name: `oznitelik_${number}`, code, time: 0 }) - 1];
}

/** The features that the code reads, itself or through others, oldest first. @param {Study} study @param {string} code */
export function beneath({ features = [] }, code) {
  const own = features.findIndex((feature) => feature.code === code);
  /** @type {Feature[]} */
  const found = [];
  for (const feature of features.slice(0, own < 0 ? undefined : own).reverse()) {
    const readers = [code, ...found.map((reader) => reader.code)];
    if (readers.some((reader) => reader.match(QUOTED_NAME)?.includes(feature.name))) found.unshift(feature);
  }
  return found;
}

/** The accepted code that can stay without this one. @param {Study} study @param {string} code */
export const acceptedWithout = (study, code) =>
  study.accepted.filter((other) => other !== code && !beneath(study, other).some((feature) => feature.code === code));

/** Accept just these, each after those that it reads; one that lacks any stays out. @param {Study} study @param {string[]} codes */
export function acceptOnly(study, codes) {
  const stands = (/** @type {string} */ code) => [{ code }, ...beneath(study, code)].every((feature) => codes.includes(feature.code));
  study.accepted = (study.features ?? []).map(({ code }) => code).filter(stands);
}

/** One study's code as another must write it, where the features that it reads have other names. @param {string} code @param {Study} from @param {Study} to @returns {string} */
export function carried(code, from, to) {
  const read = beneath(from, code);
  return code.replace(QUOTED_NAME, (name) => {
    const feature = read.find((other) => other.name === name);
    return feature ? named(to, carried(feature.code, from, to)).name : name;
  });
}

/** The places of the attempts that stand for this code: the one that was accepted, or else all. @param {Study} study @param {string} code */
export function attemptsOf(study, code) {
  const tried = study.attempts.flatMap((attempt, place) => (attempt.code === code ? [place] : []));
  const chosen = tried.filter((place) => place === featureOf(study, code)?.attempt);
  return chosen.length ? chosen : tried;
}
