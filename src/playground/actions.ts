import * as z from 'zod';
import type { Answer } from '../simulator/interactions.js';
import { NotPossible, type Visitor } from '../simulator/visitor.js';
import type { Action, Modal, Result, Value } from './page/protocol.js';

const file = z.object({ name: z.string(), type: z.string(), base64: z.string() });
const values = z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), file]));
const actionSchema: z.ZodType<Action> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('command'), name: z.string(), values }),
  z.object({ kind: z.literal('say'), text: z.string() }),
  z.object({ kind: z.literal('complete'), name: z.string(), option: z.string(), typed: z.string() }),
  z.object({
    kind: z.literal('click'),
    message: z.string(),
    control: z.string(),
    choice: z.union([z.string(), z.array(z.string())]).optional(),
  }),
  z.object({ kind: z.literal('submit'), modal: z.string(), values }),
]);

const decodeFiles = (given: Record<string, Value>) =>
  Object.fromEntries(
    Object.entries(given).map(([name, value]) => [
      name,
      typeof value === 'object'
        ? { name: value.name, type: value.type || undefined, data: Buffer.from(value.base64, 'base64') }
        : value,
    ]),
  );

/** Performs in the simulator what someone did on the page. */
export class PageActions {
  /** The modal that each user last opened. */
  readonly #modals = new Map<string, NonNullable<Answer['modal']>>();

  async perform(visitor: Visitor, input: unknown): Promise<Result> {
    try {
      const act = actionSchema.parse(input);
      if (act.kind === 'say') {
        visitor.say(act.text);
        return {};
      }
      const { message, modal, choices } = await this.#ask(visitor, act);
      if (!modal)
        return message || choices ? { choices } : { problem: 'The bot did not answer. Its terminal may say why.' };
      this.#modals.set(visitor.user.id, modal);
      return { modal: { id: modal.custom_id, title: modal.title, fields: modal.components as Modal['fields'] } };
    } catch (error) {
      if (error instanceof NotPossible) return { problem: error.message };
      throw error;
    }
  }

  #ask(visitor: Visitor, act: Exclude<Action, { kind: 'say' }>): Promise<Answer> {
    switch (act.kind) {
      case 'command':
        return visitor.command(act.name, decodeFiles(act.values));
      case 'complete':
        return visitor.complete(act.name, act.option, act.typed);
      case 'click': {
        const message = visitor.channel.messages.find(({ id }) => id === act.message);
        if (!message) throw new NotPossible('That message has been deleted.');
        return visitor.click(message, act.control, act.choice);
      }
      case 'submit': {
        const modal = this.#modals.get(visitor.user.id);
        if (modal?.custom_id !== act.modal) throw new NotPossible('That form is out of date. Open it again.');
        return visitor.submit(modal, decodeFiles(act.values));
      }
    }
  }
}
