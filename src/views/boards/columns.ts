import type { ColumnGuess, ColumnUse } from '../../boards/reading.js';
import { controlId } from '../controls.js';
import type { Message, Select } from '../message.js';
import { clip, literal } from '../text.js';

// What a sheet's columns were taken for, and the lists that change that.

const USES: Record<ColumnUse, string> = {
  square: "the square's number",
  title: "the task's title",
  text: "the task's text",
  picture: 'a picture',
  count: 'how many it takes',
  stop: 'whether it is a stop',
  kind: 'the kind of square',
  to: 'where a jump leads',
  turns: "a freeze's turns",
  note: 'a note for whoever lands there',
  nothing: 'left out',
};

/** As many as a select holds. */
const MOST = 25;

const nameOf = ({ index, heading }: ColumnGuess) => clip(heading, 24) || `Column ${index + 1}`;

/** Those that are left out are named in the remarks. */
export function columnsLine(columns: readonly ColumnGuess[]): string {
  const used = columns.filter(({ use }) => use !== 'nothing').slice(0, 12);
  const told = used.map((column) => `“${literal(nameOf(column), 24, 2)}” is ${USES[column.use]}`);
  return `**Columns:** ${told.join(' · ') || 'none is used'}.`;
}

export function columnList(draftId: string, columns: readonly ColumnGuess[] = []): Select[] {
  const usedFirst = columns.toSorted((a, b) => Number(a.use === 'nothing') - Number(b.use === 'nothing'));
  const choices = usedFirst
    .slice(0, MOST)
    .sort((a, b) => a.index - b.index)
    .map((column) => ({
      value: String(column.index),
      label: `${nameOf(column)}: ${USES[column.use]}`,
      description: clip(column.sample, 100) || undefined,
    }));
  return choices.length > 0
    ? [{ id: controlId('draft-column', draftId), placeholder: 'Change a column', choices }]
    : [];
}

export const columnQuestion = (draftId: string, column: ColumnGuess): Message => ({
  text: `What is “${literal(nameOf(column), 24)}”? It begins with “${literal(column.sample, 40)}”, and is now ${USES[column.use]}.`,
  rows: [
    {
      id: controlId('draft-use', draftId, column.index),
      placeholder: 'It is',
      choices: Object.entries(USES).map(([value, label]) => ({ value, label })),
    },
  ],
  private: true,
});
