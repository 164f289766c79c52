import { getGate } from '../../engine/decide.js';
import type { CommunityEvent } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import { viewOf } from '../play/view.js';
import type { EndingAct, EndQuestion } from './model.js';

/** Asks about an event that has just been ended on trial. Being a refusal, the question takes that back. */
export async function endQuestion({ seats }: Queries, game: CommunityEvent, act?: EndingAct): Promise<EndQuestion> {
  const { winner } = game.state;
  const teams = getGate(game).hasTasks ? await seats.all(game) : [];
  return {
    refused: 'confirm-end',
    game: viewOf(game),
    act,
    winner: winner === null ? undefined : await seats.get(game, winner),
    unreviewed: teams
      .filter(({ task, status }) => task === 'submitted' && status === 'playing')
      .reduce((sum, { waiting }) => sum + (waiting?.length ?? 1), 0),
  };
}
