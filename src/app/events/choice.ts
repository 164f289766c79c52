import { listOpenChoices } from '../../engine/choice.js';
import { isKind, type Player, type StoredGame } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import { toGameView } from '../play/view.js';
import type { OpenChoice } from './model.js';

/** What a seat has to pick from at a fork, if anything. It has the tasks that the ways lead to, unless they are hidden. */
export async function readOpenChoice(
  { races }: Queries,
  game: StoredGame,
  player: Player,
): Promise<OpenChoice | undefined> {
  const choices = listOpenChoices(game.setup, player);
  if (choices.length === 0 || game.state.phase === 'over') return undefined;
  const showsTasks = isKind(game, 'race') && !game.options.event.hidden;
  const ways = [];
  for (const choice of choices) {
    const hasTask = showsTasks && choice.steps[0]?.kind !== 'stay';
    ways.push({ ...choice, task: hasTask ? await races.getTask(game.id, choice.to) : undefined });
  }
  return { game: toGameView(game), player, ways };
}
