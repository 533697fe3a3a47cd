import { UserError } from '../../base/user-error';
import { languageTag } from '../../language/languages';
import type { Reading, SourceDocument } from '../model';
import { treeBuilder, XmlElement } from './elements';
import { parseMarkup, type MarkupHandler } from './markup';
import { TeiBody } from './tei-body';
import { Citations, lineNumbering } from './tei-citations';
import { divisionsBeforeLine, metadataOfTei } from './tei-header';
import { TextBuilder } from './text-builder';

/** P5, P4, and the older files of EEBO-TCP. */
const TEXTS = ['tei', 'tei.2', 'ets'];
const HEADERS = ['teiheader', 'header', 'standoff'];

interface TeiText {
  id?: string;
  header: XmlElement;
  output: TextBuilder;
  language?: string;
}

/** The body of each TEI text in a file. Front and back matter are left out, being so often the publisher's. */
export function readTei(file: string, source: string): Reading {
  const texts: TeiText[] = [];
  const numbering = lineNumbering(source);
  // The handler of the header or the body that is open, and how deep within it the parser is.
  let inner: Required<MarkupHandler> | undefined;
  let depth = 0;
  const { isWhole } = parseMarkup(source, 'xml', {
    open(name, attributes) {
      if (!inner && TEXTS.includes(name)) {
        // English on the root is often only the header's language.
        const language = attributes['xml:lang']?.replace(/^en.*/, '') || undefined;
        texts.push({ id: attributes['xml:id'], header: new XmlElement(''), output: new TextBuilder(), language });
      }
      const text = texts.at(-1);
      if (!text) return true;
      if (!inner && HEADERS.includes(name)) inner = treeBuilder(text.header);
      else if (!inner && name === 'body') {
        inner = new TeiBody(text.output, new Citations(text.output, numbering, divisionsBeforeLine(text.header)));
      } else if (!inner && (name === 'front' || name === 'back')) return false;
      if (name === 'text' || name === 'body' || attributes.type === 'edition' || attributes.type === 'translation') {
        if (depth < 2) text.language = attributes['xml:lang'] ?? attributes.lang ?? text.language;
      }
      if (inner?.open(name, attributes) === false) return false;
      if (inner) depth++;
      return true;
    },
    text: (text) => inner?.text(text),
    close(name) {
      inner?.close(name);
      if (inner && --depth === 0) inner = undefined;
    },
  });
  if (!texts.length) throw new UserError('This file is XML but not TEI, the only kind of XML that Lectio reads.');

  const ids = new Set(texts.map(({ id }) => id));
  const documents = texts
    .filter(({ header }) => !header.all('application').some(({ attributes }) => attributes.ident === 'Lectio'))
    .map(({ id, header, output, language }, at): SourceDocument => ({
      ...output.done({ keepsItsMarks: header.all('quotation')[0]?.attributes.marks === 'all' }),
      key: texts.length === 1 ? '' : (ids.size === texts.length && id) || `text ${at + 1}`,
      metadata: { ...metadataOfTei(header), language: language && languageTag(language) },
    }));
  const message = 'This file ends before its last closing tag, so some of the text may be missing.';
  return { documents, problems: isWhole ? [] : [{ file, line: null, message }] };
}
