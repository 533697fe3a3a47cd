import type { Result } from '../../src/engine/protocol';
import type { GroupPair, Period } from '../../src/features/concordance/api';
import type { Parts } from '../components/component';
import { dropdown, numberField, textField } from '../components/controls';
import { whole } from '../shared/format';
import { ask, type Task } from '../shared/host';

type Choices = Result<'groupChoices'>;

const PERIOD = 'Period';
const CONDITIONS = 'Conditions of my own';
const OTHERS = '';

/** Chooses two groups of works: by a column's values, by period, or by typed conditions. */
class GroupPicker {
  private choices: Choices = { columns: [], halves: null };
  private kind?: string;
  private values = [OTHERS, OTHERS];
  private typed = ['', ''];
  private periods?: Period[];

  /** Call it before `pair`. A choice that the corpus no longer offers gives way to the likeliest one. */
  async update(task: Task): Promise<void> {
    this.choices = await ask('groupChoices', undefined, task);
    const { columns, halves } = this.choices;
    this.periods ??= halves ?? undefined;
    const fewest = columns.find(({ name, values }) => name !== 'title' && values.length === 2);
    const kind = this.kinds.includes(this.kind!) ? this.kind! : (fewest?.name ?? this.kinds[0]);
    const isOffered = this.column?.values.some(({ condition }) => condition === this.values[0]) ?? true;
    if (kind !== this.kind || !isOffered) this.choose(kind);
  }

  get pair(): GroupPair {
    if (this.kind === PERIOD) return { group: { years: this.periods![0] }, against: { years: this.periods![1] } };
    const conditions = (typed: string) => typed.split(';').filter((each) => each.trim());
    const [own, other] = this.column ? this.values.map((value) => (value ? [value] : [])) : this.typed.map(conditions);
    if (!own.length) throw new Error('Give the group as a condition, such as genre=epic or year<1900.');
    return { group: { where: own }, against: other.length ? { where: other } : undefined };
  }

  private get kinds(): string[] {
    const { columns, halves } = this.choices;
    return [...(halves ? [PERIOD] : []), ...columns.map(({ name }) => name), CONDITIONS];
  }

  private get column() {
    return this.choices.columns.find(({ name }) => name === this.kind);
  }

  private choose(kind: string): void {
    this.kind = kind;
    const values = this.column?.values ?? [];
    this.values = [values[0]?.condition ?? OTHERS, values.length === 2 ? values[1].condition : OTHERS];
  }

  controls(onChange: () => void): Parts {
    const changing =
      <Value>(change: (value: Value) => unknown) =>
      (value: Value) => {
        change(value);
        onChange();
      };
    const kinds = this.kinds.map((kind) => [kind, kind[0].toUpperCase() + kind.slice(1)] as const);
    const values = this.column?.values.map(
      ({ condition, value, works }) => [condition, `${value} (${whole(works)})`] as const,
    );
    const ofSide = (name: string, side: number) => {
      if (values) {
        const choices = side ? [[OTHERS, 'All other works'] as const, ...values] : values;
        return [
          dropdown(
            name,
            choices,
            this.values[side],
            changing((value) => (this.values[side] = value)),
          ),
        ];
      }
      if (this.kind === PERIOD) {
        const period = this.periods![side];
        const end = (label: string, key: keyof Period) =>
          numberField(
            label,
            period[key],
            changing((year) => (period[key] = year!)),
          );
        return [end(`${name}: from`, 'from'), end('to', 'to')];
      }
      const placeholder = side ? 'all other works' : 'genre=epic; year<1900';
      return [
        textField(
          name,
          this.typed[side],
          changing((typed) => (this.typed[side] = typed)),
          { placeholder },
        ),
      ];
    };
    return [
      dropdown(
        'Compare by',
        kinds,
        this.kind!,
        changing((kind) => this.choose(kind)),
      ),
      ...ofSide('Group', 0),
      ...ofSide('Against', 1),
    ];
  }
}

/** One choice serves keywords and collocates alike. */
export const groups = new GroupPicker();
