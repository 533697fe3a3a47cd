import type { Progress } from '../../base/job';
import type { CallOptions } from '../engine-client';

/** What a panel may ask of the editor, by name. Parameters and results are plain JSON. */
export type Actions = Record<string, (params: never, options: CallOptions) => unknown>;

export interface Request {
  kind: 'request';
  id: number;
  target: 'engine' | 'host';
  name: string;
  params: unknown;
}

export type FromPanel =
  Request | { kind: 'ready' } | { kind: 'cancel'; id: number } | { kind: 'failed'; message: string };

export type ToPanel =
  | { kind: 'show'; input: unknown }
  | { kind: 'news'; news: unknown }
  | { kind: 'progress'; id: number; progress: Progress }
  /** Of a long result's JSON. The `result` that follows the last piece is empty. */
  | { kind: 'piece'; id: number; text: string }
  | { kind: 'result'; id: number; result: unknown }
  | { kind: 'error'; id: number; message: string }
  /** With the corpus's new fingerprint, or without one where it is a setting that changed. */
  | { kind: 'changed'; corpus?: string };
