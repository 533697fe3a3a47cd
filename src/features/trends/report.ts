import { languageShares, type Call } from '../../context/call';
import { topicModel } from '../../models/topics/model';
import type { TopicOptions } from '../../models/topics/training';
import type { Work } from '../../store/works';
import { ownersOf } from './owners';
import { datedWorks, timelineOf, topicShares, type TimelineOptions, type WorkShares } from './timeline';
import { trendsOf, type Trend, type Verdict } from './statistics/verdicts';

export const describedPeriods = ({ periods, periodYears }: ReturnType<typeof timelineOf>) => ({
  periodYears,
  periods: periods.map(({ members, ...period }) => ({ ...period, works: members.length })),
});

function among({ works, shares }: WorkShares, chosen: Set<Work>): WorkShares {
  if (works.every((work) => chosen.has(work))) return { works, shares };
  const places = Uint32Array.from(works.keys()).filter((place) => chosen.has(works[place]));
  return {
    works: Array.from(places, (place) => works[place]),
    shares: shares.map((own) => Float64Array.from(places, (place) => own[place])),
  };
}

const VERDICTS: Verdict[] = ['emerging', 'appeared late', 'rose and fell', 'declining', 'no clear trend'];

/** The topics' numbers by verdict. Within one, what is one author's or past its peak is last, and a large change first. */
function byVerdict(topics: (Trend & { owner: unknown })[]): number[] {
  const places = topics.map(
    ({ verdict, owner, emerging, peaked }) =>
      2 * VERDICTS.indexOf(verdict) + Number(Boolean(owner) || (emerging && peaked !== null)),
  );
  const changes = topics.map(({ early, late }) => Math.abs(Math.sqrt(late) - Math.sqrt(early)));
  return [...topics.keys()].sort((a, b) => places[a] - places[b] || changes[b] - changes[a]);
}

export async function trends(call: Call, options: TopicOptions & TimelineOptions) {
  const { language, works: dated, leftOut, undated, editionsLeftOut } = await datedWorks(call, options);
  const model = await topicModel(call, { ...options, language });
  // A theme of many undated works does not belong to the one dated author who touches on it, so all are read.
  const all = await topicShares(model, (await call.worksInOneLanguage(language)).works);
  const owners = ownersOf(all.works, all.shares);
  const { works, shares } = among(all, new Set(dated));
  const timeline = timelineOf(works, options.period);
  call.job.report('Testing trends');
  const courses = await trendsOf(timeline, shares, () => call.job.yieldOrCancel());
  const topics = model.topics.map((topic, id) => ({ ...topic, ...courses[id], owner: owners[id] }));
  return {
    topics,
    order: byVerdict(topics),
    ...describedPeriods(timeline),
    works: works.length,
    undated,
    editionsLeftOut,
    /** Dated works in which the model knows no word. */
    unread: dated.length - works.length,
    datedByEdition: works.filter(({ date }) => date?.kind === 'edition').length,
    language,
    languages: languageShares(await call.subcorpus()),
    leftOut,
    model: model.id,
    stale: model.stale,
    ownModel: call.settings.get('lectio.topics.ownModel'),
    askedTopics: call.settings.get('lectio.topics.count'),
    countsLemmas: model.countsLemmas,
    sample: model.sample,
    earlierNames: model.earlierNames,
    provenance: await call.provenance({ ...model.settings, 'years to a period': timeline.periodYears }),
  };
}
