import * as vscode from 'vscode';
import { savedIn } from '../notebook/hover';
import type { Notebook } from '../notebook/notebook';
import { unjudged } from './hover';
import { showsMarks } from './settings';
import type { StrongestParallels } from './strongest';

/** Told apart by shape as well as by colour. */
const SHAPES = {
  saved: (colour: string) => `<path d="M5 3h6v10l-3-2.5L5 13z" fill="${colour}"/>`,
  strong: (colour: string) => `<circle cx="8" cy="8" r="3.2" fill="${colour}"/>`,
  notable: (colour: string) => `<circle cx="8" cy="8" r="2.4" fill="none" stroke="${colour}" stroke-width="1.1"/>`,
};

type Kind = keyof typeof SHAPES;

function decorationFor(kind: Kind): vscode.TextEditorDecorationType {
  const icon = (colour: string) => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">${SHAPES[kind](colour)}</svg>`;
    const gutterIconPath = vscode.Uri.parse(`data:image/svg+xml;base64,${btoa(svg)}`);
    return { gutterIconPath, gutterIconSize: 'contain' };
  };
  const [light, dark] = kind === 'saved' ? ['#d55e00', '#f08c3a'] : ['#0072b2', '#56b4e9'];
  return vscode.window.createTextEditorDecorationType({ light: icon(light), dark: icon(dark) });
}

/** One mark on the first line of each passage that has a saved parallel, or one that stands out. */
export class Margin implements vscode.Disposable {
  private readonly types = (Object.keys(SHAPES) as Kind[]).map((kind) => ({ kind, type: decorationFor(kind) }));

  constructor(
    private readonly strongest: StrongestParallels,
    private readonly notebook: Notebook,
  ) {}

  draw(editor: vscode.TextEditor): void {
    const marks = showsMarks() ? [...this.marksIn(editor.document)] : [];
    for (const { kind, type } of this.types) {
      editor.setDecorations(
        type,
        marks.filter(([, each]) => each === kind).map(([line]) => new vscode.Range(line, 0, line, 0)),
      );
    }
  }

  dispose(): void {
    for (const { type } of this.types) type.dispose();
  }

  private marksIn(document: vscode.TextDocument): Map<number, Kind> {
    const { entries } = this.notebook.last;
    const saved = savedIn(entries, document);
    const marks = new Map<number, Kind>();
    for (const found of this.strongest.knownIn(document)) {
      const strengths = unjudged(found, entries).map(({ evidence }) => evidence.strength);
      const { line } = found.range.start;
      if (strengths.includes('strong')) marks.set(line, 'strong');
      else if (strengths.length && !marks.has(line)) marks.set(line, 'notable');
    }
    for (const { range } of saved) marks.set(range.start.line, 'saved');
    return marks;
  }
}
