import type { Job } from '../../base/job';
import type { Call } from '../../context/call';
import { textFingerprint, type Corpus } from '../../store/corpus';
import type { Work } from '../../store/works';
import { findCopies, type Copy } from './copies';
import { spellingHashes } from './shingles';

export interface CopiedWork {
  copy: Work;
  original: Work;
  /** `contained` where the original is much the longer, as a collection is. */
  kind: 'identical' | 'near' | 'contained';
  /** An estimate, to the nearest tenth. */
  share: number;
}

const MUCH_LONGER = 1.5;

function copiesIn(corpus: Corpus, works: Work[], job: Job): Promise<Copy[]> {
  job.report('Looking for copies');
  const languages = [...new Set(works.map(({ language }) => language))];
  const hashOf = new Map(languages.map((language) => [language, spellingHashes(corpus.lexicon(language).forms)]));
  const texts = works.map(({ words, language, documents }) => ({
    words,
    hashes() {
      const [hashes, ofForm] = [new Uint32Array(words), hashOf.get(language)!];
      let at = 0;
      for (const document of documents) {
        const forms = document.forms();
        for (let token = 0; token < forms.length; token++) hashes[at++] = ofForm[forms[token]];
      }
      return hashes;
    },
  }));
  return findCopies(texts, () => job.yieldOrCancel());
}

function haveSameWords(a: Work, b: Work): boolean {
  const bytesOf = ({ documents }: Work) =>
    Buffer.concat(
      documents
        .map((document) => document.forms())
        .map((forms) => Buffer.from(forms.buffer, forms.byteOffset, forms.byteLength)),
    );
  return a.words === b.words && a.language === b.language && bytesOf(a).equals(bytesOf(b));
}

/** Which works repeat another of them. The answer is kept in the index until their words change. */
export async function copiesAmong(call: Call, chosen: Work[]): Promise<CopiedWork[]> {
  // Of two copies of one length, the one to keep is the one that has an author and a date.
  const lacks = ({ authors, date }: Work) => Number(!authors.length) + Number(!date);
  const works = chosen.toSorted((a, b) => lacks(a) - lacks(b));
  const corpus = await call.corpus();
  const inputs = works.map(({ documents }) => textFingerprint(documents));
  const copies = await call.workspace.models.keep('copies', inputs, call.job, (job) => copiesIn(corpus, works, job));
  return copies.map(({ copy: first, original: second, share }) => {
    const [copy, original] = [works[first], works[second]];
    const kind = haveSameWords(copy, original)
      ? 'identical'
      : original.words > MUCH_LONGER * copy.words
        ? 'contained'
        : 'near';
    return { copy, original, kind, share: Math.round(10 * share) / 10 };
  });
}

/** `has the same words as b.txt`. */
export function relationOf({ kind, share }: CopiedWork, original: string): string {
  if (kind === 'identical') return `has the same words as ${original}`;
  const amount = share === 1 ? 'all or nearly all' : `about ${100 * share}%`;
  return `${kind === 'near' ? 'is a near copy of' : 'is contained in'} ${original} (${amount} of its phrases)`;
}
