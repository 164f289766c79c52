import { Parser } from 'htmlparser2';
import { FileError } from './model.js';

export type Attributes = Readonly<Record<string, string | undefined>>;

export interface Element {
  readonly name: string;
  readonly attributes: Attributes;
  readonly parent: Element | undefined;
  /** Its own, without its children's. */
  text: string;
}

const DEEPEST = 40;

/** Visits each element at its end, so children come before their parent. Names lose their prefix. */
export function walkXml(xml: string, visit: (element: Element) => void): void {
  let current: Element | undefined;
  let depth = 0;
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        if (++depth > DEEPEST) throw new FileError('damaged');
        current = { name: name.slice(name.indexOf(':') + 1), attributes, parent: current, text: '' };
      },
      ontext(text) {
        if (current) current.text += text;
      },
      onclosetag(_, isImplied) {
        // The parser closes what was left open, and would so pass half a sheet for a whole one.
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

/** The attribute by which an element names a relationship, whatever its prefix. */
export const relationshipOf = (attributes: Attributes): string =>
  Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1] ?? '';

/** A workbook writes some characters like `_x000D_`. */
export const unescaped = (text: string): string =>
  text.replace(/_x([0-9a-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

/** Whether this is a piece of a cell's text, and not a guide to its pronunciation. */
export const isText = ({ name, parent }: Element): boolean => name === 't' && parent?.name !== 'rPh';
