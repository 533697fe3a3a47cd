import { html, nothing } from 'lit';
import { link } from '../components/controls';
import { screenOnly } from '../components/printed';
import { table } from '../components/table';
import { ask, messageOf } from '../shared/host';
import { labelOf, shown, view, type Report, type Topic } from './view';

export async function rename(report: Report, topic: Topic, typed: string): Promise<void> {
  const name = typed.replace(/\s+/g, ' ').trim();
  let saved = name || null;
  try {
    await ask('nameTopic', { ...shown(report), topic: topic.id, name, was: topic.name ?? '' });
  } catch (error) {
    // The next attempt begins from the name that is saved.
    const now = await ask('topics', shown(report)).catch(() => undefined);
    saved = now?.model === report.model ? now.topics[topic.id].name : topic.name;
    throw new Error(`${messageOf(error)}${name && ` You typed: ${name}`}`);
  } finally {
    for (const each of [report, view.report]) if (each?.model === report.model) each.topics[topic.id].name = saved;
  }
}

/** Names given to topics that no topic of this model clearly continues. Each moves only when the reader says so. */
export function earlierNames(report: Report) {
  const rows = report.earlierNames.filter(({ name }) => !report.topics.some((topic) => topic.name === name));
  const offer = ({ name, closest }: (typeof rows)[number]) => {
    const topic = closest === null ? undefined : report.topics[closest];
    if (!topic) return html`<span class="muted">None is like it</span>`;
    if (topic.name !== null) return `Now named “${labelOf(topic)}”`;
    const give = () => rename(report, topic, name).finally(() => (view.chosen = [topic.id]));
    return [topic.words.slice(0, 8).join(', '), ' ', screenOnly(link('Give it this name', give))];
  };
  if (!rows.length) return nothing;
  return table({
    title: 'Names you gave to earlier topics',
    rows,
    columns: [
      { title: 'Name', value: ({ name }) => name },
      { title: 'Its words then', value: ({ words }) => words.slice(0, 8).join(', ') },
      { title: 'The closest topic now', show: offer },
    ],
  });
}
