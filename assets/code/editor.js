// The editor of the student's file, which can light a line and show its variables beside it.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @typedef {{ line: number, variables: [string, string][], isFault: boolean }} Light */

class Variables extends WidgetType {
  /** @param {Light} lit */
  constructor(lit) {
    super();
    this.lit = lit;
  }

  toDOM() {
    const list = Object.assign(document.createElement("div"), { className: this.lit.isFault ? "variables lit fault" : "variables lit" });
    for (const [name, value] of this.lit.variables) {
      const variable = Object.assign(document.createElement("span"), { textContent: `${name} = ` });
      if (name === "alpha" || name === "beta") variable.className = name;
      variable.append(Object.assign(document.createElement("b"), { textContent: value }));
      list.append(variable, " ");
    }
    return list;
  }
}

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const setLight = StateEffect.define();

const light = StateField.define({
  create: () => Decoration.none,
  update: (marks, change) => change.effects.find(effect => effect.is(setLight))?.value ?? marks.map(change.changes),
  provide: field => EditorView.decorations.from(field),
});

/**
 * @param {EditorView} view
 * @param {Light | null} lit
 */
function showLight(view, lit) {
  if (!lit || lit.line < 1 || lit.line > view.state.doc.lines) return view.dispatch({ effects: setLight.of(Decoration.none) });
  const line = view.state.doc.line(lit.line);
  const attributes = { class: lit.isFault ? "lit fault" : "lit", "aria-current": "step", "data-line": String(lit.line) };
  const marks = [Decoration.line({ attributes }).range(line.from), Decoration.widget({ widget: new Variables(lit), side: 1, block: true }).range(line.to)];
  view.dispatch({ effects: setLight.of(Decoration.set(marks)) });
  // Only the editor scrolls. On a phone, scrolling the page too would take the tree out of sight at each step.
  const reveal = () => {
    const { top } = view.lineBlockAt(Math.min(line.from, view.state.doc.length));
    const { clientHeight, scrollTop } = view.scrollDOM;
    const lowest = clientHeight < 260 ? 60 : clientHeight - 70;
    if (top < scrollTop + 20 || top > scrollTop + lowest) view.scrollDOM.scrollTop = top - Math.min(lowest - 20, clientHeight / 2.5);
  };
  // The heights of lines that were out of view are only known once they have been drawn.
  reveal();
  requestAnimationFrame(() => requestAnimationFrame(reveal));
}

/** @param {EditorView} view */
function hideVariables(view) {
  const marks = view.state.field(light);
  const lines = marks.update({ filter: (_from, _to, mark) => !mark.spec.widget });
  if (lines.size < marks.size) view.dispatch({ effects: setLight.of(lines) });
}

/**
 * @param {HTMLElement} parent
 * @param {string} text
 * @param {(text: string) => void} onEdit
 * @param {() => void} onCheck
 */
export function makeEditor(parent, text, onEdit, onCheck) {
  const check = () => (onCheck(), true);
  const stateOf = (/** @type {string} */ doc) => EditorState.create({
    doc,
    extensions: [
      pythonLanguage,
      syntaxHighlighting(classHighlighter),
      indentUnit.of(doc.match(/:\n(\t| +)\S/)?.[1] ?? "    "),
      indentOnInput(),
      lineNumbers(),
      history(),
      keymap.of([{ key: "Mod-Enter", run: check }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      placeholder("Drop, paste or type your Python here."),
      light,
      EditorView.contentAttributes.of({ "aria-label": "Your code", "aria-description": "Escape and then Tab leaves the editor.", translate: "no", tabindex: "0" }),
      EditorView.updateListener.of(update => update.docChanged && onEdit(update.state.doc.toString())),
      EditorView.domEventHandlers({
        // The page opens a dropped file in place of this one.
        drop: event => Boolean(event.dataTransfer?.files.length),
        // Chromium may swallow the line's end if text is typed just above the variables, so they go first.
        beforeinput: (_, view) => hideVariables(view),
      }),
    ],
  });
  const view = new EditorView({ parent, state: stateOf(text) });
  return {
    /** @param {string} next */
    setText(next) {
      if (next === view.state.doc.toString()) return;
      view.setState(stateOf(next));
      view.scrollDOM.scrollTop = 0;
    },
    /** @param {string} json */
    setLight: json => showLight(view, JSON.parse(json)),
    /** @param {number} number */
    goTo(number) {
      const line = view.state.doc.line(Math.min(number, view.state.doc.lines));
      view.dispatch({ selection: { anchor: line.to }, effects: EditorView.scrollIntoView(line.from, { y: "center" }) });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
