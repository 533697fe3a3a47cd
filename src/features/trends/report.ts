import { languageShares, type Call } from '../../context/call';
import { topicModel } from '../../models/topics/model';
import type { TopicOptions } from '../../models/topics/training';
import type { Work } from '../../store/works';
import { datedWorks, timelineOf, topicShares, type TimelineOptions } from './timeline';
import { trendsOf } from './statistics/verdicts';

export const describedPeriods = ({ periods, periodYears }: ReturnType<typeof timelineOf>) => ({
  periodYears,
  periods: periods.map(({ members, ...period }) => ({ ...period, works: members.length })),
});

/** A theme is one author's if that author has half of it, and twice their share of the works. */
function ownerOf(works: Work[], shares: Float64Array): { name: string; share: number } | null {
  const parts = new Map<string, { share: number; works: number }>();
  // Every work has a trace of every topic, which is no use of it.
  const floor = shares.toSorted()[shares.length >> 2];
  works.forEach(({ authors, title }, index) => {
    const part = parts.get(authors[0] ?? title) ?? { share: 0, works: 0 };
    parts.set(authors[0] ?? title, { share: part.share + Math.max(0, shares[index] - floor), works: part.works + 1 });
  });
  const total = [...parts.values()].reduce((sum, { share }) => sum + share, 0);
  const [name, own] = [...parts].find(([, { share }]) => 2 * share > total) ?? [];
  return own && own.share / total >= (2 * own.works) / works.length ? { name: name!, share: own.share / total } : null;
}

export async function trends(call: Call, options: TopicOptions & TimelineOptions) {
  const { language, works: dated, leftOut, undated, editionsLeftOut } = await datedWorks(call, options);
  const model = await topicModel(call, { ...options, language });
  const { works, shares } = await topicShares(model, dated);
  const timeline = timelineOf(works, options.period);
  call.job.report('Testing trends');
  const courses = await trendsOf(timeline, shares, () => call.job.yieldOrCancel());
  return {
    topics: model.topics.map((topic, id) => ({ ...topic, ...courses[id], owner: ownerOf(works, shares[id]) })),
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
