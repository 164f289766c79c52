import type { ImportedSheet, SheetPreview, Task, TaskChange } from '../../../app/model.js';
import type { Square } from '../../../engine/square.js';
import { remarkInWords } from '../../boards/findings.js';
import { manageButton } from '../../community/board.js';
import { controlId } from '../../controls.js';
import type { Button, Message } from '../../message.js';
import { ranges } from '../../ranges.js';
import { clip, count, lines, literal, personName, someLines, title } from '../../text.js';

function tally(tasks: readonly TaskChange[]): string {
  const added = tasks.filter(({ before }) => !before).length;
  const removed = tasks.filter(({ after }) => !after).length;
  return `${count(added, 'task')} added, ${tasks.length - added - removed} changed and ${removed} removed`;
}

function difference({ before, after }: TaskChange): string {
  const named = (task?: Task) => `“${literal(task?.title ?? '', 40, 2)}”`;
  if (!after) return `${named(before)} is removed`;
  const needs = after.count ?? 1;
  if (!before) return `${named(after)} is added${needs > 1 ? `, and needs ${needs}` : ''}`;
  const parts = [
    before.title !== after.title && `becomes ${named(after)}`,
    (before.count ?? 1) !== needs && `needs ${needs} instead of ${before.count ?? 1}`,
    before.text !== after.text && (after.text ? 'gets a new text' : 'loses its text'),
    (before.picture !== after.picture || before.file !== after.file) &&
      (after.picture || after.file ? 'gets a new picture' : 'loses its picture'),
  ];
  return `${named(before)} ${parts.filter(Boolean).join(', and ') || 'changes'}`;
}

function changeLine(change: SheetPreview['tasks'][number]): string {
  const { square, players, after } = change;
  const names = players.slice(0, 3).map(({ holder }) => `**${personName(holder.name)}**`);
  const who = [...names, ...(players.length > 3 ? [`${players.length - 3} more`] : [])].join(', ');
  const frees = !after && players.some(({ task = 'none' }) => task !== 'none');
  const standing = who && ` ${who} ${players.length === 1 ? 'stands' : 'stand'} there.`;
  return `- Square ${square}: ${difference(change)}.${standing}${frees ? ' They go free, and any waiting proof is withdrawn.' : ''}`;
}

const listed = (squares: readonly Square[]) =>
  clip(squares.map((one) => `${one.kind} ${'to' in one ? `${one.at}→${one.to}` : `on ${one.at}`}`).join(', '), 200);

function boardLines({ game, board, beyond }: SheetPreview): string | undefined {
  if (!board) return undefined;
  const { size } = game.setup.board;
  const inLobby = game.state.phase === 'lobby';
  return lines(
    inLobby
      ? '**The board differs too.** It can change until the start.'
      : "**The board's differences are left out,** because it is part of the record once a race has begun.",
    board.size !== size && `- The sheet has ${board.size} squares, and the race has ${size}.`,
    board.added.length > 0 && `- Only the sheet has: ${listed(board.added)}.`,
    board.removed.length > 0 && `- Only the race has: ${listed(board.removed)}.`,
    board.notesDiffer && '- The notes on squares differ.',
    beyond.length > 0 &&
      `- The tasks on ${clip(ranges([...beyond]), 100)} are left out${inLobby ? ' if you import the tasks alone' : ''}.`,
  );
}

export function sheetPreviewMessage(preview: SheetPreview): Message {
  const { game, draftId, tasks, board, remarks } = preview;
  const withBoard = board !== undefined && game.state.phase === 'lobby';
  const button = (part: string, label: string): Button => ({
    id: controlId('sheet-import', draftId, part),
    label,
    tone: 'primary',
  });
  const buttons = [
    ...(withBoard ? [button('all', 'Import tasks and board')] : []),
    ...(tasks.length > 0 ? [button('tasks', withBoard ? 'Import the tasks alone' : 'Import the tasks')] : []),
  ];
  // What bears on a team now must not be what is cut off.
  const changes = tasks.toSorted((a, b) => Number(b.players.length > 0) - Number(a.players.length > 0)).map(changeLine);
  const fits = changes.join('\n').length < 1500;
  const name = `**${title(game.options.event.title)}**`;
  return {
    text: lines(
      tasks.length > 0
        ? `This sheet would leave ${name} with ${tally(tasks)}.`
        : `This sheet changes no task of ${name}.`,
      tasks.length > 0 && someLines(changes, 1500, () => 'The file below lists them all.'),
      boardLines(preview),
      remarks.length > 0 &&
        someLines(
          remarks.map((remark) => `-# ${literal(remarkInWords(remark), 250)}`),
          700,
        ),
    ),
    files: fits ? [] : [{ name: 'changes.md', data: changes.join('\n') }],
    rows: buttons.length > 0 ? [[...buttons, { id: controlId('cancel'), label: 'Cancel' }]] : [],
    private: true,
  };
}

export function importedSheetMessage({ game, tasks, withBoard }: ImportedSheet): Message {
  const former = tasks.flatMap(({ square, before }) =>
    before
      ? [[`Square ${square}: ${before.title}`, before.count, before.text, before.picture].filter(Boolean).join('\n')]
      : [],
  );
  return {
    text: lines(
      `The race in <#${game.channelId}> now has ${withBoard ? "the sheet's board, and " : ''}${tally(tasks)}.`,
      game.endedAt !== null && 'That has ended it.',
      former.length > 0 && '-# The file has those tasks as they were before.',
    ),
    files: former.length > 0 ? [{ name: 'tasks-before.txt', data: former.join('\n\n') }] : [],
    rows: [[manageButton(game)]],
    private: true,
  };
}
