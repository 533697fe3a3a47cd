import { METADATA_COLUMNS, metadataOfRow, oneLine } from '../metadata/columns';
import type { Metadata, SourceDocument } from '../model';
import { findColumns } from '../table';
import { withoutGutenberg } from './gutenberg';
import { parseMarkup, type Attributes } from './markup';
import { LINE, PARAGRAPH, raised, TextBuilder } from './text-builder';

const words = (list: string) => new Set(list.split(' '));

const UNSEEN = words(
  'script style template noscript svg nav button select textarea iframe object rt rp noframes label xml',
);
const PARAGRAPHS = words(
  'p h1 h2 h3 h4 h5 h6 blockquote pre section article header footer aside ul ol dl table hr figure body',
);
const LINES = words('div li dt dd tr caption figcaption address center');
const APPARATUS_CLASS =
  /(^| )(page-?(num(ber)?|no)|line-?num(ber)?|footnotes?|fnanchor|noteref|sidenote|references|mw-editsection|ws-noexport)( |$)/i;
const APPARATUS_ROLE = /(^| |-)(noteref|(foot|end|rear)notes?|pagebreak|toc|navigation)( |$)/;

const isApparatus = (attributes: Attributes) =>
  'hidden' in attributes ||
  /display: ?none|mso-element: ?(foot|end)note/i.test(attributes.style ?? '') ||
  APPARATUS_CLASS.test(attributes.class ?? '') ||
  APPARATUS_ROLE.test(attributes['epub:type'] ?? attributes.role ?? '');

/** Adds the text of a page to `text`, without notes, page numbers or navigation. Returns what its head says. */
export function writeHtml(
  source: string,
  dialect: 'html' | 'xhtml',
  text: TextBuilder,
  hasMain = /<main[\s>]/i.test(source),
): Map<string, string> {
  const head = new Map<string, string>();
  const open: Attributes[] = [];
  let title: string | undefined;
  const within = { pre: 0, sup: 0, main: 0 };
  let hasWords = false;
  const isOutside = () => hasMain && !within.main;
  const endBlock = (name: string, attributes: Attributes) => {
    if (PARAGRAPHS.has(name)) text.end(PARAGRAPH);
    else if (LINES.has(name))
      text.end(/\b(line|verse|i\d)/.test(attributes.class ?? '') || name !== 'div' ? LINE : PARAGRAPH);
    else if (name === 'td' || name === 'th') text.write(' ');
    // Gutenberg sets each line of a poem in a span that its style sheet makes a block.
    else if (name === 'span' && /^i\d+$/.test(attributes.class ?? '')) text.end(LINE);
  };
  parseMarkup(source, dialect, {
    open(name, attributes) {
      const marksNote = within.sup && attributes.href?.startsWith('#');
      if (UNSEEN.has(name) || marksNote || isApparatus(attributes)) return false;
      open.push(attributes);
      if (name === 'pre' || name === 'sup' || name === 'main') within[name]++;
      const { name: field = '', content } = attributes;
      if (name === 'meta' && content) {
        const key = field.toLowerCase();
        head.set(key, head.has(key) ? `${head.get(key)}; ${content}` : content);
      } else if (name === 'title') title = '';
      else if (isOutside()) return true;
      else if (name === 'br') text.lineBreak();
      else if (name === 'q') text.openQuotation(name, {});
      else if (name === 'img' && /^\p{Lu}$/u.test(attributes.alt ?? '')) text.write(attributes.alt!);
      else if (/^h[1-6]$/.test(name)) text.heading(Number(name[1]));
      if (name !== 'span') endBlock(name, attributes);
      return true;
    },
    text(piece) {
      if (title !== undefined) title += piece;
      if (title !== undefined || isOutside()) return;
      hasWords ||= /\S/.test(piece);
      if (within.sup) text.write(raised(piece));
      else if (within.pre) text.writeLines(piece);
      else text.write(piece);
    },
    close(name) {
      endBlock(name, open.pop()!);
      if (name === 'pre' || name === 'sup' || name === 'main') within[name]--;
      if (name === 'q' && !isOutside()) text.closeQuotation();
      if (name === 'title') {
        if (!head.has('title')) head.set('title', oneLine(title ?? ''));
        title = undefined;
      }
    },
  });
  // The page's `main` may be empty, hidden, or only spoken of in a script or comment.
  return hasMain && !hasWords ? writeHtml(source, dialect, text, false) : head;
}

function metadataOfHead(head: Map<string, string>): Metadata {
  const first = (...names: string[]) => names.map((name) => head.get(name)).find(Boolean) ?? '';
  const header = ['title', 'author', 'year', 'edition year'];
  const cells = [
    first('citation_title', 'dc.title', 'dcterms.title', 'title'),
    first('citation_author', 'dc.creator', 'dcterms.creator', 'author'),
    first('citation_publication_date', 'citation_date'),
    first('dc.date', 'dcterms.issued'),
  ];
  return metadataOfRow(header, cells, findColumns(header, METADATA_COLUMNS)).metadata;
}

/** A web page. A report saved by Lectio itself is no document. */
export function readHtml(source: string): SourceDocument[] {
  const text = new TextBuilder();
  const head = writeHtml(source, /^\s*<\?xml/.test(source) ? 'xhtml' : 'html', text);
  if (head.get('generator')?.startsWith('Lectio')) return [];
  return [withoutGutenberg({ ...text.done(), metadata: metadataOfHead(head) })];
}

const TAG_OR_ENTITY = /<\/[a-z][\w:-]*>|<(?:br|p) ?\/?>|&(?:#x?[\da-f]+|[a-z]{2,8});/i;

/** Abstracts often come with a publisher's tags and entities in them. */
export function withoutTags(cell: string): string {
  if (!TAG_OR_ENTITY.test(cell)) return cell;
  const text = new TextBuilder();
  // A "<" that opens no tag, as in "a<b", is a character.
  const escaped = cell.replace(/<(?!\/?[a-z][\w:-]*(?:\s+[\w:-]+=(?:"[^"<]*"|'[^'<]*'|[^\s<>]+))*\s*\/?>)/gi, '&lt;');
  writeHtml(`<pre>${escaped.replace(/<(\/?)(?:\w+:)?title>/g, '<$1p>')}</pre>`, 'xhtml', text);
  return text.done().text;
}
