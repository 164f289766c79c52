import { type APIChatInputApplicationCommandInteractionData as CommandData, InteractionType } from 'discord.js';
import { parseControl } from '../views/controls.js';
import type { Form, Message, Suggestion } from '../views/message.js';
import type { Cdn } from './cdn.js';
import type { Command, Context, Control, ReplyMode, Unworded } from './command.js';
import { commandOf, type Interaction, optionValue } from './incoming.js';

/** What an interaction asks for. */
export interface Route {
  /** One of a fixed few, so it can label a metric. */
  readonly name: string;
  readonly replyMode: ReplyMode;
  readonly takesFiles?: true;
  /** Autocomplete gives suggestions. */
  run(context: Context): Promise<Unworded<Message | Form | Suggestion[]> | string[]>;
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
    const { name, options } = commandOf(data);
    const command = this.#commands.get(name);
    if (!command) return UNKNOWN;
    const run = async (context: Context) => {
      if (interaction.type === InteractionType.ApplicationCommand) {
        return command.run(
          context,
          Object.fromEntries(options.map((option) => [option.name, optionValue(option, data, this.cdn)])) as never,
        );
      }
      const focused = options.find((option) => 'focused' in option && option.focused);
      const others = Object.fromEntries(options.map(({ name, value }) => [name, String(value)]));
      return (focused && command.options?.[focused.name]?.suggest?.(context, String(focused.value), others)) ?? [];
    };
    return { name, replyMode: command, takesFiles: command.takesFiles, run };
  }
}
