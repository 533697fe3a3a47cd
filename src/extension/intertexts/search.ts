import * as vscode from 'vscode';
import { messageOf, UserError } from '../../base/user-error';
import type { SearchOptions, SearchResult } from '../../features/intertexts/api';
import type { CallOptions } from '../engine-client';
import { logFailure } from '../log';
import { openPlace } from '../places';
import type { Services } from '../services';
import { isOutside } from '../texts';
import type { Marked, Marks } from './marks';
import type { Choices, Group, GroupName, ResultsState, Row } from './page';
import type { Query } from './query';

/** Results in each group at first, and how many more each time that more are asked for. */
const [FIRST, MORE] = [10, 20];
/** A search that answers sooner replaces the last list without emptying the page first, which flickers and slows it. */
const QUICK_MS = 150;
const ENCODER_OFFERED = 'intertexts.encoderOffered';

const NO_LIST = {
  groups: [],
  lines: [],
  notes: [],
  complete: true,
  progress: null,
  failure: null,
  stale: null,
  encoder: null,
  openAt: null,
} satisfies Partial<ResultsState>;

type Side = NonNullable<SearchOptions['languages']>;

const groupsOf = ({ groups, results }: SearchResult): Group[] =>
  groups.map((group) => ({ ...group, results: results.slice(group.start, group.start + group.count) }));

/** The search on show. It runs as soon as it is asked for, while the page may still be loading. */
export class Search {
  readonly state: ResultsState = {
    ...NO_LIST,
    choices: { method: 'fused', scope: { kind: 'all' }, scopeName: 'All works' },
    isByLine: false,
    serial: 0,
    target: null,
    canKeep: false,
    drawsOn: [],
    notebook: 0,
  };
  private readonly changed = new vscode.EventEmitter<Partial<ResultsState>>();
  readonly onDidChange = this.changed.event;
  private query?: Query;
  private running = new vscode.CancellationTokenSource();
  /** The answers for the selection's own language and for the others. */
  private sides = new Map<Side, SearchResult>();
  private chosen?: Marked;
  /** Changes that the page is not yet told of, and until when they may wait for results. */
  private untold: Partial<ResultsState> = {};
  private holding?: NodeJS.Timeout;

  constructor(
    private readonly services: Services,
    private readonly marks: Marks,
  ) {}

  begin(query: Query, isByLine: boolean, openAt?: GroupName): void {
    this.query = query;
    this.run({ isByLine, target: null, drawsOn: [] }, openAt);
  }

  /** Searches for the same passage again. */
  run(changes: Partial<ResultsState> = {}, openAt?: GroupName): void {
    this.running.cancel();
    if (!this.query) return this.update(changes);
    const { token } = (this.running = new vscode.CancellationTokenSource());
    const options: CallOptions = {
      token,
      onProgress: (progress) => token.isCancellationRequested || this.update({ progress }),
    };
    this.sides = new Map();
    this.chosen = undefined;
    this.marks.show(undefined);
    this.holding ??= setTimeout(() => this.tell(), QUICK_MS);
    this.update({ ...NO_LIST, ...changes, serial: this.state.serial + 1, progress: { message: 'Searching' } });
    (this.state.isByLine ? this.findByLine(options) : this.find(options, openAt)).catch((error) => {
      if (token.isCancellationRequested) return;
      if (!(error instanceof UserError)) logFailure(error);
      const failure = error instanceof UserError ? error.message : `Lectio could not finish: ${messageOf(error)}`;
      this.update({ progress: null, failure });
    });
  }

  choose(choices: Partial<Choices>): void {
    this.run({ choices: { ...this.state.choices, ...choices } });
  }

  cancel(): void {
    this.running.cancel();
    this.update({ progress: null, stale: 'The search was stopped.' });
  }

  /** A search that has yet to answer will see the change, since calls wait for the index. */
  textsChanged(): void {
    if (!this.query || this.isUnanswered) return;
    if (this.chosen || this.state.isByLine) this.update({ stale: 'The texts have changed since this search.' });
    else this.run({ drawsOn: [] });
  }

  update(changes: Partial<ResultsState>): void {
    Object.assign(this.state, changes);
    Object.assign(this.untold, changes);
    if (!this.holding || !this.isUnanswered) this.tell();
  }

  async showMore(index: number): Promise<void> {
    const { language, relation, count } = this.state.groups[index];
    const isIt = (group: GroupName) => group.language === language && group.relation === relation;
    const [languages, { deeper }] = [...this.sides].find(([, { groups }]) => groups.some(isIt))!;
    const found = await this.ask(
      { languages, top: count + MORE, deeper: deeper === 'done' },
      { token: this.running.token },
    );
    const longer = groupsOf(found).find(isIt);
    this.update({ groups: this.state.groups.map((group) => (longer && isIt(group) ? longer : group)) });
  }

