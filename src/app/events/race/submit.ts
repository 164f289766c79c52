import { subtle } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { isLink } from '../../../boards/design.js';
import { earnsMoves } from '../../../engine/game.js';
import { isRefusal } from '../../../engine/refusal.js';
import { hasTask } from '../../../engine/task-state.js';
import { getTally, listOptions, type Option, type Task } from '../../../engine/tasks.js';
import type { Player, StoredGame } from '../../../store/model/game.js';
import type { SubmissionFile } from '../../../store/model/race.js';
import { toNameKey } from '../../../store/queries/boards.js';
import type { Queries } from '../../../store/store.js';
import type { Actor, Attachment } from '../../actor.js';
import type { App } from '../../app.js';
import { changeGame } from '../../play/transaction.js';
import type { Refusal } from '../../refusal.js';
import { runSlice } from '../../slices.js';
import { HOUR } from '../../time.js';
import { MAX_FILE_BYTES, MAX_MESSAGE_BYTES } from '../../upload-limits.js';
import { readOpenChoice } from '../mode.js';
import type { EventSnapshot } from '../model.js';
import { refuseOutsideHours } from '../schedule.js';
import { loadAssignedTask, makeApproval } from './assignments.js';
import { findPlayersRace, restrictToRace } from './find.js';
import type { Receipt } from './model.js';
import { findActingTeam, findTeam } from './teams.js';

// The use case for sending proof.

/** The most that one server's races may store at once. */
export const MAX_SERVER_BYTES = 250 * 2 ** 20;
const LARGE_BYTES = 2 ** 20;
const PICTURE_EXTENSION = /\.(png|jpe?g|gif|webp)$/i;

export interface Evidence {
  readonly pictures: readonly Attachment[];
  readonly link?: string;
  /** The Discord attachment that `link` points to, if any. */
  readonly linked?: Attachment;
  readonly note?: string;
  /** Which of the square's tasks it is for: its number in their list, or its title. */
  readonly task?: string;
  /** How many squares it has earned. */
  readonly squares?: number;
}

/** Proof that waits for its sender to answer a question. */
interface HeldProof extends Evidence {
  readonly userId: string;
  /** The team's `since`, so that a late answer cannot give the proof to another square. */
  readonly moment: number;
  readonly taskId?: number;
}

/** Discord's links to the pictures outlast this. After a restart the member is asked to send the proof again. */
const heldProofs = new LRUCache<string, HeldProof>({ max: 1000, ttl: HOUR });

/** Sends a proof that `submit` had a question about. */
export async function completeProof(
  app: App,
  actor: Actor,
  proofId: string,
  answer: Pick<HeldProof, 'taskId' | 'squares'>,
): Promise<Receipt | Refusal> {
  const held = heldProofs.get(proofId);
  if (held?.userId !== actor.userId) return { refused: 'proof-forgotten' };
  heldProofs.delete(proofId);
  const receipt = await submit(app, actor, { ...held, ...answer });
  if (isRefusal(receipt) && !('proofId' in receipt)) heldProofs.set(proofId, held);
  return receipt;
}

/** The tasks that a team can still send proof for. */
async function listOpenOptions(
  queries: Queries,
  game: StoredGame<'race'>,
  team: Player,
  task: Task,
): Promise<Option[]> {
  const sent = team.waiting ? await queries.submissions.listForSeats(game.id, [team.seat]) : [];
  const countWaiting = (id: number) =>
    sent.filter(({ number, taskId }) => taskId === id && team.waiting?.includes(number)).length;
  return listOptions(task).filter(({ id, count = 1 }) => getTally(team, id) + countWaiting(id) < count);
}

/** Finds the task that a proof is for, or holds the proof and asks for what it does not say. */
async function findProofTask(
  queries: Queries,
  game: StoredGame<'race'>,
  team: Player,
  actor: Actor,
  evidence: Evidence & Partial<HeldProof>,
): Promise<{ option?: Option; choice?: true; squares?: number } | Refusal> {
  const { moment = team.since, taskId, squares } = evidence;
  if (moment !== team.since) return { refused: 'stale' };
  if (squares !== undefined && !earnsMoves(game.setup)) return { refused: 'squares-not-earned' };
  const task = hasTask(team) ? await loadAssignedTask(queries, game, team) : undefined;
  if (!task) return {};

  const all = listOptions(task);
  const options = task.options ? await listOpenOptions(queries, game, team, task) : all;
  if (options.length === 0) return { refused: 'enough-waiting' };
  const typed = evidence.task?.trim();
  const isNamed = ({ id, title }: Option) =>
    taskId === undefined
      ? all[Number(typed) - 1]?.id === id || toNameKey(title) === toNameKey(typed ?? '')
      : id === taskId;
  const isObvious = all.length === 1 || (options.length === 1 && !typed && taskId === undefined);
  const [option, another] = isObvious ? options : options.filter(isNamed);

  const proofId = actor.interactionId;
  const hold = () => heldProofs.set(proofId, { ...evidence, userId: actor.userId, moment });
  if (!option || another) return hold() && { refused: 'which-task', proofId, options, typed };
  const most = game.setup.die.length;
  if (earnsMoves(game.setup) && !(squares && squares <= most))
    return hold() && { refused: 'how-many-squares', proofId, most, isTooMany: squares !== undefined };
  return { option, choice: task.options && true, squares };
}

