// Writes `src/views/english.ts` from `locales/en.ftl`: the type of each message's values, by which the compiler finds a
// wrong id or argument, and the text itself, so that the library needs no file at run time.
import { readFileSync, writeFileSync } from 'node:fs';
import { parse, Visitor } from '@fluent/syntax';

const PLURAL_KEYS = ['zero', 'one', 'two', 'few', 'many'];
const source = readFileSync('locales/en.ftl', 'utf8');

/** A value that picks a variant by name must be one of those names, and one that picks a plural must be a number. */
class Values extends Visitor {
  types = new Map();

  visitVariableReference({ id: { name } }) {
    if (!this.types.has(name)) this.types.set(name, 'string | number');
  }

  visitSelectExpression(node) {
    const keys = node.variants.map(({ key }) => key.name);
    const counts = keys.some((key) => key === undefined || PLURAL_KEYS.includes(key));
    if (node.selector.type === 'VariableReference')
      this.types.set(node.selector.id.name, counts ? 'number' : keys.map((key) => `'${key}'`).join(' | '));
    this.genericVisit(node);
  }
}

function typeOf(message) {
  const values = new Values();
  values.visit(message);
  const fields = [...values.types].map(([name, type]) => `'${name}': ${type}`);
  return fields.length > 0 ? `{ ${fields.join('; ')} }` : 'undefined';
}

const { body } = parse(source, { withSpans: false });
const junk = body.find(({ type }) => type === 'Junk');
if (junk) throw new Error(`locales/en.ftl: ${junk.annotations[0].message}\n${junk.content}`);

writeFileSync(
  'src/views/english.ts',
  `// The build writes this from locales/en.ftl.

export interface MessageValues {
${body.flatMap((entry) => (entry.type === 'Message' ? `  '${entry.id.name}': ${typeOf(entry)};` : [])).join('\n')}
}

export const ENGLISH_SOURCE: string = ${JSON.stringify(source.replace(/^#.*\n/gm, ''))};
`,
);
