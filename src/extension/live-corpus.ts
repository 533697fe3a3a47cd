import * as vscode from 'vscode';
import type { Progress } from '../base/job';
import { messageOf } from '../base/user-error';
import type { Result } from '../engine/protocol';
import type { Ask, EngineClient } from './engine-client';
import { roots } from './folders';
import { logFailure } from './log';

export type IndexState =
  | { kind: 'idle' | 'stopped' }
  | { kind: 'indexing'; progress?: Progress }
  | { kind: 'ready' }
  | { kind: 'failed'; message: string };

const SETTLING_MS = 100;
const MOST_RESTARTS_A_MINUTE = 3;

/** Keeps the engine's index in step with the open folders. */
export class LiveCorpus implements vscode.Disposable {
  state: IndexState = { kind: 'idle' };
  /** Of the last indexing that finished. */
  summary?: Result<'index'>;
  private readonly stateChanged = new vscode.EventEmitter<IndexState>();
  private readonly changed = new vscode.EventEmitter<void>();
  private readonly indexed = new vscode.EventEmitter<void>();
  readonly onDidChangeState = this.stateChanged.event;
  /** The corpus is ready for the first time, or its texts, its metadata or the subcorpus filter have changed. */
  readonly onDidChange = this.changed.event;
  /** Indexing has finished, whether or not anything had changed. */
  readonly onDidIndex = this.indexed.event;
  private readonly updates = new Set<vscode.CancellationTokenSource>();
  private pending?: NodeJS.Timeout;
  /** The files edited since the last update began; undefined if anything else may have changed. */
  private edited?: Set<string>;
  private deaths: number[] = [];
  private announced?: string;

  constructor(private readonly engine: EngineClient) {
    engine.onDidDie(() => this.recover());
  }

  /** Whether a call would be answered without waking Lectio or waiting for its first indexing. */
  get isReady(): boolean {
    return this.summary !== undefined && this.isAwake;
  }

  /** Whether the engine is at work on any call, so that what can wait should. */
  get isBusy(): boolean {
    return this.engine.isBusy;
  }

  private get isAwake(): boolean {
    return this.state.kind === 'indexing' || this.state.kind === 'ready';
  }

  readonly call: Ask = (name, params, options = {}) => {
    if (!this.isAwake) this.update();
    else if (this.pending) this.update(this.edited);
    const waiting = this.onDidChangeState((state) => {
      if (state.kind === 'indexing' && state.progress) options.onProgress?.(state.progress);
    });
    return this.engine.call(name, params, options).finally(() => void waiting.dispose());
  };

  /** Indexes whatever has changed, now. Calls made after this see the result. */
  update(edited?: Set<string>): void {
    this.forgetPending();
    this.edited = new Set();
    if (!roots().length) return this.enter({ kind: 'idle' });
    const update = new vscode.CancellationTokenSource();
    this.updates.add(update);
    this.enter({ kind: 'indexing' });
    const onProgress = (progress: Progress) => this.updates.has(update) && this.enter({ kind: 'indexing', progress });
    const isLast = () => this.updates.delete(update) && !this.updates.size;
    this.engine.call('index', { edited: edited && [...edited] }, { token: update.token, onProgress }).then(
      (summary) => isLast() && this.finish(summary),
      (error) => {
        logFailure(error);
        if (isLast()) this.enter({ kind: 'failed', message: messageOf(error) });
      },
    );
  }

  /**
   * Something in the folders has changed: only the content of the files `edited`, if they are given.
   * A burst of changes makes one update, and none wakes Lectio.
   */
  invalidate(edited?: string[]): void {
    if (edited) for (const path of edited) this.edited?.add(path);
    else this.edited = undefined;
    if (this.pending || !(this.isAwake || this.state.kind === 'failed')) return;
    const updateWhenFree = () => (this.updates.size ? this.pending?.refresh() : this.update(this.edited));
    this.pending = setTimeout(updateWhenFree, SETTLING_MS);
  }

  /** Stops indexing until Lectio is next asked for something. */
  stop(): void {
    this.abandonUpdates();
    this.enter({ kind: 'stopped' });
  }

  settingsChanged(): void {
    this.engine.sendSettings();
    this.invalidate();
  }

  foldersChanged(): void {
    const wasAwake = this.isAwake;
    this.abandonUpdates();
    this.engine.dispose();
    this.summary = undefined;
    if (wasAwake) this.update();
  }

  dispose(): void {
    this.abandonUpdates();
  }

  private finish(summary: Result<'index'>): void {
    this.summary = summary;
    this.enter({ kind: 'ready' });
    this.indexed.fire();
    const filter = vscode.workspace.getConfiguration('lectio', vscode.workspace.workspaceFolders?.[0]).get('subcorpus');
    const version = JSON.stringify([summary.fingerprint, filter]);
    if (version === this.announced) return;
    this.announced = version;
    this.changed.fire();
  }

  private recover(): void {
    if (!this.isAwake) return;
    this.abandonUpdates();
    this.deaths = [...this.deaths.filter((time) => Date.now() - time < 60_000), Date.now()];
    if (this.deaths.length <= MOST_RESTARTS_A_MINUTE) this.update();
    else this.enter({ kind: 'failed', message: 'Lectio keeps stopping, perhaps for lack of memory.' });
  }

  private abandonUpdates(): void {
    this.forgetPending();
    for (const update of this.updates) update.cancel();
    this.updates.clear();
  }

  private forgetPending(): void {
    clearTimeout(this.pending);
    this.pending = undefined;
  }

  private enter(state: IndexState): void {
    this.state = state;
    this.stateChanged.fire(state);
  }
}
