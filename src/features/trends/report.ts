import { languageShares, type Call } from '../../context/call';
import { topicModel } from '../../models/topics/model';
import type { TopicOptions } from '../../models/topics/training';
import { datedWorks, timelineOf, topicShares, type Timeline, type TimelineOptions } from './timeline';
import { trendsOf } from './trends';

export const describedPeriods = ({ periods, periodYears }: Timeline) => ({
  periodYears,
  periods: periods.map(({ members, ...period }) => ({ ...period, works: members.length })),
});

export async function trends(call: Call, options: TopicOptions & TimelineOptions) {
  const { language, works: dated, leftOut, undated, editionsLeftOut } = await datedWorks(call, options);
  const model = await topicModel(call, { ...options, language });
  const { works, shares } = await topicShares(model, dated);
  const timeline = timelineOf(works, options.period);
  call.job.report('Testing trends');
  const courses = await trendsOf(timeline.years, timeline.periods, shares, () => call.job.yieldOrCancel());
  return {
    topics: model.topics.map((topic, id) => ({ ...topic, ...courses[id] })),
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
    sample: model.sample,
    earlierNames: model.earlierNames,
    provenance: await call.provenance({ ...model.settings, 'years to a period': timeline.periodYears }),
  };
}
