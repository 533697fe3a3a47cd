import type { Passage } from '../../../store/place';
import { fullCitation, linesOf, locusIn } from '../citation';
import type { PlacedEnd, PlacedEntry } from '../placed';
import { KINDS, type JudgedLine } from './paragraphs';
import { block, inline, Xml, type Content } from './xml';

const withBreaks = (text: string): Content => linesOf(text).map((line, i) => [i > 0 && new Xml(' <lb/>'), line]);

/** Relative to the corpus. The lines of a plain file are named as RFC 5147 names them. */
function addressOf({ file, passage }: PlacedEnd): string {
  const path = file.split('/').map(encodeURIComponent).join('/');
  return passage?.view === 'file' ? `${path}#line=${passage.range.start.line},${passage.range.end.line + 1}` : path;
}

const citation = (attributes: Record<string, string>, end: PlacedEnd, ...notes: Content[]) =>
  block(
    'cit',
    attributes,
    inline('quote', { 'xml:lang': end.language }, withBreaks(end.text)),
    block(
      'bibl',
      {},
      end.authors.map((author) => inline('author', {}, author)),
      inline('title', {}, end.title),
      inline('citedRange', {}, locusIn(end)),
      inline('ptr', { target: addressOf(end) }),
    ),
    !end.passage && inline('note', { type: 'unverified' }, end.remark),
    notes,
  );

const header = (title: string, version: string, provenance: string) =>
  block(
    'teiHeader',
    {},
    block(
      'fileDesc',
      {},
      block('titleStmt', {}, inline('title', {}, title)),
      block('publicationStmt', {}, inline('p', {}, 'Exported from a notebook of parallels.')),
      block('sourceDesc', {}, inline('p', {}, provenance)),
    ),
    block(
      'encodingDesc',
      {},
      block('appInfo', {}, inline('application', { ident: 'Lectio', version }, inline('label', {}, 'Lectio'))),
    ),
  );

const teiFile = (...content: Content[]) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n${block('TEI', { xmlns: 'http://www.tei-c.org/ns/1.0' }, content).source}\n`;

const asName = (words: string) => words.replace(/[^a-z]+/gi, '-');

/** Each parallel is a `<link>` in `<standOff>` between two quotations, which cite and point to their texts. */
export function notebookAsTei(entries: PlacedEntry[], version: string, provenance: string): string {
  const idOf = (entry: PlacedEntry) =>
    `parallel-${entry.id.replace(/[^a-z\d]/gi, (mark) => `_${mark.charCodeAt(0)}_`)}`;
  const links = entries.map((entry) =>
    inline('link', {
      'xml:id': idOf(entry),
      type: entry.verdict,
      subtype: asName(entry.found?.kind ?? ''),
      target: `#${idOf(entry)}-target #${idOf(entry)}-source`,
    }),
  );
  const divisions = entries.map((entry) => {
    const { target, source, note, found, tags } = entry;
    const id = idOf(entry);
    return block(
      'div',
      { type: 'parallel', corresp: `#${id}` },
      inline('head', {}, `${target.citation} ~ ${source.citation}`),
      citation({ 'xml:id': `${id}-target` }, target),
      citation({ 'xml:id': `${id}-source` }, source),
      note && inline('note', { type: 'commentary', target: `#${id}` }, withBreaks(note)),
      found && inline('note', { type: 'evidence', target: `#${id}` }, found.summary),
      tags.length > 0 &&
        block(
          'note',
          { type: 'tags', target: `#${id}` },
          tags.map((tag) => inline('term', {}, tag)),
        ),
    );
  });
  return teiFile(
    header('Parallels', version, provenance),
    block('standOff', {}, block('linkGrp', { type: 'parallels', targFunc: 'target source' }, links)),
    block('text', {}, block('body', {}, divisions)),
  );
}

/** A `<div>` for each line: its own quotation, then a `<note>` of quotations for each kind of parallel. */
export function apparatusAsTei(title: string, lines: JudgedLine[], version: string, provenance: string): string {
  const endOf = (passage: Passage, language = ''): PlacedEnd => ({ ...passage, language, passage, remark: null });
  const parallel = ({ source, verdict, note }: JudgedLine['parallels'][number]) =>
    citation(
      { type: verdict ?? 'proposed', subtype: asName(source.evidence.kind) },
      endOf(source, source.language),
      source.through ? inline('note', { type: 'intermediary' }, fullCitation(source.through)) : null,
      note && inline('note', { type: 'commentary' }, withBreaks(note)),
    );
  const divisions = lines.map(({ label, target, parallels }) =>
    block(
      'div',
      { type: 'lemma', n: label },
      citation({ type: 'target' }, endOf(target)),
      KINDS.map(({ relation }) => {
        const own = parallels.filter(({ source }) => source.relation === relation);
        return own.length > 0 && block('note', { type: relation }, own.map(parallel));
      }),
    ),
  );
  return teiFile(header(title, version, provenance), block('text', {}, block('body', {}, divisions)));
}
