import type { Result } from '../../engine/protocol';
import type { Place } from '../../store/place';
import type { HoverSection } from '../hover';
import { joinMarkdown, md, placeLink, type Markdown } from '../markdown';
import type { Services } from '../services';
import { yearLabel } from '../wording';
import type { Heat } from './heat';
import { levelName } from './wording';

type Explanation = NonNullable<Result<'explainPrecocity'>>;

const closest = (label: string, place: Place | null) =>
  place &&
  md`Closest ${label}: ${placeLink(place.citation, place)} (${[place.authors[0], yearLabel(place.year!)].filter(Boolean).join(', ')})`;

function describe({
  percentile,
  level,
  contemporaries,
  themes,
  words,
  wordsCarryScore,
  earlier,
  later,
}: Explanation): Markdown {
  const isAhead = percentile >= 50;
  const share = Math.floor(isAhead ? percentile : 100 - percentile);
  const others = share === 100 ? 'all other' : `${share}% of other`;
  const pull = isAhead ? 'look forward' : 'look back';
  const wordsLabel = wordsCarryScore ? `Words that ${pull}` : `Words more usual ${isAhead ? 'later' : 'earlier'}`;
  const lines = [
    md`**${levelName(level)}**: ${isAhead ? 'ahead of' : 'behind'} ${others} passages of ${contemporaries}.`,
    themes.length > 0 && md`Themes that ${pull}: ${themes.map((theme) => `“${theme}”`).join(', ')}`,
    words.length > 0 &&
      md`${wordsLabel}: ${joinMarkdown(
        words.map((word) => md`*${word}*`),
        ', ',
      )}`,
    closest('earlier', earlier),
    closest('later', later),
  ];
  return joinMarkdown(
    lines.flatMap((line) => line || []),
    '  \n',
  );
}

/** Speaks only while heat is on, when the scores are at hand. */
export const heatHover =
  ({ call }: Services, heat: Heat): HoverSection =>
  async ({ document, position, token }) => {
    const text = heat.of(document);
    const tracked = text?.passageAt(document.offsetAt(position));
    if (!text || !tracked) return undefined;
    if (tracked.isEdited)
      return md`
This passage has been edited. Save it to see its precocity again.
      `;
    const { passage, language } = tracked;
    const explanation = await call('explainPrecocity', { passage, language, corpus: text.heat.corpus }, { token });
    return explanation ? describe(explanation) : undefined;
  };
