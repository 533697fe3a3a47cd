import { saysContents } from '../apparatus';
import { isSmallWord } from '../pages/word-order';
import type { Block } from './blocks';

const LONGEST_HEADING = { lines: 3, words: 18 };
const NUMBER = String.raw`(?:\d{1,4}|[IVXLC]{1,7})`;
const LEADING_NUMBER = new RegExp(String.raw`^${NUMBER}(?:[.):]\s*|\s+[-–—]\s*|\s{2,}|$)[-–—\s]*`);
const DIVISION =
  /^(chapter|chap\.|book|part|volume|canto|act|scene|letter|stave|section|chapitre|livre|kapitel|cap[ií]tulo|capitolo|liber)\s+(the\s+)?(\d+|[ivxlc]+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty|first|second|third|\w+th|last|premier)\b/i;

/** As `DIVISION`, but however it is spelt, ordered or punctuated, since it is only believed in a series. */
const KIND =
  'chap(?:ter|itre)?|kapitel|cap[ií]t[ou]lo|act(?:e|us|o)?|akt|book|livre|liber|part|canto|lecture|section|series|letter';
const ORDINAL = String.raw`first|second|third|\w+th|prim\w+|secund\w+|terti\w+|quart\w+|quint\w+`;
const CARDINAL = String.raw`\d+|[ivxlc]+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty`;
const IN_SERIES = new RegExp(
  String.raw`^\W*(?:(${KIND})\W+(?:the )?(${CARDINAL}|${ORDINAL})\b|(?:the )?(${ORDINAL}) (${KIND})\W*$)`,
  'i',
);

/** Without the marks of Markdown, or of emphasis in plain text. */
const bare = (text: string) => text.replace(/^[#*_=\s]+/, '').replace(/(?<![#*_=\s])[#*_=\s-]+$/, '');

export const isInTitleCase = ({ words }: Block): boolean =>
  words.every((word) => word.length < 5 || /^\p{Lu}/u.test(word)) &&
  2 * words.filter((word) => /^\p{Lu}/u.test(word)).length >= words.length;
export const isInCapitals = (text: string): boolean => /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);
export const namesDivision = ({ text }: Block): boolean => DIVISION.test(bare(text));
export const isNumbered = ({ text }: Block): boolean => LEADING_NUMBER.test(bare(text));
export const isRule = ({ text }: Block): boolean => /^[*\-_=~•·⁂\s]+$/.test(text);

/** What a heading such as “Chapter 3” counts, and whether it begins its series. */
export function divisionOf({ lines, words }: Block): { kind: string; isFirst: boolean } | undefined {
  const found = words.length < 40 && /^\W*\p{Lu}/u.test(lines[0].text) && IN_SERIES.exec(lines[0].text);
  if (!found) return undefined;
  const [name, number] = [found[1] ?? found[4], found[2] ?? found[3]];
  const kind = /^(chap|kap|cap)/i.test(name) ? 'chapter' : /^a[ck]t/i.test(name) ? 'act' : name.toLowerCase();
  return { kind, isFirst: /^(1|i|one|first|prim\w+)$/i.test(number) };
}

export function isHeading({ lines, text, words, blankLinesBefore }: Block, before?: Block, after?: Block): boolean {
  if (lines.length > LONGEST_HEADING.lines || words.length > LONGEST_HEADING.words || text.length > 300) return false;
  const heading = bare(text);
  // A short line after a colon is quoted matter (a letter, a sign, a verse), not a heading.
  if (
    !/^["“‘']?[\p{Lu}\p{Lo}\d]/u.test(heading) ||
    /[,;:—]$/.test(heading) ||
    /[,:]$|:-*—?$/.test(before?.text.slice(-4) ?? '')
  )
    return false;
  if (isInCapitals(heading) || DIVISION.test(heading)) return true;
  if (/^["“‘']|["”’']$/.test(heading)) return false;
  const isTitleCase = words.every((word) => word.length < 5 || /^\p{Lu}/u.test(word));
  const capitals = words.filter((word) => /^\p{Lu}/u.test(word)).length;
  // Where no blank lines part the paragraphs, a line may be the middle of a sentence.
  const isWrapped =
    !blankLinesBefore &&
    (((before?.text.length ?? 0) > 60 && /\p{Ll}$/u.test(before!.text)) || /^\p{Ll}/u.test(after?.text ?? ''));
  if (isWrapped) return false;
  if (/[.?!…]$/.test(heading)) return isTitleCase && capitals > words.length / 2;
  return isTitleCase || (words.length <= 8 && !/[.?!;] /.test(heading));
}

/** A heading as a title: empty if it is only a number. */
export function titleOf({ text }: Block): string {
  const title = bare(text)
    .replace(LEADING_NUMBER, '')
    .replace(/(?<!\.)\.$/, '')
    .replace(/\s+/g, ' ');
  if (!isInCapitals(title)) return title;
  return title
    .toLowerCase()
    .replace(/[\p{L}\p{M}'’]+/gu, (word, at: number) =>
      /^x*(i[xv]|v?i{0,3})$/.test(word)
        ? word.toUpperCase()
        : at && isSmallWord(word)
          ? word
          : word[0].toUpperCase() + word.slice(1),
    );
}

/** What an entry in the contents has in common with its heading. */
export const keyOf = (text: string): string =>
  (
    bare(text)
      .replace(LEADING_NUMBER, '')
      .toLowerCase()
      .match(/[\p{L}\p{M}]+/gu) ?? []
  ).join(' ');

/** The table of contents: the first run of short lines that come again further on as headings. */
export function contentsOf(blocks: Block[], headings: Block[]): { keys: Set<string>; lastLine: number } | undefined {
  const lastSeen = new Map<string, number>();
  for (const { text, lines } of headings)
    for (const each of [text, ...lines.map((line) => line.text)]) lastSeen.set(keyOf(each), lines[0].number);
  const lines = blocks.flatMap((block) => block.lines);
  let keys = new Set<string>();
  let [last, isAnnounced] = [0, false];
  const isEnough = () => keys.size >= (isAnnounced ? 2 : 3);
  for (const [i, { text, number }] of lines.slice(0, Math.max(300, lines.length / 5)).entries()) {
    const key = text.length < 120 ? keyOf(text) : '';
    // The entries end where one comes again, as the heading of its story.
    if (isEnough() && (keys.has(key) || i - last > 4)) break;
    const announces = key.split(' ').length <= 3 && (text.match(/\p{L}+/gu) ?? []).some(saysContents);
    if (announces || i - last > 4) [keys, last, isAnnounced] = [new Set(), i, announces];
    else if (key && (lastSeen.get(key) ?? 0) > number) [keys, last] = [keys.add(key), i];
  }
  return isEnough() ? { keys, lastLine: lines[last].number } : undefined;
}
