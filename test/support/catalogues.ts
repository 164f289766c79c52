import { readFileSync } from 'node:fs';
import { parse, serialize, Visitor } from '@fluent/syntax';
import { onTestFinished } from 'vitest';
import { catalogues, parseCatalogue } from '../../src/views/catalogues.js';

export const sourceOf = (language) => readFileSync(`locales/${language}.ftl`, 'utf8');

export const messagesIn = (source) => parse(source, { withSpans: false }).body.filter(({ type }) => type === 'Message');

/** One of Discord's locales that has no catalogue. */
export const PSEUDO = 'el';

const fullWidth = (text) => text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));

/** Until the test ends, `PSEUDO` is English with no ASCII letter left in it, except between backticks. */
export function addPseudoLanguage() {
  class Widen extends Visitor {
    visitPattern(pattern) {
      let inCode = false;
      for (const element of pattern.elements) {
        if (element.type !== 'TextElement') this.visit(element);
        else
          element.value = element.value.replace(/`|[^`]+/g, (part) => {
            if (part === '`') inCode = !inCode;
            return inCode ? part : fullWidth(part);
          });
      }
    }
  }
  const resource = parse(sourceOf('en'));
  new Widen().visit(resource);
  catalogues.set(PSEUDO, parseCatalogue(PSEUDO, serialize(resource, {})));
  onTestFinished(() => void catalogues.delete(PSEUDO));
}
