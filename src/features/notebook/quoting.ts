import type { Spot } from '../../context/anchor/anchor';
import { IN_VERSE } from '../../language/tokens';
import { Excerpt } from '../../store/excerpt';
import type { Passage } from '../../store/place';

/** Verse keeps its lines, and prose only its paragraphs. */
export function passageAt({ document, tokens }: Spot): Passage {
  const { passage } = new Excerpt(document, tokens);
  const lines = passage.text.replace(/\r\n?/g, '\n');
  const flags = document.flags().subarray(tokens.start, tokens.end);
  if (flags.some((each) => each & IN_VERSE)) return { ...passage, text: lines };
  const unbroken = lines.replace(/(\p{L}-)\n(?=\p{L})/gu, '$1');
  return { ...passage, text: unbroken.replace(/\s+/g, (gap) => (/\n.*\n/s.test(gap) ? '\n\n' : ' ')) };
}
