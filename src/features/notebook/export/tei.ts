import { linesOf, locusIn } from '../citation';
import type { PlacedEnd, PlacedEntry } from '../placed';
import { block, inline, Xml, type Content } from './xml';

const withBreaks = (text: string): Content => linesOf(text).map((line, i) => [i > 0 && new Xml(' <lb/>'), line]);

/** Relative to the corpus. The lines of a plain file are named as RFC 5147 names them. */
function addressOf({ file, passage }: PlacedEnd): string {
  const path = file.split('/').map(encodeURIComponent).join('/');
  return passage?.view === 'file' ? `${path}#line=${passage.range.start.line},${passage.range.end.line + 1}` : path;
}

const citation = (id: string, end: PlacedEnd) =>
  block(
    'cit',
    { 'xml:id': id },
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
  );

const header = (version: string, provenance: string) =>
  block(
    'teiHeader',
    {},
    block(
      'fileDesc',
      {},
      block('titleStmt', {}, inline('title', {}, 'Parallels')),
      block('publicationStmt', {}, inline('p', {}, 'Exported from a notebook of parallels.')),
      block('sourceDesc', {}, inline('p', {}, provenance)),
    ),
    block(
      'encodingDesc',
      {},
      block('appInfo', {}, inline('application', { ident: 'Lectio', version }, inline('label', {}, 'Lectio'))),
    ),
  );

/** Each parallel is a `<link>` in `<standOff>` between two quotations, which cite and point to their texts. */
export function notebookAsTei(entries: PlacedEntry[], version: string, provenance: string): string {
  const idOf = (entry: PlacedEntry) =>
    `parallel-${entry.id.replace(/[^a-z\d]/gi, (mark) => `_${mark.charCodeAt(0)}_`)}`;
  const links = entries.map((entry) =>
    inline('link', {
      'xml:id': idOf(entry),
      type: entry.verdict,
      subtype: entry.found?.kind.replace(/[^a-z]+/gi, '-'),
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
      citation(`${id}-target`, target),
      citation(`${id}-source`, source),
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
  const root = block(
    'TEI',
    { xmlns: 'http://www.tei-c.org/ns/1.0' },
    header(version, provenance),
    block('standOff', {}, block('linkGrp', { type: 'parallels', targFunc: 'target source' }, links)),
    block('text', {}, block('body', {}, divisions)),
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root.source}\n`;
}
