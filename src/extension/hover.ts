import * as vscode from 'vscode';
import type { DocumentQuery } from '../context/selection';
import type { Range } from '../store/place';
import { logFailure } from './log';
import { OPEN_PLACE, type Markdown } from './markdown';
import { fromEditorRange, READING_SCHEME } from './places';
import type { Texts } from './texts';

export interface HoverRequest {
  document: vscode.TextDocument;
  position: vscode.Position;
  /** An empty range at the pointer, which the engine takes as the line or sentence there. */
  selection: DocumentQuery & { range: Range };
  token: vscode.CancellationToken;
}

export type HoverSection = (request: HoverRequest) => Promise<Markdown | undefined> | Markdown | undefined;

/** The one hover over the corpus's texts, to which each feature adds a section. */
export class Hovers implements vscode.HoverProvider, vscode.Disposable {
  private readonly sections: { order: number; section: HoverSection }[] = [];
  private readonly registration = vscode.languages.registerHoverProvider(
    [{ scheme: 'file' }, { scheme: READING_SCHEME }],
    this,
  );

  constructor(private readonly texts: Texts) {}

  /** A lower order stands higher. The hover waits for its slowest section, so none may build a model. */
  add(order: number, section: HoverSection): void {
    this.sections.push({ order, section });
    this.sections.sort((a, b) => a.order - b.order);
  }

  async provideHover(
    document: vscode.TextDocument,
    position: vscode.Position,
    token: vscode.CancellationToken,
  ): Promise<vscode.Hover | undefined> {
    const query = await this.texts.queryIfInCorpus(document);
    if (!query) return undefined;
    const selection = { ...query, range: fromEditorRange(new vscode.Range(position, position)) };
    const ask = async (section: HoverSection) => section({ document, position, selection, token });
    const answers = await Promise.all(this.sections.map(({ section }) => ask(section).catch(logFailure)));
    const contents = answers.filter((answer) => answer !== undefined).map(toMarkdownString);
    return contents.length ? new vscode.Hover(contents) : undefined;
  }

  dispose(): void {
    this.registration.dispose();
  }
}

/** For hovers and tooltips. Its links can open a place, and run no other command. */
export const toMarkdownString = ({ source }: Markdown): vscode.MarkdownString =>
  Object.assign(new vscode.MarkdownString(source), { isTrusted: { enabledCommands: [OPEN_PLACE] } });
