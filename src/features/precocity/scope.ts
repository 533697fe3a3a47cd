import { UserError } from '../../base/user-error';
import { counted, HOW_TO_DATE } from '../../base/wording';
import type { Call } from '../../context/call';
import { textOrder } from '../../store/text-order';
import type { Work } from '../../store/works';
import type { Options } from './options';
import type { DatedWork } from './passages';
import { LEAST_AUTHORS, Timeline, yearsLabel } from './comparison/timeline';
import { choosePublishedWindow, chooseWindow, type WindowChoice } from './comparison/window';

/** Why a work can take no part, either as scored or as compared with; null if it can. */
export function whyLeftOut(
  { date, ordered }: Work,
  { representation, published }: Pick<Options, 'representation' | 'published'>,
): string | null {
  if (!date) return 'It has no date. Give it a year with the pencil beside it in the Corpus view.';
  if (date.kind === 'edition')
    return 'Only the date of its edition is known. Give the year of the work itself with the pencil beside it in the Corpus view.';
  return ordered || representation === 'topics' || (representation === 'perplexity' && !published)
    ? null
    : 'It has only word counts, and this method needs the order of the words.';
}

export async function usableWorks(
  call: Call,
  asked: string | undefined,
  options: Pick<Options, 'representation' | 'published'>,
) {
  const { language, works: all, leftOut } = await call.worksInOneLanguage(asked);
  const works = all.filter((work) => !whyLeftOut(work, options)).map((work) => ({ ...work, year: work.date!.year }));
  if (works.length) return { language, all, works, leftOut };
  throw new UserError(
    all.some((work) => !whyLeftOut(work, { ...options, representation: 'topics' }))
      ? 'These texts are word counts, without word order. Compare them by themes (topics).'
      : `Precocity needs to know when each work was written, and none here has such a date. ${HOW_TO_DATE}`,
  );
}

export const timelineOf = (works: DatedWork[], { published }: Options): Timeline =>
  new Timeline(works, textOrder(works), published);

/** Throws, before any model is trained, if no work could be scored. */
export function windowFor(timeline: Timeline, asked: number): WindowChoice {
  const published = timeline.wholeWindows;
  const choose = published ? choosePublishedWindow : chooseWindow;
  const window = asked ? { years: asked, reason: null } : choose(timeline);
  const scoresAny = (years: number) => timeline.cohorts.some((cohort) => !timeline.whyUnscored(cohort, years));
  if (scoresAny(window.years)) return window;
  const span = yearsLabel({ from: timeline.years[0], to: timeline.years[timeline.years.length - 1] });
  const better = choose(timeline).years;
  const advice = scoresAny(better)
    ? `Try a window of ${better}, or let Lectio choose.`
    : 'Add dated works by more authors, from more years.';
  const years = counted(window.years, 'year');
  const needs = published
    ? `the corpus to reach ${years} before and after it, with ${LEAST_AUTHORS} other authors on either side`
    : `another author within ${years} before it, and one after it`;
  throw new UserError(`No work can be scored: each needs ${needs}, and the dated works are from ${span}. ${advice}`);
}
