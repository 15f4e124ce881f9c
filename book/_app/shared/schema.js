// A schema tests a parsed JSON value, and gives the type of those that pass.

/** @template T @typedef {((value: any) => boolean) & {passes?: [T]}} Schema */
/** @template S @typedef {S extends Schema<infer T> ? T : never} Of */

/** @type {Schema<string>} */
export const TEXT = (value) => typeof value === "string";
/** @type {Schema<boolean>} */
export const FLAG = (value) => typeof value === "boolean";
/** @type {Schema<number>} */
export const NUMBER = Number.isFinite;
/** @type {Schema<number>} */
export const COUNT = (value) => Number.isSafeInteger(value) && value >= 0;
/** Milliseconds since 1970. */
export const TIME = where(COUNT, (time) => !Number.isNaN(new Date(time).getTime()));
/** @type {Schema<object>} */
export const OBJECT = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @template T @param {Schema<T>} schema @param {(value: T) => boolean} test @returns {Schema<T>} */
export function where(schema, test) {
  return (value) => schema(value) && test(value);
}

/** @template T @param {Schema<T>} schema @returns {Schema<T | null>} */
export const orNull = (schema) => (value) => value === null || schema(value);

/** @template T @param {Schema<T>} item @returns {Schema<T[]>} */
export const listOf = (item) => (value) => Array.isArray(value) && value.every(item);

/** @template T @param {Schema<T>} item @returns {Schema<Record<string, T>>} */
export const tableOf = (item) => (value) => OBJECT(value) && Object.values(value).every(item);

/**
 * Fields that it doesn't name pass, so a later site's additions survive an earlier one.
 * @template {Record<string, Schema<any>>} R @template {Record<string, Schema<any>>} [O={}]
 * @param {R} required @param {O} [optional]
 * @returns {Schema<{[K in keyof R]: Of<R[K]>} & {[K in keyof O]?: Of<O[K]>}>}
 */
export const shape = (required, optional) => (value) =>
  OBJECT(value) &&
  Object.entries(required).every(([name, schema]) => schema(value[name])) &&
  Object.entries(optional ?? {}).every(([name, schema]) => value[name] === undefined || schema(value[name]));
