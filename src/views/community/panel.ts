import type { Call, Panel, Snapshot, TaskView } from '../../app/model.js';
import { listStops } from '../../engine/board.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Button, Message, Select } from '../message.js';
import { taskOrNone } from '../modes/race/task.js';
import { duration, timestamp } from '../numbers.js';
import { holderName, playerName, tokensIn } from '../play/players.js';
import { ranges } from '../ranges.js';
import { clip, lines, personName, someChannels } from '../text.js';
import { eventTitle } from '../titles.js';
import { toldChange } from './changes.js';
import { buttonsFor, hasTeams, MORE_ACTIONS, PANEL_ACTIONS } from './panel-actions.js';

const RACE_CALLS: readonly Call[] = ['start', 'decision', 'proof', 'waiting', 'end'];

const callsOffered = ({ review }: Panel): readonly Call[] => (review ? RACE_CALLS : ['end']);
const isOn = ({ game }: Panel, call: Call) => game.options.event.calls?.includes(call) ?? false;
const backButton = (id: string): Button => ({ id: makeControlId('panel', id), label: say('button-panel-back') });

/** With what the moderator has just changed, if anything. */
export function panelMessage(panel: Panel, changed?: Snapshot): Message {
  const { game, blockedChannelIds } = panel;
  const isOpen = game.endedAt === null;
  const buttons = buttonsFor(panel, PANEL_ACTIONS);
  const rows = Array.from({ length: Math.ceil(buttons.length / 5) }, (_, row) => buttons.slice(5 * row, 5 * row + 5));
  return {
    text: lines(
      heading(panel),
      stateLine(panel),
      fieldLine(panel),
      isOpen && reviewLines(panel),
      blockedChannelIds.length > 0 && `⚠️ ${say('panel-blocked', { channels: someChannels(blockedChannelIds) })}`,
      isOpen && callsLine(panel),
      changeLines(changed),
    ),
    rows: isOpen ? [...rows, callList(panel)] : rows,
    private: true,
  };
}

const changeLines = (changed?: Snapshot) =>
  changed?.acted && `\n${toldChange({ game: changed.game, excerpt: changed.recent })}`;

const heading = ({ game }: Panel) =>
  `### ${say('panel-heading', { event: eventTitle(game), channel: `<#${game.channelId}>` })}`;

/** What is seldom needed: teams, members, the review and the sheet. */
export function moreMessage(panel: Panel, changed?: Snapshot): Message {
  const { game } = panel;
  const choices = playerChoices(panel);
  const teamLists = [
    { id: makeControlId('team-ask', game.id), placeholder: say('panel-list-change-team'), choices },
    { id: makeControlId('team-remove', game.id), placeholder: say('panel-list-remove-team'), choices },
  ];
  return {
    text: lines(heading(panel), fieldLine(panel), ...teamLines(panel), reviewLines(panel), changeLines(changed)),
    rows: [...(hasTeams(panel) ? teamLists : []), buttonsFor(panel, MORE_ACTIONS)],
    private: true,
  };
}

function teamLines({ game, leaders, teams }: Panel): string[] {
  return teams.flatMap(({ seat, roleId, channelId }) => {
    const team = leaders.find((leader) => leader.seat === seat);
    const parts = team && [playerName(team, tokensIn(game)), roleId && `<@&${roleId}>`, channelId && `<#${channelId}>`];
    return parts?.filter(Boolean).join(' · ') ?? [];
  });
}

function stateLine({ game: { state, options, endedAt } }: Panel): string {
  if (endedAt !== null) return say('panel-ended', { when: timestamp(endedAt) });
  const { startsAt, endsAt, runsFor } = options.event;
  const unfixed = runsFor ? say('panel-ends-after', { length: duration(runsFor) }) : say('panel-no-end');
  const end = endsAt ? say('panel-ends', { date: timestamp(endsAt, 'f'), when: timestamp(endsAt) }) : unfixed;
  if (state.phase !== 'lobby') return `**${say(state.phase === 'paused' ? 'panel-paused' : 'panel-running')}** ${end}`;
  const start = startsAt ? say('panel-starts', { date: timestamp(startsAt, 'f') }) : say('panel-no-start');
  return `**${say('panel-not-started')}** ${start} ${end}`;
}

