// Vega and Vega-Lite as a file of their own, fetched when a figure is first drawn in the page.
import { View, parse } from "vega";
import { compile } from "vega-lite";

/** @param {any} spec @param {HTMLElement} container @param {HTMLElement} bind */
export const createView = (spec, container, bind) =>
  new View(parse(compile(spec).spec), { renderer: "svg", container, bind, hover: false });
