import { html } from 'lit';
import type { Progress } from '../../src/engine/protocol';
import { percent } from '../shared/format';
import { messageOf, type Task } from '../shared/host';
import type { Content } from './component';
import { button } from './controls';
import { notice } from './layout';

export type Loader<Value> = (task: Task) => Promise<Value>;

const CANCELLED = 'Cancelled.';

/** A value that is fetched: it shows progress, can be cancelled, and says why it failed. */
export class Loading<Value> {
  /** The last answer. It stays while the next is on its way, and goes if that fails. */
  value?: Value;
  settled: Promise<void> = Promise.resolve();
  private running?: AbortController;
  private loader?: Loader<Value>;
  private progress?: Progress;
  private failure?: string;
  private drawn: Content;

  constructor(private readonly onChange: () => void) {}

  get isBusy(): boolean {
    return this.running !== undefined;
  }

  get hasFailed(): boolean {
    return this.failure !== undefined && this.failure !== CANCELLED;
  }

  /** Cancels the load before it, so that a slow answer never replaces a newer one. */
  load(loader: Loader<Value> | undefined = this.loader): void {
    if (!loader) return;
    this.running?.abort();
    this.loader = loader;
    this.progress = this.failure = undefined;
    this.settled = this.run(loader, (this.running = new AbortController()));
    this.onChange();
  }

  cancel(): void {
    this.running?.abort();
  }

  private async run(loader: Loader<Value>, running: AbortController): Promise<void> {
    const { signal } = running;
    const onProgress = (progress: Progress) => {
      this.progress = progress;
      this.onChange();
    };
    let value, failure;
    try {
      value = await loader({ signal, onProgress });
    } catch (error) {
      failure = signal.aborted ? CANCELLED : messageOf(error);
    }
    if (this.running !== running) return;
    Object.assign(this, { value, failure, running: undefined });
    this.onChange();
  }

  /** While it loads, what was drawn last stays as it was: the new state may not fit the old answer. */
  render(view: (value: Value) => Content) {
    if (!this.isBusy) this.drawn = this.value === undefined ? undefined : view(this.value);
    return html`<div class="region" aria-busy=${this.isBusy}>${this.status()}${this.drawn}</div>`;
  }

  private status(): Content {
    if (this.failure) return [notice(this.failure), html`<div>${button('Try again', () => this.load())}</div>`];
    if (!this.isBusy) return undefined;
    const { message = 'Working', fraction } = this.progress ?? {};
    return html`<div class="progress" role="status">
      <vscode-progress-ring></vscode-progress-ring>
      <span>${message}… ${fraction === undefined ? '' : percent(fraction)}</span>
      ${button('Cancel', () => this.cancel())}
    </div>`;
  }
}
