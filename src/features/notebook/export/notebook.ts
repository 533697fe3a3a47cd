import { toCsv, type Table } from '../../../base/csv';
import { UserError } from '../../../base/user-error';
import type { Call } from '../../../context/call';
import { linesOf } from '../citation';
import { notebookAsMarkdown } from './markdown';
import { notebook } from '../notebook';
import type { PlacedEnd, PlacedEntry } from '../placed';
import { notebookAsTei } from './tei';

export type ExportFormat = 'csv' | 'markdown' | 'tei';

export interface EntryFilter {
  /** Rejected parallels are left out unless this is set. */
  rejected?: boolean;
  tag?: string;
}

export const filtered = (entries: PlacedEntry[], { rejected, tag }: EntryFilter): PlacedEntry[] =>
  entries.filter(
    ({ verdict, tags }) => (rejected || verdict === 'accepted') && (tag === undefined || tags.includes(tag)),
  );

export async function exportNotebook(call: Call, params: { format: ExportFormat } & EntryFilter): Promise<string> {
  const { format, rejected, tag } = params;
  const entries = filtered(await notebook(call, {}), params);
  const described = `${rejected ? '' : 'accepted '}parallels${tag === undefined ? '' : ` tagged “${tag}”`}`;
  if (!entries.length) throw new UserError(`The notebook has no ${described} to export.`);
  const { version, corpus } = await call.provenance({});
  const provenance = `Made with Lectio ${version}; corpus ${corpus}; all the notebook’s ${described}.`;
  if (format === 'csv') return toCsv(notebookTable(entries, provenance));
  return format === 'tei' ? notebookAsTei(entries, version, provenance) : notebookAsMarkdown(entries, provenance);
}

const END_COLUMNS = ['', ' author', ' text', ' file', ' line', ' remark'];

const cellsOf = ({ citation, authors, text, file, passage, remark }: PlacedEnd) => [
  citation,
  authors.join('; '),
  linesOf(text).join('\n'),
  file,
  passage?.line,
  remark,
];

const notebookTable = (entries: PlacedEntry[], provenance: string): Table => ({
  columns: [
    ...['Target', 'Source'].flatMap((end) => END_COLUMNS.map((column) => end + column)),
    ...['Verdict', 'Kind', 'Evidence', 'Note', 'Tags', 'Id', 'Provenance'],
  ],
  rows: entries.map(({ target, source, verdict, found, note, tags, id }, index) => [
    ...cellsOf(target),
    ...cellsOf(source),
    ...[verdict, found?.kind ?? 'linked by hand', found?.summary, note, tags.join('; '), id, index ? '' : provenance],
  ]),
});
