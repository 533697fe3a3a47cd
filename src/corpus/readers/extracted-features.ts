import * as z from 'zod';
import { messageOf, UserError } from '../../base/user-error';
import type { Metadata, Reading } from '../model';
import { wordCountText } from '../word-counts';
import { bunzip2, isBzip2 } from './bzip2';

/** Tokens as the scan has them, punctuation and page numbers too, each with its count, in no order. */
export type TokenCounts = [token: string, count: number][];

export interface LineEdges {
  first: string;
  last: string;
}

export interface ScannedPage {
  /** Its place in the scan, which is seldom its printed number. */
  seq: number;
  header: TokenCounts;
  body: TokenCounts;
  footer: TokenCounts;
  /** The lines of the body that are not empty. */
  lines: number;
  /** The characters with which the lines of each part begin and end. */
  edges: Record<'header' | 'body' | 'footer', LineEdges>;
}

export interface ScannedVolume {
  metadata: Metadata;
  pages: ScannedPage[];
}

const MOST_BYTES = 2 ** 27;
const MOST_TOKENS = 20_000_000;
/** The tagger's names for brackets. */
const BRACKET = /^-[LR][RSC]B-$/;
/** A role after a name in a catalogue record, which shows that it is not the author's. */
const OTHER_ROLE = new RegExp(
  [
    String.raw`[\s,(](ed|eds|comp|tr|trans|ill|illus|pub|publ|engr)\.`,
    // The MARC relator terms, and their codes.
    String.raw`\b(editor|compiler|translator|illustrator|engraver|(book)?binder|binding|publisher|printer|bookseller|designer|stereotyper|electrotyper|former owner|donor|dedicatee)\b`,
    String.raw`[\s,.](edt|com|trl|ill|egr|bnd|bdd|pbl|prt|bsl|str|elt|fmo|dnr|dte)\b`,
  ].join('|'),
);
/** The older schemas list firms and libraries among the people. A person is entered as “Surname, Forename”. */
const FIRM =
  /&|\b(Co|Company|Inc|Ltd|Press|Bindery|Publishers?|Publishing|Brothers|Bros|Sons|Library|Collection)\b(?!, \p{Lu}\p{Ll})|\(Firm\)/u;

const oneOrMany = <Item>(item: z.ZodType<Item>) => z.union([z.array(item), item.transform((one) => [one])]).catch([]);
// Checked as they are counted, since a schema is slow on so many keys.
const tally = z.custom<Record<string, unknown>>((value) => typeof value === 'object').nullish();
const section = z
  .object({
    tokenPosCount: tally,
    tokens: tally,
    beginLineChars: tally,
    beginCharCounts: tally,
    beginCharCount: tally,
    endLineChars: tally,
    endCharCount: tally,
    lineCount: z.number().catch(0),
    emptyLineCount: z.number().catch(0),
  })
  .nullish();
const seq = z.union([
  z.int().nonnegative(),
  z
    .string()
    .regex(/^\d{1,9}$/)
    .transform(Number),
]);
const features = z.object({ pages: z.array(z.object({ seq, header: section, body: section, footer: section })) });
const record = z.object({
  title: oneOrMany(z.string()),
  enumerationChronology: z.string().catch(''),
  pubDate: z.coerce.number().catch(0),
  language: oneOrMany(z.string().regex(/^[a-z]{2,3}$/)),
  names: oneOrMany(z.string()),
  contributor: oneOrMany(z.object({ name: z.string().catch(''), type: z.string().catch('') })),
});
const envelope = z.object({
  id: z.string().optional().catch(undefined),
  htid: z.string().optional().catch(undefined),
  metadata: record.catch(() => record.parse({})),
  features: z.looseObject({}),
});

/** A HathiTrust Extracted Features volume, packed or not, as one document of word counts cited by page. */
export function readExtractedFeatures(file: string, bytes: Uint8Array): Reading {
  try {
    const { metadata, pages } = parseExtractedFeatures(bytes);
    const counted = pages.map(({ seq, body }) => ({ locus: String(seq), counts: wordsOf(body) }));
    return { documents: [{ key: '', ...wordCountText(counted), metadata }], problems: [] };
  } catch (error) {
    return { documents: [], problems: [{ file, line: null, message: messageOf(error) }] };
  }
}

