import type { Services } from '../services';
import { registerGlosses } from './glosses';
import { registerLexicon } from './lexicon';
import { registerStopWords } from './stop-words';

export function register(services: Services): void {
  registerStopWords(services);
  registerLexicon(services);
  registerGlosses(services);
}
