import { isDeepStrictEqual } from 'node:util';
import { digest } from '../base/digest';
import type { DocumentHeader, DocumentInfo, Problem } from '../corpus/model';
import type { Survey } from '../corpus/survey';

/** The metadata of every document, with what it was made from. */
export interface Description {
  headers: DocumentHeader[];
  tables: Survey['tables'];
  documents: DocumentInfo[];
  problems: Problem[];
  /** Of all but the numbers of words. */
  digest: string;
}

const areAlike = (a: DocumentHeader, b: DocumentHeader) => a === b || isDeepStrictEqual({ ...a, words: b.words }, b);

/** Most edits change no more of it than a number of words, and the rest of the `last` description then stands. */
export function describeAll(headers: DocumentHeader[], survey: Survey, last?: Description): Description {
  const { tables } = survey;
  if (
    last?.tables === tables &&
    last.headers.length === headers.length &&
    headers.every((header, i) => areAlike(last.headers[i], header))
  ) {
    const documents = last.documents.map((info, i) =>
      info.words === headers[i].words ? info : { ...info, words: headers[i].words },
    );
    return { ...last, headers, documents };
  }
  const { documents, problems } = survey.describe(headers);
  const written = JSON.stringify(documents.map((info) => ({ ...info, words: 0 })));
  return { headers, tables, documents, problems, digest: digest(written) };
}
