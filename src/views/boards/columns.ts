import type { ColumnGuess, ColumnUse } from '../../boards/reading.js';
import { controlId } from '../controls.js';
import { type PlainId, say } from '../language.js';
import type { Message, Select } from '../message.js';
import { clip, literal } from '../text.js';

// What a sheet's columns were taken for, and the lists that change that.

const USES: Record<ColumnUse, PlainId> = {
  square: 'column-use-square',
  title: 'column-use-title',
  text: 'column-use-text',
  picture: 'column-use-picture',
  count: 'column-use-count',
  stop: 'column-use-stop',
  kind: 'column-use-kind',
  to: 'column-use-to',
  turns: 'column-use-turns',
  note: 'column-use-note',
  nothing: 'column-use-nothing',
};

/** As many as a select holds. */
const MOST = 25;

const nameOf = ({ index, heading }: ColumnGuess) =>
  clip(heading, 24) || say('column-number', { number: String(index + 1) });

/** Those that are left out are named in the remarks. */
export function columnsLine(columns: readonly ColumnGuess[]): string {
  const used = columns.filter(({ use }) => use !== 'nothing').slice(0, 12);
  const told = used.map((column) =>
    say('column-is', { column: literal(nameOf(column), 24, 2), use: say(USES[column.use]) }),
  );
  return told.length > 0 ? say('column-list', { columns: told.join(' · ') }) : say('column-list-empty');
}

export function columnList(draftId: string, columns: readonly ColumnGuess[] = []): Select[] {
  const usedFirst = columns.toSorted((a, b) => Number(a.use === 'nothing') - Number(b.use === 'nothing'));
  const choices = usedFirst
    .slice(0, MOST)
    .sort((a, b) => a.index - b.index)
    .map((column) => ({
      value: String(column.index),
      label: `${nameOf(column)}: ${say(USES[column.use])}`,
      description: clip(column.sample, 100) || undefined,
    }));
  return choices.length > 0
    ? [{ id: controlId('draft-column', draftId), placeholder: say('column-change'), choices }]
    : [];
}

export const columnQuestion = (draftId: string, column: ColumnGuess): Message => ({
  text: say('column-question', {
    column: literal(nameOf(column), 24),
    sample: literal(column.sample, 40),
    use: say(USES[column.use]),
  }),
  rows: [
    {
      id: controlId('draft-use', draftId, column.index),
      placeholder: say('column-choose-use'),
      choices: Object.entries(USES).map(([value, id]) => ({ value, label: say(id) })),
    },
  ],
  private: true,
});
