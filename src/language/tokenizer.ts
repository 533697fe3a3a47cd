import { rejoinContractions } from './contractions';
import { rejoinHyphenated } from './hyphenation';
import { scanWords } from './scanner';
import { markSentences } from './sentences';
import type { Span } from './span';
import type { TokenList, Tokens } from './tokens';
import type { Vocabulary } from './vocabulary';

/** The words of `units` within `body`, in the room of `list`. Markup must already be silenced, that is, set to zero. */
export function tokenize(units: Uint16Array, vocabulary: Vocabulary, body: Span, list: TokenList): Tokens {
  const afterHyphen = scanWords(units, body, vocabulary, list.emptied());
  let words = rejoinHyphenated(list.tokens, afterHyphen, units, vocabulary);
  if (vocabulary.profile.tag === 'en') words = rejoinContractions(words, units, vocabulary);
  markSentences(words, units, vocabulary);
  return words;
}
