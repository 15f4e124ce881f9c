// CodeMirror, set up for Python. Its own bundle, so that reading a lesson does not pay for it.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--violet)" },
  { tag: tags.string, color: "var(--green)" },
  { tag: tags.number, color: "var(--warm)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--accent)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

/**
 * @param {HTMLElement} parent
 * @param {{code: string, label: string, onChange: (code: string) => void, onRun: () => void}} options
 */
export function createEditor(parent, { code, label, onChange, onRun }) {
  const run = () => {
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
      pythonLanguage,
      indentUnit.of("    "),
      syntaxHighlighting(colours),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onChange(state.doc.toString());
      }),
    ],
  });
  return {
    /** @param {{x: number, y: number}} [point] where the reader clicked */
    focus(point) {
      const anchor = point && view.posAtCoords(point);
      if (anchor) view.dispatch({ selection: { anchor } });
      view.focus();
    },
    /** Replace the code, in a way that Ctrl+Z can undo. @param {string} insert */
    set(insert) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
    },
  };
}
