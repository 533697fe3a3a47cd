import { GFM, parser, type BlockParser, type Element } from '@lezer/markdown';
import { UserError } from '../../base/user-error';

// Left to itself, the parser takes quadratic time over several things. Each is bounded here by counting, never by a clock.

/** A list and its item count as one level each. */
const DEEPEST_BLOCK = 100;
const OVERLONG_HOST = /(?:www\.|:\/\/)[\w.-]{256}/;
/** At each of these the parser may search the whole paragraph. */
const MARKS = /[[\]*_~<`);]|www\.|:\/\//g;
const MOST_MARKS = 300;
const MOST_LINES_OF_A_REFERENCE = 20;

const refusal = (what: string) => new UserError(`This file has ${what}. Rename it to end in .txt.`);

const bounds: BlockParser = {
  name: 'Bounds',
  before: 'IndentedCode',
  parse({ depth }) {
    if (depth > DEEPEST_BLOCK) throw refusal(`lists or quotations more than ${DEEPEST_BLOCK / 2} deep`);
    return false;
  },
  // What may yet prove to be a link's definition is read again at every line.
  leaf(_, leaf) {
    let lines = 0;
    const nextLine = () => {
      if (++lines > MOST_LINES_OF_A_REFERENCE) leaf.parsers = [];
      return false;
    };
    return leaf.content.startsWith('[') ? { nextLine, finish: () => false } : null;
  },
};

const markdown = parser.configure([GFM, { remove: ['HardBreak'], parseBlock: [bounds] }]);
const parseWhole = markdown.parseInline.bind(markdown);

function afterMarks(text: string, from: number): number {
  MARKS.lastIndex = from;
  for (let count = 0; count < MOST_MARKS; count++) if (!MARKS.test(text)) return text.length;
  return MARKS.lastIndex;
}

/** A long paragraph is read in overlapping pieces, so that whatever has up to `MOST_MARKS` within it is seen whole. */
markdown.parseInline = (text, offset) => {
  const elements: Element[] = [];
  for (let start = 0; start < text.length;) {
    const middle = afterMarks(text, start);
    const piece = parseWhole(text.slice(start, afterMarks(text, middle)), offset + start);
    for (const element of piece) if (element.from < offset + middle) elements.push(element);
    start = Math.max(middle, (elements.at(-1)?.to ?? 0) - offset);
  }
  return elements;
};

export function parseMarkdown(source: string): ReturnType<typeof markdown.parse> {
  if (OVERLONG_HOST.test(source)) throw refusal('a web address whose host has more than 255 characters');
  return markdown.parse(source);
}
