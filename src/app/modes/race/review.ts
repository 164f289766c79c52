import { isLink } from '../../../boards/design.js';
import { seatOf } from '../../../engine/game.js';
import { isRefusal } from '../../../engine/refusal.js';
import type { LoadedGame, Proof, ProofFile } from '../../../store/model.js';
import type { Queries } from '../../../store/store.js';
import type { Actor, App } from '../../app.js';
import type { Edit } from '../../change/game-change.js';
import { changeGame, type Outcome } from '../../change/run.js';
import { changeEvent, findEvent } from '../../community/find.js';
import { refuseOutsideHours } from '../../community/mode.js';
import type { Dossier, Queue } from '../../community/model.js';
import type { Attachment, Refusal } from '../../model.js';
import { visibleGame } from '../../play/look.js';
import { teamOf, teamsOf } from './teams.js';

/** All the pictures of one proof go into one message. */
const ROOM = 10 * 2 ** 20;
const PICTURE = /\.(png|jpe?g|gif|webp)$/i;

export interface Submission {
  readonly pictures: readonly Attachment[];
  readonly link?: string;
  readonly note?: string;
}

/** The pictures are copied at once, because Discord's links to them expire. */
export async function submit(app: App, actor: Actor, { pictures, link, note }: Submission): Outcome {
  const seen = await visibleGame(app.store.read, actor);
  const team = isRefusal(seen) ? seen : await teamOf(app.store.read, seen, actor);
  if (isRefusal(team)) return team;
  if (pictures.length === 0 && !link && !note) return { refused: 'empty-proof' };
  if (link && !isLink(link)) return { refused: 'bad-link' };
  const files = await download(pictures);
  if (isRefusal(files)) return files;
  return changeGame(app, actor, undefined, async (edit) => {
    const { queries, game } = edit;
    const seat = await teamOf(queries, game, actor);
    if (isRefusal(seat)) return seat;
    const refusal = refuseOutsideHours(edit) ?? edit.act({ type: 'submitted', seat }, actor.userId);
    if (refusal) return refusal;
    const { interactionId: id, userId } = actor;
    const undecided = { status: 'waiting', reviewerId: null, reason: null, messageId: null } as const;
    await queries.proofs.add(
      {
        id,
        gameId: game.id,
        number: game.state.events,
        seat,
        square: seatOf(game, seat).position,
        userId,
        link: link ?? null,
        note: note ?? null,
        ...undecided,
      },
      files,
    );
    showReviewers(edit, id);
    return undefined;
  });
}

async function download(pictures: readonly Attachment[]): Promise<ProofFile[] | Refusal> {
  const files: ProofFile[] = [];
  let room = ROOM;
  for (const picture of pictures) {
    const [ending] = picture.name.match(PICTURE) ?? [];
    if (!ending) return { refused: 'not-a-picture' };
    const data = await picture.download(room);
    if (isRefusal(data)) return data.refused === 'file-too-big' ? { ...data, limit: ROOM } : data;
    files.push({ name: `proof-${files.length + 1}${ending.toLowerCase()}`, data });
    room -= data.length;
  }
  return files;
}

const showReviewers = (edit: Edit, proofId: string) =>
  edit.announce({ kind: 'proof', proofId }, edit.game.options.event?.reviewChannelId);

/** Proof for a task that the team no longer has. */
export async function voidProof(edit: Edit, seat: number): Promise<void> {
  const {
    queries: { proofs },
    game,
  } = edit;
  for (const { id } of (await proofs.ofGame(game.id, 'waiting')).filter((proof) => proof.seat === seat)) {
    await proofs.amend(id, { status: 'void' });
    showReviewers(edit, id);
  }
}

export async function dossierOf(
  queries: Queries,
  game: LoadedGame,
  proof: Proof,
  withFiles: boolean,
): Promise<Dossier> {
  return {
    game,
    proof,
    task: await queries.races.task(game.id, proof.square),
    files: withFiles ? await queries.proofs.files(proof.id) : undefined,
  };
}

export async function openProof(
  { store: { read } }: App,
  actor: Actor,
  proofId: string,
  withFiles: boolean,
): Promise<Dossier | Refusal> {
  const proof = await read.proofs.byId(proofId);
  const game = proof && (await findEvent(read, actor, proof.gameId));
  return !proof || !game || isRefusal(game) ? { refused: 'stale' } : dossierOf(read, game, proof, withFiles);
}

export async function queue({ store: { read } }: App, actor: Actor): Promise<Queue | Refusal> {
  const game = await findEvent(read, actor);
  if (isRefusal(game)) return game;
  return game.setup.mode.kind === 'race'
    ? { game, waiting: await read.proofs.ofGame(game.id, 'waiting') }
    : { refused: 'no-race' };
}

/** Approves proof, or with a reason rejects it. Of two reviewers at once, the second finds it decided. */
export async function decide(app: App, actor: Actor, proofId: string, reason?: string): Promise<Dossier | Refusal> {
  const found = await app.store.read.proofs.byId(proofId);
  // Read before the commit: a failure after it would be taken to mean that nothing changed.
  let decided: Dossier | undefined;
  const outcome = await changeEvent(app, actor, found?.gameId ?? '', async (edit) => {
    const { queries, game } = edit;
    const { seat, status, userId } = (await queries.proofs.byId(proofId)) as Proof;
    if (status !== 'waiting') return { refused: 'decided' };
    const teams = await teamsOf(queries, game.id, actor);
    const own = userId === actor.userId || (teams !== 'removed' && teams.includes(seat));
    if (own && !game.options.event?.selfReview) return { refused: 'own-team' };
    const type = reason === undefined ? 'approved' : 'rejected';
    const refusal = edit.act({ type, seat }, actor.userId);
    if (refusal) return refusal;
    await queries.proofs.amend(proofId, { status: type, reviewerId: actor.userId, reason: reason ?? null });
    showReviewers(edit, proofId);
    edit.announce({ kind: 'decision', proofId }, (await queries.races.teams(game.id))[seat]?.channelId ?? undefined);
    decided = await dossierOf(queries, game, (await queries.proofs.byId(proofId)) as Proof, false);
    return undefined;
  });
  return isRefusal(outcome) ? outcome : (decided ?? openProof(app, actor, proofId, false));
}
