// CodeMirror, set up for Python. Its own bundle, so that reading a lesson does not pay for it.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, indentWithTab, isolateHistory, redo, undo } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers, showPanel } from "@codemirror/view";
import { tags } from "@lezer/highlight";

import { button, element } from "../shared/dom.js";

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--violet)" },
  { tag: tags.string, color: "var(--green)" },
  { tag: tags.number, color: "var(--warm)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--accent)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

/** Marks a change that the page made, and so already knows of. */
const fromPage = Annotation.define();

/** The keys that a phone lacks. Only a touch screen shows them. @param {EditorView} view */
function touchKeys(view) {
  const commands = { "Geri al": undo, Yinele: redo, İçeri: indentMore, Dışarı: indentLess };
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault(); // the keyboard stays open
  const keys = Object.entries(commands).map(([label, command]) => button(label, () => command(view), { onmousedown }));
  return { dom: element("div", "touch-keys", ...keys) };
}

/** @param {import("@codemirror/state").EditorState} state */
const cursorLine = ({ doc, selection }) => doc.lineAt(selection.main.head).number;

/** CodeMirror scrolls no further than the cursor, so after a long line the starts of all lines would stay hidden. */
const scrollBack = EditorView.updateListener.of(({ view, state, startState, transactions, focusChanged }) => {
  const moved = transactions.some((change) => change.scrollIntoView) && cursorLine(state) !== cursorLine(startState);
  if (moved || (focusChanged && !view.hasFocus)) view.scrollDOM.scrollLeft = 0;
});

/**
 * @param {HTMLElement} parent
 * @param {{code: string, label: string, onChange: (code: string) => void, onRun: () => void}} options
 */
export function createEditor(parent, { code, label, onChange, onRun }) {
  const run = () => {
    view.scrollDOM.scrollLeft = 0;
    onRun();
    return true;
  };
  const view = new EditorView({
    parent,
    doc: code,
    extensions: [
      // Escape, then Tab, leaves the editor: CodeMirror's own way out of indentWithTab.
      keymap.of([{ key: "Shift-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      history(),
      lineNumbers(),
      scrollBack,
      highlightActiveLine(),
      showPanel.of(touchKeys),
      pythonLanguage,
      indentUnit.of("    "),
      syntaxHighlighting(colours),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions.every((change) => change.annotation(fromPage))) onChange(state.doc.toString());
      }),
    ],
  });
  return {
    /** @param {{x: number, y: number} | number} [place] where the reader clicked, or a line */
    focus(place) {
      if (typeof place === "number") {
        const { from } = view.state.doc.line(Math.min(place, view.state.doc.lines));
        view.dispatch({ selection: { anchor: from }, scrollIntoView: true });
      } else if (place) {
        const anchor = view.posAtCoords(place);
        if (anchor) view.dispatch({ selection: { anchor } });
      }
      view.focus();
    },
    /** Replace the code, in a way that Ctrl+Z can undo. @param {string} insert */
    set(insert) {
      const annotations = [fromPage.of(true), isolateHistory.of("full")];
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, annotations });
    },
  };
}
