import { toCsv, type Table } from '../../../base/csv';
import { UserError } from '../../../base/user-error';
import type { Call } from '../../../context/call';
import type { Apparatus } from '../../intertexts/api';
import { fullCitation, linesOf } from '../citation';
import { judgedLines, type Judging } from './judged-lines';
import { apparatusAsMarkdown } from './markdown';
import { KINDS, paragraphsOf, type JudgedLine } from './paragraphs';
import { apparatusAsTei } from './tei';
import { apparatusAsWord } from './word';

export type ApparatusFormat = 'markdown' | 'docx' | 'tei' | 'csv';

interface Request extends Judging, Pick<Apparatus, 'target'> {
  format: ApparatusFormat;
  /** The choices that gave these lines, for the provenance. */
  settings?: Record<string, string>;
}

/** An apparatus of parallels, as text; a Word file is in base 64. */
export async function exportApparatus(call: Call, request: Request): Promise<string> {
  const { format, acceptedOnly, settings = {}, target } = request;
  const lines = await judgedLines(call, request);
  if (!lines.length) {
    throw new UserError(`These lines have no ${acceptedOnly ? 'accepted ' : ''}parallels to export.`);
  }
  const { version, corpus, seed } = await call.provenance(settings);
  const provenance = `${[
    `Made with Lectio ${version}`,
    `corpus ${corpus}`,
    `seed ${seed}`,
    ...Object.entries(settings).map((setting) => setting.join(': ')),
    acceptedOnly ? 'accepted parallels' : 'accepted parallels, and proposals that have not been checked',
  ].join('; ')}.`;
  const title = `Parallels to ${fullCitation(target)}`;
  if (format === 'csv') return toCsv(tableOf(lines, provenance));
  if (format === 'tei') return apparatusAsTei(title, lines, version, provenance);
  return (format === 'docx' ? apparatusAsWord : apparatusAsMarkdown)(title, paragraphsOf(lines), provenance);
}

const tableOf = (lines: JudgedLine[], provenance: string): Table => ({
  columns: [
    ...['Target', 'Target text', 'Group', 'Source', 'Source author', 'Source text', 'Language', 'By way of'],
    ...['Kind', 'Strength', 'Evidence', 'Verdict', 'Note', 'Provenance'],
  ],
  rows: lines
    .flatMap(({ target, parallels }) =>
      parallels.map(({ source, verdict, note }) => [
        target.citation,
        linesOf(target.text).join('\n'),
        KINDS.find(({ relation }) => relation === source.relation)?.name,
        source.citation,
        source.authors.join('; '),
        linesOf(source.text).join('\n'),
        source.language,
        source.through && fullCitation(source.through),
        source.evidence.kind,
        source.evidence.strength,
        source.evidence.summary,
        verdict ?? 'proposed',
        note,
      ]),
    )
    .map((row, index) => [...row, index ? '' : provenance]),
});
