import { Parser } from 'htmlparser2';
import { FileError } from './model.js';

export type Attributes = Readonly<Record<string, string | undefined>>;

export interface Element {
  readonly name: string;
  readonly attributes: Attributes;
  readonly parent: Element | undefined;
  /** The element's own text, without its children's. */
  text: string;
}

const MAX_DEPTH = 40;

/** Visits each element at its end, so children come before their parent. Names lose their prefix. */
export function walkXml(xml: string, visit: (element: Element) => void): void {
  let current: Element | undefined;
  let depth = 0;
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        if (++depth > MAX_DEPTH) throw new FileError('damaged');
        current = { name: name.slice(name.indexOf(':') + 1), attributes, parent: current, text: '' };
      },
      ontext(text) {
        if (current) current.text += text;
      },
      onclosetag(_, isImplied) {
        // The parser closes unclosed tags by itself, which would make a truncated sheet look complete.
        if (isImplied && xml[parser.endIndex - 1] !== '/') throw new FileError('damaged');
        if (current) visit(current);
        current = current?.parent;
        depth--;
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
}

/** Returns an element's relationship id, whatever its namespace prefix. */
export const getRelationshipId = (attributes: Attributes): string =>
  Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1] ?? '';

/** Decodes a workbook's escapes, such as `_x000D_`. */
export const unescapeCellText = (text: string): string =>
  text.replace(/_x([0-9a-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

/** Whether an element is part of a cell's text, rather than a phonetic guide. */
export const isText = ({ name, parent }: Element): boolean => name === 't' && parent?.name !== 'rPh';
