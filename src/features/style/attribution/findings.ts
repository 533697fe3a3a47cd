import type { Place } from '../../../store/place';
import { greatestOf, type Break, type Change } from './breaks';
import type { Rolling } from './rolling';
import type { Likeness } from './sounds-like';

const figures = (count: number) => count.toLocaleString('en');
/** A runner-up with this share of the best score, or more, is named too. */
const CLOSE_SECOND = 0.85;

const percent = (share: number) => `${Math.round(100 * share)}%`;

/** How the method did on known passages, those whose author was absent included. */
export function trialsFinding({ trials: { count, length, accuracy, found, mistaken } }: Likeness): string {
  if (accuracy === null) return 'Too few authors here have two works for the method to be tried on known passages.';
  return `On ${figures(count)} known passages of ${figures(length)} words from this corpus, it was right in ${percent(accuracy)} of trials: it named ${percent(found!)} of the authors who were there, and someone else for ${percent(mistaken!)} of those who had been taken out.`;
}

export function likenessFinding({ verdict, trials, candidates, authors: [first, second] }: Likeness): string {
  const rival =
    second.score > Math.max(trials.bar, CLOSE_SECOND * first.score) ? `, and nearly as much like ${second.name}` : '';
  const conclusion = {
    likely: `Of ${figures(candidates)} authors, this sounds most like ${first.name}${rival}.`,
    none: `None of these ${figures(candidates)} authors stands out. ${first.name} is nearest, but not near enough to be named.`,
    tooShort: 'Too short to tell.',
    unreliable: 'The authors of this corpus cannot be told apart well enough to name one.',
  };
  return conclusion[verdict];
}

type Placed<Point> = Point & { place: Place };

export function rollingFinding(
  { usualChange, window }: Rolling,
  changes: Placed<Change>[],
  breaks: Placed<Break>[],
): string {
  const { citation } = greatestOf(breaks.length ? breaks : changes).place;
  const handover = breaks.find((each) => each.handover);
  if (handover) {
    const [from, to] = handover.handover!;
    const others = breaks.length > 1 ? ` (one of ${breaks.length} breaks)` : '';
    return `Another hand may begin near ${handover.place.citation}${others}: the text is like ${from} before, and like ${to} after.`;
  }
  if (usualChange === null)
    return `The style changes most near ${citation}, but too few other works have ${figures(2 * window)} words to tell whether that is unusual.`;
  if (!breaks.length) return `No unusual break: the style changes no more than it does within other works here.`;
  const where = breaks.length === 1 ? `near ${citation}` : `at ${breaks.length} places, most of all near ${citation}`;
  return `Another hand, voice or kind of writing may begin ${where}: such a change is rare within other works here.`;
}
