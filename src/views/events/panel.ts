import type { Call, Panel, Snapshot } from '../../app/model.js';
import { listOpenChoices } from '../../engine/choice.js';
import { getGate } from '../../engine/decide.js';
import { makeControlId } from '../controls.js';
import { type PlainId, say } from '../language.js';
import type { Button, Message, Select } from '../message.js';
import { formatDuration, formatTimestamp } from '../numbers.js';
import { chooseTokens, formatPlace, formatPlayer, getHolderName, getNoToken } from '../play/players.js';
import { clip, fitItems, fitLines, formatChannels, formatList, formatName, joinLines } from '../text.js';
import { formatEventTitle } from '../titles.js';
import { describeChange } from './announcements.js';
import { makeBackButton } from './board.js';
import { describeNotices } from './notices.js';

// An event's control panel for moderators.

/** Only the calls that would reach someone. */
const listCalls = (panel: Panel): Call[] => [
  ...(hasTeams(panel) ? (['start', 'decision'] as const) : []),
  ...(panel.review && !panel.review.trust ? (['proof', 'waiting'] as const) : []),
  'end',
];
const isOn = ({ game }: Panel, call: Call) => game.options.event.calls?.includes(call) ?? false;
/** `changed` is what the moderator has just done, if anything. */
export function renderPanel(panel: Panel, changed?: Snapshot): Message {
  const { game, blockedChannelIds } = panel;
  const isOpen = game.endedAt === null;
  const buttons = makeButtons(panel, PANEL_ACTIONS);
  const rows = Array.from({ length: Math.ceil(buttons.length / 5) }, (_, row) => buttons.slice(5 * row, 5 * row + 5));
  return {
    text: joinLines(
      formatHeading(panel),
      formatStateLine(panel),
      formatFieldLine(panel),
      isOpen && formatChoosingLine(panel),
      isOpen && formatReviewLines(panel),
      blockedChannelIds.length > 0 && `⚠️ ${say('panel-blocked', { channels: formatChannels(blockedChannelIds) })}`,
      isOpen && formatCallsLine(panel),
      formatChangeLines(changed),
    ),
    rows: isOpen ? [...rows, makeCallMenu(panel)] : rows,
    private: true,
  };
}

const formatChangeLines = (changed?: Snapshot) =>
  changed?.acted &&
  `\n${joinLines(describeChange({ game: changed.game, excerpt: changed.recent }), fitLines(describeNotices(changed.notices), 500) || undefined)}`;

const formatHeading = ({ game }: Panel) =>
  `### ${say('panel-heading', { event: formatEventTitle(game), channel: `<#${game.channelId}>` })}`;

/** The panel's second page: teams, members, the review and the sheet. */
export function renderPanelMore(panel: Panel, changed?: Snapshot): Message {
  const { game } = panel;
  const choices = listPlayerChoices(panel);
  const withLogos = choices.filter((_, index) => panel.leaders[index]?.holder.avatar);
  const teamLists = [
    { id: makeControlId('team-ask', game.id), placeholder: say('panel-list-change-team'), choices },
    { id: makeControlId('team-remove', game.id), placeholder: say('panel-list-remove-team'), choices },
    ...(withLogos.length > 0
      ? [{ id: makeControlId('team-unlogo', game.id), placeholder: say('panel-list-remove-logo'), choices: withLogos }]
      : []),
  ];
  return {
    text: joinLines(
      formatHeading(panel),
      formatFieldLine(panel),
      ...formatTeamLines(panel),
      formatReviewLines(panel),
      formatChangeLines(changed),
    ),
    rows: [...(hasTeams(panel) ? teamLists : []), makeButtons(panel, MORE_ACTIONS)],
    private: true,
  };
}

function formatTeamLines({ game, leaders, teams }: Panel): string[] {
  return teams.flatMap(({ seat, roleId, channelId }) => {
    const team = leaders.find((leader) => leader.seat === seat);
    const parts = team && [
      formatPlayer(team, chooseTokens(game)),
      roleId && `<@&${roleId}>`,
      channelId && `<#${channelId}>`,
      team.holder.avatar && say('panel-has-logo'),
    ];
    return parts?.filter(Boolean).join(' · ') ?? [];
  });
}

