import { parse, Visitor } from '@fluent/syntax';

// What can be wrong with a translation, short of its sense.

const PLURALS = ['zero', 'one', 'two', 'few', 'many', 'other'];
const IN_COMMANDS = /^(command|group|option|choice)-/;
const EXTRA_IN_COMMANDS = 4;

/** A message's values, and its selectors with their keys. */
class Parts extends Visitor {
  used = new Set();
  shown = new Set();
  selectors = [];
  calls = [];

  visitVariableReference({ id }) {
    this.used.add(id.name);
    this.shown.add(id.name);
  }

  visitSelectExpression({ selector, variants }) {
    const { name } = (selector.arguments?.positional[0] ?? selector).id;
    const keys = variants.map(({ key }) => key.name ?? Number(key.value));
    const named = keys.some((key) => typeof key === 'string' && !PLURALS.includes(key));
    this.used.add(name);
    this.selectors.push({ name, keys, named });
    for (const variant of variants) this.visit(variant.value);
  }

  visitMessageReference({ id }) {
    this.calls.push(id.name);
  }
}

function partsOf(message) {
  const parts = new Parts();
  parts.visit(message.value);
  return parts;
}

/** Every way in which a pattern can come out, with its values left out. */
const readingsOf = ({ elements }) =>
  elements.reduce(
    (readings, { value, expression }) => {
      const endings = expression?.variants?.flatMap((variant) => readingsOf(variant.value));
      return readings.flatMap((start) => (endings ?? [value ?? expression.value ?? '']).map((end) => start + end));
    },
    [''],
  );

const longestOf = ({ value }) => Math.max(...readingsOf(value).map(({ length }) => length));
const listed = (items) => [...new Set(items)].sort().join(' ');
const codeIn = ({ value }) => listed(readingsOf(value).flatMap((text) => text.match(/`[^`]*`/g) ?? []));
const namedKeys = ({ selectors }) =>
  listed(selectors.flatMap(({ name, keys, named }) => (named ? keys.map((key) => `${name}:${key}`) : [])));

function mistakesIn(message, original, language) {
  const [parts, wanted] = [partsOf(message), partsOf(original)];
  const { id, comment } = original;
  const most = IN_COMMANDS.test(id.name)
    ? Math.min(100, longestOf(original) + EXTRA_IN_COMMANDS)
    : Number(comment?.content.match(/At most (\d+) characters/)?.[1] ?? Number.POSITIVE_INFINITY);
  const plurals = ['cardinal', 'ordinal'].flatMap(
    (type) => new Intl.PluralRules(language, { type }).resolvedOptions().pluralCategories,
  );
  const unknownPlurals = parts.selectors.flatMap(({ keys, named }) =>
    named ? [] : keys.filter((key) => typeof key === 'string' && !plurals.includes(key)),
  );
  return [
    ...[...parts.used].filter((name) => !wanted.used.has(name)).map((name) => `has no value $${name}`),
    ...[...wanted.shown].filter((name) => !parts.shown.has(name)).map((name) => `leaves out $${name}`),
    ...parts.calls.map((name) => `refers to ${name}; a value begins with $`),
    ...unknownPlurals.map((key) => `has the plural ${key}, which its language lacks`),
    namedKeys(parts) !== namedKeys(wanted) && `must have the variants ${namedKeys(wanted) || 'of plurals only'}`,
    codeIn(message) !== codeIn(original) && `must have between backticks just ${codeIn(original) || 'nothing'}`,
    readingsOf(message.value).some((text) => text.split('**').length % 2 === 0) && 'has an unclosed **',
    longestOf(message) > most && `has ${longestOf(message)} characters, and may have ${most}`,
  ].filter(Boolean);
}

/** A line for each problem. */
export function problemsIn(source, english, language) {
  const [entries, originals] = [source, english].map((text) => parse(text, { withSpans: false }).body);
  const byId = (all) => new Map(all.flatMap((entry) => (entry.type === 'Message' ? [[entry.id.name, entry]] : [])));
  const [messages, wanted] = [byId(entries), byId(originals)];
  const problemsOf = (entry) => {
    if (entry.type === 'Junk') return [`${entry.content.split('\n')[0]}: ${entry.annotations[0].message}`];
    if (entry.type !== 'Message') return [];
    const { name } = entry.id;
    if (!wanted.has(name)) return [`${name} is not in English`];
    if (messages.get(name) !== entry) return [`${name} is there twice`];
    return mistakesIn(entry, wanted.get(name), language).map((mistake) => `${name} ${mistake}`);
  };
  const missing = [...wanted.keys()].filter((name) => !messages.has(name)).map((name) => `${name} is missing`);
  return [...entries.flatMap(problemsOf), ...missing];
}
