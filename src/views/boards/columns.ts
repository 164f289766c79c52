import type { TableChoices } from '../../app/model.js';
import type { Column, ColumnUse, Remark } from '../../boards/reading.js';
import { makeControlId } from '../controls.js';
import { type PlainId, say } from '../language.js';
import type { Button, Message, Select, Upload } from '../message.js';
import { MAX_CHOICES } from '../message.js';
import { clip, escapeText, fitLines, joinLines } from '../text.js';
import { describeRemark } from './findings.js';

// How a file was read, in the preview of a board or of a race's sheet, and the controls that change that.

export const USES: Record<ColumnUse, PlainId> = {
  square: 'column-use-square',
  title: 'column-use-title',
  text: 'column-use-text',
  picture: 'column-use-picture',
  count: 'column-use-count',
  stop: 'column-use-stop',
  kind: 'column-use-kind',
  from: 'column-use-from',
  jump: 'column-use-jump',
  next: 'column-use-next',
  turns: 'column-use-turns',
  note: 'column-use-note',
  points: 'column-use-points',
  reward: 'column-use-reward',
  choice: 'column-use-choice',
  choose: 'column-use-choose',
  pool: 'column-use-pool',
  draw: 'column-use-draw',
  spot: 'column-use-spot',
  ignore: 'column-use-ignore',
};

export const isShownToPlayers = (use: ColumnUse) =>
  ['title', 'text', 'picture', 'note', 'points', 'reward', 'pool'].includes(use);

const MAX_BUTTONS = 5;
/** The value of the list's last entry, where a table has more columns than it holds. */
const MORE_COLUMNS = 'more';

const labelColumn = ({ index, heading }: Column) =>
  clip(heading, 24) || say('column-number', { number: String(index + 1) });

/** The columns and the remarks, in at most `room` characters. If any do not fit, a file has all of them. */
export function describeReading(
  { columns = [], remarks }: TableChoices & { remarks: readonly Remark[] },
  room: number,
): { text: string | undefined; files: Upload[] } {
  const describe = (column: Column, show: (text: string) => string) => {
    const values = { column: show(labelColumn(column)), sample: show(clip(column.sample, 28)) };
    const line = say('column-line', { ...values, use: say(USES[column.use]) });
    return isShownToPlayers(column.use) ? say('column-line-shown', { line }) : line;
  };
  const pointToFile = () => `-# ${say('board-remarks-in-file')}`;
  // What players will see must not be what is cut off.
  const sorted = columns.toSorted((a, b) => Number(a.use === 'ignore') - Number(b.use === 'ignore'));
  const columnLines = sorted.map((column) => `- ${describe(column, (text) => escapeText(text, 28, 1))}`);
  const sentences = remarks.map(describeRemark);
  const remarkLines = sentences.map((sentence) => `- ${escapeText(sentence, 400, 3)}`);
  const columnText = fitLines(columnLines, Math.max(room * 0.6, room - remarkLines.join('\n').length), pointToFile);
  const remarkText = fitLines(remarkLines, room - columnText.length, pointToFile);
  const isWhole = columnText === columnLines.join('\n') && remarkText === remarkLines.join('\n');
  const everything = [...columns.map((column) => describe(column, (text) => text)), ...sentences];
  return {
    text:
      joinLines(
        columns.length > 0 && `**${say('column-heading')}**\n${columnText}`,
        remarks.length > 0 && `**${say('board-remarks-heading')}**\n${remarkText}`,
      ) || undefined,
    files: isWhole ? [] : [{ name: 'remarks.txt', data: everything.join('\n') }],
  };
}

/** Up to three rows: the list of sheets, the list of columns, and the suggestions with the way back. */
export function makeTableRows(
  draftId: string,
  { sheets, columns = [], hasChoices }: TableChoices,
): (Select | Button[])[] {
  const rows: (Select | Button[])[] = [];
  if (sheets) {
    const labels = sheets.names.map(
      (name, index) => clip(name, 40).trim() || say('board-sheet-number', { number: String(index + 1) }),
    );
    rows.push({
      id: makeControlId('draft-sheet', draftId),
      placeholder: say('board-sheet-chosen', { sheet: labels[sheets.chosen] ?? '' }),
      choices: labels.map((label, index) => ({ value: String(index), label })),
    });
  }
  if (columns.length === 0) return rows;

  const choices = columns.map(toChoice);
  if (choices.length > MAX_CHOICES)
    choices.splice(MAX_CHOICES - 1, choices.length, { value: MORE_COLUMNS, label: say('column-more') });
  rows.push({ id: makeControlId('draft-column', draftId), placeholder: say('column-change'), choices });
  const reset = hasChoices ? [{ id: makeControlId('draft-reset', draftId), label: say('button-column-reset') }] : [];
  const suggestions = columns.flatMap((column) => {
    const use = column.suggestion;
    const label = use && clip(say('button-column-use', { column: labelColumn(column), use: say(USES[use]) }), 80);
    return use && label ? { id: makeControlId('draft-suggestion', draftId, column.index, use), label } : [];
  });
  const buttons = [...suggestions.slice(0, MAX_BUTTONS - reset.length), ...reset];
  return buttons.length > 0 ? [...rows, buttons] : rows;
}

const toChoice = (column: Column): Select['choices'][number] => ({
  value: String(column.index),
  label: `${labelColumn(column)}: ${say(USES[column.use])}`,
  description: clip(column.sample, 100) || undefined,
});

/** Asks what the chosen column is for, or with `MORE_COLUMNS` which column is meant. */
export function renderColumnQuestion(draftId: string, columns: readonly Column[], choice = ''): Message {
  const column = columns.find(({ index }) => String(index) === choice);
  const back = [{ id: makeControlId('draft-back', draftId), label: say('button-panel-back') }];
  if (!column) {
    const lists = Array.from({ length: Math.ceil(columns.length / MAX_CHOICES) }, (_, page) => {
      const some = columns.slice(page * MAX_CHOICES, (page + 1) * MAX_CHOICES);
      const placeholder = [some[0], some.at(-1)].map((one) => labelColumn(one as Column)).join(' – ');
      return { id: makeControlId('draft-columns', draftId, page), placeholder, choices: some.map(toChoice) };
    });
    return { text: say('column-change'), rows: [...lists, back], private: true };
  }
  const values = { column: escapeText(labelColumn(column), 24), sample: escapeText(column.sample, 40) };
  const choices = (Object.keys(USES) as ColumnUse[]).map((use) => ({
    value: use,
    label: say(USES[use]),
    description: isShownToPlayers(use) ? say('column-shown') : undefined,
  }));
  return {
    text: say('column-question', { ...values, use: say(USES[column.use]) }),
    rows: [
      { id: makeControlId('draft-use', draftId, column.index), placeholder: say('column-choose-use'), choices },
      back,
    ],
    private: true,
  };
}