function formatStateLine({ game: { state, options, endedAt } }: Panel): string {
  if (endedAt !== null) return say('panel-ended', { when: formatTimestamp(endedAt) });
  const { startsAt, endsAt, runsFor } = options.event;
  const unfixed = runsFor ? say('panel-ends-after', { length: formatDuration(runsFor) }) : say('panel-no-end');
  const end = endsAt
    ? say('panel-ends', { date: formatTimestamp(endsAt, 'f'), when: formatTimestamp(endsAt) })
    : unfixed;
  if (state.phase !== 'lobby') return `**${say(state.phase === 'paused' ? 'panel-paused' : 'panel-running')}** ${end}`;
  const start = startsAt ? say('panel-starts', { date: formatTimestamp(startsAt, 'f') }) : say('panel-no-start');
  return `**${say('panel-not-started')}** ${start} ${end}`;
}

function formatFieldLine({ game: { state, setup }, leaders, others }: Panel): string {
  const [leader] = leaders;
  const field = say(leader?.holder.kind === 'team' ? 'panel-teams' : 'panel-players', {
    total: leaders.length + others,
    rolls: state.rolls,
  });
  if (!leader || leader.position === 0) return field;
  const who = formatName(leader.holder.name);
  if (state.winner === leader.seat) return `${field} ${say('log-wins-early', { name: `**${who}**` })}`;
  if (leader.byPoints) return `${field}\n${formatPlace(setup, leader, 1, getNoToken)}`;
  return `${field} ${say('panel-leader', { who, square: String(leader.position), size: String(setup.board.size) })}`;
}

function formatChoosingLine({ game, choosing }: Panel): string | undefined {
  const entries = choosing.map((player) => {
    const squares = listOpenChoices(game.setup, player).map(({ to }) => String(to));
    return `${formatName(player.holder.name)} (${formatList(squares, 'or')})`;
  });
  return entries.length > 0 ? say('panel-choosing', { players: fitItems(entries, 300) }) : undefined;
}

function formatReviewLines({ review }: Panel): string | undefined {
  if (!review) return undefined;
  if (review.trust) return say('panel-on-trust');
  const { waiting, oldest, channelId, roleId } = review;
  return joinLines(
    oldest === undefined
      ? say('panel-no-proof', { channel: `<#${channelId}>` })
      : say('panel-proof-waiting', { waiting, channel: `<#${channelId}>`, when: formatTimestamp(oldest) }),
    roleId ? say('panel-reviewers', { role: `<@&${roleId}>` }) : say('panel-no-reviewers'),
  );
}

function formatCallsLine(panel: Panel): string {
  const made = listCalls(panel).filter((call) => isOn(panel, call));
  return made.length > 0
    ? say('panel-calls', { calls: made.map((call) => say(`panel-calls-${call}`)).join(', ') })
    : say('panel-no-calls');
}

const makeCallMenu = (panel: Panel): Select => ({
  id: makeControlId('panel-call', panel.game.id),
  placeholder: say('panel-call-list'),
  choices: listCalls(panel).map((call) => ({
    value: `${call} ${isOn(panel, call) ? 'off' : 'on'}`,
    label: say(`panel-call-${call}-${isOn(panel, call) ? 'off' : 'on'}`),
  })),
});

const listPlayerChoices = ({ leaders }: Panel): Select['choices'] =>
  leaders.map(({ seat, holder, position }) => ({
    value: String(seat),
    label: clip(getHolderName(holder), 80) || say('someone'),
    description: say('panel-who-square', { square: String(position) }),
  }));

/** Asks which player a move, an undo or a grant is for. */
export function renderPlayerQuestion(panel: Panel, act: string): Message {
  const { game, leaders, others } = panel;
  const choices = [
    ...(act === 'undo' ? [{ value: 'last', label: say('panel-who-last-change') }] : []),
    ...listPlayerChoices(panel),
    ...(others > 0 || leaders.length === 0 ? [{ value: 'typed', label: say('panel-who-typed') }] : []),
  ];
  return {
    text: say(`panel-who-${act === 'undo' || act === 'grant' ? act : 'move'}`, { event: formatEventTitle(game) }),
    rows: [
      { id: makeControlId('panel-pick', game.id, act), placeholder: say('panel-who-list'), choices },
      [makeBackButton(game.id)],
    ],
    private: true,
  };
}

interface PanelAction extends Pick<Button, 'tone'> {
  readonly label: PlainId;
  id(gameId: string): string;
  offered(panel: Panel): boolean;
}

