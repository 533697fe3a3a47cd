import { link } from '../shared/controls';
import { h } from '../shared/dom';
import { ask, messageOf } from '../shared/host';
import { screenOnly } from '../shared/printed';
import { table } from '../shared/table';
import { labelOf, shown, type Report, type Topic } from './view';

export async function rename(report: Report, topic: Topic, typed: string): Promise<void> {
  const name = typed.replace(/\s+/g, ' ').trim();
  try {
    await ask('nameTopic', { ...shown(report), topic: topic.id, name, was: topic.name ?? '' });
  } catch (error) {
    // The next attempt begins from the name that is saved.
    const saved = await ask('topics', shown(report)).catch(() => undefined);
    if (saved?.model === report.model) topic.name = saved.topics[topic.id].name;
    throw new Error(`${messageOf(error)}${name && ` You typed: ${name}`}`);
  }
  topic.name = name || null;
}

/** Names given to another model's topics. Each moves to a topic of this one only when the reader says so. */
export function earlierNames(report: Report, onNamed: (topic: Topic) => void) {
  const rows = report.earlierNames.filter(({ name }) => !report.topics.some((topic) => topic.name === name));
  const offer = ({ name, closest }: (typeof rows)[number]) => {
    const topic = closest === null ? undefined : report.topics[closest];
    if (!topic) return h('span', { class: 'muted' }, 'None is like it');
    if (topic.name !== null) return `Now named “${labelOf(topic)}”`;
    const give = () => rename(report, topic, name).finally(() => onNamed(topic));
    return [topic.words.slice(0, 8).join(', '), ' ', screenOnly(link('Give it this name', give))];
  };
  return (
    rows.length > 0 &&
    table({
      title: 'Names you gave to earlier topics',
      rows,
      columns: [
        { title: 'Name', value: ({ name }) => name },
        { title: 'Its words then', value: ({ words }) => words.slice(0, 8).join(', ') },
        { title: 'The closest topic now', show: offer },
      ],
    })
  );
}
