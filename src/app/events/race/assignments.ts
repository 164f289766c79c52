import type { ProofEvent } from '../../../engine/events.js';
import { isWonOnPoints } from '../../../engine/game.js';
import {
  assignTask,
  countNeeded,
  countPoints,
  findPool,
  listDone,
  listOptions,
  listPossible,
  type Option,
  type Pool,
  type Progress,
  type Task,
  withIds,
  withTally,
} from '../../../engine/tasks.js';
import { deriveDraw } from '../../../records/seal.js';
import type { Player, StoredGame } from '../../../store/model/game.js';
import type { Submission } from '../../../store/model/race.js';
import type { Queries } from '../../../store/store.js';
import type { GameChange } from '../../play/change.js';
import type { Refusal } from '../../refusal.js';

// What a team has to do on its square, and what a proof does for that. The engine knows no tasks, so these turn a task
// into the numbers that its actions take.

/** Names a task, so that it rewards no team twice. The tasks that a square with a reward draws share that reward. */
function toClaim(stored: Task | undefined, { position, drawn }: Progress & { position: number }, id: number): string {
  if (!drawn) return `${position}.${id}`;
  return stored?.reward ? `${position}` : `pool ${drawn.pool}.${id}`;
}

/** A team's task, with what it drew in place of a draw, and without the rewards that it can no longer get. */
export async function loadAssignedTask(
  { races, seats }: Queries,
  game: StoredGame,
  team: Progress & Pick<Player, 'position' | 'claims'>,
): Promise<Task | undefined> {
  const stored = await races.getTask(game.id, team.position);
  const task = stored && assignTask(stored, stored.draw && (await races.listPools(game.id)), team);
  const options = task ? listOptions(task) : [];
  if (!task || !options.some(({ reward }) => reward)) return task;
  const everyone = options.some(({ reward }) => reward?.firstOnly) ? await seats.listAll(game) : [];
  const [first, ...others] = options.map(({ reward, ...option }) => {
    const claim = toClaim(stored, team, option.id);
    const isTaken = (reward?.firstOnly ? everyone : [team]).some(({ claims }) => claims?.includes(claim));
    return { ...option, reward: isTaken ? undefined : reward };
  });
  return { ...task, reward: first?.reward, ...(task.options && { options: others }) };
}

const findOption = (options: readonly Option[], id: number) => options.find((option) => option.id === id);

/** The lowest id that no proof in this race names. A new task takes such an id, so that it inherits nothing. */
export async function findUnusedTaskId({ submissions }: Queries, gameId: string): Promise<number> {
  return (await submissions.listForGame(gameId)).reduce((first, { taskId }) => Math.max(first, taskId + 1), 0);
}

/** The one task that a proof is for, as it is now. */
export async function loadProofTask(
  { races }: Queries,
  game: StoredGame,
  { square, taskId }: Submission,
): Promise<Option | undefined> {
  const task = await races.getTask(game.id, square);
  return task && findOption(listPossible(task, task.draw && (await races.listPools(game.id))), taskId);
}

/** Where points decide, a task that states none gives one. */
export const getUsualPoints = ({ setup }: Pick<StoredGame, 'setup'>): number => Number(isWonOnPoints(setup));

/** The points that a team has yet to get for this progress. */
const countNewPoints = (game: StoredGame, task: Task, team: Player) =>
  Math.max(0, countPoints(task, team, getUsualPoints(game)) - (team.scored ?? 0));

/** The action that approves a waiting proof. `all` completes its task. */
export async function makeApproval(
  { queries, game }: GameChange<'race'>,
  { seat, number, square, taskId, squares }: Submission,
  credit: number | 'all' = 1,
): Promise<(ProofEvent & { credit: number }) | Refusal> {
  const team = await queries.seats.get(game, seat);
  const task = (await loadAssignedTask(queries, game, team)) ?? { title: '' };
  const option = findOption(listOptions(task), taskId);
  if (!option) return { refused: 'decided' };
  const { id, count: needs = 1 } = option;
  const afterwards = withTally(team, id, needs);
  return {
    type: 'approved',
    seat,
    proof: number,
    option: id,
    needs,
    credit: credit === 'all' ? needs : credit,
    left: Math.max(0, countNeeded(task) - listDone(task, afterwards).length),
    points: countNewPoints(game, task, afterwards),
    squares: squares ?? undefined,
    ...(option.reward && {
      reward: option.reward,
      claim: toClaim(await queries.races.getTask(game.id, square), team, id),
    }),
  };
}

/** Draws a team's tasks if it lacks them, frees it if nothing is left to do, and withdraws proof whose task is gone. */
export async function settleTask(change: GameChange<'race'>, { seat, position }: Player): Promise<void> {
  const { queries, game } = change;
  const stored = await queries.races.getTask(game.id, position);
  const pools = stored?.draw && (await queries.races.listPools(game.id));
  if (stored) await drawMissing(change, seat, stored, pools);
  const team = await change.getPlayer(seat);
  const task = stored && assignTask(stored, pools, team);
  // `draw` is still there only if the pool is empty, and such a square has no task.
  if (!task || task.draw || listDone(task, team).length >= countNeeded(task))
    await change.act({ type: 'waived', seat, points: task && countNewPoints(game, task, team) });
  // Only a moderator's change can take a task away.
  else if (change.formerContents) await withdrawOrphanedProof(change, team, task);
}

async function withdrawOrphanedProof(change: GameChange<'race'>, { seat, waiting }: Player, task: Task): Promise<void> {
  if (!waiting) return;
  for (const { number: proof, taskId } of await change.queries.submissions.listForSeats(change.game.id, [seat]))
    if (waiting.includes(proof) && !findOption(listOptions(task), taskId))
      await change.act({ type: 'rejected', seat, proof, withdrawn: true });
}

/** A team draws on arrival. After a corrected sheet it draws in place of tasks that are gone, or if it needs more. */
async function drawMissing(
  change: GameChange<'race'>,
  seat: number,
  task: Task,
  pools: readonly Pool[] | undefined,
): Promise<void> {
  const { game } = change;
  const pool = findPool(task, pools);
  if (!task.draw || !pool?.tasks.length) return;
  const team = await change.getPlayer(seat);
  const kept = listOptions(assignTask(task, pools, team)).map(({ id }) => id);
  if (kept.length === team.drawn?.tasks.length && kept.length >= countNeeded(task)) return;
  const ids = new Set(withIds(pool.tasks).map(({ id }) => id));
  const size = Math.max(...ids) + 1;
  const draw = { pool: pool.id, size, retired: [...new Array(size).keys()].filter((id) => !ids.has(id)), kept };
  const entropy = game.lastInteraction;
  const tasks = deriveDraw(game.secret, game.state.events + 1, entropy, team, draw, task.draw.amount - kept.length);
  if (tasks.length > 0) await change.act({ type: 'drew', seat, ...draw, tasks, entropy });
}
