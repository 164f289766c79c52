import { type APIChatInputApplicationCommandInteractionData as CommandData, InteractionType } from 'discord.js';
import type { Actor } from '../app/actor.js';
import type { App } from '../app/app.js';
import type { Refusal } from '../app/model.js';
import { getPublicLocale } from '../app/server/settings.js';
import { toLanguage } from '../views/catalogues.js';
import { parseControl } from '../views/controls.js';
import { withLanguage } from '../views/language.js';
import type { Form, Message, Suggestion } from '../views/message.js';
import type { Weight } from '../workers/queue.js';
import type { Cdn } from './cdn.js';
import type { Command, Context, Control, LazyView, ReplyMode } from './command.js';
import { type Interaction, readCommand, readOption } from './incoming.js';

/** The handler for an interaction. */
export interface Route {
  /** From a fixed set, so that it can label a metric. */
  readonly name: string;
  readonly replyMode: ReplyMode;
  readonly takesFiles?: Weight;
  /** Returns suggestions for autocomplete. */
  run(context: Context): Promise<LazyView<Message | Form | Suggestion[]> | string[]>;
}

const UNKNOWN: Route = {
  name: 'unknown',
  replyMode: { private: true },

  run: async () => ({ refused: 'unknown-control' }),
};

export class Router {
  readonly #commands: Map<string, Command>;
  readonly #controls = new Map<string, Control<unknown[]>>();

  constructor(
    commands: readonly Command[],
    readonly cdn: Cdn,
  ) {
    this.#commands = new Map(commands.map((command) => [command.name, command]));
    for (const command of commands) {
      for (const [name, control] of Object.entries(command.controls ?? {})) {
        this.#controls.set(name, control as Control<unknown[]>);
      }
    }
  }

  route(interaction: Interaction): Route {
    if (interaction.type === InteractionType.MessageComponent || interaction.type === InteractionType.ModalSubmit) {
      const parsed = parseControl(interaction.data.custom_id);
      const control = parsed && this.#controls.get(parsed.name);
      if (!control) return UNKNOWN;
      const run = (context: Context) => control.run(context, ...parsed.values);
      return { name: parsed.name, replyMode: control, takesFiles: control.takesFiles, run };
    }
    const data = interaction.data as CommandData;
    const { name, options } = readCommand(data);
    const command = this.#commands.get(name);
    if (!command) return UNKNOWN;
    const run = async (context: Context) => {
      if (interaction.type === InteractionType.ApplicationCommand) {
        return command.run(
          context,
          Object.fromEntries(options.map((option) => [option.name, readOption(option, data, this.cdn)])) as never,
        );
      }
      const focused = options.find((option) => 'focused' in option && option.focused);
      const others = Object.fromEntries(options.map(({ name, value }) => [name, String(value)]));
      return (focused && command.options?.[focused.name]?.suggest?.(context, String(focused.value), others)) ?? [];
    };
    return { name, replyMode: command, takesFiles: command.takesFiles, run };
  }
}

export type Rendered = Message | Form | Suggestion[] | Refusal;

/**
 * Runs a view in the server's language if the reply is public, and otherwise in the member's. Only the view knows which
 * it is, so if that differs from what the route declared, the view runs a second time.
 */
export async function renderForReader(
  app: App,
  actor: Actor,
  meantPrivate: boolean,
  run: () => ReturnType<Route['run']>,
): Promise<Rendered> {
  const chooseLanguage = async (isPrivate: boolean) =>
    toLanguage(isPrivate ? actor.locale : await getPublicLocale(app, actor));
  // Looked up before the use case runs, so that boards are sent in the order in which their rolls were committed.
  const expected = await chooseLanguage(meantPrivate);
  const view = await run();
  if (typeof view !== 'function') return view;
  const renderIn = (language: string) => {
    const answer = withLanguage(language, view);
    return isMessage(answer) ? { ...answer, language, view: view as () => Message } : answer;
  };
  const answer = renderIn(expected);
  const isPrivate = !isMessage(answer) || (answer.private ?? meantPrivate);
  const language = isPrivate === meantPrivate ? expected : await chooseLanguage(isPrivate);
  return language === expected ? answer : renderIn(language);
}

export const isMessage = (answer: Rendered): answer is Message => 'text' in answer && !('refused' in answer);
