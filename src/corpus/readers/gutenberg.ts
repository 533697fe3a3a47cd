import { languageTag } from '../../language/languages';
import { overlaps, type Span } from '../../language/span';
import { readYear } from '../dates';
import { oneLine } from '../metadata/columns';
import type { Metadata, SourceDocument } from '../model';
import { spansOf, unite } from './spans';

/** No header is longer, even with the small print in it, and no licence. */
const HEADER_REACH = 30_000;
const LICENCE_REACH = 60_000;

const START = /^[ \t]*\*{3} ?START OF (?:TH(?:E|IS) )?(?:COPYRIGHTED )?PROJECT GUTENBERG(?:[^*]{0,400}\*{3,}|.*)/im;
/** Until 2002 the small print came first, and the text began after it. */
const AFTER_SMALL_PRINT =
  /^.{0,5}\*END\*? ?THE SMALL PRINT.*|^.*SERVICE THAT CHARGES FOR DOWNLOAD TIME OR FOR MEMBERSHIP.*/im;
const AFTER_AUSTRALIAN_HEADER = /^To contact Project Gutenberg of Australia go to.*/m;
const END =
  /^[ \t*]*(?:(?:The )?End of (?:th(?:e|is) )?(?:COPYRIGHTED )?Project Gutenberg|START\*\*THE SMALL PRINT|START: FULL LICENSE)/im;
/** A paragraph, at the head of the text, in which the e-book speaks of itself. */
const CREDIT =
  /^[\s[*]*(?:(?:This )?(?:e-?(?:text|book) |file )?(?:was )?(?:produced|prepared|transcribed|scanned|typed|digitized|proofread) (?:by|from)|Note: Project Gutenberg|(?:The )?Project Gutenberg|(?:Title|Author): )/i;
const ASIDE = /\[(?:Illustration|Picture|Transcriber['’]?s? Note|Etext|Redactor['’]s note)[^[\]]{0,2000}\]/gi;

const after = (match: RegExpExecArray | null) => (match ? match.index + match[0].length : undefined);

function bodyOf(text: string): Span | undefined {
  const piece = (start: number, end?: number) => text.slice(start, end).replaceAll('\u00a0', ' ');
  const head = piece(0, HEADER_REACH);
  const tail = Math.max(0, text.length - LICENCE_REACH);
  if (!/Gutenberg/i.test(head) && !/Gutenberg|GUTENBERG/.test(text.slice(tail))) return undefined;
  const headerEnd = after(START.exec(head) ?? AFTER_SMALL_PRINT.exec(head) ?? AFTER_AUSTRALIAN_HEADER.exec(head));
  const from = Math.max(tail, headerEnd ?? 0);
  const ending = END.exec(piece(from));
  if (headerEnd === undefined && !ending) return undefined;
  const end = ending ? from + ending.index : text.length;
  let start = headerEnd ?? 0;
  for (const paragraph of text
    .slice(start, Math.min(end, start + 3000))
    .split(/(?<=\S[ \t]*(?:\r\n|\n|\r(?!\n))[ \t]*[\r\n])/)) {
    if (!CREDIT.test(paragraph) || paragraph.length > 800) break;
    start += paragraph.length;
  }
  return { start, end };
}

function metadataOf(header: string): Metadata {
  // A long value goes on in indented lines.
  const lines = (name: string) =>
    new RegExp(String.raw`^${name} ?: *(\S.*(?:\n[ \t]+\S.*)*)`, 'im').exec(header)?.[1].split('\n').map(oneLine);
  const [, title, author] =
    /Project Gutenberg(?:'s)?(?: E-?(?:text|book))?(?: of|,)? (.+?),? by ([^,*\n]+)/i.exec(header.slice(0, 300)) ?? [];
  const language = lines('Language')?.[0];
  const printed = /\b\d{4}\b/.exec(lines('Original publication')?.join(' ') ?? '')?.[0];
  return {
    title: lines('Title')?.join(' ') ?? title,
    authors: lines('Authors?') ?? (author ? [author] : undefined),
    translators: lines('Translators?'),
    // Gutenberg calls ancient and modern Greek by one name.
    language: language && language !== 'Greek' ? languageTag(language) : undefined,
    ...(printed && { year: readYear(printed).year, yearIsEdition: true }),
  };
}

/**
 * Leaves Project Gutenberg's header, credits and licence out of a document's body, and takes title and author from
 * them. Any date that an e-book gives for itself is its release, and is dropped.
 */
export function withoutGutenberg(document: SourceDocument): SourceDocument {
  const { text, metadata } = document;
  const body = bodyOf(text);
  if (!body) return document;
  const header = metadataOf(text.slice(0, body.start).replace(/\r\n?/g, '\n'));
  return {
    ...document,
    body,
    markup: unite([...(document.markup ?? []), ...spansOf(text, ASIDE)]).filter((span) => overlaps(span, body)),
    headings: document.headings?.filter(({ offset }) => offset >= body.start && offset < body.end),
    metadata: {
      ...metadata,
      title: header.title ?? metadata.title,
      authors: metadata.authors ?? header.authors,
      translators: metadata.translators ?? header.translators,
      language: metadata.language ?? header.language,
      ...((metadata.year === undefined || metadata.yearIsEdition) && {
        year: header.year,
        yearIsEdition: header.yearIsEdition,
      }),
    },
  };
}
