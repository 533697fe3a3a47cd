import { readSource } from '../../src/corpus/read';
import { Segmenter } from '../../src/corpus/segment';
import { surveyFolders } from '../../src/corpus/survey';
import { readFileSync } from 'node:fs';
import { vi } from 'vitest';
import { folderOf } from './corpus';

// The PDF reader's process is a built file. safety/limits.test.ts goes through it.
vi.mock('../../src/corpus/readers/pdf/process', async () => ({
  extractInProcess: (await import('../../src/corpus/readers/pdf/extract')).extractText,
}));

export const read = (file, content) =>
  readSource({ file, absolutePath: '', size: 0, modified: 0, instructions: {} }, Buffer.from(content));

export const readOne = async (file, content) => (await read(file, content)).documents[0];

/** Each word of a document as it is indexed, and as the text has it at the word's offsets. */
export function tokensOf(document) {
  const { vocabulary, tokens } = new Segmenter().segment({ ...document, metadata: { language: 'en' } });
  return Array.from(tokens.forms, (form, i) => ({
    form: vocabulary.forms.word(form),
    shown: document.text.slice(tokens.starts[i], tokens.starts[i] + tokens.lengths[i]),
  }));
}

export const wordsOf = (document) =>
  tokensOf(document)
    .map(({ shown }) => shown)
    .join(' ');

/** The documents and problems of some folders, without the cost of an index. */
export async function catalogueOfFolders(roots, exclude?) {
  const survey = await surveyFolders(roots, exclude);
  const headers = [];
  const problems = [...survey.problems];
  for (const source of survey.files) {
    const reading = await readSource(source, readFileSync(source.absolutePath));
    problems.push(...reading.problems);
    for (const { key, view, metadata } of reading.documents)
      headers.push({
        file: source.file,
        key,
        view,
        language: metadata.language ?? 'und',
        words: 1,
        ordered: true,
        metadata,
      });
  }
  const described = survey.describe(headers);
  return {
    documents: described.documents,
    byId: Object.fromEntries(described.documents.map((document) => [document.id, document])),
    problems: [...problems, ...described.problems].map(({ file, line, message }) => `${file}:${line} ${message}`),
  };
}

export const catalogueOf = (files, exclude?) => catalogueOfFolders([folderOf(files)], exclude);
