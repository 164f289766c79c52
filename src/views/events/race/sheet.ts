import { isDeepStrictEqual } from 'node:util';
import type { ImportedSheet, SheetPreview, SheetRejection, Task, TaskChange } from '../../../app/model.js';
import type { Square } from '../../../engine/square.js';
import { countNeeded, listOptions } from '../../../engine/tasks.js';
import { describeReading, makeTableRows } from '../../boards/columns.js';
import { describeProblems } from '../../boards/design.js';
import { makeControlId } from '../../controls.js';
import { joinWords, say } from '../../language.js';
import type { Button, Message } from '../../message.js';
import { formatRanges } from '../../numbers.js';
import { describeReward } from '../../play/items.js';
import { clip, escapeText, fitLines, joinLines } from '../../text.js';
import { formatEventTitle, getTaskTitle } from '../../titles.js';
import { makeManageButton } from '../board.js';
import { describeEffects } from '../notices.js';
import { formatForFile } from './tasks.js';

// The preview of a corrected sheet for a race, and the reply once it is imported.

function countChanges(tasks: readonly TaskChange[]) {
  const added = tasks.filter(({ before }) => !before).length;
  const removed = tasks.filter(({ after }) => !after).length;
  return { added, changed: tasks.length - added - removed, removed };
}

/** Of a choice, it is the number of its tasks that are needed. */
const getNeeds = (task: Task) => (task.options || task.draw ? countNeeded(task) : (task.count ?? 1));

const formatTask = (task?: Task) => (task ? escapeText(getTaskTitle(task), 40, 2) : '');

/** One sentence for each difference. The first one names the task. */
function describeDifferences({ square, pool, before, after }: TaskChange): string[] {
  if (pool !== undefined) {
    if (!before || !after)
      return [say('race-sheet-pooled', { how: after ? 'added' : 'removed', task: formatTask(after ?? before) })];
    const task = formatTask(before);
    const first =
      before.title === after.title
        ? say('race-sheet-pooled', { how: 'changed', task })
        : say('race-sheet-pooled-renamed', { task, title: formatTask(after) });
    return addDetails([first], { square: '', task }, before, after);
  }
  const subject = { square: String(square), task: formatTask(before ?? after) };
  if (!after) return [say('race-sheet-task-removed', subject)];
  const [was = [], is = []] = [before, after].map((task) => task && listOptions(task));
  if (
    before &&
    was.length > 1 &&
    getTaskTitle(before) === getTaskTitle(after) &&
    countNeeded(before) === countNeeded(after)
  )
    return is.flatMap((option, index) =>
      isDeepStrictEqual(option, was[index]) ? [] : describeDifferences({ square, before: was[index], after: option }),
    );
  const needs = getNeeds(after);
  if (!before)
    return [
      needs > 1 ? say('race-sheet-task-added-count', { ...subject, needs }) : say('race-sheet-task-added', subject),
    ];
  const isRenamed = getTaskTitle(before) !== getTaskTitle(after);
  return addDetails(
    isRenamed ? [say('race-sheet-task-renamed', { ...subject, title: formatTask(after) })] : [],
    subject,
    before,
    after,
  );
}

/** Adds a sentence for each part of a task that differs, besides its title. */
function addDetails(
  sentences: string[],
  subject: { square: string; task: string },
  before: Task,
  after: Task,
): string[] {
  const [needed, needs] = [getNeeds(before), getNeeds(after)];
  const getSubject = () => ({ ...subject, sentence: sentences.length === 0 ? 'first' : 'further' }) as const;
  if (needed !== needs) sentences.push(say('race-sheet-task-count', { ...getSubject(), needs, needed }));
  if (before.points !== after.points)
    sentences.push(say('race-sheet-task-points', { ...getSubject(), points: after.points ?? '–' }));
  if (!isDeepStrictEqual(before.reward, after.reward))
    sentences.push(
      joinWords(
        sentences.length === 0 && say('race-sheet-task-changed', subject),
        after.reward ? describeReward(after.reward) : say('race-sheet-task-no-reward'),
      ),
    );
  if (before.text !== after.text)
    sentences.push(say(after.text ? 'race-sheet-task-new-text' : 'race-sheet-task-no-text', getSubject()));
  if (before.picture !== after.picture || before.file !== after.file)
    sentences.push(
      say(after.picture || after.file ? 'race-sheet-task-new-picture' : 'race-sheet-task-no-picture', getSubject()),
    );
  return sentences.length > 0 ? sentences : [say('race-sheet-task-changed', subject)];
}

