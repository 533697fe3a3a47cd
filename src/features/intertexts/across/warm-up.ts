import type { Call } from '../../../context/call';
import { Excerpt } from '../../../store/excerpt';
import { wholeOf } from '../retrieve/retriever';
import type { Target } from '../searcher';
import { canSearchAcross } from './languages';
import { searchAcross } from './search';

/** In passages. The JavaScript engine compiles a search well only after it has run several, of both kinds. */
const LENGTHS = [1, 6, 3];
const RESULTS = 10;

/** Reads the table and has the search compiled, where the corpus has other languages that a selection is looked for in. */
export async function warmUpAcross(call: Call, { document, tokens }: Target): Promise<void> {
  const own = document.info.language;
  const documents = (await call.corpus()).documents.filter(({ info }) => info.words);
  for (const language of new Set(documents.map(({ info }) => info.language))) {
    if (language === own || !canSearchAcross(own, language)) continue;
    const sources = documents.filter(({ info }) => info.language === language).map(wholeOf);
    for (const length of LENGTHS) {
      const first = document.passageOf(tokens.start);
      const near = { document, tokens: document.tokensOfPassages(first, first + length) };
      const { groups } = await searchAcross(call, { target: near, groups: [sources], count: RESULTS, method: 'fused' });
      for (const finding of groups[0]) finding.explain(new Excerpt(document, near.tokens));
    }
  }
}
