import type { Result } from '../../engine/protocol';
import type { Place } from '../../store/place';
import type { HoverSection } from '../hover';
import { joinMarkdown, md, placeLink, type Markdown } from '../markdown';
import type { Services } from '../services';
import { dateLabel } from '../wording';
import type { Heat } from './heat';
import { levelName } from './wording';

type Explanation = NonNullable<Result<'explainPrecocity'>>;

const closest = (label: string, place: Place | null) =>
  place &&
  md`Closest ${label}: ${placeLink(place.citation, place)} (${[place.authors[0], dateLabel(place)].filter(Boolean).join(', ')})`;

function describeHere({ precocity, word, timesLikelierLater: times }: NonNullable<Explanation['here']>): Markdown {
  const sentence = md`This sentence fits ${precocity > 0 ? 'later' : 'earlier'} texts better (precocity ${precocity.toFixed(2).replace('-', '−')})`;
  const factor = times && Number(Math.max(times, 1 / times).toPrecision(2));
  return factor && factor > 1
    ? md`${sentence}; *${word}* is ${factor.toLocaleString('en')} times likelier here in ${times > 1 ? 'later' : 'earlier'} ones.`
    : md`${sentence}.`;
}

function describe({ percentile, level, contemporaries, themes, phrases, earlier, later, here }: Explanation): Markdown {
  const isAhead = percentile >= 50;
  const share = Math.floor(isAhead ? percentile : 100 - percentile);
  const others = share === 100 ? 'all other' : `${share}% of other`;
  const pull = isAhead ? 'look forward' : 'look back';
  const lines = [
    md`**${levelName(level)}**: ${isAhead ? 'ahead of' : 'behind'} ${others} passages of ${contemporaries}.`,
    themes.length > 0 && md`Themes that ${pull}: ${themes.map((theme) => `“${theme}”`).join(', ')}`,
    phrases.length > 0 &&
      md`Phrases that ${pull}: ${joinMarkdown(
        phrases.map(({ phrase, change }) => md`*${phrase}* (${change})`),
        ', ',
      )}`,
    here && describeHere(here),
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
    const offset = document.offsetAt(position);
    const tracked = heat.of(document)?.passageAt(offset);
    if (!tracked) return undefined;
    if (tracked.isEdited)
      return md`
This passage has been edited. Save it to see its precocity again.
      `;
    const { passage, study, start } = tracked;
    const explanation = await call('explainPrecocity', { passage, study, offset: offset - start }, { token });
    return explanation ? describe(explanation) : undefined;
  };
