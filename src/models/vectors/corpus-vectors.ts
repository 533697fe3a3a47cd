import type { Call } from '../../context/call';
import { textFingerprint } from '../../store/corpus';
import { trainingText } from './sample';
import { type learnVectors } from './train';
import { bindVectors, type TrainedVectors, type WordVectors } from './word-vectors';

/** Raise this when training changes, so that kept vectors are trained again. */
const REVISION = 5;

async function recipe(call: Call, language: string) {
  const corpus = await call.corpus();
  const documents = corpus.documents.filter(({ info }) => info.language === language && info.ordered);
  const inputs = [REVISION, call.seed, textFingerprint(documents)];
  return { name: `word vectors ${language}`, inputs, documents, lexicon: corpus.lexicon(language) };
}

/** Vectors learnt from all the corpus's texts in a language, as they now are. */
export async function wordVectors(call: Call, language: string): Promise<WordVectors> {
  const { name, inputs, documents, lexicon } = await recipe(call, language);
  const trained = await call.workspace.models.keep(name, inputs, call.job, async (job): Promise<TrainedVectors> => {
    job.report('Learning which words are related');
    const text = await trainingText(documents, lexicon, job);
    const threads = call.workspace.threads<{ learnVectors: typeof learnVectors }>('vectors');
    return threads(1, job, ([thread]) => thread.learnVectors(language, text, call.seed));
  });
  return bindVectors(trained, lexicon);
}

/** The vectors last learnt, if any, without waiting for new ones. */
export async function lastWordVectors(
  call: Call,
  language: string,
): Promise<{ vectors: WordVectors; isStale: boolean } | undefined> {
  const { name, inputs, lexicon } = await recipe(call, language);
  const kept = await call.workspace.models.lastKept<TrainedVectors>(name, inputs);
  return kept && { vectors: bindVectors(kept.value, lexicon), isStale: kept.isStale };
}
