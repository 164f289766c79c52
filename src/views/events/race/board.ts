import type {
  EventSnapshot,
  GameView,
  LiveStandings,
  Player,
  RaceSnapshot,
  SoloSnapshot,
  Task,
  TeamView,
} from '../../../app/model.js';
import { hasNoDie, sortByStanding } from '../../../engine/game.js';
import { hasTask } from '../../../engine/task-state.js';
import { makeControlId } from '../../controls.js';
import { say } from '../../language.js';
import { type Button, MAX_MESSAGE_LENGTH, type Message } from '../../message.js';
import type { Picture } from '../../picture.js';
import { drawEmojiGrid, makeTrailMarks } from '../../play/grid.js';
import { withRecentMoves } from '../../play/narration.js';
import { makeBoardPicture, renderInStyle, withTasks } from '../../play/pictures.js';
import {
  chooseTokens,
  formatBoldName,
  formatPlace,
  formatPlayer,
  getNoToken,
  getTokenEmoji,
  isSpoken,
  makeTokenMarks,
  type Tokens,
} from '../../play/players.js';
import { escapeText, joinLines } from '../../text.js';
import { getTaskTitle } from '../../titles.js';
import {
  describeNextStep,
  formatEventHeading,
  makeLivePicture,
  makeRollButton,
  makeStandingsButton,
  pickFeatured,
  renderFieldBoard,
} from '../board.js';
import { makeTeamsButton } from './rosters.js';
import { makeSkipAndRerollButtons } from './skips.js';
import { formatTaskLines, getProgress } from './tasks.js';

// A running race: its board for teams or solo players, its live standings, and its picture.

export function renderTeamBoard(snapshot: RaceSnapshot, lead?: string): Message {
  const { game, players, you } = snapshot;
  const [leader] = sortByStanding(game.setup, players);
  const { squares, paths } = game.setup.board;
  const isBare = !paths && squares.every(({ kind }) => kind === 'stop');
  const drawGrid = () =>
    isBare
      ? undefined
      : drawEmojiGrid(
          game.setup.board,
          (you ?? leader)?.position,
          new Map([...makeTrailMarks(snapshot.recent), ...makeTokenMarks(players)]),
        );
  const buildText = (board?: string) => {
    const full = formatBoard(snapshot, lead, board);
    if (full.length <= MAX_MESSAGE_LENGTH) return full;
    // Too long with the tasks, which the Task button still shows.
    const withoutTasks = players.map((team) => ({ ...team, shownTask: undefined }));
    return formatBoard({ ...snapshot, players: withoutTasks }, lead, board);
  };
  return {
    ...renderInStyle(game, buildText, drawGrid, () => makeRacePicture(snapshot)),
    rows: [makeRaceButtons(snapshot), [makeTeamsButton(game)]],
  };
}

function formatBoard(snapshot: RaceSnapshot, lead?: string, board?: string): string {
  const { game, players } = snapshot;
  const ranked = sortByStanding(game.setup, players);
  const heading = formatEventHeading(game, say('event-heading-teams', { teams: players.length }));
  const places = ranked.map((team, index) =>
    withActivity(game, formatPlace(game.setup, team, index + 1, chooseTokens(game)), team),
  );
  const next = describeNextStep(snapshot, {
    tokens: getTokenEmoji,
    invitation: game.options.event.signUp && !snapshot.you && !snapshot.acted ? say('race-invitation') : undefined,
    holdUp: describeTeamHoldUp(snapshot),
  });
  return withRecentMoves(snapshot, getTokenEmoji, (moves) =>
    joinLines(lead, heading, board, '', ...places, '', moves, next),
  );
}

const withNoTask = ({ setup }: GameView, place: string, { thrown }: Player) =>
  say(thrown ? 'race-place-to-pick' : hasNoDie(setup) ? 'race-place-to-move' : 'race-place-to-roll', { place });