export const wordsOf = (tokens: TokenCounts): TokenCounts => tokens.filter(([token]) => /\p{L}/u.test(token));

/** Schemas 1.0, 1.5 and 2.0. */
export function parseExtractedFeatures(bytes: Uint8Array): ScannedVolume {
  const volume = envelope.safeParse(unpack(bytes)).data;
  if (!volume) throw new UserError('This file is JSON, but not a HathiTrust Extracted Features volume.');
  const checked = features.safeParse(volume.features);
  if (!checked.success) throw damaged(`${checked.error.issues[0].path.join('.')} is missing or wrong`);
  const pages = checked.data.pages
    .map(({ seq, header, body, footer }) => ({
      seq,
      header: countsOf(header),
      body: countsOf(body),
      footer: countsOf(footer),
      lines: body ? Math.max(0, body.lineCount - body.emptyLineCount) : 0,
      edges: { header: edgesOf(header), body: edgesOf(body), footer: edgesOf(footer) },
    }))
    .sort((a, b) => a.seq - b.seq);
  const repeated = pages.find((page, i) => page.seq === pages[i - 1]?.seq);
  if (repeated) throw damaged(`page ${repeated.seq} comes twice`);
  const tokens = pages.reduce((sum, { body }) => body.reduce((sum, [, count]) => sum + count, sum), 0);
  if (!tokens) throw new UserError('This Extracted Features file counts no words.');
  if (tokens > MOST_TOKENS)
    throw new UserError('This volume counts over 20 million words, the most that Lectio reads.');
  return { metadata: { id: volume.htid ?? volume.id, ...metadataOf(volume.metadata) }, pages };
}

const damaged = (reason: string) => new UserError(`This file is damaged (${reason}). Download or copy it again.`);

function unpack(bytes: Uint8Array): unknown {
  if (bytes.length > MOST_BYTES) throw new UserError('This file is over 128 MB, the most that Lectio reads as JSON.');
  try {
    return JSON.parse(new TextDecoder().decode(isBzip2(bytes) ? bunzip2(bytes, MOST_BYTES) : bytes));
  } catch (error) {
    throw error instanceof UserError ? error : damaged(messageOf(error));
  }
}

function countsOf(part: z.infer<typeof section>): TokenCounts {
  const tokens = part?.tokenPosCount ?? part?.tokens ?? {};
  const counts: TokenCounts = [];
  for (const token in tokens) {
    const byTag = tokens[token] as Record<string, number> | null;
    let count = 0;
    for (const tag in byTag) count += byTag[tag];
    if (!Number.isInteger(count) || count < 1) throw damaged(`“${token.slice(0, 40)}” has no proper count`);
    if (!BRACKET.test(token)) counts.push([token, count]);
  }
  return counts;
}

const edgesOf = (part: z.infer<typeof section>): LineEdges => ({
  first: Object.keys(part?.beginCharCount ?? part?.beginCharCounts ?? part?.beginLineChars ?? {}).join(''),
  last: Object.keys(part?.endCharCount ?? part?.endLineChars ?? {}).join(''),
});

function metadataOf(facts: z.infer<typeof record>): Metadata {
  const persons = facts.contributor.filter(({ type }) => type.endsWith('Person')).map(({ name }) => name);
  const authors = [...facts.names, ...persons]
    .map((name) => name.trim())
    .filter((name) => name && !OTHER_ROLE.test(name) && !FIRM.test(name));
  // Catalogues put the author after a slash, and punctuation after everything.
  const title = facts.title[0]
    ?.replace(/ \/.*/s, '')
    .replace(/ :/g, ':')
    .replace(/(?<=[^\s,;:.])[\s,;:.]+$/, '');
  // They date what they cannot date 9999, and name languages by MARC codes.
  const isDated = Number.isInteger(facts.pubDate) && facts.pubDate > 0 && facts.pubDate < 2200;
  const [language, another] = facts.language.filter((code) => !['und', 'mul', 'zxx'].includes(code));
  return {
    title: [title, facts.enumerationChronology.trim()].filter(Boolean).join(', ') || undefined,
    ...(authors.length ? { authors } : {}),
    ...(isDated ? { year: facts.pubDate, yearIsEdition: true } : {}),
    ...(language && !another ? { language: Intl.getCanonicalLocales(language)[0] } : {}),
  };
}
