/** CodeMirror, set up for a few lines of JavaScript. It is large, so import this file only on demand. */
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { Compartment, EditorState } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const colours = HighlightStyle.define([
  { tag: tags.keyword, fontWeight: '700' },
  { tag: tags.comment, color: 'var(--muted)' },
  { tag: [tags.string, tags.number, tags.bool], color: 'var(--colour-1)' },
  { tag: tags.definition(tags.variableName), color: 'var(--colour-2)' },
]);

const theme = EditorView.theme({
  '&': { flex: '1 1 auto', minHeight: '0', color: 'var(--ink)' },
  '&.cm-focused, .cm-content:focus-visible': { outline: 'none' },
  '.cm-scroller': { font: 'inherit', overflow: 'auto' },
  '.cm-content': { caretColor: 'var(--ink)' },
  '.cm-gutters': { border: 'none', backgroundColor: 'var(--shade)', color: 'var(--muted)' },
  '&.cm-focused .cm-matchingBracket': { backgroundColor: 'var(--spot)' },
  '.faulty': { backgroundColor: 'var(--fault-soft)', boxShadow: 'inset 3px 0 var(--fault)' },
});

const faulty = Decoration.line({ class: 'faulty' });

interface Options {
  readonly text: string;
  readonly label: string;
  /** The id of the element that says what is wrong. */
  readonly describedBy: string;
  onedit(text: string): void;
}

/** Tab is left to the browser, so the keyboard can always leave the editor. */
export class CodeView {
  readonly #view: EditorView;
  readonly #options: Options;
  readonly #mark = new Compartment();
  #line?: number;

  constructor(parent: HTMLElement, options: Options) {
    this.#options = options;
    this.#view = new EditorView({ parent, state: this.#stateOf(options.text) });
  }

  /** Replaces the text. Undo stops here, since the shelf keeps what was replaced. */
  show(text: string): void {
    const { state } = this.#view;
    if (!state.doc.eq(state.toText(text))) this.#view.setState(this.#stateOf(text));
  }

  markLine(line: number | undefined): void {
    this.#line = line;
    this.#view.dispatch({ effects: this.#mark.reconfigure(this.#marking()) });
  }

  destroy(): void {
    this.#view.destroy();
  }

  #marking() {
    const line = this.#line;
    if (line === undefined) return [];
    return [
      EditorView.contentAttributes.of({ 'aria-invalid': 'true' }),
      EditorView.decorations.compute(['doc'], ({ doc }) =>
        line < 1 || line > doc.lines ? Decoration.none : Decoration.set(faulty.range(doc.line(line).from)),
      ),
    ];
  }

  #stateOf(doc: string): EditorState {
    const { label, describedBy, onedit } = this.#options;
    return EditorState.create({
      doc,
      extensions: [
        javascriptLanguage,
        syntaxHighlighting(colours),
        theme,
        lineNumbers(),
        history(),
        indentOnInput(),
        bracketMatching(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({
          'aria-label': label,
          'aria-describedby': describedBy,
          tabindex: '0',
        }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && onedit(state.doc.toString())),
        this.#mark.of(this.#marking()),
      ],
    });
  }
}