function withActivity(game: GameView, place: string, team: TeamView): string {
  const { task: state = 'none', status, shownTask } = team;
  if (status !== 'playing') return place;
  const progress = getProgress(team, shownTask);
  const task = shownTask ? escapeText(getTaskTitle(shownTask), 30, 3) : '';
  if (progress) return say('race-place-progress', { place, task, ...progress });
  if (state !== 'open') return state === 'none' ? withNoTask(game, place, team) : say('race-place-waiting', { place });
  return shownTask ? say('race-place-doing', { place, task }) : say('race-place-on-task', { place });
}

function describeTeamHoldUp({ game, players, you }: RaceSnapshot): string | undefined {
  const team = players.find(({ seat }) => seat === you?.seat);
  const tokens = chooseTokens(game);
  if (team?.task === 'submitted') return say('race-waiting-for-review', { who: formatPlayer(team, tokens) });
  if (team?.task !== 'open') return undefined;
  if (!team.shownTask) return say('race-has-hidden-task', { who: formatPlayer(team, tokens) });
  return joinLines(formatTaskLines(team.position, team.shownTask, 300, isSpoken(game), team), say('race-send-proof'));
}

export function makeRaceButtons({ game, you, now }: EventSnapshot<'race'>): Button[] {
  if (game.state.phase === 'over') return [makeStandingsButton(game)];
  return [
    ...(!hasTask(you) && you?.status !== 'finished' && !you?.thrown ? [makeRollButton(game)] : []),
    { id: makeControlId('task', game.id), label: say('button-race-task') },
    ...makeSkipAndRerollButtons(game, you, now),
    { id: makeControlId('picture', game.id), label: say('button-event-picture') },
  ];
}

export function renderSoloBoard(snapshot: SoloSnapshot, lead?: string): Message {
  const { game } = snapshot;
  const next = describeNextStep(snapshot, {
    tokens: getNoToken,
    invitation: snapshot.acted || snapshot.you ? undefined : say('event-roll-to-join'),
    holdUp: describeSoloHoldUp(snapshot),
  });
  const more = game.state.phase === 'over' ? [] : [[makeStandingsButton(game)]];
  return { ...renderFieldBoard(snapshot, lead, next), rows: [makeRaceButtons(snapshot), ...more] };
}

function describeSoloHoldUp({ game, you, shownTask }: SoloSnapshot): string | undefined {
  const progress = you && getProgress(you, shownTask);
  if (progress && (progress.done || you.task === 'submitted'))
    return say('race-has-progress', { who: formatBoldName(you.holder), ...progress });
  if (you?.task === 'submitted') return say('race-waiting-for-review', { who: formatBoldName(you.holder) });
  if (you?.task !== 'open') return undefined;
  if (!shownTask) return say('race-has-hidden-task', { who: formatBoldName(you.holder) });
  return joinLines(formatTaskLines(you.position, shownTask, 300, isSpoken(game), you), say('race-send-proof'));
}

export function renderLiveRace(standings: LiveStandings, tokens: Tokens): { places: string; pictures?: Picture[] } {
  const { game, items, first, tasks = {}, drawn } = standings;
  const over = game.state.phase === 'over';
  const places = items.map((team, index) => {
    const place = formatPlace(game.setup, team, first + index, chooseTokens(game, tokens));
    return over ? place : withTask(game, place, team, drawn?.[team.seat] ?? tasks[team.position]);
  });
  return { places: places.join('\n'), pictures: isSpoken(game) ? undefined : [makeLivePicture(standings)] };
}

function withTask(game: GameView, place: string, team: Player, task: Task | undefined): string {
  const { status, task: state = 'none' } = team;
  if (status !== 'playing') return place;
  if (state === 'none') return withNoTask(game, place, team);
  if (!task) return say(state === 'submitted' ? 'race-place-waiting' : 'race-place-on-task', { place });
  const values = { place, state, task: escapeText(getTaskTitle(task), 30, 3) };
  const progress = getProgress(team, task);
  return progress ? say('race-place-task-progress', { ...values, ...progress }) : say('race-place-task', values);
}

export function makeRacePicture(snapshot: RaceSnapshot): Picture {
  const { game, players, you, tasks } = snapshot;
  return withTasks(makeBoardPicture(snapshot, pickFeatured(game, players, you)), tasks);
}
