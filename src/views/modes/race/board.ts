import type { EventSnapshot, RaceSnapshot, TeamView } from '../../../app/model.js';
import { compareStandings } from '../../../engine/game.js';
import { eventHeading, nextStep, rollButton, standingsButton } from '../../community/board.js';
import { makeControlId } from '../../controls.js';
import { say } from '../../language.js';
import type { Button, Message } from '../../message.js';
import { MAX_MESSAGE_LENGTH } from '../../message.js';
import { grid } from '../../play/grid.js';
import { withRecent } from '../../play/moves.js';
import { isSpoken, placeLine, playerName, tokenMarks, tokenOf, tokensIn } from '../../play/players.js';
import { inStyle } from '../../play/scene.js';
import { lines, literal } from '../../text.js';
import { taskTitle } from '../../titles.js';
import { racePicture } from './picture.js';
import { teamsButton } from './rosters.js';
import { swapButtons } from './swaps.js';
import { progressOf, taskLines } from './task.js';

export function raceBoard(snapshot: RaceSnapshot, lead?: string): Message {
  const { game, players, you } = snapshot;
  const [leader] = players.toSorted(compareStandings);
  const isBare = game.setup.board.squares.every(({ kind }) => kind === 'stop');
  const drawn = () => (isBare ? undefined : grid(game.setup.board, (you ?? leader)?.position, tokenMarks(players)));
  const text = (board?: string) => {
    const full = boardText(snapshot, lead, board);
    if (full.length <= MAX_MESSAGE_LENGTH) return full;
    // The Task button still shows them.
    const withoutTasks = players.map((team) => ({ ...team, shownTask: undefined }));
    return boardText({ ...snapshot, players: withoutTasks }, lead, board);
  };
  return {
    ...inStyle(game, text, drawn, () => racePicture(snapshot)),
    rows: [raceButtons(snapshot), [teamsButton(game)]],
  };
}

function boardText(snapshot: RaceSnapshot, lead?: string, board?: string): string {
  const { game, players } = snapshot;
  const ranked = players.toSorted(compareStandings);
  const heading = eventHeading(game, say('event-heading-teams', { teams: players.length }));
  const places = ranked.map((team, index) => withDoing(placeLine(team, index + 1, tokensIn(game)), team));
  const next = nextStep(snapshot, {
    tokens: tokenOf,
    invitation: game.options.event.signUp && !snapshot.you ? say('race-invitation') : undefined,
    holdUp: holdUpOf(snapshot),
  });
  return withRecent(snapshot, tokenOf, (moves) => lines(lead, heading, board, '', ...places, '', moves, next));
}

function withDoing(place: string, team: TeamView): string {
  const { task: state = 'none', status, shownTask } = team;
  if (status !== 'playing') return place;
  const progress = progressOf(team, shownTask);
  const task = shownTask ? literal(taskTitle(shownTask), 30, 3) : '';
  if (progress) return say('race-place-progress', { place, task, ...progress });
  if (state !== 'open') return say(state === 'none' ? 'race-place-to-roll' : 'race-place-waiting', { place });
  return shownTask ? say('race-place-doing', { place, task }) : say('race-place-on-task', { place });
}

function holdUpOf({ game, players, you }: RaceSnapshot): string | undefined {
  const team = players.find(({ seat }) => seat === you?.seat);
  const tokens = tokensIn(game);
  if (team?.task === 'submitted') return say('race-waiting-for-review', { who: playerName(team, tokens) });
  if (team?.task !== 'open') return undefined;
  if (!team.shownTask) return say('race-has-hidden-task', { who: playerName(team, tokens) });
  return lines(taskLines(team.position, team.shownTask, 300, isSpoken(game)), say('race-send-proof'));
}

export function raceButtons({ game, you, now }: EventSnapshot<'race'>): Button[] {
  if (game.state.phase === 'over') return [standingsButton(game)];
  return [
    ...((you?.task ?? 'none') === 'none' && you?.status !== 'finished' ? [rollButton(game)] : []),
    { id: makeControlId('task', game.id), label: say('button-race-task') },
    ...swapButtons(game, you, now),
    { id: makeControlId('picture', game.id), label: say('button-event-picture') },
  ];
}
