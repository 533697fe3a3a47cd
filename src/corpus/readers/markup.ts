import { decodeHTMLStrict } from 'entities/decode';
import { Parser } from 'htmlparser2';
import { UserError } from '../../base/user-error';
import { DEEPEST_ELEMENT } from '../limits';

export type Attributes = Partial<Record<string, string>>;

export interface MarkupHandler {
  /** Returns false to pass over the element and all in it. Names are in lower case, and an element's has no prefix. */
  open(name: string, attributes: Attributes): boolean | void;
  text?(text: string): void;
  close?(name: string): void;
}

/** Parses XML or HTML as a stream, with HTML's entities in both. It never reads a DTD or fetches an entity. */
export function parseMarkup(
  source: string,
  dialect: 'xml' | 'html' | 'xhtml',
  handler: MarkupHandler,
): { isWhole: boolean } {
  let depth = 0;
  let skippedAt = Infinity;
  let isWhole = true;
  const local = (name: string) => name.slice(name.indexOf(':') + 1);
  const isXml = dialect === 'xml';
  const entities = isXml ? new XmlEntities(source) : undefined;
  let inCdata = false;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (++depth > DEEPEST_ELEMENT) {
          throw new UserError(
            `This file nests elements more than ${DEEPEST_ELEMENT} deep, the most that Lectio reads.`,
          );
        }
        if (depth > skippedAt) return;
        if (entities) for (const key in attributes) attributes[key] = entities.decode(attributes[key]);
        if (handler.open(local(name), attributes) === false) skippedAt = depth;
      },
      ontext(text) {
        if (depth < skippedAt) handler.text?.(entities && !inCdata ? entities.decode(text) : text);
      },
      oncdatastart: () => (inCdata = true),
      oncdataend: () => (inCdata = false),
      onclosetag(name, isImplied) {
        // The parser closes a tag that the file's end cut off before it opened.
        if (!depth) return;
        if (depth < skippedAt) handler.close?.(local(name));
        if (depth === skippedAt) skippedAt = Infinity;
        if (--depth === 0 && isImplied) isWhole = false;
      },
    },
    {
      xmlMode: isXml,
      lowerCaseTags: true,
      lowerCaseAttributeNames: true,
      decodeEntities: !isXml,
      recognizeSelfClosing: dialect !== 'html',
      recognizeCDATA: dialect !== 'html',
    },
  );
  parser.end(source.replace(DOCUMENT_TYPE, ''));
  return { isWhole };
}

/** With its own declarations, which the parser would take for text. */
const DOCUMENT_TYPE = /<!DOCTYPE[^[>]{0,1000}\[([^]{0,100000}?)\]\s*>/;
const DECLARATION = /<!ENTITY\s+([\w.-]+)\s+(["'])([^<]{0,200}?)\2\s*>/g;

/** HTML's entities and the file's own short ones, which are expanded once and so cannot multiply. */
class XmlEntities {
  private readonly declared: Map<string, string>;

  constructor(source: string) {
    const declarations = DOCUMENT_TYPE.exec(source)?.[1].matchAll(DECLARATION) ?? [];
    this.declared = new Map(Array.from(declarations, ([, name, , value]) => [name, value]));
  }

  decode(text: string): string {
    if (!text.includes('&')) return text;
    return text.replace(ENTITY, (entity, name: string) =>
      (this.declared.get(name) ?? entity).replace(ENTITY, standard),
    );
  }
}

const ENTITY = /&(#?[\w.-]{1,40});/g;

function standard(entity: string): string {
  const character = decodeHTMLStrict(entity);
  // The name of an unknown entity is no word of the text.
  return character === entity ? '\ufffd' : character;
}
