import { UserError } from '../../../base/user-error';
import { languageTag } from '../../../language/languages';
import type { Reading, SourceDocument } from '../../model';
import { treeBuilder, XmlElement } from '../elements';
import { parseMarkup, type MarkupHandler } from '../markup';
import { TextBuilder } from '../text-builder';
import { TeiBody } from './body';
import { citeTei } from './citations';
import { metadataOfTei, type Version } from './header';

/** P5, P4, and the older files of EEBO-TCP. */
const TEXTS = ['tei', 'tei.2', 'ets'];
const HEADERS = ['teiheader', 'header', 'standoff'];

interface TeiText extends Version {
  id?: string;
  header: XmlElement;
  output: TextBuilder;
  body: TeiBody;
}

/** A gap, with the letters on each side of it. The gap comes first in the pattern, which makes it quick to find. */
const DAMAGED = /\[…\](?<=([\p{L}\p{M}]{0,40})...)[\p{L}\p{M}]*/gu;

const damagedWords = (text: string) =>
  Array.from(text.matchAll(DAMAGED), ({ index, 0: rest, 1: before }) => ({
    start: index - before.length,
    end: index + rest.length,
  }));

function documentOf({ header, output, body, ...version }: TeiText): SourceDocument {
  const keepsItsMarks = header.all('quotation')[0]?.attributes.marks === 'all';
  const document = output.done(citeTei(body.root, header, output), { keepsItsMarks });
  // A CTS name ends in its language, and is right where an attribute was copied from the original's file.
  const stated = /^urn:cts:.*-([a-z]{3})\d+$/.exec(version.urn ?? '')?.[1] ?? version.language;
  const language = stated && languageTag(stated);
  return {
    ...document,
    damaged: damagedWords(document.text),
    metadata: { ...metadataOfTei(header, { ...version, language }), language },
  };
}

/** The body of each TEI text in a file. Front and back matter are left out, being so often the publisher's. */
export function readTei(file: string, source: string): Reading {
  const texts: TeiText[] = [];
  // The handler of the header or the body that is open, and how deep within it the parser is.
  let inner: Required<MarkupHandler> | undefined;
  let depth = 0;
  const { isWhole } = parseMarkup(source, 'xml', {
    open(name, attributes) {
      if (!inner && TEXTS.includes(name)) {
        // English on the root is often only the header's language.
        const language = attributes['xml:lang']?.replace(/^en.*/, '') || undefined;
        const output = new TextBuilder();
        texts.push({
          id: attributes['xml:id'],
          header: new XmlElement(''),
          output,
          body: new TeiBody(output),
          language,
        });
      }
      const text = texts.at(-1);
      if (!text) return true;
      if (!inner && HEADERS.includes(name)) inner = treeBuilder(text.header);
      else if (!inner && name === 'body') inner = text.body;
      else if (!inner && (name === 'front' || name === 'back')) return false;
      if (name === 'text' || name === 'body' || attributes.type === 'edition' || attributes.type === 'translation') {
        if (depth < 2) {
          text.language = attributes['xml:lang'] ?? attributes.lang ?? text.language;
          text.type = attributes.type ?? text.type;
          text.urn = attributes.n ?? attributes['xml:base'] ?? text.urn;
        }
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
    .map((text, at) => ({
      ...documentOf(text),
      key: texts.length === 1 ? '' : (ids.size === texts.length && text.id) || `text ${at + 1}`,
    }));
  const message = 'This file ends before its last closing tag, so some of the text may be missing.';
  return { documents, problems: isWhole ? [] : [{ file, line: null, message }] };
}
