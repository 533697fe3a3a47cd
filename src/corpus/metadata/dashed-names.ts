import { COMMON_NOUN, kindOfWord } from './first-words';

const DASHED = /^(\p{Lu}\D*?) [-–—] (.+)$/u;
const NAME = /^(\p{Lu}[\p{L}.,'’-]* ?){1,4}$/u;
const TITLE = /^(The|An?|Copy of) (?!\p{Lu}\.? )| (an?|at|for|in|on|to) /u;
/** What people, file managers and browsers put after a title. */
const AFTER_TITLE = /^((chapter|book|act|scene|canto) (\d+|[ivxl]+)\b|(copy|copie|copia|kopie|wiki\w+)( ?[(,].*)?$)/i;

const isName = (side: string) => NAME.test(side) && !TITLE.test(side) && !COMMON_NOUN.test(side);
const isKnown = (side: string) => isName(side) && kindOfWord(side) === 'author';

/** Fewer may be novels and lives that are named after people: `Tarkington - Alice Adams`, `Tomalin - Jane Austen`. */
const ENOUGH_REVERSED = 3;

/** 1 for a name that looks like `Author - Title`, −1 for one that looks like `Title - Author`. */
function orderOf(stem: string): number {
  const [, first, second] = DASHED.exec(stem) ?? [];
  return first ? Number(isKnown(first) || (isName(first) && TITLE.test(second))) - Number(isKnown(second)) : 0;
}

/**
 * Reads `Author - Title`, or Calibre's `Title - Author` where `stems` show that order.
 * The reader gives nothing for a name without a dash, and an empty list for one that is all title or may be either.
 */
export function dashedReader(stems: string[]): (stem: string) => string[] | undefined {
  const usual = [...new Set(stems)].reduce((sum, stem) => sum + orderOf(stem), 0);
  return (stem) => {
    const [, first, second] = DASHED.exec(stem) ?? [];
    if (!first) return undefined;
    const isReversed = usual <= -ENOUGH_REVERSED;
    // Among Calibre's names, "Adam Smith - Ann Reed" may have its title first, but "Fielding - The Miser" cannot.
    if (isKnown(first) && !(isReversed ? isName(second) : isKnown(second))) return [first, second];
    if (AFTER_TITLE.test(second)) return [];
    if (isReversed) return isKnown(second) || (isName(second) && !isKnown(first)) ? [second, first] : [];
    if (TITLE.test(first)) return isKnown(second) ? [second, first] : [];
    const isDoubtful = isKnown(second) ? !isKnown(first) || usual <= 0 : usual < 0;
    return isDoubtful || COMMON_NOUN.test(first) ? [] : [first, second];
  };
}
