import { ApplicationCommandType as CommandType } from 'discord-api-types/v10';
import { demand, refuse } from './errors.js';
import { checkCommands, type Definition } from './limits.js';
import { type Listed, listCommands } from './visitor.js';
import type { World } from './world.js';

/** A command of any type. Without one it is a slash command. */
export type Registered = Omit<Definition, 'type'> & { readonly type?: CommandType };

const typeOf = ({ type = CommandType.ChatInput }: Registered) => type;
const keyOf = (command: Registered) => `${typeOf(command)} ${command.name}`;
const isSlash = (command: Registered): command is Definition => typeOf(command) === CommandType.ChatInput;
const isEntryPoint = (command: Registered) => typeOf(command) === CommandType.PrimaryEntryPoint;

/** The application's global commands. */
export class Registry {
  all: readonly Registered[] = [];
  /** What a member can type. */
  listed: readonly Listed[] = [];

  constructor(private readonly world: World) {}

  /** As another program would, or the developer portal when Activities are turned on. */
  add(...commands: Registered[]): void {
    this.overwrite([...this.all, ...commands]);
  }

  /** Translations come only when they are asked for. */
  read(withTranslations: boolean): readonly Registered[] {
    return withTranslations
      ? this.all
      : this.all.map(({ name_localizations, description_localizations, ...rest }) => rest);
  }

  /** Deletes whatever is left out, and refuses to do that to an entry point. */
  overwrite(commands: readonly Registered[]): readonly Registered[] {
    const slash = commands.filter(isSlash);
    if (slash.length > 100) refuse('tooManyCommands');
    checkCommands(slash);
    demand(new Set(commands.map(keyOf)).size === commands.length, 'command names must be unique');
    if (this.all.some(isEntryPoint) && !commands.some(isEntryPoint)) refuse('entryPointLeftOut');
    const ids = new Map(this.all.map((command) => [keyOf(command), command.id]));
    this.all = commands.map((command) => ({
      ...command,
      type: typeOf(command),
      id: ids.get(keyOf(command)) ?? this.world.newId(),
    }));
    this.listed = listCommands(this.all.filter(isSlash));
    return this.all;
  }
}
