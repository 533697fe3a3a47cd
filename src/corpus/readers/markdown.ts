import { createContext, runInContext } from 'node:vm';
import { GFM, parser } from '@lezer/markdown';
import type { Span } from '../../language/span';
import type { SourceDocument } from '../model';
import { UserError } from '../user-error';
import { spansOf, unite } from './spans';

const markdown = parser.configure(GFM);

/** An indented block is not among these: in a literary text it is verse or a quotation, and not code. */
const NOT_WORDS =
  /^(\w+Mark|URL|Autolink|Link(Title|Label|Reference)|Image|HTMLTag|Comment(Block)?|FencedCode|Entity|TaskMarker|TableDelimiter|HorizontalRule)$/;
const IN_HTML = /<(script|style)\b[^]*?(?:<\/\1>|$)|<[^<>]*>|&#?\w+;/gi;
/** Pandoc's footnote labels, attributes and citation keys. */
const EXTENSIONS = /\[\^[^\s[\]]+\]:?|\{[#.][^{}\n]*\}|\[-?@[^[\]\n]+\]/g;

/** The parser's time is quadratic in unclosed links and nested lists, which no text shorter than this can make felt. */
const HARMLESS = 10_000;
let sandbox: object | undefined;

/** Allows some fifty times what the parser needs for a real text. */
function parseInTime(source: string): ReturnType<typeof markdown.parse> {
  const parse = () => markdown.parse(source);
  if (source.length < HARMLESS) return parse();
  try {
    const timeout = 5000 + Math.ceil(source.length / 100);
    return runInContext('parse()', Object.assign((sandbox ??= createContext()), { parse }), { timeout }) as never;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new UserError('The links or lists in this file are too tangled to read. Rename it to end in .txt.');
  }
}

/** Which parts of a Markdown text, from `from` on, are not words, and where its headings are. */
export function markdownOf(text: string, from: number): Pick<SourceDocument, 'markup' | 'headings'> {
  const source = text.slice(from);
  const markup: Span[] = spansOf(source, EXTENSIONS, from);
  const headings: NonNullable<SourceDocument['headings']> = [];
  // The parser knows one kind of line end. The space keeps every offset as it was.
  parseInTime(source.replaceAll('\r\n', ' \n').replaceAll('\r', '\n')).iterate({
    enter(node) {
      const [start, end] = [from + node.from, from + node.to];
      const level = /Heading(\d)$/.exec(node.name)?.[1];
      if (level) headings.push({ offset: start, level: Number(level) });
      if (node.name === 'HTMLBlock')
        for (const tag of spansOf(text.slice(start, end), IN_HTML, start)) markup.push(tag);
      if (!NOT_WORDS.test(node.name)) return true;
      markup.push({ start, end });
      return false;
    },
  });
  return { markup: unite(markup), headings };
}