  async openSource({ target, source }: Row, focus: boolean, options: CallOptions): Promise<void> {
    const { query, marks } = this;
    if (!query) return;
    const shades = this.chosen?.source?.digest === source.digest ? this.chosen.shades : undefined;
    const marked = (this.chosen = { query, target, source, shades });
    marks.show(marked);
    await openPlace(source, { viewColumn: query.sourceColumn, preserveFocus: !focus });
    await marks.reveal(marked);
    // Shades count in the texts as they now are, and belong to the whole selection.
    if (shades || this.state.stale || this.state.isByLine) return;
    const { method, dimensions } = this.state.choices;
    const asked = { selection: query.selection, id: source.id, method, dimensions };
    const found = await this.services.call('shadeSource', asked, options);
    if (this.chosen === marked) marks.show((this.chosen = { ...marked, shades: found }));
  }

  get selected(): Query {
    if (!this.query) throw new vscode.CancellationError();
    return this.query;
  }

  private get isUnanswered(): boolean {
    const { groups, lines, progress } = this.state;
    return Boolean(progress) && !groups.length && !lines.length;
  }

  private tell(): void {
    const { untold } = this;
    clearTimeout(this.holding);
    this.holding = undefined;
    this.untold = {};
    this.changed.fire(untold);
  }

  /** Each step adds to the list that the one before has shown, or improves it. */
  private async find(options: CallOptions, openAt?: GroupName): Promise<void> {
    const { selection } = this.selected;
    const { call } = this.services;
    const quietly = { token: options.token };
    const own = await this.ask({ languages: 'own' }, options);
    this.show('own', own, own.hasOtherLanguages ? 'Searching the other languages' : undefined);
    this.markTarget();
    if (own.hasOtherLanguages) this.show('others', await this.ask({ languages: 'others' }, options));
    if (!this.state.complete) await call('prepareSearch', { selection }, quietly);
    for (const [languages, { complete }] of [...this.sides]) {
      if (!complete) this.improve(languages, await this.ask({ languages }, quietly), 'A better ranking is ready.');
    }
    for (const [languages, { deeper }] of [...this.sides]) {
      if (deeper === 'downloadable') await this.offerEncoder();
      if (deeper !== 'available') continue;
      this.update({ progress: { message: 'Reading the best results again with the sentence encoder' } });
      const reranked = await this.ask({ languages, deeper: true }, quietly);
      this.improve(languages, reranked, 'The sentence encoder has put the results in a better order.');
    }
    if (openAt && !this.chosen) this.update({ openAt });
    if (!this.state.canKeep || this.state.drawsOn.length) return;
    const drawsOn = await call('drawsOn', { selection }, quietly).catch(logFailure);
    if (drawsOn) this.update({ drawsOn });
  }

  /** A list that the reader has begun to work through is not replaced unasked. */
  private improve(side: Side, found: SearchResult, stale: string): void {
    if (this.chosen) this.update({ progress: null, stale });
    else this.show(side, found);
  }

  private async findByLine(options: CallOptions): Promise<void> {
    const asked = { selection: this.selected.selection, scope: this.state.choices.scope };
    const { target, lines, notes } = await this.services.call('apparatus', asked, options);
    this.update({ target, canKeep: !isOutside(target.file), lines, notes, progress: null });
    this.markTarget();
  }

  private ask(asked: SearchOptions, options: CallOptions): Promise<SearchResult> {
    const { method, dimensions, scope } = this.state.choices;
    const { selection } = this.selected;
    return this.services.call(
      'findIntertexts',
      { selection, method, dimensions, scope, top: FIRST, deeper: false, ...asked },
      options,
    );
  }

  private show(side: Side, found: SearchResult, next?: string): void {
    const all = [...this.sides.set(side, found).values()];
    const { target } = found;
    this.update({
      target,
      canKeep: !isOutside(target.file),
      groups: all.flatMap(groupsOf),
      notes: [...new Set(all.flatMap(({ notes }) => notes))],
      complete: all.every(({ complete }) => complete),
      encoder: found.deeper === 'done' ? 'used' : this.state.encoder,
      progress: next ? { message: next } : null,
    });
  }

  private markTarget(): void {
    const marked = { query: this.selected, target: this.state.target! };
    this.marks.show(marked);
    this.marks.reveal(marked).catch(logFailure);
  }

  private async offerEncoder(): Promise<void> {
    const { globalState } = this.services.context;
    if (globalState.get(ENCODER_OFFERED)) return;
    this.update({ encoder: 'offered' });
    await globalState.update(ENCODER_OFFERED, true);
  }
}
