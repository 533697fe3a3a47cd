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
  /(^| )(line-?num(ber)?|footnotes?|fnanchor|noteref|sidenote|references|mw-editsection|ws-noexport)( |$)/i;
const APPARATUS_ROLE =
  /(^| |-)(noteref|(foot|end|rear)notes?|toc|loi|navigation|imprint|colophon|copyright-page|(half)?titlepage)( |$)/;
const PAGE_MARK = /(^| |-)page-?(num(ber)?|no)( |$)/i;
const DIVISION_ROLE = /(?:^| |-|:)(chapter|part|volume|letter|act|scene)(?: |$)/;

const roleOf = (attributes: Attributes) => attributes['epub:type'] ?? attributes.role ?? '';
const marksPage = (attributes: Attributes) =>
  PAGE_MARK.test(attributes.class ?? '') || /pagebreak/.test(roleOf(attributes));
/** As in “[Pg 12]”, “Page_12” or “xii”. */
const pageNumberIn = (text = '') => /(?<![a-z\d])[ivxlc]+(?![a-z\d])|\d+/i.exec(text)?.[0];

const isApparatus = (attributes: Attributes) =>
  'hidden' in attributes ||
  /display: ?none|mso-element: ?(foot|end)note/i.test(attributes.style ?? '') ||
  APPARATUS_CLASS.test(attributes.class ?? '') ||
  APPARATUS_ROLE.test(roleOf(attributes));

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
  const within: Record<string, number> = { pre: 0, sup: 0, main: 0, hgroup: 0 };
  let hasWords = false;
  /** The mark of a printed page that is open, and its text. */
  let page: { attributes: Attributes; text: string } | undefined;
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
      if (!page && marksPage(attributes)) page = { attributes, text: '' };
      else if (UNSEEN.has(name) || marksNote || isApparatus(attributes)) return false;
      open.push(attributes);
      if (Object.hasOwn(within, name)) within[name]++;
      const { name: field = '', content } = attributes;
      if (name === 'meta' && content) {
        const key = field.toLowerCase();
        head.set(key, head.has(key) ? `${head.get(key)}; ${content}` : content);
      } else if (name === 'title') title = '';
      else if (isOutside() || page) return true;
      else if (name === 'br') text.lineBreak();
      else if (name === 'q') text.openQuotation(name, {});
      else if (name === 'img' && /^\p{Lu}$/u.test(attributes.alt ?? '')) text.write(attributes.alt!);
      else if (name === 'p' && within.hgroup) text.heading(6, { titlesDivision: false });
      else if (/^h[1-6]$/.test(name)) {
        const level = Number(name[1]);
        const around = open.slice(-3).map((each) => DIVISION_ROLE.exec(roleOf(each))?.[1]);
        text.division({ level, type: around.findLast(Boolean) });
        text.heading(level);
      }
      if (name !== 'span') endBlock(name, attributes);
      return true;
    },
    text(piece) {
      if (title !== undefined) title += piece;
      if (page) page.text += piece;
      if (title !== undefined || page || isOutside()) return;
      hasWords ||= /\S/.test(piece);
      if (within.sup) text.write(raised(piece));
      else if (within.pre) text.writeLines(piece);
      else text.write(piece);
    },
    close(name) {
      const attributes = open.pop()!;
      if (!page) endBlock(name, attributes);
      if (Object.hasOwn(within, name)) within[name]--;
      if (name === 'q' && !isOutside() && !page) text.closeQuotation();
      if (page?.attributes === attributes) {
        const numbers = [attributes.title, attributes['aria-label'], page.text, attributes.id].map(pageNumberIn);
        text.page(numbers.find(Boolean) ?? '');
        page = undefined;
      }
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
  return text.done([]).text;
}
