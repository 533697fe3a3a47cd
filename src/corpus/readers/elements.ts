import { oneLine } from '../metadata/columns';
import { parseMarkup, type Attributes, type MarkupHandler } from './markup';

/** A small tree, for headers and manifests. Texts themselves are read as a stream. */
export class XmlElement {
  readonly content: (XmlElement | string)[] = [];

  constructor(
    readonly name: string,
    readonly attributes: Attributes = {},
  ) {}

  get children(): XmlElement[] {
    return this.content.filter((child) => typeof child !== 'string');
  }

  /** Descendants with these names, each within the one before. */
  all(name: string, ...within: string[]): XmlElement[] {
    return this.children.flatMap((child) => {
      if (child.name !== name) return child.all(name, ...within);
      return within.length ? child.all(within[0], ...within.slice(1)) : [child];
    });
  }

  /** Without that of the descendants named. */
  text(...without: string[]): string {
    const raw = (node: XmlElement | string): string =>
      typeof node === 'string' ? node : without.includes(node.name) ? ' ' : node.content.map(raw).join('');
    return oneLine(this.content.map(raw).join(''));
  }
}

/** Adds what it is given to `root`. */
export function treeBuilder(root: XmlElement): Required<MarkupHandler> {
  const open = [root];
  return {
    open(name, attributes) {
      const element = new XmlElement(name, attributes);
      open.at(-1)!.content.push(element);
      open.push(element);
    },
    text: (text) => void open.at(-1)!.content.push(text),
    close: () => void open.pop(),
  };
}

export function parseElements(source: string): XmlElement {
  const root = new XmlElement('');
  parseMarkup(source, 'xml', treeBuilder(root));
  return root;
}
