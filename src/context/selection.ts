import { UserError } from '../base/user-error';
import { detectLanguage } from '../language/detection';
import { isSameName, type Span } from '../language/span';
import { lastAtMost } from '../numeric/arrays';
import type { Corpus } from '../store/corpus';
import type { IndexedDocument } from '../store/document';
import { spanOfLocus } from '../store/locus';
import type { Range } from '../store/place';
import { Follower } from './anchor/follow';
import { Texts } from './anchor/texts';

/** A document as the editor or the command line names it. */
export interface DocumentQuery {
  /** Relative to the corpus. For a text outside it, any name with the right ending. */
  file: string;
  /** Which of the file's documents; without it, the one at the range. */
  id?: string;
  /** The editor's whole text, where it has unsaved edits or is outside the corpus. */
  unsavedText?: string;
  /** Of the text as it was when the query was made, by which the query follows later edits and renames. */
  digest?: string;
}

/** Some words to ask about. An empty range means the line of verse or the sentence at it. */
export type Selection =
  | (DocumentQuery & { range: Range })
  /** `2.626` or `2.626-631`. */
  | (DocumentQuery & { locus: string })
  | { text: string; language?: string };

export interface Selected {
  /** A draft, if the text is unsaved or typed. */
  document: IndexedDocument;
  /** The same document as it is in the index, if it is there. */
  saved?: IndexedDocument;
  /** At least one. */
  tokens: Span;
}

const MOSTLY_KNOWN = 0.75;

const textsOf = (corpus: Corpus, { file, unsavedText }: DocumentQuery) =>
  new Texts(corpus, unsavedText === undefined ? {} : { [file]: unsavedText });

const withSaved = (texts: Texts, document: IndexedDocument) => ({
  document,
  saved: texts.saved(document.info.file).find(({ info }) => info.key === document.info.key),
});

/** The documents of a file, as the editor now shows them. */
export function resolveDocuments(corpus: Corpus, query: DocumentQuery): Omit<Selected, 'tokens'>[] {
  const { file, id, digest, unsavedText } = query;
  const texts = textsOf(corpus, query);
  const followed = digest && new Follower(texts).document(query);
  if (followed) return [withSaved(texts, followed)];
  if (unsavedText !== undefined) return texts.drafts(file, unsavedText).map((draft) => withSaved(texts, draft));
  const inFile = texts.saved(file).filter(({ info }) => id === undefined || isSameName(info.id, id));
  if (inFile.length) return inFile.map((document) => ({ document, saved: document }));
  const reason = corpus.problems.find((problem) => problem.file === file)?.message ?? '';
  throw new UserError(
    `${file} ${id === undefined ? 'is not a text of this corpus' : `holds no document “${id}”`}. ${reason}`.trim(),
  );
}

export function resolveSelection(corpus: Corpus, selection: Selection): Selected {
  const selected =
    'text' in selection ? typedText(corpus, selection.text, selection.language) : inDocument(corpus, selection);
  if (selected.tokens.start >= selected.tokens.end)
    throw new UserError('There are no words here. Select some words of the text.');
  return selected;
}

function typedText(corpus: Corpus, text: string, language?: string): Selected {
  const draftIn = (tag?: string) =>
    corpus.draft('', { key: '', text, view: 'reading', metadata: { title: 'Your text', language: tag } });
  // A few words are too few to tell a language by their look: take the corpus's language in which they are likeliest.
  const languages = language ? [language] : [...new Set(corpus.documents.map(({ info }) => info.language))].sort();
  const drafts = (languages.length ? languages : [undefined]).map(draftIn);
  const familiarity = drafts.map((draft) => {
    const { formCounts, tokenCount } = corpus.lexicon(draft.info.language);
    const forms = draft.forms();
    const total = forms.reduce((sum, form) => sum + Math.log1p((1e7 * (formCounts[form] ?? 0)) / (tokenCount || 1)), 0);
    // A language must not win by cutting “lord's” in two.
    return total / (forms.length || 1);
  });
  const likeliest = drafts[familiarity.indexOf(Math.max(...familiarity))];
  // A scene is described in English even in a folder that has only Greek and Latin.
  const { formCounts } = corpus.lexicon(likeliest.info.language);
  const isForeign = likeliest.forms().filter((form) => formCounts[form]).length < MOSTLY_KNOWN * likeliest.info.words;
  const isDescription =
    !language && isForeign && ['la', 'grc'].includes(likeliest.info.language) && detectLanguage(text) === 'en';
  const document = isDescription ? draftIn('en') : likeliest;
  return { document, tokens: { start: 0, end: document.info.words } };
}

function inDocument(corpus: Corpus, selection: Exclude<Selection, { text: string }>): Selected {
  if (selection.digest && 'range' in selection) {
    const texts = textsOf(corpus, selection);
    const place = new Follower(texts).place(selection);
    if (!place) throw new UserError(`The passage is no longer in ${selection.file} as it was. Select it again.`);
    return { ...withSaved(texts, place.document), tokens: tokensAt(place.document, place.span) };
  }
  const candidates = resolveDocuments(corpus, selection);
  if (
    new Set(candidates.map(({ saved }) => saved?.stored.text.bytes[0])).size > 1 &&
    selection.unsavedText === undefined
  ) {
    throw new UserError(`${selection.file} holds ${candidates.length} documents. Say which by its id.`);
  }
  for (const candidate of candidates) {
    const { document } = candidate;
    const span = 'locus' in selection ? spanOfLocus(document, selection.locus) : spanOfRange(document, selection.range);
    if (!span || (span.start >= document.stored.body.end && candidate !== candidates.at(-1))) continue;
    return { ...candidate, tokens: tokensAt(document, span) };
  }
  if ('range' in selection) throw new UserError(`${selection.file} has no line ${selection.range.start.line + 1}.`);
  const document = candidates.at(0)?.document;
  const example = document?.locusAt((document.stored.body.start + document.stored.body.end) >> 1);
  const hint = example ? `Its passages are cited like “${example}”.` : 'It has no citations: name a line instead.';
  throw new UserError(`${selection.file} has no passage ${selection.locus}. ${hint}`);
}

const tokensAt = (document: IndexedDocument, span: Span): Span =>
  span.start < span.end ? document.tokensOfSpan(span) : passageAt(document, span.start);

function spanOfRange(document: IndexedDocument, { start, end }: Range): Span | undefined {
  return start.line < document.lineStarts().length
    ? { start: document.offsetAt(start), end: document.offsetAt(end) }
    : undefined;
}

/** The passage at a cursor, which must be on one of the passage's own lines. */
function passageAt(document: IndexedDocument, offset: number): Span {
  const { line } = document.positionAt(offset);
  const onLine = document.tokensOfSpan({
    start: document.offsetAt({ line, character: 0 }),
    end: document.offsetAt({ line, character: Infinity }),
  });
  if (onLine.start === onLine.end) return onLine;
  const token = Math.max(onLine.start, document.tokensOfSpan({ start: 0, end: offset + 1 }).end - 1);
  const bounds = document.passageBounds();
  const passage = lastAtMost(bounds, token);
  return { start: bounds[passage], end: bounds[passage + 1] };
}
