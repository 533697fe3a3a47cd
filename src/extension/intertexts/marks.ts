import * as vscode from 'vscode';
import type { Intertext, Shade } from '../../features/intertexts/api';
import type { Passage, Range } from '../../store/place';
import { logFailure } from '../log';
import { shows, toEditorRange } from '../places';
import type { Services } from '../services';
import { isOutside } from '../texts';
import type { Query } from './query';

const SHADE_OPACITIES = [0.07, 0.13, 0.2, 0.28, 0.38];
/** Meanwhile the editor moves the marks with the text. */
const TYPING_PAUSE_MS = 300;

export interface Marked {
  query: Query;
  target: Passage;
  source?: Intertext;
  shades?: Shade[];
}

interface Mark {
  type: vscode.TextEditorDecorationType;
  /** The passage in whose text the range counts. */
  of: Passage;
  range: Range;
}

/** In the editors: the target, the words that link it to the chosen source, and that source's other matches. */
export class Marks implements vscode.Disposable {
  private marked?: Marked;
  private isVisible = true;
  private drawing = 0;
  private typing?: NodeJS.Timeout;
  private readonly passage = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    borderWidth: '0 0 0 3px',
    borderStyle: 'solid',
    borderColor: '#e8731c',
    overviewRulerColor: '#e8731c',
    overviewRulerLane: vscode.OverviewRulerLane.Full,
  });
  private readonly word = vscode.window.createTextEditorDecorationType({
    backgroundColor: '#e8731c4d',
    borderRadius: '2px',
    textDecoration: 'underline',
    fontWeight: 'bold',
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
  });
  private readonly sentence = vscode.window.createTextEditorDecorationType({ backgroundColor: '#e8731c26' });
  private readonly shades = SHADE_OPACITIES.map((opacity) =>
    vscode.window.createTextEditorDecorationType({
      backgroundColor: `rgba(56, 148, 230, ${opacity})`,
      overviewRulerColor: `rgba(56, 148, 230, ${2 * opacity})`,
      overviewRulerLane: vscode.OverviewRulerLane.Left,
    }),
  );
  private readonly types = [this.passage, this.word, this.sentence, ...this.shades];
  private readonly listeners: vscode.Disposable[];

  constructor(private readonly services: Services) {
    const redraw = () => this.marked && this.show(this.marked);
    this.listeners = [
      services.corpus.onDidChange(redraw),
      vscode.window.onDidChangeVisibleTextEditors(redraw),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (document.uri.scheme === 'output') return;
        clearTimeout(this.typing);
        this.typing = setTimeout(redraw, TYPING_PAUSE_MS);
      }),
    ];
  }

  show(marked: Marked | undefined): void {
    this.marked = marked;
    this.draw(this.isVisible ? marked : undefined).catch(logFailure);
  }

  /** The texts are marked only while the results can be seen. */
  setVisible(isVisible: boolean): void {
    this.isVisible = isVisible;
    this.show(this.marked);
  }

  /** Keeps the target in sight when its editor has had to make room. */
  async reveal({ query, target }: Marked): Promise<void> {
    const [rangeIn] = await this.follow(query, [{ type: this.passage, of: target, range: target.range }]);
    const editor = vscode.window.visibleTextEditors.find(({ viewColumn }) => viewColumn === query.column);
    const range = editor && rangeIn(editor.document);
    if (range) editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }

  dispose(): void {
    clearTimeout(this.typing);
    vscode.Disposable.from(...this.types, ...this.listeners).dispose();
  }

  private async draw(marked: Marked | undefined): Promise<void> {
    const drawing = ++this.drawing;
    const marks = marked ? this.marksOf(marked) : [];
    const placed = marked && this.services.corpus.isReady ? await this.follow(marked.query, marks) : [];
    if (drawing !== this.drawing) return;
    for (const editor of vscode.window.visibleTextEditors) {
      for (const type of this.types) {
        const ranges = placed.flatMap((rangeIn, i) => (marks[i].type === type && rangeIn(editor.document)) || []);
        editor.setDecorations(type, ranges);
      }
    }
  }

  /** For each mark, its range in a document, if that is where it now is. */
  private async follow(query: Query, marks: Mark[]) {
    const places = await this.services.texts.follow(marks.map(({ of, range }) => ({ ...of, range })));
    return marks.map(({ of, range }, i) => (document: vscode.TextDocument) => {
      if (isOutside(of.file)) return query.isUnchangedIn(document) ? toEditorRange(range) : undefined;
      const place = places[i];
      return place && shows(document, place) ? toEditorRange(place.range) : undefined;
    });
  }

  private marksOf({ target, source, shades = [] }: Marked): Mark[] {
    const marks: Mark[] = [{ type: this.passage, of: target, range: target.range }];
    if (!source) return marks;
    const { links, sentences = [] } = source.evidence;
    const others = shades.filter(({ range }) => !toEditorRange(source.range).contains(toEditorRange(range)));
    return [
      ...marks,
      { type: this.passage, of: source, range: source.range },
      ...links.flatMap((link) => [
        { type: this.word, of: target, range: link.target.range },
        { type: this.word, of: source, range: link.source.range },
      ]),
      ...sentences.map(({ range }) => ({ type: this.sentence, of: source, range })),
      ...others.map(({ range, strength }) => ({ type: this.shades[levelOf(strength)], of: source, range })),
    ];
  }
}

const levelOf = (strength: number) => Math.ceil(strength * SHADE_OPACITIES.length) - 1;
