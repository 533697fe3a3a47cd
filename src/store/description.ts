import { isDeepStrictEqual } from 'node:util';
import { digest } from '../base/digest';
import type { Described } from '../corpus/metadata/describe';
import type { DocumentHeader } from '../corpus/model';
import type { Survey } from '../corpus/survey';

/** The metadata of every document, with what it was made from. */
export interface Description extends Described {
  headers: DocumentHeader[];
  /** The survey's digest. */
  survey: string;
  /** Of all but the numbers of words. */
  digest: string;
}

const areAlike = (a: DocumentHeader, b: DocumentHeader) => a === b || isDeepStrictEqual({ ...a, words: b.words }, b);

/** Most edits change no more of it than a number of words, and the rest of the `last` description then stands. */
export function describeAll(headers: DocumentHeader[], survey: Survey, last?: Description): Description {
  if (
    last?.survey === survey.digest &&
    last.headers.length === headers.length &&
    headers.every((header, i) => areAlike(last.headers[i], header))
  ) {
    const documents = last.documents.map((info, i) =>
      info.words === headers[i].words ? info : { ...info, words: headers[i].words },
    );
    return { ...last, headers, documents };
  }
  const described = survey.describe(headers);
  const written = JSON.stringify(described.documents.map((info) => ({ ...info, words: 0 })));
  return { ...described, headers, survey: survey.digest, digest: digest(written) };
}
