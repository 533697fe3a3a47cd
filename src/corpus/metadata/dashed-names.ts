import { COMMON_NOUN, kindOfWord } from './first-words';

const DASHED = /^(\p{Lu}\D*?) [-–—] (.+)$/u;
const NAME = /^(\p{Lu}[\p{L}.,'’-]* ?){1,4}$/u;
const TITLE = /^(The|An?|Copy of) (?!\p{Lu}\.? )| (an?|at|for|in|on|to) /u;
/** What people, file managers and browsers put after a title. */
const AFTER_TITLE = /^((chapter|book|act|scene|canto) (\d+|[ivxl]+)\b|(copy|copie|copia|kopie|wiki\w+)( ?[(,].*)?$)/i;

const isKnown = (side: string) => NAME.test(side) && !TITLE.test(side) && kindOfWord(side) === 'author';

/** 1 where only the first side is a known author, −1 where only the second is. */
function orderOf(stem: string): number {
  const [, first, second] = DASHED.exec(stem) ?? [];
  return first ? Number(isKnown(first)) - Number(isKnown(second)) : 0;
}

/**
 * Reads `Author - Title`, or Calibre's `Title - Author` where most of `stems` that name a known author have that order.
 * The reader gives nothing for a name without a dash, and an empty list for one that is all title.
 */
export function dashedReader(stems: string[]): (stem: string) => string[] | undefined {
  const usual = stems.reduce((sum, stem) => sum + orderOf(stem), 0);
  return (stem) => {
    const [, first, second] = DASHED.exec(stem) ?? [];
    if (!first) return undefined;
    const order = orderOf(stem);
    if (order > 0) return [first, second];
    if (AFTER_TITLE.test(second)) return [];
    if (usual < 0) return NAME.test(second) && !TITLE.test(second) ? [second, first] : [];
    // "Tarkington - Alice Adams" and "Emma - Jane Austen" cannot be told apart.
    return order < 0 || TITLE.test(first) || COMMON_NOUN.test(first) ? [] : [first, second];
  };
}