function fieldLine({ game: { state, setup }, leaders, others }: Panel): string {
  const [leader] = leaders;
  const field = say(leader?.holder.kind === 'team' ? 'panel-teams' : 'panel-players', {
    total: leaders.length + others,
    rolls: state.rolls,
  });
  if (!leader || leader.position === 0) return field;
  const who = personName(leader.holder.name);
  if (state.winner === leader.seat) return `${field} ${say('log-wins-early', { name: `**${who}**` })}`;
  return `${field} ${say('panel-leader', { who, square: String(leader.position), size: String(setup.board.size) })}`;
}

function reviewLines({ review }: Panel): string | undefined {
  if (!review) return undefined;
  const { waiting, oldest, channelId, roleId } = review;
  return lines(
    oldest === undefined
      ? say('panel-no-proof', { channel: `<#${channelId}>` })
      : say('panel-proof-waiting', { waiting, channel: `<#${channelId}>`, when: timestamp(oldest) }),
    roleId ? say('panel-reviewers', { role: `<@&${roleId}>` }) : say('panel-no-reviewers'),
  );
}

function callsLine(panel: Panel): string {
  const made = callsOffered(panel).filter((call) => isOn(panel, call));
  return made.length > 0
    ? say('panel-calls', { calls: made.map((call) => say(`panel-calls-${call}`)).join(', ') })
    : say('panel-no-calls');
}

const callList = (panel: Panel): Select => ({
  id: makeControlId('panel-call', panel.game.id),
  placeholder: say('panel-call-list'),
  choices: callsOffered(panel).map((call) => ({
    value: `${call} ${isOn(panel, call) ? 'off' : 'on'}`,
    label: say(`panel-call-${call}-${isOn(panel, call) ? 'off' : 'on'}`),
  })),
});

const playerChoices = ({ leaders }: Panel): Select['choices'] =>
  leaders.map(({ seat, holder, position }) => ({
    value: String(seat),
    label: clip(holderName(holder), 80) || say('someone'),
    description: say('panel-who-square', { square: String(position) }),
  }));

/** Asks whom a move, an undo or a grant is for. */
export function whoMessage(panel: Panel, act: string): Message {
  const { game, leaders, others } = panel;
  const choices = [
    ...(act === 'undo' ? [{ value: 'last', label: say('panel-who-last-change') }] : []),
    ...playerChoices(panel),
    ...(others > 0 || leaders.length === 0 ? [{ value: 'typed', label: say('panel-who-typed') }] : []),
  ];
  return {
    text: say(`panel-who-${act === 'undo' || act === 'grant' ? act : 'move'}`, { event: eventTitle(game) }),
    rows: [
      { id: makeControlId('panel-pick', game.id, act), placeholder: say('panel-who-list'), choices },
      [backButton(game.id)],
    ],
    private: true,
  };
}

export function squareMessage({ game, square, task }: TaskView): Message {
  const { id, setup, state } = game;
  const stops = listStops(setup.board);
  const isStop = stops.includes(square);
  const stop = {
    id: makeControlId('panel-stop', id, square, Number(!isStop)),
    label: isStop ? say('button-panel-clear-stop') : say('button-panel-make-stop'),
  };
  return {
    text: lines(
      taskOrNone(square, task),
      isStop && say('panel-square-is-stop'),
      stops.length > 0 && `-# ${say('panel-stops', { squares: clip(ranges([...stops]), 300) })}`,
    ),
    rows: [
      [
        { id: makeControlId('panel-task', id, square), label: say('button-panel-edit-task'), tone: 'primary' },
        ...(state.phase === 'lobby' && square < setup.board.size ? [stop] : []),
        { id: makeControlId('panel-ask', id, 'square'), label: say('button-panel-another-square') },
        backButton(id),
      ],
    ],
    private: true,
  };
}
