import { readFileSync } from 'node:fs';
import { Locale } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { catalogues, listLanguages, parseCatalogue, toLanguage } from '../../src/views/catalogues.js';
import { getCurrentLanguage, say, withLanguage } from '../../src/views/language.js';
import { formatChance, formatDuration, formatFigure } from '../../src/views/numbers.js';
import { messagesIn, PSEUDO, sourceOf } from '../support/catalogues.js';
import { problemsIn } from '../support/translations.js';

test.each(listLanguages())('the catalogue %s has every message, each with the right values and length', (language) => {
  expect(problemsIn(sourceOf(language), sourceOf('en'), language)).toEqual([]);
});

test('each catalogue is named for a locale that Discord has', () => {
  expect([...new Set(Object.values(Locale).map(toLanguage))].sort()).toEqual(listLanguages());
});

const ENGLISH = `
# At most 12 characters.
won = { $name } **won**
type = Type \`/snl roll\`.
option-die = A die
kind = { $kind ->
    [snake] Down
   *[ladder] Up
}
`;

test.each([
  ['{ $name } **won**', '{ $nme } **won**', ['won has no value $nme', 'won leaves out $name']],
  ['{ $name } **won**', '{ $name } { name }', ['won refers to name; a value begins with $']],
  ['**won**', '**won', ['won has an unclosed **']],
  ['**won**', 'hat gewonnen', ['won has 13 characters, and may have 12']],
  ['A die', 'Ein Würfel', ['option-die has 10 characters, and may have 9']],
  ['roll`', 'würfeln`', ['type must have between backticks just `/snl roll`']],
  ['[snake]', '[schlange]', ['kind must have the variants kind:ladder kind:snake']],
  ['type =', 'typ =', ['typ is not in English', 'type is missing']],
  ['type =', 'type = `/snl roll`\ntype =', ['type is there twice']],
  ['{ $name }', '{ $name ->\n [few] a\n *[other] { $name }\n}', ['won has the plural few, which its language lacks']],
  ['A die', 'A { die', [expect.stringMatching(/^option-die = A \{ die: Expected/), 'option-die is missing']],
])('the check catches %j turned into %j', (right, wrong, problems) => {
  expect(problemsIn(ENGLISH.replace(right, wrong), ENGLISH, 'de')).toEqual(problems);
});

test('every message is used', () => {
  const files = Object.keys(import.meta.glob(['../../{src,commands}/**/*.{ts,tsx}', '!**/english.ts']));
  const code = files.map((file) => readFileSync(new URL(file, import.meta.url), 'utf8')).join();
  const starts = [...code.matchAll(/`([a-z][\w-]*-)\$\{/g)].map(([, start]) => start);
  const endings = [...code.matchAll(/\}(-[\w-]+)`/g)].map(([, ending]) => ending);
  const isUsed = (id) =>
    code.includes(`'${id}'`) ||
    starts.some((start) => id.startsWith(start)) ||
    endings.some((ending) => id.endsWith(ending) && isUsed(id.slice(0, -ending.length)));
  const unused = messagesIn(sourceOf('en'))
    .map(({ id }) => id.name)
    .filter((id) => !isUsed(id));
  expect(unused).toEqual([]);
});

test.each([
  ['es-ES', 'es'],
  ['es-419', 'es'],
  ['pt-BR', 'pt-BR'],
  ['en-GB', 'en'],
  ['ja', 'en'],
  ['../package', 'en'],
  [undefined, 'en'],
])('the locale %s reads %s', (locale, language) => {
  expect(toLanguage(locale)).toBe(language);
});

test('a message that a language lacks or gets wrong is English', () => {
  catalogues.set(PSEUDO, parseCatalogue(PSEUDO, 'page-next = Μετά\npage-number = { $pag }'));
  onTestFinished(() => void catalogues.delete(PSEUDO));
  const words = () => [say('page-next'), say('page-last'), say('page-number', { page: 1, pages: 2 })];
  expect(withLanguage(PSEUDO, words)).toEqual(['Μετά', 'Last', 'page 1 of 2']);
});

test("a view that throws leaves nobody else with its reader's language", () => {
  expect(() => withLanguage('de', () => JSON.parse('{'))).toThrow();
  expect(getCurrentLanguage()).toBe('en');
});

test.each([
  ['en', ['1,234,567.5', '12.5%', '1 day 2 hours', 'page 999 of 12,000']],
  ['de', ['1.234.567,5', '12,5\u00a0%', '1 Tag 2 Stunden', 'Seite 999 von 12.000']],
  ['hi', ['12,34,567.5', '12.5%', '1 दिन 2 घंटे', expect.stringContaining('12,000')]],
])('numbers and plurals are written as %s has them', (language, expected) => {
  const words = () => [
    formatFigure(1_234_567.5, 1),
    formatChance(0.125),
    formatDuration(26 * 3_600_000),
    say('page-number', { page: 999, pages: 12_000 }),
  ];
  expect(withLanguage(language, words)).toEqual(expected);
});
