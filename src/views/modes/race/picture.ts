import type { GameView, Player, RaceSnapshot } from '../../../app/model.js';
import { compareStandings } from '../../../engine/game.js';
import type { Picture } from '../../picture.js';
import { boardPicture } from '../../play/scene.js';
import { withTasks } from '../../play/task-picture.js';

const MOST_TOKENS = 12;
const LEADERS = 5;

/** Who gets a token: everyone, or in a large field the leaders and the viewer. */
export function featuredIn({ state }: GameView, players: readonly Player[], you?: Player): readonly Player[] {
  if (state.seats <= MOST_TOKENS) return players;
  const leaders = players.toSorted(compareStandings).slice(0, LEADERS);
  return you && !leaders.some(({ seat }) => seat === you.seat) ? [...leaders, you] : leaders;
}

export function racePicture(snapshot: RaceSnapshot): Picture {
  const { game, players, you, tasks } = snapshot;
  return withTasks(boardPicture(snapshot, featuredIn(game, players, you)), tasks);
}
