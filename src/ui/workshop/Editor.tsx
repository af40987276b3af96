// The code editor. This module holds all of CodeMirror, and is loaded when Code is first opened.
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from '@codemirror/language';
import { Compartment, EditorState, type Extension, type Text } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { useEffect, useEffectEvent, useImperativeHandle, useRef } from 'react';
import type { ReactElement, Ref } from 'react';

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--accent)', fontWeight: '600' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
  { tag: [tags.string, tags.regexp], color: 'var(--warning)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--prize)' },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: '700' },
]);

const THEME = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'inherit', lineHeight: '1.5' },
  '.cm-content': { caretColor: 'var(--ink)' },
  '.cm-gutters': { border: 'none', background: 'var(--sunken)', color: 'var(--muted)' },
  '.faulty': { background: 'var(--warning-soft)', boxShadow: 'inset 3px 0 var(--warning)' },
});

/** Chromium itself would copy the colours of replaced text into a `style`, which the policy forbids. */
const TYPE_OVER_SELECTION = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== 'insertText' || data === null) return false;
    // The editor may not have heard yet of a selection. Only Chromium's shadow roots can tell it.
    const latest = (view.root as Partial<Document>).getSelection?.();
    if (view.state.selection.main.empty && latest?.anchorNode && latest.focusNode) {
      const anchor = view.posAtDOM(latest.anchorNode, latest.anchorOffset);
      const head = view.posAtDOM(latest.focusNode, latest.focusOffset);
      if (anchor !== head) view.dispatch({ selection: { anchor, head } });
    }
    if (view.state.selection.main.empty) return false;
    const typed = view.state.replaceSelection(data);
    view.dispatch(typed, { userEvent: 'input.type', scrollIntoView: true });
    return true;
  },
});

/** Holds what changes without the code changing: the editor's name and the line of an error. */
const marks = new Compartment();

function lineStart(doc: Text, line: number): number {
  return doc.line(Math.min(line, doc.lines)).from;
}

function marksFor(doc: Text, label: string, faultyLine?: number): Extension {
  const faulty = faultyLine
    ? Decoration.line({ class: 'faulty' }).range(lineStart(doc, faultyLine))
    : [];
  return [
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
    EditorView.decorations.of(Decoration.set(faulty)),
  ];
}

export interface EditorHandle {
  goToLine(line: number): void;
}

interface Props {
  readonly code: string;
  readonly label: string;
  readonly faultyLine?: number;
  readonly onChange: (code: string) => void;
  readonly onRun: () => void;
  readonly ref: Ref<EditorHandle>;
}

export function Editor({ code, label, faultyLine, onChange, onRun, ref }: Props): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  /** The code as the editor has it. When `code` differs, another script was opened. */
  const own = useRef<string>(null);
  const changed = useEffectEvent(onChange);
  const run = useEffectEvent(onRun);

  useEffect(() => {
    if (!host.current) return;
    // In a shadow root CodeMirror adopts its style sheet. Elsewhere it would add a `style` element,
    // which the Content Security Policy forbids.
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: 'open' });
    const created = (view.current = new EditorView({ parent: root, root }));
    own.current = null;
    return () => created.destroy();
  }, []);

  useEffect(() => {
    const editor = view.current;
    if (!editor) return;
    // Tab is left to the browser, so that the keyboard can leave the editor.
    const keys = [
      { key: 'Mod-Enter', run: () => (run(), true) },
      ...defaultKeymap,
      ...historyKeymap,
    ];
    const listener = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) changed((own.current = state.doc.toString()));
    });
    if (code !== own.current) {
      const extensions = [
        [lineNumbers(), history(), indentOnInput(), bracketMatching(), EditorView.lineWrapping],
        [javascriptLanguage, syntaxHighlighting(COLOURS), THEME],
        [keymap.of(keys), TYPE_OVER_SELECTION, listener, marks.of([])],
      ];
      editor.setState(EditorState.create({ doc: (own.current = code), extensions }));
    }
    editor.dispatch({ effects: marks.reconfigure(marksFor(editor.state.doc, label, faultyLine)) });
  }, [code, label, faultyLine]);

  useImperativeHandle(ref, () => ({
    goToLine(line) {
      const editor = view.current;
      editor?.focus();
      editor?.dispatch({
        selection: { anchor: lineStart(editor.state.doc, line) },
        scrollIntoView: true,
      });
    },
  }));

  return <div className="code-editor" ref={host} />;
}
