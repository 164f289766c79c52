import type { Refusal, SavedTask, TaskView } from '../../../app/model.js';
import { listStops } from '../../../engine/board.js';
import { describePictureFault } from '../../boards/findings.js';
import { makeControlId } from '../../controls.js';
import { say } from '../../language.js';
import type { Button, Form, Message } from '../../message.js';
import { formatRanges } from '../../numbers.js';
import { clip, joinLines } from '../../text.js';
import { makeBackButton } from '../board.js';
import { describeEffects } from '../notices.js';
import { describeTask, formatForFile } from './tasks.js';

// The forms with which a moderator edits a square's task, and the replies to them.

/** The first form is full, so these lead to the rest of a task. */
const makeDetailButtons = ({ gameId: id, square, task }: Pick<SavedTask, 'gameId' | 'square' | 'task'>): Button[][] =>
  task
    ? [
        [
          { id: makeControlId('task-worth', id, square), label: say('button-race-task-worth') },
          ...(task.file
            ? [{ id: makeControlId('task-unpicture', id, square), label: say('button-race-task-unpicture') }]
            : []),
        ],
      ]
    : [];

const describeBadPicture = (refusal: Refusal) =>
  refusal.refused === 'unusable-picture' ? describePictureFault(refusal.fault) : say('race-task-picture-limit');

export function renderSavedTask(saved: SavedTask): Message {
  const { square, task, replaced, badLink, badCount, badPoints, badReward, badPicture, effects } = saved;
  const warning = badLink && `⚠️ ${say('race-task-bad-link')}`;
  return {
    text: joinLines(
      say('race-task-saved'),
      describeTask(square, task),
      effects && describeEffects(effects, 400),
      warning,
      badCount && `⚠️ ${say('race-task-bad-count')}`,
      badPoints && `⚠️ ${say('race-task-bad-points')}`,
      badReward && `⚠️ ${say('race-task-bad-reward')}`,
      badPicture && `⚠️ ${say('race-task-bad-picture')} ${describeBadPicture(badPicture)}`,
      task?.file && !task.picture && `-# ${say('race-task-has-picture')}`,
      replaced && `-# ${say('race-task-replaced')}`,
    ),
    rows: makeDetailButtons(saved),
    files: replaced && [{ name: `task-${square}-before.txt`, data: formatForFile(replaced) }],
    private: true,
  };
}

export const renderTaskForm = ({ game, square, task, marks = '' }: TaskView): Form => ({
  id: makeControlId('task-edit', game.id, square, marks),
  title: say('race-task-form', { square: String(square) }),
  fields: [
    {
      id: 'title',
      label: say('race-task-field-title'),
      hint: say('race-task-field-title-hint'),
      value: task?.title,
      max: 100,
      optional: true,
    },
    { id: 'text', label: say('race-task-field-text'), value: task?.text, max: 1000, long: true, optional: true },
    {
      id: 'upload',
      picks: 'file',
      label: say('race-task-field-upload'),
      hint: say('race-task-picture-limit'),
      optional: true,
    },
    { id: 'picture', label: say('race-task-field-picture'), value: task?.picture, max: 300, optional: true },
    // Drawn tasks have their own counts.
    ...(task?.draw
      ? []
      : [
          {
            id: 'count',
            label: say('race-task-field-count'),
            hint: say('race-task-field-count-hint'),
            value: task?.count?.toString(),
            max: 7,
            optional: true,
          },
        ]),
  ],
});

export const renderWorthForm = ({ game, square, task, reward, marks = '' }: TaskView): Form => ({
  id: makeControlId('task-edit', game.id, square, marks),
  title: say('race-task-form', { square: String(square) }),
  fields: [
    { id: 'points', label: say('race-task-field-points'), value: task?.points?.toString(), max: 7, optional: true },
    {
      id: 'reward',
      label: say('race-task-field-reward'),
      hint: say('race-task-field-reward-hint'),
      value: reward,
      max: 40,
      optional: true,
    },
  ],
});

export function renderSquareTask({ game, square, task }: TaskView): Message {
  const { id, setup, state } = game;
  const stops = listStops(setup.board);
  const isStop = stops.includes(square);
  const stop = {
    id: makeControlId('panel-stop', id, square, Number(!isStop)),
    label: isStop ? say('button-panel-clear-stop') : say('button-panel-make-stop'),
  };
  return {
    text: joinLines(
      describeTask(square, task),
      isStop && say('panel-square-is-stop'),
      stops.length > 0 && `-# ${say('panel-stops', { squares: clip(formatRanges([...stops]), 300) })}`,
    ),
    rows: [
      [
        { id: makeControlId('panel-task', id, square), label: say('button-panel-edit-task'), tone: 'primary' },
        ...(state.phase === 'lobby' && square < setup.board.size ? [stop] : []),
        { id: makeControlId('panel-ask', id, 'square'), label: say('button-panel-another-square') },
        makeBackButton(id),
      ],
      ...makeDetailButtons({ gameId: id, square, task }),
    ],
    private: true,
  };
}
