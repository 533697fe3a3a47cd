import * as vscode from 'vscode';
import { toCsv } from '../../base/csv';
import type { Division } from '../../features/anthologies/api';
import { showFailure } from '../commands';
import type { CallOptions } from '../engine-client';
import { rescue } from '../rescue';
import type { Services } from '../services';

/** Only the first correction after a volume is shown has a `revision`. Each later one begins from the last that was saved. */
type Correction = Omit<Division, 'revision'> & { revision?: string; unit: 'page' | 'line' };

/** The parts as a table that Import contents can read back. */
const asContents = ({ unit, parts }: Correction) =>
  toCsv({
    columns: ['title', unit === 'page' ? 'seq' : 'line', 'author', 'year', 'type'],
    rows: parts.map((part) => [
      part.title,
      part.start,
      part.authors?.join('; '),
      part.year,
      part.setAside ? 'essay' : '',
    ]),
  });

/** Saves the panel's corrections in order. They are queued in the host, since the panel may be closed at any moment. */
export function correctionSaver({ call, corpus }: Services) {
  let turn: Promise<unknown> = Promise.resolve();
  let revision = '';
  let hasFailed = false;
  let latest: { file: string; source: vscode.CancellationTokenSource } | undefined;

  async function save(correction: Correction, options: CallOptions): Promise<void> {
    const { file, draft } = correction;
    if (correction.revision !== undefined) [revision, hasFailed] = [correction.revision, false];
    try {
      [revision] = await call('saveStories', { divisions: [{ ...correction, revision }] });
      hasFailed = false;
    } catch (error) {
      const told = await rescue.keep(error, `Contents of ${file}:`, asContents(correction), hasFailed);
      hasFailed = true;
      throw told;
    }
    if (!draft) await call('acceptStories', { files: [file] }, options);
  }

  return (correction: Correction, { onProgress }: CallOptions): Promise<void> => {
    // A correction, such as Cancel, need not wait for the stories before it to be indexed.
    if (latest?.file === correction.file) latest.source.cancel();
    const { source } = (latest = { file: correction.file, source: new vscode.CancellationTokenSource() });
    const saved = turn.then(() => save(correction, { token: source.token, onProgress }));
    turn = saved.catch(showFailure).then(() => corpus.update());
    return saved;
  };
}
