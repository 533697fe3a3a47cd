import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { messageOf, UserError } from '../../../base/user-error';
import { parseExtractedFeatures } from '../../../corpus/readers/extracted-features';
import { readTable } from '../../../corpus/table';
import { compareText } from '../../../language/span';
import type { LabelledVolume } from './cross-validate';
import type { LabelledStart } from './score';

/** The volumes in `folder` that a table of story starts names. */
export async function readLabelledVolumes(folder: string, path: string): Promise<LabelledVolume[]> {
  const table = await readTable(path, { file: ['file'], seq: ['seq'], lead: ['lead_seq'] }, ['file', 'seq']);
  const labels = new Map<string, LabelledStart[]>();
  for (const row of table.rows) {
    const [file, seq, lead] = (['file', 'seq', 'lead'] as const).map((field) => table.cell(row, field));
    const start = { seq: Number(seq || NaN), lead: Number(lead || seq) };
    if (!Number.isInteger(start.seq) || !Number.isInteger(start.lead) || start.lead > start.seq)
      throw new UserError(
        `${basename(path)}, line ${row.line}: seq and lead_seq must be pages of the scan, lead_seq no later than seq.`,
      );
    labels.set(file, [...(labels.get(file) ?? []), start]);
  }
  if (!labels.size) throw new UserError(`${basename(path)} lists no story.`);
  const volumes = [];
  for (const [file, starts] of [...labels].sort(([a], [b]) => compareText(a, b))) {
    try {
      volumes.push({ ...parseExtractedFeatures(await readFile(join(folder, basename(file)))), starts });
    } catch (error) {
      throw new UserError(`${file}: ${messageOf(error)}`);
    }
  }
  return volumes;
}
