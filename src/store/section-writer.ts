import { digest } from '../base/digest';
import type { SourceDocument } from '../corpus/model';
import type { Span } from '../language/span';
import type { TokenList } from '../language/tokens';
import type { Vocabulary } from '../language/vocabulary';
import { packWords, type PackedWords } from '../language/word-table';
import type { ContainerWriter } from './container';
import { countsOf, invert, lengthsOf, lookUp, renumber, shiftInto } from './postings';
import type { SectionHeader, StoredDocument, StoredText, StoredWords } from './shard-format';

export interface PreparedDocument {
  file: string;
  source: SourceDocument;
  text: StoredText;
  textDigest: string;
  words: number;
  passageBounds: Uint32Array;
}

/** The documents of one language, with their tokens end to end. */
export interface PreparedSection {
  vocabulary: Vocabulary;
  documents: PreparedDocument[];
  list: TokenList;
}

const writeWords = (writer: ContainerWriter, { units, offsets }: PackedWords): StoredWords => ({
  units: writer.add(units, bitsIn(units)),
  offsets: writer.add(offsets, units.length),
});

function bitsIn(units: Uint16Array): number {
  let bits = 0;
  for (let i = 0; i < units.length; i++) bits |= units[i];
  return bits;
}

/** Writes a section with its own small vocabulary and its postings. */
export function writeSection(
  writer: ContainerWriter,
  { vocabulary, documents: prepared, list }: PreparedSection,
): SectionHeader {
  const language = vocabulary.profile.tag;
  const { forms: tokens, starts, lengths, flags } = list.tokens;
  const forms = renumber(tokens, vocabulary.forms.size);
  const stemOfForm = lookUp(forms, vocabulary.stemOfForm);
  const stems = renumber(stemOfForm, vocabulary.stems.size);

  const passageBounds = new Uint32Array(prepared.reduce((sum, document) => sum + document.passageBounds.length - 1, 1));
  let firstToken = 0;
  let firstPassage = 0;
  const documents = prepared.map((document) => {
    const stored = writeDocument(writer, document, language, firstToken, firstPassage);
    shiftInto(passageBounds.subarray(firstPassage), document.passageBounds, firstToken);
    firstToken += stored.header.words;
    firstPassage += stored.passageCount;
    return stored;
  });

  const { postingBounds, postings } = invert(tokens, stemOfForm, stems.length, passageBounds);
  return {
    language,
    documents,
    forms: writeWords(writer, vocabulary.forms.pack(forms)),
    stems: writeWords(writer, vocabulary.stems.pack(stems)),
    stemOfForm: writer.add(stemOfForm, stems.length),
    formCounts: writer.add(countsOf(tokens, forms.length), tokens.length),
    tokens: writer.add(tokens, forms.length),
    starts: writer.add(starts),
    lengths: writer.add(lengths),
    flags: writer.add(flags),
    passageBounds: writer.add(passageBounds),
    passageLengths: writer.add(lengthsOf(passageBounds)),
    postingBounds: writer.add(postingBounds),
    postings: writer.add(postings, firstPassage),
  };
}

function writeDocument(
  writer: ContainerWriter,
  document: PreparedDocument,
  language: string,
  firstToken: number,
  firstPassage: number,
): StoredDocument {
  const { file, words, text, textDigest } = document;
  const {
    key,
    view,
    metadata,
    counts,
    body = { start: 0, end: text.length },
    markup = [],
    loci = [],
  } = document.source;
  return {
    header: { file, key, view, language, words, ordered: !counts, metadata },
    digest: digest(`${textDigest} ${language} ${body.start} ${body.end}`),
    firstToken,
    firstPassage,
    passageCount: document.passageBounds.length - 1,
    body,
    text,
    markup: writer.add(boundsOf(markup)),
    locusOffsets: writer.add(new Uint32Array(loci.map((locus) => locus.offset))),
    locusLabels: writeWords(writer, packWords(loci.map((locus) => locus.label))),
  };
}

function boundsOf(spans: Span[]): Uint32Array {
  const bounds = new Uint32Array(2 * spans.length);
  for (let i = 0; i < spans.length; i++) {
    bounds[2 * i] = spans[i].start;
    bounds[2 * i + 1] = spans[i].end;
  }
  return bounds;
}
