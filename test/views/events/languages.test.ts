import { afterAll, expect, test } from 'vitest';
import { catalogues, parseCatalogue } from '../../../src/views/catalogues.js';
import { renderDetailsForm, renderRulesForm } from '../../../src/views/events/plan.js';
import { renderTaskForm } from '../../../src/views/events/race/edit-task.js';
import { formatTaskLines } from '../../../src/views/events/race/tasks.js';
import { withLanguage } from '../../../src/views/language.js';
import { getEventName } from '../../../src/views/titles.js';
import { done } from '../../support/app.js';
import { startServer } from '../../support/community.js';

const LANGUAGE = 'de-AT';
const SOURCE = `
event-title-marathon = Dauerlauf
event-title-team-race = Teamrennen
event-title-solo-race = Einzelrennen
board-task-without-title = Feld { $square }
race-field-teams = Mannschaften
race-field-skips-hint = Lässt eine Aufgabe aus
`;

catalogues.set(LANGUAGE, parseCatalogue(LANGUAGE, SOURCE));
afterAll(() => catalogues.delete(LANGUAGE));

const translated = (view, ...values) => withLanguage(LANGUAGE, () => view(...values));
const fieldOf = ({ fields }, id) => fields.find((field) => field.id === id);

test.each([
  ['marathon', {}, 'Dauerlauf'],
  ['race', { teams: 'Red, Blue' }, 'Teamrennen'],
  ['race', { teams: undefined }, 'Einzelrennen'],
  ['race', { title: 'Winter' }, 'Winter'],
])('a %s with %j is shown as %s', async (kind, choice, shown) => {
  const rig = await startServer();
  const { options } = await done(rig.plan(kind, { title: undefined, ...choice }));
  expect(translated(getEventName, options.title)).toBe(shown);
});

test("a task's default title is translated, but its form has what is stored", () => {
  const task = { title: 'Square 1000', count: 25_000 };
  expect(translated(formatTaskLines, 1000, task)).toContain('Feld 1000');
  const form = translated(renderTaskForm, { game: { id: '7' }, square: 1000, task });
  expect([fieldOf(form, 'title').value, fieldOf(form, 'count').value]).toEqual(['Square 1000', '25000']);
});

test("a mode's fields are in the reader's language, and their values as they were typed", () => {
  const plan = { draftId: '1', kind: 'race', details: { teams: 'Red, Blue', cooldown: '1440m' } };
  expect(fieldOf(translated(renderDetailsForm, plan), 'teams')).toMatchObject({
    label: 'Mannschaften',
    value: 'Red, Blue',
  });
  const rules = translated(renderRulesForm, plan);
  expect(fieldOf(rules, 'skips').hint).toBe('Lässt eine Aufgabe aus');
  expect(fieldOf(rules, 'cooldown').value).toBe('1440m');
});
