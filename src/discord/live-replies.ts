import type { Actor } from '../app/actor.js';
import type { App } from '../app/app.js';
import type { Live } from '../app/model.js';
import { boardShown, pressedBoardOf, staysInPlace } from '../app/play/live-board.js';
import { ENGLISH } from '../views/catalogues.js';
import type { Message } from '../views/message.js';
import { messageIn } from '../views/message.js';
import { formerBoardMessage } from '../views/modes/turns/former-board.js';
import { TOKEN_LIFE } from './board-editor.js';
import type { Responder, Sent } from './responder.js';

/** Answers with a game's live board: where the old one is if that is still at the bottom, and otherwise below. */
export class LiveReplies {
  /** The last reply on its way, by game. An older board must not land on a newer one. */
  readonly #last = new Map<string, Promise<unknown>>();

  constructor(private readonly app: App) {}

  async send(responder: Responder, actor: Actor, message: Message, live: Live): Promise<void> {
    const send = () => this.#send(responder, actor, message, live);
    const sending = this.#last.get(live.gameId)?.then(send, send) ?? send();
    this.#last.set(live.gameId, sending);
    await sending.finally(() => this.#last.get(live.gameId) === sending && this.#last.delete(live.gameId));
  }

  async #send(responder: Responder, actor: Actor, message: Message, live: Live): Promise<void> {
    const { app } = this;
    const until = app.now() + TOKEN_LIFE;
    const posted = ({ id, path }: Sent) => ({
      messageId: id,
      events: live.events,
      webhook: { token: actor.token, message: path, until },
    });
    // Only the answer to a lobby's button stands apart, once the game has begun.
    const events = message.standsApart ? (live.began ?? live.since) : live.since;
    const pressed = responder.inPlace && actor.message ? { messageId: actor.message.id, events } : undefined;
    const inPlace = pressed !== undefined && staysInPlace(live, pressed, actor.message?.isPrivate ? {} : actor);

    // Where the bot may not post, this interaction may be the only way to reach the old board.
    const shrunk = pressed !== undefined && !inPlace && !actor.canPost;
    if (shrunk) {
      const former = await pressedBoardOf(app, live, pressed);
      await responder.send(messageIn(message.language ?? ENGLISH, () => formerBoardMessage(former)));
    }
    const sent = await (shrunk ? responder.add(message) : responder.send({ ...message, standsApart: !inPlace }));

    // An undisturbed roll ends here, with one request and no further write.
    if (!sent || (sent.id === live.messageId && actor.canPost)) return;
    await boardShown(app, live, { board: posted(sent), pressed, shrunk }).catch((error) =>
      app.log.warn({ err: error, gameId: live.gameId }, 'A board could not be noted'),
    );
  }
}
