import type { Call, Panel, Snapshot, TaskView } from '../../app/model.js';
import { stopsOn } from '../../engine/board.js';
import { controlId } from '../controls.js';
import type { Button, Message, Select } from '../message.js';
import { taskLines } from '../modes/race/task.js';
import { ranges } from '../ranges.js';
import { clip, count, duration, lines, personName, someChannels, timestamp, title } from '../text.js';
import { toldChange } from './changes.js';
import { PANEL_ACTIONS } from './panel-actions.js';

const CALL_WORDS: Record<Call, string> = {
  start: 'team roles at the start',
  decision: "a team's role on a decision",
  proof: 'reviewers on new proof',
  waiting: 'reviewers when proof has waited',
  end: 'everyone before a set end',
};

const callsOffered = ({ review }: Panel) => (review ? (Object.keys(CALL_WORDS) as Call[]) : (['end'] as const));
const isOn = ({ game }: Panel, call: Call) => game.options.event.calls?.includes(call) ?? false;
const backButton = (id: string): Button => ({ id: controlId('panel', id), label: 'Back' });

/** With what the moderator has just changed, if anything. */
export function panelMessage(panel: Panel, changed?: Snapshot): Message {
  const { game, blockedChannelIds } = panel;
  const isOpen = game.endedAt === null;
  const buttons = PANEL_ACTIONS.filter(({ offered }) => offered(panel)).map(({ id, label, tone }) => ({
    id: id(game.id),
    label,
    tone,
  }));
  const rows = Array.from({ length: Math.ceil(buttons.length / 5) }, (_, row) => buttons.slice(5 * row, 5 * row + 5));
  return {
    text: lines(
      `### ${title(game.options.event.title)} in <#${game.channelId}>`,
      stateLine(panel),
      fieldLine(panel),
      isOpen && reviewLines(panel),
      blockedChannelIds.length > 0 && `⚠️ The bot cannot post in ${someChannels(blockedChannelIds)}, so messages wait.`,
      isOpen && callsLine(panel),
      changed?.acted && `\n${toldChange({ game: changed.game, excerpt: changed.recent })}`,
    ),
    rows: isOpen ? [...rows, callList(panel)] : rows,
    private: true,
  };
}

function stateLine({ game: { state, options, endedAt } }: Panel): string {
  if (endedAt !== null) return `**It ended** ${timestamp(endedAt)}.`;
  const { startsAt, endsAt, runsFor } = options.event;
  const unfixed = runsFor ? `It ends ${duration(runsFor)} after its start.` : 'No end is set.';
  const end = endsAt ? `It ends ${timestamp(endsAt, 'f')}, ${timestamp(endsAt)}.` : unfixed;
  if (state.phase !== 'lobby') return `**It is ${state.phase === 'paused' ? 'paused' : 'running'}.** ${end}`;
  return `**It has not started.** ${startsAt ? `It starts ${timestamp(startsAt, 'f')}.` : 'No start is set.'} ${end}`;
}

function fieldLine({ game: { state, setup }, leaders, others }: Panel): string {
  const [leader] = leaders;
  const total = leaders.length + others;
  const ahead =
    leader && leader.position > 0
      ? ` **${personName(leader.holder.name)}** is furthest ahead, on ${leader.position} of ${setup.board.size}.`
      : '';
  const who = count(total, leader?.holder.kind === 'team' ? 'team' : 'player');
  return `It has ${who} and ${count(state.rolls, 'roll')}.${ahead}`;
}

function reviewLines({ review }: Panel): string | undefined {
  if (!review) return undefined;
  const { waiting, oldest, channelId, roleId } = review;
  return lines(
    oldest === undefined
      ? `No proof is waiting in <#${channelId}>.`
      : `**${count(waiting, 'proof is', 'proofs are')} waiting** in <#${channelId}>. The oldest was sent ${timestamp(oldest)}.`,
    roleId
      ? `The reviewer role is <@&${roleId}>.`
      : '-# To have reviewers called, give `/snl-mod event review` a `role`.',
    '-# `/snl-mod event sheet` brings in a corrected sheet.',
  );
}

function callsLine(panel: Panel): string {
  const made = callsOffered(panel).filter((call) => isOn(panel, call));
  return made.length > 0 ? `It calls ${made.map((call) => CALL_WORDS[call]).join(', ')}.` : 'It calls nobody.';
}

const callList = (panel: Panel): Select => ({
  id: controlId('panel-call', panel.game.id),
  placeholder: 'Turn a call on or off',
  choices: callsOffered(panel).map((call) => ({
    value: `${call} ${isOn(panel, call) ? 'off' : 'on'}`,
    label: `${isOn(panel, call) ? 'Stop calling' : 'Call'} ${CALL_WORDS[call]}`,
  })),
});

/** Asks whom a move or an undo is for. */
const WHO_QUESTIONS = new Map([
  ['undo', 'whose last step is to be undone?'],
  ['grant', 'who gets skips or rerolls?'],
]);

export function whoMessage({ game, leaders, others }: Panel, act: string): Message {
  const choices = [
    ...(act === 'undo' ? [{ value: 'last', label: "The event's last change" }] : []),
    ...leaders.map(({ seat, holder, position }) => ({
      value: String(seat),
      label: clip(holder.name, 80) || 'Someone',
      description: `On square ${position}`,
    })),
    ...(others > 0 || leaders.length === 0 ? [{ value: 'typed', label: 'Someone else, by name' }] : []),
  ];
  return {
    text: `**${title(game.options.event.title)}**: ${WHO_QUESTIONS.get(act) ?? 'who is to be moved?'}`,
    rows: [{ id: controlId('panel-pick', game.id, act), placeholder: 'Pick one', choices }, [backButton(game.id)]],
    private: true,
  };
}

export function squareMessage({ game, square, task }: TaskView): Message {
  const { id, setup, state } = game;
  const stops = stopsOn(setup.board);
  const isStop = stops.includes(square);
  const stop = {
    id: controlId('panel-stop', id, square, Number(!isStop)),
    label: isStop ? 'Clear the stop' : 'Make it a stop',
  };
  return {
    text: lines(
      task ? taskLines(square, task) : `Square ${square} has no task.`,
      isStop && 'It is a stop, which no roll passes.',
      stops.length > 0 && `-# The stops are on ${clip(ranges([...stops]), 300)}.`,
    ),
    rows: [
      [
        { id: controlId('panel-task', id, square), label: 'Edit the task', tone: 'primary' },
        ...(state.phase === 'lobby' && square < setup.board.size ? [stop] : []),
        { id: controlId('panel-ask', id, 'square'), label: 'Another square' },
        backButton(id),
      ],
    ],
    private: true,
  };
}