const isInPhase =
  (...phases: Panel['game']['state']['phase'][]) =>
  ({ game }: Panel) =>
    phases.includes(game.state.phase);

const isInLobby = isInPhase('lobby');
const isUnderWay = isInPhase('playing', 'paused');
const isOpen = isInPhase('lobby', 'playing', 'paused');
const hasTasks = (panel: Panel) => isOpen(panel) && panel.review !== undefined;
const hasTeams = ({ game }: Panel): boolean => getGate(game).hasTeams === true;

const makeButtons = (panel: Panel, actions: readonly PanelAction[]): Button[] =>
  actions
    .filter(({ offered }) => offered(panel))
    .map(({ id, label, tone }) => ({ id: id(panel.game.id), label: say(label), tone }));

/** The panel's buttons, in order. At most twenty can be offered at a time. */
const PANEL_ACTIONS: readonly PanelAction[] = [
  {
    label: 'button-panel-start',
    tone: 'success',
    offered: isInLobby,
    id: (id) => makeControlId('panel-do', id, 'start'),
  },
  { label: 'button-panel-pause', offered: isInPhase('playing'), id: (id) => makeControlId('panel-ask', id, 'pause') },
  {
    label: 'button-panel-resume',
    tone: 'success',
    offered: isInPhase('paused'),
    id: (id) => makeControlId('panel-do', id, 'resume'),
  },
  {
    label: 'button-panel-queue',
    offered: (panel) => isUnderWay(panel) && hasTasks(panel),
    id: (id) => makeControlId('panel-queue', id),
  },
  {
    label: 'button-panel-place',
    offered: (panel) => isOpen(panel) && hasTeams(panel),
    id: (id) => makeControlId('place', id),
  },
  {
    label: 'button-panel-grant',
    offered: (panel) => isUnderWay(panel) && hasTasks(panel),
    id: (id) => makeControlId('panel-who', id, 'grant'),
  },
  { label: 'button-panel-move', offered: isUnderWay, id: (id) => makeControlId('panel-who', id, 'move') },
  { label: 'button-panel-undo', offered: isUnderWay, id: (id) => makeControlId('panel-who', id, 'undo') },
  {
    label: 'button-panel-task',
    offered: (panel) => isUnderWay(panel) && hasTasks(panel),
    id: (id) => makeControlId('panel-ask', id, 'square'),
  },
  {
    label: 'button-panel-task-or-stop',
    offered: (panel) => isInLobby(panel) && hasTasks(panel),
    id: (id) => makeControlId('panel-ask', id, 'square'),
  },
  { label: 'button-panel-starts', offered: isInLobby, id: (id) => makeControlId('panel-ask', id, 'starts') },
  { label: 'button-panel-ends', offered: isOpen, id: (id) => makeControlId('panel-ask', id, 'ends') },
  { label: 'button-panel-standings', offered: isUnderWay, id: (id) => makeControlId('panel-do', id, 'standings') },
  { label: 'button-panel-export', offered: () => true, id: (id) => makeControlId('panel-export', id) },
  { label: 'button-panel-more', offered: isOpen, id: (id) => makeControlId('panel-more', id) },
  { label: 'button-panel-end', tone: 'danger', offered: isOpen, id: (id) => makeControlId('panel-ask', id, 'end') },
  { label: 'button-panel-refresh', offered: isOpen, id: (id) => makeControlId('panel', id) },
];

/** The buttons behind More, of which at most five can be offered at a time. */
const MORE_ACTIONS: readonly PanelAction[] = [
  { label: 'button-panel-add-team', offered: hasTeams, id: (id) => makeControlId('panel-ask', id, 'add-team') },
  {
    label: 'button-panel-add-member',
    offered: (panel) => !hasTeams(panel),
    id: (id) => makeControlId('panel-ask', id, 'add-member'),
  },
  { label: 'button-panel-remove-member', offered: isOpen, id: (id) => makeControlId('panel-ask', id, 'remove-member') },
  { label: 'button-panel-review', offered: hasTasks, id: (id) => makeControlId('panel-ask', id, 'review') },
  { label: 'button-panel-sheet', offered: hasTasks, id: (id) => makeControlId('panel-ask', id, 'sheet') },
  { label: 'button-panel-back', offered: isOpen, id: (id) => makeControlId('panel', id) },
];
