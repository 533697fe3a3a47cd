import type { SourceDocument } from '../corpus/model';
import type { SegmentedText } from '../corpus/segment';
import type { Vocabulary } from '../language/vocabulary';
import { packWords, type PackedWords } from '../language/word-table';
import { concatenate } from '../numeric/arrays';
import type { ContainerWriter } from './container';
import { digest } from './digest';
import type { SectionHeader, StoredDocument, StoredText, StoredWords } from './shard-format';

export interface PreparedDocument extends SegmentedText {
  file: string;
  source: SourceDocument;
  text: StoredText;
  textDigest: string;
}

const writeWords = (writer: ContainerWriter, { units, offsets }: PackedWords): StoredWords => ({
  units: writer.add(units),
  offsets: writer.add(offsets),
});

/** Writes the documents of one language with their own small vocabulary and their postings. */
export function writeSection(
  writer: ContainerWriter,
  prepared: PreparedDocument[],
  vocabulary: Vocabulary,
): SectionHeader {
  const tokens = concatenate(
    Uint32Array,
    prepared.map((document) => document.tokens.forms),
  );
  const forms = renumber(tokens, vocabulary.forms.size);
  const stemIds = vocabulary.stemOfForm;
  const stemOfForm = forms.map((form) => stemIds[form]);
  const stems = renumber(stemOfForm, vocabulary.stems.size);
  const formCounts = new Uint32Array(forms.length);
  for (let token = 0; token < tokens.length; token++) formCounts[tokens[token]]++;

  const passageBounds = new Uint32Array(prepared.reduce((sum, document) => sum + document.passageBounds.length - 1, 1));
  let firstToken = 0;
  let firstPassage = 0;
  const documents = prepared.map((document) => {
    const stored = writeDocument(writer, document, firstToken, firstPassage);
    passageBounds.set(
      document.passageBounds.map((bound) => bound + firstToken),
      firstPassage,
    );
    firstToken += stored.header.words;
    firstPassage += stored.passageCount;
    return stored;
  });

  const { postingBounds, postings } = invert(tokens, stemOfForm, stems.length, passageBounds);
  return {
    language: vocabulary.profile.tag,
    documents,
    forms: writeWords(writer, vocabulary.forms.pack(forms)),
    stems: writeWords(writer, vocabulary.stems.pack(stems)),
    stemOfForm: writer.add(stemOfForm),
    formCounts: writer.add(formCounts),
    tokens: writer.add(tokens),
    starts: writer.add(
      concatenate(
        Uint32Array,
        prepared.map((document) => document.tokens.starts),
      ),
    ),
    lengths: writer.add(
      concatenate(
        Uint8Array,
        prepared.map((document) => document.tokens.lengths),
      ),
    ),
    flags: writer.add(
      concatenate(
        Uint8Array,
        prepared.map((document) => document.tokens.flags),
      ),
    ),
    passageBounds: writer.add(passageBounds),
    passageLengths: writer.add(lengthsOf(passageBounds)),
    postingBounds: writer.add(postingBounds),
    postings: writer.add(postings),
  };
}

function writeDocument(
  writer: ContainerWriter,
  document: PreparedDocument,
  firstToken: number,
  firstPassage: number,
): StoredDocument {
  const { file, language, tokens, text, textDigest } = document;
  const {
    key,
    view,
    metadata,
    counts,
    body = { start: 0, end: text.length },
    markup = [],
    loci = [],
  } = document.source;
  const markupBounds = new Uint32Array(2 * markup.length);
  markup.forEach(({ start, end }, i) => {
    markupBounds[2 * i] = start;
    markupBounds[2 * i + 1] = end;
  });
  return {
    header: { file, key, view, language, words: tokens.forms.length, ordered: !counts, metadata },
    digest: digest(`${textDigest} ${language} ${body.start} ${body.end}`),
    firstToken,
    firstPassage,
    passageCount: document.passageBounds.length - 1,
    body,
    text,
    markup: writer.add(markupBounds),
    locusOffsets: writer.add(new Uint32Array(loci.map((locus) => locus.offset))),
    locusLabels: writeWords(writer, packWords(loci.map((locus) => locus.label))),
  };
}

function lengthsOf(bounds: Uint32Array): Uint8Array {
  const lengths = new Uint8Array(bounds.length - 1);
  for (let i = 0; i < lengths.length; i++) lengths[i] = Math.min(255, bounds[i + 1] - bounds[i]);
  return lengths;
}

/** Numbers `ids` afresh from zero, in place, and returns the old id of each new one. */
function renumber(ids: Uint32Array, range: number): Uint32Array {
  const newPlusOne = new Uint32Array(range);
  const old = new Uint32Array(Math.min(range, ids.length));
  let count = 0;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (!newPlusOne[id]) {
      old[count] = id;
      newPlusOne[id] = ++count;
    }
    ids[i] = newPlusOne[id] - 1;
  }
  return old.subarray(0, count);
}

function invert(tokens: Uint32Array, stemOfForm: Uint32Array, stemCount: number, passageBounds: Uint32Array) {
  const postingBounds = new Uint32Array(stemCount + 1);
  const lastPassage = new Int32Array(stemCount).fill(-1);
  // The stem of each token that is the first of its stem in its passage, else -1.
  const posted = new Int32Array(tokens.length);
  for (let passage = 0, token = 0; passage < passageBounds.length - 1; passage++) {
    for (; token < passageBounds[passage + 1]; token++) {
      const stem = stemOfForm[tokens[token]];
      posted[token] = lastPassage[stem] === passage ? -1 : stem;
      if (posted[token] >= 0) postingBounds[stem + 1]++;
      lastPassage[stem] = passage;
    }
  }
  for (let stem = 0; stem < stemCount; stem++) postingBounds[stem + 1] += postingBounds[stem];
  const next = postingBounds.slice();
  const postings = new Uint32Array(postingBounds[stemCount]);
  for (let passage = 0, token = 0; passage < passageBounds.length - 1; passage++) {
    for (; token < passageBounds[passage + 1]; token++)
      if (posted[token] >= 0) postings[next[posted[token]]++] = passage;
  }
  return { postingBounds, postings };
}
