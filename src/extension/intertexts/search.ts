import * as vscode from 'vscode';
import type { Intertext, Scope, SearchOptions, SearchResult } from '../../features/intertexts/api';
import type { Ask, CallOptions } from '../engine-client';
import { openPlace, toEditorRange } from '../places';
import { EarlyCall } from './early-call';
import type { Marked, Marks } from './marks';
import type { Query } from './query';
import { pickScope } from './scope-picker';

const NOTEBOOK_COMMANDS = {
  accept: 'lectio.acceptParallel',
  reject: 'lectio.rejectParallel',
  note: 'lectio.noteParallel',
  copy: 'lectio.copyWithCitation',
};

/** As many results as the view first asks for. */
export const PAGE = 50;

export type NotebookAction = keyof typeof NOTEBOOK_COMMANDS;

interface Found {
  query: Query;
  options: SearchOptions;
  result: SearchResult;
}

/** The search on show, and what the results view may ask about it. Results are named by their rank from 0. */
export class Search {
  query?: Query;
  private found?: Found;
  private marked?: Marked;
  private isVisible = true;
  private options: SearchOptions = { method: 'fused', scope: { kind: 'others' } };
  private early?: EarlyCall<SearchOptions, SearchResult>;

  constructor(
    private readonly call: Ask,
    private readonly marks: Marks,
  ) {}

  readonly actions = {
    search: async (options: SearchOptions, callOptions: CallOptions): Promise<SearchResult> => {
      const query = this.query!;
      this.found = undefined;
      this.mark(undefined);
      const { early } = this;
      this.early = undefined;
      this.options = options;
      const result = await (early?.takeOver(options, callOptions) ?? this.find(options, callOptions));
      this.found = { query, options, result };
      this.mark({ query, target: result.target.range });
      query.reveal(result.target.range);
      return result;
    },

    openSource: async ({ rank, focus }: { rank: number; focus: boolean }, callOptions: CallOptions): Promise<void> => {
      const { query, options, result } = this.current();
      const chosen = result.results[rank];
      const marked = { query, target: result.target.range, chosen, shades: this.shadesOf(chosen) };
      this.mark(marked);
      await openPlace(chosen, { viewColumn: query.sourceColumn, preserveFocus: !focus });
      query.reveal(result.target.range);
      if (marked.shades) return;
      const { method, dimensions } = options;
      const asked = { selection: query.selection, id: chosen.id, method, dimensions };
      const shades = await this.call('shadeSource', asked, callOptions);
      if (this.marked === marked) this.mark({ ...marked, shades });
    },

    openTarget: async (): Promise<void> => {
      const { query, result } = this.current();
      const selection = toEditorRange(result.target.range);
      if (query.uri) await vscode.window.showTextDocument(query.uri, { viewColumn: query.column, selection });
    },

    pickScope: (current: Scope) => pickScope(this.call, current),

    useInNotebook: async ({ rank, action }: { rank: number; action: NotebookAction }): Promise<void> => {
      const { target, results } = this.current().result;
      const { evidence, score, chronology, ...source } = results[rank];
      await vscode.commands.executeCommand(NOTEBOOK_COMMANDS[action], { target, source, evidence });
    },
  };

  /** The view will ask for this search as soon as it hears of it, most likely with its last options. */
  begin(query: Query): void {
    this.query = query;
    this.early?.cancel();
    this.early = new EarlyCall({ ...this.options, top: PAGE }, (options, callOptions) =>
      this.find(options, callOptions),
    );
  }

  /** The texts are marked only while the results can be seen. */
  setVisible(isVisible: boolean): void {
    this.isVisible = isVisible;
    this.mark(this.marked);
  }

  private find(options: SearchOptions, callOptions: CallOptions): Promise<SearchResult> {
    return this.call('findIntertexts', { ...options, selection: this.query!.selection }, callOptions);
  }

  private current(): Found {
    if (!this.found) throw new vscode.CancellationError();
    return this.found;
  }

  private shadesOf({ id }: Intertext) {
    return this.marked?.chosen?.id === id ? this.marked.shades : undefined;
  }

  private mark(marked: Marked | undefined): void {
    this.marked = marked;
    this.marks.show(this.isVisible ? marked : undefined);
  }
}

export type SearchActions = Search['actions'];
