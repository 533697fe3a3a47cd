import type { Call } from '../../../context/call';
import { wholeOf } from '../retrieve/retriever';
import type { Target } from '../searcher';
import { canSearchAcross } from './languages';
import { searchAcross } from './search';

/** Reads the table and has the search compiled, where the corpus has other languages that a selection is looked for in. */
export async function warmUpAcross(call: Call, target: Target): Promise<void> {
  const own = target.document.info.language;
  const documents = (await call.corpus()).documents.filter(({ info }) => info.words);
  for (const language of new Set(documents.map(({ info }) => info.language))) {
    if (language === own || !canSearchAcross(own, language)) continue;
    const sources = documents.filter(({ info }) => info.language === language).map(wholeOf);
    await searchAcross(call, { target, groups: [sources], count: 1, method: 'fused' });
  }
}