/** The tasks that a member's proof can be for, each with its number in the square's list. */
export async function suggestTasks(
  { store: { read } }: App,
  actor: Actor,
): Promise<{ number: number; title: string }[]> {
  const game = await findPlayersRace(read, actor);
  const team = isRefusal(game) ? game : await findTeam(read, game, actor);
  if (isRefusal(game) || isRefusal(team) || !hasTask(team)) return [];
  const task = await loadAssignedTask(read, game, team);
  if (!task) return [];
  const ids = listOptions(task).map(({ id }) => id);
  return (await listOpenOptions(read, game, team, task)).map(({ id, title }) => ({
    number: ids.indexOf(id) + 1,
    title,
  }));
}

/** Sends proof for the team's task. Pictures are downloaded at once, because Discord's links to them expire. */
export async function submit(app: App, actor: Actor, evidence: Evidence): Promise<Receipt | Refusal> {
  const { pictures, link, linked, note } = evidence;
  const race = await findPlayersRace(app.store.read, actor);
  if (isRefusal(race)) return race;
  if (race.endedAt !== null) return { refused: 'event-is-over', title: race.options.event.title };
  const member = await findTeam(app.store.read, race, actor);
  if (isRefusal(member)) return member;
  if (pictures.length === 0 && !link && !note) return { refused: 'empty-submission' };
  if (link && !isLink(link)) return { refused: 'bad-link' };
  // Asked before the pictures are fetched, and checked again in the transaction.
  const question = await findProofTask(app.store.read, race, member, actor, evidence);
  if (isRefusal(question)) return question;
  const attached = await download(pictures, []);
  if (isRefusal(attached)) return attached;
  const withLinked = linked ? await download([linked], attached) : attached;
  // A link that has expired for the bot may still open for a reviewer, since Discord's apps renew it.
  const files = isRefusal(withLinked) ? attached : withLinked;
  const bytes = files.reduce((sum, { data }) => sum + data.length, 0);
  const pictureHashes = (await Promise.all(files.map(hashPicture))).join(' ') || null;
  const { reviewChannelId, trust } = race.options.event;
  const blocked = !trust && reviewChannelId && (await app.store.read.announcements.isParkedIn(reviewChannelId));

  const save = () =>
    changeGame(
      app,
      actor,
      race.id,
      restrictToRace(async (change) => {
        const { queries, game } = change;
        const team = refuseOutsideHours(change) ?? (await findActingTeam(change, actor));
        if (isRefusal(team)) return team;
        const way = await readOpenChoice(queries, game, team);
        if (way) return { refused: 'way-first', choice: way };

        if (bytes > 0 && bytes + (await queries.submissions.sumBytes(game.guildId ?? '')) > MAX_SERVER_BYTES)
          return { refused: 'no-room-for-pictures' };
        const named = await findProofTask(queries, game, team, actor, evidence);
        if (isRefusal(named)) return named;
        const { option, choice, squares } = named;
        const submission = {
          id: actor.interactionId,
          gameId: game.id,
          number: game.state.events + 1,
          seat: team.seat,
          square: team.position,
          userId: actor.userId,
          link: link ?? null,
          note: note ?? null,
          reason: null,
          messageId: null,
          formerChannelId: null,
          taskTitle: option?.title ?? null,
          taskId: option?.id ?? 0,
          squares: squares ?? null,
          pictureHashes,
          approved: 0,
        };
        const refusal = await change.act(
          { type: 'submitted', seat: team.seat, needs: option?.count, option: option?.id, choice, squares },
          { by: actor },
        );
        if (refusal) return refusal;
        await queries.submissions.add(submission, files);
        if (!trust) return undefined;
        const approval = await makeApproval(change, submission);
        return isRefusal(approval) ? approval : change.act(approval);
      }),
    );
  const isLarge = bytes > LARGE_BYTES;
  const changed = await (isLarge ? runSlice(save) : save());
  if (isRefusal(changed)) return changed;
  if (isLarge)
    await runSlice(() => app.store.checkpoint()).catch((err) => app.log.warn({ err }, 'A checkpoint failed'));
  return {
    deadLink: isRefusal(withLinked),
    blockedChannelId: blocked ? reviewChannelId : undefined,
    counted: trust ? (changed as EventSnapshot<'race'>) : undefined,
  };
}

/** The asynchronous digest runs outside the main thread. */
const hashPicture = async ({ data }: SubmissionFile) =>
  Buffer.from(await subtle.digest('SHA-256', data as Uint8Array<ArrayBuffer>)).toString('hex', 0, 12);

async function download(
  pictures: readonly Attachment[],
  earlier: readonly SubmissionFile[],
): Promise<SubmissionFile[] | Refusal> {
  const files = [...earlier];
  // They all go on the one message that has the reviewer's buttons.
  let room = files.reduce((left, { data }) => left - data.length, MAX_MESSAGE_BYTES);
  for (const picture of pictures) {
    const [ending] = picture.name.match(PICTURE_EXTENSION) ?? [];
    if (!ending) return { refused: 'not-a-picture' };
    const data = await picture.download(Math.min(room, MAX_FILE_BYTES));
    if (isRefusal(data)) return data.refused === 'file-too-big' ? { refused: 'pictures-too-big' } : data;
    files.push({ name: `proof-${files.length + 1}${ending.toLowerCase()}`, data });
    room -= data.length;
  }
  return files;
}
