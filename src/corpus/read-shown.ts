import { readAuthors } from './authors';
import { formatOf, holdsRows } from './formats';
import { showsNameIsTitle } from './metadata/name-in-text';
import type { Metadata, Reading, SourceFile } from './model';
import { readFrontMatter } from './readers/front-matter';
import { withoutGutenberg } from './readers/gutenberg';
import { markdownOf } from './readers/markdown';
import { readTess } from './readers/tess';
import { splitIntoStories } from './stories/split';

/** Lectio's own notebook, and the words that it hands to MALLET. */
const EXPORTED = /^(<!-- generator: Lectio|chunk1\tlectio\t)/;

/** Reads a format that the editor shows as it is. */
export function readShownText(file: string, text: string): Reading {
  const format = formatOf(file);
  if (format === 'tess') return { documents: [readTess(text)], problems: [] };
  if (EXPORTED.test(text)) return { documents: [], problems: [] };
  const { end, metadata, faults } = readFrontMatter(text);
  const body = { start: end, end: text.length };
  const marked = format === 'markdown' ? markdownOf(text, end) : {};
  return {
    documents: [withoutGutenberg({ key: '', text, view: 'file', body, ...marked, metadata })],
    problems: faults.map((fault) => ({ file, ...fault })),
  };
}

/** A reader may leave authors as its file has them, life dates and all. */
function withAuthorsRead(metadata: Metadata): Metadata {
  if (!metadata.authors?.length) return metadata;
  const { authors, birth, death } = readAuthors(metadata.authors);
  return { ...metadata, authors, birth: metadata.birth ?? birth, death: metadata.death ?? death };
}

/** Applies what the scholar has said about a file to what its reader made of it. */
export function finishReading({ file, instructions }: SourceFile, reading: Reading): Reading {
  const { language, languageById, stories } = instructions;
  const { documents, problems } = splitIntoStories(file, reading, stories);
  const languages = new Map(Object.entries(languageById ?? {}));
  const isTable = holdsRows(file);
  return {
    problems,
    documents: documents.map((document) => {
      const metadata = isTable ? document.metadata : withAuthorsRead(document.metadata);
      const chosen = languages.get(metadata.id ?? '') ?? languages.get(`${file}#${document.key}`);
      const stated = isTable ? (metadata.language ?? language) : (language ?? metadata.language);
      const nameIsTitle = document.key ? undefined : showsNameIsTitle(file, document);
      const named = nameIsTitle !== undefined && { nameIsTitle };
      return { ...document, metadata: { ...metadata, ...named, language: chosen ?? stated } };
    }),
  };
}

/** Reads a file that the editor shows as it is, from the editor's own text. */
export const readUnsaved = (source: SourceFile, text: string): Reading =>
  finishReading(source, readShownText(source.file, text));
