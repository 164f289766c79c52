import { isLink } from '../../../boards/design.js';
import { isRefusal } from '../../../engine/refusal.js';
import type { SubmissionFile } from '../../../store/model/race.js';
import type { Actor, Attachment } from '../../actor.js';
import type { App } from '../../app.js';
import { changeGame } from '../../change/run.js';
import { refuseOutsideHours } from '../../community/schedule.js';
import type { Refusal } from '../../refusal.js';
import { inSlice } from '../../slices.js';
import { inRace, playersRace } from './find.js';
import type { Receipt } from './model.js';
import { actingTeam, teamOf } from './teams.js';

/** All the pictures of one submission go into one message. */
const ROOM = 10 * 2 ** 20;
/** What one server's races may keep at a time. Two races of twelve teams need less. */
export const SERVER_ROOM = 250 * 2 ** 20;
const LARGE = 2 ** 20;
const PICTURE = /\.(png|jpe?g|gif|webp)$/i;

export interface Evidence {
  readonly pictures: readonly Attachment[];
  readonly link?: string;
  /** The picture on Discord that the link leads to. */
  readonly linked?: Attachment;
  readonly note?: string;
}

/** The pictures are copied at once, because Discord's links to them expire. */
export async function submit(
  app: App,
  actor: Actor,
  { pictures, link, linked, note }: Evidence,
): Promise<Receipt | Refusal> {
  const race = await playersRace(app.store.read, actor);
  if (isRefusal(race)) return race;
  if (race.endedAt !== null) return { refused: 'event-is-over', title: race.options.event.title };
  const member = await teamOf(app.store.read, race, actor);
  if (isRefusal(member)) return member;
  if (pictures.length === 0 && !link && !note) return { refused: 'empty-submission' };
  if (link && !isLink(link)) return { refused: 'bad-link' };
  const attached = await download(pictures, []);
  if (isRefusal(attached)) return attached;
  const withLinked = linked ? await download([linked], attached) : attached;
  // A link that has expired for the bot may still open for a reviewer, since Discord's own apps renew it.
  const files = isRefusal(withLinked) ? attached : withLinked;
  const bytes = files.reduce((sum, { data }) => sum + data.length, 0);
  const { reviewChannelId } = race.options.event;
  const blocked = await app.store.read.announcements.isParkedIn(reviewChannelId);

  const save = () =>
    changeGame(
      app,
      actor,
      race.id,
      inRace(async (change) => {
        const { queries, game } = change;
        const team = refuseOutsideHours(change) ?? (await actingTeam(change, actor));
        if (isRefusal(team)) return team;

        if (bytes > 0 && bytes + (await queries.submissions.bytesIn(game.guildId ?? '')) > SERVER_ROOM)
          return { refused: 'no-room-for-pictures' };
        const task = await queries.races.task(game.id, team.position);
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
          taskTitle: task?.title ?? null,
        };
        const refusal = await change.act({ type: 'submitted', seat: team.seat, needs: task?.count }, { by: actor });
        if (!refusal) await queries.submissions.add(submission, files);
        return refusal;
      }),
    );
  const isLarge = bytes > LARGE;
  const changed = await (isLarge ? inSlice(save) : save());
  if (isRefusal(changed)) return changed;
  if (isLarge) await inSlice(() => app.store.checkpoint()).catch((err) => app.log.warn({ err }, 'A checkpoint failed'));
  return { deadLink: isRefusal(withLinked), blockedChannelId: blocked ? reviewChannelId : undefined };
}

async function download(
  pictures: readonly Attachment[],
  earlier: readonly SubmissionFile[],
): Promise<SubmissionFile[] | Refusal> {
  const files = [...earlier];
  let room = files.reduce((left, { data }) => left - data.length, ROOM);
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