const describeSheetSquare = (square: Square) =>
  'to' in square
    ? say(`race-sheet-${square.kind}`, { from: String(square.at), to: String(square.to) })
    : say(`race-sheet-${square.kind}`, { square: String(square.at) });

const formatSquares = (squares: readonly Square[]) => clip(squares.map(describeSheetSquare).join(', '), 200);

function formatBoardLines({ game, board, beyond }: SheetPreview): string | undefined {
  if (!board) return undefined;
  const { size } = game.setup.board;
  const inLobby = game.state.phase === 'lobby';
  return joinLines(
    inLobby ? say('race-sheet-board-differs') : say('race-sheet-board-fixed'),
    board.size !== size && `- ${say('race-sheet-size', { sheet: board.size, race: size })}`,
    board.added.length > 0 && `- ${say('race-sheet-only-sheet', { squares: formatSquares(board.added) })}`,
    board.removed.length > 0 && `- ${say('race-sheet-only-race', { squares: formatSquares(board.removed) })}`,
    board.pathsDiffer && `- ${say('race-sheet-paths')}`,
    board.artDiffers && `- ${say('race-sheet-art')}`,
    board.notesDiffer && `- ${say('race-sheet-notes')}`,
    beyond.length > 0 &&
      `- ${say(inLobby ? 'race-sheet-beyond-if-alone' : 'race-sheet-beyond', { squares: clip(formatRanges([...beyond]), 100) })}`,
  );
}

export function renderSheetPreview(preview: SheetPreview | SheetRejection): Message {
  const rows = makeTableRows(preview.draftId, preview);
  if ('problems' in preview) {
    const { text, files } = describeProblems(preview);
    const heading = say('panel-refused-sheet-faulty', { faults: preview.problems.length });
    return { text: joinLines(heading, text), files, rows, private: true };
  }
  const { game, draftId, tasks, board, effects, renewed } = preview;
  const reading = describeReading(preview, 1100);
  const withBoard = board !== undefined && game.state.phase === 'lobby';
  const makeButton = (part: string, label: string): Button => ({
    id: makeControlId('sheet-import', draftId, part),
    label,
    tone: 'primary',
  });
  const buttons = [
    ...(withBoard ? [makeButton('all', say('button-race-import-all'))] : []),
    ...(tasks.length > 0
      ? [makeButton('tasks', withBoard ? say('button-race-import-tasks-alone') : say('button-race-import-tasks'))]
      : []),
  ];
  // Changes that affect a team now come first, so that they are not cut off.
  const isOccupied = ({ square }: TaskChange) =>
    Number(effects.notices.some(({ player }) => player.position === square));
  const changes = tasks
    .toSorted((a, b) => isOccupied(b) - isOccupied(a))
    .map((change) => `- ${describeDifferences(change).join(' ')}`);
  const [shownEffects, allEffects] = [700, Number.POSITIVE_INFINITY].map((room) => describeEffects(effects, room));
  const fits = changes.join('\n').length < 900 && shownEffects === allEffects;
  const event = formatEventTitle(game);
  return {
    text: joinLines(
      renewed && `⚠️ ${say('race-sheet-renewed')}`,
      tasks.length > 0
        ? say('race-sheet-preview', { event, ...countChanges(tasks) })
        : say('race-sheet-no-changes', { event }),
      tasks.length > 0 && fitLines(changes, 900, () => say('race-sheet-see-file')),
      shownEffects && `${say('race-sheet-effects')}\n${shownEffects}`,
      formatBoardLines(preview),
      reading.text,
    ),
    files: [...(fits ? [] : [{ name: 'changes.md', data: joinLines(...changes, allEffects) }]), ...reading.files],
    rows:
      buttons.length > 0 ? [...rows, [...buttons, { id: makeControlId('cancel'), label: say('button-cancel') }]] : rows,
    private: true,
  };
}

export function renderImportedSheet({ game, tasks, withBoard, effects }: ImportedSheet): Message {
  const former = tasks.flatMap(({ square, pool, before }) => {
    if (!before) return [];
    return pool === undefined
      ? say('race-task-heading', { square: String(square), task: formatForFile(before) })
      : `${pool}: ${formatForFile(before)}`;
  });
  return {
    text: joinLines(
      say(withBoard ? 'race-sheet-imported-with-board' : 'race-sheet-imported', {
        channel: `<#${game.channelId}>`,
        ...countChanges(tasks),
      }),
      effects && describeEffects(effects, 1000),
      former.length > 0 && `-# ${say('race-sheet-replaced')}`,
    ),
    files: former.length > 0 ? [{ name: 'tasks-before.txt', data: former.join('\n\n') }] : [],
    rows: [[makeManageButton(game)]],
    private: true,
  };
}
