import { withRoom } from '../../numeric/arrays';

/**
 * Finds every beginning, or every ending, of a word that is in a table, in one walk and without making strings.
 * Keys are in lower case, in the Latin or the Greek alphabet; a word's other letters match nothing.
 */
export class LetterTree<Value> {
  private children = new Uint16Array(0);
  private readonly values: (Value | undefined)[] = [];
  private readonly firstLetter: number;

  constructor(alphabet: 'a' | 'α') {
    this.firstLetter = alphabet.charCodeAt(0);
    this.addNode();
  }

  /** The node after `node` by a letter. The root is 0, and so is a dead end. */
  next(node: number, unit: number): number {
    const letter = unit - this.firstLetter;
    return letter >= 0 && letter < LETTERS ? this.children[node * LETTERS + letter] : 0;
  }

  valueAt(node: number): Value | undefined {
    return this.values[node];
  }

  update(key: string, change: (value: Value | undefined) => Value): void {
    let node = 0;
    for (let i = 0; i < key.length; i++) {
      const slot = node * LETTERS + key.charCodeAt(i) - this.firstLetter;
      node = this.children[slot] || this.addNode();
      this.children[slot] = node;
    }
    this.values[node] = change(this.values[node]);
  }

  updateEnding(ending: string, change: (value: Value | undefined) => Value): void {
    this.update([...ending].reverse().join(''), change);
  }

  private addNode(): number {
    this.children = withRoom(this.children, (this.values.length + 1) * LETTERS);
    return this.values.push(undefined) - 1;
  }
}

const LETTERS = 26;

/**
 * A function that replaces the longest ending in `rules` that leaves at least `shortest` letters.
 * A rule is an ending to remove, or `ending>replacement`.
 */
export function endingStripper(alphabet: 'a' | 'α', rules: string[], shortest: number): (word: string) => string {
  const tree = new LetterTree<string>(alphabet);
  for (const [ending, replacement = ''] of rules.map((rule) => rule.split('>'))) {
    tree.updateEnding(ending, () => replacement);
  }
  return (word) => {
    let cut = word.length;
    let replacement = '';
    for (let at = word.length - 1, node = 0; at > 0 && (node = tree.next(node, word.charCodeAt(at))); at--) {
      const found = tree.valueAt(node);
      if (found === undefined || at + found.length < shortest) continue;
      cut = at;
      replacement = found;
    }
    return word.slice(0, cut) + replacement;
  };
}
