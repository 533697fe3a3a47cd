import type { Span } from '../../language/span';
import type { SourceDocument } from '../model';
import { parseMarkdown } from './markdown-parser';
import { spansOf, unite } from './spans';

/** An indented block is not among these: in a literary text it is verse or a quotation, and not code. */
const NOT_WORDS =
  /^(\w+Mark|URL|Autolink|Link(Title|Label|Reference)|Image|HTMLTag|Comment(Block)?|FencedCode|Entity|TaskMarker|TableDelimiter|HorizontalRule)$/;
const IN_HTML = /<(script|style)\b[^]*?(?:<\/\1>|$)|<[^<>]*>|&#?\w+;/gi;
/** Pandoc's footnote labels, attributes and citation keys. */
const EXTENSIONS = /\[\^[^\s[\]]+\]:?|\{[#.][^{}\n]*\}|\[-?@[^[\]\n]+\]/g;

/** Which parts of a Markdown text, from `from` on, are not words, and where its headings are. */
export function markdownOf(text: string, from: number): Pick<SourceDocument, 'markup' | 'headings'> {
  const source = text.slice(from);
  const markup: Span[] = spansOf(source, EXTENSIONS, from);
  const headings: NonNullable<SourceDocument['headings']> = [];
  // The parser knows one kind of line end. The space keeps every offset as it was.
  parseMarkdown(source.replaceAll('\r\n', ' \n').replaceAll('\r', '\n')).iterate({
    enter(node) {
      const [start, end] = [from + node.from, from + node.to];
      const level = /Heading(\d)$/.exec(node.name)?.[1];
      if (level) headings.push({ offset: start, level: Number(level) });
      if (node.name === 'HTMLBlock')
        for (const tag of spansOf(text.slice(start, end), IN_HTML, start)) markup.push(tag);
      // The bar between two cells is all that may part their words.
      if (!NOT_WORDS.test(node.name) || text.slice(start, end) === '|') return true;
      markup.push({ start, end });
      return false;
    },
  });
  return { markup: unite(markup), headings };
}
